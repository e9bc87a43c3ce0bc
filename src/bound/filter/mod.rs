//! Whether an axis can be finished in 2, 3 or 4 moves.
//!
//! This is a pattern database that is too large to store exactly, so it is kept as Bloom filters of
//! the boards near the goal. A filter may take a far board for a near one, which only weakens the
//! bound. It never takes a near board for a far one.

mod classes;
mod enumerate;
mod fill;
#[allow(dead_code, reason = "the build script uses the rest")]
mod layout;
#[cfg(test)]
mod tests;

pub(crate) use self::fill::Filling;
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

/// The filter in the caller's memory holds the boards within this many moves.
const LARGE_REACH: u32 = 4;

/// The read-only filter, and one more in the caller's memory.
#[derive(Clone, Copy)]
pub(crate) struct LargeFilters<'a, M> {
    pub metric: M,
    pub filter: &'a [u64],
}

impl<M: Metric> Filters for LargeFilters<'_, M> {
    type Metric = M;
    const REACH: i32 = LARGE_REACH as i32;

    #[inline(always)]
    fn may_be_within(&self, fingerprint: u32, moves: i32) -> bool {
        if moves == Self::REACH {
            Entry::new(fingerprint, moves as u32).may_be_in(self.filter)
        } else {
            self.metric.may_be_within(fingerprint, moves)
        }
    }
}
