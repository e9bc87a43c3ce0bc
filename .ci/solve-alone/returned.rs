//! Passes errors on with `?`, and hands the solution from one function to another by value.

#![no_std]
#![no_main]

mod chip;

use rubik_square::{Board, Solution, solve};

#[inline(never)]
fn answer(bits: u64) -> Option<Solution> {
    solve(Board::from_bits(bits).ok()?).ok()
}

#[inline(never)]
fn reply(solution: Solution) {
    solution.iter().for_each(|mv| chip::send(mv.to_byte()));
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    answer(chip::receive()).map_or_else(|| chip::send(0), reply);
}
