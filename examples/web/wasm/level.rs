//! Levels. The library deals 4x4 ones of a given difficulty. Any other is a scramble or a shuffle,
//! and its par is the best plan after fixed work.

use rubik_square::grid::{Alphabet, Move};
use rubik_square::{Game, Level, Metric, Scrambler};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle::{Puzzle, Spelling, widen};
use crate::request::{Request, string};
use crate::solver::{Anytime, anytime, fixed_work};
use crate::{Result, Unit, refuse, with_metric};

/// The units for dealing at 4x4, and the most for the par of a shuffle.
const DEAL_WORK: u32 = 300_000;
/// The units for a scramble's par, times its cells. They go on a proof, whose units take longer on a
/// larger board.
const PROOF_WORK: u32 = 1_000_000;
/// As in the library, a harder level is a full shuffle.
const HARDEST_SCRAMBLE: usize = 16;
/// How often a scramble is lengthened, at most, because it proved easier than was asked.
const RETRIES: u8 = 60;

trait Deal {
    fn step(&mut self, units: u32) -> Result<Option<Value>>;
}

/// A game that is dealing, and the puzzle that knows how its tiles are spelt.
impl<M: Metric> Deal for (Game<M>, Puzzle) {
    fn step(&mut self, units: u32) -> Result<Option<Value>> {
        let (game, puzzle) = self;
        if game.is_dealing() {
            game.step(units);
        }
        let level = game.level().filter(|_| !game.is_dealing());
        level.map(|level| describe_packed(level, puzzle.spelling.clone())).transpose()
    }
}

struct Scramble {
    puzzle: Puzzle,
    scrambler: Scrambler,
    difficulty: usize,
    /// It follows the scramble from the goal, so its plan is never longer than the way back.
    planner: Box<dyn Anytime>,
    units_left: u32,
    retries_left: u8,
    /// The hardest level so far, and its par. More moves can make a scramble easier.
    hardest: (usize, Option<Value>),
}

impl Scramble {
    fn new(mut puzzle: Puzzle, difficulty: usize, seed: u64) -> Result<Scramble> {
        let (mut scrambler, is_shuffle) = (Scrambler::new(seed), difficulty > HARDEST_SCRAMBLE);
        if is_shuffle {
            puzzle.board.shuffle(&mut scrambler);
        }
        let size = puzzle.board.size();
        Ok(Scramble {
            planner: anytime(&puzzle)?,
            units_left: if is_shuffle {
                DEAL_WORK.min(fixed_work(size) / 2)
            } else {
                PROOF_WORK / size.cells() as u32
            },
            // A shuffle is hard enough, unless it happens to match the goal.
            difficulty: if is_shuffle { 1 } else { difficulty },
            retries_left: RETRIES,
            hardest: (0, None),
            puzzle,
            scrambler,
        })
    }

    fn lengthen(&mut self, count: usize) -> Result<()> {
        let moves: Vec<Move> = with_metric!(self.puzzle.unit, |metric| {
            self.puzzle.board.size().random_moves(metric, &mut self.scrambler, count).collect()
        });
        moves.iter().for_each(|&mv| self.planner.play(mv));
        Ok(self.puzzle.board.apply_all(moves)?)
    }
}

impl Deal for Scramble {
    fn step(&mut self, units: u32) -> Result<Option<Value>> {
        let units = units.min(self.units_left);
        let work = self.planner.work();
        let is_proven = !self.planner.step(units);
        self.units_left -= (self.planner.work() - work) as u32;
        if !is_proven && self.units_left > 0 {
            return Ok(None);
        }
        let par = self.planner.plan().len();
        if par >= self.hardest.0 {
            self.hardest = (par, Some(describe(&self.puzzle, par, is_proven)?));
        }
        if par < self.difficulty && self.retries_left > 0 && self.units_left > 0 {
            self.retries_left -= 1;
            return self.lengthen(self.difficulty - par).map(|()| None);
        }
        Ok(self.hardest.1.clone())
    }
}

fn describe(puzzle: &Puzzle, par: usize, is_proven: bool) -> Result<Value> {
    let mut code = None;
    if let Some((tiles, goal)) = puzzle.packed() {
        let level = with_metric!(puzzle.unit, |metric| Level::new(metric, tiles, goal, par as u8))?;
        code = Some(if is_proven { level.with_par_proven() } else { level }.to_string());
    }
    Ok(json!({
        "size": puzzle.board.size().to_string(),
        "metric": if puzzle.unit == Unit::Steps { "steps" } else { "moves" },
        "board": puzzle.cells(&puzzle.board),
        "goal": puzzle.cells(&puzzle.goal),
        "par": par,
        "par_proven": is_proven,
        "code": code,
    }))
}

fn describe_packed(level: Level, spelling: Spelling) -> Result<Value> {
    let unit = if level.is_in_steps() { Unit::Steps } else { Unit::Moves };
    let puzzle = Puzzle { board: widen(level.tiles()), goal: widen(level.goal()), unit, spelling };
    describe(&puzzle, level.par(), level.is_par_proven())
}

#[wasm_bindgen]
pub fn read_level(request: &str) -> Result<String> {
    let code = Request::read(request, |request| request.require("code", "text", string))?;
    let level: Level = code.parse()?;
    // A code has no symbols. Tiles that repeat are colours, for which letters are usual.
    let goal = level.goal().to_tiles();
    let repeats = (0..16).any(|cell| goal[cell] != 0 && goal[..cell].contains(&goal[cell]));
    let alphabet = if repeats { Alphabet::Letters } else { Alphabet::FromOne };
    Ok(describe_packed(level, Spelling::Alphabet(alphabet))?.to_string())
}

#[wasm_bindgen]
pub struct Dealer(Box<dyn Deal>);

#[wasm_bindgen]
impl Dealer {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Dealer> {
        let (puzzle, difficulty, seed) = Request::read(request, |request| {
            let difficulty = request.count("difficulty", u8::MAX.into())?;
            Ok((Puzzle::at_goal(request, None)?, difficulty, request.seed()?))
        })?;
        let difficulty = match difficulty {
            Some(0) => return refuse("`difficulty` must be at least 1"),
            difficulty => difficulty.unwrap_or(u8::MAX.into()),
        };
        let Some((_, goal)) = puzzle.packed().filter(|_| difficulty <= HARDEST_SCRAMBLE) else {
            return Ok(Dealer(Box::new(Scramble::new(puzzle, difficulty, seed)?)));
        };
        Ok(with_metric!(puzzle.unit, |metric| {
            let mut game = blank_game(metric);
            game.deal(goal, difficulty as u8, seed, DEAL_WORK);
            Dealer(Box::new((game, puzzle)))
        }))
    }

    /// The level, or `null` until it is dealt.
    pub fn step(&mut self, units: u32) -> Result<String> {
        Ok(Value::from(self.0.step(units)?).to_string())
    }
}

fn blank_game<M: Metric>(_: M) -> Game<M> {
    Game::default()
}
