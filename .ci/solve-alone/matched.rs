//! Checks a board, and moves its solution out of the `Result`.

#![no_std]
#![no_main]

mod chip;

use rubik_square::{Board, solve};

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let Ok(board) = Board::from_bits(chip::receive()) else { return chip::send(0xFF) };
    match solve(board) {
        Ok(solution) => {
            for mv in &solution {
                chip::send(mv.to_byte());
            }
        }
        Err(_) => chip::send(0),
    }
}
