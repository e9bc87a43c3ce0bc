//! The command line's readers, which are not a library: the fuzz target and the tests each compile
//! them with this file.

#[path = "misreading.rs"]
pub mod misreading;
#[allow(dead_code, unused_imports)]
#[path = "../../src/bin/rubik-square/read/mod.rs"]
mod read;

use std::io::{self, Read};

use read::{Count, Event, Format, Goal, MoveOptions, Options, Position, Wording};
use rubik_square::grid::Size;
use rubik_square::{Moves, Notation, Scrambler};

const GOALS: [Option<&str>; 4] =
    [None, Some("ABC DEF"), Some("RRRR GGGG BBBB YYYY"), Some("1 2 3 4 .... .... ....")];
const FORMATS: [Format; 6] =
    [Format::Text, Format::Table, Format::Json, Format::Markdown, Format::Sixteen, Format::Codes];
const NOTATIONS: [Notation; 6] = [
    Notation::Judge,
    Notation::Loopover,
    Notation::Steps,
    Notation::StepsFrom1,
    Notation::Sixteen,
    Notation::Sign,
];

/// Any bytes read the same however they arrive, and give only boards that can reach their goal.
/// Whatever the command writes reads back as itself. The first byte holds the options.
/// The bytes also choose a batch with one damaged record, which must be read without a misreading.
pub fn readers(data: &[u8]) {
    misreading::damage_stays_in_its_place(data);
    let Some((&choice, bytes)) = data.split_first() else { return };
    let goal = GOALS[usize::from(choice % 4)].map(|text| Goal::read(text, None).unwrap().0);
    let plain = Options { goal, ..Options::default() };
    let mut options = plain.clone();
    match choice / 4 % 8 {
        1 => options.header = true,
        2 => options.column = Some("2".to_owned()),
        3 => options.column = Some("board".to_owned()),
        5 => options.format = Some(FORMATS[bytes.len() % FORMATS.len()]),
        _ => {}
    }
    if choice / 4 % 8 == 4 {
        let mut records = 0;
        let mut count = |event| records += usize::from(matches!(event, Event::Record(_)));
        read::read_line_by_line(bytes, &options, &mut count);
        assert_eq!(records, bytes.split_inclusive(|&byte| byte == b'\n').count());
    }

    let shown = bytes.escape_ascii();
    let whole = events(bytes, &options);
    let is_refused = matches!(whole[..], [Event::Failed(_)]);
    let in_pieces = events(Trickle(bytes, 4 + usize::from(choice / 32)), &options);
    assert!(is_refused || in_pieces == whole, "{in_pieces:?}, not {whole:?}, for b\"{shown}\"");

    let Ok(text) = read::read_text(bytes) else { return };
    let single = read::read_board(&text, &options).ok().map(|(position, _)| position);
    for position in boards(whole, &options).iter().take(2).chain(&single) {
        assert_eq!(position.cells.check(&position.goal.cells), Ok(()), "{text:?}");
    }

    let mut scrambler = Scrambler::new(bytes.iter().map(|&byte| u64::from(byte)).sum());
    let side = |index| bytes.get(index).map_or(4, |&byte| 2 + usize::from(byte) % 19);
    let any_size = || Goal::sorted(Size::new(side(0), side(1)).unwrap());
    let start = plain.goal.clone().unwrap_or_else(any_size).reached();
    let size = start.size();
    let drawn = Vec::from_iter(size.random_moves(Moves, &mut scrambler, bytes.len() % 12));
    assert_reads_back(&start.after(&drawn), &plain);

    let notation = NOTATIONS.get(usize::from(choice % 7)).copied();
    let wording = notation.map_or(Wording::Words, Wording::Notation);
    let count = if choice & 64 == 0 { Count::Optional } else { Count::Required };
    let options = MoveOptions { size, wording, count, in_steps: choice >= 128 };
    let moves = read::read_moves(&text, options).map_or(drawn, |(moves, _)| moves);
    if let Some(notation) = notation {
        let written = size.display_moves(notation, moves.clone()).to_string();
        let read = read::read_moves(&written, MoveOptions { count: Count::Optional, ..options });
        let reached = read.map(|(read, _)| start.after(&read));
        assert_eq!(reached, Ok(start.after(&moves)), "{written:?}");
    }
}

/// The line and the JSON tell their size. A grid may need to be told it.
fn assert_reads_back(position: &Position, options: &Options) {
    let told = Options { goal: Some(position.goal.clone()), ..options.clone() };
    let (line, json) = (format!("{position:#}"), position.to_json().to_string());
    for (written, options) in [(position.to_string(), &told), (line, options), (json, options)] {
        let expected = (position.size(), position.symbols());
        let seen = |read: &Position| (read.size(), read.symbols());
        let single = read::read_board(&written, options).map(|(read, _)| seen(&read));
        assert_eq!(single.as_ref(), Ok(&expected), "{written:?}");
        let batch = boards(events(written.as_bytes(), options), options);
        assert_eq!(Vec::from_iter(batch.iter().map(seen)), [expected], "{written:?}");
    }
}

fn events(bytes: impl Read, options: &Options) -> Vec<Event> {
    let mut events = Vec::new();
    read::read_batch(bytes, options, &mut |event| events.push(event));
    events
}

fn boards(events: Vec<Event>, options: &Options) -> Vec<Position> {
    let board = |event| match event {
        Event::Record(record) => record.position(options).ok(),
        _ => None,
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
