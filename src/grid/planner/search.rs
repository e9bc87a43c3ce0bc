//! The planner's state machine: which search runs when, and in what memory.
//!
//! ```text
//!   | player's board | board to work on | plan | votes | draft | beam ...
//! ```
//!
//! The *draft* is the list of moves that a stage is working on. When it becomes a shorter solution it
//! is copied over the plan, and the next round has that much more room.

use super::beam::Beam;
use super::finisher::Finisher;
use super::heuristic::votes_len;
use super::ida_star::{Event, IdaStar};
use super::position::Position;
use super::space::{Space, copy};
use crate::grid::list::List;
use crate::grid::words::take;
use crate::grid::{Board, Goal, Size};
use crate::insertion::Progress;

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub plan_len: usize,
    /// No plan is shorter.
    pub at_least: usize,
    pub has_homes: bool,
    stage: Stage,
    /// The plan's length when this round began, which fixes where everything after it lies.
    plan_room: usize,
    draft_len: usize,
    /// The one under way, or the last.
    beam: Beam,
    /// The units since the player last moved.
    units: u64,
    /// How many there will be when IDA* stops, or were when it last did.
    proof_until: u64,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The next unit begins a round: of IDA*, or of a beam and its insertions.
    Between,
    Proving(IdaStar),
    Beam,
    /// The next unit takes a skeleton from the beam.
    Choosing,
    Finishing(Finisher),
}

impl Search {
    #[inline(always)]
    pub fn new(has_homes: bool, plan_len: usize, at_least: usize) -> Search {
        Search {
            plan_len,
            at_least,
            has_homes,
            stage: Stage::Between,
            plan_room: 0,
            draft_len: 0,
            beam: Beam::NONE,
            units: 0,
            proof_until: 0,
        }
    }

    /// One unit of work.
    #[inline(never)]
    pub fn advance<G: Goal>(&mut self, space: &mut Space<'_, G>) {
        if let Stage::Between = self.stage {
            self.plan_room = self.plan_len;
        }
        let (size, in_steps, mut memory) = (space.size, space.in_steps, &mut *space.memory);
        let start = take(&mut memory, size.cells());
        let board = Board { size, storage: take(&mut memory, size.cells()) };
        let plan = take(&mut memory, self.plan_room);
        let votes = take(&mut memory, votes_len(size));
        let (goal, has_homes) = (space.goal, self.has_homes);
        let mut position = Position { board, votes, goal, has_homes, in_steps };
        // An insertion needs a little room before its moves have merged.
        let draft_room = (self.plan_room + 4).min(memory.len() / 2);
        let words = take(&mut memory, draft_room);
        let mut draft = List { size, in_steps, words, len: self.draft_len };

        self.units += 1;
        let mut is_solution = false;
        match &mut self.stage {
            Stage::Between => {
                self.begin_round(size, draft_room, memory.len());
                position.reset(start, matches!(self.stage, Stage::Beam) && self.beam.is_inverse);
                draft.len = 0;
            }
            Stage::Proving(search) => {
                match search.advance(&mut position, &mut draft, self.at_least) {
                    Event::Going => {}
                    Event::Found => is_solution = true,
                    Event::AtLeast(length) => self.at_least = length,
                }
                if self.units >= self.proof_until || self.at_least > draft_room {
                    self.stage = Stage::Between;
                }
            }
            Stage::Beam => {
                if !self.beam.advance(&mut position, &mut draft, memory) {
                    self.stage = Stage::Choosing;
                }
            }
            Stage::Choosing => {
                self.stage = Stage::Between;
                if self.beam.take_skeleton(&mut draft, memory) {
                    copy(start, position.board.storage);
                    draft.moves().for_each(|mv| position.board.rotate(mv));
                    self.stage = Stage::Finishing(Finisher::new());
                }
            }
            Stage::Finishing(finisher) => {
                let progress = finisher.advance(&mut draft, &mut position, self.plan_len);
                is_solution = progress == Progress::Finished;
                if progress != Progress::Going {
                    self.stage = Stage::Choosing;
                }
            }
        }

        let len = draft.len;
        self.draft_len = len;
        if is_solution && len < self.plan_len {
            copy(draft.words.get(..len).unwrap_or_default(), plan);
            self.plan_len = space.trimmed(len);
        }
    }

    /// IDA* runs each time the work has doubled. It gets as much again if a proof is in sight, and
    /// otherwise a small share.
    fn begin_round(&mut self, size: Size, draft_room: usize, beam_room: usize) {
        if self.units >= 2 * self.proof_until && self.at_least <= draft_room {
            let is_near = self.plan_len <= self.at_least + 5;
            self.proof_until = self.units + if is_near { self.units } else { self.units / 32 } + 2;
            self.stage = Stage::Proving(IdaStar::NEW);
        } else {
            // Skeletons that beat a plan are seldom longer than two thirds of it.
            let levels = (self.plan_len * 11 / 16 + 2).min(draft_room);
            self.beam.begin_next(size, levels, beam_room, self.has_homes);
            self.stage = Stage::Beam;
        }
    }
}
