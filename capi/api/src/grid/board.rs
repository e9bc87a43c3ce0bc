//! A board of any size, and its moves.

use core::slice;

use solver::grid::{Board, Error, Move, Size, Sorted};
use solver::{Axis, Moves, Scrambler, Steps};

use crate::board::{RSQ_COLUMN, RSQ_ROW};
use crate::pointer::{Out, checked, list};
use crate::status::*;

/// The most cells in a row or a column of an rsq_grid. The fewest is 2.
pub const RSQ_GRID_MAX_SIDE: usize = 20;
/// An array of this many tiles holds any rsq_grid.
pub const RSQ_GRID_MAX_CELLS: usize = 400;

const _: () = assert!(RSQ_GRID_MAX_SIDE == Size::MAX_SIDE && RSQ_GRID_MAX_CELLS == Size::MAX_CELLS);

/// A board of any size, whose tiles are in an array of yours. No call keeps a pointer to either.
///
/// A goal for it is another array of as many tiles, in which 0 accepts any tile.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct rsq_grid {
    /// `width` * `height` tiles, in reading order. They count from 1, and may repeat.
    pub tiles: *mut u16,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

/// A move of an rsq_grid: axis * 1024 + index * 32 + shift. Safe to store.
pub type rsq_grid_move = u16;

pub(super) fn refusal(error: Error) -> rsq_status {
    match error {
        Error::Move { .. } => RSQ_ERROR_MOVE,
        Error::Memory { .. } => RSQ_ERROR_BUFFER,
        Error::Lacking { .. } => RSQ_ERROR_UNREACHABLE,
        Error::OddPermutation => RSQ_ERROR_PARITY,
        Error::Unsolved { .. } | Error::LongPlan { .. } => RSQ_ERROR_PLAN,
        _ => RSQ_ERROR_SIZE,
    }
}

/// The size of the caller's board, and where its tiles are. Those are not checked.
///
/// # Safety
///
/// The header's contract, here and for the next three.
pub(super) unsafe fn read_grid(grid: *const rsq_grid) -> Outcome<(Size, *mut u16)> {
    // SAFETY: the caller's promise.
    let rsq_grid { tiles, width, height } = unsafe { checked(grid)?.read() };
    Ok((Size::new(width.into(), height.into()).map_err(refusal)?, tiles))
}

pub(super) unsafe fn read_tiles<'a>(size: Size, tiles: *const u16) -> Outcome<Board<&'a [u16]>> {
    // SAFETY: the caller's promise.
    Board::new(size, unsafe { list(tiles, size.cells())? }).map_err(refusal)
}

#[inline(never)]
pub(super) unsafe fn read_board<'a>(grid: *const rsq_grid) -> Outcome<Board<&'a [u16]>> {
    // SAFETY: the caller's promise.
    unsafe { read_grid(grid).and_then(|(size, tiles)| read_tiles(size, tiles)) }
}

unsafe fn board_to_change<'a>(grid: *const rsq_grid) -> Outcome<Board<&'a mut [u16]>> {
    // SAFETY: the caller's promise.
    unsafe {
        let (size, tiles) = read_grid(grid)?;
        let tiles = slice::from_raw_parts_mut(checked(tiles)?.cast_mut(), size.cells());
        Board::new(size, tiles).map_err(refusal)
    }
}

pub(super) fn valid_move(mv: rsq_grid_move) -> Outcome<Move> {
    Move::from_bits(mv).ok_or(RSQ_ERROR_MOVE)
}

/// The caller's list of moves, if a board of this size has them all.
///
/// # Safety
///
/// The header's contract.
pub(super) unsafe fn read_moves<'a>(
    size: Size,
    moves: *const rsq_grid_move,
    count: usize,
) -> Outcome<&'a [Move]> {
    // SAFETY: the caller's promise. A `Move` is transparently its encoding, and each is checked first.
    unsafe {
        for &mv in list(moves, count)? {
            size.inverse(valid_move(mv)?).map_err(refusal)?;
        }
        list(moves.cast(), count)
    }
}

/// Gives a list of moves to the caller. The length is set even if they do not fit.
///
/// # Safety
///
/// The header's contract.
pub(super) unsafe fn write_moves(
    found: impl Iterator<Item = Move> + Clone,
    moves: *mut rsq_grid_move,
    capacity: usize,
    length: *mut usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    let (moves, length) = unsafe { (Out::optional(moves, capacity)?, Out::value(length)?) };
    let count = found.clone().count();
    length.set(count)?;
    match moves {
        Some(_) if count > capacity => return Err(RSQ_ERROR_BUFFER),
        Some(moves) => moves.write(found.map(Move::to_bits)),
        None => {}
    }
    Ok(())
}

/// Sets the tiles to 1, 2, 3 and so on, which is the sorted board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_sort(board: *const rsq_grid) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (size, tiles) = read_grid(board)?;
        Out::buffer(tiles, size.cells())?.fill(1..size.cells() as u16 + 1)
    })
}

/// Gives each tile that is 0 a number that no other has, the lowest first. That makes a copy of a
/// goal into a board that matches it, to scramble from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_fill(board: *const rsq_grid) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { board_to_change(board) }.map(|mut board| board.fill_open_cells()))
}

/// Makes the board any of those that moves can reach from it, each as likely as the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_shuffle(board: *const rsq_grid, seed: u64) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { board_to_change(board)? }.shuffle(&mut Scrambler::new(seed));
        Ok(())
    })
}

/// Plays `count` random moves that do not cancel or merge. It may take fewer to undo them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_scramble_moves(
    board: *const rsq_grid,
    seed: u64,
    count: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { board_to_change(board)? }.scramble(Moves, &mut Scrambler::new(seed), count);
        Ok(())
    })
}

/// As rsq_grid_scramble_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_scramble_steps(
    board: *const rsq_grid,
    seed: u64,
    count: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { board_to_change(board)? }.scramble(Steps, &mut Scrambler::new(seed), count);
        Ok(())
    })
}

/// Plays `count` moves, or none if the board lacks one of them. To verify a solution, then call
/// rsq_grid_matches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_apply(
    board: *const rsq_grid,
    moves: *const rsq_grid_move,
    count: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let mut board = board_to_change(board)?;
        board.apply_all(read_moves(board.size(), moves, count)?.iter().copied()).map_err(refusal)
    })
}

/// Returns RSQ_OK if the board is at `goal`, or sorted if that is null, and RSQ_NO_SOLUTION if not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_matches(board: *const rsq_grid, goal: *const u16) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let board = read_board(board)?;
        let matches = match goal.is_null() {
            true => board.matches(&Sorted),
            false => board.matches(&read_tiles(board.size(), goal)?),
        };
        if matches { Ok(()) } else { Err(RSQ_NO_SOLUTION) }
    })
}

/// Returns RSQ_OK if some moves take the board to `goal`, or sort it if that is null. The reason why
/// none do is RSQ_ERROR_UNREACHABLE or RSQ_ERROR_PARITY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_check(board: *const rsq_grid, goal: *const u16) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let board = read_board(board)?;
        let checked = match goal.is_null() {
            true => board.check(&Sorted),
            false => board.check(&read_tiles(board.size(), goal)?),
        };
        checked.map_err(refusal)
    })
}

/// Gives the move that rotates line `index` (0-19) of RSQ_ROW or RSQ_COLUMN by `shift` cells (1-19).
/// Whatever plays it checks that it fits the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_move_make(
    axis: u8,
    index: u8,
    shift: u8,
    mv: *mut rsq_grid_move,
) -> rsq_status {
    status_of(|| {
        let made = match axis {
            RSQ_ROW => Move::new(Axis::Row, index, shift),
            RSQ_COLUMN => Move::new(Axis::Column, index, shift),
            _ => None,
        };
        // SAFETY: the header's contract.
        unsafe { Out::value(mv)? }.set(made.ok_or(RSQ_ERROR_MOVE)?.to_bits())
    })
}

/// The reverse of rsq_grid_move_make.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_move_split(
    mv: rsq_grid_move,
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

/// Gives the move that undoes `mv`. Here and wherever a board is called `size`, its tiles are not
/// read, and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_move_invert(
    size: *const rsq_grid,
    mv: rsq_grid_move,
    inverse: *mut rsq_grid_move,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let ((size, _), inverse) = unsafe { (read_grid(size)?, Out::value(inverse)?) };
        inverse.set(size.inverse(valid_move(mv)?).map_err(refusal)?.to_bits())
    })
}

/// Gives the steps in `count` moves, each taken the shorter way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_count_steps(
    size: *const rsq_grid,
    moves: *const rsq_grid_move,
    count: usize,
    steps: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (size, _) = read_grid(size)?;
        let costs = read_moves(size, moves, count)?.iter().map(|&mv| size.cost(Steps, mv));
        Out::value(steps)?.set(costs.fold(0, usize::saturating_add))
    })
}
