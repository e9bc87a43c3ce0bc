//! An anytime search for boards of any size.
//!
//! The first plan is the tutor's. The [scheduler] then gives turns to three searches. A [beam] and an
//! [annealer] find *skeletons*, lists of moves that leave few tiles misplaced, for the [finisher] to
//! complete. [IDA*](ida_star) raises the least length that a plan could have. All of them work in the
//! caller's memory, which [layout] divides.

mod annealer;
mod beam;
mod finisher;
mod heap;
mod heuristic;
mod ida_star;
mod layout;
mod position;
mod scheduler;
mod shares;
#[cfg(test)]
mod tests;

use core::fmt;

use self::annealer::{Annealer, Job, Run};
use self::heuristic::votes_len;
use self::layout::Layout;
pub(super) use self::layout::plan_offset;
use self::scheduler::Scheduler;
use self::shares::Shares;
use super::goal::Wanted;
use super::list::List;
use super::tutor::{longest, shorten};
use super::words::copy;
use super::{Board, Error, Goal, Move, Size, Sorted};
use crate::plan::MoveList;
use crate::puzzle::Metric;

/// What the planner's memory has beyond the boards and the longest plan: room for the steps that undo
/// a player's move, and for a search however long the plan is.
const SPARE: usize = 32;

/// The fewest `u16`s that a [`Planner`] works with. Only the goal's type matters: [`Sorted`] needs
/// less than a [`Board`].
pub const fn least_memory<M: Metric, G: Goal>(_: M, size: Size, _: &G) -> usize {
    least_words::<G>(size, M::ONE_CELL)
}

pub(super) const fn least_words<G: Goal>(size: Size, in_steps: bool) -> usize {
    plan_offset(size) + votes_len(size) + longest::<G>(size, in_steps) + SPARE
}

/// The `u16`s with which a [`Planner`] does its best for some seconds of a PC's time, at any size and
/// towards any goal. It touches only as much as it has come to need.
pub const AMPLE_MEMORY: usize = 4096_usize.saturating_mul(1024);

/// The fewest words with which a planner uses its [`Extras`].
const ROOMY: usize = 2048;

/// The code that a small planner does without. A planner reaches it only through these pointers, so the
/// linker drops it from a program whose planners are all known to be small.
struct Extras {
    shorten: fn(Board<&[u16]>, &Wanted<'_>, &mut [u16], &mut List<'_>),
    next_run: fn(&mut Shares, &List<'_>, usize, usize, bool) -> Option<Run>,
    anneal: fn(&mut Annealer, Job<'_, '_>) -> Option<u16>,
}

/// The next move towards the goal, from [`Planner::hint`]. It is the twin of [`crate::Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Hint {
    /// The move to play now.
    pub next: Move,
    /// The moves that remain, counting [`next`](Hint::next).
    pub remaining: usize,
}

/// A solver for a deadline, as the [`Guide`](crate::Guide) is for 4x4. It has a plan from the start,
/// and shortens it for as long as it is stepped, until the plan is proven shortest. It follows the
/// player's moves.
///
/// All but a few dozen bytes of its state lie in `S`: an array, a slice or a `Vec` of `u16`, which need
/// not be cleared. It works with [`least_memory`], and does better with more, up to [`AMPLE_MEMORY`].
/// From 2,048 words on it also anneals, and fits its first plan to the board. If the compiler can see
/// that there are fewer, that code is not linked. [`Planner::compact`] never links it.
///
/// ```
/// use rubik_square::grid::{Board, Planner, Size, Sorted};
/// use rubik_square::{Scrambler, Steps};
///
/// let mut board = Board::sorted(Size::new(5, 5)?);
/// board.shuffle(&mut Scrambler::new(1));
/// let mut planner = Planner::new(Steps, &board, Sorted, [0; 4096])?;
/// planner.step(5_000);
/// assert!(planner.plan().len() < 40);
///
/// board.apply_all(planner.plan())?;
/// assert!(board.matches(&Sorted));
/// # Ok::<(), rubik_square::grid::Error>(())
/// ```
///
/// The plan depends on the board, the amount of memory and the units of work, but not on how those were
/// split into steps, nor on the platform. It may differ between releases.
#[derive(Clone)]
pub struct Planner<S, G = Sorted> {
    /// After any change to this or to the goal, the planner must be [resumed](Planner::resume).
    pub(super) memory: S,
    pub(super) goal: G,
    size: Size,
    in_steps: bool,
    extras: Option<&'static Extras>,
    scheduler: Scheduler,
    work: u64,
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> Planner<S, G> {
    /// Copies the board, and makes the first plan, which is no longer than the
    /// [tutor's](Board::lesson). That takes a time in proportion to the square of the cells.
    ///
    /// # Errors
    ///
    /// If the board [has no solution](Board::check), or `memory` is shorter than [`least_memory`].
    #[inline(always)]
    pub fn new<M: Metric>(
        _: M,
        board: &Board<impl AsRef<[u16]>>,
        goal: G,
        memory: S,
    ) -> Result<Planner<S, G>, Error> {
        let mut planner = Planner::idle(M::ONE_CELL, board.size, goal, memory);
        planner.restart(board)?;
        Ok(planner)
    }

    /// As [`Planner::new`], in the least flash whatever the memory. It does without annealing
    /// and the fitted first plan, so its plans are longer from about 9x9 up, and for nearly solved boards.
    #[inline(always)]
    pub fn compact<M: Metric>(
        _: M,
        board: &Board<impl AsRef<[u16]>>,
        goal: G,
        memory: S,
    ) -> Result<Planner<S, G>, Error> {
        let mut planner = Planner::idle(M::ONE_CELL, board.size, goal, memory);
        planner.make_compact();
        planner.restart(board)?;
        Ok(planner)
    }

    /// As [`Planner::new`] for another board, in place, so that no second planner is on the stack.
    /// The metric, the goal and the memory stay. Towards [`Sorted`] the size may change.
    /// After an error nothing has changed.
    pub fn restart(&mut self, board: &Board<impl AsRef<[u16]>>) -> Result<(), Error> {
        let (size, found) = (board.size, self.memory.as_mut().len());
        board.view().check(&self.goal)?;
        let needed = least_words::<G>(size, self.in_steps);
        if found < needed {
            return Err(Error::Memory { needed, found });
        }
        copy(board.tiles(), self.memory.as_mut());
        self.size = size;
        self.resume(0, 0);
        Ok(())
    }

    /// A planner with an empty plan. Unless the memory begins with a solved board, it must be restarted.
    #[inline(always)]
    pub(super) fn idle(in_steps: bool, size: Size, goal: G, memory: S) -> Planner<S, G> {
        let extras = &const {
            Extras { shorten: shorten::<G>, next_run: Shares::next_run, anneal: Annealer::advance }
        };
        let extras = (memory.as_ref().len() >= ROOMY).then_some(extras);
        let scheduler = Scheduler::new(has_homes(size, &goal));
        Planner { memory, goal, size, in_steps, extras, scheduler, work: 0 }
    }

    #[inline(always)]
    pub(super) fn make_compact(&mut self) {
        self.extras = None;
    }

    /// Starts afresh from what the memory holds, unchecked: a board that has a solution and needs
    /// `at_least` moves, and a plan of `plan_len` for it, or none if that is 0.
    pub(super) fn resume(&mut self, plan_len: usize, at_least: usize) {
        let extras = self.extras();
        let (layout, goal, scheduler) = &mut self.parts();
        layout.plan.len = plan_len;
        if plan_len == 0 {
            layout.plan.len = layout.lessons(*goal, true);
            if let Some(Extras { shorten, .. }) = extras {
                let Layout { start, board, plan } = layout;
                shorten(start.view(), &|cell| goal.wanted(cell), board.storage, plan);
            }
        }
        scheduler.has_homes = has_homes(layout.plan.size, *goal);
        scheduler.restart(layout, *goal, at_least);
        self.work = 0;
    }

    /// Checks a plan that the caller already has, such as a scramble undone or a plan that was saved,
    /// and keeps it if it is shorter than the planner's own. Returns whether it was.
    ///
    /// In [`Steps`](crate::Steps) a move may go several cells, and counts for each. The planner
    /// merges the moves that it keeps, so its plan may come out shorter still. It reads them once
    /// for each cell.
    ///
    /// ```
    /// use rubik_square::grid::{Board, Planner, Size, Sorted};
    /// use rubik_square::{Scrambler, Steps};
    ///
    /// let size = Size::new(5, 5)?;
    /// let scramble: Vec<_> = size.random_moves(Steps, &mut Scrambler::new(1), 5).collect();
    /// let mut board = Board::sorted(size);
    /// board.apply_all(scramble.iter().copied())?;
    ///
    /// let mut planner = Planner::new(Steps, &board, Sorted, [0; 310])?;
    /// planner.offer(scramble.iter().rev().flat_map(|&mv| size.inverse(mv)))?;
    /// assert_eq!(planner.hint().unwrap().remaining, 5);
    /// # Ok::<(), rubik_square::grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board lacks one of the moves, or they do not take it to the goal. Nothing has then
    /// changed.
    pub fn offer(
        &mut self,
        moves: impl IntoIterator<Item = Move, IntoIter: Clone>,
    ) -> Result<bool, Error> {
        let (moves, old_len) = (moves.into_iter(), self.scheduler.plan_len);
        let accepts = |from, to| self.goal.accepts(to, self.board().tile(from));
        if self.size.check_plan(self.in_steps, moves.clone(), accepts)? >= old_len {
            return Ok(false);
        }
        let (layout, goal, scheduler) = &mut self.parts();
        layout.plan.len = 0;
        moves.for_each(|mv| layout.plan.push(mv));
        scheduler.restart(layout, *goal, scheduler.at_least);
        Ok(true)
    }

    fn parts(&mut self) -> (Layout<'_>, &G, &mut Scheduler) {
        let Planner { memory, goal, size, in_steps, scheduler, .. } = self;
        (Layout::new(*size, *in_steps, memory.as_mut(), scheduler.plan_len), goal, scheduler)
    }

    /// A game lends less of its memory while it deals.
    fn extras(&self) -> Option<&'static Extras> {
        self.extras.filter(|_| self.memory.as_ref().len() >= ROOMY)
    }

    /// Looks for a shorter plan, for at most `budget` units of work. Returns `false` once the plan is
    /// proven shortest, after which steps do no work until the player strays from it.
    ///
    /// A unit examines one board, or does as much, so its time grows with the size.
    pub fn step(&mut self, budget: u32) -> bool {
        let extras = self.extras();
        for _ in 0..budget {
            if self.is_proven_shortest() {
                break;
            }
            let (layout, goal, scheduler) = &mut self.parts();
            scheduler.advance(layout, *goal, extras);
            self.work += 1;
        }
        !self.is_proven_shortest()
    }

    /// Tells the planner of a move that the player has made. The plan's first move shortens it by
    /// one. Any other lengthens it by at most what undoing that move costs, and never beyond the
    /// tutor's plan. This can cost twice as much as [`Planner::new`].
    ///
    /// # Errors
    ///
    /// If the board has no such move. Nothing has then changed.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.size.check(mv)?;
        let (layout, goal, scheduler) = &mut self.parts();
        layout.start.rotate(mv);
        let outcome = layout.plan.insert(0, &[layout.plan.size.undo(mv).rotation()]);
        debug_assert_eq!(outcome, Ok(()));
        if layout.plan.len >= scheduler.plan_len && layout.lessons(*goal, false) < layout.plan.len {
            layout.plan.len = layout.lessons(*goal, true);
        }
        let cost = layout.plan.cost(mv.axis(), mv.shift());
        scheduler.restart(layout, *goal, scheduler.at_least.saturating_sub(cost.into()));
        Ok(())
    }

    /// The best plan so far, from the player's board. It is empty at the goal, and only there. In
    /// [`Steps`](crate::Steps) each of its moves is a single step.
    pub fn plan(&self) -> impl ExactSizeIterator<Item = Move> + Clone {
        let words = self.memory.as_ref().get(plan_offset(self.size)..).unwrap_or_default();
        words.iter().take(self.scheduler.plan_len).map(|&bits| Move(bits))
    }

    /// The plan's first move and its length, or `None` at the goal.
    pub fn hint(&self) -> Option<Hint> {
        self.plan().next().map(|next| Hint { next, remaining: self.scheduler.plan_len })
    }

    /// The player's board.
    pub fn board(&self) -> Board<&[u16]> {
        Board { size: self.size, storage: self.memory.as_ref() }
    }

    /// The least length that any plan could have, as far as is known.
    pub fn at_least(&self) -> usize {
        self.scheduler.at_least.max(1).min(self.scheduler.plan_len)
    }

    /// Whether no plan is shorter.
    pub fn is_proven_shortest(&self) -> bool {
        self.at_least() == self.scheduler.plan_len
    }

    /// The units of work done so far.
    pub const fn work(&self) -> u64 {
        self.work
    }
}

/// Whether every tile has one cell to go to.
fn has_homes<G: Goal>(size: Size, goal: &G) -> bool {
    let is_new = |cell| (0..cell).all(|earlier| goal.wanted(earlier) != goal.wanted(cell));
    G::IS_SORTED || (0..size.cells()).all(|cell| !goal.is_open(cell) && is_new(cell))
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> fmt::Debug for Planner<S, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, len, at_least) = (self.board(), self.scheduler.plan_len, self.at_least());
        write!(f, "Planner({board:?}, a plan of {len}, at least {at_least})")
    }
}
