//! The one place where the library's problem types are chosen at run time.

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use rubik_square::grid::{Move, Size};
use rubik_square::{
    Board, BoardProblem, LARGE_BOUND_LEN, LargeBound, Level, Moves, Problem, Puzzle, Scrambler,
    Steps, Tiles,
};

use crate::outcome::Failure;
use crate::query::{Answer, Query, Watcher};
use crate::read::{Goal, Position, to_cells};
use crate::{plan, tutor};

/// The library does not recurse, so a thread needs little, and many fit under a limit on memory.
pub const STACK: usize = 256 * 1024;

const CHECKED: &str = "the reader checks that a board can reach its goal";

/// What a length counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Unit {
    /// A rotation by any number of cells counts as one
    #[default]
    Moves,
    /// A shift by one cell, either way, counts as one
    Steps,
}

impl Unit {
    pub fn noun(self) -> &'static str {
        match self {
            Unit::Moves => "move",
            Unit::Steps => "step",
        }
    }

    pub fn engine(self) -> Box<dyn Engine> {
        match self {
            Unit::Moves => Box::new(Moves),
            Unit::Steps => Box::new(Steps),
        }
    }

    /// An engine with the large bound, in at most so much memory, which it keeps until the end.
    pub fn large_engine(self, mebibytes: usize) -> Result<Box<dyn Engine>, Failure> {
        let words = mebibytes.saturating_mul((1 << 20) / size_of::<u64>()).min(LARGE_BOUND_LEN);
        let mut memory = Vec::new();
        memory.try_reserve_exact(words).map_err(|_| {
            let wanted = (words * size_of::<u64>()) >> 20;
            Failure::input("--memory", format_args!("cannot get {wanted} MiB; ask for less"))
        })?;
        memory.resize(words, 0);

        let style = ProgressStyle::with_template("filling the bound {wide_bar} {percent}%");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("a valid template"))
            .with_finish(ProgressFinish::AndClear);
        let share = |parts: u32, job: &(dyn Fn() + Sync)| {
            bar.set_length(parts.into());
            let fill_one = |_| {
                job();
                bar.inc(1);
            };
            match ThreadPoolBuilder::new().stack_size(STACK).build() {
                Ok(threads) => threads.install(|| (0..parts).into_par_iter().for_each(fill_one)),
                Err(_) => (0..parts).for_each(fill_one),
            }
        };
        Ok(match self {
            Unit::Moves => Box::new(LargeBound::on_threads(Moves, memory.leak(), share)),
            Unit::Steps => Box::new(LargeBound::on_threads(Steps, memory.leak(), share)),
        })
    }
}

/// A metric and a bound, for any goal. 4x4 goes to the packed solvers, and other sizes to the planner.
pub trait Engine: Sync {
    fn answer(&self, start: &Position, query: &Query, watcher: Watcher<'_>) -> Answer;
    fn cost(&self, size: Size, moves: &[Move]) -> usize;
    /// With a proven par, which takes a search. Only 4x4 has levels.
    fn level(&self, start: &Position) -> Option<Level>;
    fn random_moves(&self, scrambler: &mut Scrambler, size: Size, count: usize) -> Vec<Move>;
    fn at_distance(
        &self,
        scrambler: &mut Scrambler,
        goal: &Goal,
        distance: usize,
    ) -> Option<Position>;
}

impl<P: BoardProblem> Engine for P {
    fn answer(&self, start: &Position, query: &Query, watcher: Watcher<'_>) -> Answer {
        if query.tutor {
            return tutor::answer(metric::<P>(), start);
        }
        let Some(tiles) = start.packed() else { return plan::answer(metric::<P>(), start, query) };
        let board = |tiles: Tiles| Board::try_from(tiles).expect(CHECKED);
        if start.goal.is_sorted() {
            return query.answer(Puzzle::new(*self, board(tiles)), watcher);
        }
        let goal = start.goal.packed().expect("a goal of the board's size");
        if start.goal.is_pattern {
            query.answer(Puzzle::to_pattern(metric::<P>(), tiles, goal).expect(CHECKED), watcher)
        } else {
            query.answer(Puzzle::to_board(*self, board(tiles), board(goal.filled())), watcher)
        }
    }

    fn cost(&self, size: Size, moves: &[Move]) -> usize {
        moves.iter().map(|&mv| size.cost(metric::<P>(), mv)).sum()
    }

    fn level(&self, start: &Position) -> Option<Level> {
        Some(Level::solve(metric::<P>(), start.packed()?, start.goal.packed()?).expect(CHECKED))
    }

    fn random_moves(&self, scrambler: &mut Scrambler, size: Size, count: usize) -> Vec<Move> {
        match size {
            Size::FOUR => scrambler.moves_in(metric::<P>(), count).map(Move::from).collect(),
            _ => size.random_moves(metric::<P>(), scrambler, count).collect(),
        }
    }

    fn at_distance(
        &self,
        scrambler: &mut Scrambler,
        goal: &Goal,
        distance: usize,
    ) -> Option<Position> {
        let tiles = match goal.packed() {
            None => return plan::at_distance(metric::<P>(), scrambler, goal, distance),
            Some(pattern) if goal.is_pattern => {
                scrambler.at_distance_from(metric::<P>(), pattern, distance)?
            }
            Some(board) => {
                let homes = scrambler.at_distance_in(*self, distance)?.to_tiles();
                Tiles::from_tiles(homes.map(|home| board.to_tiles()[usize::from(home) - 1])).ok()?
            }
        };
        Some(Position { cells: to_cells(tiles.into()), goal: goal.clone(), level: None })
    }
}

fn metric<P: Problem>() -> P::Metric {
    P::Metric::default()
}
