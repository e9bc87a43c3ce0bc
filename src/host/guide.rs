//! The one place where the crate's solvers are chosen by size, goal and metric.

use std::fmt;
use std::prelude::v1::*;

use super::error::{Error, refuse};
use super::metric::with_metric;
use super::puzzle::Puzzle;
use crate::Problem;
use crate::grid::{AMPLE_MEMORY, Goal, Move, Planner, Sorted};

/// Evaluates `$body` with `$packed` as the [`crate::Puzzle`] of a 4x4 board, or else is `None`.
macro_rules! with_packed {
    ($puzzle:expr, |$packed:ident| $body:expr) => {
        $crate::host::metric::with_metric!($puzzle.metric, |metric| {
            // The bounds towards a board are much stronger than those towards a pattern.
            match $puzzle.to_sort().map(|board| $crate::Puzzle::new(metric, board)) {
                Some($packed) => Some($body),
                None => $puzzle.to_pattern(metric).map(|$packed| $body),
            }
        })
    };
}
pub(super) use with_packed;

/// A solver for a deadline: a [`crate::Guide`] at 4x4, and otherwise a [`Planner`] with 8 MiB. It has a
/// plan from the start, shortens it for as long as it is stepped, and follows the player's moves.
pub struct Guide {
    inner: Inner,
    /// With the player's board.
    puzzle: Puzzle,
}

impl Guide {
    /// Makes the first plan.
    ///
    /// # Errors
    ///
    /// If there is no memory for it.
    pub fn new(puzzle: &Puzzle) -> Result<Guide, Error> {
        let inner = match with_packed!(puzzle, |four| Box::new(crate::Guide::new(four)) as Inner) {
            Some(guide) => guide,
            // Towards `Sorted` a unit is cheaper.
            None if puzzle.goal().matches(&Sorted) => planner(puzzle, Sorted)?,
            None => planner(puzzle, puzzle.goal())?,
        };
        Ok(Guide { inner, puzzle: puzzle.clone() })
    }

    /// Does at most so many units of work. Returns `false` once the plan is proven shortest.
    pub fn step(&mut self, units: u32) -> bool {
        self.inner.step(units)
    }

    /// Tells the guide of a move that the player has made.
    ///
    /// # Errors
    ///
    /// If the board has no such move.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        Ok(self.puzzle.board.apply_all([mv]).map(|_| self.inner.play(mv))?)
    }

    /// Takes these moves as its plan, if they are shorter than its own.
    ///
    /// # Errors
    ///
    /// If they do not take the player's board to the goal.
    pub fn offer(&mut self, moves: &[Move]) -> Result<(), Error> {
        if !self.puzzle.after(moves)?.is_solved() {
            return refuse!("these moves do not reach the goal");
        } else if self.puzzle.metric.cost(self.puzzle.size(), moves) < self.remaining() {
            self.inner.adopt(moves);
        }
        Ok(())
    }

    /// The best plan so far, from the player's board.
    pub fn plan(&self) -> Vec<Move> {
        self.inner.plan()
    }

    /// The plan's length.
    pub fn remaining(&self) -> usize {
        self.inner.figures().0
    }

    /// The least length that any plan could have, as far as is known.
    pub fn at_least(&self) -> usize {
        self.inner.figures().1
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.inner.figures().2
    }
}

impl fmt::Debug for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Guide").field("plan", &self.plan()).finish_non_exhaustive()
    }
}

/// Only the pages that a planner touches cost time, since `vec!` asks the system for zeroed ones.
pub(super) fn ample_memory() -> Result<Vec<u16>, Error> {
    let has_room = Vec::<u16>::new().try_reserve_exact(AMPLE_MEMORY).is_ok();
    has_room.then(|| vec![0; AMPLE_MEMORY]).ok_or_else(|| Error::new("out of memory for a planner"))
}

fn planner<G: Goal + Send + Sync + 'static>(puzzle: &Puzzle, goal: G) -> Result<Inner, Error> {
    let (board, memory) = (&puzzle.board, ample_memory()?);
    Ok(Box::new(with_metric!(puzzle.metric, |metric| Planner::new(metric, board, goal, memory))?))
}

type Inner = Box<dyn Anytime + Send + Sync>;

/// What the 4x4 guide and the planner have in common. The moves must have been checked.
trait Anytime {
    fn step(&mut self, units: u32) -> bool;
    fn play(&mut self, mv: Move);
    fn adopt(&mut self, plan: &[Move]);
    fn plan(&self) -> Vec<Move>;
    /// The plan's length, the least that it could be, and the work done.
    fn figures(&self) -> (usize, usize, u64);
}

impl<P: Problem> Anytime for crate::Guide<P> {
    fn step(&mut self, units: u32) -> bool {
        self.step(units)
    }

    fn play(&mut self, mv: Move) {
        self.play(mv.to_packed().expect("a move of a 4x4 board"));
    }

    /// A guide that is walked to the goal and back has the way that it came as its plan.
    fn adopt(&mut self, plan: &[Move]) {
        let there = plan.iter().flat_map(|mv| mv.to_packed());
        there.clone().chain(there.rev().map(crate::Move::inverse)).for_each(|mv| self.play(mv));
    }

    fn plan(&self) -> Vec<Move> {
        widened(self.plan())
    }

    fn figures(&self) -> (usize, usize, u64) {
        (self.plan().len(), self.at_least(), self.work())
    }
}

impl<G: Goal> Anytime for Planner<Vec<u16>, G> {
    fn step(&mut self, units: u32) -> bool {
        self.step(units)
    }

    fn play(&mut self, mv: Move) {
        self.play(mv).expect("a move of this board");
    }

    fn adopt(&mut self, plan: &[Move]) {
        self.offer(plan.iter().copied()).expect("a plan for this board");
    }

    fn plan(&self) -> Vec<Move> {
        self.plan().collect()
    }

    fn figures(&self) -> (usize, usize, u64) {
        (self.plan().len(), self.at_least(), self.work())
    }
}

pub(super) fn widened(moves: &[crate::Move]) -> Vec<Move> {
    moves.iter().map(|&mv| mv.into()).collect()
}
