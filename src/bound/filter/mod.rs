//! Whether an axis can be finished in 2, 3 or 4 moves.
//!
//! This is a pattern database that is too large to store exactly, so it is kept as Bloom filters of
//! the boards near the goal. A filter may take a far board for a near one, which only weakens the
//! bound. It never takes a near board for a far one.

mod enumerate;
#[allow(dead_code, reason = "the build script uses the rest")]
mod layout;
#[cfg(test)]
mod tests;

use self::enumerate::{for_each_next, for_each_opening};
pub(super) use self::layout::BoardAndInverse;
use self::layout::{COLUMNS, Entry, FILTER_REACH, FILTER_WORDS, Fingerprints, SHAPES};
use crate::puzzle::Metric;

static SHAPE_OF: [u16; COLUMNS] = include!(concat!(env!("OUT_DIR"), "/shapes.rs"));
static PRINT_OF: [u64; SHAPES] = include!(concat!(env!("OUT_DIR"), "/prints.rs"));
static MOVE_FILTER: [u64; FILTER_WORDS] = include!(concat!(env!("OUT_DIR"), "/move-filter.rs"));
static STEP_FILTER: [u64; FILTER_WORDS] = include!(concat!(env!("OUT_DIR"), "/step-filter.rs"));

#[inline(always)]
pub(super) fn fingerprint(view: BoardAndInverse) -> u32 {
    Fingerprints { shapes: &SHAPE_OF, prints: &PRINT_OF }.of(view)
}

/// Filters for every number of moves from 2 to `REACH`.
pub(crate) trait Filters {
    type Metric: Metric;
    const REACH: i32;

    /// `false` proves that the axis with this fingerprint needs more than `moves`.
    fn may_be_within(&self, fingerprint: u32, moves: i32) -> bool;
}

/// The read-only filter.
impl<M: Metric> Filters for M {
    type Metric = M;
    const REACH: i32 = FILTER_REACH as i32;

    #[inline(always)]
    fn may_be_within(&self, fingerprint: u32, moves: i32) -> bool {
        debug_assert!((2..=Self::REACH).contains(&moves));
        let filter = if M::ONE_CELL { &STEP_FILTER } else { &MOVE_FILTER };
        Entry::new(fingerprint, moves as u32).may_be_in(filter)
    }
}

/// The read-only filter, and one more in the caller's memory.
#[derive(Clone, Copy)]
pub(crate) struct LargeFilters<'a, M> {
    metric: M,
    pub filter: &'a [u64],
}

impl<'a, M: Metric> LargeFilters<'a, M> {
    /// Fills the memory, and tells `progress` how many parts are done, and of how many.
    pub fn fill(metric: M, filter: &'a mut [u64], mut progress: impl FnMut(u32, u32)) -> Self {
        filter.fill(0);
        let (mut done, mut parts) = (0, 0);
        for_each_opening(M::ONE_CELL, |_, _| parts += 1);
        insert::<M>(BoardAndInverse::SOLVED, filter);
        for_each_opening(M::ONE_CELL, |opening, moves| {
            insert::<M>(opening, filter);
            if moves == 2 {
                insert_two_moves_on::<M>(opening, filter);
            }
            done += 1;
            progress(done, parts);
        });
        LargeFilters { metric, filter }
    }
}

#[inline(always)]
fn insert<M: Metric>(view: BoardAndInverse, filter: &mut [u64]) {
    Entry::new(fingerprint(view), LargeFilters::<M>::REACH as u32).insert_into(filter);
}

#[inline(always)]
fn insert_two_moves_on<M: Metric>(second: BoardAndInverse, filter: &mut [u64]) {
    for_each_next(
        second,
        M::ONE_CELL,
        #[inline(always)]
        |third, _| {
            insert::<M>(third, filter);
            for_each_next(
                third,
                M::ONE_CELL,
                #[inline(always)]
                |fourth, _| insert::<M>(fourth, filter),
            );
        },
    );
}

impl<M: Metric> Filters for LargeFilters<'_, M> {
    type Metric = M;
    const REACH: i32 = 4;

    #[inline(always)]
    fn may_be_within(&self, fingerprint: u32, moves: i32) -> bool {
        if moves == Self::REACH {
            Entry::new(fingerprint, moves as u32).may_be_in(self.filter)
        } else {
            self.metric.may_be_within(fingerprint, moves)
        }
    }
}
