//! Lists of moves: in a notation or in words, after a count, or in JSON.

use rubik_square::grid::{Board, Move, Size};
use rubik_square::{Axis, Moves, Notation, Steps, Word, words};
use serde_json::Value;

use super::cells::{blamed, is_fence, plain_numbers, quote, span};
use super::formats::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    Notation(Notation),
    /// `row 2 left by 1`
    Words,
}

/// Whether the judge's triples must follow their count, as in an answer to the judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Required,
    /// Recognised only where it is set apart, so that a short triple is never taken for it.
    Optional,
}

#[derive(Clone, Copy, Debug)]
pub struct MoveOptions {
    pub size: Size,
    pub wording: Wording,
    pub count: Count,
    /// Whether repeated steps stay apart.
    pub in_steps: bool,
}

/// The moves, and a note if they are only the start of a solution.
pub fn read_moves(text: &str, options: MoveOptions) -> Result<(Vec<Move>, Option<String>), String> {
    let MoveOptions { size, wording, count, in_steps } = options;
    let is_judge = wording == Wording::Notation(Notation::Judge);
    if json::starts_object(text.bytes()) {
        return Ok((in_json(text, size)?, None));
    }
    if let word @ ("none" | "error") = text.trim() {
        return Err(format!("{} is the result of a board that has no answer", quote(word)));
    }
    let unfenced = text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line });
    let mut text = plain_numbers(&String::from_iter(unfenced));

    let (stated, is_batch_result) = match leading_count(&text, is_judge && count == Count::Optional)
    {
        Some((stated, word)) => {
            let span = span(&text, word);
            let is_batch_result = text[span.end..].starts_with('\t');
            // Blanks take its place, so that errors keep theirs.
            text.replace_range(span.clone(), &" ".repeat(span.len()));
            (Some(stated), is_batch_result)
        }
        None if is_judge && count == Count::Required => {
            return Err("the answer does not begin with the number of moves".to_owned());
        }
        None => (None, false),
    };

    let moves = list(&text, size, wording, in_steps)?;
    // A count of steps in a row may be in either metric.
    let in_other_metric = list(&text, size, wording, !in_steps)?.len();
    match stated.filter(|&stated| stated != moves.len() && stated != in_other_metric) {
        None => Ok((moves, None)),
        Some(stated @ 2..) if is_batch_result && count == Count::Optional && moves.len() == 1 => {
            Ok((moves, Some(format!("this is a hint: the first move of {stated}"))))
        }
        Some(stated) => {
            let plural = if stated == 1 { "" } else { "s" };
            Err(format!("the count says {stated} move{plural}, but the list has {}", moves.len()))
        }
    }
}

/// A number that begins the text, unless it may as well begin a triple.
fn leading_count(text: &str, may_be_triple: bool) -> Option<(usize, &str)> {
    let words = Vec::from_iter(words(text));
    let (first, stated) = (words.first()?, words.first()?.text.parse().ok()?);
    let gap = |a: &Word<'_>, b: &Word<'_>| &text[span(text, a.text).end..span(text, b.text).start];
    let is_alone = words.get(1).is_none_or(|second| second.line > first.line);
    let is_count = match &words[..] {
        _ if !may_be_triple => true,
        [_, second, third, ..] if words.len() % 3 == 1 => {
            is_alone || gap(first, second) != gap(second, third)
        }
        // A list in brackets may have a line for each number.
        [_, second, ..] => {
            let is_in_list = |line: &str| {
                line.split('#')
                    .next()
                    .is_some_and(|line| line.contains(|c| "[](){}/|'".contains(c)))
            };
            is_alone && !text[..span(text, second.text).start].split(['\r', '\n']).any(is_in_list)
        }
        _ => true,
    };
    is_count.then_some((stated, first.text))
}

fn list(text: &str, size: Size, wording: Wording, in_steps: bool) -> Result<Vec<Move>, String> {
    let Wording::Notation(notation) = wording else { return in_words(text, size) };
    let moves: Result<_, _> = if in_steps {
        size.parse_moves(notation, Steps, text).collect()
    } else {
        size.parse_moves(notation, Moves, text).collect()
    };
    moves.map_err(|error| match blamed(text, error.line().zip(error.column())) {
        _ if Board::parse(text, None).is_ok_and(|(board, _)| board.size().cells() > 4) => {
            "this is a board, where moves are expected".to_owned()
        }
        Some(word) => format!("{error}; found {}", quote(word)),
        None => error.to_string(),
    })
}

fn in_words(text: &str, size: Size) -> Result<Vec<Move>, String> {
    let text = text.to_ascii_lowercase();
    let words = Vec::from_iter(words(&text));
    if words.iter().map(|word| word.text).eq(["no", "moves", "needed"]) {
        return Ok(Vec::new());
    }
    let read = |phrase: &[&str]| {
        let &[line, number, direction, "by", cells] = phrase else { return None };
        let (axis, is_backwards) = match (line, direction) {
            ("row", "right" | "left") => (Axis::Row, direction == "left"),
            ("column", "down" | "up") => (Axis::Column, direction == "up"),
            _ => return None,
        };
        let mv = Move::new(axis, number.parse::<u8>().ok()?.checked_sub(1)?, cells.parse().ok()?)?;
        size.inverse(mv).ok().map(|inverse| if is_backwards { inverse } else { mv })
    };
    let read = |words: &[Word<'_>]| {
        let (phrase, Word { line, column, .. }) =
            (Vec::from_iter(words.iter().map(|word| word.text)), words[0]);
        read(&phrase).ok_or_else(|| {
            let found = quote(&phrase.join(" "));
            format!("line {line}, column {column}: not a move of a {size} board; expected words like \"row 2 left by 1\"; found {found}")
        })
    };
    words.chunks(5).map(read).collect()
}

/// The `moves` of one object, which are the judge's triples.
fn in_json(text: &str, size: Size) -> Result<Vec<Move>, String> {
    let object: Value =
        serde_json::from_str(text).map_err(|error| format!("not one JSON object: {error}"))?;
    let triples = object
        .get("moves")
        .filter(|moves| moves.is_array())
        .ok_or("the object has no list of \"moves\"")?;
    let moves: Result<_, _> =
        size.parse_moves(Notation::Judge, Moves, &triples.to_string()).collect();
    moves.map_err(|error| format!("in \"moves\": {}", error.kind()))
}
