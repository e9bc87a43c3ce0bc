//! Scores the touches of all 24 moves at once.
//!
//! A row move replaces one tile in each column, and leaves the other three. Given those three, the
//! tile in the fourth cell adds to the column's touches, apart from a constant:
//!
//! | The tile is | It adds |
//! | --- | ---: |
//! | A keeper | 0 |
//! | A stranger | 1, or in steps 2 if it is two columns from home |
//! | A conflict | 2 |
//!
//! So a move changes the touches by its row's score after it, less the row's score before:
//!
//! ```text
//! for each of the 8 lines:                          (in parallel: one 16-bit lane each)
//!     for each of its 4 cells:                      (in parallel: one nibble each)
//!         others = the own tiles in the 3 other cells of the crossing line
//!         conflicting[cell] = the offsets at which an own tile here would be no keeper
//!     for shift in 0..4:
//!         score[shift] = sum over the cells of what the tile that `shift` brings there adds
//!     for shift in 1..4:
//!         keep the move if score[shift] <= score[0] + slack
//! ```
//!
//! A set of vertical offsets is a nibble with a bit for each. One tile is a set with one member.

use super::{Lanes, Vector, any, fill, nibbles};
use crate::bound::offsets::Offsets;
use crate::puzzle::Metric;

/// The moves, as the bits of a `MoveSet`, that add at most their axis's `slack` to its touches.
#[inline(always)]
pub(in crate::bound) fn moves_within<M: Metric>(board: [Offsets; 2], slack: [i32; 2]) -> u32 {
    debug_assert!(slack.iter().all(|slack| slack.abs() < 1 << 14), "it must fit a lane");
    // `Offsets` are stored by columns, and one axis's columns are the other's rows. Read that way,
    // each nibble has "down" in its low two bits and "right" in its high two.
    let rows = Vector::interleave(board[1].0, board[0].0);
    let ones = nibbles(1);

    // tiles = 1 << down. The high bit of "down" picks 0011 or 1100, and the low bit 0101 or 1010.
    let low_or_high_pair = fill(rows.right::<1>().and(ones)).xor(nibbles(0b0011));
    let tiles = rows.and(ones).add(ones).mul(Vector::by_axis(0x0005_0005)).and(low_or_high_pair);

    // Split the tiles by "right", which is the shift that takes each to its home column.
    let odd = fill(rows.right::<2>().and(ones));
    let by_2_or_3 = tiles.and(fill(rows.right::<3>().and(ones)));
    let by_0_or_1 = tiles.xor(by_2_or_3);
    let (by_1, by_3) = (by_0_or_1.and(odd), by_2_or_3.and(odd));
    let (own, by_2) = (by_0_or_1.xor(by_1), by_2_or_3.xor(by_3));

    // if two of the other own tiles share an offset: conflicting = every offset but that one
    // else if there is any other own tile:           conflicting = every offset that none has
    // else:                                          conflicting = no offset
    let [a, b, c] = own.other_lines();
    let (offsets, pair) = (a.or(b).or(c), a.and(b).or(a.or(b).and(c)));
    let conflicting = fill(occupied(pair)).xor(pair).or(fill(any(offsets)).xor(offsets));

    // Rotating a lane by 4 bits a cell carries the tiles that a shift takes home to their new cells.
    let slack = Vector::by_axis((slack[0] as u32 & 0xFFFF) + ((slack[1] as u32) << 16));
    let limit = score::<M>(own, by_2, conflicting).add(slack);
    let by_half = by_2.left::<8>().or(by_2.right::<8>());
    !Vector::move_bits([
        score::<M>(by_1.left::<4>().or(by_1.right::<12>()), by_3, conflicting).exceeds(limit),
        if M::ONE_CELL { nibbles(0) } else { score::<M>(by_half, own, conflicting).exceeds(limit) },
        score::<M>(by_3.left::<12>().or(by_3.right::<4>()), by_1, conflicting).exceeds(limit),
    ])
}

/// Each line's sum of the table above. `arrivals` are its tiles that are in their home column after
/// the shift, and `left_far` those that are two columns from it.
#[inline(always)]
fn score<M: Metric>(arrivals: Vector, left_far: Vector, conflicting: Vector) -> Vector {
    let twice_conflicts = arrivals.and(conflicting).add(nibbles(7)).right::<2>().and(nibbles(2));
    let touches = twice_conflicts.add(occupied(arrivals).xor(nibbles(1)));
    let touches = if M::ONE_CELL { touches.add(occupied(left_far)) } else { touches };
    // Each nibble is 0-3, so the multiplication sums them into the top one without a carry.
    touches.mul(nibbles(1)).right::<12>()
}

/// For nibbles with at most one bit set, 1 where one is: adding 7 then reaches the top bit.
#[inline(always)]
fn occupied(one_hot: Vector) -> Vector {
    one_hot.add(nibbles(7)).right::<3>().and(nibbles(1))
}
