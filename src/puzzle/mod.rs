//! The puzzle itself: boards, goals, moves and scrambles. It knows nothing of solving.

mod board;
pub(crate) mod cells;
mod metric;
mod move_set;
mod moves;
mod pattern;
mod scramble;
mod tiles;
pub(crate) mod write;

pub use board::{Board, BoardError};
pub(crate) use cells::Cells;
pub(crate) use metric::Counting;
pub use metric::{Metric, Moves, Steps};
pub(crate) use move_set::MoveSet;
pub use moves::{Axis, Move, MoveError};
pub use pattern::{Pattern, Unreachable};
pub use scramble::Scrambler;
pub use tiles::Tiles;
