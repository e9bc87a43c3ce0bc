//! A stored game or level reads back, and is refused if it is damaged.

mod games;
mod levels;

pub fn check(data: &[u8]) {
    games::check(data);
    levels::check(data);
}
