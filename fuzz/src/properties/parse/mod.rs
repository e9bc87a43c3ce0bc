//! Any text gives a valid value or a message, and what is written reads back as itself.

mod any_size;
mod boards;
mod legends;
mod moves;
mod places;

pub fn check(data: &[u8]) {
    boards::check(data);
    legends::check(data);
    moves::check(data);
    any_size::check(data);
}
