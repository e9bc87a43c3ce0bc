//! A stronger bound, in memory that the caller lends or in flash.

#[cfg(not(feature = "tables"))]
mod no_tables;
#[cfg(feature = "tables")]
mod tables;

use core::ffi::c_void;
use core::mem::MaybeUninit;

use solver::{Moves, Steps};

#[cfg(not(feature = "tables"))]
use self::no_tables::{fill, fill_pattern, load, load_pattern};
#[cfg(feature = "tables")]
use self::tables::{fill, fill_pattern, load, load_pattern};
use crate::board::rsq_board;
use crate::pattern::{rsq_pattern, rsq_tiles};
use crate::pointer::Out;
use crate::search::rsq_search;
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

/// A `LargeBound`, whatever its metric and goal. Each way to start refuses the other kind of goal.
pub(crate) trait AnyBound {
    fn words(&self) -> usize;

    /// # Safety
    ///
    /// The header's contract.
    unsafe fn start(
        &self,
        _: *mut rsq_search,
        _: rsq_board,
        _goal: rsq_board,
        _max_length: usize,
    ) -> Outcome {
        Err(RSQ_ERROR_BOUND_GOAL)
    }

    /// # Safety
    ///
    /// The header's contract.
    unsafe fn start_pattern(
        &self,
        _: *mut rsq_search,
        _: rsq_tiles,
        _max_length: usize,
        _lacking: *mut u8,
    ) -> Outcome {
        Err(RSQ_ERROR_BOUND_GOAL)
    }
}

impl Storage for rsq_bound {
    type Held = dyn AnyBound;
    const REFUSAL: rsq_status = RSQ_ERROR_BOUND;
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

/// As rsq_bound_fill_moves, for this goal alone. It takes some hundredths of a second on a PC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_fill_pattern_moves(
    bound: *mut rsq_bound,
    goal: *const rsq_pattern,
    memory: *mut u64,
    words: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { fill_pattern(Moves, bound, goal, memory, words) })
}

/// As rsq_bound_fill_pattern_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_fill_pattern_steps(
    bound: *mut rsq_bound,
    goal: *const rsq_pattern,
    memory: *mut u64,
    words: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { fill_pattern(Steps, bound, goal, memory, words) })
}

/// Gives how many words at the start of its memory the bound needs. Those are the same on every
/// platform, so a program on a PC can write them out as an array for a chip's flash.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_words(bound: *const rsq_bound, words: *mut usize) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(words)?.set(held(bound)?.words()) })
}

/// Takes up memory that rsq_bound_fill_moves has filled, or a copy of it. This does no work, and only
/// reads the memory, which must stay as for a fill. Memory that was filled for another release, metric
/// or goal, or whose end is missing, gets one of the RSQ_ERROR_BOUND errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_load_moves(
    bound: *mut rsq_bound,
    memory: *const u64,
    words: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { load(Moves, bound, memory, words) })
}

/// As rsq_bound_load_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_load_steps(
    bound: *mut rsq_bound,
    memory: *const u64,
    words: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { load(Steps, bound, memory, words) })
}

/// As rsq_bound_load_moves, for memory that rsq_bound_fill_pattern_moves has filled for this goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_load_pattern_moves(
    bound: *mut rsq_bound,
    goal: *const rsq_pattern,
    memory: *const u64,
    words: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { load_pattern(Moves, bound, goal, memory, words) })
}

/// As rsq_bound_load_pattern_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_bound_load_pattern_steps(
    bound: *mut rsq_bound,
    goal: *const rsq_pattern,
    memory: *const u64,
    words: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { load_pattern(Steps, bound, goal, memory, words) })
}

/// As rsq_search_init_moves, but on this bound and in its metric. A bound for a pattern gets
/// RSQ_ERROR_BOUND_GOAL.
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

/// As rsq_search_init_pattern_moves, but on this bound, in its metric and towards its pattern. A bound
/// that is for no pattern gets RSQ_ERROR_BOUND_GOAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_init_pattern_with_bound(
    search: *mut rsq_search,
    bound: *const rsq_bound,
    tiles: rsq_tiles,
    max_length: u32,
    lacking: *mut u8,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { held(bound)?.start_pattern(search, tiles, limit(max_length), lacking) })
}
