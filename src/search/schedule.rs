//! Searches that try other things before the exact one, each for a limited amount of work.

use super::pass::{AnyPass, Deepening, Pricing};
use super::path::Event;
use super::problem::stride;
use super::stepped::{Phase, Worker};
use super::{JUDGE_LIMIT, JUDGE_WORK, Problem, Puzzle, Search};
use crate::puzzle::Cells;
use crate::stages::{Plan, Planner};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Attempt {
    /// Exact passes up to [`JUDGE_LIMIT`], all of them.
    Judge,
    Exact {
        up_to: u8,
        units: u16,
    },
    Priced {
        move_price: u8,
        units: u16,
    },
    Stages,
}

impl Attempt {
    /// What these attempts can take in all, towards a board in moves.
    pub const fn most_units(mut attempts: &[Attempt]) -> u32 {
        let mut total = 0;
        while let [first, rest @ ..] = attempts {
            total += match *first {
                Attempt::Judge => JUDGE_WORK,
                Attempt::Exact { units, .. } | Attempt::Priced { units, .. } => units as u32,
                // One unit sets the planner up.
                Attempt::Stages => 1 + Planner::MOST_ADVANCES,
            };
            attempts = rest;
        }
        total
    }
}

/// The attempts that are left, after which comes the exact search.
#[derive(Clone, Debug)]
pub(super) struct Schedule<P: Problem> {
    /// Does some work, and returns what is left of the budget. It is called through a pointer, so
    /// that firmware with only exact searches links no attempts.
    pub follow: fn(&mut Search<P>, u32) -> u32,
    attempts: &'static [Attempt],
    /// Of the first attempt, once it is under way.
    units_left: u16,
    pass: AnyPass,
}

impl<P: Problem> Schedule<P> {
    pub const fn exact() -> Schedule<P> {
        Schedule::new(Search::deepen, &[])
    }

    pub const fn of(attempts: &'static [Attempt]) -> Schedule<P> {
        Schedule::new(Search::follow, attempts)
    }

    const fn new(follow: fn(&mut Search<P>, u32) -> u32, attempts: &'static [Attempt]) -> Self {
        Schedule { follow, attempts, units_left: 0, pass: AnyPass::Priced(Pricing::new(0, 0)) }
    }
}

impl<P: Problem> Search<P> {
    /// A search that can be [restarted](Search::restart) with any attempts.
    #[inline(always)]
    pub(crate) const fn scheduled(puzzle: Puzzle<P>) -> Search<P> {
        Search::start(puzzle, 0, Schedule::of(&[]))
    }

    /// Looks afresh for a way from `board` of at most `max_moves`, given that none is shorter than
    /// `at_least`. This is done in place, since a second search would take as much stack.
    pub(crate) fn restart(
        &mut self,
        board: Cells,
        attempts: &'static [Attempt],
        at_least: usize,
        max_moves: usize,
    ) {
        self.puzzle.board = board;
        self.deepening = Deepening::new::<P>(board, max_moves);
        self.deepening.raise_to::<P>(at_least as u8);
        self.begin(attempts);
    }

    /// Copies out a solution if there is one, and goes on to look for a shorter one.
    pub(crate) fn take_solution(&mut self, plan: &mut Plan) {
        if let (Phase::Solved { .. }, Worker::Path(path)) = (self.phase, &self.worker) {
            plan.replace(path.moves());
            self.deepening.max_moves = (path.len() as u8).saturating_sub(stride::<P>());
            self.end_attempt();
        }
    }

    fn begin(&mut self, attempts: &'static [Attempt]) {
        (self.worker, self.schedule.attempts) = (Worker::Idle, attempts);
        self.phase =
            if self.deepening.is_exhausted() { Phase::Exhausted } else { Phase::Searching };
    }

    fn end_attempt(&mut self) {
        self.begin(self.schedule.attempts.get(1..).unwrap_or_default());
    }

    fn follow(&mut self, budget: u32) -> u32 {
        let attempt = self.schedule.attempts.first().copied();
        if let Some(Attempt::Stages) = attempt {
            self.plan_by_stages();
            return budget - 1;
        }
        if let Worker::Idle = self.worker {
            let exact = |up_to: u8| {
                AnyPass::Exact(Deepening {
                    max_moves: self.deepening.max_moves.min(up_to),
                    ..self.deepening
                })
            };
            (self.schedule.pass, self.schedule.units_left) = match attempt {
                Some(Attempt::Judge) if P::IS_PERMUTATION => {
                    (exact(JUDGE_LIMIT as u8), JUDGE_WORK as u16)
                }
                Some(Attempt::Judge) => (exact(JUDGE_LIMIT as u8), UNLIMITED),
                Some(Attempt::Exact { up_to, units }) => (exact(up_to), units),
                Some(Attempt::Priced { move_price, units }) => {
                    (AnyPass::Priced(Pricing::new(move_price, self.deepening.max_moves)), units)
                }
                Some(Attempt::Stages) | None => (exact(u8::MAX), UNLIMITED),
            };
        }

        let Schedule { pass, units_left, .. } = &mut self.schedule;
        let Some(path) = self.worker.path(&self.puzzle) else { return 0 };
        let granted = budget.min((*units_left).into());
        let mut unspent = granted;
        let event = path.run(&self.puzzle.problem, pass, self.is_listing, &mut unspent);
        // A solution ends the limit on work, so that the next can follow it.
        let is_unlimited = event == Event::Found || *units_left == UNLIMITED;
        *units_left =
            if is_unlimited { UNLIMITED } else { *units_left - (granted - unspent) as u16 };
        if let AnyPass::Exact(passes) = pass {
            self.deepening.at_least = passes.at_least;
        }

        match (event, *pass) {
            (Event::Going, _) if *units_left > 0 => {}
            (Event::Found, AnyPass::Exact(_)) => {
                self.phase = Phase::Solved { proven_shortest: true }
            }
            (Event::Found, _) => self.phase = solved_beyond_the_judge::<P>(path.len()),
            _ if self.is_listing => self.phase = Phase::Exhausted,
            _ => {
                if let (Event::Going, Some(Attempt::Judge)) = (event, attempt) {
                    self.deepening.raise_to::<P>(JUDGE_LIMIT as u8 + 1);
                }
                self.end_attempt();
            }
        }
        budget - (granted - unspent)
    }

    /// One unit of work.
    #[inline(never)]
    fn plan_by_stages(&mut self) {
        let mut corner = 0;
        if let Worker::Stages(planner) = &mut self.worker {
            if planner.advance::<P::Metric>() {
                return;
            }
            if planner.plan.len() <= self.deepening.max_moves.into() {
                self.phase = solved_beyond_the_judge::<P>(planner.plan.len());
                return;
            }
            let Some(next) = planner.next_corner::<P::Metric>() else { return self.end_attempt() };
            corner = next;
        }
        let board = self.puzzle.problem.as_permutation(self.puzzle.board);
        self.worker = Worker::Stages(Planner::new(board, corner));
    }
}

/// In place of a number of units.
const UNLIMITED: u16 = u16::MAX;
const _: () = assert!(JUDGE_WORK < UNLIMITED as u32);

/// The starting board's bound could prove a few more shortest, but then features would change the
/// answer.
fn solved_beyond_the_judge<P: Problem>(length: usize) -> Phase {
    Phase::Solved { proven_shortest: length <= JUDGE_LIMIT + usize::from(stride::<P>()) }
}
