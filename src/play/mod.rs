//! For a player: a guide that always has a hint, and a game around it.

mod game;
mod guide;
mod save;
mod skeleton;

pub use game::Game;
pub use guide::Guide;
pub use save::{RestoreError, SAVE_LEN};
