//! The planner's state machine: which search runs when.
//!
//! ```text
//!   Between --> Proving --> Between
//!           --> Beam --> Choosing --> Finishing --> Choosing ... --> Between
//!           --> Annealing ----------> Finishing --> Choosing ------> Between
//! ```

use super::Extras;
use super::annealer::{Annealer, Job};
use super::beam::Beam;
use super::finisher::Finisher;
use super::ida_star::{Event, IdaStar};
use super::layout::{Layout, Loan};
use super::position::Position;
use super::shares::Shares;
use crate::grid::goal::is_odd;
use crate::grid::list::List;
use crate::grid::words::copy;
use crate::grid::{Board, Goal};
use crate::insertion::Progress;

#[derive(Clone, Debug, Default)]
pub(super) struct Scheduler {
    pub plan_len: usize,
    /// No plan is shorter.
    pub at_least: usize,
    /// Whether the goal has every tile just once.
    pub has_homes: bool,
    /// How many more units the last board that was examined counts for.
    owed: u8,
    stage: Stage,
    /// The plan's length when this round began, which fixes where everything after it lies.
    plan_room: usize,
    draft_len: usize,
    /// The one under way, or the last.
    beam: Beam,
    shares: Shares,
    /// The units since the player last moved.
    units: u64,
    /// How many there will be when IDA* stops, or were when it last did.
    proof_until: u64,
}

#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    /// The next unit begins a round of one of the three searches.
    #[default]
    Between,
    Proving(IdaStar),
    Beam,
    /// The next unit takes a skeleton from the beam, if it has any left.
    Choosing,
    Annealing(Annealer),
    Finishing(Finisher),
}

impl Scheduler {
    #[inline(always)]
    pub fn new(has_homes: bool) -> Scheduler {
        Scheduler { has_homes, ..Scheduler::default() }
    }

    /// Starts afresh, from the plan in `layout`.
    #[inline(never)]
    pub fn restart(&mut self, layout: &mut Layout<'_>, goal: &impl Goal, at_least: usize) {
        *self =
            Scheduler { plan_len: layout.trim(goal), at_least, ..Scheduler::new(self.has_homes) };
    }

    /// One unit of work.
    #[inline(never)]
    pub fn advance<G: Goal>(&mut self, layout: &mut Layout<'_>, goal: &G, extras: Option<&Extras>) {
        self.units += 1;
        match self.stage {
            Stage::Between => self.plan_room = self.plan_len,
            Stage::Proving(_) => {}
            _ => self.shares.count_unit(),
        }
        if !G::IS_SORTED && self.owed > 0 {
            self.owed -= 1;
            return;
        }
        let Loan { votes, draft, scratch } = layout.lend(self.plan_room);
        let (start, List { size, in_steps, .. }) = (&*layout.start.storage, &layout.plan);
        let (board, in_steps) =
            (Board { size: *size, storage: &mut *layout.board.storage }, *in_steps);
        let position = &mut Position { board, votes, goal, has_homes: self.has_homes, in_steps };
        let draft = &mut List { size: *size, in_steps, words: draft, len: self.draft_len };

        // With a skeleton in the draft, the finisher's patience.
        let (mut is_solution, mut finishes) = (false, None);
        match &mut self.stage {
            Stage::Between => self.begin_round(start, position, draft, scratch.len(), extras),
            Stage::Proving(search) => {
                self.owed = position.extra_units();
                match search.advance(position, draft, self.at_least) {
                    Event::Going => {}
                    Event::Found => is_solution = true,
                    Event::AtLeast(length) => self.at_least = length,
                }
                if self.units >= self.proof_until || self.at_least > draft.words.len() {
                    self.stage = Stage::Between;
                }
            }
            Stage::Beam => {
                self.owed = position.extra_units();
                if !self.beam.advance(position, draft, scratch) {
                    self.stage = Stage::Choosing;
                }
            }
            Stage::Choosing => {
                self.stage = Stage::Between;
                finishes = self.beam.take_skeleton(draft, scratch).then_some(Beam::PATIENCE);
            }
            Stage::Annealing(annealer) => {
                let job = Job { start, wanted: &|cell| goal.wanted(cell), draft, scratch };
                finishes = extras.and_then(|extras| (extras.anneal)(annealer, job));
            }
            Stage::Finishing(finisher) => {
                let progress = finisher.advance(draft, position, self.plan_len);
                is_solution = progress == Progress::Finished;
                if progress != Progress::Going {
                    self.stage = Stage::Choosing;
                }
            }
        }

        if let Some(patience) = finishes {
            copy(start, position.board.storage);
            draft.moves().for_each(|mv| position.board.rotate(mv));
            self.stage = Stage::Finishing(Finisher::new(patience));
        }
        self.draft_len = draft.len;
        if is_solution && draft.len < self.plan_len {
            copy(draft.words.get(..draft.len).unwrap_or_default(), layout.plan.words);
            layout.plan.len = draft.len;
            self.plan_len = layout.trim(goal);
            self.shares.count_win();
        }
    }

    /// IDA* runs each time the work has doubled. It gets as much again if a proof is in sight, and
    /// otherwise a small share. The [shares](super::shares) divide the rest.
    fn begin_round<G: Goal>(
        &mut self,
        start: &[u16],
        position: &mut Position<'_, G>,
        draft: &mut List<'_>,
        scratch_room: usize,
        extras: Option<&Extras>,
    ) {
        draft.len = 0;
        if self.units >= 2 * self.proof_until && self.at_least <= draft.words.len() {
            let is_near = self.plan_len <= self.at_least + 5;
            self.proof_until = self.units + if is_near { self.units } else { self.units / 32 } + 2;
            self.stage = Stage::Proving(IdaStar::default());
        } else if let Some(extras) = extras
            && let Some(run) = (extras.next_run)(
                &mut self.shares,
                draft,
                scratch_room,
                self.at_least,
                self.has_homes,
            )
        {
            let is_odd = is_odd(start, position.goal);
            self.stage = Stage::Annealing(Annealer::new(run, is_odd, self.units as u32));
        } else {
            // Skeletons that beat a plan are seldom longer than two thirds of it.
            let levels = (self.plan_len * 11 / 16 + 2).min(draft.words.len());
            self.beam.begin_next(draft.size, levels, scratch_room, position.has_homes());
            self.stage = Stage::Beam;
        }
        position.reset(start, matches!(self.stage, Stage::Beam) && self.beam.is_inverse);
    }
}
