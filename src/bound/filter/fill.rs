//! Fills the filter in the caller's memory. Each opening, with all that can follow it, is one part
//! of the work. Parts only set bits, so they can be done in any order, or at once.

use super::enumerate::{for_each_next, for_each_opening};
use super::layout::{BoardAndInverse, Entry};
use super::{Filters, LargeFilters, fingerprint};
use crate::puzzle::Metric;

impl<'a, M: Metric> LargeFilters<'a, M> {
    /// Tells `progress` how many parts are done, and of how many.
    pub fn fill(metric: M, filter: &'a mut [u64], mut progress: impl FnMut(u32, u32)) -> Self {
        filter.fill(0);
        let parts = parts::<M>();
        for part in 0..parts {
            for_each_entry::<M>(part, |entry| entry.insert_into(filter));
            progress(part + 1, parts);
        }
        LargeFilters { metric, filter }
    }

    /// Gives `share` the number of parts, and a job that fills one more each time that it is called.
    #[cfg(target_has_atomic = "32")]
    pub fn fill_on_threads(
        metric: M,
        filter: &'a mut [u64],
        share: impl FnOnce(u32, &(dyn Fn() + Sync)),
    ) -> Self {
        use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

        filter.fill(0);
        // SAFETY: both types have the same size, and any bits are valid for either.
        #[allow(unsafe_code)]
        let (unaligned, words, _) = unsafe { filter.align_to_mut::<[AtomicU32; 2]>() };
        debug_assert!(unaligned.is_empty());

        let (parts, begun) = (parts::<M>(), AtomicU32::new(0));
        let job = || {
            for_each_entry::<M>(begun.fetch_add(1, Relaxed), |entry| {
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
        share(parts, &job);
        while begun.load(Relaxed) < parts {
            job();
        }
        LargeFilters { metric, filter }
    }
}

fn parts<M: Metric>() -> u32 {
    let mut openings = 0;
    for_each_opening(M::ONE_CELL, |_, _| openings += 1);
    openings
}

/// Visits the boards within four moves that begin with opening number `part`, if there is one.
#[inline(always)]
fn for_each_entry<M: Metric>(part: u32, mut visit: impl FnMut(Entry)) {
    let (mut number, mut found) = (0, None);
    for_each_opening(M::ONE_CELL, |opening, moves| {
        if number == part {
            found = Some((opening, moves));
        }
        number += 1;
    });
    let Some((opening, moves)) = found else { return };

    visit(entry::<M>(BoardAndInverse::SOLVED));
    visit(entry::<M>(opening));
    if moves == 2 {
        for_each_next(
            opening,
            M::ONE_CELL,
            #[inline(always)]
            |third, _| {
                visit(entry::<M>(third));
                for_each_next(
                    third,
                    M::ONE_CELL,
                    #[inline(always)]
                    |fourth, _| visit(entry::<M>(fourth)),
                );
            },
        );
    }
}

#[inline(always)]
fn entry<M: Metric>(view: BoardAndInverse) -> Entry {
    Entry::new(fingerprint(view), LargeFilters::<M>::REACH as u32)
}
