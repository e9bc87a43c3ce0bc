//! Boards that repeat tiles, and goals that leave cells open.

use solver::{Metric, Pattern, Puzzle, Tiles, ToPattern, Unreachable};

use crate::board::{rsq_move, sixteen, valid_move};
use crate::pointer::{Out, checked, list};
use crate::status::*;

/// Sixteen tiles that may repeat, packed as an rsq_board is. Any value is valid, and so is any
/// rsq_board. Safe to store.
pub type rsq_tiles = u64;

/// A goal that may repeat tiles, and have cells that accept any tile. Any values are valid, and
/// both fields are safe to store. `{RSQ_SOLVED, 0xFFF0}` is "the first row only".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct rsq_pattern {
    /// What each cell must hold, unless it is open.
    pub tiles: rsq_tiles,
    /// Bit i is set if cell i accepts any tile.
    pub open: u16,
}

impl From<Pattern> for rsq_pattern {
    fn from(pattern: Pattern) -> rsq_pattern {
        let (tiles, open) = pattern.to_bits();
        rsq_pattern { tiles, open }
    }
}

/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn read_pattern(pattern: *const rsq_pattern) -> Outcome<Pattern> {
    // SAFETY: the caller's promise.
    let rsq_pattern { tiles, open } = unsafe { checked(pattern)?.read() };
    Ok(Pattern::from_bits(tiles, open))
}

/// The puzzle, or else the tile that it lacks, in `lacking` unless that is null.
///
/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn pattern_puzzle<M: Metric>(
    metric: M,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    lacking: *mut u8,
) -> Outcome<Puzzle<ToPattern<M>>> {
    // SAFETY: the caller's promise.
    unsafe {
        reachable(Puzzle::to_pattern(metric, Tiles::from_bits(tiles), read_pattern(goal)?), lacking)
    }
}

/// # Safety
///
/// The header's contract.
#[inline(always)]
pub(crate) unsafe fn reachable<P>(puzzle: Result<P, Unreachable>, lacking: *mut u8) -> Outcome<P> {
    puzzle.map_err(|unreachable| {
        // SAFETY: the caller's promise.
        let _optional =
            unsafe { Out::value(lacking) }.and_then(|lacking| lacking.set(unreachable.tile));
        RSQ_ERROR_UNREACHABLE
    })
}

/// As rsq_board_from_tiles, but tiles may repeat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_tiles_pack(
    cells: *const u8,
    count: usize,
    tiles: *mut rsq_tiles,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (tiles, cells) = unsafe { (Out::value(tiles)?, sixteen(cells, count)?) };
        tiles.set(Tiles::from_tiles(cells).map_err(|_| RSQ_ERROR_BOARD)?.to_bits())
    })
}

/// Writes the 16 tiles, numbered 1-16, in reading order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_tiles_unpack(
    tiles: rsq_tiles,
    cells: *mut u8,
    capacity: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { Out::buffer(cells, capacity)? }
            .fill(Tiles::from_bits(tiles).to_tiles().into_iter())
    })
}

/// Gives the tiles after one move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_tiles_apply(
    tiles: rsq_tiles,
    mv: rsq_move,
    after: *mut rsq_tiles,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { Out::value(after)? }.set(Tiles::from_bits(tiles).apply(valid_move(mv)?).to_bits())
    })
}

/// As rsq_tiles_pack, with 0 for a cell that accepts any tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_pattern_pack(
    cells: *const u8,
    count: usize,
    pattern: *mut rsq_pattern,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (pattern, cells) = unsafe { (Out::value(pattern)?, sixteen(cells, count)?) };
        pattern.set(Pattern::from_tiles(cells).map_err(|_| RSQ_ERROR_BOARD)?.into())
    })
}

/// Writes the 16 cells in reading order: a tile 1-16, or 0 for any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_pattern_unpack(
    pattern: *const rsq_pattern,
    cells: *mut u8,
    capacity: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { Out::buffer(cells, capacity)?.fill(read_pattern(pattern)?.to_tiles().into_iter()) }
    })
}

/// Gives tiles that match, to scramble from. Each open cell gets a tile that no other cell has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_pattern_fill(
    pattern: *const rsq_pattern,
    tiles: *mut rsq_tiles,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(tiles)?.set(read_pattern(pattern)?.filled().to_bits()) })
}

/// Replays `length` moves: RSQ_OK if the tiles then match the goal, and RSQ_NO_SOLUTION if not.
/// A board as a goal is the pattern `{board, 0}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_verify_pattern(
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    moves: *const rsq_move,
    length: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (goal, moves) = unsafe { (read_pattern(goal)?, list(moves, length)?) };
        let apply = |tiles: Tiles, &mv| valid_move(mv).map(|mv| tiles.apply(mv));
        let tiles = moves.iter().try_fold(Tiles::from_bits(tiles), apply)?;
        if goal.matches(tiles) { Ok(()) } else { Err(RSQ_NO_SOLUTION) }
    })
}
