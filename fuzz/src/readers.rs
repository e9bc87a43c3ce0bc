//! The command line's readers, which are not a library: the fuzz target and the tests each compile
//! them with this file.

#[path = "misreading.rs"]
mod misreading;
#[allow(dead_code, unused_imports)]
#[path = "../../src/bin/rubik-square/read/mod.rs"]
mod read;

use std::io::{self, Read};

use read::{Count, Event, Format, Goal, MoveOptions, Options, Position, Wording};
use rubik_square::{Moves, Notation, Puzzle, Scrambler};

const GOALS: [&str; 4] =
    ["ABCD EFGH IJKL MNOP", "ABCD EFGH IJKL MNOP", "RRRR GGGG BBBB YYYY", "1 2 3 4 .... .... ...."];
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
    let goal: Goal = GOALS[usize::from(choice % 4)].parse().unwrap();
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
    for position in boards(whole, &options.goal).iter().take(2).chain(&single) {
        let puzzle = Puzzle::to_pattern(Moves, position.tiles, position.goal.pattern());
        assert!(puzzle.is_ok(), "{position:?} from {text:?}");
    }

    let mut scrambler = Scrambler::new(bytes.iter().map(|&byte| u64::from(byte)).sum());
    let start = plain.goal.reached();
    let drawn = Vec::from_iter(scrambler.moves(bytes.len() % 12));
    assert_reads_back(&start.apply_all(&drawn), &plain);

    let notation = NOTATIONS.get(usize::from(choice % 7)).copied();
    let wording = notation.map_or(Wording::Words, Wording::Notation);
    let count = if choice & 64 == 0 { Count::Optional } else { Count::Required };
    let options = MoveOptions { wording, count, in_steps: choice >= 128 };
    let moves = read::read_moves(&text, options).map_or(drawn, |(moves, _)| moves);
    if let Some(notation) = notation {
        let written = notation.display(&moves).to_string();
        let read = read::read_moves(&written, MoveOptions { count: Count::Optional, ..options });
        let reached = read.map(|(read, _)| start.apply_all(&read));
        assert_eq!(reached, Ok(start.apply_all(&moves)), "{written:?}");
    }
}

fn assert_reads_back(position: &Position, options: &Options) {
    let json = format!("{{\"board\":{}}}", position.to_json());
    for written in [format!("{position}"), format!("{position:#}"), json] {
        let expected = position.symbols();
        let single = read::read_board(&written, options).map(|(read, _)| read.symbols());
        assert_eq!(single.as_ref(), Ok(&expected), "{written:?}");
        let batch = boards(events(written.as_bytes(), options), &options.goal);
        assert_eq!(Vec::from_iter(batch.iter().map(Position::symbols)), [expected], "{written:?}");
    }
}

fn events(bytes: impl Read, options: &Options) -> Vec<Event> {
    let mut events = Vec::new();
    read::read_batch(bytes, options, &mut |event| events.push(event));
    events
}

fn boards(events: Vec<Event>, goal: &Goal) -> Vec<Position> {
    let board = |event| match event {
        Event::Record(record) => record.position(goal).ok(),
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
