//! Scrambles at a given distance, which take a search to make.

use super::path::DEEPEST;
use super::{BoardProblem, Problem, Puzzle};
use crate::puzzle::{Board, Cells, Counting, Metric, Moves, Pattern, Scrambler, Tiles};

/// How far a board can be from a pattern is not known beforehand, so the attempts have a limit.
const PATTERN_ATTEMPTS: usize = 1000;

impl Scrambler {
    /// The most that [`at_distance`](Scrambler::at_distance) accepts. Harder boards exist, but are
    /// too rare to meet by chance.
    pub const MAX_DISTANCE: usize = 13;

    /// The same, in steps.
    pub const MAX_STEP_DISTANCE: usize = 16;

    /// A board that needs exactly `distance` moves, or `None` above
    /// [`MAX_DISTANCE`](Scrambler::MAX_DISTANCE).
    ///
    /// This blocks while it solves scrambles until one is hard enough: for 13, dozens of them. On a
    /// small chip, let a [`Game`](crate::Game) deal instead.
    pub fn at_distance(&mut self, distance: usize) -> Option<Board> {
        self.at_distance_in(Moves, distance)
    }

    /// As [`at_distance`](Scrambler::at_distance), in either metric.
    pub fn at_distance_in<P: BoardProblem>(
        &mut self,
        problem: P,
        distance: usize,
    ) -> Option<Board> {
        let most = if P::Metric::ONE_CELL { Self::MAX_STEP_DISTANCE } else { Self::MAX_DISTANCE };
        let attempts = if distance > most { 0 } else { usize::MAX };
        self.away_from(Puzzle::new(problem, Board::SOLVED), distance, attempts).map(Board)
    }

    /// An arrangement of [`goal.filled()`](Pattern::filled) that needs exactly `distance` to match
    /// `goal`, or `None` if a thousand scrambles of that length and a thousand shuffles all miss it.
    /// This blocks.
    pub fn at_distance_from<M: Metric>(
        &mut self,
        metric: M,
        goal: Pattern,
        distance: usize,
    ) -> Option<Tiles> {
        let attempts = if distance > DEEPEST { 0 } else { PATTERN_ATTEMPTS };
        let solved = Puzzle::at_goal(metric, goal);
        self.away_from(solved, distance, attempts).map(Tiles).or_else(|| {
            // Near a goal's hardest boards, a scramble almost always has a shorter way back.
            (0..attempts).map(|_| self.shuffle_tiles(Tiles(solved.board))).find(|tiles| {
                let solution = Puzzle { board: tiles.0, ..solved }.solve_within(distance);
                solution.is_ok_and(|solution| solution.len() == distance)
            })
        })
    }

    fn away_from<P: Problem>(
        &mut self,
        solved: Puzzle<P>,
        distance: usize,
        attempts: usize,
    ) -> Option<Cells> {
        let scramble =
            |_| self.moves_in(P::Metric::default(), distance).fold(solved.board, Cells::apply);
        (0..attempts).map(scramble).find(|&board| {
            distance == 0 || Puzzle { board, ..solved }.solve_within(distance - 1).is_err()
        })
    }
}
