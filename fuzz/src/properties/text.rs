//! Reading and writing boards and moves.

use rubik_square::{
    Board, Legend, Move, Moves, Notation, ParseError, Puzzle, Steps, is_title, words,
};
use support::model::{self, Model};

use super::input::Input;

/// Whatever parses is a permutation and round-trips; a board in any spelling reads back as itself.
pub fn parse(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    match text.parse::<Board>() {
        Ok(board) => {
            let mut tiles = Model::of(board).0;
            tiles.sort();
            assert_eq!(tiles, Model::SOLVED.0, "{text:?}");
            assert_eq!(
                [format!("{board}").parse(), format!("{board:#}").parse()],
                [Ok(board); 2],
                "{text:?}"
            );
        }
        Err(error) => assert_points_into(&text, error),
    }
    assert_words_are_where_they_say(&text);
    assert_titles_are_passed_over(&text);

    let mut input = Input::new(data);
    let board = input.board();
    let spelling = spell(board, &mut input);
    assert_eq!(spelling.parse(), Ok(board), "{spelling:?}");
}

fn assert_words_are_where_they_say(text: &str) {
    let lines = lines_of(text);
    for word in words(text) {
        let line = &lines[word.line as usize - 1];
        let start = line.char_indices().nth(word.column as usize - 1).map(|(start, _)| start);
        let is_there = start.is_some_and(|start| line[start..].starts_with(word.text));
        assert!(is_there && !word.text.is_empty(), "{word:?} in {text:?}");
    }
}

/// A board is the same without the lines that are counted as its title, and a title hides no board.
fn assert_titles_are_passed_over(text: &str) {
    let (lines, titled) = (lines_of(text), Board::parse_titled(text));
    assert_eq!(titled.map(|(board, _)| board), text.parse(), "{text:?}");
    if let Ok((board, above @ 1..)) = titled {
        let grid = format!("\n{}", lines[above as usize..].join("\n"));
        assert_eq!(Board::parse_titled(&grid), Ok((board, 0)), "{text:?}");
    }
    if is_title(&lines[0]) {
        assert!(lines[0].parse::<Board>().is_err(), "{text:?}");
    }
}

fn spell(board: Board, input: &mut Input<'_>) -> String {
    let newline = input.pick(&["\n", "\r\n", "\r", " # 1 2 x\n", "\n\n \n"]);
    let title =
        input.pick(&["", "Board 1:", "Game", "4x4 puzzle, 2 of 10", "c1,c2,c3,c4", "# 3", "문제"]);
    let (open, close) = input.pick(&[("", ""), ("[", "]"), ("(", ")"), ("{", "}")]);
    let quote = input.pick(&["", "\"", "'"]);
    let alphabet = input.within(0..=4);
    let mut text = format!("{}{title}{newline}{open}", input.pick(&["", "\u{FEFF}"]));
    for row in board.to_tiles().chunks(4) {
        text += open;
        for tile in row {
            let word = match alphabet {
                0 => format!("{tile}"),
                1 => format!("{}", tile - 1),
                2 => format!("{tile:03}"),
                3 => char::from(b'A' + tile - 1).to_string(),
                _ => char::from(b'a' + tile - 1).to_string(),
            };
            let separators = [" ", ",", ", ", ";", "\t", "/", " | ", "\u{A0}", ""];
            let separator = input.pick(&separators[..if alphabet < 3 { 8 } else { 9 }]);
            text.extend([quote, &word, quote, separator]);
        }
        text.extend([close, input.pick(&[newline, ""])]);
    }
    text + close
}

/// Whatever reads as a goal and its board round-trips; a pattern in any symbols means the same.
pub fn legend(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let (goal_text, board_text) = text.split_once('=').unwrap_or((&text, &text));
    match goal_text.parse::<Legend>() {
        Ok(mut legend) => {
            assert_eq!(legend.to_string().parse().as_ref(), Ok(&legend), "{text:?}");
            let filled = legend.display(legend.pattern().filled()).to_string();
            assert_eq!(legend.read(&filled), Ok(legend.pattern().filled()), "{text:?}");
            match legend.read(board_text) {
                Ok(tiles) => {
                    assert!(Puzzle::to_pattern(Moves, tiles, legend.pattern()).is_ok(), "{text:?}");
                    assert_eq!(
                        legend.read(&legend.display(tiles).to_string()),
                        Ok(tiles),
                        "{text:?}"
                    );
                }
                Err(error) => assert_points_into(board_text, error),
            }
        }
        Err(error) => assert_points_into(goal_text, error),
    }

    let mut input = Input::new(data);
    let case = input.pattern_case(false, 3);
    let mut symbols = Vec::from_iter("A B C D P Q R Z 0 1 2 3 4 16 17 2549 é 赤 🟥".split(' '));
    (0..16).for_each(|tile| symbols.swap(tile, input.within(tile..=18)));
    let spell = |cells: Model| {
        let symbol = |tile: u8| tile.checked_sub(1).map_or(".", |tile| symbols[usize::from(tile)]);
        cells.0.map(symbol).join(" ")
    };
    let mut legend: Legend =
        spell(case.goal).parse().unwrap_or_else(|error| panic!("{error}{case}"));
    let tiles = legend.read(&spell(case.tiles)).unwrap_or_else(|error| panic!("{error}{case}"));
    assert_eq!(format!("{legend:#}"), spell(case.goal));
    assert_eq!(format!("{:#}", legend.display(tiles)), spell(case.tiles));
    let misplaced = Model::of(tiles).misplaced(Model(legend.pattern().to_tiles()));
    assert_eq!(misplaced, case.tiles.misplaced(case.goal), "{legend:#}{case}");
}

/// Whatever parses as moves round-trips, and written moves read back with the same effect.
pub fn notation(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let mut input = Input::new(data);
    let count = input.within(0..=12);
    let drawn = input.moves(count);
    for notation in [
        Notation::Judge,
        Notation::Loopover,
        Notation::Steps,
        Notation::StepsFrom1,
        Notation::Sixteen,
        Notation::Sign,
    ] {
        assert_round_trips(notation, &drawn);
        let written = notation.display(&drawn).to_string();
        let steps =
            Vec::from_iter(notation.parse_in(Steps, &written).map(|mv| mv.expect(&written)));
        assert_eq!(Model::SOLVED.after(&steps), Model::SOLVED.after(&drawn), "{written:?}");
        assert_eq!(model::cost::<Steps>(&steps), model::cost::<Steps>(&drawn), "{written:?}");
        match notation.parse(&text).collect::<Result<Vec<_>, _>>() {
            Ok(moves) => assert_round_trips(notation, &moves),
            Err(error) => assert_points_into(&text, error),
        }
    }
}

fn assert_round_trips(notation: Notation, moves: &[Move]) {
    let written = notation.display(moves).to_string();
    let read: Vec<Move> = notation.parse(&written).map(|mv| mv.expect(&written)).collect();
    // Steps cannot show where one move of a line ends and the next of that line begins.
    let repeats_a_line = moves
        .windows(2)
        .any(|pair| (pair[0].axis(), pair[0].index()) == (pair[1].axis(), pair[1].index()));
    if matches!(notation, Notation::Steps | Notation::StepsFrom1) && repeats_a_line {
        assert_eq!(Model::SOLVED.after(&read), Model::SOLVED.after(moves), "{written:?}");
    } else {
        assert_eq!(read, moves, "{written:?}");
    }
}

/// An error is one line, and any place that it names holds a visible character.
fn assert_points_into(text: &str, error: ParseError) {
    assert_eq!(error.to_string().lines().count(), 1, "{text:?}");
    if let (Some(line), Some(column)) = (error.line(), error.column()) {
        let line = lines_of(text).into_iter().nth(line as usize - 1);
        let blamed = line.and_then(|line| line.chars().nth(column as usize - 1));
        assert!(blamed.is_some_and(|c| !c.is_whitespace()), "{error} in {text:?}");
    }
}

/// The lines as places count them.
fn lines_of(text: &str) -> Vec<String> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n");
    text.split(['\r', '\n']).map(str::to_owned).collect()
}
