//! The library through its public API. One binary, because linking is most of a test run.

mod allocation;
mod answers;
#[cfg(feature = "arbitrary")]
mod arbitrary;
mod boards;
mod common;
mod fuzz_failures;
mod fuzz_seeds;
mod game;
mod grid;
mod grid_game;
mod grid_solving;
mod guide;
mod legend;
mod level;
mod meet;
mod moves;
mod notation;
mod patterns;
mod reading;
mod scramble;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod solving;
mod steps;

use common::*;
use support::{model, samples};
