//! Random boards for a puzzle's goal. A seed gives the same ones in every release.

use std::prelude::v1::*;

use super::dealer::game_for;
use super::error::{Error, counted, refuse};
use super::metric::with_metric;
use super::puzzle::{Puzzle, board_of, unpacked};
use super::solver::fixed_work;
use crate::grid::{Move, Size};
use crate::{Level, Scrambler, Tiles};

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

    /// A board that is proven to need exactly `distance`. This puzzle must be at its goal.
    ///
    /// # Errors
    ///
    /// If none is found.
    pub fn at_distance(&self, scrambler: &mut Scrambler, distance: usize) -> Result<Puzzle, Error> {
        debug_assert!(self.is_solved());
        let (size, asked) = (self.size(), counted(distance, self.metric.noun()));
        let board = match self.packed() {
            None => {
                // Towards a pattern, a unit proves less on a larger board.
                let times = if self.has_pattern() { size.cells().max(8) / 8 } else { 1 };
                let (mut game, work) =
                    (game_for(self)?, (fixed_work(size) as usize * times) as u32);
                let is_found = game.deal_at_distance(self.goal(), distance, scrambler, work)?;
                is_found.then(|| board_of(size, game.board().tiles().iter().copied()))
            }
            Some((_, goal)) => with_metric!(self.metric, |metric| match self.has_pattern() {
                true => scrambler.at_distance_from(metric, goal, distance).map(Tiles::to_tiles),
                false => scrambler.at_distance_in(metric, distance).map(|homes| {
                    homes.to_tiles().map(|home| goal.to_tiles()[usize::from(home) - 1])
                }),
            })
            .map(unpacked),
        };
        let most = [Scrambler::MAX_DISTANCE, Scrambler::MAX_STEP_DISTANCE][self.metric as usize];
        match board {
            Some(board) => Ok(Puzzle { board, ..self.clone() }),
            None if size == Size::FOUR && !self.has_pattern() => {
                refuse!("{asked} is not in 0..={most}")
            }
            None => refuse!("found no {size} board that is proven to need {asked}; try fewer"),
        }
    }

    /// The puzzle as a level with a proven par, if it is 4x4. That takes as long as solving it.
    pub fn level(&self) -> Option<Level> {
        let (tiles, goal) = self.packed()?;
        with_metric!(self.metric, |metric| Level::solve(metric, tiles, goal)).ok()
    }
}
