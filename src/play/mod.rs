//! For a player: a guide that always has a hint, levels, and a game around the two.

mod code;
mod dealer;
mod game;
mod guide;
mod level;
mod record;
mod save;
mod skeleton;

pub use game::{DEAL_WORK, Game};
pub use guide::Guide;
pub use level::{LEVEL_LEN, Level, LevelError};
pub use save::{LONG_SAVE_LEN, RestoreError, SAVE_LEN, SaveTag};
