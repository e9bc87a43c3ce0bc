//! Any level, under any steps, presses, undos, retries and saves, keeps to a plain model of the game.

mod any_size;
mod packed;

pub fn check(data: &[u8]) {
    rubik_square_fuzz::one_of(&[packed::check, any_size::check], data);
}
