//! Boards of any size from 2x2 to 20x20, a tutor, and a planner.
//!
//! | To | Use |
//! | --- | --- |
//! | Hold, move, scramble, read and write tiles | [`Board`], [`Move`] and [`Size`] |
//! | Say what is to be reached | A [`Goal`]: [`Sorted`], or another board |
//! | Teach a player, with next to no memory | [`Board::lesson`] |
//! | Find a short solution, or the shortest | [`Planner`] |
//!
//! Like the rest of the crate it never allocates, recurses or panics. At 4x4 the
//! [packed board](crate::Board) and its solvers are far faster at proofs. `docs/sizes.md` has the
//! methods and the figures.

mod board;
mod error;
mod goal;
mod lesson;
mod list;
mod moves;
mod parse_error;
mod planner;
mod scramble;
mod size;
mod text;
mod tutor;
mod words;

pub use board::Board;
pub use error::Error;
pub use goal::{Goal, Sorted};
pub use lesson::{Lesson, LessonKind};
pub use moves::Move;
pub use parse_error::{ParseError, ParseErrorKind};
pub use planner::{AMPLE_MEMORY, Planner, least_memory};
pub use size::Size;
pub use text::Alphabet;
