//! The reader of the `host` feature.

pub mod misreading;

use std::io::{self, Read};

use rubik_square::Scrambler;
use rubik_square::grid::Size;
use rubik_square::host::{Event, Format, Options, Puzzle, Reader, Style, read_text};

const GOALS: [Option<&str>; 4] =
    [None, Some("ABC abc"), Some("RRRR GGGG BBBB YYYY"), Some("1 2 3 4 .... .... ....")];
const FORMATS: [Format; 6] =
    [Format::Text, Format::Table, Format::Json, Format::Markdown, Format::Sixteen, Format::Codes];
const STYLES: [Style; 7] = [
    Style::Judge,
    Style::Loopover,
    Style::Steps,
    Style::StepsFrom1,
    Style::Sixteen,
    Style::Sign,
    Style::Words,
];

/// Any bytes read the same however they arrive, and give only boards that can reach their goal.
/// Whatever is written reads back as itself. The first byte holds the options.
/// The bytes also choose a batch with one damaged record, which must be read without a misreading.
pub fn check(data: &[u8]) {
    misreading::damage_stays_in_its_place(data);
    let Some((&choice, bytes)) = data.split_first() else { return };
    let mut plain = Options::default();
    plain.goal = GOALS[usize::from(choice % 4)].map(str::to_owned);
    let mut options = plain.clone();
    match choice / 4 % 8 {
        1 => options.header = true,
        2 => options.column = Some("2".to_owned()),
        3 => options.column = Some("board".to_owned()),
        5 => options.format = Some(FORMATS[bytes.len() % FORMATS.len()]),
        _ => {}
    }
    let reader = reader_for(&options);
    if choice / 4 % 8 == 4 {
        let mut records = 0;
        let mut count = |event| records += usize::from(matches!(event, Event::Record(..)));
        reader.read_lines(bytes, &mut count).unwrap();
        assert_eq!(records, bytes.split_inclusive(|&byte| byte == b'\n').count());
    }

    let shown = bytes.escape_ascii();
    let whole = events(&reader, bytes);
    let in_pieces = events(&reader, Trickle(bytes, 4 + usize::from(choice / 32)));
    // What is not text is refused as soon as it is seen, and the boards before that are answered.
    let text = read_text(bytes).unwrap();
    assert!(
        text.contains('\0') || in_pieces == whole,
        "{in_pieces:?}, not {whole:?}, for b\"{shown}\""
    );

    let single = reader.read(&text).ok().map(|(puzzle, _)| puzzle);
    let mut as_goal = Options::default();
    as_goal.goal = Some(text.clone());
    let at_goal = Reader::new(as_goal).and_then(|(reader, _)| reader.at_goal()).ok();
    assert!(at_goal.as_ref().is_none_or(Puzzle::is_solved), "{text:?}");
    for puzzle in boards(whole.0).iter().take(2).chain(&single).chain(&at_goal) {
        // The tutor checks that a board can reach its goal.
        assert_eq!(puzzle.lesson().is_none(), puzzle.is_solved(), "{text:?}");
    }

    let mut scrambler = Scrambler::new(bytes.iter().map(|&byte| u64::from(byte)).sum());
    let side = |index| bytes.get(index).map_or(4, |&byte| 2 + usize::from(byte) % 19);
    let mut sized = plain.clone();
    sized.size = plain.goal.is_none().then(|| Size::new(side(0), side(1)).unwrap());
    let start = reader_for(&sized).at_goal().unwrap();
    let drawn = start.random_moves(&mut scrambler, bytes.len() % 12);
    assert_reads_back(&start.after(&drawn).unwrap(), &reader_for(&plain), &reader_for(&sized));

    let (size, metric, style) = (start.size(), start.metric(), STYLES[usize::from(choice % 7)]);
    let moves = style.read(size, metric, &text).map_or(drawn, |(moves, _)| moves);
    let written = style.write(size, &moves);
    let reached = style.read(size, metric, &written).and_then(|(read, _)| start.after(&read));
    assert_eq!(reached, start.after(&moves), "{written:?}");
}

fn reader_for(options: &Options) -> Reader {
    Reader::new(options.clone()).unwrap().0
}

/// The line and the JSON tell their size. A grid may need to be told it.
fn assert_reads_back(puzzle: &Puzzle, plain: &Reader, told: &Reader) {
    let (line, json) = (format!("{puzzle:#}"), puzzle.to_json().to_string());
    for (written, reader) in [(puzzle.to_string(), told), (line, plain), (json, plain)] {
        let single = reader.read(&written).map(|(read, _)| read.to_json());
        assert_eq!(single, Ok(puzzle.to_json()), "{written:?}");
        let batch = boards(events(reader, written.as_bytes()).0);
        assert_eq!(
            Vec::from_iter(batch.iter().map(Puzzle::to_json)),
            [puzzle.to_json()],
            "{written:?}"
        );
    }
}

/// And why the batch ended early, if it did.
fn events(reader: &Reader, bytes: impl Read) -> (Vec<Event>, Option<String>) {
    let mut events = Vec::new();
    let ending = reader.read_batch(bytes, &mut |event| events.push(event));
    (events, ending.err().map(|error| error.to_string()))
}

fn boards(events: Vec<Event>) -> Vec<Puzzle> {
    let board = |event| match event {
        Event::Record(_, puzzle) => puzzle.ok(),
        Event::Note(_) => None,
    };
    events.into_iter().filter_map(board).collect()
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}
