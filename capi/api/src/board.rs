//! Boards and moves.

use core::hint::black_box;
use core::mem::transmute;

use solver::{Axis, Board, BoardProblem, Metric, Move, Puzzle, Steps};

use crate::pointer::{Out, checked, list};
use crate::status::*;

/// A packed board: cell i in reading order is nibble i from the low end, and holds its tile minus
/// one. Safe to store.
pub type rsq_board = u64;

/// A move: axis * 16 + index * 4 + shift. Safe to store.
pub type rsq_move = u8;

/// The axis of a move that rotates a row to the right.
pub const RSQ_ROW: u8 = 0;
/// The axis of a move that rotates a column downwards.
pub const RSQ_COLUMN: u8 = 1;

/// [`Board::from_bits`] takes more flash, to name a fault that C is not told.
#[inline]
pub(crate) fn valid_board(board: rsq_board) -> Outcome<Board> {
    if !has_every_tile(board) {
        return Err(RSQ_ERROR_BOARD);
    }
    // SAFETY: a `Board` is transparently its packed form, and this one has every tile.
    Ok(unsafe { transmute::<u64, Board>(board) })
}

// SAFETY: any bits are a `u64`.
const _: () = assert!(unsafe { transmute::<Board, u64>(Board::SOLVED) } == Board::SOLVED.to_bits());

#[inline(never)]
fn has_every_tile(mut board: rsq_board) -> bool {
    let mut seen = 0u32;
    // The count is hidden so that the loop is not unrolled.
    let mut cells = 16u32;
    while cells > 0 {
        seen |= 1 << (board & 15);
        (board, cells) = (board >> 4, black_box(cells - 1));
    }
    seen == 0xFFFF
}

pub(crate) fn board_puzzle<P: BoardProblem>(
    problem: P,
    board: rsq_board,
    goal: rsq_board,
) -> Outcome<Puzzle<P>> {
    Ok(Puzzle::to_board(problem, valid_board(board)?, valid_board(goal)?))
}

pub(crate) fn valid_move(mv: rsq_move) -> Outcome<Move> {
    Move::from_byte(mv).map_err(|_| RSQ_ERROR_MOVE)
}

/// The caller's list of cells, if it has 16.
///
/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn sixteen(cells: *const u8, count: usize) -> Outcome<[u8; 16]> {
    match count {
        0 => Err(RSQ_ERROR_BUFFER),
        // SAFETY: the caller's promise, with 16 as the count.
        16 => Ok(unsafe { checked(cells)?.cast::<[u8; 16]>().read() }),
        _ => checked(cells).and(Err(if count < 16 { RSQ_ERROR_BUFFER } else { RSQ_ERROR_BOARD })),
    }
}

/// Packs `count` tiles, numbered 1-16 in reading order. Fewer than 16 is RSQ_ERROR_BUFFER, and more
/// is RSQ_ERROR_BOARD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_board_from_tiles(
    tiles: *const u8,
    count: usize,
    board: *mut rsq_board,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (board, tiles) = unsafe { (Out::value(board)?, sixteen(tiles, count)?) };
        board.set(Board::from_tiles(tiles).map_err(|_| RSQ_ERROR_BOARD)?.to_bits())
    })
}

/// Writes the 16 tiles, numbered 1-16, in reading order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_board_to_tiles(
    board: rsq_board,
    tiles: *mut u8,
    capacity: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { Out::buffer(tiles, capacity)? }.fill(valid_board(board)?.to_tiles().into_iter())
    })
}

/// RSQ_OK if this is a board, and otherwise RSQ_ERROR_BOARD.
#[unsafe(no_mangle)]
pub extern "C" fn rsq_board_check(board: rsq_board) -> rsq_status {
    status_of(|| valid_board(board).map(drop))
}

/// Gives the board after one move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_board_apply(
    board: rsq_board,
    mv: rsq_move,
    after: *mut rsq_board,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { Out::value(after)? }.set(valid_board(board)?.apply(valid_move(mv)?).to_bits())
    })
}

/// Makes the move that rotates line `index` (0-3) of `axis` by `shift` cells (1-3).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_move_make(
    axis: u8,
    index: u8,
    shift: u8,
    mv: *mut rsq_move,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let mv = unsafe { Out::value(mv)? };
        let axis = match axis {
            RSQ_ROW => Axis::Row,
            RSQ_COLUMN => Axis::Column,
            _ => return Err(RSQ_ERROR_MOVE),
        };
        mv.set(Move::new(axis, index, shift).map_err(|_| RSQ_ERROR_MOVE)?.to_byte())
    })
}

/// Takes a move apart. The judge writes it as axis + 1, index + 1, shift.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_move_split(
    mv: rsq_move,
    axis: *mut u8,
    index: *mut u8,
    shift: *mut u8,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (axis, index, shift) =
            unsafe { (Out::value(axis)?, Out::value(index)?, Out::value(shift)?) };
        let mv = valid_move(mv)?;
        axis.set(mv.axis() as u8)?;
        index.set(mv.index())?;
        shift.set(mv.shift())
    })
}

/// Replays `length` moves: RSQ_OK if they sort the board, and RSQ_NO_SOLUTION if not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_verify(
    board: rsq_board,
    moves: *const rsq_move,
    length: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (moves, board) = (unsafe { list(moves, length)? }, valid_board(board)?);
        let board =
            moves.iter().try_fold(board, |board, &mv| valid_move(mv).map(|mv| board.apply(mv)))?;
        if board.is_solved() { Ok(()) } else { Err(RSQ_NO_SOLUTION) }
    })
}

/// Gives the move that undoes this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_move_invert(mv: rsq_move, inverse: *mut rsq_move) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(inverse)? }.set(valid_move(mv)?.inverse().to_byte()))
}

/// Gives what `length` moves cost in steps: a shift by 2 is two, and any other move is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_count_steps(
    moves: *const rsq_move,
    length: usize,
    steps: *mut usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (moves, steps) = unsafe { (list(moves, length)?, Out::value(steps)?) };
        steps.set(moves.iter().map(|&mv| Ok(Steps.cost(&[valid_move(mv)?]))).sum::<Outcome<_>>()?)
    })
}
