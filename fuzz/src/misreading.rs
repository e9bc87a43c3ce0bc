//! An oracle for the readers: known boards are written in some format, and one record is damaged.
//! That one must be an error, in its place, and every other must be the board that was written.

use rubik_square::Scrambler;

use super::events;
use super::read::{Event, Options};

/// In a record, `{all}` is the cells with `between` between them, and `{1}` to `{4}` are their rows.
/// `{n}` counts from 1, and `{goal}` is a good board that must never be read instead.
struct Form {
    top: &'static str,
    record: &'static str,
    between: &'static str,
    bottom: &'static str,
}

const fn form(top: &'static str, record: &'static str, between: &'static str) -> Form {
    Form { top, record, between, bottom: "" }
}

const NAMES: &str = "id,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15,c16,moves\n";

const FORMS: [Form; 24] = [
    form("", "{all}\n", " "),
    form("# boards\n", "{all} # {n}\n\n", ","),
    form("", "Case #{n}: {all}\n", " "),
    form("", "goal={goal} board={all}\n", " "),
    form("", "4x4:{all}\n", ","),
    form("", "{1}\n{2}\n{3}\n{4}\n\n", " "),
    form("", "Board {n}:\n{1}\n{2}\n{3}\n{4}\n", "\t"),
    form("", "[{all}]\n", ", "),
    Form { bottom: "]", ..form("[\n", " [\n  {all}\n ],\n", ",\n  ") },
    Form { bottom: "])", ..form("array([", "[[{1}],\n [{2}],\n [{3}],\n [{4}]],\n\n", ", ") },
    form("id,board,goal\n", "{n},{all},{goal}\n", " "),
    form("goal;Board;note\n", "{goal};{all};a, b\n", ","),
    form("name,board\n", "#{n},\"{1}\n{2}\n{3}\n{4}\"\n", " "),
    form("name\tstate\n", "x{n}\t{all}\n", " "),
    form("", "{n},\"{all}\",easy\n", ","),
    form(NAMES, "{n},{all},{n}\n", ","),
    form(",a,b,c,d\n", "0,{1}\n1,{2}\n2,{3}\n3,{4}\n", ","),
    form("", "{\"goal\": \"{goal}\", \"board\": \"{all}\"}\n", " "),
    Form { bottom: "]", ..form("[\n", " {\n  \"board\": [\n   {json}\n  ]\n },\n", ",\n   ") },
    form("", "{\"boards\": [[{json}]]}\n", ","),
    Form {
        bottom: "\nThe end.",
        ..form("Solve these:\n\n| id | board |\n|---|---|\n", "| {n} | {all} |\n", " ")
    },
    Form { bottom: "```\nThanks!", ..form("Solve these:\n```text\n", "{all}\n", " ") },
    form("", "Try this one.\n\n```\n{1}\n{2}\n{3}\n{4}\n```\n", " "),
    form("", "SAVEFILE:1:x\nGAME    :7:Sixteen\nPARAMS  :3:4x4\nDESC    :38:{all}\n", ","),
];

const GOALS: [&str; 3] =
    ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", "ABCD EFGH IJKL MNOP", "RRRR GGGG BBBB YYYY"];

pub fn damage_stays_in_its_place(data: &[u8]) {
    let choice =
        |index: usize, count: usize| data.get(index).map_or(0, |&byte| usize::from(byte) % count);
    let (form, alphabet) = (&FORMS[choice(0, FORMS.len())], choice(1, GOALS.len()));
    let options = Options { goal: GOALS[alphabet].parse().unwrap(), ..Options::default() };
    let count = 3 + choice(2, 3);
    let damaged = choice(3, count);
    let mut scrambler = Scrambler::new(data.iter().map(|&byte| u64::from(byte)).sum());

    let (mut text, mut expected) = (form.top.to_owned(), Vec::new());
    for index in 0..count {
        let mut position = options.goal.reached();
        position.tiles = scrambler.shuffle_tiles(position.tiles);
        let mut cells = Vec::from(position.symbols());
        if alphabet == 1 {
            cells = position.tiles.to_tiles().map(|tile| char::from(b'@' + tile).into()).into();
        }
        if index == damaged {
            damage(&mut cells, choice(4, 6), choice(5, 16), form);
        }
        text += &write(form, &cells)
            .replace("{n}", &(index + 1).to_string())
            .replace("{goal}", GOALS[alphabet]);
        expected.push((index != damaged).then(|| position.symbols()));
    }
    text = (text + form.bottom).replace('\n', ["\n", "\r\n", "\r"][choice(6, 3)]);

    let result = |event| match event {
        Event::Record(record) => {
            Some(record.position(&options.goal).ok().map(|read| read.symbols()))
        }
        Event::Note(_) => None,
        Event::Failed(cause) => panic!("{cause}, for {text:?}"),
    };
    let results = Vec::from_iter(events(text.as_bytes(), &options).into_iter().filter_map(result));
    assert!(results == expected, "{text:?} gives {results:?}");
}

fn damage(cells: &mut Vec<String>, kind: usize, cell: usize, form: &Form) {
    let other = cells.iter().find(|&other| *other != cells[cell]).unwrap().clone();
    // Without its cells, a line of nothing else would be no record.
    let can_vanish = !form.record.starts_with("{all}") && !form.record.contains("{1}");
    match kind {
        0 => cells[cell] = other,
        1 => cells[cell] = "?".to_owned(),
        2 => _ = cells.remove(cell),
        3 => cells.insert(cell, other),
        4 if !form.record.contains("{1}") => *cells = vec!["NA".to_owned()],
        5 if can_vanish => cells.clear(),
        _ => cells[cell].clear(),
    }
}

fn write(form: &Form, cells: &[String]) -> String {
    let quoted = |cell: &String| match cell.parse::<u8>() {
        Err(_) if cell != "?" => format!("{cell:?}"),
        _ => cell.clone(),
    };
    let json = Vec::from_iter(cells.iter().map(quoted)).join(form.between);
    let mut text = form.record.replace("{all}", &cells.join(form.between)).replace("{json}", &json);
    for row in 0..4 {
        let end = if row == 3 { cells.len() } else { 4 * row + 4 };
        let cells = cells.get(4 * row..end).unwrap_or_default();
        text = text.replace(&format!("{{{}}}", row + 1), &cells.join(form.between));
    }
    text
}
