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
//! [`MOST_MOVES`] moves. `docs/algorithm.md` has the argument and a picture.

mod commutator;

use core::num::NonZeroI8;

use self::commutator::NO_RIGHT_ANGLE;
pub(crate) use self::commutator::{MOST_MOVES, Triangle, merged_cost};
use crate::plan::MoveList;

/// A cell's row and column. Indexed by an [`Axis`](crate::Axis), it gives the line of that axis
/// which passes through the cell.
pub(crate) type Place = [u8; 2];

/// The board as the skeleton leaves it, and its goal. Cells are numbered from 0.
pub(crate) trait End: Sized {
    fn cells(&self) -> u16;

    fn place(&self, cell: u16) -> Place;

    fn tile(&self, cell: u16) -> u16;

    /// `None` if the cell is open, and accepts any tile.
    fn wanted(&self, cell: u16) -> Option<u16>;

    fn swap(&mut self, a: u16, b: u16);

    /// How much good it does if the tile in each of these cells goes to the next, counted in tiles
    /// brought home. The last cell, the target, gets the tile that it wants.
    #[inline(always)]
    fn gain(&self, cells: [u16; 3]) -> i8 {
        tiles_gained(self, cells)
    }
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

/// How far one unit of work follows a three-cycle back, which keeps it short on a small chip.
const MOMENTS_PER_UNIT: usize = 10;

/// Where the search for the next insertion stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Insertion {
    /// Three-cycles are tried in the order of their targets, and then of their thirds.
    current: Cycle,
    /// While `current` is being followed back through the skeleton: its gain, which is how many more
    /// tiles it brings home than it takes away. Otherwise `current` is the next to try.
    gain: Option<NonZeroI8>,
    least_gain: i8,
    best: Cycle,
    /// What `best` adds to the length, less its gain, or [`NONE_YET`].
    best_score: i16,
}

const NONE_YET: i16 = i16::MAX;

/// A three-cycle of the board at the skeleton's end, and a moment at which to insert it.
///
/// The tile from `source` goes to `target`, which wants it. The tile from there goes to `third`,
/// and the tile from there to `source`.
#[derive(Clone, Copy, Debug)]
struct Cycle {
    target: u16,
    source: u16,
    third: u16,
    /// How many of the skeleton's moves come first.
    moment: u16,
    /// Where the three tiles stand at that moment.
    triangle: Triangle,
}

impl Insertion {
    #[inline(always)]
    pub const fn new() -> Insertion {
        let triangle = const { Triangle::new([[0; 2]; 3]) };
        let first = Cycle { target: 0, source: 0, third: 0, moment: 0, triangle };
        Insertion { current: first, gain: None, least_gain: 2, best: first, best_score: NONE_YET }
    }

    /// One unit of work: finds a three-cycle, follows it back, or inserts the best. That takes a time
    /// in proportion to the cells or to the moves. `end` is kept up to date with `moves`.
    pub fn advance(&mut self, moves: &mut impl MoveList, end: &mut impl End) -> Progress {
        if let Some(gain) = self.gain {
            self.trace(gain.get(), moves);
        } else if let Some(target) = next_misplaced(end, self.current.target) {
            self.find_cycle(target, moves.len(), end);
        } else if self.best_score != NONE_YET {
            let Cycle { target, source, third, moment, triangle } = self.best;
            if triangle.insert(moves, moment.into()).is_err() {
                return Progress::Stuck;
            }
            end.swap(source, target);
            end.swap(source, third);
            self.start_over(2);
        } else if next_misplaced(end, 0).is_none() {
            return Progress::Finished;
        } else if self.least_gain > 1 {
            self.start_over(1);
        } else {
            return Progress::Stuck;
        }
        Progress::Going
    }

    /// Makes the next unit insert the best three-cycle so far, unless that needs set-ups.
    pub fn settle(&mut self, cells: u16) {
        if self.best_score < NO_RIGHT_ANGLE / 2 {
            self.current.target = cells;
            self.current.third = 0;
            self.gain = None;
        }
    }

    fn start_over(&mut self, least_gain: i8) {
        debug_assert!(self.current.third == 0 && self.gain.is_none());
        self.current.target = 0;
        self.least_gain = least_gain;
        self.best_score = NONE_YET;
    }

    /// Begins to trace the target's next three-cycle that gains enough, or passes the target.
    #[inline(never)]
    fn find_cycle(&mut self, target: u16, length: usize, end: &impl End) {
        let is_source = |&cell: &u16| {
            let tile = Some(end.tile(cell));
            tile == end.wanted(target) && tile != end.wanted(cell)
        };
        if let Some(source) = (0..end.cells()).find(is_source) {
            for third in self.current.third..end.cells() {
                let gain = end.gain([third, source, target]);
                if gain >= self.least_gain && third != source && third != target {
                    let triangle =
                        Triangle::new([end.place(third), end.place(source), end.place(target)]);
                    self.current = Cycle { target, source, third, moment: length as u16, triangle };
                    self.gain = NonZeroI8::new(gain);
                    return;
                }
            }
        }
        self.current.target = target + 1;
        self.current.third = 0;
    }

    /// Follows the tiles back through some moves, and keeps a moment that is the best so far.
    #[inline(never)]
    fn trace(&mut self, gain: i8, moves: &impl MoveList) {
        let cycle = &mut self.current;
        for _ in 0..MOMENTS_PER_UNIT {
            let score = cycle.triangle.cost(moves, cycle.moment.into()) - i16::from(gain);
            if score < self.best_score {
                self.best = *cycle;
                self.best_score = score;
            }
            if cycle.moment == 0 {
                cycle.third += 1;
                self.gain = None;
                return;
            }
            cycle.moment -= 1;
            cycle.triangle.apply(moves, moves.inverse(moves.get(cycle.moment.into())));
        }
    }
}

fn accepts(end: &impl End, cell: u16, tile: u16) -> bool {
    end.wanted(cell).is_none_or(|wanted| wanted == tile)
}

/// The first cell, from `start` on, that does not accept its tile.
#[inline(never)]
fn next_misplaced(end: &impl End, start: u16) -> Option<u16> {
    (start..end.cells()).find(|&cell| !accepts(end, cell, end.tile(cell)))
}

/// By how many the misplaced tiles fall if the tile in each of these cells goes to the next. The
/// last cell, the target, gets the tile that it wants.
#[inline(always)]
pub(crate) fn tiles_gained(end: &impl End, [third, source, target]: [u16; 3]) -> i8 {
    let change = |cell, arriving| {
        i8::from(accepts(end, cell, arriving)) - i8::from(accepts(end, cell, end.tile(cell)))
    };
    1 + change(source, end.tile(third)) + change(third, end.tile(target))
}
