//! Under any moves and budgets, a plan solves the board and changes only as promised.

mod any_size;
mod packed;

pub fn check(data: &[u8]) {
    packed::check(data);
    any_size::check(data);
}
