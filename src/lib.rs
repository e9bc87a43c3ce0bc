//! A solver for the row-and-column rotation puzzle, also known as Loopover. It is `no_std`, and
//! never allocates, recurses or panics.
//!
//! The tiles 1 to 16 lie on a 4x4 board, and are to be put in order. A *move* rotates one row right,
//! or one column down, by 1, 2 or 3 cells. A *step* shifts a line by one cell either way.
//!
//! ```
//! use rubik_square::{Board, Guide, Puzzle, Scrambler, Steps};
//!
//! let board: Board = "1 2 15 4 / 7 8 3 6 / 9 10 5 12 / 13 14 11 16".parse()?;
//! let solution = rubik_square::solve(board)?;
//! assert_eq!(solution.to_string(), "2\n2 3 3\n1 2 2"); // column 3 down by 3, row 2 right by 2
//! assert_eq!(Puzzle::new(Steps, board).solve().len(), 3);
//!
//! let mut guide = Guide::new(Puzzle::new(Steps, Scrambler::new(1).shuffle()));
//! guide.step(500); // as much thinking as there is time for
//! assert!(guide.hint().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to start
//!
//! | You want | Call | It returns | At [any size](grid) |
//! | --- | --- | --- | --- |
//! | A shortest solution of at most 7 moves | [`solve`] | within [`JUDGE_WORK`] | |
//! | A short solution of any board | [`solve_quick`] | within [`QUICK_WORK`] | [`grid::Planner`] |
//! | A shortest solution of any board, in either [`Metric`], towards any goal or [`Pattern`] | [`Puzzle`] | when it is done | |
//! | The same, from a main loop | [`Search`] | after each step | [`grid::Planner`] |
//! | A hint by a deadline, for a player who keeps moving | [`Guide`] | after each step | [`grid::Planner`] |
//! | Levels, par, undo and saving | [`Game`], [`Level`] | after each step | [`grid::Game`], [`grid::Level`] |
//! | A method that a person can follow | | at once | [`grid::Board::lesson`] |
//!
//! Work is counted in *units*, each of which examines one board and takes a bounded time. Whatever
//! has a `step` method takes a budget of them, and keeps all its state in a value that you own.
//!
//! **The free [`hint`] blocks** until it has a shortest solution, which for a shuffled board can take
//! a microcontroller minutes. For a hint button use a [`Guide`], which has a hint at once.
//!
//! # The other parts
//!
//! - [`Board`], [`Tiles`] and [`Move`] are small `Copy` values that are always valid. [`Scrambler`]
//!   makes boards from a seed, and [`verify`] checks a solution.
//! - Boards have `FromStr` and `Display`. [`Legend`] reads patterns, and [`Notation`] reads and
//!   writes moves.
//! - [`MeetSolver`] is a second solver that shares no bound with the first, for checking it.
//!
//! # Features
//!
//! None is on by default, and none changes an exact or a quick answer.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `tables` | Read-only tables, vector code and `LargeBound`, for speed on a PC |
//! | `serde`, `defmt` | Those crates' traits, without `std` |
//! | `arbitrary` | Valid boards, patterns and moves for fuzzers; needs `std` |
//! | `host` | The module `host`: puzzles read from text, of a size known at run time; needs `std` |
//! | `cli` | The `rubik-square` command |
//!
//! The repository's `docs/` folder has the algorithm, the costs on each chip and the C API.

#![cfg_attr(not(feature = "host"), no_std)]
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

#[cfg(feature = "host")]
pub mod host;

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
pub use search::{BoundError, LARGE_BOUND_LEN, LargeBound};
pub use text::{Legend, Notation, ParseError, ParseErrorKind, Symbol, Word, is_title, words};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
