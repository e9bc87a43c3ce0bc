//! The tests and properties that exercise `puzzle`, `search` and `bound`, for `fuzz/mutants`.
//! It builds this once for each mutant, so this leaves out the rest of `tests/api`.

#[path = "../../tests/api"]
mod api {
    mod answers;
    mod boards;
    pub mod common;
    mod moves;
    mod patterns;
    mod scramble;
    mod search;
    mod solving;
    mod steps;
}

#[path = "../src/properties"]
mod properties {
    mod all_shortest;
    mod bounds;
    mod differential;
    mod moves;
    mod pattern_bound;
    mod quick;
    mod resume;
    mod scramble_solve;
    mod scrambler;

    rubik_square_fuzz::replays! {
        all_shortest: 50, bounds: 60, differential: 50, moves: 200, pattern_bound: 60, quick: 20,
        resume: 50, scramble_solve: 500, scrambler: 50,
    }

    #[cfg(feature = "tables")]
    mod symmetry;

    #[cfg(feature = "tables")]
    rubik_square_fuzz::replays! { symmetry: 40 }
}

use api::common::*;
use support::{model, samples};
