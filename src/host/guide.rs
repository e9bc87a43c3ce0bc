//! The one place where the crate's solvers are chosen by size, goal and metric.

use std::fmt;
use std::prelude::v1::*;

use super::error::Error;
use super::metric::with_metric;
use super::puzzle::Puzzle;
use crate::Problem;
use crate::grid::{AMPLE_MEMORY, Goal, Move, Planner, Size, Sorted};

/// Evaluates `$body` with `$packed` as the [`crate::Puzzle`] of a 4x4 board, or else is `None`.
macro_rules! with_packed {
    ($puzzle:expr, |$packed:ident| $body:expr) => {
        $crate::host::metric::with_metric!($puzzle.metric, |metric| {
            // The bounds towards a board are much stronger than those towards a pattern.
            if let Some(board) = $puzzle.to_sort() {
                let $packed = $crate::Puzzle::new(metric, board);
                Some($body)
            } else {
                $puzzle.to_pattern(metric).map(|$packed| $body)
            }
        })
    };
}
pub(super) use with_packed;

/// A solver for a deadline: a [`crate::Guide`] at 4x4, and otherwise a [`Planner`] with 8 MiB. It has a
/// plan from the start, shortens it for as long as it is stepped, and follows the player's moves.
pub struct Guide {
    inner: Box<dyn Anytime + Send + Sync>,
    size: Size,
}

impl Guide {
    /// Makes the first plan.
    ///
    /// # Errors
    ///
    /// If there is no memory for it.
    pub fn new(puzzle: &Puzzle) -> Result<Guide, Error> {
        type Inner = Box<dyn Anytime + Send + Sync>;
        fn planner(
            puzzle: &Puzzle,
            goal: impl Goal + Send + Sync + 'static,
        ) -> Result<Inner, Error> {
            let (board, memory) = (&puzzle.board, ample_memory()?);
            Ok(Box::new(with_metric!(puzzle.metric, |metric| Planner::new(
                metric, board, goal, memory
            ))?))
        }
        let inner =
            match with_packed!(puzzle, |packed| Box::new(crate::Guide::new(packed)) as Inner) {
                Some(guide) => guide,
                // Towards `Sorted` a unit is cheaper.
                None if puzzle.goal().matches(&Sorted) => planner(puzzle, Sorted)?,
                None => planner(puzzle, puzzle.goal())?,
            };
        Ok(Guide { inner, size: puzzle.size() })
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
        Ok(self.size.inverse(mv).map(|_| self.inner.play(mv))?)
    }

    /// The best plan so far, from the player's board.
    pub fn plan(&self) -> Vec<Move> {
        self.inner.plan()
    }

    /// The plan's length.
    pub fn remaining(&self) -> usize {
        self.inner.remaining()
    }

    /// The least length that any plan could have, as far as is known.
    pub fn at_least(&self) -> usize {
        self.inner.at_least()
    }

    /// The units of work done so far.
    pub fn work(&self) -> u64 {
        self.inner.work()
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

/// What the 4x4 guide and the planner have in common.
trait Anytime {
    fn step(&mut self, units: u32) -> bool;
    /// The board must have this move.
    fn play(&mut self, mv: Move);
    fn plan(&self) -> Vec<Move>;
    fn remaining(&self) -> usize;
    fn at_least(&self) -> usize;
    fn work(&self) -> u64;
}

/// The methods that both have by the same name and type.
macro_rules! in_common {
    () => {
        fn step(&mut self, units: u32) -> bool {
            self.step(units)
        }

        fn remaining(&self) -> usize {
            self.plan().len()
        }

        fn at_least(&self) -> usize {
            self.at_least()
        }

        fn work(&self) -> u64 {
            self.work()
        }
    };
}

impl<P: Problem> Anytime for crate::Guide<P> {
    in_common!();

    fn play(&mut self, mv: Move) {
        self.play(mv.to_packed().expect("a move of a 4x4 board"));
    }

    fn plan(&self) -> Vec<Move> {
        widened(self.plan())
    }
}

impl<G: Goal> Anytime for Planner<Vec<u16>, G> {
    in_common!();

    fn play(&mut self, mv: Move) {
        self.play(mv).expect("a move of this board");
    }

    fn plan(&self) -> Vec<Move> {
        self.plan().collect()
    }
}

pub(super) fn widened(moves: &[crate::Move]) -> Vec<Move> {
    moves.iter().map(|&mv| mv.into()).collect()
}
