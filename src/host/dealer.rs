//! Levels for a puzzle's goal, from the library's game for its size.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::error::Error;
use super::guide::{Guide, ample_memory, widened};
use super::metric::with_metric;
use super::moves::Style;
use super::puzzle::{Goal, Puzzle, board_of, unpacked};
use super::solver::fixed_work;
use crate::grid;
use crate::play::dealer::HARDEST_CLIMB;
use crate::{Game, Level, Metric};

/// The units for dealing at 4x4, and the most for the par of any shuffle.
const DEAL_WORK: u32 = 300_000;
/// The units for a scramble at another size, times its cells, since a unit takes longer with more.
const PROOF_WORK: u32 = 1_000_000;

/// Does so many units of work, and gives the level once it is dealt.
type Step = Box<dyn FnMut(u32) -> Option<Value> + Send + Sync>;

/// Deals a level, a slice of work at a time. The level depends only on the arguments.
pub struct Dealer(Step);

impl Dealer {
    /// For this puzzle's goal and metric. `difficulty` is the par to aim for, and above 16 the level
    /// is a full shuffle.
    ///
    /// # Errors
    ///
    /// If there is no memory for it.
    pub fn new(like: &Puzzle, difficulty: u8, seed: u64) -> Result<Dealer, Error> {
        let packed = with_metric!(like.metric, |metric| at_four(metric, like, difficulty, seed));
        packed.map_or_else(|| at_any_size(like.clone(), difficulty, seed), Ok).map(Dealer)
    }

    /// Does at most so many units of work. Once the level is dealt, this gives it as
    /// [`describe`](Dealer::describe) does, with the `plan` that makes par.
    pub fn step(&mut self, units: u32) -> Option<Value> {
        self.0(units)
    }

    /// [The whole object](Puzzle::to_whole_json), with `par`, `par_proven` and a 4x4 level's `code`.
    pub fn describe(puzzle: &Puzzle, par: usize, is_proven: bool, code: Option<Level>) -> Value {
        let mut object = puzzle.to_whole_json();
        (object["par"], object["par_proven"]) = (par.into(), is_proven.into());
        object["code"] = json!(code.map(|level| level.to_string()));
        object
    }
}

/// `None` at other sizes.
fn at_four<M: Metric + 'static>(_: M, like: &Puzzle, difficulty: u8, seed: u64) -> Option<Step> {
    let (mut puzzle, mut game) = (like.clone(), Game::<M>::default());
    game.deal(like.packed()?.1, difficulty, seed, DEAL_WORK);
    Some(Box::new(move |units| {
        // A unit past the dealing might shorten the plan below par.
        (0..units).all(|_| game.is_dealing() && game.step(1));
        let level = game.level().filter(|_| !game.is_dealing())?;
        puzzle.board = unpacked(level.tiles().to_tiles());
        Some(dealt(&puzzle, &widened(game.plan()), level.is_par_proven(), Some(level)))
    }))
}

/// A game deals in the least memory, as on a chip. A shuffle's par is lower after a guide has thought.
fn at_any_size(mut puzzle: Puzzle, difficulty: u8, seed: u64) -> Result<Step, Error> {
    let (size, mut game) = (puzzle.size(), game_for(&puzzle)?);
    if difficulty > HARDEST_CLIMB {
        game.deal(puzzle.goal(), difficulty, seed, 0)?;
        puzzle.board = board_of(size, game.board().tiles().iter().copied());
        let (mut guide, work) = (Guide::new(&puzzle)?, DEAL_WORK.min(fixed_work(size) as u32 / 2));
        return Ok(Box::new(move |units| {
            let is_proven = !guide.step(units.min(work - guide.work() as u32));
            let is_spent = guide.work() == u64::from(work);
            (is_proven || is_spent).then(|| dealt(&puzzle, &guide.plan(), is_proven, None))
        }));
    }
    game.deal(puzzle.goal(), difficulty, seed, PROOF_WORK / size.cells() as u32)?;
    Ok(Box::new(move |units| {
        game.step(if game.is_dealing() { units } else { 0 });
        let level = (!game.is_dealing()).then(|| game.level())?;
        puzzle.board = board_of(size, game.board().tiles().iter().copied());
        Some(dealt(&puzzle, &Vec::from_iter(level.plan()), game.is_par_proven(), None))
    }))
}

fn dealt(puzzle: &Puzzle, plan: &[grid::Move], is_proven: bool, code: Option<Level>) -> Value {
    let mut object = Dealer::describe(puzzle, plan.len(), is_proven, code);
    object["plan"] = Style::to_json(plan);
    object
}

pub(super) fn game_for(puzzle: &Puzzle) -> Result<grid::Game<Vec<u16>, Goal>, Error> {
    let (size, memory) = (puzzle.size(), ample_memory()?);
    Ok(with_metric!(puzzle.metric, |metric| grid::Game::new(metric, size, puzzle.goal(), memory))?)
}
