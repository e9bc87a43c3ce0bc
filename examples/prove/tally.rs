//! Checks answers against known distances, and sums them up.

use std::fmt;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rubik_square::{Move, Problem, Puzzle, Tiles};
use support::model;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub boards: u64,
    pub work: u64,
    /// The most work, and the packed board that took it.
    pub slowest: (u64, u64),
    /// Of every move of every answer, in any order of boards.
    pub digest: u64,
}

impl Tally {
    /// Solves `puzzle`, whose board is `tiles`, and fails unless the answer has length `distance`.
    pub fn check<P: Problem>(
        puzzle: Puzzle<P>,
        tiles: Tiles,
        distance: usize,
    ) -> Result<Tally, String> {
        let mut search = puzzle.search(usize::MAX);
        match search.run() {
            Ok(moves)
                if moves.len() == distance
                    && model::cost::<P::Metric>(&moves) == distance
                    && puzzle.apply_all(&moves).is_solved() =>
            {
                let (work, digest) = (search.work(), digest(tiles, &moves));
                Ok(Tally { boards: 1, work, slowest: (work, tiles.to_bits()), digest })
            }
            answer => Err(format!("{tiles:#} is at distance {distance}, but gets {answer:?}")),
        }
    }

    /// Runs `check` on every core.
    pub fn of_all<T: Sync>(
        items: &[T],
        check: impl Fn(&T) -> Result<Tally, String> + Sync,
    ) -> Result<Tally, String> {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
        let progress =
            ProgressBar::new(items.len() as u64).with_style(style.expect("a valid template"));
        let tallies = items.par_iter().with_max_len(256).map(&check).inspect(|_| progress.inc(1));
        let total = tallies.try_reduce(Tally::default, |a, b| Ok(a.merge(b)));
        progress.finish_and_clear();
        total
    }

    pub fn merge(self, other: Tally) -> Tally {
        Tally {
            boards: self.boards + other.boards,
            work: self.work + other.work,
            slowest: self.slowest.max(other.slowest),
            digest: self.digest.wrapping_add(other.digest),
        }
    }

    pub fn mean_work(self) -> f64 {
        self.work as f64 / self.boards as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (work, tiles) = self.slowest;
        writeln!(f, "most work: {work} units, for {:#}", Tiles::from_bits(tiles))?;
        writeln!(f, "mean work: {:.1} units, over {} boards", self.mean_work(), self.boards)?;
        write!(f, "digest of all answers: {:016x}", self.digest)
    }
}

/// A hash of a board and its answer.
pub fn digest(tiles: Tiles, moves: &[Move]) -> u64 {
    moves.iter().fold(mix(tiles.to_bits()), |hash, mv| mix(hash ^ u64::from(mv.to_byte())))
}

fn mix(bits: u64) -> u64 {
    bits.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(5)
}
