//! Blocking solvers.

use crate::answer::{HintOut, MovesOut};
use crate::board::{rsq_board, rsq_move, valid_board};
use crate::pointer::Out;
use crate::status::*;

/// A buffer of this many moves holds any solution, in this release and all later ones.
pub const RSQ_MAX_MOVES: usize = 32;
const _: () = assert!(solver::Solution::MAX_LEN <= RSQ_MAX_MOVES);

/// Finds a shortest solution of at most 7 moves, or returns RSQ_NO_SOLUTION.
///
/// Here and below, `length` is set even on RSQ_ERROR_BUFFER, to the capacity that is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_solve(
    board: rsq_board,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let moves = unsafe { MovesOut::new(moves, capacity, length)? };
        moves.set(solver::solve(valid_board(board)?).as_ref().map_err(|_| RSQ_NO_SOLUTION)?)
    })
}

/// Finds a shortest solution of any board. A shuffled one can take a small chip minutes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_solve_any(
    board: rsq_board,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { MovesOut::new(moves, capacity, length)? }
            .set(&solver::solve_any(valid_board(board)?))
    })
}

/// Finds a solution of any board with little work: a shortest one within 7 moves, and beyond that
/// one that may be a little longer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_solve_quick(
    board: rsq_board,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
    proven_shortest: *mut bool,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (moves, proven) =
            unsafe { (MovesOut::new(moves, capacity, length)?, Out::value(proven_shortest)?) };
        let solution = solver::solve_quick(valid_board(board)?);
        moves.set(&solution)?;
        proven.set(solution.is_proven_shortest())
    })
}

/// Gives the first move of a shortest solution and how many remain, that one included. Both are 0
/// for the sorted board. It costs as much as rsq_solve_any; a search's solution tells the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_hint(
    board: rsq_board,
    next: *mut rsq_move,
    remaining: *mut usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { HintOut::new(next, remaining)? }.set(&solver::solve_any(valid_board(board)?))
    })
}
