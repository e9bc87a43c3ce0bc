//! Finishing a solution by insertion, on a board of any size.
//!
//! A *skeleton* is a list of moves that leaves a few tiles misplaced. Any three tiles that stand at
//! a right angle can be cycled by a [commutator] of four moves, which disturbs no other. They need
//! not stand so at the skeleton's end: if they do at any moment, the commutator goes in there, and
//! the moves after it carry each of the three to where the next would have ended.
//!
//! ```text
//! while a tile is misplaced:
//!     for each three-cycle that brings two or more tiles home (or failing that, one):
//!         follow its tiles back through the skeleton, and price a commutator at each right angle
//!     insert the cheapest
//! ```
//!
//! An even permutation with `k` misplaced tiles takes at most `k / 2` three-cycles, each of at most
//! [`MOST_MOVES`](commutator::MOST_MOVES) moves. `docs/algorithm.md` has the argument and a picture.

mod commutator;
#[cfg(test)]
mod tests;

use self::commutator::Triangle;
use crate::plan::MoveList;

/// A cell's row and column. Indexed by an [`Axis`](crate::Axis), it gives the line of that axis
/// which passes through the cell.
pub(crate) type Place = [u8; 2];

/// The board as the skeleton leaves it, and its goal. Cells are numbered from 0.
pub(crate) trait End {
    fn cells(&self) -> u16;

    fn place(&self, cell: u16) -> Place;

    fn tile(&self, cell: u16) -> u16;

    /// `None` if the cell is open, and accepts any tile.
    fn wanted(&self, cell: u16) -> Option<u16>;

    fn swap(&mut self, a: u16, b: u16);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// There is more to do.
    Going,
    /// The moves now reach the goal.
    Finished,
    /// No three-cycle helps, as when just two tiles are swapped, or the list of moves is full.
    Stuck,
}

/// Where the search for the next insertion stands.
///
/// It tries three-cycles of this shape: the tile from `source` goes to `target`, which wants it,
/// the tile from there goes to `third`, and the tile from there to `source`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Insertion {
    /// The next three-cycle to try.
    target: u16,
    third: u16,
    /// How many more tiles a three-cycle must bring home than it takes away.
    least_gain: i8,
    best: Option<Choice>,
}

/// A three-cycle, and a moment at which to insert it.
#[derive(Clone, Copy, Debug)]
struct Choice {
    /// At the skeleton's end. The tile in each goes to the next.
    cells: [u16; 3],
    /// Where those tiles stand at the moment.
    triangle: Triangle,
    /// How many of the skeleton's moves come first.
    moment: u16,
    /// What it adds to the length, less the tiles that it brings home.
    score: i16,
}

impl Insertion {
    pub const NEW: Insertion = Insertion { target: 0, third: 0, least_gain: 2, best: None };

    /// One unit of work: tries one three-cycle, or inserts the best. That takes a time in proportion
    /// to the moves and the cells. `end` is kept up to date with `moves`.
    pub fn advance(&mut self, moves: &mut impl MoveList, end: &mut impl End) -> Progress {
        while self.target < end.cells() {
            if is_misplaced(end, self.target) {
                self.try_next_cycle(moves, end);
                return Progress::Going;
            }
            self.target += 1;
        }

        if let Some(Choice { cells: [third, source, target], triangle, moment, .. }) = self.best {
            if triangle.insert(moves, moment.into()).is_err() {
                return Progress::Stuck;
            }
            end.swap(source, target);
            end.swap(source, third);
            *self = Insertion::NEW;
        } else if !(0..end.cells()).any(|cell| is_misplaced(end, cell)) {
            return Progress::Finished;
        } else if self.least_gain > 1 {
            *self = Insertion { least_gain: 1, ..Insertion::NEW };
        } else {
            return Progress::Stuck;
        }
        Progress::Going
    }

    /// Tries the target's next three-cycle that gains enough, or moves on to the next target.
    #[inline(never)]
    fn try_next_cycle(&mut self, moves: &impl MoveList, end: &impl End) {
        let target = self.target;
        let is_source = |&cell: &u16| {
            let tile = Some(end.tile(cell));
            tile == end.wanted(target) && tile != end.wanted(cell)
        };
        if let Some(source) = (0..end.cells()).find(is_source) {
            while self.third < end.cells() {
                let cells = [self.third, source, target];
                self.third += 1;
                let gain = gain(end, cells);
                if gain >= self.least_gain && cells[0] != source && cells[0] != target {
                    return self.trace(cells, gain, moves, end);
                }
            }
        }
        self.target += 1;
        self.third = 0;
    }

    /// Follows the tiles back through the skeleton, and keeps a moment if it is the best so far.
    #[inline(never)]
    fn trace(&mut self, cells: [u16; 3], gain: i8, moves: &impl MoveList, end: &impl End) {
        let mut triangle = Triangle(cells.map(|cell| end.place(cell)));
        let mut moment = moves.len();
        loop {
            let score = triangle.cost(moves, moment) - i16::from(gain);
            if self.best.is_none_or(|best| score < best.score) {
                self.best = Some(Choice { cells, triangle, moment: moment as u16, score });
            }
            let Some(earlier) = moment.checked_sub(1) else { return };
            moment = earlier;
            triangle.apply(moves, moves.inverse(moves.get(moment)));
        }
    }
}

fn accepts(end: &impl End, cell: u16, tile: u16) -> bool {
    end.wanted(cell).is_none_or(|wanted| wanted == tile)
}

fn is_misplaced(end: &impl End, cell: u16) -> bool {
    !accepts(end, cell, end.tile(cell))
}

/// By how many the misplaced tiles fall if the tile in each of these cells goes to the next. The
/// last cell, the target, gets the tile that it wants.
#[inline(always)]
fn gain(end: &impl End, [third, source, target]: [u16; 3]) -> i8 {
    let change = |cell, arriving| {
        i8::from(accepts(end, cell, arriving)) - i8::from(accepts(end, cell, end.tile(cell)))
    };
    1 + change(source, end.tile(third)) + change(third, end.tile(target))
}
