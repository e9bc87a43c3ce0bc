//! Fills the filter for four moves, in the caller's memory.
//!
//! Each opening, with all that can follow it, is one part of the work. Parts only set bits, so they
//! can be done in any order, or at once. Most boards of three moves can be reached in several ways,
//! so a first pass marks one of each [class](super::classes), and only those get a fourth move.

use super::classes::Classes;
use super::enumerate::{for_each_next, for_each_opening};
use super::layout::{BoardAndInverse, Entry};
use super::{LARGE_REACH, fingerprint};
use crate::puzzle::Metric;

/// For one part: a bit for each third move, in the order of [`for_each_next`].
type Marks = [u64; 256 * 3 / 64];

/// A filter that is cleared, and the list of what must go into it.
pub(crate) struct Filling<'a> {
    one_cell: bool,
    parts: u32,
    filter: &'a mut [u64],
    marks: &'a [Marks],
}

impl<'a> Filling<'a> {
    /// Takes the end of `memory` for the marks, and leaves the filter at its start. Memory that is
    /// too short for the marks would make a filter with every bit set, so it makes none.
    pub fn new<M: Metric>(memory: &'a mut [u64]) -> Self {
        let mut parts = 0;
        for_each_opening(M::ONE_CELL, |_, _| parts += 1);
        memory.fill(0);
        let len = memory.len().saturating_sub(parts as usize * size_of::<Marks>() / 8);
        let (filter, marks) = memory.split_at_mut_checked(len).unwrap_or_default();
        let marks: &mut [Marks] = if len == 0 { &mut [] } else { marks.as_chunks_mut().0 };

        let (mut classes, mut of_parts) = (Classes(filter), marks.iter_mut());
        for_each_opening(M::ONE_CELL, |opening, moves| {
            let (Some(marks), 2) = (of_parts.next(), moves) else { return };
            let mut number = 0;
            for_each_next(opening, M::ONE_CELL, |third, _| {
                if let Some(word) = marks.get_mut(number / 64) {
                    *word |= u64::from(classes.insert(third.board)) << (number % 64);
                }
                number += 1;
            });
        });
        filter.fill(0);
        Filling { one_cell: M::ONE_CELL, parts, filter, marks }
    }

    /// Tells `progress` how many parts are done, and of how many. Returns the filter's length.
    pub fn finish(self, mut progress: impl FnMut(u32, u32)) -> usize {
        for part in 0..self.parts {
            for_each_entry(self.one_cell, self.marks, part, |entry| entry.insert_into(self.filter));
            progress(part + 1, self.parts);
        }
        self.filter.len()
    }

    /// Gives `share` the number of parts, and a job that fills one more each time that it is called.
    #[cfg(target_has_atomic = "32")]
    pub fn finish_on_threads(self, share: impl FnOnce(u32, &(dyn Fn() + Sync))) -> usize {
        use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

        // SAFETY: both types have the same size, and any bits are valid for either.
        #[allow(unsafe_code)]
        let (unaligned, words, _) = unsafe { self.filter.align_to_mut::<[AtomicU32; 2]>() };
        debug_assert!(unaligned.is_empty());

        let begun = AtomicU32::new(0);
        let job = || {
            for_each_entry(self.one_cell, self.marks, begun.fetch_add(1, Relaxed), |entry| {
                let Some(word) = words.get(entry.word(words.len())) else { return };
                let bytes = entry.bits().to_ne_bytes();
                for (half, &bytes) in word.iter().zip(bytes.as_chunks().0) {
                    // Most bits are set already, and threads that only read do not slow each other.
                    let bits = u32::from_ne_bytes(bytes);
                    if half.load(Relaxed) & bits != bits {
                        half.fetch_or(bits, Relaxed);
                    }
                }
            });
        };
        // It only borrows the job, so each call has ended by the time that it returns.
        share(self.parts, &job);
        while begun.load(Relaxed) < self.parts {
            job();
        }
        words.len()
    }
}

/// Visits the boards within four moves that belong to opening number `part`, if there is one.
#[inline(always)]
fn for_each_entry(one_cell: bool, marks: &[Marks], part: u32, mut visit: impl FnMut(Entry)) {
    let (mut number, mut found) = (0, None);
    for_each_opening(one_cell, |opening, _| {
        found = if number == part { Some(opening) } else { found };
        number += 1;
    });
    let (Some(opening), Some(marks)) = (found, marks.get(part as usize)) else { return };

    visit(Entry::new(fingerprint(BoardAndInverse::SOLVED), LARGE_REACH));
    visit(Entry::new(fingerprint(opening), LARGE_REACH));
    let mut number = 0;
    for_each_next(opening, one_cell, |third, _| {
        if marks.get(number / 64).is_some_and(|word| (word >> (number % 64)) % 2 == 1) {
            visit(Entry::new(fingerprint(third), LARGE_REACH));
            // In a loop of their own, the insertions are close enough for their cache misses to overlap.
            let mut fingerprints = [0; 256];
            for_each_next(
                third,
                one_cell,
                #[inline(always)]
                |fourth, turns| {
                    fingerprints[usize::from(turns)] = fingerprint(fourth);
                    if turns == u8::MAX {
                        fingerprints
                            .iter()
                            .for_each(|&print| visit(Entry::new(print, LARGE_REACH)));
                    }
                },
            );
        }
        number += 1;
    });
}
