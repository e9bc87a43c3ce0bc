//! Counts the leavers and touches after each move in turn, in 32-bit words.

mod leavers;

use self::leavers::Leavers;
use super::shortages::Pair;
use super::{Goal, Matches, NIBBLE_ONES};
use crate::bound::AxisNeed;
use crate::puzzle::{Cells, Metric, MoveSet, Pattern};

/// What the counting needs besides the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prepared {
    /// By tile, a nibble for each axis: a bit for each column from which it needs two touches.
    far: [u8; 16],
}

impl Prepared {
    pub const ZEROS: Prepared = Prepared { far: [0; 16] };

    /// Also gives the pattern's tiles, with a spare one in each open cell.
    #[inline(always)]
    pub fn new<M: Metric>(pattern: Pattern, spare: u16) -> (Cells, Prepared) {
        // Every tile is far from every line, until a cell that accepts it shows otherwise.
        let (mut filled, mut far) = (Cells(0), [u8::MAX; 16]);
        for cell in 0..16 {
            let accepted = pattern.get(cell).map_or(spare, |tile| 1 << tile);
            // The lines that are one move from line 0, and again for the bits that wrap round.
            let near: u32 = if M::ONE_CELL { 0b1010_1010 } else { 0b1110_1110 };
            let lines = (near << (cell % 4) >> 4) % 16 + ((near << (cell / 4)) & 0xF0);
            let mut last_accepted = 0;
            for (tile, far) in far.iter_mut().enumerate() {
                if accepted >> tile & 1 == 1 {
                    *far &= !lines as u8;
                    last_accepted = tile as u32;
                }
            }
            filled = filled.flip(cell, last_accepted);
        }
        (filled, Prepared { far })
    }
}

/// The counts of both axes. Rows come first, here and in what the methods take and give.
pub(super) struct Scores<'a>([&'a AxisCounts<'a>; 2]);

impl Scores<'_> {
    /// Scores a board for `pick`. Returning the scores would leave a second copy on a chip's stack.
    #[allow(clippy::extra_unused_type_parameters, reason = "`vectors` needs the metric")]
    #[inline(always)]
    pub fn lend<M: Metric>(
        matches: &Matches,
        board: Cells,
        pick: impl FnOnce(&Scores<'_>) -> MoveSet,
    ) -> MoveSet {
        pick(&Scores([&matches.counts(board, false), &matches.counts(board, true)]))
    }

    #[inline(always)]
    pub fn moves(&self) -> [i32; 2] {
        [self.0[0].total.moves(), self.0[1].total.moves()]
    }

    #[inline(always)]
    pub fn touches(&self) -> [i32; 2] {
        [self.0[0].total.touches(), self.0[1].total.touches()]
    }

    /// The candidates that change the board, and leave their axis no more than it is allowed. If the
    /// axes have `pairs`, what those lack is counted in place of the touches.
    #[inline(always)]
    pub fn moves_within<M: Metric>(
        &self,
        candidates: MoveSet,
        allowed: [AxisNeed; 2],
        pairs: [&Option<Pair<'_>>; 2],
    ) -> MoveSet {
        let rows = self.0[0].moves_within::<M>(candidates.bits(), allowed[0], pairs[0]);
        let columns = self.0[1].moves_within::<M>(candidates.bits() >> 16, allowed[1], pairs[1]);
        candidates.masked(rows + (columns << 16))
    }
}

impl Matches {
    #[inline(never)]
    fn counts(&self, board: Cells, transposed: bool) -> AxisCounts<'_> {
        let (board, goal) =
            if transposed { (board.mirrored(), &self.goals[1]) } else { (board, &self.goals[0]) };
        let (mut level, mut rest, mut total) = (*goal, board.0, Leavers::default());
        let mut next_row = || {
            let row = self.row(rest as u16, 4 * u32::from(transposed));
            let share = row.share(&level);
            (level, rest, total) = (level.raised(), rest >> 16, total.plus(share));
            (row, share)
        };
        let rows = [next_row(), next_row(), next_row(), next_row()];
        AxisCounts { goal, rows, total }
    }

    #[inline(always)]
    fn row(&self, tiles: u16, axis_bits: u32) -> Row {
        let (tiles, mut far, mut spare) = (u32::from(tiles), 0, 0);
        for cell in (0..4).rev() {
            let tile = (tiles >> (4 * cell)) % 16;
            far = (far << 4) + (u32::from(self.prepared.far[tile as usize]) >> axis_bits) % 16;
            spare = (spare << 4) + (u32::from(self.spare) >> tile) % 2;
        }
        Row { tiles: tiles * 0x1_0001, far: far * 0x1_0001, spare: spare * 0x1_0001 }
    }
}

impl Goal {
    /// With the next row on top.
    #[inline(always)]
    fn raised(self) -> Goal {
        Goal {
            tiles: Cells(self.tiles.0.rotate_right(16)),
            open: Cells(self.open.0.rotate_right(16)),
        }
    }
}

/// The leavers of one axis of a board.
struct AxisCounts<'a> {
    goal: &'a Goal,
    /// Each with its share of the total.
    rows: [(Row, Leavers); 4],
    total: Leavers,
}

impl AxisCounts<'_> {
    /// As [`Scores::moves_within`], for one axis. Both sets are the low half of a [`MoveSet`].
    #[inline(never)]
    fn moves_within<M: Metric>(
        &self,
        candidates: u32,
        allowed: AxisNeed,
        pair: &Option<Pair<'_>>,
    ) -> u32 {
        if allowed.touches < 0 {
            return 0;
        }
        let (mut within, mut goal, mut bit) = (0, *self.goal, 1);
        for (row, share) in &self.rows {
            if candidates & (15 * bit) != 0 {
                let others = self.total.minus(*share);
                let (mut shifted, mut mv) = (*row, bit);
                while mv != 8 * bit {
                    (shifted, mv) = (shifted.shifted(), 2 * mv);
                    // A move that changes nothing is in no shortest solution, and helps no other.
                    if candidates & mv == 0 || shifted.tiles == row.tiles {
                        continue;
                    }
                    let after = others.plus(shifted.share(&goal));
                    let fits = (allowed.moves >= 4 || after.are_at_most(allowed.moves))
                        && match pair {
                            Some(pair) if M::ONE_CELL => {
                                let shift = if mv == 2 * bit { 1 } else { 3 };
                                pair.lacking < allowed.moves
                                    || pair.lacking_after(row.tiles, shift) <= allowed.moves
                            }
                            _ => after.touches() <= allowed.touches,
                        };
                    if fits {
                        within += mv;
                    }
                }
            }
            (goal, bit) = (goal.raised(), bit << 4);
        }
        within
    }
}

/// A row's nibbles come twice in each `u32`, so one rotation shifts the row, and one comparison
/// tries it against two rows of the goal.
#[derive(Clone, Copy, Default)]
struct Row {
    tiles: u32,
    far: u32,
    spare: u32,
}

impl Row {
    #[inline(always)]
    fn shifted(self) -> Row {
        let [tiles, far, spare] = [self.tiles, self.far, self.spare];
        Row { tiles: tiles.rotate_left(4), far: far.rotate_left(4), spare: spare.rotate_left(4) }
    }

    /// This row's leavers under each rotation. `goal` has on top the row that is level with this one.
    #[inline]
    fn share(&self, goal: &Goal) -> Leavers {
        // Each tile keeps the bit of the column that it is in. Adding 7 carries any to the top.
        let far = ((self.far & 0x8421_8421) + 7 * NIBBLE_ONES) >> 3;
        let misses = |tiles: u32, open: u32| {
            let differences = self.tiles ^ tiles;
            let pairs = differences | differences >> 2;
            (pairs | pairs >> 1) & NIBBLE_ONES & !(open & self.spare)
        };
        let Goal { tiles: Cells(tiles), open: Cells(open) } = *goal;
        let count =
            [misses(tiles as u32, open as u32), misses((tiles >> 32) as u32, (open >> 32) as u32)];
        Leavers { count, far: [count[0] & far, count[1] & far] }
    }
}
