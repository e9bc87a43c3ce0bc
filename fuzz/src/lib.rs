//! What the fuzz targets share. Each target compiles its own property, from `properties/`.
//! The main crate's tests get them all with the feature `properties`, and replay their seeds.

// So that a property's imports are the same here as in its target.
extern crate self as rubik_square_fuzz;

mod case;
pub mod checks;
pub mod failure;
mod input;
pub mod notes;
#[cfg(feature = "properties")]
pub mod properties;
pub mod seeds;
pub mod sizes;

pub use case::Case;
pub use input::Input;

/// What the test that a failure prints may name.
#[cfg(feature = "properties")]
pub mod prelude {
    pub use rubik_square::{Moves, Notation, Steps};

    pub use crate::Case;
    pub use crate::properties::*;
}

/// A property that hunts for slow boards returns a grade below this. See `grades.rs`.
pub const ALL_GRADES: usize = 768;

/// Makes a fuzz target of a property's `check`.
#[macro_export]
macro_rules! target {
    ($check:expr) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::start(env!("CARGO_BIN_NAME")),
            |data: &[u8]| $crate::failure::run($check, data)
        );
    };
}

/// What a target does before libFuzzer reads its corpus.
pub fn start(target: &'static str) {
    seeds::add_to_corpus(target);
    failure::print_tests(target);
}
