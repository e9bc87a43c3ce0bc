//! A solver that always has a plan.

use crate::puzzle::{Cells, Counting, Metric, Move, Moves};
use crate::search::{Attempt, Hint, Problem, Puzzle, Search};
use crate::stages::{LONGEST_IN_MOVES, LONGEST_IN_STEPS, Plan, Planner};

/// Exact passes settle easy boards, and raise the least that a plan could have. Between them come
/// priced ones, each slower than the last and finding shorter plans. The exact search has the rest.
const ATTEMPTS: &[Attempt] = &[
    Attempt::Exact { up_to: 7, units: 300 },
    Attempt::Exact { up_to: u8::MAX, units: 10 },
    Attempt::Priced { move_price: 22, units: 900 },
    Attempt::Priced { move_price: 26, units: 1_800 },
    Attempt::Exact { up_to: u8::MAX, units: 200 },
    Attempt::Priced { move_price: 30, units: 6_000 },
    Attempt::Exact { up_to: u8::MAX, units: 3_000 },
    Attempt::Priced { move_price: 34, units: 20_000 },
];

/// A solver for a deadline. It has a plan for any board from the start, and shortens it for as long
/// as it is stepped, until the plan is proven shortest. It follows the player's moves.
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
pub struct Guide<P: Problem = Moves> {
    /// Looks for a plan shorter than `plan`, from the player's board.
    search: Search<P>,
    plan: Plan,
}

impl<P: Problem> Guide<P> {
    /// No plan is longer than this: 32 in moves and 41 in steps. A later release may lower it.
    pub const MAX_PLAN_LEN: usize =
        if P::Metric::ONE_CELL { LONGEST_IN_STEPS } else { LONGEST_IN_MOVES };

    /// Makes the first plan. That takes a bounded time: `docs/firmware.md` has it for a Cortex-M0.
    pub fn new(puzzle: Puzzle<P>) -> Guide<P> {
        let mut guide = Guide::unplanned(puzzle);
        guide.restart(puzzle.board, true, 0);
        guide
    }

    /// Cheap enough to build in place. Unless the puzzle is solved, it has no plan yet.
    #[inline(always)]
    pub(super) const fn unplanned(puzzle: Puzzle<P>) -> Guide<P> {
        Guide { search: Search::scheduled(puzzle), plan: Plan::new() }
    }

    /// As [`Guide::new`], in place.
    pub(super) fn set(&mut self, puzzle: &Puzzle<P>) {
        self.search.reset_to(puzzle);
        self.restart(puzzle.board, true, 0);
    }

    /// Looks for a shorter plan, for at most `budget` units of work. Returns `false` once the plan
    /// is proven shortest, after which steps do no work until the player strays from it.
    pub fn step(&mut self, mut budget: u32) -> bool {
        while budget > 0 && !self.is_proven_shortest() {
            budget = self.search.spend(budget);
            self.search.take_solution(&mut self.plan);
        }
        !self.is_proven_shortest()
    }

    /// Tells the guide of a move that the player has made. The hinted move shortens the plan by one.
    /// Any other lengthens it by at most what undoing that move costs.
    ///
    /// A plan that would pass [`MAX_PLAN_LEN`](Guide::MAX_PLAN_LEN) gives way to a new first plan,
    /// so this can cost as much as [`Guide::new`].
    pub fn play(&mut self, mv: Move) {
        let at_least = self.at_least().saturating_sub(P::Metric::default().cost(&[mv]));
        self.plan.push_front::<P::Metric>(mv.inverse());
        self.restart(self.puzzle().board.apply(mv), self.plan.len() > Self::MAX_PLAN_LEN, at_least);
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
        self.search.depth().min(self.plan.len())
    }

    /// Whether no plan is shorter.
    pub fn is_proven_shortest(&self) -> bool {
        self.search.depth() >= self.plan.len()
    }

    /// The units of work done so far.
    pub const fn work(&self) -> u64 {
        self.search.work()
    }

    pub(super) const fn puzzle(&self) -> &Puzzle<P> {
        self.search.puzzle()
    }

    /// Ends the plan where it first reaches the goal, and looks for a shorter one from `start`.
    #[inline(never)]
    fn restart(&mut self, start: Cells, needs_plan: bool, at_least: usize) {
        let problem = &self.search.puzzle().problem;
        if needs_plan {
            let mut planner = Planner::new(problem.as_permutation(start), 0);
            while planner.advance::<P::Metric>() {}
            self.plan.replace(planner.plan.iter().copied());
        }
        let (mut board, mut needed) = (start, 0);
        while let Some(&mv) = self.plan.get(needed).filter(|_| !problem.is_goal(board)) {
            (board, needed) = (board.apply(mv), needed + 1);
        }
        self.plan.truncate(needed);
        let at_least = at_least.max(usize::from(needed > 0));
        self.search.restart(start, ATTEMPTS, at_least, needed.saturating_sub(1));
    }
}
