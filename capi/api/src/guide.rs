//! The guide: a solver that always has a plan.

use core::mem::MaybeUninit;

use solver::{Guide, Move, Moves, Problem, Puzzle, Steps};

use crate::answer::{HintOut, MovesOut};
use crate::board::{board_puzzle, rsq_board, rsq_move, valid_move};
use crate::pattern::{pattern_puzzle, rsq_pattern, rsq_tiles};
use crate::pointer::Out;
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};

/// The size of rsq_guide, in this release and all later ones.
pub const RSQ_GUIDE_SIZE: usize = 384;
/// A buffer of this many moves holds any plan of a guide or a game, in this release and all later
/// ones. It is more than RSQ_MAX_MOVES.
pub const RSQ_MAX_PLAN: usize = 48;

const _: () = {
    assert!(size_of::<rsq_guide>() == RSQ_GUIDE_SIZE);
    assert!(Guide::<Moves>::MAX_PLAN_LEN <= RSQ_MAX_PLAN);
    assert!(Guide::<Steps>::MAX_PLAN_LEN <= RSQ_MAX_PLAN);
};

/// Storage for a guide: a solver that has a plan for any board from the start, shortens it for as
/// long as it is stepped, and follows the player's moves. What is said of rsq_search holds for it.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_guide {
    pub opaque: MaybeUninit<[u64; 48]>,
}

impl Storage for rsq_guide {
    type Held = dyn AnyGuide;
    const REFUSAL: rsq_status = RSQ_ERROR_GUIDE;
}

/// A [`Guide`], whatever its problem.
pub(crate) trait AnyGuide {
    fn step(&mut self, budget: u32) -> bool;
    fn play(&mut self, mv: Move);
    fn plan(&self) -> &[Move];
    fn progress(&self) -> (usize, u64);
}

impl<P: Problem> AnyGuide for Guide<P> {
    fn step(&mut self, budget: u32) -> bool {
        self.step(budget)
    }

    fn play(&mut self, mv: Move) {
        self.play(mv);
    }

    fn plan(&self) -> &[Move] {
        self.plan()
    }

    fn progress(&self) -> (usize, u64) {
        (self.at_least(), self.work())
    }
}

/// # Safety
///
/// The header's contract.
#[inline(always)]
unsafe fn store_guide<P: Problem + 'static>(storage: *mut rsq_guide, puzzle: Puzzle<P>) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { store(storage, |value| value.cast::<Guide<P>>(), || Guide::new(puzzle)) }
}

/// Makes a first plan from `board` to `goal`, in moves. That takes a short, bounded time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_init_moves(
    guide: *mut rsq_guide,
    board: rsq_board,
    goal: rsq_board,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { store_guide(guide, board_puzzle(Moves, board, goal)?) })
}

/// As rsq_guide_init_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_init_steps(
    guide: *mut rsq_guide,
    board: rsq_board,
    goal: rsq_board,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { store_guide(guide, board_puzzle(Steps, board, goal)?) })
}

/// As rsq_guide_init_moves, to a pattern. `lacking` is as for rsq_search_init_pattern_moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_init_pattern_moves(
    guide: *mut rsq_guide,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    lacking: *mut u8,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { store_guide(guide, pattern_puzzle(Moves, tiles, goal, lacking)?) })
}

/// As rsq_guide_init_pattern_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_init_pattern_steps(
    guide: *mut rsq_guide,
    tiles: rsq_tiles,
    goal: *const rsq_pattern,
    lacking: *mut u8,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { store_guide(guide, pattern_puzzle(Steps, tiles, goal, lacking)?) })
}

/// Looks for a shorter plan, for at most `budget` units of work. Returns RSQ_OK once the plan is
/// proven shortest, and RSQ_SEARCHING until then. There is a plan either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_step(guide: *mut rsq_guide, budget: u32) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| busy_or_done(unsafe { held_mut(guide)? }.step(budget)))
}

/// Tells the guide of a move that the player has made. The hinted move shortens the plan by one, and
/// any other lengthens it by at most what undoing it costs. This can take as long as an init function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_play(guide: *mut rsq_guide, mv: rsq_move) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { held_mut(guide)? }.play(valid_move(mv)?);
        Ok(())
    })
}

/// Gives the best plan so far, from where the player stands. It is empty at the goal, and only there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_plan(
    guide: *const rsq_guide,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { MovesOut::new(moves, capacity, length)?.set(held(guide)?.plan()) })
}

/// Gives the plan's first move and its length. Both are 0 at the goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_hint(
    guide: *const rsq_guide,
    next: *mut rsq_move,
    remaining: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { HintOut::new(next, remaining)?.set(held(guide)?.plan()) })
}

/// Gives the least length that any plan could have, as far as is known, and the units of work done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_guide_progress(
    guide: *const rsq_guide,
    at_least: *mut usize,
    work: *mut u64,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (at_least, work, progress) =
            unsafe { (Out::value(at_least)?, Out::value(work)?, held(guide)?.progress()) };
        at_least.set(progress.0)?;
        work.set(progress.1)
    })
}
