//! Makes each kind of `LargeBound` in C's memory, and starts searches on it.
//!
//! Every `unsafe` function here needs the header's contract, and what `rsq_bound_fill_moves` says of
//! the memory.

use core::ffi::c_void;

use solver::{BoundError, LARGE_BOUND_LEN, LargeBound, Metric, Pattern, Tiles};

use super::{AnyBound, Filler, RSQ_BOUND_WORDS, rsq_bound};
use crate::board::{board_puzzle, rsq_board};
use crate::pattern::{reachable, read_pattern, rsq_pattern, rsq_tiles};
use crate::pointer::{checked, list};
use crate::search::{rsq_search, store_search};
use crate::status::*;
use crate::storage::store;

impl<M: Metric> AnyBound for LargeBound<'static, M> {
    fn words(&self) -> usize {
        LargeBound::words(self).len()
    }

    unsafe fn start(
        &self,
        search: *mut rsq_search,
        board: rsq_board,
        goal: rsq_board,
        max_length: usize,
    ) -> Outcome {
        let puzzle = board_puzzle(*self, board, goal)?;
        // SAFETY: the caller's promise.
        unsafe { store_search(search, || puzzle.search(max_length)) }
    }
}

impl<M: Metric> AnyBound for LargeBound<'static, M, Pattern> {
    fn words(&self) -> usize {
        LargeBound::words(self).len()
    }

    unsafe fn start_pattern(
        &self,
        search: *mut rsq_search,
        tiles: rsq_tiles,
        max_length: usize,
        lacking: *mut u8,
    ) -> Outcome {
        // SAFETY: the caller's promise.
        unsafe {
            let puzzle = reachable(self.puzzle(Tiles::from_bits(tiles)), lacking)?;
            store_search(search, || puzzle.search(max_length))
        }
    }
}

impl Filler {
    /// # Safety
    ///
    /// The caller's function does as its type says.
    #[inline(always)] // So that a program links only the way of filling that it calls.
    unsafe fn fill<M: Metric>(self, metric: M, memory: &mut [u64]) -> LargeBound<'_, M> {
        match self {
            Filler::ThisThread(progress, context) => {
                LargeBound::with_progress(metric, memory, |done, parts| {
                    if let Some(progress) = progress {
                        // SAFETY: the caller's promise.
                        unsafe { progress(context, done, parts) }
                    }
                })
            }
            #[cfg(target_has_atomic = "32")]
            Filler::Threads(share, context) => {
                unsafe extern "C" fn run(work: *const c_void) {
                    // SAFETY: this is the pointer below, and `share` has not yet returned.
                    unsafe { (*work.cast::<&(dyn Fn() + Sync)>())() }
                }
                LargeBound::on_threads(metric, memory, |parts, job| {
                    if let Some(share) = share {
                        // SAFETY: the caller's promise.
                        unsafe { share(context, parts, Some(run), (&raw const job).cast()) }
                    }
                })
            }
            #[cfg(not(target_has_atomic = "32"))]
            Filler::Threads(..) => LargeBound::new(metric, memory),
        }
    }
}

#[inline(always)]
unsafe fn keep<B: AnyBound + 'static>(storage: *mut rsq_bound, bound: B) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { store(storage, |value| value.cast::<B>(), || bound) }
}

/// The memory to fill, cleared: C may leave it uninitialised, which a slice may not be.
unsafe fn lent(
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
) -> Outcome<&'static mut [u64]> {
    const { assert!(LARGE_BOUND_LEN as u32 == RSQ_BOUND_WORDS) };
    checked(bound)?;
    let words = words.min(LARGE_BOUND_LEN);
    let memory = if words == 0 { core::ptr::dangling_mut() } else { checked(memory)?.cast_mut() };
    // SAFETY: the caller's promise.
    unsafe {
        memory.write_bytes(0, words);
        Ok(core::slice::from_raw_parts_mut(memory, words))
    }
}

fn refusal(error: BoundError) -> rsq_status {
    match error {
        BoundError::Metric => RSQ_ERROR_BOUND_METRIC,
        BoundError::Goal => RSQ_ERROR_BOUND_GOAL,
        BoundError::Truncated => RSQ_ERROR_BOUND_TRUNCATED,
        _ => RSQ_ERROR_BOUND_RELEASE,
    }
}

#[inline(always)]
pub(super) unsafe fn fill(
    metric: impl Metric,
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
    filler: Filler,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { keep(bound, filler.fill(metric, lent(bound, memory, words)?)) }
}

pub(super) unsafe fn fill_pattern(
    metric: impl Metric,
    bound: *mut rsq_bound,
    goal: *const rsq_pattern,
    memory: *mut u64,
    words: usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        keep(
            bound,
            LargeBound::for_pattern(metric, read_pattern(goal)?, lent(bound, memory, words)?),
        )
    }
}

pub(super) unsafe fn load(
    metric: impl Metric,
    bound: *mut rsq_bound,
    memory: *const u64,
    words: usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { keep(bound, LargeBound::from_filled(metric, list(memory, words)?).map_err(refusal)?) }
}

pub(super) unsafe fn load_pattern(
    metric: impl Metric,
    bound: *mut rsq_bound,
    goal: *const rsq_pattern,
    memory: *const u64,
    words: usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        let loaded =
            LargeBound::from_filled_for_pattern(metric, read_pattern(goal)?, list(memory, words)?);
        keep(bound, loaded.map_err(refusal)?)
    }
}
