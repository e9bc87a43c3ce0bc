//! `solve --tutor`.

use serde_json::{Value, json};

use crate::*;

const FIRST_LESSON: &str = "# Lesson 1 of 1: Add 5 to the solved block\n2 3 3, 1 2 2\n";

#[test]
fn a_lesson_is_a_comment_and_its_moves_and_names_tiles_as_the_board_does() {
    assert_eq!(output(&["solve", "--tutor"], SAMPLE), format!("2\n{FIRST_LESSON}"));
    assert_eq!(output(&["solve", "--tutor", "--hint"], SAMPLE), FIRST_LESSON);
    assert!(output(&["solve", "--tutor"], "ABODGHCFIJELMNKP").contains("Add E to"));
    assert_eq!(output(&["solve", "--tutor"], SOLVED), "0\n");
    let picture = output(&["solve", "--tutor", "--steps"], SAMPLE);
    assert!(picture.contains("\n\nLesson 1 of 1: Add 5 to the solved block\n\nmove 1 of 2"));
    assert_refused(run(&["solve", "--tutor", "--quick"], SAMPLE), "cannot be used with");
}

#[test]
fn the_lessons_play_back_to_the_goal() {
    for puzzle in [["--size", "4x4"], ["--size", "12x7"], ["--goal", "RRRR GGGG .... YYYY"]] {
        let with = |start: &[&str], input: &str| output(&[start, &puzzle].concat(), input);
        let board = with(&["scramble", "--seed", "5"], "");
        for (notation, metric) in [("judge", "moves"), ("steps", "steps"), ("words", "moves")] {
            let lessons = with(&["solve", "--tutor", "-n", notation, "--metric", metric], &board);
            let end = with(&["apply", "--json", "-n", notation, "-b", &board], &lessons);
            assert!(end.contains("\"solved\":true"), "{lessons}");
        }
    }
}

#[test]
fn following_hints_arrives_with_each_tile_where_its_lesson_says() {
    let mut board = output(&["scramble", "--size", "5x3", "--seed", "2"], "");
    let whole: Value = output(&["solve", "--tutor", "--json"], &board).parse().unwrap();
    for lesson in whole["lessons"].as_array().unwrap() {
        let hint = output(&["solve", "--tutor", "--hint", "--json", "--batch"], &board);
        assert_eq!(hint.parse::<Value>().unwrap()["lessons"], json!([lesson]));
        board = output(&["apply", "--json", "-b", &board], hint);
        let to = lesson["to"].as_u64().unwrap() as usize;
        let is_placed = board.parse::<Value>().unwrap()["board"][to] == lesson["tile"];
        assert!(is_placed || lesson["kind"] == "parity", "{lesson}");
    }
    assert!(board.contains("\"solved\":true"), "{board}");
}
