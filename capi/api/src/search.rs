//! The stepped search, in storage that the caller owns.

use core::mem::MaybeUninit;

use solver::{Problem, Search, Solution, Status};

use crate::answer::{HintOut, MovesOut};
use crate::board::rsq_move;
use crate::pointer::Out;
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};

/// The size of rsq_search, in this release and all later ones.
pub const RSQ_SEARCH_SIZE: usize = 256;
const _: () = assert!(size_of::<rsq_search>() == RSQ_SEARCH_SIZE);

/// Storage for one search: static, on the stack or anywhere else. It needs no clean-up and may be
/// copied whole. Its contents are private and hold addresses, so they are refused if another build
/// of the library left them, or this one at another address.
///
/// Only an init function may be given storage that is neither zeroed nor an intact search. The others
/// usually catch that too, but cannot if, say, a dead search on the stack was half overwritten.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_search {
    pub opaque: MaybeUninit<[u64; 32]>,
}

impl Storage for rsq_search {
    type Held = dyn AnySearch;
    const REFUSAL: rsq_status = RSQ_ERROR_SEARCH;
}

/// A [`Search`], whatever its problem.
pub(crate) trait AnySearch {
    fn step(&mut self, budget: u32);
    fn status(&self) -> Status;
    fn find_next(&mut self);
    fn progress(&self) -> (usize, u64);
}

impl<P: Problem> AnySearch for Search<P> {
    fn step(&mut self, budget: u32) {
        // Callers ask `status`, so that the code which builds a solution is linked once.
        let _ = self.step(budget);
    }

    fn status(&self) -> Status {
        self.status()
    }

    fn find_next(&mut self) {
        self.find_next();
    }

    fn progress(&self) -> (usize, u64) {
        (self.depth(), self.work())
    }
}

/// # Safety
///
/// The header's contract.
#[inline(always)]
pub(crate) unsafe fn store_search<P: Problem + 'static>(
    storage: *mut rsq_search,
    make: impl FnOnce() -> Search<P>,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { store(storage, |value| value.cast::<Search<P>>(), make) }
}

fn solution_of(status: &Status) -> Outcome<&Solution> {
    match status {
        Status::Searching => Err(RSQ_SEARCHING),
        Status::Solved(solution) => Ok(solution),
        Status::Exhausted => Err(RSQ_NO_SOLUTION),
    }
}

/// Does at most `budget` units of work, and returns RSQ_SEARCHING, RSQ_OK for a solution, or
/// RSQ_NO_SOLUTION. The answer is the same for any budgets. After the end, it repeats the outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_step(search: *mut rsq_search, budget: u32) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let search = unsafe { held_mut(search)? };
        search.step(budget);
        solution_of(&search.status()).map(drop)
    })
}

/// Gives the solution that the search stands at. Without one, it returns what the last step did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_solution(
    search: *const rsq_search,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
    proven_shortest: *mut bool,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (moves, proven, search) = unsafe {
            (MovesOut::new(moves, capacity, length)?, Out::value(proven_shortest)?, held(search)?)
        };
        let status = search.status();
        let solution = solution_of(&status)?;
        moves.set(solution)?;
        proven.set(solution.is_proven_shortest())
    })
}

/// As rsq_search_solution, but gives only the first move and the length. Both are 0 at the goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_hint(
    search: *const rsq_search,
    next: *mut rsq_move,
    remaining: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        HintOut::new(next, remaining)?.set(solution_of(&held(search)?.status())?)
    })
}

/// Sets aside the solution just found, so that further steps look for the next shortest one. Orders
/// of commuting moves count once. Does nothing unless the search stands at a solution. In a
/// quick search beyond 7 moves, there follow just some more solutions, of varying lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_find_next(search: *mut rsq_search) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { held_mut(search) }.map(AnySearch::find_next))
}

/// Gives the depth reached (no solution is shorter) and the units of work done so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_search_progress(
    search: *const rsq_search,
    depth: *mut usize,
    work: *mut u64,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (depth, work, progress) =
            unsafe { (Out::value(depth)?, Out::value(work)?, held(search)?.progress()) };
        depth.set(progress.0)?;
        work.set(progress.1)
    })
}
