//! The C interface. Doc comments here become those of `include/rubik_square.h`, which also states
//! the one safety contract: a pointer is null, or reaches as much memory as it claims.

#![no_std]
#![allow(non_camel_case_types)]
#![cfg_attr(target_arch = "avr", allow(dead_code, reason = "some modules are left out there"))]

mod answer;
mod pointer;
mod storage;

// In the order of the header.
mod status;

mod board;

mod pattern;

mod solve;

mod search;

mod search_init;

mod bound;

mod guide;

// A game would fill an ATmega328P.
#[cfg(not(target_arch = "avr"))]
mod level;

#[cfg(not(target_arch = "avr"))]
mod game;

#[cfg(not(target_arch = "avr"))]
mod save;

mod scramble;

mod text;

mod text_io;

mod grid;

mod version;

pub use {
    board::*, bound::*, grid::*, guide::*, pattern::*, scramble::*, search::*, search_init::*,
    solve::*, status::*, text::*, text_io::*, version::*,
};
#[cfg(not(target_arch = "avr"))]
pub use {game::*, level::*, save::*};
