//! A way to start a search for each problem, exact or quick.

use solver::{Moves, Options, Search, Steps};

use crate::board::{board_puzzle, rsq_board, valid_board};
use crate::pattern::{pattern_puzzle, rsq_pattern, rsq_tiles};
use crate::pointer::{Out, checked};
use crate::search::{rsq_search, store_search};
use crate::status::*;

/// The size of rsq_options, in this release and all later ones.
pub const RSQ_OPTIONS_SIZE: usize = 32;
const _: () = assert!(size_of::<rsq_options>() == RSQ_OPTIONS_SIZE);

/// A flag for rsq_options: search as rsq_solve_quick does. With a `max_moves` that the board
/// barely meets, or misses, this takes more work than the exact search.
pub const RSQ_QUICK: u32 = 1;

/// What a search looks for. Every field but `goal` may be left at 0, as in
/// `rsq_options options = {.goal = RSQ_SOLVED}`.
#[repr(C)]
pub struct rsq_options {
    /// The board to reach.
    pub goal: rsq_board,
    /// The most moves to accept. 0 sets no limit, as does RSQ_NO_LIMIT.
    pub max_moves: u32,
    /// 0 or RSQ_QUICK.
    pub flags: u32,
    /// Must be 0.
    pub reserved: [u32; 4],
}

pub(crate) fn limit(max_length: u32) -> usize {
    max_length.try_into().unwrap_or(usize::MAX)
}

/// Sets options to RSQ_OPTIONS_DEFAULT: a shortest way to the sorted board, however long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_options_init(options: *mut rsq_options) -> rsq_status {
    let goal = solver::Board::SOLVED.to_bits();
    let defaults = rsq_options { goal, max_moves: u32::MAX, flags: 0, reserved: [0; 4] };
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(options)? }.set(defaults))
}

/// Sets up a search in moves, or starts a used one afresh. No searching happens until it is stepped.
///
/// This links both the exact and the quick search; rsq_search_init_moves links only the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init(
    search: *mut rsq_search,
    board: rsq_board,
    options: *const rsq_options,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let given = unsafe { checked(search).and(checked(options))?.read() };
        if given.flags & !RSQ_QUICK != 0 || given.reserved.iter().any(|&word| word != 0) {
            return Err(RSQ_ERROR_OPTIONS);
        }
        let options = Options::new()
            .goal(valid_board(given.goal)?)
            .max_moves(if given.max_moves == 0 { usize::MAX } else { limit(given.max_moves) })
            .quick(given.flags & RSQ_QUICK != 0);
        let board = valid_board(board)?;
        // SAFETY: the header's contract.
        unsafe { store_search(search, || Search::new(board, options)) }
    })
}

/// Sets up a search for a shortest way from `board` to `goal`, of at most `max_length` moves.
/// RSQ_NO_LIMIT sets no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_moves(
    search: *mut rsq_search,
    board: rsq_board,
    goal: rsq_board,
    max_length: u32,
) -> rsq_status {
    status_of(|| {
        let puzzle = board_puzzle(Moves, board, goal)?;
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.search(limit(max_length))) }
    })
}

/// As rsq_search_init_moves, in steps. Every move of a solution has shift 1 or 3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_steps(
    search: *mut rsq_search,
    board: rsq_board,
    goal: rsq_board,
    max_length: u32,
) -> rsq_status {
    status_of(|| {
        let puzzle = board_puzzle(Steps, board, goal)?;
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.search(limit(max_length))) }
    })
}

/// As rsq_search_init_moves, to a pattern. If the tiles cannot reach it, this returns
/// RSQ_ERROR_UNREACHABLE and sets `lacking`, unless that is null, to the lowest tile (1-16) of which
/// there are too few.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_pattern_moves(
    search: *mut rsq_search,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    max_length: u32,
    lacking: *mut u8,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let puzzle = unsafe { pattern_puzzle(Moves, tiles, goal, lacking)? };
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.search(limit(max_length))) }
    })
}

/// As rsq_search_init_pattern_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_pattern_steps(
    search: *mut rsq_search,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    max_length: u32,
    lacking: *mut u8,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let puzzle = unsafe { pattern_puzzle(Steps, tiles, goal, lacking)? };
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.search(limit(max_length))) }
    })
}

/// As rsq_search_init_moves, but quick: a shortest solution within 7, and beyond that one
/// that may be longer. If no quick solution meets the limit, the exact search follows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_quick_moves(
    search: *mut rsq_search,
    board: rsq_board,
    goal: rsq_board,
    max_length: u32,
) -> rsq_status {
    status_of(|| {
        let puzzle = board_puzzle(Moves, board, goal)?;
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.quick_search(limit(max_length))) }
    })
}

/// As rsq_search_init_steps, but quick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_quick_steps(
    search: *mut rsq_search,
    board: rsq_board,
    goal: rsq_board,
    max_length: u32,
) -> rsq_status {
    status_of(|| {
        let puzzle = board_puzzle(Steps, board, goal)?;
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.quick_search(limit(max_length))) }
    })
}

/// As rsq_search_init_pattern_moves, but quick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_quick_pattern_moves(
    search: *mut rsq_search,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    max_length: u32,
    lacking: *mut u8,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let puzzle = unsafe { pattern_puzzle(Moves, tiles, goal, lacking)? };
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.quick_search(limit(max_length))) }
    })
}

/// As rsq_search_init_pattern_steps, but quick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_quick_pattern_steps(
    search: *mut rsq_search,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    max_length: u32,
    lacking: *mut u8,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let puzzle = unsafe { pattern_puzzle(Steps, tiles, goal, lacking)? };
        // SAFETY: the header's contract.
        unsafe { store_search(search, || puzzle.quick_search(limit(max_length))) }
    })
}
