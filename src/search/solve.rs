//! Blocking one-call solvers for the judge's problem: a board to sort, in moves.

use core::iter::FusedIterator;

use super::{Hint, NoSolution, Puzzle, Solution};
use crate::puzzle::{Board, Moves};

/// The judge promises that this many moves are enough, and [`solve`] looks no further.
pub const JUDGE_LIMIT: usize = 7;

/// The most [units of work](crate::Search::work) that [`solve`] does. No board within 7 moves or 7
/// steps needs half as many, as the proof shows by solving every one. It may change in any release.
pub const JUDGE_WORK: u32 = 1_000;

/// A shortest solution of at most 7 moves.
///
/// ```
/// let board = "1 2 15 4  7 8 3 6  9 10 5 12  13 14 11 16".parse()?;
/// assert_eq!(rubik_square::solve(board)?.to_string(), "2\n2 3 3\n1 2 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the board needs more than 7 moves.
pub fn solve(board: Board) -> Result<Solution, NoSolution> {
    Puzzle::new(Moves, board).solve_on_stack::<JUDGE_LIMIT>(JUDGE_LIMIT, Some(JUDGE_WORK))
}

/// A shortest solution of at most `max_moves` moves.
///
/// # Errors
///
/// If the board needs more.
pub fn solve_within(board: Board, max_moves: usize) -> Result<Solution, NoSolution> {
    Puzzle::new(Moves, board).solve_within(max_moves)
}

/// A shortest solution of any board.
///
/// A shuffled board takes milliseconds on a PC but many seconds on a microcontroller, where
/// [`solve_quick`] or a [`Guide`](crate::Guide) is the better choice.
pub fn solve_any(board: Board) -> Solution {
    Puzzle::new(Moves, board).solve()
}

/// A short solution of any board, found in at most [`QUICK_WORK`](crate::QUICK_WORK) units of work.
///
/// Within 7 moves it is the one that [`solve`] gives. A shuffled board gets one or two moves
/// more than it needs, on average. [`Solution::is_proven_shortest`] tells the two cases apart.
///
/// ```
/// use rubik_square::{Scrambler, solve_quick, verify};
///
/// let board = Scrambler::new(1).shuffle();
/// assert!(verify(board, &solve_quick(board)));
/// ```
pub fn solve_quick(board: Board) -> Solution {
    Puzzle::new(Moves, board).solve_quick()
}

/// The first move of a shortest solution and how many remain, or `None` for the solved board.
///
/// This costs as much as [`solve_any`]. [`Solution::hint`] gives the same from any [`Search`](crate::Search).
pub fn hint(board: Board) -> Option<Hint> {
    Puzzle::new(Moves, board).hint()
}

/// Every shortest solution, one after another. Those that differ only in the order of commuting
/// moves count as one.
///
/// [`Search::find_next`](crate::Search::find_next) does the same in slices.
///
/// ```
/// // Every row is off by one. The four moves commute, so that is one solution.
/// let board = "DABC HEFG LIJK PMNO".parse()?;
/// assert_eq!(rubik_square::shortest_solutions(board).count(), 1);
/// # Ok::<(), rubik_square::ParseError>(())
/// ```
pub fn shortest_solutions(board: Board) -> impl FusedIterator<Item = Solution> + Clone + use<> {
    Puzzle::new(Moves, board).shortest_solutions()
}
