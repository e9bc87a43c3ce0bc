//! The tiles that must leave each column, under all four of its rotations at once.

use crate::bound::matches::NIBBLE_ONES;

/// Sixteen bits for each rotation, and in them a nibble for each column: its tiles that must leave,
/// and those of them that need two touches.
#[derive(Clone, Copy, Default)]
pub(super) struct Leavers {
    pub count: [u32; 2],
    pub far: [u32; 2],
}

impl Leavers {
    #[inline(always)]
    fn zip(self, other: Leavers, join: impl Fn(u32, u32) -> u32) -> Leavers {
        let both = |a: [u32; 2], b: [u32; 2]| [join(a[0], b[0]), join(a[1], b[1])];
        Leavers { count: both(self.count, other.count), far: both(self.far, other.far) }
    }

    #[inline(always)]
    pub fn plus(self, other: Leavers) -> Leavers {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    pub fn minus(self, other: Leavers) -> Leavers {
        self.zip(other, |a, b| a - b)
    }

    /// Whether each column has a rotation with no more leavers than `most`, which is 0-7.
    #[inline(always)]
    pub fn are_at_most(self, most: i32) -> bool {
        debug_assert!((0..8).contains(&most));
        // Adding this carries any count above `most` into its nibble's top bit.
        let to_top_bit = (7 - most as u32) * NIBBLE_ONES;
        let over = (self.count[0] + to_top_bit) & (self.count[1] + to_top_bit);
        over & (over >> 16) & 0x8888 == 0
    }

    /// The sum over the columns, each under its best rotation. A column that needs 8 counts as 7,
    /// which leaves each nibble a bit to compare with.
    #[inline]
    pub fn touches(self) -> i32 {
        let half = |half: usize| {
            let touches = self.count[half] + self.far[half];
            touches - ((touches >> 3) & NIBBLE_ONES)
        };
        let two_rotations = least_nibbles(half(0), half(1));
        let columns = least_nibbles(two_rotations, two_rotations >> 16);
        let pairs = (columns & 0x0F0F) + ((columns >> 4) & 0x0F0F);
        i32::from((pairs + (pairs >> 8)) as u8)
    }

    /// The lower bound on row moves: by touches, or by the worst column's leavers.
    #[inline(never)]
    pub fn moves(&self) -> i32 {
        let mut moves = (self.touches() + 3) >> 2;
        while !self.are_at_most(moves) {
            moves += 1;
        }
        moves
    }
}

/// The lesser in each nibble, for values under 8: a top bit survives subtraction where `a >= b`.
#[inline(always)]
fn least_nibbles(a: u32, b: u32) -> u32 {
    debug_assert!((a | b) & (8 * NIBBLE_ONES) == 0);
    let excess = (a | (8 * NIBBLE_ONES)) - b;
    let where_greater = excess & (8 * NIBBLE_ONES);
    a - (excess & (where_greater - (where_greater >> 3)))
}
