//! A path of the guide's search that stopped short of the goal, and is being finished by insertion.

use crate::insertion::{End, Insertion, MOST_MOVES, Place, Progress};
use crate::plan::Plan;
use crate::puzzle::{Cells, Counting};
use crate::search::{Path, Problem};

/// Skeletons that leave more take longer to finish than a better one takes to find.
const MOST_MISPLACED: usize = 7;

#[derive(Clone, Debug)]
pub(super) struct Skeleton<P: Problem> {
    pub plan: Plan<P::Metric>,
    /// The board after the plan.
    pub end: Cells,
    /// `None` unless the skeleton is being finished.
    insertion: Option<Insertion>,
}

impl<P: Problem> Skeleton<P> {
    #[inline(always)]
    pub const fn idle() -> Self {
        Skeleton { plan: Plan::new(), end: Cells(0), insertion: None }
    }

    /// Begins to finish `path`, if that is likely to give a plan shorter than `to_beat`.
    #[inline]
    pub fn consider<const DEPTH: usize>(
        &mut self,
        problem: &P,
        path: &Path<P, DEPTH>,
        to_beat: usize,
    ) {
        let end = path.end(problem);
        // Three-cycles are even permutations, so they cannot finish an odd one.
        if is_promising(problem, path.len(), end, to_beat) && !(P::IS_PERMUTATION && end.is_odd()) {
            self.plan.replace(path.moves());
            self.end = end;
            self.insertion = Some(Insertion::new());
        }
    }

    pub fn abandon(&mut self) {
        self.insertion = None;
    }

    pub fn is_busy(&self) -> bool {
        self.insertion.is_some()
    }

    /// One unit of work. Returns `true` if the plan now reaches the goal, and is shorter than
    /// `to_beat`. The skeleton is abandoned as soon as that is unlikely.
    #[inline]
    pub fn advance(&mut self, problem: &P, to_beat: usize) -> bool {
        let longest_before = if cfg!(debug_assertions) { self.longest(problem) } else { 0 };
        let Some(insertion) = &mut self.insertion else { return false };
        let mut end = PackedEnd { problem, board: &mut self.end };
        let progress = insertion.advance(&mut self.plan, &mut end);
        debug_assert!(!P::IS_PERMUTATION || self.longest(problem) <= longest_before);
        let is_promising = is_promising(problem, self.plan.len(), self.end, to_beat);
        if progress != Progress::Going || !is_promising {
            self.abandon();
        }
        progress == Progress::Finished && is_promising
    }

    /// The most that the finished plan of a permutation can come to. A move is two steps at most.
    fn longest(&self, problem: &P) -> usize {
        let cycle = if P::Metric::ONE_CELL { 2 * MOST_MOVES } else { MOST_MOVES };
        self.plan.len() + cycle * (problem.misplaced(self.end) as usize / 2)
    }
}

/// Whether a skeleton of this `length`, which leaves the board `end`, is worth finishing.
#[inline(never)]
fn is_promising<P: Problem>(problem: &P, length: usize, end: Cells, to_beat: usize) -> bool {
    let misplaced = problem.misplaced(end) as usize;
    // A three-cycle brings two tiles home. The cheapest adds about 2.5 moves, or 3.5 steps.
    let twice_a_cycle = if P::Metric::ONE_CELL { 7 } else { 5 };
    misplaced <= MOST_MISPLACED && 2 * length + twice_a_cycle * (misplaced / 2) < 2 * to_beat
}

struct PackedEnd<'a, P> {
    problem: &'a P,
    board: &'a mut Cells,
}

impl<P: Problem> End for PackedEnd<'_, P> {
    #[inline(always)]
    fn cells(&self) -> u16 {
        16
    }

    #[inline(always)]
    fn place(&self, cell: u16) -> Place {
        [cell as u8 / 4, cell as u8 % 4]
    }

    #[inline]
    fn tile(&self, cell: u16) -> u16 {
        self.board.get(cell.into()) as u16
    }

    #[inline]
    fn wanted(&self, cell: u16) -> Option<u16> {
        self.problem.wanted(cell.into()).map(|tile| tile as u16)
    }

    #[inline(never)]
    fn swap(&mut self, a: u16, b: u16) {
        *self.board = self.board.swap(a.into(), b.into());
    }
}
