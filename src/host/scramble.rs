//! Random boards for a puzzle's goal. A seed gives the same ones in every release.

use super::answer::Query;
use super::dealer::game_for;
use super::error::{Error, counted, refuse};
use super::metric::with_metric;
use super::puzzle::{Puzzle, board_of, unpacked};
use super::solver::{Solver, fixed_work};
use crate::grid::{Move, Size};
use crate::puzzle::Cells;
use crate::{Level, Scrambler};

impl Puzzle {
    /// So many random moves, or steps, which may be undone in fewer.
    pub fn random_moves(&self, scrambler: &mut Scrambler, count: usize) -> Vec<Move> {
        with_metric!(self.metric, |metric| match self.size() {
            Size::FOUR => scrambler.moves_in(metric, count).map(Move::from).collect(),
            size => size.random_moves(metric, scrambler, count).collect(),
        })
    }

    /// Any of the boards that moves can reach, each as likely as the next.
    #[must_use]
    pub fn shuffled(&self, scrambler: &mut Scrambler) -> Puzzle {
        let mut shuffled = self.clone();
        match self.packed() {
            Some((tiles, _)) => {
                shuffled.board = unpacked(scrambler.shuffle_tiles(tiles).to_tiles())
            }
            None => shuffled.board.shuffle(scrambler),
        }
        shuffled
    }

    /// The puzzle as a level with a proven par, if it is 4x4. That takes as long as solving it.
    pub fn level(&self) -> Option<Level> {
        let (tiles, goal) = self.packed()?;
        with_metric!(self.metric, |metric| Level::solve(metric, tiles, goal)).ok()
    }
}

impl Solver {
    /// A board that is proven to need exactly `distance`. The puzzle must be at its goal.
    ///
    /// # Errors
    ///
    /// If none is found.
    pub fn at_distance(
        &self,
        solved: &Puzzle,
        scrambler: &mut Scrambler,
        distance: usize,
    ) -> Result<Puzzle, Error> {
        debug_assert!(solved.is_solved());
        let (size, metric) = (solved.size(), solved.metric);
        let board = match solved.packed() {
            None => {
                // Towards a pattern, a unit proves less on a larger board.
                let times = if solved.has_pattern() { size.cells().max(8) / 8 } else { 1 };
                let (mut game, work) =
                    (game_for(solved)?, (fixed_work(size) as usize * times) as u32);
                let is_found = game.deal_at_distance(solved.goal(), distance, scrambler, work)?;
                is_found.then(|| board_of(size, game.board().tiles().iter().copied()))
            }
            Some((_, goal)) => {
                // Towards a board, a scramble says which of the goal's cells each tile comes from.
                let (is_pattern, filled) = (solved.has_pattern(), goal.filled());
                let tile = |tile: u8| {
                    if is_pattern { tile } else { filled.0.get(u32::from(tile) - 1) as u8 + 1 }
                };
                let board = |cells: Cells| unpacked(cells.to_tiles().map(tile));
                let length = |cells, most| {
                    let puzzle = Puzzle { board: board(cells), ..solved.clone() };
                    let query = Query { max_moves: Some(most), ..Query::default() };
                    Some(self.solve(&puzzle, query).solution()?.len())
                };
                with_metric!(metric, |metric| match is_pattern {
                    true => scrambler.tiles_at_distance(metric, filled.0, distance, length),
                    false => scrambler.board_at_distance(metric, distance, length),
                })
                .map(board)
            }
        };
        let most = [Scrambler::MAX_DISTANCE, Scrambler::MAX_STEP_DISTANCE][metric as usize];
        let asked = counted(distance, metric.noun());
        match board {
            Some(board) => Ok(Puzzle { board, ..solved.clone() }),
            None if size == Size::FOUR && !solved.has_pattern() => {
                refuse!("{asked} is not in 0..={most}")
            }
            None => refuse!("found no {size} board that is proven to need {asked}; try fewer"),
        }
    }
}
