//! Boards of 4x4.

use rubik_square::{Board, is_title, words};
use rubik_square_fuzz::Input;
use support::model::Model;

use super::places::{assert_points_into, lines_of};

/// Whatever parses is a permutation and round-trips; a board in any spelling reads back as itself.
pub fn check(data: &[u8]) {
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
