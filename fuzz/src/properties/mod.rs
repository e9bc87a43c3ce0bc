//! One function for each fuzz target. Each takes any bytes, and panics if its property fails.

mod bounds;
mod c;
mod case;
mod grid;
mod grid_game;
mod input;
mod levels;
mod notes;
mod packing;
mod pattern_bound;
mod patterns;
mod playing;
mod scrambling;
mod slow;
mod solving;
mod spread;
mod symmetry;
mod text;

pub use bounds::{bounds, large};
pub use c::{CBound, c_api};
pub use grid::{follow_lessons, grid_planner, grid_text, grid_tutor};
pub use grid_game::grid_game;
pub use levels::level;
pub use packing::moves;
pub use pattern_bound::pattern_bound;
pub use patterns::{distinct, pattern, steps};
pub use playing::{game, guide, save};
pub use scrambling::scrambler;
pub use slow::{ALL_GRADES, slow, slow_pattern};
pub use solving::{all_shortest, differential, quick, resume, scramble_solve};
pub use symmetry::symmetry;
pub use text::{legend, notation, parse};
