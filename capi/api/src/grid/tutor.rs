//! The tutor's lessons.

use core::mem::MaybeUninit;

use solver::grid::{Error, Lesson, LessonKind, Sorted};
use solver::{Moves, Steps};

use super::board::*;
use crate::pointer::{Out, checked};
use crate::status::*;
use crate::storage::{Storage, held, store};

/// A buffer of this many moves holds those of any lesson. In steps it may take ten times as many.
pub const RSQ_MAX_LESSON: usize = 16;

/// Which part of the method a lesson belongs to. Later releases may add more. The last line is the
/// bottom row, unless the width is odd and the height even: then rows and columns trade places.
pub type rsq_lesson_kind = u8;

/// Grows the solved block from the top left corner, with the lines that miss it.
pub const RSQ_LESSON_BLOCK: rsq_lesson_kind = 0;
/// Fills the right column, bringing each tile in through the bottom row.
pub const RSQ_LESSON_KEYHOLE: rsq_lesson_kind = 1;
/// Turns the last line until its first tile is in place.
pub const RSQ_LESSON_ALIGN: rsq_lesson_kind = 2;
/// Turns the last line by one cell, to make the parity even. It need not place its tile.
pub const RSQ_LESSON_PARITY: rsq_lesson_kind = 3;
/// Cycles three tiles with a commutator.
pub const RSQ_LESSON_CYCLE: rsq_lesson_kind = 4;
/// Swaps the last two tiles, and with them two that look alike.
pub const RSQ_LESSON_SWAP: rsq_lesson_kind = 5;

const _: () = {
    assert!(LessonKind::Block as u8 == RSQ_LESSON_BLOCK);
    assert!(LessonKind::Keyhole as u8 == RSQ_LESSON_KEYHOLE);
    assert!(LessonKind::Align as u8 == RSQ_LESSON_ALIGN);
    assert!(LessonKind::Parity as u8 == RSQ_LESSON_PARITY);
    assert!(LessonKind::Cycle as u8 == RSQ_LESSON_CYCLE);
    assert!(LessonKind::Swap as u8 == RSQ_LESSON_SWAP);
};

/// Storage for a lesson of the method that people use: a tile, and the few moves that place it. They
/// leave every tile that was placed before in its place. What is said of rsq_search holds for it, and
/// its size is fixed too.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_lesson {
    pub opaque: MaybeUninit<[u64; 8]>,
}

impl Storage for rsq_lesson {
    type Held = Lesson;
    const REFUSAL: rsq_status = RSQ_ERROR_LESSON;
}

/// # Safety
///
/// The header's contract.
#[inline(always)]
unsafe fn store_lesson(storage: *mut rsq_lesson, next: Result<Option<Lesson>, Error>) -> Outcome {
    checked(storage)?;
    let lesson = next.map_err(refusal)?.ok_or(RSQ_NO_SOLUTION)?;
    // SAFETY: the caller's promise.
    unsafe { store(storage, <*mut ()>::cast, || lesson) }
}

/// Finds the next lesson towards the sorted board. The tutor keeps no state, and playing each lesson
/// in turn always arrives. There this returns RSQ_NO_SOLUTION, and leaves `lesson` as it was. A board
/// that cannot get there is refused, as by rsq_grid_check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_init(
    lesson: *mut rsq_lesson,
    board: *const rsq_grid,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { store_lesson(lesson, read_board(board)?.lesson(&Sorted)) })
}

/// As rsq_lesson_init, towards `goal`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_init_goal(
    lesson: *mut rsq_lesson,
    board: *const rsq_grid,
    goal: *const u16,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let board = read_board(board)?;
        store_lesson(lesson, board.lesson(&read_tiles(board.size(), goal)?))
    })
}

/// Gives the lesson's kind, the tile to watch, the cell that it is in, and the cell that the moves
/// take it to. Cells count from 0 in reading order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_describe(
    lesson: *const rsq_lesson,
    kind: *mut rsq_lesson_kind,
    tile: *mut u16,
    from: *mut u16,
    to: *mut u16,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (kind, tile) = (Out::value(kind)?, Out::value(tile)?);
        let (from, to, lesson) = (Out::value(from)?, Out::value(to)?, held(lesson)?);
        kind.set(lesson.kind() as u8)?;
        tile.set(lesson.tile())?;
        from.set(lesson.from() as u16)?;
        to.set(lesson.to() as u16)
    })
}

/// Tells whether the method has dealt with a cell already. Such a cell matches the goal now, and will
/// again after the moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_is_placed(
    lesson: *const rsq_lesson,
    cell: u16,
    is_placed: *mut bool,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(is_placed)?.set(held(lesson)?.is_placed(cell.into())) })
}

/// Gives the moves to play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_moves(
    lesson: *const rsq_lesson,
    moves: *mut rsq_grid_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { write_moves(held(lesson)?.moves(Moves), moves, capacity, length) })
}

/// As rsq_lesson_moves, with each move as its single steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_steps(
    lesson: *const rsq_lesson,
    moves: *mut rsq_grid_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { write_moves(held(lesson)?.moves(Steps), moves, capacity, length) })
}
