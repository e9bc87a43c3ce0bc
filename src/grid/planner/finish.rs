//! Drives [insertion](crate::insertion) on a skeleton.

use super::position::Position;
use crate::grid::Goal;
use crate::grid::list::List;
use crate::insertion::{End, Insertion, Place, Progress, tiles_gained};
use crate::puzzle::Axis;

/// An insertion waits this many units for a cheaper one, which only large boards come to.
const PATIENCE: u16 = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    insertion: Insertion,
    /// At the skeleton's end.
    misplaced: u16,
    /// The units since the last insertion.
    units: u16,
}

impl Finish {
    #[inline(always)]
    pub fn new<G: Goal>(end: &mut Position<'_, G>) -> Finish {
        Finish { insertion: Insertion::new(), misplaced: Ending::count_misplaced(end), units: 0 }
    }

    /// One unit of work. It gives up once the moves can hardly come to fewer than `to_beat`.
    #[inline(never)]
    pub fn advance<G: Goal>(
        &mut self,
        moves: &mut List<'_>,
        end: &mut Position<'_, G>,
        to_beat: usize,
    ) -> Progress {
        self.units = self.units.saturating_add(1);
        if self.units > PATIENCE {
            self.insertion.settle(end.size().cells() as u16);
        }
        // So many of insertion's own units take about as long as a survey of the board.
        for _ in 0..=end.size().cells() / 4 {
            let mut ending = Ending { end, has_changed: false };
            let progress = self.insertion.advance(moves, &mut ending);
            if ending.has_changed {
                (self.misplaced, self.units) = (Ending::count_misplaced(end), 0);
            }
            if progress != Progress::Going {
                return progress;
            }
            // Only by rare luck does a commutator place its three tiles with fewer than two moves.
            if moves.len + usize::from(self.misplaced) * 5 / 8 >= to_beat {
                return Progress::Stuck;
            }
        }
        Progress::Going
    }
}

/// The board at the skeleton's end. A tile that has a home goes by the number of that cell.
struct Ending<'a, 'b, G> {
    end: &'a mut Position<'b, G>,
    has_changed: bool,
}

impl<G: Goal> Ending<'_, '_, G> {
    #[inline(never)]
    fn count_misplaced(end: &mut Position<'_, G>) -> u16 {
        let ending = Ending { end, has_changed: false };
        let is_wrong =
            |&cell: &u16| ending.wanted(cell).is_some_and(|tile| tile != ending.tile(cell));
        (0..ending.cells()).filter(is_wrong).count() as u16
    }
}

impl<G: Goal> End for Ending<'_, '_, G> {
    #[inline(always)]
    fn cells(&self) -> u16 {
        self.end.board.storage.len() as u16
    }

    #[inline(always)]
    fn place(&self, cell: u16) -> Place {
        self.end.size().place(cell.into())
    }

    #[inline(always)]
    fn tile(&self, cell: u16) -> u16 {
        let tile = self.end.board.tile(cell.into());
        let [row, column] = tile.to_be_bytes();
        if self.end.has_homes() {
            self.end.size().cell(Axis::Row, row, column) as u16
        } else {
            tile
        }
    }

    #[inline(always)]
    fn wanted(&self, cell: u16) -> Option<u16> {
        if self.end.has_homes() {
            return Some(cell);
        }
        (!self.end.goal.is_open(cell.into())).then(|| self.end.goal.wanted(cell.into()))
    }

    #[inline(always)]
    fn swap(&mut self, a: u16, b: u16) {
        self.end.board.swap(a.into(), b.into());
        self.has_changed = true;
    }

    /// With homes, each three-cycle that brings two tiles home would come up under both. This counts
    /// it only where the target's own tile is the second.
    #[inline(always)]
    fn gain(&self, cells: [u16; 3]) -> i8 {
        let [third, source, target] = cells;
        if !self.end.has_homes() {
            return tiles_gained(self, cells);
        }
        if self.tile(target) == third {
            2 + i8::from(self.tile(third) == source)
        } else {
            i8::from(self.tile(third) != third)
        }
    }
}
