//! Boards of any size, with their tutor, planner and game.

// In the order of the header.
mod board;

mod tutor;

mod planner;
mod stamp;

#[cfg(not(target_arch = "avr"))]
mod game;

mod text;

#[cfg(not(target_arch = "avr"))]
pub use game::*;
pub use {board::*, planner::*, text::*, tutor::*};
