//! Random moves and boards of any size, from a seed.

use core::iter;

use super::words::Bytes;
use super::{Board, Move, Size};
use crate::puzzle::{Axis, Metric, Scrambler};

impl Size {
    /// `count` random moves, or steps, that do not cancel or merge. A seed gives the same ones on
    /// every platform and in every release, but at 4x4 not those of [`Scrambler::moves_in`].
    pub fn random_moves<M: Metric>(
        self,
        _: M,
        scrambler: &mut Scrambler,
        count: usize,
    ) -> impl Iterator<Item = Move> {
        self.unmerged_moves(M::ONE_CELL, scrambler).take(count)
    }

    pub(super) fn unmerged_moves(
        self,
        in_steps: bool,
        scrambler: &mut Scrambler,
    ) -> impl Iterator<Item = Move> {
        // The moves of one axis at the end commute, so a new move can merge with any of them. This is
        // their axis, and by line the sum of their shifts.
        let (mut axis, mut shifts) = (Axis::Row, Bytes::ZERO);
        iter::repeat_with(move || {
            loop {
                let mv = self.random_move(in_steps, scrambler);
                if mv.axis() != axis {
                    (axis, shifts) = (mv.axis(), Bytes::ZERO);
                }
                let before = shifts[mv.index().into()];
                let after = self.wrapping_sum(axis, before, mv.shift());
                let goes_further = self.distance(axis, after) > self.distance(axis, before);
                if before == 0 || (in_steps && goes_further) {
                    shifts[mv.index().into()] = after;
                    return mv;
                }
            }
        })
    }

    /// Each line is as likely as the next, and so is each of its shifts.
    pub(super) fn random_move(self, in_steps: bool, scrambler: &mut Scrambler) -> Move {
        let line = below(scrambler, self.height() + self.width()) as u8;
        let (axis, line) = match line.checked_sub(self.lines(Axis::Row)) {
            None => (Axis::Row, line),
            Some(column) => (Axis::Column, column),
        };
        let back = self.line_len(axis) - 1;
        let shift = match in_steps {
            true if below(scrambler, 2) == 0 => 1,
            true => back,
            false => 1 + below(scrambler, back.into()) as u8,
        };
        Move::of(axis, line, shift)
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Board<S> {
    /// Plays `count` [random moves](Size::random_moves). It may take fewer to undo them.
    pub fn scramble<M: Metric>(&mut self, metric: M, scrambler: &mut Scrambler, count: usize) {
        self.size.random_moves(metric, scrambler, count).for_each(|mv| self.rotate(mv));
    }

    /// Makes this any of the boards that moves can reach from it, each as likely as the next.
    pub fn shuffle(&mut self, scrambler: &mut Scrambler) {
        let mut is_odd = false;
        for cell in 1..self.size.cells() {
            let other = below(scrambler, cell + 1);
            self.swap(cell, other);
            is_odd ^= cell != other;
        }
        if is_odd && !self.size.has_odd_moves() {
            self.swap(0, 1);
        }
    }
}

/// A uniform number under `bound`, which is 1-512. Drawing again has no bias and needs no division.
fn below(scrambler: &mut Scrambler, bound: usize) -> usize {
    // Not `next_power_of_two`, which links a routine to count zeros on the smallest chips.
    let mask = [1, 2, 4, 8].iter().fold(bound - 1, |mask, shift| mask | mask >> shift);
    loop {
        let number = (scrambler.split_mix() >> 55) as usize & mask;
        if number < bound {
            return number;
        }
    }
}

/// The planner's random numbers, which are far cheaper than a [`Scrambler`]'s. It is a linear
/// congruential generator, so its high bits are the good ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Noise(pub u32);

impl Noise {
    pub fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(0x2C92_77B5).wrapping_add(1);
        self.0
    }

    /// A number under `bound`, or 0 if there is none. `bound` fits 16 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 16) * bound as u32) >> 16) as usize
    }
}
