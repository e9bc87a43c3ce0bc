//! Sets of moves in one word, and the rule that orders commuting moves.

use super::{Axis, Metric, Move};

/// Bit `n` stands for the move whose byte is `n`: a nibble for each line, rows in the low half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveSet(u32);

impl MoveSet {
    /// Every move of the metric. The lowest bit of each nibble would be a shift of 0.
    pub const fn all<M: Metric>() -> MoveSet {
        MoveSet(if M::ONE_CELL { 0xAAAA_AAAA } else { 0xEEEE_EEEE })
    }

    /// The moves worth trying after `last`, which `is_repeat` of the move before it or not.
    ///
    /// Moves of one axis commute, so every run of them can be sorted by line, and two moves of
    /// one line merge. It is enough to allow the other axis and the later lines of this one, and
    /// in steps a second one forwards, which makes a half turn.
    #[inline]
    pub fn after<M: Metric>(last: Move, is_repeat: impl FnOnce() -> bool) -> MoveSet {
        let later_lines = !0xF << (last.to_byte() & !3);
        let other_axis = match last.axis() {
            Axis::Row => 0xFFFF_0000,
            Axis::Column => 0x0000_FFFF,
        };
        let may_repeat = M::ONE_CELL && last.shift() == 1 && !is_repeat();
        MoveSet::all::<M>()
            .masked(later_lines | other_axis | u32::from(may_repeat) << last.to_byte())
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The members whose bits are set in `mask`.
    pub const fn masked(self, mask: u32) -> MoveSet {
        MoveSet(self.0 & mask)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The earliest member in the order of [`Move::ALL`].
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub const fn first(self) -> Option<Move> {
        if self.is_empty() {
            None
        } else {
            Some(Move::from_valid_byte(self.0.trailing_zeros() as u8))
        }
    }

    /// Whether `mv` is the [first](MoveSet::first), without counting bits, which small chips cannot.
    pub const fn starts_with(self, mv: Move) -> bool {
        self.0 << (31 - mv.to_byte() % 32) == 1 << 31
    }

    pub const fn without_first(self) -> MoveSet {
        self.masked(self.0.wrapping_sub(1))
    }
}

impl Iterator for MoveSet {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let first = self.first();
        *self = self.without_first();
        first
    }
}
