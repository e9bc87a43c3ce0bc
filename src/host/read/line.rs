//! A line of text as a label and a row, and whether it is a title.

use std::rc::Rc;

use super::label::{Label, take_label};
use super::reading::{Reading, stem};
use super::row::{Expected, Row};
use super::source::{Line, RECORD_LIMIT};
use super::tokens::{Kind, Token, tokens};

pub struct Parsed {
    pub line: Rc<Line>,
    /// The bytes to consume.
    pub len: usize,
    pub label: Option<Label>,
    /// The cells after the label.
    pub row: Row,
    /// The same with their brackets and quotes, if they have any.
    pub punctuated: Vec<Token>,
}

impl Parsed {
    pub fn new(mut line: Rc<Line>, len: usize, expected: Expected) -> Parsed {
        // A link to Sixteen has the game's ID after its `#`.
        if let Some((_, id)) = line.text.strip_prefix("http").and_then(|link| link.split_once('#'))
        {
            let text = id.replace("%3A", ":").replace("%2C", ",");
            line = Rc::new(Line { number: line.number, text, is_in_place: false });
        }
        let (mut cells, mut label, mut punctuated) = (Vec::new(), None, Vec::new());
        let fault = tokens(&line).map(|tokens| cells = tokens).err();
        if let Some(colon) = cells.iter().position(|token| token.kind == Kind::Colon) {
            // `ABODGHCFIJELMNKP: easy` has no label.
            let before = Row::new(0, cells[..colon].to_vec(), expected);
            if before.width < 4 || before.is_prose() || !before.is_mostly_cells(expected) {
                label = take_label(&mut cells, expected.column);
            }
        }
        if cells.iter().any(|token| token.kind >= Kind::Open) {
            punctuated.clone_from(&cells);
            cells.retain(|token| token.kind < Kind::Open);
        }
        let mut row = Row::new(line.number, cells, expected);
        row.fault = fault;
        Parsed { line, len, label, row, punctuated }
    }

    /// A table's field, on its own.
    pub fn field(text: &str, number: u64, expected: Expected) -> Parsed {
        let line = Line { number, text: text.replace('\n', "/"), is_in_place: false };
        Parsed::new(Rc::new(line), 0, Expected { column: None, ..expected })
    }

    /// A spreadsheet's empty row, `,,,`, is blank too, but its one empty field, `""`, is not.
    pub fn is_blank(&self) -> bool {
        let is_empty = self.row.cells.is_empty() && self.row.fault.is_none();
        is_empty && self.label.is_none() && !self.has_brackets() && self.line.text != "\"\""
    }

    pub fn has_brackets(&self) -> bool {
        self.punctuated.iter().any(|token| token.kind != Kind::Quote)
    }

    /// Whether the line is surely part of a record.
    pub fn is_cells(&self, expected: Expected) -> bool {
        let count = |kind| self.punctuated.iter().filter(|token| token.kind == kind).count();
        match (&self.label, &self.row.cells[..]) {
            _ if count(Kind::Open) > count(Kind::Close) => true,
            (label, []) => label.is_none() || self.has_brackets(),
            // `Level: 3` is a title.
            (Some(_), [only]) if only.number().is_some() => false,
            _ => self.row.is_mostly_cells(expected),
        }
    }
}

impl Reading<'_> {
    /// The next line, which is not consumed.
    pub fn peek(&mut self) -> Option<Parsed> {
        let (line, len) = self.source.line_at(0, true)?;
        Some(Parsed::new(line, len, self.expected))
    }

    /// The first line after that one which is not blank or a comment.
    pub fn below(&mut self, line: &Parsed) -> Option<Parsed> {
        let mut offset = line.len;
        while offset <= line.len + RECORD_LIMIT {
            let (next, end) = self.source.line_at(offset, true)?;
            let next = Parsed::new(next, end - offset, self.expected);
            if !next.is_blank() {
                return Some(next);
            }
            offset = end;
        }
        None
    }

    /// Whether the next line is passed over. `above` is the last row of a grid that is under way.
    /// Only a line that leaves a doubt waits for the one below it.
    pub fn is_title(&mut self, line: &Parsed, above: Option<&Row>) -> bool {
        if line.is_cells(self.expected) || above.is_some_and(|above| line.row.resembles(above)) {
            return false;
        }
        let Some(below) = self.below(line) else { return false };
        // `Case 1:` above `Case 2: ...` is a record whose board is missing.
        let series = |line: &Parsed| line.label.as_ref().map(|label| stem(&label.text));
        let has_cells = below.row.cells.is_empty() || below.is_cells(self.expected);
        let is_in_series = line.label.is_some() && series(line) == series(&below) && has_cells;
        !is_in_series && !line.row.resembles(&below.row)
    }
}
