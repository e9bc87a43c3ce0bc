//! Random moves and boards. Each call draws from a new [`Scrambler`], so there is no state to keep.

use solver::{Board, Metric, Moves, Scrambler, Steps, Tiles};

use crate::board::{rsq_board, rsq_move};
use crate::pattern::{read_pattern, rsq_pattern, rsq_tiles};
use crate::pointer::Out;
use crate::status::*;

/// # Safety
///
/// The header's contract.
unsafe fn random(metric: impl Metric, seed: u64, moves: *mut rsq_move, count: usize) -> Outcome {
    // SAFETY: the caller's promise.
    if let Some(moves) = unsafe { Out::optional(moves, count)? } {
        moves.write(Scrambler::new(seed).moves_in(metric, count).map(|mv| mv.to_byte()));
    }
    Ok(())
}

/// Gives any arrangement of these tiles, each as likely as the next. For a board, pass RSQ_SOLVED.
///
/// Here and below, a seed gives the same on every platform, in every release, and from Rust.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_shuffle(
    seed: u64,
    tiles: rsq_tiles,
    shuffled: *mut rsq_tiles,
) -> rsq_status {
    let tiles = Scrambler::new(seed).shuffle_tiles(Tiles::from_bits(tiles));
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(shuffled)? }.set(tiles.to_bits()))
}

/// Gives the sorted board after the `count` moves of rsq_random_moves. It may need fewer to solve.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_scramble(
    seed: u64,
    count: usize,
    board: *mut rsq_board,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(board)? }.set(Scrambler::new(seed).scramble(count).to_bits()))
}

/// Writes `count` random moves that do not cancel or merge.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_random_moves(
    seed: u64,
    moves: *mut rsq_move,
    count: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { random(Moves, seed, moves, count) })
}

/// Writes `count` random steps that do not cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_random_steps(
    seed: u64,
    moves: *mut rsq_move,
    count: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { random(Steps, seed, moves, count) })
}

/// Gives a board that needs exactly `distance` moves, or returns RSQ_ERROR_DISTANCE above 13.
///
/// This blocks while it solves scrambles until one is hard enough, which can take a small chip many
/// minutes. There, let an rsq_game deal instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_at_distance_moves(
    seed: u64,
    distance: usize,
    board: *mut rsq_board,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let board = unsafe { Out::value(board)? };
        let found = Scrambler::new(seed).at_distance_in(Moves, distance);
        board.set(found.map(Board::to_bits).ok_or(RSQ_ERROR_DISTANCE)?)
    })
}

/// As rsq_at_distance_moves, in steps, and up to 16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_at_distance_steps(
    seed: u64,
    distance: usize,
    board: *mut rsq_board,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let board = unsafe { Out::value(board)? };
        let found = Scrambler::new(seed).at_distance_in(Steps, distance);
        board.set(found.map(Board::to_bits).ok_or(RSQ_ERROR_DISTANCE)?)
    })
}

/// Gives an arrangement of the tiles of rsq_pattern_fill that needs exactly `distance` moves to match,
/// or returns RSQ_ERROR_DISTANCE if a thousand scrambles and as many shuffles miss. This blocks too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_at_distance_pattern_moves(
    seed: u64,
    goal: *const rsq_pattern,
    distance: usize,
    tiles: *mut rsq_tiles,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (goal, tiles) = unsafe { (read_pattern(goal)?, Out::value(tiles)?) };
        let found = Scrambler::new(seed).at_distance_from(Moves, goal, distance);
        tiles.set(found.map(Tiles::to_bits).ok_or(RSQ_ERROR_DISTANCE)?)
    })
}

/// As rsq_at_distance_pattern_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_at_distance_pattern_steps(
    seed: u64,
    goal: *const rsq_pattern,
    distance: usize,
    tiles: *mut rsq_tiles,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (goal, tiles) = unsafe { (read_pattern(goal)?, Out::value(tiles)?) };
        let found = Scrambler::new(seed).at_distance_from(Steps, goal, distance);
        tiles.set(found.map(Tiles::to_bits).ok_or(RSQ_ERROR_DISTANCE)?)
    })
}
