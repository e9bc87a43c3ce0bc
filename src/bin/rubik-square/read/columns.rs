//! Finds the columns of a table that hold the board, from its header and the shapes of its first rows.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::{
    delimiter, delimiters, is_missing, is_number, plain_numbers, quote, regular_width, width,
};
use super::formats::table::{Fields, Splitter, Table, is_comment, used};
use super::frame::Frame;
use super::header::{families, has_known_names, has_only_names, is_index, named};
use super::label::tidy;
use super::reader::Reader;
use super::source::{Line, Source};

/// How many rows are looked at, unless the first leaves no doubt. A bad row is outvoted.
const SAMPLE: usize = 32;
const WHICH: &str = "say with --column where the board is";

/// The table whose first row is the next line, if there is one and `header` is its header.
pub fn under_header(
    reader: &mut Reader<'_>,
    header: &Line,
    is_title: bool,
) -> Result<Option<Table>, String> {
    let (is_adjacent, header) = (header.number + 1 == reader.source.line, &header.text);
    let mut splitter = Splitter::new(delimiter(header));
    let mut names = splitter.split(&plain_numbers(header));
    let mut rows = sample(&mut splitter, &mut reader.source, 1);
    let Some(first) = rows.first().cloned() else { return Ok(None) };
    let (wanted, frame) = (reader.options.column.as_deref(), reader.frame);
    let is_known =
        has_known_names(header, wanted, frame) && (splitter.mark.is_some() || names.len() > 2);
    // A row that names groups of columns has gaps or repeats.
    let is_own_name =
        |column: usize| !names[column].is_empty() && named(&names, &names[column]) == Some(column);
    let is_header = is_known
        || is_adjacent && has_only_names(header, frame) && (1..names.len()).all(is_own_name);
    if is_title && !is_header && !may_be_row(&first, frame) {
        return Ok(None);
    }

    // R, and pandas on a screen, leave out the name of the index.
    let is_late_number = first[0].parse().is_ok_and(|number: f64| number > 1.0);
    let lacks_index = |names: &Fields, row: &Fields| {
        used(row) == names.len() + 1 && names.first().is_some_and(|name| !name.is_empty())
    };
    let fits = |names: &Fields, row: &Fields| row.len() >= used(names) && used(row) <= names.len();
    let is_sure = fits(&names, &first) && Sample::new(&names, &rows, frame).is_sure(wanted);
    if !is_sure && (is_known || fits(&names, &first) || lacks_index(&names, &first)) {
        rows = sample(&mut splitter, &mut reader.source, SAMPLE);
    }
    let count = |test: &dyn Fn(&Fields) -> bool| rows.iter().filter(|row| test(row)).count();
    if !is_late_number && count(&|row| lacks_index(&names, row)) > count(&|row| fits(&names, row)) {
        names.insert(0, String::new());
    }
    // Programs may leave out empty fields after the board.
    let board = named(&names, wanted.unwrap_or("board")).filter(|_| splitter.mark.is_some());
    let reaches =
        |row: &Fields| board.is_some_and(|board| (board + 1..names.len()).contains(&row.len()));
    rows.retain(|row| fits(&names, row) || reaches(row));
    // Any title has words between blanks, so there the rows must show that it is a header.
    let is_shown = splitter.mark.is_some() || rows.iter().any(|row| may_be_row(row, frame));
    if rows.is_empty() || wanted.is_none() && (names.len() < 2 || !is_shown) {
        return Ok(None);
    }
    table(reader, splitter, names, &rows)
}

/// The table whose first row is the next line, which is given, if there is one without a header.
pub fn without_header(
    reader: &mut Reader<'_>,
    line: &str,
    is_title: bool,
) -> Result<Option<Table>, String> {
    let (wanted, frame) = (reader.options.column.as_deref(), reader.frame);
    for mark in delimiters(line).map(Some).chain([None]) {
        let mut splitter = Splitter::new(mark);
        let mut rows = sample(&mut splitter, &mut reader.source, 1);
        let Some(first) = rows.first().cloned() else { continue };
        let is_row = match mark {
            _ if wanted.is_some() && !is_title => true,
            // Between blanks, a word after the tiles is more likely a slip than a column.
            None => {
                may_be_row(&first, frame)
                    && first.last().is_some_and(|last| width(last) == 1 || is_board(last, frame))
            }
            Some(_) if !is_title || may_be_row(&first, frame) => true,
            Some(_) => is_like_the_next(&sample(&mut splitter, &mut reader.source, 2), frame),
        };
        if !is_row {
            continue;
        }
        if !Sample::new(&[], &rows, frame).is_sure(wanted) {
            rows = sample(&mut splitter, &mut reader.source, SAMPLE);
        }
        let usual = most_common(rows.iter().map(Vec::len));
        rows.retain(|row| Some(row.len()) == usual);
        // At 6x6 in 0-9 and A-Z, some columns of letters could pass for a run of tiles.
        let singles = BTreeSet::from_iter(rows.iter().flatten().filter(|field| field.len() == 1));
        if matches!(usual, Some(6 | 36)) && singles.len() > 26 && wanted.is_none() {
            return Ok(None);
        }
        if let Some(table) = table(reader, splitter, Vec::new(), &rows)? {
            return Ok(Some(table));
        }
    }
    Ok(None)
}

fn sample(splitter: &mut Splitter, source: &mut Source<'_>, count: usize) -> Vec<Fields> {
    let (mut rows, mut offset) = (Vec::new(), 0);
    while rows.len() < count {
        let Some((row, next)) = splitter.row_at(source, offset) else { break };
        rows.extend(Some(row).filter(|row| used(row) > 0 && !is_comment(row, 0)));
        offset = next;
    }
    rows
}

fn is_board(field: &str, frame: Frame) -> bool {
    let tidied = tidy(field, None, frame);
    tidied.size.is_some() || tidied.is_like_a_board()
}

/// Whether fields have a board among them, or enough single cells or whole rows for one.
fn may_be_row(fields: &[String], frame: Frame) -> bool {
    let count = |each| fields.iter().filter(|field| width(field) == each).count();
    let (columns, rows) = (frame.columns(), frame.size().height());
    fields.len() > 1 && fields.iter().any(|field| is_board(field, frame))
        || fields.len() > columns && count(1) >= columns
        || fields.len() > rows && count(columns) >= rows
}

/// Whether a line of words is a row that lacks its board, by its likeness to the row below.
fn is_like_the_next(rows: &[Fields], frame: Frame) -> bool {
    let [row, next] = rows else { return false };
    let (boards, others): (Vec<_>, Vec<_>) =
        row.iter().zip(next).partition(|(_, below)| is_board(below, frame));
    let has_gap = boards.iter().any(|(field, _)| field.is_empty() || is_missing(field));
    row.len() == next.len()
        && !boards.is_empty()
        && others.iter().all(|(field, below)| is_number(field) == is_number(below))
        && (has_gap || others.iter().any(|(field, _)| is_number(field)))
}

/// Of those that are equally common, the greatest.
fn most_common<T: Ord + Copy>(items: impl Iterator<Item = T> + Clone) -> Option<T> {
    items.clone().max_by_key(|&item| (items.clone().filter(|&other| other == item).count(), item))
}

/// Also notes what is passed over.
fn table(
    reader: &mut Reader<'_>,
    splitter: Splitter,
    names: Fields,
    rows: &[Fields],
) -> Result<Option<Table>, String> {
    let (wanted, frame) = (reader.options.column.as_deref(), reader.frame);
    let sample = Sample::new(&names, rows, frame);
    let Some(columns) = sample.columns(wanted)? else {
        // As text, the index would be taken for a tile.
        let has_index = wanted.is_none() && sample.name(0).is_some_and(is_index);
        return if has_index {
            Err(format!("no columns hold a whole board; {WHICH}"))
        } else {
            Ok(None)
        };
    };
    let is_filled = |column: &usize| {
        sample.name(*column).is_some() || sample.cells(*column).any(|cell| !cell.is_empty())
    };
    let spare =
        Vec::from_iter((0..sample.width).filter(|c| !columns.contains(c)).filter(is_filled));
    if families(&names, frame).iter().any(|family| family.columns == columns && !family.is_in_order)
    {
        reader.note("the header's numbered names are out of order, but the cells are read from left to right");
    }
    let describe = |&column: &usize| sample.name(column).map_or((column + 1).to_string(), quote);
    match &Vec::from_iter(spare.iter().map(describe))[..] {
        // Text reads the same cells, and tolerates more.
        [] if wanted.is_none() && names.len() <= columns.len() => return Ok(None),
        [] => {}
        [one] if names.is_empty() && spare == [0] && sample.shape(0) == Some((true, 1)) => {
            reader.note(format_args!("column {one} is passed over as an index"));
        }
        [one] => reader.note(format_args!("column {one} is passed over")),
        spare => reader.note(format_args!("columns {} are passed over", spare.join(", "))),
    }

    // If a field is lost, the next moves into its place. That matters if it could pass for tiles.
    let last = columns[columns.len() - 1];
    let could_pass = |&&column: &&usize| columns.len() > 1 || sample.has_boards(column);
    let least = spare.iter().filter(could_pass).fold(last, |last, &column| last.max(column)) + 1;
    let cells = columns.len() * sample.shape(columns[0]).map_or(1, |(_, width)| width);
    let is_row = cells == frame.columns() || columns.len() > 1 && frame.fits_row(cells);
    let row_width = (is_row && !sample.has_boards(columns[0])).then_some(cells);
    let width = sample.width;
    Ok(Some(Table { splitter, names, width, least, columns, row_width }))
}

struct Sample<'a> {
    /// Empty without a header.
    names: &'a [String],
    rows: &'a [Fields],
    width: usize,
    frame: Frame,
}

impl<'a> Sample<'a> {
    fn new(names: &'a [String], rows: &'a [Fields], frame: Frame) -> Sample<'a> {
        let width = if names.is_empty() { rows.first().map_or(0, Vec::len) } else { names.len() };
        Sample { names, rows, width, frame }
    }

    fn name(&self, column: usize) -> Option<&'a str> {
        self.names.get(column).map(String::as_str).filter(|name| !name.is_empty())
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.rows.iter().filter_map(move |row| row.get(column)).map(String::as_str)
    }

    fn has_boards(&self, column: usize) -> bool {
        self.cells(column).any(|field| is_board(field, self.frame))
    }

    /// Whether most of a column is numbers, and how many cells its fields have.
    fn shape(&self, column: usize) -> Option<(bool, usize)> {
        let shape = |cell: &str| {
            let cell = plain_numbers(cell);
            regular_width(&cell).map(|width| (is_number(cell.trim()), width))
        };
        let shapes =
            Vec::from_iter(self.cells(column).filter(|cell| !is_missing(cell)).filter_map(shape));
        // A dash may as well be the bullet of a list.
        let is_a_gap =
            || self.cells(column).any(|cell| is_missing(cell) && cell != "-").then_some((true, 1));
        most_common(shapes.iter().copied()).or_else(is_a_gap)
    }

    /// Whether no further row could change the columns, so that none need be waited for.
    fn is_sure(&self, wanted: Option<&str>) -> bool {
        let others =
            Vec::from_iter((0..self.width).filter(|&column| !self.cells(column).all(is_number)));
        match self.find(wanted.unwrap_or("board")) {
            Some(column) => self.has_boards(column),
            None => matches!(others[..], [column] if self.has_boards(column)),
        }
    }

    /// By its name, or else by its number from 1.
    fn find(&self, wanted: &str) -> Option<usize> {
        let numbered = || wanted.parse::<usize>().ok()?.checked_sub(1);
        named(self.names, wanted).or_else(numbered).filter(|&column| column < self.width)
    }

    /// By the user's word, by the header, or by the shapes of the fields, in that order.
    fn columns(&self, wanted: Option<&str>) -> Result<Option<Vec<usize>>, String> {
        let (mut families, size) = (families(self.names, self.frame), self.frame.size());
        if let Some(wanted) = wanted {
            let Some(first) = self.find(wanted) else { return Ok(None) };
            let family = families.iter().find(|family| family.columns[0] == first);
            let (each, left) = (self.shape(first).map_or(0, |(_, each)| each), self.width - first);
            let count = match family.map(|family| family.columns.len()) {
                _ if self.has_boards(first) => 1,
                Some(count) if each == 1 => count,
                _ if each == 1 && left >= size.cells() => size.cells(),
                _ if each == 1 && left >= size.width() => size.width(),
                _ if each == size.width() && left >= size.height() => size.height(),
                _ => 1,
            };
            return Ok(Some((first..first + count).collect()));
        }
        // A column of that name may instead number the boards.
        let is_numbering = |column| !families.is_empty() || self.cells(column).all(is_number);
        if let Some(column) = self.find("board").filter(|&c| self.has_boards(c) || !is_numbering(c))
        {
            return Ok(Some(vec![column]));
        }
        let boards = Vec::from_iter((0..self.width).filter(|&column| self.has_boards(column)));
        let is_goal =
            |column| ["goal", "target"].iter().any(|name| self.find(name) == Some(column));
        let are_rows = families.iter().all(|family| self.frame.fits_row(family.columns.len()));
        match (&boards[..], &families[..]) {
            ([], []) => self.run_of_cells().map(|run| run.map(Vec::from_iter)),
            ([], [_]) => Ok(Some(families.remove(0).columns)),
            (&[column], _) if are_rows => {
                if is_goal(column) || self.longest_run().0.len() >= size.cells() {
                    return Err(format!("another column may be meant to hold the board; {WHICH}"));
                }
                Ok(Some(vec![column]))
            }
            _ => Err(format!("the table has more than one board in a row; {WHICH}")),
        }
    }

    /// The longest run of columns of one shape, and how many cells each of its fields has.
    fn longest_run(&self) -> (Range<usize>, usize) {
        let mut shapes = Vec::from_iter((0..self.width).map(|column| (column, self.shape(column))));
        if self.names.first().is_some_and(|name| is_index(name)) {
            shapes[0].1 = None;
        }
        // A gap in a table's only row does not end the run.
        for column in 1..self.width.saturating_sub(1) {
            if shapes[column].1.is_none()
                && self.rows.len() == 1
                && shapes[column - 1].1 == shapes[column + 1].1
            {
                shapes[column].1 = shapes[column - 1].1;
            }
        }
        let runs = shapes.chunk_by(|a, b| a.1 == b.1);
        let runs = runs.filter_map(|run| Some((run[0].0..run[0].0 + run.len(), run[0].1?.1)));
        runs.min_by_key(|(run, each)| Reverse((run.len(), *each))).unwrap_or_default()
    }

    /// That run, less any index, if it is a board or a row of one.
    fn run_of_cells(&self) -> Result<Option<Range<usize>>, String> {
        let (run, each) = self.longest_run();
        let index = |cell: &str| plain_numbers(cell).trim().parse::<u64>().ok();
        let indices = Vec::from_iter(self.cells(run.start).filter_map(index));
        let (frame, size, rest) = (self.frame, self.frame.size(), run.len().saturating_sub(1));
        // An index and 9 tiles could as well be a row of 10.
        let is_board = rest == size.cells() || rest > 20 && frame.fits_board(rest);
        let is_indexed = match indices[..] {
            [0 | 1, _, ..] if is_board => indices.is_sorted_by(|a, b| a < b),
            // If a lone row ends as it begins, either end may be the extra number.
            [first @ (0 | 1)] if is_board => {
                self.cells(run.end - 1).all(|last| index(last) != Some(first))
            }
            [first @ (0 | 1), ..] if rest == size.width() => {
                let mut counted = indices.iter().zip(first..).take(size.height());
                indices.len() >= size.height().min(3) && counted.all(|(&index, n)| index == n)
            }
            _ => false,
        };
        let has_rows = each == 1 || self.width > 1 && self.rows.len() >= size.height();
        match run.len() * each {
            _ if is_indexed => Ok(Some(run.start + 1..run.end)),
            cells if cells == size.cells() || each == 1 && frame.fits_board(cells) => Ok(Some(run)),
            cells if cells == size.width() && has_rows => Ok(Some(run)),
            cells if cells > size.cells() && each == 1 && !self.names.is_empty() => {
                let found = format!("found {cells}, and a {size} board has {}", size.cells());
                Err(format!("too many tiles: {found}; give --size, or {WHICH}"))
            }
            _ => Ok(None),
        }
    }
}
