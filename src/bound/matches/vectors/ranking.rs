//! Ranks the four rotations of every column at once, by what three of its tiles cost.
//!
//! A rotation is named by the row to which it turns the fourth cell, so a set of rotations is a
//! nibble. A tile costs nothing under the rotations that suit it, and otherwise 1, or 2 if it is far.

use crate::bound::simd::{Lanes, Vector, any, fill, nibbles};

pub(super) struct Ranking {
    /// The cost under the best rotations.
    pub least: Vector,
    pub best: Vector,
    /// The rotations that cost at most one more than the best.
    pub within_one: Vector,
}

impl Ranking {
    /// For each of the three tiles: the rotations that suit it, and 1 if it is far.
    #[inline(always)]
    pub fn new(suiting: [Vector; 3], far: [Vector; 3]) -> Ranking {
        let mut costs = Costs { ones: nibbles(0), twos: nibbles(0), fours: nibbles(0) };
        for (suiting, far) in suiting.into_iter().zip(far) {
            costs = costs.plus_tile(suiting, far);
        }
        let less_one = costs.less_one();

        // Find the least from its top bit down. A bit of it is clear if any rotation that is still
        // in the running has that bit clear. The next best are those whose cost less one is the least.
        let (mut least, mut best, mut next_best): (Vector, Vector, Vector) =
            (nibbles(0), nibbles(15), nibbles(15));
        for (bit, bit_less_one) in [
            (costs.fours, less_one.fours),
            (costs.twos, less_one.twos),
            (costs.ones, less_one.ones),
        ] {
            let is_clear = any(best.and(not(bit)));
            least = least.add(least).add(is_clear.xor(nibbles(1)));
            best = best.and(bit.xor(fill(is_clear)));
            next_best = next_best.and(bit_less_one.xor(fill(is_clear)));
        }
        Ranking { least, best, within_one: best.or(next_best) }
    }
}

/// A cost for each rotation, *bit-sliced*: as the sets of rotations whose cost has each bit set.
#[derive(Clone, Copy)]
struct Costs {
    ones: Vector,
    twos: Vector,
    fours: Vector,
}

impl Costs {
    #[inline(always)]
    fn plus_tile(self, suiting: Vector, far: Vector) -> Costs {
        let two = not(suiting).and(fill(far));
        let one = not(suiting).xor(two);
        let carry = self.ones.and(one).or(two);
        Costs {
            ones: self.ones.xor(one),
            twos: self.twos.xor(carry),
            fours: self.fours.or(self.twos.and(carry)),
        }
    }

    /// Of 0 this gives 3, which is harmless: the least is then 0.
    #[inline(always)]
    fn less_one(self) -> Costs {
        let Costs { ones, twos, fours } = self;
        Costs { ones: not(ones), twos: not(twos.xor(ones)), fours: fours.and(twos.or(ones)) }
    }
}

#[inline(always)]
fn not(sets: Vector) -> Vector {
    sets.xor(nibbles(15))
}
