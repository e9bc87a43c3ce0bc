//! Runs the stages, for a goal, one board or a batch.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;

use super::choose::{Format, split};
use super::name;
use super::reading::{Piece, Reading, Record};
use super::row::Expected;
use super::shape::Shape;
use super::source::{OVER_LIMIT, Source, TEXT_LIMIT, decoded};
use crate::Level;
use crate::grid::{self, Alphabet, Board, ParseErrorKind, Size};
use crate::host::error::{Error, refuse};
use crate::host::legend::Legend;
use crate::host::metric::Metric;
use crate::host::puzzle::{Goal, Puzzle, Symbols};

/// What a [`Reader`] is told beforehand. Each is the command line's option of that name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// By default the goal's, or else each board's own.
    pub size: Option<Size>,
    /// A board or a pattern, as text. By default the sorted board.
    pub goal: Option<String>,
    /// By default moves, or for a level's code its own.
    pub metric: Option<Metric>,
    /// By default the top of the input settles it.
    pub format: Option<Format>,
    /// The first row is a header, even if it looks like tiles.
    pub header: bool,
    /// Where the board is: a column's name or number from 1, a label, a JSON key or a JSON pointer.
    pub column: Option<String>,
}

/// What a batch holds, in order.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    /// A record, good or bad, and the line on which it begins.
    Record(u64, Result<Puzzle, Error>),
    /// Something was passed over, such as a title or a column.
    Note(String),
}

/// Reads boards by the rules of `docs/formats.md`. What it passes over comes back as notes.
#[derive(Clone, Debug)]
pub struct Reader {
    /// With the goal's size, if that tells one.
    options: Options,
    goal: Option<Arc<[u16]>>,
    legend: Option<Arc<Legend>>,
}

impl Reader {
    /// Reads the goal, if there is one.
    ///
    /// # Errors
    ///
    /// If it is no goal, or contradicts the size.
    pub fn new(mut options: Options) -> Result<(Reader, Vec<String>), Error> {
        let Some(mut text) = options.goal.take() else {
            return Ok((Reader { options, goal: None, legend: None }, Vec::new()));
        };
        // As a pattern `1. 2. 3. 4. 5. 6. 7. 8.` has 16 cells, so it is not floats.
        if text.contains(char::is_numeric) && text.parse::<crate::Legend>().is_ok() {
            text = text.replace('.', " . ");
        }
        let expected = Expected { size: options.size, is_goal: true, ..Expected::default() };
        only(&text, 1, None, expected, |_, record| {
            let Record::Rows(rows, stated) = record else {
                return refuse!("this is a level, not a goal");
            };
            let (is_one_row, shape) = (rows.len() == 1, Shape::of(rows));
            let (goal, legend) = name::goal(&shape.cells)?;
            let size = shape.size(stated, expected.size);
            // Six cells on a line take their shape from each board.
            let is_unshaped = is_one_row && size.is_err() && stated.or(expected.size).is_none();
            let size = if is_unshaped { None } else { Some(size?) };
            let options = Options { size, ..options.clone() };
            Ok(Reader { options, goal: Some(goal.into()), legend: legend.map(Arc::new) })
        })
    }

    /// A board that is at the goal, by default 4x4. Open cells get tiles that no other cell has.
    ///
    /// # Errors
    ///
    /// If the goal does not tell its size.
    pub fn at_goal(&self) -> Result<Puzzle, Error> {
        let size = self.options.size.unwrap_or(Size::FOUR);
        let symbols =
            self.legend.clone().map_or(Symbols::plain(Alphabet::FromOne), Symbols::Pattern);
        let (board, metric) =
            (Board::new(size, vec![0; size.cells()])?, self.options.metric.unwrap_or_default());
        let mut puzzle = Puzzle { board, goal: self.goal_at(size)?, metric, symbols };
        let goal = puzzle.goal();
        puzzle.board.tiles_mut().copy_from_slice(goal.tiles());
        puzzle.board.fill_open_cells();
        // If the letters run out, the rest of the open cells share one.
        if self.legend.as_ref().is_some_and(|legend| legend.alphabet == Alphabet::Letters) {
            let spare = (1..26).find(|tile| !goal.tiles().contains(tile)).unwrap_or(26);
            let is_beyond = |tile: &&mut u16| **tile > 26 && !goal.tiles().contains(tile);
            puzzle.board.tiles_mut().iter_mut().filter(is_beyond).for_each(|tile| *tile = spare);
        }
        Ok(puzzle)
    }

    /// Reads a text that holds one board.
    ///
    /// # Errors
    ///
    /// If it holds none, or several, or the board is bad or [has no solution](Error::is_unsolvable).
    pub fn read(&self, text: &str) -> Result<(Puzzle, Vec<String>), Error> {
        only(text, 1, self.options.format, self.expected(false), |line, record| {
            self.name(line, record)
        })
    }

    /// Reads any number of boards in flat memory, from bytes as [`read_text`](super::read_text) takes
    /// them. A board on a line is handed on before more bytes are waited for.
    ///
    /// # Errors
    ///
    /// If the input cannot be read to its end, or the count at its top is wrong.
    pub fn read_batch(&self, bytes: impl Read, each: &mut dyn FnMut(Event)) -> Result<(), Error> {
        let mut take = |piece| match piece {
            Piece::Record(line, record) => {
                each(Event::Record(line, record.and_then(|record| self.name(line, record))))
            }
            Piece::Note(note) => each(Event::Note(note)),
        };
        let mut text = decoded(bytes);
        let mut reading = Reading::new(Source::new(&mut text), self.expected(true), &mut take);
        let has_text = reading.source.fill();
        split(&mut reading, self.options.format);
        if reading.records == 0 && has_text && reading.source.failure.is_none() {
            reading.note("no board was found");
        }
        reading.source.failure.map_or(Ok(()), Err)
    }

    /// Reads UTF-8, and gives exactly one record for each line feed, at once.
    ///
    /// # Errors
    ///
    /// If the input cannot be read to its end.
    pub fn read_lines(&self, bytes: impl Read, each: &mut dyn FnMut(Event)) -> Result<(), Error> {
        let (mut bytes, expected) = (BufReader::new(bytes), self.expected(true));
        for number in 1.. {
            let (mut line, mut limited) = (Vec::new(), bytes.by_ref().take(TEXT_LIMIT as u64));
            let text = match limited.read_until(b'\n', &mut line).map_err(Error::new)? {
                0 => break,
                TEXT_LIMIT => return Err(Error::on_line(number, OVER_LIMIT)),
                _ => String::from_utf8_lossy(&line).replace('\r', " "),
            };
            let name = |line, record| self.name(line, record);
            let read = only(&text, number, self.options.format, expected, name);
            read.iter().flat_map(|read| &read.1).for_each(|note| each(Event::Note(note.clone())));
            each(Event::Record(number, read.map(|(puzzle, _)| puzzle)));
        }
        Ok(())
    }

    fn expected(&self, is_batch: bool) -> Expected<'_> {
        let Options { size, header, ref column, .. } = self.options;
        let (legend, column) = (self.legend.as_deref(), column.as_deref());
        Expected { size, legend, is_batch, header, column, ..Expected::default() }
    }

    fn goal_at(&self, size: Size) -> Result<Option<Goal>, Error> {
        let (Some(goal), cells) = (&self.goal, size.cells()) else { return Ok(None) };
        match goal.len() {
            found if found == cells => Ok(Some(Board::new(size, goal.clone())?)),
            found => refuse!("in the goal: found {found} cells, and a {size} board has {cells}"),
        }
    }

    /// The last two stages.
    fn name(&self, line: u64, record: Record) -> Result<Puzzle, Error> {
        let on_its_line = |error: Error| error.at(format!("line {line}"));
        let (shape, stated) = match record {
            Record::Rows(rows, stated) => (Shape::of(rows), stated),
            Record::Level(level) => return self.level(level).map_err(on_its_line),
        };
        let (plain, has_pattern) = (name::plain_board(&shape.cells), self.legend.is_some());
        let advise = |error: Error| error.with_advice(shape.advice(has_pattern));
        if plain.is_err() || has_pattern {
            name::check_spelling(&shape.cells, has_pattern).map_err(advise)?;
        }
        let size = shape.size(stated, self.options.size).map_err(on_its_line).map_err(advise)?;
        let goal = self.goal_at(size).map_err(on_its_line)?;
        let (tiles, symbols) = match (self.legend.clone(), plain) {
            (Some(mut legend), _) => {
                (name::pattern_board(&shape.cells, &mut legend), Symbols::Pattern(legend))
            }
            (None, Ok((tiles, alphabet))) => (tiles, Symbols::plain(alphabet)),
            (None, Err(error)) => {
                let inferred = format!("its shape makes it {size}, unless --size says otherwise");
                let is_inferred = stated.or(self.options.size).is_none() && size != Size::FOUR;
                return Err(advise(error.with_advice(is_inferred.then_some(inferred))));
            }
        };
        let metric = self.options.metric.unwrap_or_default();
        let puzzle = Puzzle { board: Board::new(size, tiles)?, goal, metric, symbols };
        // A plain board has every tile, so only parity can stand in its way, if both sides are odd.
        if has_pattern || size.cells() % 2 == 1 {
            puzzle.board.check(&puzzle.goal()).map_err(|error| match error {
                grid::Error::Lacking { tile, wanted, found } => {
                    let lacking =
                        ParseErrorKind::Lacking { tile: puzzle.symbol(tile), wanted, found };
                    on_its_line(Error::unsolvable(lacking))
                }
                other => on_its_line(other.into()),
            })?;
        }
        Ok(puzzle)
    }

    /// A level has its own goal. One that is given must be the same, and only lends its symbols.
    fn level(&self, level: Level) -> Result<Puzzle, Error> {
        let (own, given) = (Puzzle::of_level(level, Alphabet::FromOne), self.at_goal()?);
        if given.size() != Size::FOUR || given.goal.is_some() && given.goal != own.goal {
            return refuse!("the level's goal is {:#}; leave out --goal and --size", level.goal());
        }
        let symbols = if given.goal.is_some() { given.symbols } else { own.symbols };
        Ok(Puzzle { metric: self.options.metric.unwrap_or(own.metric), symbols, ..own })
    }
}

/// What `convert` makes of the one record in a text, and the notes.
fn only<T>(
    text: &str,
    line: u64,
    format: Option<Format>,
    expected: Expected<'_>,
    convert: impl Fn(u64, Record) -> Result<T, Error>,
) -> Result<(T, Vec<String>), Error> {
    let (mut good, mut bad, mut notes, mut count) = (None, Vec::new(), Vec::new(), 0);
    let source = Source::of(text.strip_prefix('\u{FEFF}').unwrap_or(text), line);
    let mut take = |piece| match piece {
        Piece::Note(note) => notes.push(note),
        Piece::Record(line, record) => match record.and_then(|record| convert(line, record)) {
            Ok(value) => (good, count) = (Some(value), count + 1),
            Err(error) => bad.extend((bad.len() < 3).then_some(error)),
        },
    };
    let mut reading = Reading::new(source, expected, &mut take);
    split(&mut reading, format);
    let failure = reading.source.failure;
    let advice = "`solve --batch` takes several, and --header skips a header";
    let several = (bad.len() + count > 2).then_some(advice);
    match (good, bad.into_iter().next().or(failure)) {
        _ if count > 1 => refuse!("there are {count} boards, where one is expected; {advice}"),
        (_, Some(error)) => Err(error.with_advice(several)),
        (good, None) => Ok((good.ok_or(Error::new("no board found"))?, notes)),
    }
}
