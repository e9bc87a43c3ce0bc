//! Boards of any size, with their tutor and planner.

// In the order of the header.
mod board;

mod tutor;

mod planner;
mod stamp;

mod text;

pub use {board::*, planner::*, text::*, tutor::*};
