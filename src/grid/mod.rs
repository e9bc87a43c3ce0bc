//! Boards of any size from 2x2 to 20x20, a tutor, a planner and a game.
//!
//! | To | Use | Its twin for 4x4 |
//! | --- | --- | --- |
//! | Hold, move, scramble, read and write tiles | [`Board`], [`Move`] and [`Size`] | [`Tiles`](crate::Tiles), [`Move`](crate::Move) |
//! | Say what is to be reached | A [`Goal`]: [`Sorted`], or another board | [`Pattern`](crate::Pattern) |
//! | Teach a player, with next to no memory | [`Board::lesson`] | |
//! | Find a short solution, or the shortest | [`Planner`] | [`Guide`](crate::Guide) |
//! | Deal levels, and keep par, undo and saves | [`Game`], [`Level`] | [`Game`](crate::Game), [`Level`](crate::Level) |
//!
//! Like the rest of the crate it never allocates, recurses or panics. At 4x4 the
//! [packed board](crate::Board) and its solvers are far faster at proofs. `docs/sizes.md` has the
//! methods and the figures.

mod board;
mod error;
mod game;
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
pub use game::{Game, GoalMut, Level, least_game_memory, save_len};
pub use goal::{Goal, Sorted};
pub use lesson::{Lesson, LessonKind};
pub use moves::Move;
pub use parse_error::{ParseError, ParseErrorKind};
pub use planner::{AMPLE_MEMORY, Hint, Planner, least_memory};
pub use size::Size;
pub use text::Alphabet;
