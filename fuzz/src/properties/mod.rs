//! One module for each fuzz target. Its `check` takes any bytes, and panics if the property fails.
//! Where a property has several parts, each reads all of the bytes, so a new part changes no stored input.
//!
//! `large` and `readers` need features of the library that the tests may lack, so
//! `tests/api/fuzz_seeds.rs` includes those two itself.

pub mod all_shortest;
pub mod bounds;
pub mod c_api;
pub mod differential;
pub mod game;
pub mod grid_tutor;
pub mod guide;
pub mod moves;
pub mod parse;
pub mod pattern_bound;
pub mod quick;
pub mod resume;
pub mod save;
pub mod scramble_solve;
pub mod scrambler;
pub mod slow;
pub mod slow_pattern;
pub mod symmetry;
