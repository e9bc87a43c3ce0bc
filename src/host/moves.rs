//! Lists of moves, and their text: in a notation or in words, after a count, or in JSON.

use serde_json::{Value, json};

use super::error::{Error, counted, quote, refuse};
use super::metric::{Metric, with_metric};
use crate::grid::{Board, Move, ParseError, Size};
use crate::{Axis, Notation, Word, words};

type NotedMoves = (Vec<Move>, Option<String>);

/// A way to write moves: each [`Notation`], and words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Style {
    /// `1 2 3`: 1 for a row or 2 for a column, the line from 1, the shift right or down
    #[default]
    Judge,
    /// `-1R1`: the shift right or down, R or C, the line from 0
    Loopover,
    /// `L1`: R, L, D or U by one cell, the line from 0
    Steps,
    /// `L2`: as steps, the line from 1
    #[cfg_attr(feature = "cli", value(name = "steps-from-1"))]
    #[serde(rename = "steps-from-1")]
    StepsFrom1,
    /// `R1,-1`: R or C, the line from 0, the shift right or down
    Sixteen,
    /// `2U'`: the line from 1, U for a row or L for a column, the shift, ' for left or up
    Sign,
    /// `row 2 left by 1`
    Words,
}

impl Style {
    /// Writes moves of a board of this size. The judge's triples and words have a line each.
    pub fn write(self, size: Size, moves: &[Move]) -> String {
        self.write_on_one_line(size, moves).replace(", ", "\n")
    }

    /// The same, with commas in place of line breaks.
    pub fn write_on_one_line(self, size: Size, moves: &[Move]) -> String {
        match self.notation() {
            Some(Notation::Judge) => as_triples(moves),
            Some(notation) => size.display_moves(notation, moves.iter().copied()).to_string(),
            None => Vec::from_iter(moves.iter().map(|&mv| in_words(size, mv))).join(", "),
        }
    }

    /// Reads moves, or a JSON object that has `moves`. A count before them is optional, and checked.
    /// A batch's result line may be a hint, whose count is of more moves: then there is a note.
    ///
    /// # Errors
    ///
    /// If the text is not moves of a board of this size.
    pub fn read(self, size: Size, metric: Metric, text: &str) -> Result<NotedMoves, Error> {
        self.read_counted(size, metric, text, false)
    }

    /// An answer to the judge must begin with its count, and be whole.
    pub(super) fn read_counted(
        self,
        size: Size,
        metric: Metric,
        text: &str,
        is_answer: bool,
    ) -> Result<NotedMoves, Error> {
        if text.trim_start().starts_with('{') && text.contains(':') {
            let object: Value = serde_json::from_str(text)
                .map_err(|error| Error::new(error).at("not one JSON object"))?;
            return Ok((Style::from_json(size, &object["moves"])?, None));
        } else if let word @ ("none" | "error") = text.trim() {
            return refuse!("{word:?} is the result of a board that has no answer");
        }
        let Some((count, word)) = leading_count(text, self == Style::Judge && !is_answer) else {
            return match self == Style::Judge && is_answer {
                true => refuse!("the answer does not begin with the number of moves"),
                false => Ok((self.list(size, metric, text)?, None)),
            };
        };
        // Blanks take the count's place, so that errors keep theirs.
        let (before, after) = around(text, word);
        let text = [before, &" ".repeat(word.len()), after].concat();
        let moves = self.list(size, metric, &text)?;
        // The same step several times over may be counted as one move.
        let other_metric = if metric == Metric::Moves { Metric::Steps } else { Metric::Moves };
        let lengths = [moves.len(), self.list(size, other_metric, &text)?.len()];
        match moves.len() {
            _ if lengths.contains(&count) => Ok((moves, None)),
            found @ 1.. if found < count && after.starts_with('\t') && !is_answer => {
                Ok((moves, Some(format!("this is a hint: the beginning of a solution of {count}"))))
            }
            found => refuse!("the count says {}, but the list has {found}", counted(count, "move")),
        }
    }

    /// The judge's triples, as JSON has moves.
    pub fn to_json(moves: &[Move]) -> Value {
        moves.iter().map(|&mv| json!(triple(mv))).collect()
    }

    /// The reverse of [`to_json`](Style::to_json).
    ///
    /// # Errors
    ///
    /// If the value is not a list of triples, or a board of this size lacks one of those moves.
    pub fn from_json(size: Size, triples: &Value) -> Result<Vec<Move>, Error> {
        let read = |[axis, line, shift]: [u8; 3]| {
            let axis = *Axis::ALL.get(usize::from(axis).checked_sub(1)?)?;
            Move::new(axis, line.checked_sub(1)?, shift)
        };
        let triples: Option<Vec<[u8; 3]>> = serde_json::from_value(triples.clone()).ok();
        let moves: Option<Vec<Move>> = triples.and_then(|all| all.into_iter().map(read).collect());
        let form = "`moves` must be triples: 1 for a row or 2 for a column, the line, the shift";
        moves
            .ok_or(Error::new(form))?
            .into_iter()
            .map(|mv| Ok(size.inverse(mv).map(|_| mv)?))
            .collect()
    }

    fn notation(self) -> Option<Notation> {
        Some(match self {
            Style::Judge => Notation::Judge,
            Style::Loopover => Notation::Loopover,
            Style::Steps => Notation::Steps,
            Style::StepsFrom1 => Notation::StepsFrom1,
            Style::Sixteen => Notation::Sixteen,
            Style::Sign => Notation::Sign,
            Style::Words => return None,
        })
    }

    fn list(self, size: Size, metric: Metric, text: &str) -> Result<Vec<Move>, Error> {
        let Some(notation) = self.notation() else { return from_words(size, text) };
        let moves: Result<Vec<Move>, ParseError> =
            with_metric!(metric, |metric| size.parse_moves(notation, metric, text).collect());
        let Err(error) = moves else { return moves.map_err(Error::new) };
        if Board::parse(text, None).is_ok_and(|(board, _)| board.size().cells() > 4) {
            return refuse!("this is a board, where moves are expected");
        }
        let place = error.line().zip(error.column());
        let blamed = words(text).take_while(|word| Some((word.line, word.column)) <= place).last();
        // `R0'` is refused for its prime.
        let prime = |word: &str| if around(text, word).1.starts_with('\'') { "'" } else { "" };
        let found = blamed.map(|word| quote(&[word.text, prime(word.text)].concat()));
        Err(Error::new(error).with_advice(found.map(|found| format!("found {found}"))))
    }
}

/// The moves that undo these, which must be moves of a board of this size.
pub fn inverted(size: Size, moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().flat_map(|&mv| size.inverse(mv)).collect()
}

/// Joins each run of moves of one line into one move, or into none if they cancel.
pub fn merged(size: Size, moves: &[Move]) -> Vec<Move> {
    let mut merged: Vec<Move> = Vec::new();
    for mv in moves {
        let last = merged.pop_if(|last| (last.axis(), last.index()) == (mv.axis(), mv.index()));
        let cells = if mv.axis() == Axis::Row { size.width() } else { size.height() };
        let shift = (last.map_or(0, Move::shift) + mv.shift()) % cells as u8;
        merged.extend(Move::new(mv.axis(), mv.index(), shift));
    }
    merged
}

fn triple(mv: Move) -> [u8; 3] {
    [mv.axis() as u8 + 1, mv.index() + 1, mv.shift()]
}

/// Without `Display`, which would be a fifth of a batch's work.
fn as_triples(moves: &[Move]) -> String {
    let mut text = Vec::with_capacity(9 * moves.len());
    for [axis, line, shift] in moves.iter().map(|&mv| triple(mv)) {
        if line < 10 && shift < 10 {
            text.extend([b'0' + axis, b' ', b'0' + line, b' ', b'0' + shift, b',', b' ']);
        } else {
            text.extend(format!("{axis} {line} {shift}, ").bytes());
        }
    }
    text.truncate(text.len().saturating_sub(", ".len()));
    String::from_utf8(text).unwrap_or_default()
}

/// A line, and the words for its two directions.
fn wording(axis: Axis) -> [&'static str; 3] {
    match axis {
        Axis::Row => ["row", "right", "left"],
        Axis::Column => ["column", "down", "up"],
    }
}

/// Goes the shorter way round.
fn in_words(size: Size, mv: Move) -> String {
    let [line, forwards, backwards] = wording(mv.axis());
    let back = size.inverse(mv).map_or(mv.shift(), Move::shift);
    let direction = if back < mv.shift() { backwards } else { forwards };
    format!("{line} {} {direction} by {}", mv.index() + 1, back.min(mv.shift()))
}

fn from_words(size: Size, text: &str) -> Result<Vec<Move>, Error> {
    let text = text.to_ascii_lowercase();
    let words = Vec::from_iter(words(&text));
    if words.iter().map(|word| word.text).eq(["no", "moves", "needed"]) {
        return Ok(Vec::new());
    }
    let read = |phrase: &[&str]| {
        let &[line, number, direction, "by", cells] = phrase else { return None };
        let axis = Axis::ALL.into_iter().find(|&axis| wording(axis)[0] == line)?;
        let mv = Move::new(axis, number.parse::<u8>().ok()?.checked_sub(1)?, cells.parse().ok()?)?;
        let way = wording(axis)[1..].iter().position(|&word| word == direction)?;
        Some([mv, size.inverse(mv).ok()?][way])
    };
    let read = |words: &[Word<'_>]| {
        let phrase = Vec::from_iter(words.iter().map(|word| word.text));
        let (Word { line, column, .. }, expected) = (words[0], "words like \"row 2 left by 1\"");
        let cause = || format!("not a move of a {size} board; expected {expected}");
        let refusal = || {
            refuse!("line {line}, column {column}: {}; found {}", cause(), quote(&phrase.join(" ")))
        };
        read(&phrase).map_or_else(refusal, Ok)
    };
    words.chunks(5).map(read).collect()
}

/// A number that begins the text. Before triples it must be set apart from them: by a line of its
/// own, or by other separators than theirs, as in `2/2 3 3/1 2 2`.
fn leading_count(text: &str, may_begin_a_triple: bool) -> Option<(usize, &str)> {
    let words = Vec::from_iter(words(text));
    let (first, count) = (words.first()?, words.first()?.text.parse().ok()?);
    let gap = |a: &Word<'_>, b: &Word<'_>| around(around(text, b.text).0, a.text).1;
    let is_count = match &words[1..] {
        [second, third, ..] if may_begin_a_triple => {
            // Indented JSON has a line for every number.
            let is_alone = second.line > first.line && third.line == second.line;
            let leaves_triples = words.len() % 3 == 1;
            is_alone
                || leaves_triples
                    && (second.line > first.line || gap(first, second) != gap(second, third))
        }
        [_] => !may_begin_a_triple,
        _ => true,
    };
    is_count.then_some((count, first.text))
}

/// What comes before and after a slice of `text`.
fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    (&text[..start], &text[start + part.len()..])
}
