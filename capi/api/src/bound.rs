//! A stronger bound, in memory that the caller lends.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use solver::{BoardProblem, Metric, Moves, Steps};

use crate::board::{board_puzzle, rsq_board};
use crate::search::{rsq_search, store_search};
use crate::search_init::limit;
use crate::status::*;
use crate::storage::{Storage, held};

/// The most words of memory that a bound uses: 2 MiB. A later release may use more.
pub const RSQ_BOUND_WORDS: u32 = 262144;

/// Storage for a handle to a stronger bound, for solving many shuffled boards: the answers are the
/// same, and come sooner. Once it is filled, it and its memory are only read, so threads may share it.
/// What is said of rsq_search holds for it, and its size is fixed too.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_bound {
    pub opaque: MaybeUninit<[u64; 8]>,
}

/// Told how many parts of some work are done, and of how many. It must return, not jump or throw.
pub type rsq_progress = Option<unsafe extern "C" fn(context: *mut c_void, done: u32, parts: u32)>;

/// Fills one more part of a bound. Any number of threads may call it at once.
pub type rsq_job = Option<unsafe extern "C" fn(work: *const c_void)>;

/// Has your threads call `job(work)`, `parts` times in all. It must return, not jump or throw, and
/// only once all of those calls have ended.
pub type rsq_share = Option<
    unsafe extern "C" fn(context: *mut c_void, parts: u32, job: rsq_job, work: *const c_void),
>;

/// Who fills a bound, with the caller's function for that and its context.
#[cfg_attr(not(all(feature = "tables", target_has_atomic = "32")), allow(dead_code))]
enum Filler {
    ThisThread(rsq_progress, *mut c_void),
    Threads(rsq_share, *mut c_void),
}

#[cfg(feature = "tables")]
impl Filler {
    /// # Safety
    ///
    /// The caller's function does as its type says.
    #[inline(always)] // So that a program links only the way of filling that it calls.
    unsafe fn fill<M: Metric>(self, metric: M, memory: &mut [u64]) -> solver::LargeBound<'_, M> {
        use solver::LargeBound;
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

impl Storage for rsq_bound {
    type Held = dyn AnyBound;
    const REFUSAL: rsq_status = RSQ_ERROR_BOUND;
}

/// A `LargeBound`, whatever its metric.
pub(crate) trait AnyBound {
    /// # Safety
    ///
    /// The header's contract.
    unsafe fn start(
        &self,
        search: *mut rsq_search,
        board: rsq_board,
        goal: rsq_board,
        max_length: usize,
    ) -> Outcome;
}

impl<P: BoardProblem + 'static> AnyBound for P {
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

/// # Safety
///
/// The header's contract, and what [`rsq_bound_fill_moves`] says of the memory.
#[cfg(feature = "tables")]
#[inline(always)]
unsafe fn fill<M: Metric>(
    metric: M,
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
    filler: Filler,
) -> Outcome {
    use crate::{pointer::checked, storage::store};
    use solver::{LARGE_BOUND_LEN, LargeBound};
    const { assert!(LARGE_BOUND_LEN as u32 == RSQ_BOUND_WORDS) };

    checked(bound)?;
    let words = words.min(LARGE_BOUND_LEN);
    let memory = if words == 0 { core::ptr::dangling_mut() } else { checked(memory)?.cast_mut() };
    // SAFETY: the caller's promise. C may leave the memory uninitialised, which a slice may not be.
    unsafe {
        memory.write_bytes(0, words);
        let memory = core::slice::from_raw_parts_mut(memory, words);
        let filled = filler.fill(metric, memory);
        store(bound, |value| value.cast::<LargeBound<'static, M>>(), || filled)
    }
}

#[cfg(not(feature = "tables"))]
unsafe fn fill(_: impl Metric, _: *mut rsq_bound, _: *mut u64, _: usize, _: Filler) -> Outcome {
    Err(RSQ_ERROR_NO_TABLES)
}

/// Fills up to RSQ_BOUND_WORDS of `memory` with a bound in moves, or returns RSQ_ERROR_NO_TABLES.
/// Less memory gives a weaker bound, but never a wrong one. The memory must then stay as it is, and
/// where it is, for as long as the bound or a search on it is used.
///
/// This blocks, and calls `progress` with `context` after each of some hundreds of parts, unless
/// `progress` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_fill_moves(
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
    progress: rsq_progress,
    context: *mut c_void,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        fill(Moves, bound, memory, words, Filler::ThisThread(progress, context))
    })
}

/// As rsq_bound_fill_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_fill_steps(
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
    progress: rsq_progress,
    context: *mut c_void,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        fill(Steps, bound, memory, words, Filler::ThisThread(progress, context))
    })
}

/// As rsq_bound_fill_moves, on your threads: it calls `share` once, with `context`. This thread then
/// fills any parts that are left, which is all of them if `share` is null or the core has no atomics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_fill_on_threads_moves(
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
    share: rsq_share,
    context: *mut c_void,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { fill(Moves, bound, memory, words, Filler::Threads(share, context)) })
}

/// As rsq_bound_fill_on_threads_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_fill_on_threads_steps(
    bound: *mut rsq_bound,
    memory: *mut u64,
    words: usize,
    share: rsq_share,
    context: *mut c_void,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { fill(Steps, bound, memory, words, Filler::Threads(share, context)) })
}

/// As rsq_search_init_moves, but on this bound and in its metric.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_with_bound(
    search: *mut rsq_search,
    bound: *const rsq_bound,
    board: rsq_board,
    goal: rsq_board,
    max_length: u32,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { held(bound)?.start(search, board, goal, limit(max_length)) })
}
