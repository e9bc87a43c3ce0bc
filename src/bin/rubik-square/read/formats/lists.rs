//! Lists in square or curly brackets that span lines, or that hold several boards.
//!
//! An innermost list is a board or a row, however it wraps or is indented. Tolerates what JSON does
//! not: no commas (numpy), a comma at the end, comments, and brackets that are never closed.

use super::super::cells::{before_comment, is_blank, width};
use super::super::frame::Frame;
use super::super::grid::Grid;
use super::super::reader::Reader;
use super::super::record::Record;
use super::super::source::{LIMIT, Line};

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];
const BRACKETS: [char; 4] = ['[', '{', ']', '}'];

#[derive(Default)]
pub struct Lists {
    /// The cells since the last bracket, if that opened a list.
    open: Option<Line>,
}

impl Lists {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether a line is part of a list, or a list of boards, and not one board or row by itself.
    pub fn takes(&self, line: &Record, frame: Frame) -> bool {
        let text = before_comment(&line.cells);
        let opened = text.matches(OPENING).count();
        let is_three_deep = text.chars().filter(|c| !c.is_whitespace()).take(3).eq(['['; 3]);
        let lists_boards = || {
            strings(text, frame).is_some()
                || opened > 1 && text.split(BRACKETS).any(|part| frame.fits_board(width(part)))
        };
        line.fault.is_none()
            && (self.is_open()
                || opened != text.matches(CLOSING).count()
                || text.trim_start().starts_with(CLOSING)
                || text.trim_start().starts_with('[') && (is_three_deep || lists_boards()))
    }

    pub fn push(&mut self, reader: &mut Reader<'_>, grid: &mut Grid, line: Record) {
        let number = line.line();
        for part in before_comment(&line.cells).split_inclusive(BRACKETS) {
            let cells = part.trim_end_matches(BRACKETS);
            let (had_cells, was_open) = (self.has_cells() || !is_blank(cells), self.is_open());
            self.add(reader, grid, number, cells);
            if cells.len() == part.len() {
                break;
            }
            let opens = part.ends_with(OPENING);
            self.end(reader, grid);
            match (was_open, opens) {
                (true, false) if !had_cells => grid.push(reader, Record::new(number, "")),
                // A list of rows begins or ends.
                (true, true) if !had_cells => grid.close(reader),
                (false, false) => grid.close(reader),
                _ => {}
            }
            self.open = opens.then(|| Line { number, text: String::new() });
        }
    }

    fn has_cells(&self) -> bool {
        self.open.as_ref().is_some_and(|list| !list.text.is_empty())
    }

    fn add(&mut self, reader: &mut Reader<'_>, grid: &mut Grid, number: u64, cells: &str) {
        if is_blank(cells) {
            return;
        }
        let is_whole = width(cells) == reader.frame.cells();
        let boards = strings(cells, reader.frame).or_else(|| is_whole.then(|| vec![cells]));
        match (&mut self.open, boards) {
            (_, Some(boards)) => {
                self.end(reader, grid);
                boards
                    .into_iter()
                    .for_each(|board| grid.push_whole(reader, Record::new(number, board)));
            }
            (Some(list), None) if list.text.len() < LIMIT => list.text.extend([cells, " "]),
            _ => {
                self.end(reader, grid);
                grid.push(reader, Record::new(number, cells));
            }
        }
    }

    pub fn end(&mut self, reader: &mut Reader<'_>, grid: &mut Grid) {
        if let Some(list) = self.open.take().filter(|list| !list.text.is_empty()) {
            grid.push(reader, Record::new(list.number, list.text));
        }
    }
}

/// The strings in a text, and any words between them, if they are whole boards.
fn strings(text: &str, frame: Frame) -> Option<Vec<&str>> {
    let parts = text.split(['"', '\'']).enumerate();
    let parts = parts.filter(|&(index, part)| index % 2 == 1 || !is_blank(part));
    let parts = Vec::from_iter(parts.map(|(_, part)| part));
    (text.contains(['"', '\'']) && parts.iter().any(|part| frame.fits_board(width(part))))
        .then_some(parts)
}
