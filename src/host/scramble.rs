//! Random boards for a puzzle's goal. A seed gives the same ones in every release.

use std::prelude::v1::*;

use super::error::{Error, counted};
use super::guide::Guide;
use super::metric::{Metric, with_metric};
use super::puzzle::{Puzzle, unpacked};
use super::solver::fixed_work;
use crate::grid::{Move, Size};
use crate::{Level, Scrambler};

/// How many scrambles may turn out too near, before a distance is given up.
const TRIES: usize = 1000;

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
        let Some((_, goal)) = self.packed() else {
            let cause = format!("found no {size} board that is proven to need {asked}");
            let none = Error::new(cause).with_advice(Some("try fewer, or --moves"));
            return self.scrambled_to(scrambler, distance)?.ok_or(none);
        };
        let tiles = if self.has_pattern() {
            let tiles = with_metric!(self.metric, |metric| scrambler
                .at_distance_from(metric, goal, distance));
            let cause = format!("found no board that needs {asked} to this goal; try fewer");
            tiles.ok_or(Error::new(cause))?.to_tiles()
        } else {
            let most = match self.metric {
                Metric::Moves => Scrambler::MAX_DISTANCE,
                Metric::Steps => Scrambler::MAX_STEP_DISTANCE,
            };
            let homes =
                with_metric!(self.metric, |metric| scrambler.at_distance_in(metric, distance));
            let homes = homes.ok_or(Error::new(format_args!("{asked} is not in 0..={most}")))?;
            homes.to_tiles().map(|home| goal.to_tiles()[usize::from(home) - 1])
        };
        Ok(Puzzle { board: unpacked(tiles), ..self.clone() })
    }

    /// The puzzle as a level with a proven par, if it is 4x4. That takes as long as solving it.
    pub fn level(&self) -> Option<Level> {
        let (tiles, goal) = self.packed()?;
        with_metric!(self.metric, |metric| Level::solve(metric, tiles, goal)).ok()
    }

    /// The first scramble of `distance` moves that is proven to need them all. `None` if one can be
    /// neither proven nor shortened in the fixed work, so that a seed's boards do not depend on the planner.
    fn scrambled_to(
        &self,
        scrambler: &mut Scrambler,
        distance: usize,
    ) -> Result<Option<Puzzle>, Error> {
        // No board needs this many, and the list of moves would take memory.
        for _ in (0..TRIES).take_while(|_| distance < 20 * Size::MAX_CELLS) {
            let puzzle = self.after(&self.random_moves(scrambler, distance))?;
            let mut guide = Guide::new(&puzzle)?;
            let is_open =
                |guide: &Guide| (guide.at_least() + 1..=guide.remaining()).contains(&distance);
            while is_open(&guide) && guide.work() < fixed_work(self.size()) {
                guide.step(64);
            }
            if guide.remaining() >= distance {
                return Ok((guide.at_least() >= distance).then_some(puzzle));
            }
        }
        Ok(None)
    }
}
