//! A [`LargeBound`] in flash, which `build.rs` has filled. It takes no RAM, and no time at start-up.

#![no_std]

use rubik_square::{LargeBound, Moves};

static WORDS: &[u64] = &include!(concat!(env!("OUT_DIR"), "/bound.rs"));

/// Words that were filled for another metric, or by another release, fail the build here.
pub static BOUND: LargeBound<'static, Moves> = match LargeBound::from_filled(Moves, WORDS) {
    Ok(bound) => bound,
    Err(_) => panic!("the words are not those of a bound in moves"),
};
