//! What `solve`'s options come to, for one board or a batch.

use std::time::Duration;

use rubik_square::grid::{Move, Size};
use serde_json::{Value, json};

use crate::args::SolveArgs;
use crate::engine::Engine;
use crate::moves::triples;
use crate::outcome::{Exit, Failure, counted, note};
use crate::query::{Answer, Query};
use crate::read::{Goal, Options, Position};
use crate::tutor::Lesson;

impl SolveArgs {
    pub fn options(&self) -> Result<Options, Failure> {
        // A lesson names a tile, which its reader must find on the board.
        let keeps_alphabet = self.tutor && !self.json;
        Ok(Options { keeps_alphabet, ..self.reading.options(&self.puzzle.target)? })
    }

    /// Refuses an option that is not for this goal.
    pub fn check(&self, goal: &Goal) -> Result<(), String> {
        let size = goal.size();
        if size != Size::FOUR && (self.all || self.memory.is_some()) {
            let option = if self.all { "--all" } else { "--memory" };
            Err(format!("{option}: it is only for 4x4, and this board is {size}"))
        } else if goal.is_pattern && self.memory.is_some() {
            let need = "it needs a goal of 16 different tiles, 1-16 or A-P";
            Err(format!("--memory: {need}; leave it out for a pattern"))
        } else {
            Ok(())
        }
    }

    /// The goal is checked first, if it is known, since filling memory takes seconds.
    pub fn engine(&self, goal: Option<&Goal>) -> Result<Box<dyn Engine>, Failure> {
        goal.map_or(Ok(()), |goal| self.check(goal)).map_err(Failure::Input)?;
        match self.memory {
            None => Ok(self.puzzle.metric().engine()),
            Some(mebibytes) => self.puzzle.metric().large_engine(mebibytes),
        }
    }

    pub fn query(&self) -> Query {
        let &SolveArgs { max_moves, quick, all, tutor, time_limit, .. } = self;
        Query { max_moves, quick, all, tutor, time_limit }
    }

    /// The whole solution, or for a hint just its first move or lesson.
    pub fn shown<'a>(&self, answer: &'a Answer) -> Option<&'a [Move]> {
        let solution = answer.solution.as_deref()?;
        let start = answer.lessons.first().map_or(1, |lesson| lesson.moves.len());
        Some(if self.hint { solution.get(..start).unwrap_or_default() } else { solution })
    }

    pub fn shown_lessons<'a>(&self, answer: &'a Answer) -> &'a [Lesson] {
        if self.hint { answer.lessons.get(..1).unwrap_or_default() } else { &answer.lessons }
    }

    pub fn to_json(&self, start: &Position, answer: &Answer) -> Value {
        let (mut object, solution) = (start.to_json(), answer.solution.as_ref());
        object["length"] = json!(solution.map(Vec::len));
        object["moves"] = json!(self.shown(answer).map(triples));
        object["proven_shortest"] = json!(solution.map(|_| answer.is_proven));
        if self.tutor {
            object["lessons"] = self.shown_lessons(answer).iter().map(Lesson::to_json).collect();
        }
        object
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
            _ if self.tutor => None,
            (Exit::Done, true) => None,
            (Exit::Done, false) => Some(format!("note: {}", self.caveat())),
            (_, true) => Some(format!("the board needs more than {}", limit())),
            _ if self.time_limit.is_some() => {
                Some(format!("no solution within {} was found in time", limit()))
            }
            _ => Some(format!(
                "no solution within {} was found, but one may exist; --time-limit looks for longer",
                limit()
            )),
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
