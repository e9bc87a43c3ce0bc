//! The bound of the default build, from two 256-byte tables. An axis needs at least
//!
//! - as many moves as its worst column has leavers, since a row move takes one tile out of each;
//! - a quarter as many moves as it needs touches: one for a stranger, and two for a conflict.
//!
//! Where that comes to one or two moves, `two_moves` checks whether so few can really do.

use super::offsets::Offsets;
use super::signature::{ColumnNeed, SIGNATURES, WEIGHTS, has_odd_keepers};
use super::two_moves;
use super::{AxisNeed, Bound};
use crate::puzzle::cells::ONES;
use crate::puzzle::{Axis, Cells, Metric, Move, MoveSet};

const NIBBLE_ONES: u32 = ONES as u32;

pub(crate) struct Keepers<M>(pub M);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    board: Cells,
    is_odd: bool,
}

impl<M: Metric> Bound for Keepers<M> {
    type Node = Node;

    #[inline]
    fn start(&self, board: Cells) -> Node {
        Node { board, is_odd: board.is_odd() }
    }

    #[inline]
    fn board(&self, node: &Node) -> Cells {
        node.board
    }

    #[inline]
    fn play(&self, node: &Node, mv: Move) -> Node {
        Node { board: node.board.apply(mv), is_odd: node.is_odd ^ (mv.shift() % 2 == 1) }
    }

    #[inline]
    fn is_goal(&self, node: &Node) -> bool {
        node.board == Cells::SORTED
    }

    /// Moves are scored by leavers and touches alone. The dearer check of `two_moves` is made only
    /// on the board itself, so a few of the moves given here fail as soon as they are played.
    #[inline]
    fn within_moves(
        &self,
        node: &mut Node,
        last: Option<Move>,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        let [rows, columns] = Offsets::of(node.board);
        let (rows, columns) = (&AxisCounts::of::<M>(rows), &AxisCounts::of::<M>(columns));
        let mut needed = [rows.moves(), columns.moves()];
        // How much more than this board the next may need. At -1, a move must lower the bound.
        let mut spare = allowed(needed[0] + needed[1]) - needed[0] - needed[1];
        // Raises an axis's bound of 1 or 2, if `two_moves` shows that so few moves cannot do.
        let mut refine = |axis: Axis, counts: &AxisCounts| {
            let moves = &mut needed[axis as usize];
            // When every move must lower the bound, the check is wasted in two cases:
            // - The axis needs 1. Scoring the moves will show whether one finishes it.
            // - `last` was of the other axis. This one is then as it was on the board before, and
            //   had the check raised it there, `last` would not have been offered.
            let is_worth_checking =
                spare >= 0 || (*moves == 2 && last.is_none_or(|mv| mv.axis() == axis));
            if (1..=2).contains(moves) && is_worth_checking {
                let refined = counts.one_two_or_three::<M>(node.is_odd);
                debug_assert!(refined >= *moves);
                (spare, *moves) = (spare - (refined - *moves), refined);
            }
        };
        refine(Axis::Row, rows);
        refine(Axis::Column, columns);
        if spare < -1 {
            return candidates.masked(0);
        }
        let row_moves =
            rows.moves_needing_at_most::<M>(columns, candidates.bits() & 0xFFFF, needed[0] + spare);
        let column_moves =
            columns.moves_needing_at_most::<M>(rows, candidates.bits() >> 16, needed[1] + spare);
        candidates.masked(row_moves + (column_moves << 16))
    }

    #[inline]
    fn within_touches(
        &self,
        node: &Node,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        let [rows, columns] = Offsets::of(node.board);
        let (rows, columns) = (&AxisCounts::of::<M>(rows), &AxisCounts::of::<M>(columns));
        let spare = allowed(rows.touches + columns.touches) - rows.touches - columns.touches;
        let allowed = |axis: &AxisCounts| AxisNeed { moves: 4, touches: axis.touches + spare };
        let row_moves =
            rows.moves_within::<M, false>(columns, candidates.bits() & 0xFFFF, allowed(rows));
        let column_moves =
            columns.moves_within::<M, false>(rows, candidates.bits() >> 16, allowed(columns));
        candidates.masked(row_moves + (column_moves << 16))
    }
}

/// The leavers and touches of one axis of a board.
struct AxisCounts {
    offsets: Offsets,
    /// A byte for each column: its `signature`.
    signatures: u32,
    needs: [ColumnNeed; 4],
    /// That of the column with the most leavers.
    worst: ColumnNeed,
    /// Those of `needs`, and in steps one more for each tile that is two columns from home.
    touches: i32,
}

// A Cortex-M0 has eight handy registers. Kept apart, these functions spill few and stay small.
impl AxisCounts {
    #[inline(never)]
    fn of<M: Metric>(offsets: Offsets) -> AxisCounts {
        let signature = |column| {
            let pairs = usize::from(offsets.column(column));
            (u32::from(SIGNATURES[pairs % 256]) + u32::from(SIGNATURES[pairs / 256]))
                << (8 * column)
        };
        let signatures = signature(0) + signature(1) + signature(2) + signature(3);
        let needs = ColumnNeed::of(signatures);
        let far_tiles = if M::ONE_CELL { far_tiles(offsets) } else { 0 };
        let (worst, touches) = (ColumnNeed::worst(needs), ColumnNeed::touches(needs) + far_tiles);
        AxisCounts { offsets, signatures, needs, worst, touches }
    }

    #[inline(always)]
    fn moves(&self) -> i32 {
        self.worst.leavers().max((self.touches + 3) >> 2)
    }

    /// The bound of `two_moves`, for an axis whose counts allow one move or two.
    #[inline(never)]
    fn one_two_or_three<M: Metric>(&self, is_odd: bool) -> i32 {
        debug_assert!((1..=2).contains(&self.moves()));
        let touched_twice = self.needs.iter().map(|need| need.pairs_of_leavers()).sum();
        two_moves::least_moves::<M>(self.offsets, touched_twice, || {
            self.signatures
                .to_le_bytes()
                .into_iter()
                .fold(is_odd, |odd, column| odd ^ has_odd_keepers(column))
        })
    }

    /// The candidates after which this axis needs at most `moves`. Both sets are one axis's half of a
    /// [`MoveSet`].
    #[cfg_attr(not(for_size), inline(always))]
    #[cfg_attr(for_size, inline)]
    fn moves_needing_at_most<M: Metric>(
        &self,
        other: &AxisCounts,
        mut candidates: u32,
        moves: i32,
    ) -> u32 {
        if moves < 0 {
            return 0;
        }
        if self.worst.has_more_leavers_than(moves) {
            candidates &= self.relieving_moves(moves);
        }
        self.moves_within::<M, true>(other, candidates, AxisNeed { moves, touches: 4 * moves })
    }

    /// The moves that bring one of its own tiles into each column with more than `most` leavers.
    /// Only an own tile can lower a column's leavers, so no other move needs to be scored.
    #[inline(never)]
    fn relieving_moves(&self, most: i32) -> u32 {
        // A stranger that is `s` columns from home sets bit `s` of its row's nibble, which is the
        // `MoveSet` bit of the move that takes it home. `arrivals` gathers those by home column.
        let by_shift = |two_columns: u32| {
            let (odd, far) = (two_columns & NIBBLE_ONES, (two_columns >> 1) & NIBBLE_ONES);
            let both = odd & far;
            [(odd - both) << 1, (far - both) << 2, both << 3]
        };
        let (left, right) =
            (by_shift(self.offsets.0 as u32), by_shift((self.offsets.0 >> 32) as u32));
        // Three columns on from the right pair of columns is one on from the left pair.
        let (from_left, from_right) = (left[0] + right[2], right[0] + left[2]);
        let arrivals = [
            right[1] + (from_left << 16) + (from_right >> 16),
            left[1] + (from_right << 16) + (from_left >> 16),
        ];
        // For a column with few enough leavers, the sign bit fills the mask: any move will do.
        let relief = |column: usize| {
            (arrivals[column / 2] >> (16 * (column % 2)))
                | (self.needs[column].excess_over(most) >> 31) as u32
        };
        relief(0) & relief(1) & relief(2) & relief(3)
    }

    /// The candidates that leave no more touches than allowed and, with `LEAVERS`, no more leavers.
    /// Both sets are one axis's half of a [`MoveSet`].
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn moves_within<M: Metric, const LEAVERS: bool>(
        &self,
        other: &AxisCounts,
        candidates: u32,
        allowed: AxisNeed,
    ) -> u32 {
        let mut within = 0;
        if candidates != 0 {
            for row in 0..4 {
                let shifts = (candidates >> (4 * row)) & 0xF;
                if shifts != 0 {
                    within += self.shifts_within::<M, LEAVERS>(
                        other.offsets.column(row),
                        shifts,
                        &allowed,
                    ) << (4 * row);
                }
            }
        }
        within
    }

    /// Which of a row's `shifts`, a bit for each, are within what is allowed. The row's offsets come
    /// from the other axis, so they have "right" in their high bits.
    #[inline(never)]
    fn shifts_within<M: Metric, const LEAVERS: bool>(
        &self,
        row: u16,
        shifts: u32,
        allowed: &AxisNeed,
    ) -> u32 {
        let &AxisNeed { moves: leavers, touches } = allowed;
        // For each shift, and in it each column: the weight of the tile that the shift takes home.
        let mut weights = Weights([[0; 4]; 4]);
        for column in 0..4 {
            let offsets = usize::from(row >> (4 * column));
            weights.0.as_flattened_mut()[(offsets & 0b1100) + column] = WEIGHTS[offsets & 0b11];
        }
        // The signatures of the columns without this row. Each shift then adds its arrivals.
        let others = self.signatures - weights.of(0);
        let far_elsewhere = self.touches - ColumnNeed::touches(self.needs) - weights.count(2);
        macro_rules! bit_if_within {
            ($shift:literal) => {
                if shifts & (1 << $shift) != 0 {
                    let signatures = others + weights.of($shift).rotate_left(8 * $shift);
                    let needs = ColumnNeed::of(signatures);
                    let far_tiles = far_elsewhere + weights.count(($shift + 2) % 4);
                    u32::from(
                        ColumnNeed::touches(needs) + if M::ONE_CELL { far_tiles } else { 0 }
                            <= touches
                            && !(LEAVERS
                                && ColumnNeed::worst(needs).has_more_leavers_than(leavers)),
                    ) << $shift
                } else {
                    0
                }
            };
        }
        bit_if_within!(1) + if M::ONE_CELL { 0 } else { bit_if_within!(2) } + bit_if_within!(3)
    }
}

/// For one row: four bytes for each shift, and in them what each tile that the shift takes home
/// adds to a signature.
#[repr(align(4))]
struct Weights([[u8; 4]; 4]);

impl Weights {
    #[inline(always)]
    fn of(&self, shift: usize) -> u32 {
        u32::from_le_bytes(self.0[shift])
    }

    /// How many tiles this shift takes home. Every weight is odd.
    #[inline(always)]
    fn count(&self, shift: usize) -> i32 {
        sum_of_bytes(self.of(shift) & 0x0101_0101)
    }
}

/// How many tiles are two columns from home.
#[inline(always)]
fn far_tiles(Offsets(offsets): Offsets) -> i32 {
    let far = (offsets >> 1) & !offsets & ONES;
    let nibbles = far as u32 + (far >> 32) as u32;
    sum_of_bytes((nibbles + (nibbles >> 4)) & 0x0F0F_0F0F)
}

#[inline(always)]
fn sum_of_bytes(bytes: u32) -> i32 {
    (bytes.wrapping_mul(0x0101_0101) >> 24) as i32
}

/// The shortcut changes no result, so only a look inside can show that it works.
#[cfg(test)]
pub(super) fn relieving_row_moves(board: Cells, most_leavers: i32) -> u32 {
    AxisCounts::of::<crate::puzzle::Moves>(Offsets::of(board)[0]).relieving_moves(most_leavers)
        & 0xFFFF
}

#[cfg(test)]
pub(super) fn row_moves_needed<M: Metric>(board: Cells) -> i32 {
    let rows = AxisCounts::of::<M>(Offsets::of(board)[0]);
    if (1..=2).contains(&rows.moves()) {
        rows.one_two_or_three::<M>(board.is_odd())
    } else {
        rows.moves()
    }
}
