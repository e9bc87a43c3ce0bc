//! For a player: a guide that always has a hint, levels, and a game around the two.

mod code;
pub(crate) mod dealer;
mod game;
mod guide;
pub(crate) mod history;
mod level;
pub(crate) mod record;
pub(crate) mod save;
mod skeleton;

pub use game::{DEAL_WORK, Game};
pub use guide::Guide;
pub use level::{LEVEL_LEN, Level, LevelError};
pub use save::{LONG_SAVE_LEN, RestoreError, SAVE_LEN, SaveTag};
