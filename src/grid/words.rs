//! Reading and writing the caller's memory, with no path that could panic.

use core::ops::{Index, IndexMut};

/// Every index is in range, which debug builds check.
pub(super) trait Words {
    fn at(&self, index: usize) -> u16;

    fn put(&mut self, index: usize, word: u16);

    /// Puts a word in, and returns the one that was there.
    #[inline(always)]
    fn exchange(&mut self, index: usize, word: u16) -> u16 {
        let old = self.at(index);
        self.put(index, word);
        old
    }
}

impl Words for [u16] {
    #[inline(always)]
    fn at(&self, index: usize) -> u16 {
        debug_assert!(index < self.len());
        self.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn put(&mut self, index: usize, word: u16) {
        debug_assert!(index < self.len());
        if let Some(place) = self.get_mut(index) {
            *place = word;
        }
    }
}

/// Cuts `len` words off the front of `memory`, or all that it has.
pub(super) fn take<'a>(memory: &mut &'a mut [u16], len: usize) -> &'a mut [u16] {
    let len = len.min(memory.len());
    memory.split_off_mut(..len).unwrap_or_default()
}

/// Copies to the front of `to`.
#[inline(never)]
pub(super) fn copy(from: &[u16], to: &mut [u16]) {
    for (index, &word) in from.iter().enumerate() {
        // Hidden from the optimiser, which would otherwise link `memcpy`.
        to.put(index, core::hint::black_box(word));
    }
}

/// A byte for each line, position or shift of the largest board, and a few more.
#[derive(Clone, Copy)]
pub(super) struct Bytes([u8; 32]);

impl Bytes {
    pub const ZERO: Bytes = Bytes([0; 32]);
}

impl Index<usize> for Bytes {
    type Output = u8;

    #[inline(always)]
    fn index(&self, index: usize) -> &u8 {
        &self.0[index % 32]
    }
}

impl IndexMut<usize> for Bytes {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut u8 {
        &mut self.0[index % 32]
    }
}
