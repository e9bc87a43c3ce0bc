//! A board with its goal and metric, and the solvers for it.

use core::iter::{self, FusedIterator};

use super::pass::Deepening;
use super::path::{DEEPEST, Event, Path};
use super::{BoardProblem, Hint, NoSolution, Problem, Search, Solution, ToPattern};
use crate::bound::Matches;
use crate::puzzle::{Board, Cells, Metric, Move, Moves, Pattern, Tiles, Unreachable};

/// A board, its goal, and the metric that counts the way there. Every solver starts from one.
///
/// ```
/// use rubik_square::{Legend, Moves, Puzzle, Steps};
///
/// let board = "2 1 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 16 15".parse()?;
/// assert_eq!(Puzzle::new(Steps, board).solve().len(), 8);
///
/// let mut goal: Legend = "RRRR GGGG BBBB YYYY".parse()?;
/// let tiles = goal.read("BBRY BGGR RBRG GYYY")?;
/// let solution = Puzzle::to_pattern(Moves, tiles, goal.pattern())?.solve();
/// assert!(solution.len() == 6 && goal.pattern().matches(tiles.apply_all(&solution)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<P = Moves> {
    pub(crate) problem: P,
    pub(crate) board: Cells,
}

impl<P: BoardProblem> Puzzle<P> {
    /// To sort `board`, counting in [`Moves`] or [`Steps`](crate::Steps).
    pub const fn new(problem: P, board: Board) -> Puzzle<P> {
        Puzzle { problem, board: board.0 }
    }

    /// To take `board` to `goal`.
    pub const fn to_board(problem: P, board: Board, goal: Board) -> Puzzle<P> {
        Puzzle::new(problem, board.relative_to(goal))
    }
}

impl<M: Metric> Puzzle<ToPattern<M>> {
    /// To make `tiles` match `goal`.
    ///
    /// # Errors
    ///
    /// If they lack a tile that it needs.
    pub fn to_pattern(metric: M, tiles: Tiles, goal: Pattern) -> Result<Self, Unreachable> {
        let bound = Matches::new::<M>(goal, goal.spare(tiles)?);
        Ok(Puzzle { problem: ToPattern(bound, metric), board: tiles.0 })
    }

    /// With tiles that are all alike, so that no move takes it from its goal.
    pub(crate) const fn always_solved(metric: M) -> Self {
        Puzzle { problem: ToPattern(Matches::ONE_COLOUR, metric), board: Cells(0) }
    }

    /// With the tiles of [`Pattern::filled`], which lack nothing.
    pub(crate) fn at_goal(metric: M, goal: Pattern) -> Self {
        let tiles = goal.filled();
        let spare = goal.spare(tiles);
        debug_assert!(spare.is_ok());
        let bound = Matches::new::<M>(goal, spare.unwrap_or(0));
        Puzzle { problem: ToPattern(bound, metric), board: tiles.0 }
    }
}

impl<P: Problem> Puzzle<P> {
    /// Whether the board is at its goal.
    pub fn is_solved(&self) -> bool {
        self.problem.is_goal(self.board)
    }

    /// The puzzle that is left after these moves.
    #[must_use]
    pub const fn apply_all(&self, moves: &[Move]) -> Puzzle<P> {
        Puzzle { problem: self.problem, board: self.board.apply_all(moves) }
    }

    /// A search for a shortest solution of at most `max_moves`, to step from a main loop. Any limit
    /// is accepted, so `usize::MAX` sets none.
    #[inline]
    pub const fn search(&self, max_moves: usize) -> Search<P> {
        Search::exact(*self, max_moves)
    }

    /// As [`search`](Puzzle::search), for the answer of [`solve_quick`](Puzzle::solve_quick). If no
    /// quick solution meets the limit, the exact search follows.
    #[inline]
    pub const fn quick_search(&self, max_moves: usize) -> Search<P> {
        Search::quick(*self, max_moves)
    }

    /// A shortest solution. This blocks: for a shuffled board, milliseconds on a PC but minutes on
    /// a microcontroller, where a [`Guide`](crate::Guide) is the better choice.
    pub fn solve(&self) -> Solution {
        // Every board has a solution that fits the stack. Were that wrong, the caller would get an
        // empty, unproven one that solves nothing, not a panic.
        let mut path = Path::<P, DEEPEST>::new(self);
        let is_found =
            self.deepen(&mut path, &mut Deepening::new::<P>(self.board, usize::MAX), None);
        debug_assert!(is_found, "{self:?} needs more than {DEEPEST} moves");
        Solution::of(path.moves(), is_found)
    }

    /// A shortest solution of at most `max_moves`. This blocks.
    ///
    /// # Errors
    ///
    /// If the board needs more.
    pub fn solve_within(&self, max_moves: usize) -> Result<Solution, NoSolution> {
        self.solve_on_stack::<DEEPEST>(max_moves, None)
    }

    /// A short solution, found with little work: a shortest one within 7 moves or steps, and beyond
    /// that one that may be longer. [`Solution::is_proven_shortest`] tells the two apart.
    pub fn solve_quick(&self) -> Solution {
        let mut search = self.quick_search(usize::MAX);
        search.finish();
        search.solution()
    }

    /// The first move of a shortest solution and how many remain, or `None` at the goal. This costs
    /// as much as [`solve`](Puzzle::solve).
    pub fn hint(&self) -> Option<Hint> {
        self.solve().hint()
    }

    /// Every shortest solution, one after another, as [`Search::find_next`] gives them.
    pub fn shortest_solutions(&self) -> impl FusedIterator<Item = Solution> + Clone + use<P> {
        let mut search = self.search(usize::MAX);
        iter::from_fn(move || {
            search.find_next();
            search.run().ok()
        })
        .fuse()
    }

    /// The exact search with no more state than a blocking call needs, given up after `units`.
    #[inline]
    pub(super) fn solve_on_stack<const DEPTH: usize>(
        &self,
        max_moves: usize,
        units: Option<u32>,
    ) -> Result<Solution, NoSolution> {
        let mut passes = Deepening::new::<P>(self.board, max_moves);
        let mut path = Path::<P, DEPTH>::new(self);
        if self.deepen(&mut path, &mut passes, units) {
            Ok(Solution::of(path.moves(), true))
        } else {
            Err(NoSolution::beyond::<P::Metric>(passes.max_moves))
        }
    }

    /// Returns whether the path has become a solution. With no limit on `units`, it runs in slices.
    #[inline]
    fn deepen<const DEPTH: usize>(
        &self,
        path: &mut Path<P, DEPTH>,
        passes: &mut Deepening,
        units: Option<u32>,
    ) -> bool {
        loop {
            match path.run(&self.problem, passes, false, &mut units.unwrap_or(1 << 16)) {
                Event::Going if units.is_none() => {}
                event => return event == Event::Found,
            }
        }
    }
}
