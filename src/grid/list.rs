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

    /// Whether `mv` at the end would make the list longer, and not cancel or merge.
    #[inline(always)]
    pub fn is_lengthened_by(&self, mv: Move) -> bool {
        merged_cost(self, mv.rotation(), self.len.wrapping_sub(1), -1) > 0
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
