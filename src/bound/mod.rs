//! Admissible heuristics for the IDA* in `search`: lower bounds on the moves that a board needs.
//!
//! Only row moves change a tile's column, and only column moves change its row. So each axis has a
//! bound of its own, the two add up, and a move changes only the bound of its own axis.
//! `docs/algorithm.md` works through a board, and argues why no bound overestimates.
//!
//! | Module | Bound | Used |
//! | --- | --- | --- |
//! | `keepers`, `two_moves` | Counts of leavers and touches | Towards a board, by default |
//! | `walk` | Walking distance, a pattern database | Towards a board, with `tables` |
//! | `filter` | Bloom filters of the boards near the goal | On top of `walk` |
//! | `matches` | Counts of leavers and touches, and of shortages | Towards a pattern |
//! | `perimeter` | A Bloom filter of the boards near one pattern | On top of `matches` |
//!
//! # Glossary
//!
//! Comments here speak of row moves. For column moves, swap the words "row" and "column".
//!
//! - A column's **own** tiles have their home in it. Its other tiles are **strangers**.
//! - Its **keepers** are the largest set of own tiles that one rotation of it brings home together.
//! - Its other own tiles are **conflicts**. Each must leave the column and come back.
//! - Its **leavers** are its strangers and its conflicts.
//! - A **touch** is one tile being moved by one move, so every move makes four.

#[cfg(feature = "tables")]
mod filter;
#[cfg(any(test, not(feature = "tables")))]
mod keepers;
#[cfg(feature = "tables")]
mod line;
mod matches;
mod offsets;
#[cfg(feature = "tables")]
mod perimeter;
#[cfg(any(test, not(feature = "tables")))]
mod signature;
#[cfg(vectors)]
mod simd;
#[cfg(test)]
mod tests;
#[cfg(any(test, not(feature = "tables")))]
mod two_moves;
#[cfg(feature = "tables")]
mod walk;

#[cfg(not(feature = "tables"))]
pub(crate) use keepers::Keepers as SortedBound;
pub(crate) use matches::{Matches, Matching};
#[cfg(feature = "tables")]
pub(crate) use {
    filter::{Filling, LargeFilters},
    perimeter::{Perimeter, Reach, fill_perimeter, unwanted},
    walk::WalkingDistance,
    walk::WalkingDistance as SortedBound,
};

use core::fmt::Debug;

use crate::puzzle::{Cells, Move, MoveSet};

/// An admissible heuristic, in the form that the search uses.
///
/// Textbook IDA* plays each move, and then asks the heuristic about the board that results. Here
/// the search asks once for each board, and gets back the set of moves worth playing, because
/// scoring all moves together is far cheaper. The two `within` methods both mean:
///
/// ```text
/// limit = allowed(estimate(node))
/// return the moves in `candidates` for which estimate(play(node, move)) <= limit
/// ```
///
/// `allowed` is called exactly once. It is a callback because a pass takes its threshold from the
/// estimate of its first board, and that estimate is a by-product of scoring the moves.
pub(crate) trait Bound {
    /// A board, with whatever the bound updates from move to move rather than computes afresh.
    type Node: Copy + Debug + Send + Sync;

    fn start(&self, board: Cells) -> Self::Node;

    fn board(&self, node: &Self::Node) -> Cells;

    fn play(&self, node: &Self::Node, mv: Move) -> Self::Node;

    /// Takes back the move that led to `node`.
    #[inline]
    fn undo(&self, node: &mut Self::Node, mv: Move) {
        *node = self.play(node, mv.inverse());
    }

    fn is_goal(&self, node: &Self::Node) -> bool;

    /// For IDA*: the estimate is a lower bound on the moves to the goal.
    ///
    /// The result must hold every candidate that leads to the goal within the limit. It may hold
    /// others, which costs work but changes no answer, so bounds may differ in strength.
    ///
    /// `last` is the move that led to `node`, or `None` at the start. A bound may rely on having
    /// offered `last` itself, under a limit that was one higher. The search must call this on every
    /// node that it goes on from, since a bound may finish updating `node` here.
    fn within_moves(
        &self,
        node: &mut Self::Node,
        last: Option<Move>,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet;

    /// For weighted IDA*: the estimate is the touches needed, on both axes together.
    ///
    /// Quick answers depend on the exact result, so every bound for one kind of goal must give the
    /// same moves here, in every build.
    fn within_touches(
        &self,
        node: &Self::Node,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet;
}

/// The moves and the touches of one axis: what it needs at least, or what it is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct AxisNeed {
    moves: i32,
    touches: i32,
}
