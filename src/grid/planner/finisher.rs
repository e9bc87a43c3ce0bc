//! Drives [insertion](crate::insertion) on a skeleton.

use super::position::Position;
use crate::grid::Goal;
use crate::grid::list::List;
use crate::insertion::{End, Insertion, Place, Progress, tiles_gained};

#[derive(Clone, Copy, Debug)]
pub(super) struct Finisher {
    insertion: Insertion,
    /// At the skeleton's end, when the last unit began.
    misplaced: u16,
    /// The units since that number fell.
    units: u16,
    /// How many of them it waits for a cheaper insertion, which only large boards come to.
    patience: u16,
}

impl Finisher {
    #[inline(always)]
    pub const fn new(patience: u16) -> Finisher {
        Finisher { insertion: Insertion::new(), misplaced: 0, units: 0, patience }
    }

    /// One unit of work. `end` has the player's tiles, not labels, as the moves leave them. It gives
    /// up once the moves can hardly come to fewer than `to_beat`.
    #[inline(never)]
    pub fn advance<G: Goal>(
        &mut self,
        moves: &mut List<'_>,
        end: &mut Position<'_, G>,
        to_beat: usize,
    ) -> Progress {
        let misplaced = end.board.misplaced(end.goal) as u16;
        // Only by rare luck does a commutator place its three tiles with fewer than two moves.
        if moves.len + usize::from(misplaced * 5 / 8) >= to_beat {
            return Progress::Stuck;
        }
        self.units = if misplaced == self.misplaced { self.units.saturating_add(1) } else { 0 };
        self.misplaced = misplaced;
        if self.units > self.patience {
            self.insertion.settle(end.cells());
        }
        // So many of insertion's own units take about as long as a unit of the beam.
        for _ in 0..end.cells() / 4 + 1 {
            let progress = self.insertion.advance(moves, end);
            if progress != Progress::Going {
                return progress;
            }
        }
        Progress::Going
    }
}

impl<G: Goal> End for Position<'_, G> {
    #[inline(always)]
    fn cells(&self) -> u16 {
        self.board.storage.len() as u16
    }

    #[inline(always)]
    fn place(&self, cell: u16) -> Place {
        self.size().place(cell.into())
    }

    #[inline(always)]
    fn tile(&self, cell: u16) -> u16 {
        self.board.tile(cell.into())
    }

    #[inline(always)]
    fn wanted(&self, cell: u16) -> Option<u16> {
        (!self.goal.is_open(cell.into())).then(|| self.goal.wanted(cell.into()))
    }

    #[inline(always)]
    fn swap(&mut self, a: u16, b: u16) {
        self.board.swap(a.into(), b.into());
    }

    /// With homes, each three-cycle that brings two tiles home would come up under both. This counts
    /// it only where the target's own tile is the second.
    #[inline(always)]
    fn gain(&self, cells: [u16; 3]) -> i8 {
        if !self.has_homes() {
            return tiles_gained(self, cells);
        }
        let [third, source, target] = cells;
        let belongs = |from, to: u16| self.tile(from) == self.goal.wanted(to.into());
        if belongs(target, third) {
            2 + i8::from(belongs(third, source))
        } else {
            i8::from(!belongs(third, third))
        }
    }
}
