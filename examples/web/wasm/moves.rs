//! Lists of moves: as the judge's triples, as text, and reckoned with.

use rubik_square::grid::{Move, Size};
use rubik_square::{Axis, Notation};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::request::{Request, string};
use crate::{Result, Unit, with_metric};

const NOTATIONS: &str = "judge, loopover, steps, steps-from-1, sixteen or sign";

impl Request {
    /// Takes `moves`, each of which a board of this size must have.
    pub fn moves(&mut self, size: Size) -> Result<Vec<Move>> {
        let expected = "triples of [1 for a row or 2 for a column, the line from 1, the shift]";
        let moves: Vec<Move> = self.require("moves", expected, |value| {
            value.as_array()?.iter().map(of_triple).collect()
        })?;
        moves.iter().try_for_each(|&mv| size.inverse(mv).map(drop))?;
        Ok(moves)
    }

    /// Takes `size`, `metric` and `moves`.
    fn list(&mut self) -> Result<(Size, Unit, Vec<Move>)> {
        let size = self.size()?.unwrap_or(Size::FOUR);
        Ok((size, self.unit()?, self.moves(size)?))
    }
}

fn of_triple(triple: &Value) -> Option<Move> {
    let [axis, line, shift] = triple.as_array()?.as_slice() else { return None };
    let byte = |value: &Value| u8::try_from(value.as_u64()?).ok();
    let axis = *Axis::ALL.get(usize::from(byte(axis)?.checked_sub(1)?))?;
    Move::new(axis, byte(line)?.checked_sub(1)?, byte(shift)?)
}

pub fn triples(moves: impl IntoIterator<Item = Move>) -> Value {
    moves.into_iter().map(|mv| json!([mv.axis() as u8 + 1, mv.index() + 1, mv.shift()])).collect()
}

fn notation(name: &Value) -> Option<Notation> {
    Some(match name.as_str()? {
        "judge" => Notation::Judge,
        "loopover" => Notation::Loopover,
        "steps" => Notation::Steps,
        "steps-from-1" => Notation::StepsFrom1,
        "sixteen" => Notation::Sixteen,
        "sign" => Notation::Sign,
        _ => return None,
    })
}

fn line_len(size: Size, axis: Axis) -> u8 {
    (if axis == Axis::Row { size.width() } else { size.height() }) as u8
}

/// As the command line's `words`: "row 2 left by 1".
fn in_words(size: Size, mv: Move) -> String {
    let (line, forwards, backwards) = match mv.axis() {
        Axis::Row => ("row", "right", "left"),
        Axis::Column => ("column", "down", "up"),
    };
    let back = line_len(size, mv.axis()) - mv.shift();
    let direction = if back < mv.shift() { backwards } else { forwards };
    format!("{line} {} {direction} by {}", mv.index() + 1, back.min(mv.shift()))
}

#[wasm_bindgen]
pub fn format_moves(request: &str) -> Result<String> {
    let ((size, _, moves), notation) = Request::read(request, |request| {
        let or_words =
            |name: &Value| notation(name).map(Some).or((name == "words").then_some(None));
        Ok((
            request.list()?,
            request.require("notation", &format!("words, {NOTATIONS}"), or_words)?,
        ))
    })?;
    let text = match notation {
        Some(notation) => size.display_moves(notation, moves).to_string(),
        None => Vec::from_iter(moves.into_iter().map(|mv| in_words(size, mv))).join("\n"),
    };
    Ok(Value::from(text).to_string())
}

#[wasm_bindgen]
pub fn parse_moves(request: &str) -> Result<String> {
    let (size, unit, notation, text) = Request::read(request, |request| {
        let notation = request.require("notation", NOTATIONS, notation)?;
        let text = request.require("text", "text", string)?;
        Ok((request.size()?.unwrap_or(Size::FOUR), request.unit()?, notation, text))
    })?;
    let moves: std::result::Result<Vec<_>, _> =
        with_metric!(unit, |metric| size.parse_moves(notation, metric, &text).collect());
    Ok(triples(moves?).to_string())
}

#[wasm_bindgen]
pub fn cost(request: &str) -> Result<String> {
    let (size, unit, moves) = Request::read(request, Request::list)?;
    let costs = moves.into_iter().map(|mv| with_metric!(unit, |metric| size.cost(metric, mv)));
    Ok(costs.sum::<usize>().to_string())
}

#[wasm_bindgen]
pub fn invert(request: &str) -> Result<String> {
    let (size, _, moves) = Request::read(request, Request::list)?;
    Ok(triples(moves.into_iter().rev().flat_map(|mv| size.inverse(mv))).to_string())
}

#[wasm_bindgen]
pub fn merge(request: &str) -> Result<String> {
    let (size, _, moves) = Request::read(request, Request::list)?;
    let mut merged: Vec<Move> = Vec::new();
    for mv in moves {
        let last = merged.pop_if(|last| (last.axis(), last.index()) == (mv.axis(), mv.index()));
        let shift = (last.map_or(0, Move::shift) + mv.shift()) % line_len(size, mv.axis());
        // A shift of 0 is no move.
        merged.extend(Move::new(mv.axis(), mv.index(), shift));
    }
    Ok(triples(merged).to_string())
}
