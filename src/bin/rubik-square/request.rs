//! What `solve`'s options come to, for one board or a batch.

use std::time::Duration;

use rubik_square::Move;
use serde_json::{Value, json};

use crate::args::SolveArgs;
use crate::engine::Engine;
use crate::moves::triples;
use crate::outcome::{Exit, Failure, counted, note};
use crate::query::{Answer, Query};
use crate::read::{Goal, Position};

impl SolveArgs {
    pub fn engine(&self) -> Result<Box<dyn Engine>, Failure> {
        match (self.memory, &self.puzzle.goal) {
            (None, _) => Ok(self.puzzle.metric().engine()),
            (Some(_), Some(Goal::Pattern(_))) => Err(Failure::input(
                "--memory",
                "it needs a goal of 16 different tiles, 1-16 or A-P; leave it out for a pattern",
            )),
            (Some(mebibytes), _) => self.puzzle.metric().large_engine(mebibytes),
        }
    }

    pub fn query(&self) -> Query {
        let &SolveArgs { max_moves, quick, all, time_limit, .. } = self;
        Query { max_moves, quick, all, time_limit }
    }

    /// The whole solution, or for a hint just its start.
    pub fn shown<'a>(&self, solution: &'a [Move]) -> &'a [Move] {
        if self.hint { solution.get(..1).unwrap_or_default() } else { solution }
    }

    pub fn to_json(&self, start: &Position, solution: Option<&[Move]>, is_proven: bool) -> Value {
        json!({
            "board": start.to_json(),
            "length": solution.map(<[Move]>::len),
            "moves": solution.map(|solution| triples(self.shown(solution))),
            "proven_shortest": solution.map(|_| is_proven),
        })
    }

    /// What a solution that is not proven shortest may mean for its user.
    pub fn caveat(&self) -> &'static str {
        match self.hint {
            true => {
                "a shorter solution may exist, and following such hints one by one can go round in circles"
            }
            false => "a shorter solution may exist",
        }
    }

    /// What the moves alone do not tell about an answer.
    pub fn remark(&self, answer: &Answer) -> Option<String> {
        let limit = || counted(self.max_moves.unwrap_or(usize::MAX), self.puzzle.metric().noun());
        match (answer.exit(), answer.is_proven) {
            (Exit::Done, true) => None,
            (Exit::Done, false) => Some(format!("note: {}", self.caveat())),
            (_, true) => Some(format!("the board needs more than {}", limit())),
            (_, false) => Some(format!("no solution within {} was found in time", limit())),
        }
    }

    pub fn report_stats(&self, done: &str, work: u64, time: Duration) {
        if self.stats {
            note(format_args!("{done}, {} of work, {time:.1?}", counted(work, "unit")));
        }
    }
}

impl Answer {
    pub fn exit(&self) -> Exit {
        if self.solution.is_none() { Exit::No } else { Exit::Done }
    }
}
