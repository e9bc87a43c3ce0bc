//! An oracle for the readers: known boards are written in some format, and one record is damaged.
//! That one must be an error, in its place, and every other must be the board that was written.

use rubik_square::Scrambler;
use rubik_square::grid::{Alphabet, Size};
use rubik_square::host::{Event, Options, Puzzle};

use super::{events, reader_for};

/// In a record, `{all}` is the cells with `between` between them, and `{rows}` is the same with
/// `between_rows` where a row ends. `{n}` counts records from 1, and `{row}` rows from 0. `{goal}` is
/// a good board that must never be read instead. `{cells}` and `{columns}` are a header's names.
struct Form {
    top: &'static str,
    record: &'static str,
    between: &'static str,
    between_rows: &'static str,
    bottom: &'static str,
}

const fn form(top: &'static str, record: &'static str, between: &'static str) -> Form {
    Form { top, record, between, between_rows: "\n", bottom: "" }
}

const FORMS: [Form; 27] = [
    form("", "{all}\n", " "),
    form("# boards\n", "{all} # {n}\n\n", ","),
    form("", "Case #{n}: {all}\n", " "),
    form("", "goal={goal} board={all}\n", " "),
    form("", "{size}:{all}\n", ","),
    form("", "{rows}\n\n", " "),
    form("", "Board {n}:\n{rows}\n", "\t"),
    form("", "[{all}]\n", ", "),
    Form { bottom: "]", ..form("[\n", " [\n  {all}\n ],\n", ",\n  ") },
    Form { between_rows: "],\n [", bottom: "])", ..form("array([", "[[{rows}]],\n\n", ", ") },
    form("id,board,goal\n", "{n},{all},{goal}\n", " "),
    form("goal;Board;note\n", "{goal};{all};a, b\n", ","),
    form("name,board\n", "#{n},\"{rows}\"\n", " "),
    form("name\tstate\n", "x{n}\t{all}\n", " "),
    form("", "easy {n},\"{all}\",{n}\n", ","),
    Form { between_rows: " / ", ..form("HARD\n", "{rows}\n", " ") },
    form("", "{height} {width}\n{rows}\n\n", " "),
    form("id,{cells},moves\n", "{n},{all},{n}\n", ","),
    Form { between_rows: "\n{row},", ..form(",{columns}\n", "0,{rows}\n", ",") },
    form("", "{\"goal\": \"{goal}\", \"board\": \"{all}\"}\n", " "),
    Form { bottom: "]", ..form("[\n", " {\n  \"board\": [\n   {json}\n  ]\n },\n", ",\n   ") },
    form("", "{\"boards\": [[{json}]]}\n", ","),
    Form {
        bottom: "\nThe end.",
        ..form("Solve these:\n\n| id | board |\n|---|---|\n", "| {n} | {all} |\n", " ")
    },
    Form { bottom: "```\nThanks!", ..form("Solve these:\n```text\n", "{all}\n", " ") },
    form("", "Try this one.\n\n```\n{rows}\n```\n", " "),
    form("", "SAVEFILE:1:x\nGAME    :7:Sixteen\nPARAMS  :3:{size}\nDESC    :38:{all}\n", ","),
    form("", "{\"board\": [{json}], \"size\": \"{size}\"}\n", ","),
];

/// Each size, and whether the reader is told it. An oblong that it is not told needs rows or a stated size.
const SIZES: [(&str, bool); 16] = [
    ("4x4", false),
    ("4x4", true),
    ("3x3", false),
    ("3x3", true),
    ("5x5", false),
    ("5x5", true),
    ("6x6", false),
    ("3x2", true),
    ("4x5", true),
    ("8x2", true),
    ("9x9", true),
    ("16x3", true),
    ("4x6", false),
    ("5x3", false),
    ("7x4", false),
    ("10x10", false),
];

/// How many choices each of the first bytes has: the form, the alphabet, the number of records, the
/// one to damage, the damage, its cell, the line ending and the size.
pub const CHOICES: [usize; 8] = [FORMS.len(), 3, 3, 5, 6, 256, 3, SIZES.len()];

pub fn damage_stays_in_its_place(data: &[u8]) {
    let choice =
        |index: usize| data.get(index).map_or(0, |&byte| usize::from(byte) % CHOICES[index]);
    let (form, (size, is_given)) = (&FORMS[choice(0)], SIZES[choice(7)]);
    let size: Size = size.parse().unwrap();
    let (goal, alphabet) = match (choice(1), size.cells()) {
        (2, _) if size.height() <= COLOURS.len() && !form.record.starts_with("SAVEFILE") => {
            (Some(stripes(size)), None)
        }
        (1, ..=26) => (None, Some(Alphabet::Letters)),
        (1, 36) => (None, Some(Alphabet::DigitsAndLetters)),
        _ => (None, Some(Alphabet::FromOne)),
    };
    // Grids that touch, and tiles on one line, do not tell an oblong's size.
    let has_rows = form.record.contains("{rows}") && !form.record.starts_with("0,");
    let is_told =
        is_given || size.width() != size.height() && !has_rows && !form.record.contains("{size}");
    let mut options = Options::default();
    (options.goal, options.size) = (goal, Some(size));
    let solved = reader_for(&options).at_goal().unwrap();
    options.size = options.size.filter(|_| is_told || options.goal.is_some());
    let count = 3 + choice(2);
    // A table with no header is settled by its first row alone.
    let damaged = (choice(3) % count).max(form.record.starts_with("easy").into());
    let mut scrambler = Scrambler::new(data.iter().map(|&byte| u64::from(byte)).sum());

    let spelt = |puzzle: &Puzzle| {
        let symbols = puzzle.symbols().into_iter().map(|symbol| symbol.to_string());
        let respelt = |number: String| match alphabet {
            Some(alphabet) => alphabet.symbol(number.parse().unwrap()).to_string(),
            None => number,
        };
        Vec::from_iter(symbols.map(respelt))
    };
    let (mut text, mut expected) = (form.top.to_owned(), Vec::new());
    for index in 0..count {
        let puzzle = solved.shuffled(&mut scrambler);
        let mut cells = spelt(&puzzle);
        if index == damaged {
            damage(&mut cells, choice(4), choice(5) % size.cells(), form);
        }
        text += &write(form, size, &cells).replace("{n}", &(index + 1).to_string());
        expected.push((index != damaged).then(|| puzzle.to_json()));
    }
    let names = |count| Vec::from_iter((1..=count).map(|n| format!("c{n}"))).join(",");
    text = (text + form.bottom)
        .replace("{goal}", &spelt(&solved).join(" "))
        .replace("{size}", &size.to_string())
        .replace("{width}", &size.width().to_string())
        .replace("{height}", &size.height().to_string())
        .replace("{cells}", &names(size.cells()))
        .replace("{columns}", &names(size.width()))
        .replace('\n', ["\n", "\r\n", "\r"][choice(6)]);

    let result = |event| match event {
        Event::Record(_, puzzle) => Some(puzzle.ok().map(|puzzle| puzzle.to_json())),
        Event::Note(_) => None,
    };
    let (events, failure) = events(&reader_for(&options), text.as_bytes());
    // Two things end a file with an error: a first row that does not tell where the board is, and a
    // broken JSON document.
    if let Some(cause) = failure {
        return assert!(damaged == 0 && cause.contains("--column"), "{cause}, for {text:?}");
    }
    if format!("{events:?}").contains("is not read") {
        expected.truncate(damaged + 1);
    }
    let results = Vec::from_iter(events.into_iter().filter_map(result));
    let good = |results: &[Option<_>]| Vec::from_iter(results.iter().map(Option::is_some));
    assert!(results == expected, "{text:?} gives {:?}, for {options:?}", good(&results));
}

const COLOURS: &str = "RGBYOPCMW";

/// A colour for each row.
fn stripes(size: Size) -> String {
    COLOURS.chars().take(size.height()).flat_map(|colour| vec![colour; size.width()]).collect()
}

fn damage(cells: &mut Vec<String>, kind: usize, cell: usize, form: &Form) {
    let other = cells.iter().find(|&other| *other != cells[cell]).unwrap().clone();
    // Without its cells, a line of nothing else would be no record.
    let can_vanish = !form.record.starts_with("{all}") && !form.record.contains("{rows}");
    match kind {
        0 => cells[cell] = other,
        1 => cells[cell] = "?".to_owned(),
        2 => _ = cells.remove(cell),
        3 => cells.insert(cell, other),
        4 if !form.record.contains("{rows}") => *cells = vec!["NA".to_owned()],
        5 if can_vanish => cells.clear(),
        _ => cells[cell].clear(),
    }
}

fn write(form: &Form, size: Size, cells: &[String]) -> String {
    let quoted = |cell: &String| match cell.parse::<u8>() {
        Err(_) if cell != "?" => format!("{cell:?}"),
        _ => cell.clone(),
    };
    let json = Vec::from_iter(cells.iter().map(quoted)).join(form.between);
    let mut rows = String::new();
    for row in 0..size.height() {
        let end = if row + 1 == size.height() { cells.len() } else { (row + 1) * size.width() };
        if row > 0 {
            rows += &form.between_rows.replace("{row}", &row.to_string());
        }
        rows += &cells.get(row * size.width()..end).unwrap_or_default().join(form.between);
    }
    let all = cells.join(form.between);
    form.record.replace("{all}", &all).replace("{json}", &json).replace("{rows}", &rows)
}
