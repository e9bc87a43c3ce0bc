//! Any text gives a valid value or a message, and what is written reads back as itself.

mod any_size;
mod boards;
mod legends;
mod moves;
mod places;

pub fn check(data: &[u8]) {
    rubik_square_fuzz::one_of(
        &[boards::check, legends::check, moves::check, any_size::check],
        data,
    );
}
