//! The two kinds of depth-first pass: IDA*, which finds a shortest solution, and weighted IDA*,
//! which finds a short one much sooner.
//!
//! A pass follows only the paths whose cost so far, plus an estimate of what is left, stays under
//! its threshold. If it finds nothing, the next pass starts again with a higher threshold.

use super::problem::stride;
use super::symmetry::SHORTEST_PASS;
use super::{Problem, Solution};
use crate::bound::Bound;
use crate::puzzle::{Cells, Move, MoveSet};

pub(crate) trait Pass: Copy {
    /// Which of the `candidates` keep a path under the threshold. The path has `made` moves, ends
    /// in `last`, and has led to `node`.
    fn open_moves<P: Problem>(
        &mut self,
        problem: &P,
        node: &mut P::Node,
        last: Option<Move>,
        made: i32,
        candidates: MoveSet,
    ) -> MoveSet;

    /// Raises the threshold after a pass that found nothing. Returns `false` if no pass is left.
    fn advance<P: Problem>(&mut self) -> bool;

    /// Whether this pass may skip the [images](super::symmetry) of moves that have failed. That
    /// depends on the build, so it is not for the attempts, whose answers depend on their work.
    #[inline(always)]
    fn uses_symmetry(&self) -> bool {
        false
    }
}

/// IDA*, and so the range of lengths that is still to be searched. Its heuristic is admissible: it
/// never overestimates. Each pass allows the next length that a solution could have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deepening {
    /// The threshold. No solution is shorter than this, and one could be as long.
    pub at_least: u8,
    /// Longer solutions are not wanted.
    pub max_moves: u8,
}

impl Deepening {
    pub const fn new<P: Problem>(board: Cells, max_moves: usize) -> Deepening {
        let max_moves = if max_moves < Solution::MAX_LEN { max_moves } else { Solution::MAX_LEN };
        let needs_odd_length = stride::<P>() == 2 && board.is_odd();
        Deepening { at_least: needs_odd_length as u8, max_moves: max_moves as u8 }
    }

    /// Takes it as known that no solution is shorter than `length`.
    #[inline]
    pub fn raise_to<P: Problem>(&mut self, length: u8) {
        self.at_least += length.saturating_sub(self.at_least).next_multiple_of(stride::<P>());
    }

    pub const fn is_exhausted(&self) -> bool {
        self.at_least > self.max_moves
    }
}

impl Pass for Deepening {
    #[inline(always)]
    fn open_moves<P: Problem>(
        &mut self,
        problem: &P,
        node: &mut P::Node,
        last: Option<Move>,
        made: i32,
        candidates: MoveSet,
    ) -> MoveSet {
        problem.bound().within_moves(node, last, candidates, |needed| {
            // The first threshold is what the starting board needs.
            if made == 0 {
                self.raise_to::<P>(needed as u8);
                if self.is_exhausted() {
                    return -1;
                }
            }
            i32::from(self.at_least) - made - 1
        })
    }

    #[inline]
    fn advance<P: Problem>(&mut self) -> bool {
        if !self.is_exhausted() {
            self.at_least += stride::<P>();
        }
        !self.is_exhausted()
    }

    #[inline(always)]
    fn uses_symmetry(&self) -> bool {
        usize::from(self.at_least) >= SHORTEST_PASS
    }
}

/// Weighted IDA*. A path costs `move_cost` for each move made, and [`TOUCH_COST`] for each touch
/// that its board still needs.
///
/// A move can save four touches, so a `move_cost` of 64 would never overestimate. The heuristic's
/// weight is therefore 64 / `move_cost`: the lower that cost, the greedier the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weighted {
    move_cost: u8,
    /// Longer paths are not followed.
    pub max_moves: u8,
    threshold: u16,
}

/// A power of two, because a Cortex-M0 cannot divide.
const TOUCH_COST: i32 = 16;
/// What each pass may spend beyond the one before.
const THRESHOLD_STEP: u16 = 18;

impl Weighted {
    pub const fn new(move_cost: u8) -> Weighted {
        Weighted { move_cost, max_moves: 0, threshold: 0 }
    }
}

impl Pass for Weighted {
    #[inline(always)]
    fn open_moves<P: Problem>(
        &mut self,
        problem: &P,
        node: &mut P::Node,
        _: Option<Move>,
        made: i32,
        candidates: MoveSet,
    ) -> MoveSet {
        problem.bound().within_touches(node, candidates, |needed| {
            // The first threshold is what the starting board costs.
            if made == 0 {
                self.threshold = self.threshold.max((needed * TOUCH_COST) as u16);
            }
            let cost_left = i32::from(self.threshold) - (made + 1) * i32::from(self.move_cost);
            let moves_left = i32::from(self.max_moves) - made - 1;
            (cost_left >> TOUCH_COST.ilog2()).min(4 * moves_left)
        })
    }

    fn advance<P: Problem>(&mut self) -> bool {
        // A threshold that pays for four touches on every move has cut off nothing.
        let was_complete = i32::from(self.threshold) >= 4 * TOUCH_COST * i32::from(self.max_moves);
        self.threshold += THRESHOLD_STEP;
        !was_complete
    }
}

/// Either kind, so that a search which uses both links the engine once.
#[derive(Clone, Copy, Debug)]
pub(super) enum AnyPass {
    Exact(Deepening),
    Weighted(Weighted),
}

impl Pass for AnyPass {
    #[inline(always)]
    fn open_moves<P: Problem>(
        &mut self,
        problem: &P,
        node: &mut P::Node,
        last: Option<Move>,
        made: i32,
        candidates: MoveSet,
    ) -> MoveSet {
        match self {
            AnyPass::Exact(pass) => pass.open_moves(problem, node, last, made, candidates),
            AnyPass::Weighted(pass) => pass.open_moves(problem, node, last, made, candidates),
        }
    }

    #[inline]
    fn advance<P: Problem>(&mut self) -> bool {
        match self {
            AnyPass::Exact(pass) => pass.advance::<P>(),
            AnyPass::Weighted(pass) => pass.advance::<P>(),
        }
    }
}
