//! Levels for a puzzle's goal, from the library's game for its size.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::error::Error;
use super::guide::ample_memory;
use super::metric::with_metric;
use super::puzzle::{Goal, Puzzle, board_of, unpacked};
use super::solver::fixed_work;
use crate::grid;
use crate::play::dealer::HARDEST_CLIMB;
use crate::{Game, Level, Metric, Pattern};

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
        let like = like.clone();
        Ok(Dealer(match like.packed() {
            Some((_, goal)) => {
                with_metric!(like.metric, |metric| at_four(metric, like, goal, difficulty, seed))
            }
            None => at_any_size(like, difficulty, seed)?,
        }))
    }

    /// Does at most so many units of work. Once the level is dealt, this gives it as
    /// [`describe`](Dealer::describe) does.
    pub fn step(&mut self, units: u32) -> Option<Value> {
        self.0(units)
    }

    /// [The puzzle's whole object](Puzzle::to_whole_json), with `par`, `par_proven`, and the `code` that
    /// only a 4x4 level has.
    pub fn describe(
        puzzle: &Puzzle,
        par: usize,
        is_par_proven: bool,
        code: Option<Level>,
    ) -> Value {
        let mut object = puzzle.to_whole_json();
        (object["par"], object["par_proven"]) = (par.into(), is_par_proven.into());
        object["code"] = json!(code.map(|level| level.to_string()));
        object
    }
}

fn at_four<M: Metric + 'static>(
    _: M,
    mut puzzle: Puzzle,
    goal: Pattern,
    difficulty: u8,
    seed: u64,
) -> Step {
    let mut game = Game::<M>::default();
    game.deal(goal, difficulty, seed, DEAL_WORK);
    Box::new(move |units| {
        game.step(if game.is_dealing() { units } else { 0 });
        let level = game.level().filter(|_| !game.is_dealing())?;
        puzzle.board = unpacked(level.tiles().to_tiles());
        Some(Dealer::describe(&puzzle, level.par(), level.is_par_proven(), Some(level)))
    })
}

/// A game deals in the least memory, as on a chip. A shuffle's par is lower after thinking in ample memory.
fn at_any_size(mut puzzle: Puzzle, difficulty: u8, seed: u64) -> Result<Step, Error> {
    let (size, mut game) = (puzzle.size(), game_for(&puzzle)?);
    let is_shuffle = difficulty > HARDEST_CLIMB;
    let budget = if is_shuffle { 0 } else { PROOF_WORK / size.cells() as u32 };
    game.deal(puzzle.goal(), difficulty, seed, budget)?;
    let mut left = if is_shuffle { DEAL_WORK.min(fixed_work(size) as u32 / 2) } else { 0 };
    Ok(Box::new(move |units| {
        let units = if is_shuffle { units.min(left) } else { units * u32::from(game.is_dealing()) };
        let is_proven = !game.step(units);
        left = if is_proven { 0 } else { left.saturating_sub(units) };
        (left == 0 && !game.is_dealing()).then(|| {
            puzzle.board = board_of(size, game.board().tiles().iter().copied());
            let par = if is_shuffle {
                (game.plan().len(), is_proven)
            } else {
                (game.par(), game.is_par_proven())
            };
            Dealer::describe(&puzzle, par.0, par.1, None)
        })
    }))
}

pub(super) fn game_for(puzzle: &Puzzle) -> Result<grid::Game<Vec<u16>, Goal>, Error> {
    let (size, memory) = (puzzle.size(), ample_memory()?);
    Ok(with_metric!(puzzle.metric, |metric| grid::Game::new(metric, size, puzzle.goal(), memory))?)
}
