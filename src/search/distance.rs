//! Scrambles at a given distance, which take a search to make.

use super::path::DEEPEST;
use super::{BoardProblem, Problem, Puzzle};
use crate::puzzle::{Board, Cells, Metric, Moves, Pattern, Scrambler, Tiles};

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
        let solved = Puzzle::new(problem, Board::SOLVED);
        let length = |board, most| length(solved, board, most);
        self.board_at_distance(P::Metric::default(), distance, length).map(Board)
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
        let solved = Puzzle::at_goal(metric, goal);
        let length = |board, most| length(solved, board, most);
        self.tiles_at_distance(metric, solved.board, distance, length).map(Tiles)
    }

    /// Here and below, `length` gives a board's least length, if that is within a limit.
    pub(crate) fn board_at_distance<M: Metric>(
        &mut self,
        metric: M,
        distance: usize,
        length: impl Fn(Cells, usize) -> Option<usize>,
    ) -> Option<Cells> {
        let most = if M::ONE_CELL { Self::MAX_STEP_DISTANCE } else { Self::MAX_DISTANCE };
        let attempts = if distance > most { 0 } else { usize::MAX };
        self.away_from(metric, Cells::SORTED, distance, attempts, length)
    }

    pub(crate) fn tiles_at_distance<M: Metric>(
        &mut self,
        metric: M,
        solved: Cells,
        distance: usize,
        length: impl Fn(Cells, usize) -> Option<usize>,
    ) -> Option<Cells> {
        let attempts = if distance > DEEPEST { 0 } else { PATTERN_ATTEMPTS };
        self.away_from(metric, solved, distance, attempts, &length).or_else(|| {
            // Near a goal's hardest boards, a scramble almost always has a shorter way back.
            let mut shuffles = (0..attempts).map(|_| self.shuffle_tiles(Tiles(solved)).0);
            shuffles.find(|&board| length(board, distance) == Some(distance))
        })
    }

    fn away_from<M: Metric>(
        &mut self,
        metric: M,
        solved: Cells,
        distance: usize,
        attempts: usize,
        length: impl Fn(Cells, usize) -> Option<usize>,
    ) -> Option<Cells> {
        let scramble = |_| self.moves_in(metric, distance).fold(solved, Cells::apply);
        (0..attempts)
            .map(scramble)
            .find(|&board| distance == 0 || length(board, distance - 1).is_none())
    }
}

fn length<P: Problem>(solved: Puzzle<P>, board: Cells, most: usize) -> Option<usize> {
    Some(Puzzle { board, ..solved }.solve_within(most).ok()?.len())
}
