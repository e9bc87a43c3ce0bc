//! The one place where the library's solvers are chosen by size, goal and metric.

use rubik_square::grid::{AMPLE_MEMORY, Board, Move, Planner, Size};
use rubik_square::{Problem, Search};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::moves::triples;
use crate::puzzle::Puzzle;
use crate::request::Request;
use crate::{Result, refuse, with_metric};

// These three are the command line's, so that the two give the same moves.

/// The units between looks at the clock.
const SLICE: u32 = 64;
/// A quick answer gets one part in this many of the fixed work.
const QUICK_SHARE: u32 = 32;

/// The units for a board that is not 4x4, where a proof may never come. A unit's time grows with the
/// cells, so this takes about as long at any size.
pub fn fixed_work(size: Size) -> u32 {
    25_000_000 / size.cells() as u32
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Evaluates `$body` with `$packed` as the library's puzzle for a 4x4 board, or else is `None`.
macro_rules! with_packed {
    ($puzzle:expr, |$packed:ident| $body:expr) => {
        match $puzzle.packed() {
            None => None,
            Some((tiles, goal)) => with_metric!($puzzle.unit, |metric| {
                // The bounds towards a board are much stronger than those towards a pattern.
                match (tiles.try_into(), rubik_square::Board::from_tiles(goal.to_tiles())) {
                    (Ok(board), Ok(goal)) => {
                        let $packed = rubik_square::Puzzle::to_board(metric, board, goal);
                        Some($body)
                    }
                    _ => {
                        let $packed = rubik_square::Puzzle::to_pattern(metric, tiles, goal)?;
                        Some($body)
                    }
                }
            }),
        }
    };
}

/// What the 4x4 guide and the planner have in common.
pub trait Anytime {
    fn step(&mut self, units: u32) -> bool;
    /// The board must have this move.
    fn play(&mut self, mv: Move);
    fn plan(&self) -> Vec<Move>;
    fn at_least(&self) -> usize;
    fn work(&self) -> u64;
}

impl<P: Problem> Anytime for rubik_square::Guide<P> {
    fn step(&mut self, units: u32) -> bool {
        self.step(units)
    }

    fn play(&mut self, mv: Move) {
        self.play(mv.to_packed().expect("a move of a 4x4 board"));
    }

    fn plan(&self) -> Vec<Move> {
        self.plan().iter().copied().map(Move::from).collect()
    }

    fn at_least(&self) -> usize {
        self.at_least()
    }

    fn work(&self) -> u64 {
        self.work()
    }
}

impl Anytime for Planner<Vec<u16>, Board> {
    fn step(&mut self, units: u32) -> bool {
        self.step(units)
    }

    fn play(&mut self, mv: Move) {
        self.play(mv).expect("a move of this board");
    }

    fn plan(&self) -> Vec<Move> {
        self.plan().collect()
    }

    fn at_least(&self) -> usize {
        self.at_least()
    }

    fn work(&self) -> u64 {
        self.work()
    }
}

pub fn anytime(puzzle: &Puzzle) -> Result<Box<dyn Anytime>> {
    let guide = with_packed!(puzzle, |packed| {
        Box::new(rubik_square::Guide::new(packed)) as Box<dyn Anytime>
    });
    if let Some(guide) = guide {
        return Ok(guide);
    }
    let mut memory = Vec::new();
    if memory.try_reserve_exact(AMPLE_MEMORY).is_err() {
        return refuse("out of memory: call free() on each guide and dealer that is done with");
    }
    memory.resize(AMPLE_MEMORY, 0);
    let planner = with_metric!(puzzle.unit, |metric| Planner::new(
        metric,
        &puzzle.board,
        puzzle.goal,
        memory
    ));
    Ok(Box::new(planner?))
}

/// A solution and whether it is proven shortest, or `None` if none was found within the limits.
type Answer = Option<(Vec<Move>, bool)>;

fn run<P: Problem>(mut search: Search<P>) -> Answer {
    let solution = search.run().ok()?;
    Some((solution.iter().copied().map(Move::from).collect(), solution.is_proven_shortest()))
}

#[wasm_bindgen]
pub fn solve(request: &str) -> Result<String> {
    let (puzzle, max_moves, quick, time_limit) = Request::read(request, |request| {
        let milliseconds = |value: &Value| value.as_f64().filter(|&time| time >= 0.0);
        Ok((
            Puzzle::take(request)?,
            request.count("maxMoves", u32::MAX)?.unwrap_or(usize::MAX),
            request.take("quick", "true or false", Value::as_bool)?.unwrap_or(false),
            request.take("timeLimit", "0 or more milliseconds", milliseconds)?,
        ))
    })?;
    let size = puzzle.board.size();
    let searched = match time_limit {
        None if quick => with_packed!(puzzle, |packed| run(packed.quick_search(max_moves))),
        None => with_packed!(puzzle, |packed| run(packed.search(max_moves))),
        Some(_) => None,
    };
    let answer = match searched {
        Some(answer) => answer,
        None => {
            let deadline = now() + time_limit.unwrap_or(f64::INFINITY);
            let most_work = match time_limit {
                _ if quick => u64::from(fixed_work(size) / QUICK_SHARE),
                None => u64::from(fixed_work(size)),
                Some(_) => u64::MAX,
            };
            let mut guide = anytime(&puzzle)?;
            while guide.at_least() <= max_moves
                && guide.work() < most_work
                && now() < deadline
                && guide.step(SLICE)
            {}
            let plan = guide.plan();
            let is_proven = plan.len() == guide.at_least();
            (plan.len() <= max_moves).then_some((plan, is_proven))
        }
    };
    let (moves, is_proven) = answer.unzip();
    let mut answer = json!({
        "board": puzzle.cells(&puzzle.board),
        "length": moves.as_ref().map(Vec::len),
        "moves": moves.map(triples),
        "proven_shortest": is_proven,
    });
    if size != Size::FOUR {
        answer["size"] = size.to_string().into();
    }
    Ok(answer.to_string())
}

#[wasm_bindgen]
pub struct Guide {
    inner: Box<dyn Anytime>,
    size: Size,
}

#[wasm_bindgen]
impl Guide {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Guide> {
        let puzzle = Request::read(request, Puzzle::take)?;
        Ok(Guide { inner: anytime(&puzzle)?, size: puzzle.board.size() })
    }

    pub fn step(&mut self, units: u32) -> bool {
        self.inner.step(units)
    }

    pub fn play(&mut self, request: &str) -> Result<()> {
        let moves = Request::read(request, |request| request.moves(self.size))?;
        moves.into_iter().for_each(|mv| self.inner.play(mv));
        Ok(())
    }

    pub fn plan(&self) -> String {
        triples(self.inner.plan()).to_string()
    }

    pub fn length(&self) -> usize {
        self.inner.plan().len()
    }

    pub fn at_least(&self) -> usize {
        self.inner.at_least()
    }

    pub fn work(&self) -> f64 {
        self.inner.work() as f64
    }
}
