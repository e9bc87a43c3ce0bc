//! The bound towards a pattern: leavers and touches, where tiles have no single home.
//!
//! The tiles that no row move touches stay in their column and rotate with it, so under one of the
//! column's four rotations they all match the goal. The rest are the leavers under that rotation.
//! Each needs one touch, or two if no column within one move's reach accepts it. Which rotation a
//! solution uses is not known, so each column counts with its best.
//!
//! In steps, an axis also needs at least what `shortages` says.

mod leavers;
mod shortages;

use self::leavers::Leavers;
use self::shortages::{Pair, Shortages};
use super::{AxisNeed, Bound};
use crate::puzzle::cells::ONES;
use crate::puzzle::{Cells, Metric, Move, MoveSet, Pattern};

const NIBBLE_ONES: u32 = ONES as u32;

/// A pattern, prepared for counting the tiles that match it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matches {
    /// As row moves see it, and transposed.
    goals: [Goal; 2],
    /// By tile, a nibble for each axis: a bit for each column from which it needs two touches.
    far: [u8; 16],
    /// A bit for each tile that open cells accept: one of which the board has some to spare.
    spare: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Goal {
    /// Open cells hold a spare tile, which they would accept anyway.
    tiles: Cells,
    /// Every bit of each open cell.
    open: Cells,
}

impl Matches {
    /// For a board whose every tile is the first. It is all zeros, so firmware need not store it.
    pub const ONE_COLOUR: Matches =
        Matches { goals: [Goal { tiles: Cells(0), open: Cells(0) }; 2], far: [0; 16], spare: 0 };

    #[inline(never)]
    pub fn new<M: Metric>(pattern: Pattern, spare: u16) -> Matches {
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
        let goal = Goal { tiles: filled, open: Cells::mask(pattern.to_bits().1) };
        let transposed = Goal { tiles: goal.tiles.mirrored(), open: goal.open.mirrored() };
        Matches { goals: [goal, transposed], far, spare }
    }

    #[inline]
    pub fn is_goal(&self, board: Cells) -> bool {
        let Goal { tiles, open } = self.goals[0];
        (board.0 ^ tiles.0) & !open.0 == 0
    }

    /// The tile that a cell wants, unless it is open.
    #[inline]
    pub fn wanted(&self, cell: u32) -> Option<u32> {
        let Goal { tiles, open } = self.goals[0];
        (open.get(cell) == 0).then(|| tiles.get(cell))
    }

    /// How many cells want a tile other than the one they hold.
    #[inline]
    pub fn misplaced(&self, board: Cells) -> u32 {
        let Goal { tiles, open } = self.goals[0];
        Cells((board.0 ^ tiles.0) & !open.0).count_nonzero()
    }

    /// Gives each tile a cell that accepts it, its own where it can, so that the moves which sort
    /// the result also reach the pattern.
    pub fn assign(&self, board: Cells) -> Cells {
        let Goal { tiles, open } = self.goals[0];
        let (mut homes, mut unassigned) = (Cells(0), u32::from(u16::MAX));
        for is_open in [false, true] {
            for home in (0..16).filter(|&home| (open.get(home) != 0) == is_open) {
                let suits = |&cell: &u32| {
                    unassigned >> cell & 1 == 1 && (is_open || board.get(cell) == tiles.get(home))
                };
                if let Some(cell) = (home..home + 16).map(|cell| cell % 16).find(suits) {
                    (homes, unassigned) = (homes.flip(cell, home), unassigned - (1 << cell));
                }
            }
        }
        debug_assert!(unassigned == 0, "the board lacks a tile that the pattern wants");
        homes
    }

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
            far = (far << 4) + (u32::from(self.far[tile as usize]) >> axis_bits) % 16;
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

/// The bound towards a pattern, in the metric that the pattern was prepared for.
pub(crate) struct Matching<'a, M>(pub &'a Matches, pub M);

impl<M: Metric> Bound for Matching<'_, M> {
    type Node = Cells;

    #[inline]
    fn start(&self, board: Cells) -> Cells {
        board
    }

    #[inline]
    fn board(&self, board: &Cells) -> Cells {
        *board
    }

    #[inline]
    fn play(&self, board: &Cells, mv: Move) -> Cells {
        board.apply(mv)
    }

    #[inline]
    fn is_goal(&self, board: &Cells) -> bool {
        self.0.is_goal(*board)
    }

    /// Steps are scored by leavers and by the worst pair of their axis. Touches and the other pairs
    /// are counted only on the board itself, so a few of the steps fail as soon as they are played.
    #[inline]
    fn within_moves(
        &self,
        &mut board: &mut Cells,
        _: Option<Move>,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        let (rows, columns) = (&self.0.counts(board, false), &self.0.counts(board, true));
        let mut needed = [rows.total.moves(), columns.total.moves()];
        let (mut shortages, mut pairs) = (Shortages::BLANK, [None; 2]);
        if M::ONE_CELL {
            shortages.count(board, &self.0.goals[0]);
            let worst = [shortages.worst(false), shortages.worst(true)];
            needed = [needed[0].max(worst[0].lacking), needed[1].max(worst[1].lacking)];
            pairs = [Some(worst[0]), Some(worst[1])];
        }
        let allowed = allowed(needed[0] + needed[1]);
        // A move saves one at most.
        if allowed < needed[0] + needed[1] - 1 {
            return candidates.masked(0);
        }
        let left = |other| AxisNeed { moves: allowed - other, touches: 4 * (allowed - other) };
        let row_moves = rows.moves_within::<M>(candidates.bits(), left(needed[1]), &pairs[0]);
        let column_moves =
            columns.moves_within::<M>(candidates.bits() >> 16, left(needed[0]), &pairs[1]);
        candidates.masked(row_moves + (column_moves << 16))
    }

    #[inline]
    fn within_touches(
        &self,
        &board: &Cells,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        let (rows, columns) = (&self.0.counts(board, false), &self.0.counts(board, true));
        let needed = [rows.total.touches(), columns.total.touches()];
        let allowed = allowed(needed[0] + needed[1]);
        let left = |other| AxisNeed { moves: 4, touches: allowed - other };
        let row_moves = rows.moves_within::<M>(candidates.bits(), left(needed[1]), &None);
        let column_moves =
            columns.moves_within::<M>(candidates.bits() >> 16, left(needed[0]), &None);
        candidates.masked(row_moves + (column_moves << 16))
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
    /// The candidates that leave no more than is allowed. Both sets are the low half of a [`MoveSet`].
    /// If there is a `pair`, what it lacks is counted in place of the touches.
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
                let mut shifted = *row;
                for shift in 1..4 {
                    shifted = shifted.shifted();
                    // A move that changes nothing is in no shortest solution, and helps no other.
                    if (M::ONE_CELL && shift == 2)
                        || candidates & (bit << shift) == 0
                        || shifted.tiles == row.tiles
                    {
                        continue;
                    }
                    let after = others.plus(shifted.share(&goal));
                    let fits = after.are_at_most(allowed.moves.min(4))
                        && match pair {
                            Some(pair) if M::ONE_CELL => {
                                pair.lacking_after(row.tiles, shift) <= allowed.moves
                            }
                            _ => after.touches() <= allowed.touches,
                        };
                    if fits {
                        within += bit << shift;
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
