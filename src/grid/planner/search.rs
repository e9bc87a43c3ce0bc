//! The planner's state machine: which search runs when, and in what memory.
//!
//! ```text
//!   | player's board | board to work on | plan | notes | draft | beam ...
//! ```
//!
//! The *draft* is the list of moves that a stage is working on. When it becomes a shorter solution it
//! is copied over the plan, and the next round has that much more room.

use super::beam::Beam;
use super::exact::{Event, Exact};
use super::finish::Finish;
use super::position::Position;
use super::{copy, moves_to_goal};
use crate::grid::list::List;
use crate::grid::words::take;
use crate::grid::{Board, Goal, Size};
use crate::insertion::Progress;

/// The puzzle, and all of the planner's memory.
pub(super) struct Space<'a, G> {
    pub size: Size,
    pub in_steps: bool,
    pub goal: &'a G,
    pub memory: &'a mut [u16],
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub plan_len: usize,
    /// No plan is shorter.
    pub at_least: usize,
    has_homes: bool,
    stage: Stage,
    /// The plan's length when this round began, which fixes where everything after it lies.
    plan_room: usize,
    draft_len: usize,
    /// The one under way, or the last.
    beam: Beam,
    /// The units since the player last moved.
    units: u64,
    /// How many there must be before IDA* runs again.
    exact_due: u64,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The next unit begins a round: of IDA*, or of a beam and its insertions.
    Between,
    /// IDA*, until there have been so many units.
    Exact(Exact, u64),
    Beam,
    /// The next unit takes a skeleton from the beam.
    Choosing,
    Finishing(Finish),
}

impl Search {
    pub fn new(has_homes: bool) -> Search {
        Search {
            plan_len: 0,
            at_least: 0,
            has_homes,
            stage: Stage::Between,
            plan_room: 0,
            draft_len: 0,
            beam: Beam::NONE,
            units: 0,
            exact_due: 0,
        }
    }

    #[inline(never)]
    pub fn restart(&mut self, plan_len: usize, at_least: usize) {
        *self = Search { plan_len, at_least, ..Search::new(self.has_homes) };
    }

    /// One unit of work.
    #[inline(never)]
    pub fn advance<G: Goal>(&mut self, Space { size, in_steps, goal, mut memory }: Space<'_, G>) {
        if let Stage::Between = self.stage {
            self.plan_room = self.plan_len;
        }
        let start = take(&mut memory, size.cells());
        let board = Board { size, storage: take(&mut memory, size.cells()) };
        let plan = take(&mut memory, self.plan_room);
        let notes = take(&mut memory, size.cells());
        let mut position = Position { board, notes, goal, has_homes: self.has_homes, in_steps };
        // An insertion needs a little room before its moves have merged.
        let draft_room = (self.plan_room + 4).min(memory.len() / 2);
        let words = take(&mut memory, draft_room);
        let mut draft = List { size, in_steps, words, len: self.draft_len };

        self.units += 1;
        let mut is_solution = false;
        match &mut self.stage {
            Stage::Between => {
                self.begin_round(draft_room, memory.len());
                position.reset(start, matches!(self.stage, Stage::Beam) && self.beam.is_inverse);
                draft.len = 0;
            }
            Stage::Exact(exact, until) => {
                match exact.advance(&mut position, &mut draft, self.at_least) {
                    Event::Going => {}
                    Event::Found => is_solution = true,
                    Event::AtLeast(length) => self.at_least = length,
                }
                if self.units >= *until || self.at_least > draft_room {
                    self.stage = Stage::Between;
                }
            }
            Stage::Beam => {
                if !self.beam.advance(&mut position, draft.words, memory) {
                    self.stage = Stage::Choosing;
                }
            }
            Stage::Choosing => match self.beam.take_skeleton(&mut draft, memory) {
                true => {
                    position.reset(start, self.beam.is_inverse);
                    draft.moves().for_each(|mv| position.board.rotate(mv));
                    self.stage = Stage::Finishing(Finish::new(&mut position));
                }
                false => self.stage = Stage::Between,
            },
            Stage::Finishing(finish) => {
                let progress = finish.advance(&mut draft, &mut position, self.plan_len);
                is_solution = progress == Progress::Finished;
                if is_solution && self.beam.is_inverse {
                    draft.invert();
                }
                if progress != Progress::Going {
                    self.stage = Stage::Choosing;
                }
            }
        }

        self.draft_len = draft.len;
        if is_solution && draft.len < self.plan_len {
            copy(start, position.board.storage);
            self.plan_len = moves_to_goal(&mut position.board, &draft, goal);
            copy(draft.words.get(..self.plan_len).unwrap_or_default(), plan);
        }
    }

    /// IDA* runs each time the work has doubled. It gets as much again if a proof is in sight, and
    /// otherwise a small share.
    fn begin_round(&mut self, draft_room: usize, beam_room: usize) {
        if self.units >= self.exact_due && self.at_least <= draft_room {
            let is_near = self.plan_len <= self.at_least + 5;
            let until = self.units + if is_near { self.units } else { self.units / 32 } + 2;
            self.exact_due = 2 * until;
            self.stage = Stage::Exact(Exact::NEW, until);
        } else {
            self.beam = self.beam.next(self.plan_len, draft_room, beam_room, self.has_homes);
            self.stage = Stage::Beam;
        }
    }
}
