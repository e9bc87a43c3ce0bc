//! The search that a main loop steps, and its state machine.
//!
//! ```text
//!                  finds one            find_next
//!   Searching ------------------> Solved ---------> Listing
//!       |                           ^    finds one     |
//!       | finds none                '------------------|
//!       v                                              | finds none
//!   Exhausted                              AllListed <-'
//! ```
//!
//! An exact search spends its time in IDA*. A quick one tries the [methods](quick) in turn.

use super::attempt::{Attempt, Outcome};
use super::pass::Deepening;
use super::path::{DEEPEST, Event, Path};
use super::problem::stride;
use super::quick;
use super::solution::Cause;
use super::{JUDGE_LIMIT, NoSolution, Options, Problem, Puzzle, Solution};
use crate::puzzle::{Board, Moves};
use crate::stages::Planner;

/// A search that runs in slices of bounded work, so that a main loop keeps control.
///
/// The answer does not depend on the budgets, the platform or the crate's features.
///
/// ```
/// use rubik_square::{Board, Options, Search, Status};
/// # fn feed_watchdog() {}
///
/// let board: Board = "2 3 1 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 16".parse()?;
/// let mut search = Search::new(board, Options::new().max_moves(7));
/// let solution = loop {
///     match search.step(10) {
///         Status::Searching => feed_watchdog(),
///         Status::Solved(solution) => break Some(solution),
///         Status::Exhausted => break None,
///     }
/// };
/// assert_eq!(solution.map(|moves| moves.len()), Some(7));
/// # Ok::<(), rubik_square::ParseError>(())
/// ```
///
/// [`Search::new`] is `const`, so a search can live in a `static`, behind your platform's mutex:
///
/// ```
/// # use rubik_square::{Board, Options, Search};
/// # use std::sync::Mutex;
/// static SEARCH: Mutex<Search> = Mutex::new(Search::new(Board::SOLVED, Options::new()));
/// ```
///
/// For steps or a pattern, start from a [`Puzzle`].
#[derive(Clone, Debug)]
pub struct Search<P: Problem = Moves> {
    puzzle: Puzzle<P>,
    state: State,
    worker: Worker<P>,
    /// The lengths that a solution may still have.
    lengths: Deepening,
    /// [`Search::work_exactly`] or [`Search::work_quickly`]. A flag would do, but then firmware
    /// with only exact searches would link the quick one too, which is twice as large.
    driver: Driver<P>,
    /// Of a quick search: the number of its [method](quick::attempt), and that method's passes.
    method: u8,
    attempt: Attempt,
    work: u64,
}

/// Does some work, at least one unit, and returns what is left of the budget.
type Driver<P> = fn(&mut Search<P>, u32) -> u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Looking for a first solution.
    Searching,
    /// The worker holds a solution.
    Solved { proven_shortest: bool },
    /// Looking for another solution, in the rest of the pass that found the last.
    Listing,
    /// There is no solution within the limit.
    Exhausted,
    /// There is no further solution.
    AllListed,
}

/// The memory of the method under way. Only one runs at a time, so they share it.
#[derive(Clone, Debug)]
enum Worker<P: Problem> {
    /// The method has not begun.
    Idle,
    Path(Path<P, DEEPEST>),
    Stages(Planner<P::Metric>),
}

/// Where a [`Search`] stands after a [step](Search::step).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub enum Status {
    /// The budget ran out. Step again.
    Searching,
    /// These moves solve the board.
    Solved(Solution),
    /// There is no solution within the limit or, after [`Search::find_next`], no further one.
    Exhausted,
}

impl Search {
    /// Sets up a search in moves. No searching happens until it is stepped or run.
    #[inline]
    pub const fn new(board: Board, options: Options) -> Search {
        let puzzle = match options.goal {
            Some(goal) => Puzzle::to_board(Moves, board, goal),
            None => Puzzle::new(Moves, board),
        };
        if options.quick {
            puzzle.quick_search(options.max_moves as usize)
        } else {
            puzzle.search(options.max_moves as usize)
        }
    }
}

impl<P: Problem> Search<P> {
    #[inline]
    pub(super) const fn exact(puzzle: Puzzle<P>, max_moves: usize) -> Search<P> {
        Search::driven_by(Search::work_exactly, puzzle, max_moves)
    }

    #[inline]
    pub(super) const fn quick(puzzle: Puzzle<P>, max_moves: usize) -> Search<P> {
        Search::driven_by(Search::work_quickly, puzzle, max_moves)
    }

    #[inline]
    const fn driven_by(driver: Driver<P>, puzzle: Puzzle<P>, max_moves: usize) -> Search<P> {
        Search {
            puzzle,
            state: State::Searching,
            worker: Worker::Idle,
            lengths: Deepening::new::<P>(puzzle.board, max_moves),
            driver,
            method: 0,
            attempt: Attempt::TO_THE_END,
            work: 0,
        }
    }

    /// Does at most `budget` units of work. A unit examines one board and scores its moves.
    ///
    /// Once the search has ended, further steps do no work and repeat the outcome.
    #[inline]
    pub fn step(&mut self, budget: u32) -> Status {
        self.spend(budget);
        self.status()
    }

    /// Where the search stands: what the last step returned, or would have.
    pub fn status(&self) -> Status {
        match self.state {
            State::Searching | State::Listing => Status::Searching,
            State::Solved { .. } => Status::Solved(self.solution()),
            State::Exhausted | State::AllListed => Status::Exhausted,
        }
    }

    /// Blocks until the search ends.
    ///
    /// # Errors
    ///
    /// Where [`step`](Search::step) would report [`Status::Exhausted`].
    pub fn run(&mut self) -> Result<Solution, NoSolution> {
        self.finish();
        if let State::Solved { .. } = self.state {
            return Ok(self.solution());
        }
        let mut failure = NoSolution::beyond::<P::Metric>(self.lengths.max_moves);
        if self.state == State::AllListed {
            failure.cause = Cause::AllListed;
        }
        Err(failure)
    }

    /// Sets aside the solution just found, so that further steps look for the next shortest one.
    /// Does nothing unless the search stands at a solution.
    ///
    /// Each comes once; those that differ only in the order of commuting moves count as one, and so
    /// do the two ways to step a half turn. Beyond 7 moves a [quick](Options::quick) search gives
    /// just some more solutions, of varying lengths.
    /// [`shortest_solutions`](crate::shortest_solutions) is the blocking form.
    pub fn find_next(&mut self) {
        let State::Solved { .. } = self.state else { return };
        let has_more = match &mut self.worker {
            Worker::Path(path) => path.backtrack(&self.puzzle.problem) == Event::Going,
            Worker::Idle | Worker::Stages(_) => false,
        };
        self.state = if has_more { State::Listing } else { State::AllListed };
        // The limit on work was for finding a first solution. The list must be whole.
        self.attempt.units_left = None;
    }

    /// The depth reached: every solution is known to have at least this many moves.
    pub const fn depth(&self) -> usize {
        self.lengths.at_least as usize
    }

    /// The units of work done so far. Unlike the answer, this varies with features and releases.
    pub const fn work(&self) -> u64 {
        self.work
    }

    pub(super) fn finish(&mut self) {
        while self.is_busy() {
            self.spend(u32::MAX);
        }
    }

    /// The moves that the search stands at.
    #[inline(never)]
    pub(super) fn solution(&self) -> Solution {
        debug_assert!(matches!(self.state, State::Solved { .. }), "every board has a solution");
        let is_proven = self.state == State::Solved { proven_shortest: true };
        let mut solution = Solution::empty(false);
        match &self.worker {
            Worker::Idle => {}
            Worker::Path(path) => solution.extend(path.moves()),
            Worker::Stages(planner) => solution.extend(planner.plan.iter().copied()),
        }
        solution.proven_shortest = is_proven.into();
        solution
    }

    fn is_busy(&self) -> bool {
        matches!(self.state, State::Searching | State::Listing)
    }

    /// Works until the budget is spent or the search ends.
    #[inline]
    fn spend(&mut self, mut budget: u32) {
        while budget > 0 && self.is_busy() {
            let left = (self.driver)(self, budget);
            self.work = self.work.saturating_add(u64::from(budget - left));
            budget = left;
        }
    }

    /// The [`Driver`] of an exact search.
    fn work_exactly(&mut self, mut budget: u32) -> u32 {
        if let Worker::Idle = self.worker {
            self.worker = Worker::Path(Path::new(&self.puzzle));
        }
        let Worker::Path(path) = &mut self.worker else {
            debug_assert!(false, "an exact search has no other worker");
            return 0;
        };
        let is_listing = self.state == State::Listing;
        match path.run(&self.puzzle.problem, &mut self.lengths, is_listing, &mut budget) {
            Event::Going => {}
            Event::Found => self.state = State::Solved { proven_shortest: true },
            Event::PassOver if is_listing => self.state = State::AllListed,
            Event::PassOver => self.state = State::Exhausted,
        }
        budget
    }

    /// The [`Driver`] of a quick search.
    fn work_quickly(&mut self, mut budget: u32) -> u32 {
        if let Worker::Idle = self.worker
            && let Some(attempt) = quick::attempt::<P>(self.method, self.work)
        {
            self.puzzle.problem.prepare_for_attempts();
            self.attempt = attempt;
            self.worker = Worker::Path(Path::new(&self.puzzle));
        }
        let Worker::Path(path) = &mut self.worker else {
            self.plan_by_stages();
            return budget - 1;
        };
        let (problem, is_listing) = (&self.puzzle.problem, self.state == State::Listing);
        match self.attempt.run(path, problem, &mut self.lengths, is_listing, &mut budget) {
            Outcome::Paused => {}
            Outcome::Found if self.attempt.is_exact() => {
                self.state = State::Solved { proven_shortest: true };
            }
            Outcome::Found => self.state = solved_beyond_the_judge::<P>(path.len()),
            Outcome::OutOfPasses if is_listing => self.state = State::AllListed,
            Outcome::OutOfPasses | Outcome::OutOfUnits => self.next_method(),
        }
        budget
    }

    /// One unit of the stages: it sets them up, or finds a move.
    #[inline(never)]
    fn plan_by_stages(&mut self) {
        let corner = match &mut self.worker {
            Worker::Stages(planner) => {
                if planner.advance() {
                    return;
                }
                if planner.plan.len() <= self.lengths.max_moves.into() {
                    self.state = solved_beyond_the_judge::<P>(planner.plan.len());
                    return;
                }
                let Some(corner) = planner.next_corner() else { return self.next_method() };
                corner
            }
            idle => {
                *idle = Worker::Stages(Planner::new());
                0
            }
        };
        if let Worker::Stages(planner) = &mut self.worker {
            planner.start(self.puzzle.problem.as_permutation(self.puzzle.board), corner);
        }
    }

    /// Gives up the method under way.
    fn next_method(&mut self) {
        // The first method finds any solution within the judge's limit.
        self.lengths.raise_to::<P>((JUDGE_LIMIT as u8).min(self.lengths.max_moves) + 1);
        self.method += 1;
        self.worker = Worker::Idle;
        if self.lengths.is_exhausted() {
            self.state = State::Exhausted;
        }
    }
}

/// Such a solution is a shortest one if it has the first length that is possible beyond the judge's
/// limit. The starting board's bound could prove a few more, but then features would change the
/// answer.
fn solved_beyond_the_judge<P: Problem>(length: usize) -> State {
    State::Solved { proven_shortest: length <= JUDGE_LIMIT + usize::from(stride::<P>()) }
}
