//! The one place where the library's problem types are chosen at run time.

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rubik_square::{
    Board, BoardProblem, LARGE_BOUND_LEN, LargeBound, Level, Metric, Move, Moves, Problem, Puzzle,
    Scrambler, Steps, Tiles,
};

use crate::outcome::Failure;
use crate::query::{Answer, Query, Watcher};
use crate::read::{Goal, Position};

const CHECKED: &str = "the reader checks that a board can reach its goal";

/// What a length counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Unit {
    /// A rotation by 1, 2 or 3 cells counts as one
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
        let progress = |done: u32, parts: u32| {
            bar.set_length(parts.into());
            bar.set_position(done.into());
        };
        Ok(match self {
            Unit::Moves => Box::new(LargeBound::with_progress(Moves, memory.leak(), progress)),
            Unit::Steps => Box::new(LargeBound::with_progress(Steps, memory.leak(), progress)),
        })
    }
}

/// A metric and a bound, for any goal.
pub trait Engine: Sync {
    fn answer(&self, start: &Position, query: &Query, watcher: Watcher<'_>) -> Answer;
    fn cost(&self, moves: &[Move]) -> usize;
    /// With a proven par, which takes a search.
    fn level(&self, start: &Position) -> Level;
    fn random_moves(&self, scrambler: &mut Scrambler, count: usize) -> Vec<Move>;
    fn at_distance(&self, scrambler: &mut Scrambler, goal: &Goal, distance: usize)
    -> Option<Tiles>;
}

impl<P: BoardProblem> Engine for P {
    fn answer(&self, start: &Position, query: &Query, watcher: Watcher<'_>) -> Answer {
        match &start.goal {
            Goal::Board(goal) => {
                let board = Board::try_from(start.tiles).expect(CHECKED);
                query.answer(Puzzle::to_board(*self, board, *goal), watcher)
            }
            Goal::Pattern(legend) => {
                let puzzle = Puzzle::to_pattern(metric::<P>(), start.tiles, legend.pattern());
                query.answer(puzzle.expect(CHECKED), watcher)
            }
        }
    }

    fn cost(&self, moves: &[Move]) -> usize {
        metric::<P>().cost(moves)
    }

    fn level(&self, start: &Position) -> Level {
        Level::solve(metric::<P>(), start.tiles, start.goal.pattern()).expect(CHECKED)
    }

    fn random_moves(&self, scrambler: &mut Scrambler, count: usize) -> Vec<Move> {
        scrambler.moves_in(metric::<P>(), count).collect()
    }

    fn at_distance(
        &self,
        scrambler: &mut Scrambler,
        goal: &Goal,
        distance: usize,
    ) -> Option<Tiles> {
        match goal {
            Goal::Board(goal) => {
                let homes = scrambler.at_distance_in(*self, distance)?.to_tiles();
                Tiles::from_tiles(homes.map(|home| goal.to_tiles()[usize::from(home) - 1])).ok()
            }
            Goal::Pattern(legend) => {
                scrambler.at_distance_from(metric::<P>(), legend.pattern(), distance)
            }
        }
    }
}

fn metric<P: Problem>() -> P::Metric {
    P::Metric::default()
}
