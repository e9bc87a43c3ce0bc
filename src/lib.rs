#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(not(any(feature = "tables", target_arch = "avr")), forbid(unsafe_code))]
// To read tables from flash. Building for AVR takes a nightly compiler anyway.
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

// Each layer uses only those above it.
mod puzzle;

mod bound;
mod plan;

mod insertion;
mod stages;

mod search;

mod meet;
mod play;
mod text;

pub mod grid;

mod interop;

#[cfg(feature = "serde")]
pub use interop::serde::form as serde_form;
pub use meet::{BufferTooSmall, MeetSolver};
pub use play::{
    DEAL_WORK, Game, Guide, LEVEL_LEN, LONG_SAVE_LEN, Level, LevelError, RestoreError, SAVE_LEN,
    SaveTag,
};
pub use puzzle::{
    Axis, Board, BoardError, Metric, Move, MoveError, Moves, Pattern, Scrambler, Steps, Tiles,
    Unreachable,
};
pub use search::{
    BoardProblem, Hint, JUDGE_LIMIT, JUDGE_WORK, NoSolution, Options, Problem, Puzzle, QUICK_WORK,
    Search, Solution, Status, ToPattern, hint, shortest_solutions, solve, solve_any, solve_quick,
    solve_within, verify,
};
#[cfg(feature = "tables")]
pub use search::{LARGE_BOUND_LEN, LargeBound};
pub use text::{Legend, Notation, ParseError, ParseErrorKind, Symbol, Word, is_title, words};
