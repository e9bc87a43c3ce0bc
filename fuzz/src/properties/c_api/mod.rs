//! The C functions against the Rust ones, with faulty arguments and buffers of any size.
//!
//! Every pointer passed here is null or reaches as much as it claims, which is the header's one
//! contract. Buffers are on the heap and no larger than claimed, so a sanitizer sees any overrun.

mod bound;
mod games;
mod grid;
mod grid_game;
mod stateful;
mod stateless;
mod text;

use std::fmt::Debug;
use std::ptr;

use capi::*;
use rubik_square::{Move, Pattern};
use rubik_square_fuzz::Input;

pub use self::bound::CBound;

/// Any calls give what the Rust API gives, or the error that the header names.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let parts = [
        stateful::search,
        stateful::guide,
        games::game,
        stateless::cells,
        stateless::moves,
        stateless::solvers,
        text::boards,
        text::patterns,
        text::moves,
        grid::solving,
        grid::moves,
        grid::boards,
        games::level,
        grid_game::game,
    ];
    input.pick(&parts)(input);
}

type Answer<T> = Result<T, rsq_status>;

/// What a call writes to its one output, which it must leave alone if it fails.
#[track_caller]
fn output<T: Copy + PartialEq>(unset: T, call: impl FnOnce(*mut T) -> rsq_status) -> Answer<T> {
    let mut value = unset;
    let status = call(&raw mut value);
    assert!(status == RSQ_OK || value == unset, "an output was written on error {status}");
    assert!(!rsq_status_message(status).is_null());
    if status == RSQ_OK { Ok(value) } else { Err(status) }
}

#[track_caller]
fn assert_lists(
    input: &mut Input<'_>,
    expected: Answer<&[Move]>,
    call: impl Fn(*mut rsq_move, usize, *mut usize) -> rsq_status,
) {
    assert_lists_of(input, expected.map(bytes), call);
}

/// Calls for a list of moves with a buffer of any size, or none. A missing output is refused whatever
/// the answer would have been.
#[track_caller]
fn assert_lists_of<T: Copy + Debug + PartialEq + From<u8>>(
    input: &mut Input<'_>,
    expected: Answer<Vec<T>>,
    call: impl Fn(*mut T, usize, *mut usize) -> rsq_status,
) {
    let unset = T::from(0xAA);
    assert!(call(ptr::null_mut(), 1, &mut 0) < 0 && call(&mut { unset }, 1, ptr::null_mut()) < 0);
    let (mut buffer, mut length) = (vec![unset; input.within(0..=RSQ_MAX_PLAN)], usize::MAX);
    let start = if buffer.is_empty() { ptr::null_mut() } else { buffer.as_mut_ptr() };
    let status = call(start, buffer.len(), &raw mut length);
    let mut wanted = vec![unset; buffer.len()];
    let wanted_status = match &expected {
        Err(status) => *status,
        Ok(_) if buffer.is_empty() => RSQ_OK,
        Ok(moves) if moves.len() > buffer.len() => RSQ_ERROR_BUFFER,
        Ok(moves) => {
            wanted[..moves.len()].copy_from_slice(moves);
            RSQ_OK
        }
    };
    assert_eq!(
        (status, buffer, length),
        (wanted_status, wanted, expected.map_or(usize::MAX, |moves| moves.len()))
    );
}

#[track_caller]
fn assert_hints(expected: Answer<&[Move]>, call: impl Fn(*mut rsq_move, *mut usize) -> rsq_status) {
    assert!(call(ptr::null_mut(), &mut 0) < 0 && call(&mut 0, ptr::null_mut()) < 0);
    let mut remaining = 0;
    let hint = output(0xAA, |next| call(next, &raw mut remaining)).map(|next| (next, remaining));
    assert_eq!(
        hint,
        expected.map(|moves| (moves.first().map_or(0, |mv| mv.to_byte()), moves.len()))
    );
}

fn bytes(moves: &[Move]) -> Vec<rsq_move> {
    moves.iter().map(|mv| mv.to_byte()).collect()
}

fn c_pattern(pattern: Pattern) -> rsq_pattern {
    let (tiles, open) = pattern.to_bits();
    rsq_pattern { tiles, open }
}

/// Mostly `bits`, and sometimes with one flipped.
fn perhaps_faulty(input: &mut Input<'_>, bits: u64) -> u64 {
    bits ^ 1u64.checked_shl(input.any::<u16>().wrapping_sub(1) as u32 % 512).unwrap_or(0)
}

/// A byte that is mostly a move, and what C is to make of it.
fn move_byte(input: &mut Input<'_>) -> (rsq_move, Answer<Move>) {
    let byte = if input.within(0..=7) == 7 { input.any() } else { input.moves(1)[0].to_byte() };
    (byte, Move::from_byte(byte).map_err(|_| RSQ_ERROR_MOVE))
}

fn status<T>(answer: Answer<T>) -> rsq_status {
    answer.err().unwrap_or(RSQ_OK)
}
