//! What a solver answers, and how to check an answer.

use core::fmt;
use core::ops::Deref;

use crate::puzzle::write::write_number;
use crate::puzzle::{Board, Metric, Move};

/// The most moves in a solution: as many as the stages may take, and as C's `RSQ_MAX_MOVES`.
const CAPACITY: usize = 32;

/// Moves that solve a board. Derefs to `[Move]`.
///
/// `Display` gives the judge's output: the number of moves, then a line for each, with no line
/// break at the end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Solution {
    // Both fields are whole words, so the compiler moves a solution by words. Any odd bytes, even of
    // padding, would have it call `memcpy`, which takes 600 bytes on a Cortex-M0.
    moves: heapless::Vec<Move, CAPACITY, usize>,
    pub(super) proven_shortest: WideBool,
}

/// A `bool` that fills a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "bool", into = "bool"))]
#[repr(usize)]
pub(super) enum WideBool {
    False,
    True,
}

impl From<bool> for WideBool {
    fn from(value: bool) -> WideBool {
        if value { WideBool::True } else { WideBool::False }
    }
}

impl From<WideBool> for bool {
    fn from(value: WideBool) -> bool {
        value == WideBool::True
    }
}

impl Solution {
    /// No solution is longer than this, so a buffer of this size stores any. It will not change,
    /// since C programs have it built in as `RSQ_MAX_MOVES`.
    pub const MAX_LEN: usize = CAPACITY;

    #[inline]
    pub(crate) fn empty(proven_shortest: bool) -> Solution {
        Solution { moves: heapless::Vec::new(), proven_shortest: proven_shortest.into() }
    }

    /// A solution of these moves, which must fit.
    #[inline]
    pub(crate) fn of(moves: impl Iterator<Item = Move>, proven_shortest: bool) -> Solution {
        let mut solution = Solution::empty(proven_shortest);
        solution.extend(moves);
        solution
    }

    /// Appends moves, which must fit.
    #[inline]
    pub(crate) fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        for mv in moves {
            let fits = self.push(mv);
            debug_assert!(fits, "a solution of more than {CAPACITY} moves");
        }
    }

    /// Appends a move, or returns `false` if the solution is full.
    #[must_use]
    pub(crate) fn push(&mut self, mv: Move) -> bool {
        self.moves.push(mv).is_ok()
    }

    /// Whether the solver has shown that no shorter solution exists. Only a
    /// [quick](crate::solve_quick) search ever leaves that open.
    pub const fn is_proven_shortest(&self) -> bool {
        matches!(self.proven_shortest, WideBool::True)
    }

    /// The first move and the length, or `None` if there is nothing left to do.
    pub fn hint(&self) -> Option<Hint> {
        Hint::of(self)
    }
}

impl Deref for Solution {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves
    }
}

impl AsRef<[Move]> for Solution {
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_number(f, self.len() as u8)?;
        self.iter().try_for_each(|mv| {
            f.write_str("\n")?;
            fmt::Display::fmt(mv, f)
        })
    }
}

/// The next move towards the goal, from [`hint`](crate::hint) or [`Solution::hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The move to play now.
    pub next: Move,
    /// The moves that remain, counting [`next`](Hint::next).
    pub remaining: usize,
}

impl Hint {
    pub(crate) fn of(moves: &[Move]) -> Option<Hint> {
        moves.first().map(|&next| Hint { next, remaining: moves.len() })
    }
}

/// Replays any moves on a board, and tells whether they leave it solved.
///
/// For another goal, compare it with [`Board::apply_all`].
#[must_use]
pub const fn verify(board: Board, moves: &[Move]) -> bool {
    board.apply_all(moves).is_solved()
}

/// The board needs more moves than the limit allows or, after
/// [`Search::find_next`](crate::Search::find_next), has no further solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
// In a `Result` this lies over the start of a `Solution`. It ends on a word's boundary, so that the
// rest of the solution is still moved by words.
#[repr(C)]
pub struct NoSolution {
    max_moves: u8,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u16)]
pub(super) enum Cause {
    TooFewMoves,
    TooFewSteps,
    AllListed,
}

impl NoSolution {
    pub(crate) const fn beyond<M: Metric>(max_moves: u8) -> NoSolution {
        let cause = if M::ONE_CELL { Cause::TooFewSteps } else { Cause::TooFewMoves };
        NoSolution { max_moves, cause }
    }

    /// The limit that was not enough.
    pub const fn max_moves(self) -> usize {
        self.max_moves as usize
    }
}

impl fmt::Display for NoSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match self.cause {
            Cause::TooFewMoves => "move",
            Cause::TooFewSteps => "step",
            Cause::AllListed => return f.write_str("there is no further solution"),
        };
        let plural = if self.max_moves == 1 { "" } else { "s" };
        write!(f, "the board needs more than {} {unit}{plural}", self.max_moves)
    }
}

impl core::error::Error for NoSolution {}
