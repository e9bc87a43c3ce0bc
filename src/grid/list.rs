//! The list of moves for a board of any size, in the caller's memory.

use super::words::Words;
use super::{Move, Size};
use crate::insertion::merged_cost;
use crate::plan::{Full, MoveList, Rotation};
use crate::puzzle::Axis;

pub(super) struct List<'a> {
    pub size: Size,
    pub in_steps: bool,
    /// Encoded moves, and then the room that is left.
    pub words: &'a mut [u16],
    pub len: usize,
}

impl List<'_> {
    #[inline(always)]
    pub fn at(&self, index: usize) -> Move {
        Move(self.words.at(index))
    }

    pub fn last(&self) -> Option<Move> {
        self.len.checked_sub(1).map(|index| self.at(index))
    }

    pub fn pop(&mut self) -> Option<Move> {
        self.last().inspect(|_| self.len -= 1)
    }

    /// Adds a move at the end, where it merges. The caller has made sure of the room.
    pub fn push(&mut self, mv: Move) {
        self.len = self.merge_into(self.len, mv.rotation());
    }

    /// What `mv` at the end would add to the length: 0 or less if it merges or cancels.
    #[inline(always)]
    pub fn growth(&self, mv: Move) -> i16 {
        merged_cost(self, mv.rotation(), self.len.wrapping_sub(1), -1)
    }

    /// The same for two moves that cross, and count as one each. The second can merge only if the first
    /// cancels the whole of the last run.
    pub fn growth_by_two(&self, first: Move, second: Move) -> i16 {
        match self.growth(first) {
            -1 if self.last_run() == 1 => {
                merged_cost(self, second.rotation(), self.len.wrapping_sub(2), -1) - 1
            }
            growth => growth + 1,
        }
    }

    /// How many moves at the end have one axis, and so commute.
    pub fn last_run(&self) -> usize {
        let axis = self.last().map(Move::axis);
        self.moves().rev().take_while(|mv| Some(mv.axis()) == axis).count()
    }

    /// Exchanges the last move with the one that is `back` places before it.
    pub fn end_with(&mut self, back: usize) {
        if back > 0 {
            let other = self.words.exchange(self.len - 1 - back, self.at(self.len - 1).0);
            self.words.put(self.len - 1, other);
        }
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.words.iter().take(self.len).map(|&bits| Move(bits))
    }
}

impl MoveList for List<'_> {
    #[inline(always)]
    fn line_len(&self, axis: Axis) -> u8 {
        self.size.line_len(axis)
    }

    #[inline(always)]
    fn in_steps(&self) -> bool {
        self.in_steps
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn resize(&mut self, len: usize) -> Result<(), Full> {
        if len > self.words.len() {
            return Err(Full);
        }
        self.len = len;
        Ok(())
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Rotation {
        self.at(index).rotation()
    }

    #[inline(always)]
    fn set(&mut self, index: usize, rotation: Rotation) {
        self.words.put(index, Move::from_rotation(rotation).0);
    }
}
