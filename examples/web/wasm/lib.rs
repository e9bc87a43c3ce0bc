//! The library's `host` module for JavaScript. Each call takes one JSON object, of its options and its
//! other arguments, and answers in JSON. `../package/calls.ts` has their types and documentation.

mod request;

use std::ops::ControlFlow;

use rubik_square::grid::{Alphabet, Size};
use rubik_square::host::{self, Puzzle, Query, Solver, Style};
use rubik_square::{Level, Scrambler};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use request::{Request, Result, refusal};

/// Enough to mix any board, and few enough to fit in memory.
const LONGEST_SCRAMBLE: usize = 100_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub fn call(name: &str, request: &str) -> Result<String> {
    let mut request = Request::new(request)?;
    let answer = match name {
        "solve" => solve(&mut request)?,
        "scramble" => scramble(&mut request)?,
        "apply" => apply(&mut request)?,
        "lesson" => lesson(&request.puzzle()?.0),
        "readLevel" => read_level(&request.require::<String>("code", "text")?)?,
        _ => reckon(name, &mut request)?,
    };
    request.end().map(|()| answer.to_string())
}

fn solve(request: &mut Request) -> Result<Value> {
    let ((puzzle, _), mut query) = (request.puzzle()?, Query::default());
    let time_limit: Option<f64> = request.take("timeLimit", "milliseconds")?;
    if time_limit.is_some_and(|limit| limit < 0.0) {
        return Err(refusal("`timeLimit` must be 0 or more milliseconds"));
    }
    query.max_moves = request.take("maxMoves", "a whole number")?;
    query.quick = request.take("quick", "true or false")?.unwrap_or(false);
    query.is_timed = time_limit.is_some();
    request.end()?;
    let deadline = time_limit.map(|limit| now() + limit);
    let mut clock = |_| match deadline {
        Some(deadline) if now() >= deadline => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    Ok(Solver::default().solve_watched(&puzzle, query, &mut clock).to_json(&puzzle))
}

fn scramble(request: &mut Request) -> Result<Value> {
    let (solved, mut scrambler) = (request.at_goal()?, Scrambler::new(request.seed()?));
    let count = request.take("moves", "a whole number")?;
    if count > Some(LONGEST_SCRAMBLE) {
        return Err(refusal(format!("`moves` must be at most {LONGEST_SCRAMBLE}")));
    }
    let moves = count.map(|count| solved.random_moves(&mut scrambler, count));
    let puzzle = moves
        .as_ref()
        .map_or_else(|| Ok(solved.shuffled(&mut scrambler)), |moves| solved.after(moves))?;
    let (moves, size) = (moves.as_deref().map(Style::to_json), puzzle.size().to_string());
    Ok(json!({"board": puzzle.to_json()["board"], "moves": moves, "size": size}))
}

fn apply(request: &mut Request) -> Result<Value> {
    let (start, notes) = request.puzzle()?;
    let end = start.after(&request.moves(start.size())?)?;
    let mut object = end.to_whole_json();
    (object["solved"], object["notes"]) = (end.is_solved().into(), notes.into());
    Ok(object)
}

fn lesson(puzzle: &Puzzle) -> Value {
    let Some(lesson) = puzzle.lesson() else { return Value::Null };
    let mut object = lesson.to_json();
    object["placed"] = (0..puzzle.size().cells()).filter(|&cell| lesson.is_placed(cell)).collect();
    object
}

fn read_level(code: &str) -> Result<Value> {
    let level: Level = code.parse().map_err(refusal)?;
    let puzzle = Puzzle::of_level(level, Alphabet::Letters);
    Ok(host::Dealer::describe(&puzzle, level.par(), level.is_par_proven(), Some(level)))
}

/// The calls on lists of moves.
fn reckon(name: &str, request: &mut Request) -> Result<Value> {
    let (size, metric) = request.counting()?;
    if name == "parseMoves" {
        let text: String = request.require("text", "text")?;
        return Ok(Style::to_json(&request.style()?.read(size, metric, &text)?.0));
    }
    let moves = request.moves(size)?;
    Ok(match name {
        "formatMoves" => request.style()?.write(size, &moves).into(),
        "cost" => metric.cost(size, &moves).into(),
        "invert" => Style::to_json(&host::inverted(size, &moves)),
        "merge" => Style::to_json(&host::merged(size, &moves)),
        _ => return Err(refusal(format!("there is no call named {name}"))),
    })
}

#[wasm_bindgen]
pub struct Guide(host::Guide, Size);

#[wasm_bindgen]
impl Guide {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Guide> {
        let mut request = Request::new(request)?;
        let (puzzle, _) = request.puzzle()?;
        request.end()?;
        Ok(Guide(host::Guide::new(&puzzle)?, puzzle.size()))
    }

    pub fn step(&mut self, units: u32) -> bool {
        self.0.step(units)
    }

    pub fn play(&mut self, request: &str) -> Result<()> {
        Request::new(request)?.moves(self.1)?.into_iter().try_for_each(|mv| Ok(self.0.play(mv)?))
    }

    pub fn offer(&mut self, request: &str) -> Result<()> {
        Ok(self.0.offer(&Request::new(request)?.moves(self.1)?)?)
    }

    pub fn plan(&self) -> String {
        Style::to_json(&self.0.plan()).to_string()
    }

    pub fn length(&self) -> usize {
        self.0.remaining()
    }

    pub fn at_least(&self) -> usize {
        self.0.at_least()
    }

    pub fn work(&self) -> f64 {
        self.0.work() as f64
    }
}

#[wasm_bindgen]
pub struct Dealer(host::Dealer);

#[wasm_bindgen]
impl Dealer {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Dealer> {
        let mut request = Request::new(request)?;
        let (like, seed) = (request.at_goal()?, request.seed()?);
        let difficulty = request.take("difficulty", "a whole number from 1 to 255")?;
        request.end()?;
        let difficulty = difficulty.map_or(u8::MAX, std::num::NonZeroU8::get);
        Ok(Dealer(host::Dealer::new(&like, difficulty, seed)?))
    }

    /// The level, or `null` until it is dealt.
    pub fn step(&mut self, units: u32) -> String {
        Value::from(self.0.step(units)).to_string()
    }
}
