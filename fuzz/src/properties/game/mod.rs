//! Any level, under any steps, presses, undos, retries and saves, keeps to a plain model of the game.

mod any_size;
mod packed;

pub fn check(data: &[u8]) {
    packed::check(data);
    any_size::check(data);
}
