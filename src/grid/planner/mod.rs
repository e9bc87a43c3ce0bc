//! An anytime search for boards of any size.
//!
//! The first plan is the tutor's. Then [beam searches](beam), each wider than the last, find
//! skeletons for [insertion](crate::insertion) to finish. Between them, [IDA*](ida_star) raises the least
//! length that a plan could have.

mod beam;
mod finisher;
mod heap;
mod heuristic;
mod ida_star;
mod position;
mod search;
mod space;

use core::fmt;

use self::heuristic::votes_len;
use self::search::Search;
use self::space::Space;
pub(super) use self::space::copy;
use super::tutor::longest;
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

/// Where the plan begins in the memory. The player's board is at the front.
pub(super) const fn plan_offset(size: Size) -> usize {
    2 * size.cells()
}

pub(super) const fn least_words<G: Goal>(size: Size, in_steps: bool) -> usize {
    2 * size.cells() + votes_len(size) + longest::<G>(size, in_steps) + SPARE
}

/// The `u16`s with which a [`Planner`] does its best for some seconds of a PC's time, at any size and
/// towards any goal. It touches only as much as it has come to need.
pub const AMPLE_MEMORY: usize = 4096_usize.saturating_mul(1024);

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
    /// The player's board, a board to work on, the plan, and then the search's.
    memory: S,
    goal: G,
    size: Size,
    in_steps: bool,
    search: Search,
    work: u64,
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> Planner<S, G> {
    /// Copies the board, and makes the first plan, which is no longer than the
    /// [tutor's](Board::lesson). That takes a time in proportion to the square of the cells.
    ///
    /// # Errors
    ///
    /// If the board [has no solution](Board::check), or `memory` is shorter than [`least_memory`].
    #[inline]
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

    /// As [`Planner::new`] for another board, in place, so that no second planner is on the stack.
    /// The metric, the goal and the memory stay. Towards [`Sorted`] the size may change.
    ///
    /// # Errors
    ///
    /// As for [`Planner::new`]. Nothing has then changed.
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
        let search = Search::new(has_homes(size, &goal), 0, 0);
        Planner { memory, goal, size, in_steps, search, work: 0 }
    }

    pub(super) fn lent(&self) -> (&S, &G) {
        (&self.memory, &self.goal)
    }

    /// After any change to these, the planner must be [resumed](Planner::resume).
    pub(super) fn lent_mut(&mut self) -> (&mut S, &mut G) {
        (&mut self.memory, &mut self.goal)
    }

    /// Starts afresh from what the memory holds, unchecked: a board that has a solution and needs
    /// `at_least` moves, and a plan of `plan_len` for it, or none if that is 0.
    pub(super) fn resume(&mut self, mut plan_len: usize, at_least: usize) {
        let mut space = self.space();
        if plan_len == 0 {
            plan_len = space.lessons(true);
        }
        let has_homes = has_homes(space.size, space.goal);
        (self.search, self.work) = (Search::new(has_homes, space.trimmed(plan_len), at_least), 0);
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
        let (moves, old_len) = (moves.into_iter(), self.search.plan_len);
        let accepts = |from, to| self.goal.accepts(to, self.board().tile(from));
        if self.size.check_plan(self.in_steps, moves.clone(), accepts)? >= old_len {
            return Ok(false);
        }
        let mut space = self.space();
        let (_, _, mut plan) = space.parts(0);
        moves.for_each(|mv| plan.len = plan.merge_into(plan.len, mv.rotation()));
        let len = plan.len;
        let len = space.trimmed(len);
        self.search = Search::new(self.search.has_homes, len, self.search.at_least);
        Ok(true)
    }

    fn space(&mut self) -> Space<'_, G> {
        let memory = self.memory.as_mut();
        Space { size: self.size, in_steps: self.in_steps, goal: &self.goal, memory }
    }

    /// Looks for a shorter plan, for at most `budget` units of work. Returns `false` once the plan is
    /// proven shortest, after which steps do no work until the player strays from it.
    ///
    /// A unit examines one board, or one three-cycle, so its time grows with the size.
    pub fn step(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            if self.is_proven_shortest() {
                break;
            }
            let (memory, goal) = (self.memory.as_mut(), &self.goal);
            self.search.advance(&mut Space {
                size: self.size,
                in_steps: self.in_steps,
                goal,
                memory,
            });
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
        let (size, in_steps, old_len) = (self.size, self.in_steps, self.search.plan_len);
        let mut space = Space { size, in_steps, goal: &self.goal, memory: self.memory.as_mut() };
        let (mut board, _, mut plan) = space.parts(old_len);
        board.rotate(mv);
        let outcome = plan.insert(0, &[size.undo(mv).rotation()]);
        debug_assert_eq!(outcome, Ok(()));
        let (cost, mut len) = (plan.cost(mv.axis(), mv.shift()), plan.len);
        if len >= old_len && space.lessons(false) < len {
            len = space.lessons(true);
        }
        let at_least = self.search.at_least.saturating_sub(cost.into());
        self.search = Search::new(self.search.has_homes, space.trimmed(len), at_least);
        Ok(())
    }

    /// The best plan so far, from the player's board. It is empty at the goal, and only there. In
    /// [`Steps`](crate::Steps) each of its moves is a single step.
    pub fn plan(&self) -> impl ExactSizeIterator<Item = Move> + Clone {
        let words = self.memory.as_ref().get(plan_offset(self.size)..).unwrap_or_default();
        words.iter().take(self.search.plan_len).map(|&bits| Move(bits))
    }

    /// The plan's first move and its length, or `None` at the goal.
    pub fn hint(&self) -> Option<Hint> {
        self.plan().next().map(|next| Hint { next, remaining: self.search.plan_len })
    }

    /// The player's board.
    pub fn board(&self) -> Board<&[u16]> {
        Board { size: self.size, storage: self.memory.as_ref() }
    }

    /// The least length that any plan could have, as far as is known.
    pub fn at_least(&self) -> usize {
        self.search.at_least.max(1).min(self.search.plan_len)
    }

    /// Whether no plan is shorter.
    pub fn is_proven_shortest(&self) -> bool {
        self.at_least() == self.search.plan_len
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
        let (board, len, at_least) = (self.board(), self.search.plan_len, self.at_least());
        write!(f, "Planner({board:?}, a plan of {len}, at least {at_least})")
    }
}
