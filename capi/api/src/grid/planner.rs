//! The planner, in memory that the caller lends.

use core::mem::MaybeUninit;
use core::slice;

use solver::grid::{Board, Goal, Hint, Planner, Sorted, least_memory};
use solver::{Metric, Moves, Steps};

use super::board::*;
use super::stamp::{Stamp, Stamped};
use crate::pointer::{Out, checked};
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};

/// The words of memory, 8 MiB, with which a planner does its best for some seconds of a PC's time.
pub const RSQ_PLANNER_AMPLE_WORDS: u32 = 4194304;

/// Storage for a planner, which is a guide for an rsq_grid: it has a plan from the start, shortens it
/// for as long as it is stepped, and follows the player's moves. What is said of rsq_search holds for
/// it, and its size is fixed too. But a copy shares its memory. Once one of the two has been stepped or
/// has played a move, the other gives RSQ_ERROR_PLANNER. So does a planner whose memory was lent again.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_planner {
    pub opaque: MaybeUninit<[u64; 32]>,
}

impl Storage for rsq_planner {
    type Held = Stamped<dyn AnyPlanner>;
    const REFUSAL: rsq_status = RSQ_ERROR_PLANNER;
}

/// Initialised words of the caller's, which it leaves alone for as long as the planner is used. They
/// are borrowed only during each call.
#[derive(Clone)]
pub(super) struct Lent {
    start: *mut u16,
    len: usize,
}

impl Lent {
    /// Gives up its last words to a copy of the goal.
    ///
    /// # Safety
    ///
    /// It has that many, and the goal lies elsewhere.
    pub unsafe fn keep(&mut self, goal: &Board<&[u16]>) -> Outcome<Board<Lent>> {
        let len = goal.size().cells();
        self.len -= len;
        // SAFETY: the caller's promise.
        unsafe {
            let copy = Lent { start: self.start.add(self.len), len };
            Out::buffer(copy.start, len)?.fill(goal.tiles().iter().copied())?;
            Board::new(goal.size(), copy).map_err(refusal)
        }
    }
}

impl AsRef<[u16]> for Lent {
    fn as_ref(&self) -> &[u16] {
        // SAFETY: the type's promise.
        unsafe { slice::from_raw_parts(self.start, self.len) }
    }
}

impl AsMut<[u16]> for Lent {
    fn as_mut(&mut self) -> &mut [u16] {
        // SAFETY: the type's promise.
        unsafe { slice::from_raw_parts_mut(self.start, self.len) }
    }
}

/// A [`Planner`], whatever its goal.
pub(crate) trait AnyPlanner {
    fn step(&mut self, budget: u32) -> bool;
    fn play(&mut self, mv: rsq_grid_move) -> Outcome;
    /// Writes as many of the plan's moves as fit, and returns its length.
    fn plan(&self, moves: Option<Out<rsq_grid_move>>) -> usize;
    fn hint(&self) -> Option<Hint>;
    fn progress(&self) -> (usize, u64);
}

impl<G: Goal> AnyPlanner for Planner<Lent, G> {
    fn step(&mut self, budget: u32) -> bool {
        self.step(budget)
    }

    fn play(&mut self, mv: rsq_grid_move) -> Outcome {
        self.play(valid_move(mv)?).map_err(refusal)
    }

    fn plan(&self, moves: Option<Out<rsq_grid_move>>) -> usize {
        if let Some(moves) = moves {
            moves.write(self.plan().map(|mv| mv.to_bits()));
        }
        self.plan().len()
    }

    fn hint(&self) -> Option<Hint> {
        self.hint()
    }

    fn progress(&self) -> (usize, u64) {
        (self.at_least(), self.work())
    }
}

/// The memory arguments of an init function.
pub(super) struct Loan {
    pub memory: *mut u16,
    pub words: usize,
    pub needed: *mut usize,
}

impl Loan {
    /// Clears the memory, if it has the `least` words. C may leave it uninitialised, which a slice may
    /// not be. Call this after every other check: a planner that is in use may have the same memory.
    ///
    /// # Safety
    ///
    /// The header's contract, and what [`rsq_planner_init_moves`] says of the memory.
    pub unsafe fn accept(self, least: usize) -> Outcome<Lent> {
        // SAFETY: the caller's promise.
        unsafe {
            if !self.needed.is_null() {
                Out::value(self.needed)?.set(least)?;
            }
            if self.words < least {
                return Err(RSQ_ERROR_BUFFER);
            }
            checked(self.memory)?.cast_mut().write_bytes(0, self.words);
        }
        Ok(Lent { start: self.memory, len: self.words })
    }
}

/// Makes a planner in `memory`, and stores it. `goal_tiles` are those of `goal`, if it has any.
///
/// # Safety
///
/// As for [`Loan::accept`], here and for the next two.
#[inline(always)]
unsafe fn start<G: Goal + 'static>(
    metric: impl Metric,
    storage: *mut rsq_planner,
    board: &Board<impl AsRef<[u16]>>,
    (goal, goal_tiles): (G, &[u16]),
    memory: Lent,
) -> Outcome {
    // A half turn is one move but two steps, so its cost names the metric.
    let half_turn = metric.cost(&[solver::Move::ALL[1]]);
    let stamp = Stamp::EMPTY
        .then(half_turn as u32)
        .then(board.size().width() as u32)
        .then(memory.len as u32);
    let (stamp, start) = (stamp.then_tiles(board.tiles()).then_tiles(goal_tiles), memory.start);
    // The linker cannot see how much memory C will lend, so it would keep the annealer on every chip.
    let planner = match cfg!(target_os = "none") {
        true => Planner::compact(metric, board, goal, memory),
        false => Planner::new(metric, board, goal, memory),
    };
    let planner = planner.map_err(refusal)?;
    // SAFETY: the caller's promise. A planner's least memory holds a board, so it has two words.
    unsafe {
        store(
            storage,
            |value| value.cast::<Stamped<Planner<Lent, G>>>(),
            || Stamped::new(planner, start, stamp),
        )
    }
}

unsafe fn init(
    metric: impl Metric,
    storage: *mut rsq_planner,
    board: *const rsq_grid,
    loan: Loan,
) -> Outcome {
    checked(storage)?;
    // SAFETY: the caller's promise.
    unsafe {
        let board = read_board(board)?;
        board.check(&Sorted).map_err(refusal)?;
        let memory = loan.accept(least_memory(metric, board.size(), &Sorted))?;
        start(metric, storage, &board, (Sorted, &[]), memory)
    }
}

/// Keeps a copy of the goal at the end of the memory.
unsafe fn init_to_goal(
    metric: impl Metric,
    storage: *mut rsq_planner,
    board: *const rsq_grid,
    goal: *const u16,
    loan: Loan,
) -> Outcome {
    checked(storage)?;
    // SAFETY: the caller's promise. The copy lies within the memory, which has room for it.
    unsafe {
        let board = read_board(board)?;
        let (size, goal) = (board.size(), read_tiles(board.size(), goal)?);
        board.check(&goal).map_err(refusal)?;
        let mut memory = loan.accept(least_memory(metric, size, &goal) + size.cells())?;
        let copy = memory.keep(&goal)?;
        start(metric, storage, &board, (copy, goal.tiles()), memory)
    }
}

/// Copies the board, and makes a first plan to sort it, in moves. That is no longer than the tutor's.
/// A board that has no solution is refused, as by rsq_grid_check.
///
/// The planner works in `memory`, which must then stay where it is, and be left alone, for as long as
/// the planner is used. Unless `needed` is null it is set to the fewest words that will do, even on
/// RSQ_ERROR_BUFFER, which is what fewer give. With more, the plans get shorter. To save flash,
/// a microcontroller's planner does not anneal, so with 2048 words or more a PC's plans are shorter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_init_moves(
    planner: *mut rsq_planner,
    board: *const rsq_grid,
    memory: *mut u16,
    words: usize,
    needed: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { init(Moves, planner, board, Loan { memory, words, needed }) })
}

/// As rsq_planner_init_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_init_steps(
    planner: *mut rsq_planner,
    board: *const rsq_grid,
    memory: *mut u16,
    words: usize,
    needed: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { init(Steps, planner, board, Loan { memory, words, needed }) })
}

/// As rsq_planner_init_moves, towards `goal`, which is copied too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_init_goal_moves(
    planner: *mut rsq_planner,
    board: *const rsq_grid,
    goal: *const u16,
    memory: *mut u16,
    words: usize,
    needed: *mut usize,
) -> rsq_status {
    let loan = Loan { memory, words, needed };
    // SAFETY: the header's contract.
    status_of(|| unsafe { init_to_goal(Moves, planner, board, goal, loan) })
}

/// As rsq_planner_init_goal_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_init_goal_steps(
    planner: *mut rsq_planner,
    board: *const rsq_grid,
    goal: *const u16,
    memory: *mut u16,
    words: usize,
    needed: *mut usize,
) -> rsq_status {
    let loan = Loan { memory, words, needed };
    // SAFETY: the header's contract.
    status_of(|| unsafe { init_to_goal(Steps, planner, board, goal, loan) })
}

/// As rsq_guide_step. The time of a unit grows with the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_step(planner: *mut rsq_planner, budget: u32) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let planner = unsafe { held_mut(planner)? };
        busy_or_done(planner.change(budget, |planner| Ok(planner.step(budget)))?)
    })
}

/// As rsq_guide_play. It changes the planner's copy of the board, and not yours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_play(
    planner: *mut rsq_planner,
    mv: rsq_grid_move,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { held_mut(planner)? }.change(!u32::from(mv), |planner| planner.play(mv)))
}

/// As rsq_guide_plan. A plan has fewer moves than its init function's `needed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_plan(
    planner: *const rsq_planner,
    moves: *mut rsq_grid_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (moves, length) = (Out::optional(moves, capacity)?, Out::value(length)?);
        held(planner)?.read(|planner| {
            if moves.is_some() && planner.plan(None) > capacity {
                return length.set(planner.plan(None)).and(Err(RSQ_ERROR_BUFFER));
            }
            length.set(planner.plan(moves))
        })
    })
}

/// As rsq_guide_hint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_hint(
    planner: *const rsq_planner,
    next: *mut rsq_grid_move,
    remaining: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (next, remaining) = (Out::value(next)?, Out::value(remaining)?);
        held(planner)?.read(|planner| {
            let hint = planner.hint();
            next.set(hint.map_or(0, |hint| hint.next.to_bits()))?;
            remaining.set(hint.map_or(0, |hint| hint.remaining))
        })
    })
}

/// As rsq_guide_progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_planner_progress(
    planner: *const rsq_planner,
    at_least: *mut usize,
    work: *mut u64,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (at_least, work) = (Out::value(at_least)?, Out::value(work)?);
        let progress = held(planner)?.read(|planner| Ok(planner.progress()))?;
        at_least.set(progress.0)?;
        work.set(progress.1)
    })
}
