//! What the engine is generic over.

use core::fmt::Debug;

use crate::bound::{Bound, Matches, Matching, SortedBound};
use crate::puzzle::{Cells, Counting, Metric, Moves, Steps};

/// A metric, a kind of goal and a bound, chosen by type so that firmware links only what it calls.
/// A [`Puzzle`](crate::Puzzle) is one of these with a board.
///
/// | Problem | Goal |
/// | --- | --- |
/// | [`Moves`], [`Steps`] | A [`Board`](crate::Board) |
/// | `LargeBound<M>`, with the `tables` feature | The same |
/// | [`ToPattern<M>`] | A [`Pattern`](crate::Pattern) |
/// | `ToPattern<LargeBound<M>>`, with `tables` | The same |
#[allow(private_bounds, reason = "sealed")]
pub trait Problem: Rules + Copy + Debug + Send + Sync {
    /// How it counts.
    type Metric: Metric;
}

/// A [`Problem`] whose goal is a [`Board`](crate::Board).
pub trait BoardProblem: Problem {}

pub(crate) trait Rules {
    /// Whether the board is a permutation, renumbered so that its goal is the sorted board.
    const IS_PERMUTATION: bool = true;

    type Node: Copy + Debug + Send + Sync;

    fn bound(&self) -> impl Bound<Node = Self::Node>;

    /// The goal, unless the board is a permutation.
    #[inline]
    fn pattern(&self) -> Option<&Matches> {
        None
    }

    /// Gives up any bound that would change what a quick search or a guide finds, which depends on its work.
    #[inline]
    fn prepare_for_attempts(&mut self) {}

    #[inline]
    fn is_goal(&self, board: Cells) -> bool {
        self.pattern().map_or(board == Cells::SORTED, |goal| goal.is_goal(board))
    }

    /// The tile that the goal has in a cell, unless the cell is open.
    #[inline]
    fn wanted(&self, cell: u32) -> Option<u32> {
        self.pattern().map_or(Some(cell), |goal| goal.wanted(cell))
    }

    /// How many cells want a tile other than the one they hold.
    #[inline]
    fn misplaced(&self, board: Cells) -> u32 {
        match self.pattern() {
            Some(goal) => goal.misplaced(board),
            None => Cells(board.0 ^ Cells::SORTED.0).count_nonzero(),
        }
    }

    /// A permutation such that any moves which sort it take `board` to the goal.
    fn as_permutation(&self, board: Cells) -> Cells {
        self.pattern().map_or(board, |goal| goal.assign(board))
    }
}

/// By how much the lengths of a board's solutions can differ. Every step is an odd permutation.
pub(crate) const fn stride<P: Problem>() -> u8 {
    if P::IS_PERMUTATION && P::Metric::ONE_CELL { 2 } else { 1 }
}

impl<M: Metric> Rules for M {
    type Node = <SortedBound<M> as Bound>::Node;

    #[inline]
    fn bound(&self) -> impl Bound<Node = Self::Node> {
        SortedBound(*self)
    }
}

impl Problem for Moves {
    type Metric = Moves;
}

impl Problem for Steps {
    type Metric = Steps;
}

impl BoardProblem for Moves {}
impl BoardProblem for Steps {}

/// The [`Problem`] of reaching a pattern, which [`Puzzle::to_pattern`](crate::Puzzle::to_pattern)
/// sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToPattern<M>(pub(super) Matches, pub(super) M);

impl<M: Metric> Rules for ToPattern<M> {
    const IS_PERMUTATION: bool = false;

    type Node = Cells;

    #[inline]
    fn bound(&self) -> impl Bound<Node = Cells> {
        Matching(&self.0, self.1)
    }

    #[inline]
    fn pattern(&self) -> Option<&Matches> {
        Some(&self.0)
    }
}

impl<M: Metric> Problem for ToPattern<M> {
    type Metric = M;
}
