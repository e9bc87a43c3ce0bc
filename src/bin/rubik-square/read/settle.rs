//! Settles the format from the top of the input, and passes over the titles, header and count there.

use rubik_square::words;

use super::cells::{
    delimiter, is_fence, is_number, is_numeric, is_rule, is_varied, layout, quote, regular_width,
    width,
};
use super::formats::table::{self, Table};
use super::formats::{codes, json, markdown, sixteen, text};
use super::frame::Frame;
use super::label::{Tidied, tidy};
use super::reader::{Extent, Format, Reader};
use super::source::{Line, Source};
use super::{columns, header};

/// How many lines of prose may be above the first fence or table of Markdown's.
const PROSE_LINES: usize = 64;

/// The most lines that a lone board is looked for in: a tile on each, just beyond the largest size.
const BOARD_LINES: usize = 21 * 21 + 2 * 22;

enum Layout {
    Whole(Format),
    Table(Table),
    /// One board, with its line breaks anywhere.
    Loose,
}

/// What the next line at the top turns out to be.
enum Step {
    Nothing,
    Count(u64),
    PassOver(&'static str),
    FirstRecord(Layout),
}

/// Reads the source to its end. It `is_block` if it is a fence or a table inside Markdown.
pub fn read(reader: &mut Reader<'_>, format: Option<Format>, is_block: bool) {
    let (mut top, before) = (Top { format, is_block, above: None, count: None }, reader.records);
    match top.settle(reader) {
        Ok(Layout::Whole(Format::Json)) => json::read(reader),
        Ok(Layout::Whole(Format::Markdown)) => markdown::read(reader),
        Ok(Layout::Whole(Format::Sixteen)) => sixteen::read(reader),
        Ok(Layout::Whole(Format::Codes)) => codes::read(reader),
        Ok(Layout::Whole(Format::Text | Format::Table)) => text::read(reader),
        Ok(Layout::Table(table)) => table::read(reader, table),
        Ok(Layout::Loose) => text::read_as_one(reader),
        Err(doubt) => reader.source.fail(doubt),
    }
    match (top.count, reader.records - before) {
        (Some(side @ 2..), 1) if side.checked_pow(2) == Some(reader.cells as u64) => {
            reader.note(format_args!("the {side} at the top is passed over as the size"));
        }
        (Some(stated), found) if stated != found => reader
            .source
            .fail(format!("the count at the top says {stated}, but the boards number {found}")),
        _ => {}
    }
}

struct Top {
    format: Option<Format>,
    is_block: bool,
    /// The last title or header.
    above: Option<Line>,
    count: Option<u64>,
}

impl Top {
    fn settle(&mut self, reader: &mut Reader<'_>) -> Result<Layout, String> {
        if let Some(format @ (Format::Json | Format::Markdown | Format::Sixteen | Format::Codes)) =
            self.format
        {
            return Ok(Layout::Whole(format));
        }
        while let Some((line, _)) = reader.source.line_at(0) {
            match self.step(reader, &line)? {
                Step::FirstRecord(layout) => return Ok(layout),
                Step::Nothing => reader.has_passed_comments |= line.contains('#'),
                Step::Count(count) => self.count = Some(count),
                Step::PassOver(what) => {
                    reader.pass_over(reader.source.line, what);
                    self.above = Some(Line { number: reader.source.line, text: line });
                }
            }
            reader.source.next_line();
        }
        Ok(Layout::Whole(Format::Text))
    }

    fn step(&self, reader: &mut Reader<'_>, line: &str) -> Result<Step, String> {
        let (options, has_top) = (reader.options, reader.extent != Extent::OneLine);
        let (wanted, frame) = (options.column.as_deref(), reader.frame);
        let may_be_table = self.format != Some(Format::Text) && (has_top || wanted.is_some());
        if text::is_empty(line) {
            if !(may_be_table && self.is_row_with_a_hash(line, frame)) {
                return Ok(Step::Nothing);
            }
            let table = self.table(reader, line, &tidy(line, None, frame), false)?;
            return Ok(table.map_or(Step::Nothing, |table| Step::FirstRecord(Layout::Table(table))));
        }
        if let Some(format) = self.by_punctuation(line, &mut reader.source, frame) {
            return Ok(Step::FirstRecord(Layout::Whole(format)));
        }
        let is_header = has_top
            && (options.header && self.above.is_none()
                || header::has_known_names(line, wanted, frame)
                || may_be_table && header::numbers_the_columns(line, &mut reader.source, frame)?);
        if is_header {
            return Ok(Step::PassOver("a header"));
        }

        let tidied = tidy(line, wanted, frame);
        let has_names = header::has_only_names(line, frame);
        let is_title = has_top && (has_names || self.is_title(reader, &tidied));
        let is_alone = reader.extent == Extent::OneBoard && wanted.is_none();
        let board = if is_alone { lone_board(&mut reader.source, frame, is_title) } else { None };
        // The first column of a 5x5 grid may happen to count, as an index does.
        let is_square = matches!(board.as_deref().and_then(layout), Some((a @ 5.., b)) if a == b);
        let may_be_table = may_be_table && (!is_square || self.format.is_some());
        let table = if may_be_table { self.table(reader, line, &tidied, is_title)? } else { None };
        let numbers = Vec::from_iter(words(line).map(|word| word.text.parse::<u64>().ok()));
        // `012345` is a row of 6x6.
        let may_count = has_top && self.count.is_none() && !line.contains("012345");
        Ok(match (table, &numbers[..]) {
            (Some(table), _) => Step::FirstRecord(Layout::Table(table)),
            _ if board.is_some() => Step::FirstRecord(Layout::Loose),
            (_, &[Some(count)]) if may_count && !line.contains(['[', '{']) => Step::Count(count),
            (_, &[Some(side @ 3..), Some(other)])
                if has_top && side == other && frame.columns() > 2 =>
            {
                Step::PassOver("the size")
            }
            _ if is_title => Step::PassOver(if has_names { "a header" } else { "a title" }),
            _ if self.is_prose_of_markdown(&tidied, &mut reader.source) => {
                Step::FirstRecord(Layout::Whole(Format::Markdown))
            }
            _ => {
                self.refuse_text(reader, &tidied)?;
                note_numbering(reader, line);
                Step::FirstRecord(Layout::Whole(Format::Text))
            }
        })
    }

    /// Whether what would be a comment is a table's first row, with a name such as `#1`.
    fn is_row_with_a_hash(&self, line: &str, frame: Frame) -> bool {
        if !line.starts_with('#') || delimiter(line).is_none() {
            return false;
        }
        let fields = table::fields(line);
        match self.above.as_ref().filter(|above| delimiter(&above.text).is_some()) {
            Some(header) => !table::is_comment(&fields, table::fields(&header.text).len()),
            None => {
                is_number(fields[0].trim_start_matches('#'))
                    && fields.iter().any(|field| frame.is_like_a_board(field))
            }
        }
    }

    fn by_punctuation(&self, line: &str, source: &mut Source<'_>, frame: Frame) -> Option<Format> {
        let may_head = !frame.is_whole(line) || line.trim_start().starts_with('|');
        if self.format.is_some() {
            None
        } else if json::is_ahead(source) {
            Some(Format::Json)
        } else if sixteen::starts(line) {
            Some(Format::Sixteen)
        } else if codes::starts(line) {
            Some(Format::Codes)
        } else if !self.is_block
            && (is_fence(line) || may_head && markdown::starts_table(line, source))
        {
            Some(Format::Markdown)
        } else {
            None
        }
    }

    fn is_title(&self, reader: &mut Reader<'_>, line: &Tidied) -> bool {
        let is_one_board = reader.extent == Extent::OneBoard;
        let (options, frame) = (reader.options, reader.frame);
        let mut below = reader.source.ahead().skip(1).filter(|line| !text::is_empty(line));
        if line.is_title(options) {
            return !below.next().is_some_and(|next| {
                // `Case 1:` above `Case 2: ...` is a record that lacks its board.
                line.is_in_series_with(&tidy(&next, None, frame))
                    || frame.starts_letter_grid(&line.text, &next)
            });
        }
        // As in the library, words of A-P are a title above numbers, and words with numbers above letters.
        is_one_board
            && line.text.contains(char::is_alphabetic)
            && !line.is_like_a_board()
            && below
                .take(PROSE_LINES)
                .last()
                .is_some_and(|last| is_numeric(&last) != is_numeric(&line.text))
    }

    fn table(
        &self,
        reader: &mut Reader<'_>,
        line: &str,
        tidied: &Tidied,
        is_title: bool,
    ) -> Result<Option<Table>, String> {
        let number = reader.source.line;
        let at_line = |cause| format!("line {number}: {cause}");
        let is_header =
            |above: &&Line| delimiter(&above.text).is_some() || delimiter(line).is_none();
        if let Some(header) = self.above.as_ref().filter(is_header)
            && let Some(table) = columns::under_header(reader, header, is_title).map_err(at_line)?
        {
            return Ok(Some(table));
        }
        // With an index and an empty cell, a row may have 16 cells by accident.
        let fields = table::fields(line);
        let has_gap = fields[..table::used(&fields)].iter().skip(1).any(String::is_empty);
        let frame = reader.frame;
        let is_text = match width(&tidied.text) {
            _ if self.format == Some(Format::Table) => false,
            _ if tidied.fault.is_some() => true,
            _ if reader.options.column.is_some() => {
                tidied.label.is_some() && delimiter(line).is_none()
            }
            cells if !has_gap && (cells == frame.cells() || frame.is_whole(&tidied.text)) => true,
            _ if !has_gap && regular_width(&tidied.text) == Some(frame.columns()) => true,
            _ => {
                tidied.size.is_some() && tidied.label.is_none()
                    || tidied.text.trim_start().starts_with(['[', '{', '('])
                        && !line.starts_with("[1,] ")
            }
        };
        if is_text {
            return Ok(None);
        }
        columns::without_header(reader, line, is_title).map_err(at_line)
    }

    /// Whether a line that is neither a title nor cells has a fence or a table not far below.
    fn is_prose_of_markdown(&self, line: &Tidied, source: &mut Source<'_>) -> bool {
        let is_word = |word: &str| word.len() > 1 && word.contains(char::is_lowercase);
        let is_mark = |line: String| is_fence(&line) || markdown::is_underline(&line);
        self.format.is_none()
            && !self.is_block
            && words(&line.text).any(|word| is_word(word.text))
            && !line.is_like_a_board()
            && source.ahead().take(PROSE_LINES).any(is_mark)
    }

    /// A column that was asked for is never ignored.
    fn refuse_text(&self, reader: &Reader<'_>, line: &Tidied) -> Result<(), String> {
        let Some(wanted) = &reader.options.column else { return Ok(()) };
        let is_only_name =
            |above: &Line| above.text.trim_matches([' ', '"']).eq_ignore_ascii_case(wanted);
        if line.label.is_some()
            || line.fault.is_some()
            || self.above.as_ref().is_some_and(is_only_name)
        {
            return Ok(());
        }
        Err(format!("--column: there is no column {}", quote(wanted)))
    }
}

/// The cells of all the lines to come, if they make one board between them: as many as are expected,
/// or without a size any grid or square. Numbers and letters do not mix, except at 6x6.
fn lone_board(source: &mut Source<'_>, frame: Frame, may_have_title: bool) -> Option<String> {
    let lines = source.ahead().filter(|line| !is_rule(line) && !text::is_empty(line));
    let mut rows = Vec::new();
    for line in lines {
        let tidied = tidy(&line, None, frame);
        let has_more = tidied.size.is_some() || tidied.fault.is_some() || tidied.is_only_a_label();
        if has_more || rows.len() > BOARD_LINES {
            return None;
        }
        rows.push(tidied.text);
    }
    let (text, first) = (rows.join("\n"), width(rows.first()?));
    let (cells, numbers) = (width(&text), words(&text).filter(|word| is_number(word.text)).count());
    let is_board = if cells == frame.cells() {
        numbers == 0 || numbers == cells || cells == 36 && is_varied(&text)
    } else {
        frame.0.is_none()
            && (cells > 1 && cells.isqrt().pow(2) == cells || layout(&text).is_some())
            && (numbers == cells || is_varied(&text) && (numbers == 0 || cells == 36))
            && !(may_have_title && cells == first + frame.cells())
    };
    is_board.then_some(text)
}

/// A header of `0,1,...,15` is a board too, and is solved as one.
fn note_numbering(reader: &mut Reader<'_>, line: &str) {
    let names = table::fields(line);
    let frame = reader.frame;
    let counts = |family: &header::Family| frame.fits_board(family.columns.len()) && family.counts;
    if reader.extent == Extent::Batch
        && reader.options.format.is_none()
        && !line.contains(['[', '{', '(', ':', '='])
        && (delimiter(line).is_some() || line.trim_start().starts_with('0'))
        && header::families(&names, frame).iter().any(counts)
    {
        let number = reader.source.line;
        reader.note(format_args!(
            "line {number} is solved as a board; if it is a header, --header skips it"
        ));
    }
}
