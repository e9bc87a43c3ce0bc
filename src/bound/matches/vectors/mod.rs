//! Counts the leavers and touches after all 24 moves at once, on a processor with vectors.
//!
//! A row move replaces one tile in each column, and leaves the other three. So the work is to rank
//! the column's four rotations by those three, and then to see how each newcomer suits the best:
//!
//! ```text
//! for each of the 8 lines:                          (in parallel: one 16-bit lane each)
//!     for each of its 4 cells:                      (in parallel: one nibble each)
//!         least = what the 3 other tiles of the crossing line cost, under their best rotations
//!         best = the rows to which those rotations turn this cell
//!         for shift in 0..4:
//!             accepting = the rows of this column that accept the tile which `shift` brings here
//!             cost[shift] = least, or more if `accepting` and `best` have no row in common
//! ```
//!
//! A set of rows is a nibble with a bit for each.

mod ranking;

use self::ranking::Ranking;
use super::Matches;
use super::shortages::Pair;
use crate::bound::AxisNeed;
use crate::bound::simd::{Lanes, Vector, any, fill, lanes, nibbles};
use crate::puzzle::{Cells, Metric, Move, MoveSet, Pattern};

/// A goal as sets of rows, a nibble for each column. The high halves are for the transposed goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prepared {
    /// For each bit of a tile: the cells whose tile has it set.
    tile_bits: [u32; 4],
    open: u32,
}

impl Prepared {
    pub const ZEROS: Prepared = Prepared { tile_bits: [0; 4], open: 0 };

    /// Also gives the pattern's tiles, with a spare one in each open cell.
    #[allow(clippy::extra_unused_type_parameters, reason = "`scalar` needs the metric")]
    pub fn new<M: Metric>(pattern: Pattern, spare: u16) -> (Cells, Prepared) {
        let (mut filled, mut prepared) = (Cells(0), Prepared::ZEROS);
        for cell in 0..16 {
            let member = (1 << (4 * (cell % 4) + cell / 4)) + (1 << (16 + cell));
            let tile = pattern.get(cell).unwrap_or(spare.trailing_zeros() % 16);
            for (bit, cells) in prepared.tile_bits.iter_mut().enumerate() {
                *cells += member * ((tile >> bit) % 2);
            }
            prepared.open += member * u32::from(pattern.get(cell).is_none());
            filled = filled.flip(cell, tile);
        }
        (filled, prepared)
    }
}

/// In each line's lane, by shift: what the line's axis needs after that shift of the line.
pub(super) struct Scores {
    /// The board, and the board transposed.
    boards: [Cells; 2],
    /// The tiles of the line.
    tiles: [Vector; 4],
    /// A nibble for each column.
    leavers: [Vector; 4],
    touches: [Vector; 4],
}

impl Scores {
    #[inline(always)]
    pub fn lend<M: Metric>(
        matches: &Matches,
        board: Cells,
        pick: impl FnOnce(&Scores) -> MoveSet,
    ) -> MoveSet {
        let boards = [board, board.transposed()];
        let lines = Vector::interleave(boards[0].0, boards[1].0);
        let accepting = accepting_rows(matches, lines);
        let far = far_tiles::<M>(accepting);
        // From here on, each nibble is about the tile that the shift brings to its cell.
        let (tiles, accepting, far) = (shifts(lines), carried(accepting), carried(far));

        // Where the tile `n` rows further down turns to row `r`, this cell turns to row `r - n`.
        let [a, b, c] = accepting[0].other_lines();
        let suiting = [
            a.right::<1>().and(nibbles(0b0111)).or(a.left::<3>().and(nibbles(0b1000))),
            b.right::<2>().and(nibbles(0b0011)).or(b.left::<2>().and(nibbles(0b1100))),
            c.right::<3>().and(nibbles(0b0001)).or(c.left::<1>().and(nibbles(0b1110))),
        ];
        let by_leavers = Ranking::new(suiting, [nibbles(0); 3]);
        let by_touches = Ranking::new(suiting, far[0].other_lines());

        let mut scores = Scores { boards, tiles, leavers: tiles, touches: tiles };
        for shift in 0..4 {
            let misses = |rows| any(accepting[shift].and(rows)).xor(nibbles(1));
            scores.leavers[shift] = by_leavers.least.add(misses(by_leavers.best));
            // A far tile that suits no best rotation costs two, unless a next best one suits it.
            let second_touch = far[shift].and(misses(by_touches.within_one));
            let touches = by_touches.least.add(misses(by_touches.best)).add(second_touch);
            scores.touches[shift] = sum_of_columns(touches);
        }
        pick(&scores)
    }

    /// The lower bound on each axis's moves: by touches, or by the worst column's leavers.
    #[inline(always)]
    pub fn moves(&self) -> [i32; 2] {
        let leavers = |nibble: usize| ((self.leavers[0].first_lanes() >> (4 * nibble)) % 16) as i32;
        let of_axis = |axis: usize| {
            (4 * axis..4 * axis + 4).map(leavers).fold((self.touches()[axis] + 3) >> 2, i32::max)
        };
        [of_axis(0), of_axis(1)]
    }

    #[inline(always)]
    pub fn touches(&self) -> [i32; 2] {
        let both = self.touches[0].first_lanes();
        [(both % 0x1_0000) as i32, (both >> 16) as i32]
    }

    /// The candidates that change the board, and leave their axis no more than it is allowed. If the
    /// axes have `pairs`, what those lack is counted in place of the touches.
    #[inline(always)]
    pub fn moves_within<M: Metric>(
        &self,
        candidates: MoveSet,
        [rows, columns]: [AxisNeed; 2],
        pairs: [&Option<Pair<'_>>; 2],
    ) -> MoveSet {
        let by_axis = |of: fn(AxisNeed) -> i32| {
            Vector::by_axis(u32::from(of(rows) as u16) + ((of(columns) as u32) << 16))
        };
        // Adding this carries any count of leavers that is too high into its nibble's top bit.
        let to_top_bit = by_axis(|allowed| (7 - allowed.moves.clamp(-1, 4)) * 0x1111);
        let most_touches = by_axis(|allowed| allowed.touches.clamp(-1, i16::MAX.into()));
        let fails = |shift: usize| {
            let crowded = self.leavers[shift].add(to_top_bit).right::<3>().and(nibbles(1));
            let changed = any(self.tiles[shift].xor(self.tiles[0]));
            let fails = crowded.exceeds(lanes(0)).or(lanes(1).exceeds(changed));
            if pairs[0].is_some() {
                fails
            } else {
                fails.or(self.touches[shift].exceeds(most_touches))
            }
        };
        let by_half = if M::ONE_CELL { lanes(0) } else { fails(2) };
        let open = candidates.masked(!Vector::move_bits([fails(1), by_half, fails(3)]));
        let [Some(of_columns), Some(of_rows)] = pairs else { return open };

        let ruled_out = |steps: MoveSet, board: Cells, pair: &Pair<'_>, allowed: AxisNeed| -> u32 {
            let bit_if_ruled_out = |step: Move| {
                let row = u32::from((board.0 >> (16 * step.index())) as u16) * 0x1_0001;
                let lacking = pair.lacking_after(row, step.shift().into());
                u32::from(lacking > allowed.moves) << step.to_byte()
            };
            steps.map(bit_if_ruled_out).sum()
        };
        open.masked(!ruled_out(open.masked(0xFFFF), self.boards[0], of_columns, rows))
            .masked(!ruled_out(open.masked(0xFFFF_0000), self.boards[1], of_rows, columns))
    }
}

/// By shift: the rows that accept each tile, in the column to which the shift takes it.
#[inline(always)]
fn accepting_rows(matches: &Matches, tiles: Vector) -> [Vector; 4] {
    let has_bit = |shifted: Vector| fill(shifted.and(nibbles(1)));
    let bits = [
        has_bit(tiles),
        has_bit(tiles.right::<1>()),
        has_bit(tiles.right::<2>()),
        has_bit(tiles.right::<3>()),
    ];
    let is_spare = if matches.spare == 0 { nibbles(0) } else { is_member(bits, matches.spare) };

    let Prepared { tile_bits, open } = matches.prepared;
    let mut accepting = bits;
    for (shift, accepting) in accepting.iter_mut().enumerate() {
        let ahead = |cells: u32| shifts(Vector::by_axis(cells))[(4 - shift) % 4];
        let differs = |bit: usize| bits[bit].xor(ahead(tile_bits[bit]));
        let wanting = differs(0).or(differs(1)).or(differs(2)).or(differs(3)).xor(nibbles(15));
        *accepting = wanting.or(is_spare.and(ahead(open)));
    }
    accepting
}

/// 15 for each tile that is in the set. `bits` has 15 where a tile has each of its bits set.
#[inline(always)]
fn is_member(bits: [Vector; 4], set: u16) -> Vector {
    let pick = |bit: usize, clear: Vector, set: Vector| clear.xor(clear.xor(set).and(bits[bit]));
    // A tile's high bits pick a nibble of the set, and its low bits one bit of that nibble.
    let part = |n: u32| nibbles(u32::from(set >> (4 * n)) % 16);
    let nibble = pick(3, pick(2, part(0), part(1)), pick(2, part(2), part(3)));
    let bit = bits[1].xor(nibbles(0b0011)).and(bits[0].xor(nibbles(0b0101)));
    fill(any(nibble.and(bit)))
}

/// By shift: 1 for each tile that no column accepts within one move of where the shift takes it.
#[inline(always)]
fn far_tiles<M: Metric>(accepting: [Vector; 4]) -> [Vector; 4] {
    let mut far = accepting;
    for (shift, far) in far.iter_mut().enumerate() {
        let beside = accepting[(shift + 1) % 4].or(accepting[(shift + 3) % 4]);
        let near = if M::ONE_CELL { beside } else { beside.or(accepting[(shift + 2) % 4]) };
        *far = any(near).xor(nibbles(1));
    }
    far
}

/// Shifts the lines of each vector by its index.
#[inline(always)]
fn carried([by_0, by_1, by_2, by_3]: [Vector; 4]) -> [Vector; 4] {
    [by_0, shifts(by_1)[1], shifts(by_2)[2], shifts(by_3)[3]]
}

/// Each line, shifted by 0, 1, 2 and 3 cells.
#[inline(always)]
fn shifts(lines: Vector) -> [Vector; 4] {
    [
        lines,
        lines.left::<4>().or(lines.right::<12>()),
        lines.left::<8>().or(lines.right::<8>()),
        lines.left::<12>().or(lines.right::<4>()),
    ]
}

/// Adds up each lane's nibbles. A column that needs 8 counts as 7, as it does in `scalar`.
#[inline(always)]
fn sum_of_columns(touches: Vector) -> Vector {
    let touches = touches.xor(fill(touches.right::<3>().and(nibbles(1))));
    let pairs = touches.and(lanes(0x0F0F)).add(touches.right::<4>().and(lanes(0x0F0F)));
    pairs.mul(lanes(0x0101)).right::<8>()
}
