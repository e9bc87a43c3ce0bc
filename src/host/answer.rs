//! What is asked about a puzzle, and what is found.

use serde_json::{Value, json};

use super::moves::Style;
use super::puzzle::Puzzle;
use super::tutor::Lesson;
use crate::grid::Move;

/// The default asks for one solution. At 4x4 that is a shortest one, however long it takes. At other
/// sizes it is the best after a fixed amount of work, so it is the same on every machine.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Accepts no longer solution.
    pub max_moves: Option<usize>,
    /// Accepts a solution that may be a little longer, for far less work.
    pub quick: bool,
    /// Works until the [watcher](super::Solver::solve_watched) stops it, and gives the best solution
    /// by then. A proof ends it sooner, and so does the end of the work for `quick`.
    pub is_timed: bool,
    /// Tells the watcher every shortest solution of a 4x4 board.
    pub all: bool,
    /// Gives the tutor's lessons, with no search.
    pub tutor: bool,
    /// [Shows](Answer::shown) only how the solution begins. After those moves the same query always
    /// gets a shorter solution.
    pub hint: bool,
}

/// What a [`Solver`](super::Solver) found.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub(super) solution: Option<Vec<Move>>,
    pub(super) is_proven: bool,
    pub(super) work: u64,
    /// How many of the moves are a hint.
    pub(super) hinted: Option<usize>,
    pub(super) lessons: Option<Vec<Lesson>>,
}

impl Answer {
    /// The solution, if one was found within the limits.
    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    /// The whole solution, or for a hint its beginning.
    pub fn shown(&self) -> Option<&[Move]> {
        self.solution().map(|moves| &moves[..self.hinted.unwrap_or(moves.len())])
    }

    /// Whether it is known that no solution is shorter or, without one, that none is within the limit.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The units of work that it took.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The solution in its parts, for [`Query::tutor`].
    pub fn lessons(&self) -> &[Lesson] {
        self.lessons.as_deref().unwrap_or_default()
    }

    /// The lessons that [`shown`](Answer::shown) has the moves of.
    pub fn shown_lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons().iter().take(if self.hinted.is_some() { 1 } else { usize::MAX })
    }

    /// [The puzzle's object](Puzzle::to_json), with `length`, `moves`, `proven_shortest` and any
    /// `lessons`.
    pub fn to_json(&self, puzzle: &Puzzle) -> Value {
        let mut object = puzzle.to_json();
        object["length"] = json!(self.solution().map(<[Move]>::len));
        object["moves"] = json!(self.shown().map(Style::to_json));
        object["proven_shortest"] = json!(self.solution().map(|_| self.is_proven));
        if self.lessons.is_some() {
            object["lessons"] = self.shown_lessons().map(Lesson::to_json).collect();
        }
        object
    }
}
