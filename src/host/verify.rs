//! The judge's checker.

use super::answer::Query;
use super::error::counted;
use super::moves::Style;
use super::puzzle::Puzzle;
use super::solver::Solver;

/// What [`Solver::verify`] makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// `accepted`, `malformed`, `does not solve` or `not shortest`.
    pub name: &'static str,
    /// Why it is not accepted.
    pub reason: Option<String>,
    /// The answer's length, unless it is malformed.
    pub length: Option<usize>,
    /// The least length, if that is proven.
    pub least: Option<usize>,
}

impl Solver {
    /// Accepts an answer that solves the puzzle, and is no longer than this solver's own. In the
    /// judge's notation it must begin with its count.
    pub fn verify(&self, puzzle: &Puzzle, style: Style, answer: &str) -> Verdict {
        let (size, metric) = (puzzle.size(), puzzle.metric);
        let played = style
            .read_counted(size, metric, answer, true)
            .and_then(|(moves, _)| Ok((puzzle.after(&moves)?, metric.cost(size, &moves))));
        let best = self.solve(puzzle, Query::default());
        let found = best.solution().map_or(0, <[_]>::len);
        let (name, reason) = match &played {
            Err(cause) => ("malformed", Some(cause.to_string())),
            Ok((end, _)) if !end.is_solved() => {
                ("does not solve", Some(format!("the moves leave {end:#}")))
            }
            &Ok((_, length)) if length > found => {
                let made = counted(length, metric.noun());
                let best = if best.is_proven { "the least" } else { "a solution that was found" };
                let excess = length - found;
                ("not shortest", Some(format!("{made}, {excess} more than {best}, {found}")))
            }
            Ok(_) => ("accepted", None),
        };
        let length = played.ok().map(|(_, length)| length);
        Verdict { name, reason, length, least: best.is_proven.then_some(found) }
    }
}
