//! An anytime search: a solver that always has a plan.

use super::skeleton::Skeleton;
use crate::plan::Plan;
use crate::puzzle::{Cells, Counting, Metric, Move, Moves};
use crate::search::{Attempt, Deepening, Hint, Outcome, Path, Problem, Puzzle};
use crate::stages::{LONGEST_IN_MOVES, LONGEST_IN_STEPS, Planner};

/// Exact attempts settle easy boards, and raise the least that a plan could have. Between them come
/// weighted ones, each slower than the last and finding shorter plans. IDA* has the rest of time.
const ATTEMPTS: &[Attempt] = &[
    Attempt::exact(7, Some(300)),
    Attempt::weighted(29, 1_500),
    Attempt::exact(u8::MAX, Some(200)),
    Attempt::weighted(33, 8_000),
    Attempt::exact(u8::MAX, Some(3_000)),
    Attempt::weighted(37, 20_000),
];

/// The longest path. The hardest boards are reported to need 18 steps, and skeletons are shorter.
const DEPTH: usize = 21;

/// A solver for a deadline. It has a plan for any board from the start, and shortens it for as long
/// as it is stepped, until the plan is proven shortest. It follows the player's moves. Other
/// sizes have the [`Planner`](crate::grid::Planner).
///
/// ```
/// use rubik_square::{Guide, Puzzle, Scrambler, Steps};
///
/// let mut guide = Guide::new(Puzzle::new(Steps, Scrambler::new(1).shuffle()));
/// while let Some(hint) = guide.hint() {
///     guide.play(hint.next);
///     assert_eq!(guide.plan().len(), hint.remaining - 1);
///     guide.step(100); // between two key presses
/// }
/// ```
///
/// Unlike an exact answer, the plan depends on how long the guide has been stepped, and may differ
/// between features and releases.
#[derive(Clone, Debug)]
// Small fields first, where a Cortex-M0 reaches them with its short offsets.
#[repr(C)]
pub struct Guide<P: Problem = Moves> {
    work: u64,
    /// The lengths that a shorter plan could have.
    lengths: Deepening,
    /// How many of [`ATTEMPTS`] have begun since the player last moved.
    attempts_begun: u8,
    /// It ends where it first reaches the goal.
    plan: Plan<P::Metric>,
    /// With the player's board.
    puzzle: Puzzle<P>,
    /// While it is being finished, the attempt waits.
    skeleton: Skeleton<P>,
    /// `None` between two attempts.
    attempt: Option<(Attempt, Path<P, DEPTH>)>,
}

impl<P: Problem> Guide<P> {
    /// No plan is longer than this: 32 in moves and 41 in steps. A later release may lower it.
    pub const MAX_PLAN_LEN: usize =
        if P::Metric::ONE_CELL { LONGEST_IN_STEPS } else { LONGEST_IN_MOVES };

    /// Makes the first plan. That takes a bounded time: `docs/toy.md` has it for a Cortex-M0.
    pub fn new(puzzle: Puzzle<P>) -> Guide<P> {
        let mut guide = Guide::unplanned(puzzle);
        guide.puzzle.problem.prepare_for_attempts();
        guide.plan_by_stages();
        guide.restart(0);
        guide
    }

    /// Cheap enough to build in place. Unless the puzzle is solved, it has no plan yet.
    #[inline(always)]
    pub(super) const fn unplanned(puzzle: Puzzle<P>) -> Guide<P> {
        Guide {
            puzzle,
            plan: Plan::new(),
            lengths: Deepening { at_least: 0, max_moves: 0 },
            attempts_begun: 0,
            attempt: None,
            skeleton: Skeleton::idle(),
            work: 0,
        }
    }

    /// As [`Guide::new`], in place.
    pub(super) fn set(&mut self, puzzle: &Puzzle<P>) {
        self.puzzle = *puzzle;
        self.set_board(puzzle.board);
    }

    /// The same, for another arrangement of the same tiles.
    #[inline(never)]
    pub(super) fn set_board(&mut self, board: Cells) {
        self.puzzle.board = board;
        self.work = 0;
        if !self.puzzle.is_solved() {
            self.plan_by_stages();
        }
        self.restart(0);
    }

    /// Takes it as proven that no plan is shorter than `at_least`, and goes straight to IDA*.
    pub(super) fn search_exactly(&mut self, at_least: u8) {
        self.lengths.raise_to::<P>(at_least);
        self.attempts_begun = u8::MAX;
    }

    /// Looks for a shorter plan, for at most `budget` units of work. Returns `false` once the plan
    /// is proven shortest, after which steps do no work until the player strays from it.
    pub fn step(&mut self, budget: u32) -> bool {
        let mut left = budget;
        while left > 0 && !self.is_proven_shortest() {
            if self.skeleton.is_busy() {
                self.finish_skeleton();
                left -= 1;
            } else {
                self.search(&mut left);
            }
        }
        self.work = self.work.wrapping_add(u64::from(budget - left));
        !self.is_proven_shortest()
    }

    /// Tells the guide of a move that the player has made. The hinted move shortens the plan by one.
    /// Any other lengthens it by at most what undoing that move costs.
    ///
    /// A plan that would pass [`MAX_PLAN_LEN`](Guide::MAX_PLAN_LEN) gives way to a new first plan,
    /// so this can cost as much as [`Guide::new`].
    pub fn play(&mut self, mv: Move) {
        let at_least = self.at_least().saturating_sub(P::Metric::default().cost(&[mv]));
        self.puzzle.board = self.puzzle.board.apply(mv);
        self.plan.push_front(mv.inverse());
        if self.plan.len() > Self::MAX_PLAN_LEN {
            self.plan_by_stages();
        }
        self.restart(at_least);
    }

    /// The best plan so far, from the player's board. It is empty at the goal, and only there.
    pub fn plan(&self) -> &[Move] {
        &self.plan
    }

    /// The plan's first move and its length, or `None` at the goal.
    pub fn hint(&self) -> Option<Hint> {
        Hint::of(&self.plan)
    }

    /// The least length that any plan could have, as far as is known.
    pub fn at_least(&self) -> usize {
        usize::from(self.lengths.at_least).min(self.plan.len())
    }

    /// Whether no plan is shorter.
    pub fn is_proven_shortest(&self) -> bool {
        usize::from(self.lengths.at_least) >= self.plan.len()
    }

    /// The units of work done so far.
    pub const fn work(&self) -> u64 {
        self.work
    }

    pub(super) const fn puzzle(&self) -> &Puzzle<P> {
        &self.puzzle
    }

    #[inline(never)]
    fn plan_by_stages(&mut self) {
        let board = self.puzzle.problem.as_permutation(self.puzzle.board);
        let mut planner = Planner::<P::Metric>::new();
        planner.start(board, 0);
        while planner.advance() {}
        self.plan.replace(planner.plan.iter().copied());
    }

    /// Starts the attempts again, for a board that is known to need `at_least` moves.
    #[inline(never)]
    fn restart(&mut self, at_least: usize) {
        self.lengths = Deepening::new::<P>(self.puzzle.board, 0);
        self.trim_plan();
        let at_least = at_least.max(usize::from(!self.plan.is_empty()));
        self.lengths.raise_to::<P>(at_least as u8);
        self.attempts_begun = 0;
        self.attempt = None;
        self.skeleton.abandon();
    }

    /// Ends a new plan where it first reaches the goal. From now on only shorter ones are wanted.
    #[inline(never)]
    fn trim_plan(&mut self) {
        let (mut board, mut needed) = (self.puzzle.board, 0);
        while !self.puzzle.problem.is_goal(board) {
            debug_assert!(needed < self.plan.len(), "{:?} does not reach the goal", self.plan);
            let Some(&mv) = self.plan.get(needed) else { break };
            board = board.apply(mv);
            needed += 1;
        }
        self.plan.truncate(needed);
        self.lengths.max_moves = needed.saturating_sub(1) as u8;
    }

    /// Goes on with the attempt under way, or begins the next. Takes its work from `budget`.
    #[inline(never)]
    fn search(&mut self, budget: &mut u32) {
        let (attempt, path) = self.attempt.get_or_insert_with(|| {
            let next = ATTEMPTS.get(usize::from(self.attempts_begun));
            self.attempts_begun = self.attempts_begun.saturating_add(1);
            (*next.unwrap_or(&Attempt::TO_THE_END), Path::new(&self.puzzle))
        });
        // Weighted passes go a unit at a time, since any of their paths may make a good skeleton.
        let (problem, is_exact) = (&self.puzzle.problem, attempt.is_exact());
        let granted = if is_exact { *budget } else { 1 };
        let mut unspent = granted;
        let outcome = attempt.run(path, problem, &mut self.lengths, false, &mut unspent);
        *budget -= granted - unspent;

        // A solution is a skeleton with nothing left to insert.
        if !is_exact || outcome == Outcome::Found {
            self.skeleton.consider(problem, path, self.plan.len());
        }
        if outcome != Outcome::Paused {
            self.attempt = None;
        }
    }

    /// One unit of insertion. The skeleton becomes the plan if it ends up shorter.
    #[inline(never)]
    fn finish_skeleton(&mut self) {
        if self.skeleton.advance(&self.puzzle.problem, self.plan.len()) {
            self.plan.replace(self.skeleton.plan.iter().copied());
            self.trim_plan();
        }
        let Skeleton { plan, end, .. } = &self.skeleton;
        debug_assert_eq!(self.puzzle.board.apply_all(plan), *end, "an insertion moved other tiles");
    }
}
