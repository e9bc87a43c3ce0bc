//! What programs and people write around cells: labels, calls, Sixteen's sizes, and titles.

use std::ops::Range;

use rubik_square::grid::{self, Size};
use rubik_square::words;

use super::cells::{
    is_blank, is_missing, is_number, plain_numbers, quote, regular_width, rewrite, width,
};
use super::frame::Frame;
use super::{Options, Record};

/// A label with more words than this is no label.
const LABEL_WORDS: usize = 8;

/// A line with blanks in place of whatever is not cells, so that columns stay as they were.
pub struct Tidied {
    pub text: String,
    /// What came before a `:` or `=`, unless it is only a size.
    pub label: Option<String>,
    /// The size in an ID of Sixteen's.
    pub size: Option<Size>,
    pub fault: Option<String>,
    frame: Frame,
}

/// Of several labelled values on the line, this keeps the one that is `wanted`, or else `board`.
pub fn tidy(line: &str, wanted: Option<&str>, frame: Frame) -> Tidied {
    let mut text = rewrite(&line.replace('`', " ").replace("<-", " ="), |word, before, after| {
        let is_name = word.starts_with(char::is_alphabetic);
        // `array(`, `vec![`, and `dtype=int8` after the list.
        let is_call = after.starts_with('(') || word.ends_with('!') && after.starts_with('[');
        let is_keyword =
            word.starts_with("dtype=") || word.contains('=') && before.trim_end().ends_with("],");
        (is_name && (is_call || is_keyword)).then(String::new)
    });
    let mut tidied = Tidied { text: String::new(), label: None, size: None, fault: None, frame };
    let is_seed = |(size, seed): (&str, &str)| read_size(size).is_some() && is_number(seed);
    if text.trim().split_once('#').is_some_and(is_seed) {
        let cause = "this is a random seed of Sixteen's; copy its game ID, which lists the tiles";
        tidied.fault = Some(cause.to_owned());
    }
    match choose(&text, wanted, frame) {
        Ok(None) => {}
        Ok(Some(kept)) => {
            tidied.label = Some(text[..kept.start - 1].trim().to_owned());
            text = " ".repeat(text[..kept.start].chars().count()) + &text[kept];
        }
        Err(cause) => tidied.fault = Some(cause),
    }
    if let Some(end) = label_end(&text, frame).filter(|_| tidied.fault.is_none()) {
        let written = text[..end].trim();
        match written.rsplit([' ', ':', '=', '#']).next().and_then(read_size).transpose() {
            Ok(size) => tidied.size = size,
            Err(error) => tidied.fault = Some(error.to_string()),
        }
        if tidied.size.is_none() || words(written).count() > 1 {
            tidied.label = Some(written.to_owned());
        }
        text = " ".repeat(text[..=end].chars().count()) + &text[end + 1..];
    }
    Tidied { text: plain_numbers(&text), ..tidied }
}

/// `Case #1:` is a label, and any other `#` starts a comment.
fn up_to_comment(line: &str) -> &str {
    let is_numbering = |at: usize| line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_numbering(at));
    &line[..comment.unwrap_or(line.len())]
}

fn label_end(line: &str, frame: Frame) -> Option<usize> {
    let end = up_to_comment(line).rfind([':', '='])?;
    let label = Vec::from_iter(words(&line[..end]).map(|word| word.text));
    let has_tiles = label.len() > 1 && is_number(label[0])
        || label.iter().any(|word| frame.is_like_a_board(word))
        || label
            .windows(frame.size().height())
            .any(|words| frame.is_like_a_board(&words.join(" ")));
    ((1..=LABEL_WORDS).contains(&label.len()) && !has_tiles).then_some(end)
}

/// Where the wanted value is, if the line has several with names, as `start=... goal=...` has.
fn choose(line: &str, wanted: Option<&str>, frame: Frame) -> Result<Option<Range<usize>>, String> {
    let line = up_to_comment(line);
    let mut values: Vec<(&str, Range<usize>)> = Vec::new();
    let mut start = 0;
    for (mark, _) in line.match_indices([':', '=']) {
        let before = line[start..mark].trim_end_matches([' ', '\'', '"']);
        let rest = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &before[rest.len()..];
        if name.starts_with(char::is_alphabetic) && !line[mark..].starts_with("::") {
            if let Some((_, previous)) = values.last_mut() {
                previous.end = start + rest.len();
            }
            values.push((name, mark + 1..line.len()));
        }
        start = mark + 1;
    }
    let has_board = |(_, value): &(&str, Range<usize>)| {
        let cells = line[value.clone()].rsplit(':').next().unwrap_or_default();
        frame.is_like_a_board(&plain_numbers(cells))
    };
    if values.len() < 2 || !values.iter().any(has_board) {
        return Ok(None);
    }
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted.unwrap_or("board"));
    match values.iter().find(|(name, _)| is_wanted(name)) {
        Some((_, value)) if is_blank(&line[value.clone()]) => Err("the board is empty".to_owned()),
        Some((_, value)) => Ok(Some(value.clone())),
        None => {
            let names = quote(&Vec::from_iter(values.iter().map(|(name, _)| *name)).join(", "));
            Err(format!("there are several labels, {names}; say with --column which has the board"))
        }
    }
}

/// Sixteen's `4x4` or `4x4m20`.
pub fn read_size(word: &str) -> Option<Result<Size, grid::Error>> {
    let (size, moves) = word.split_once('m').unwrap_or((word, "0"));
    let (columns, rows) = size.split_once('x').filter(|_| is_number(moves))?;
    Some(Size::new(columns.parse().ok()?, rows.parse().ok()?))
}

impl Tidied {
    pub fn into_record(self, line: u64) -> Record {
        let fault = self.fault.and_then(|cause| Record::bad(line, cause).fault);
        Record { size: self.size, fault, ..Record::new(line, self.text) }
    }

    pub fn is_like_a_board(&self) -> bool {
        self.frame.is_like_a_board(&self.text)
    }

    /// As `Board 1:` is.
    pub fn is_only_a_label(&self) -> bool {
        (self.label.is_some() || self.size.is_some())
            && self.fault.is_none()
            && is_blank(&self.text)
            && !self.text.contains(['[', '{', '('])
    }

    /// Whether the line is words, and not a board or a row with a slip in it.
    pub fn is_words(&self) -> bool {
        let text = self.text.trim();
        let is_colours =
            words(text).all(|word| word.text.chars().all(|c| "RGBYOPCMWK".contains(c)));
        let is_cells = self.is_like_a_board() || is_missing(text) || is_colours;
        if is_cells || self.fault.is_some() {
            return self.is_only_a_label();
        }
        // After a label, a date or a number is part of a title too.
        let columns = self.frame.columns().min(4);
        let is_row = words(text).count() >= columns
            || width(text) >= columns
                && regular_width(text).is_some()
                && text == text.to_uppercase();
        rubik_square::is_title(text) || self.label.is_some() && self.size.is_none() && !is_row
    }

    /// Any letters may be a pattern's board, so only a label is a title there.
    pub fn is_title(&self, options: &Options) -> bool {
        self.is_only_a_label() || !options.has_pattern() && self.is_words()
    }

    /// Whether two labels differ only in their numbers, as `Case 1` and `Case 2` do.
    pub fn is_in_series_with(&self, other: &Tidied) -> bool {
        let stem = |label: &String| label.replace(|c: char| c.is_ascii_digit(), "");
        let kind = |line: &Tidied| (line.label.as_ref().map(stem), line.size);
        kind(self) != (None, None) && kind(self) == kind(other)
    }
}
