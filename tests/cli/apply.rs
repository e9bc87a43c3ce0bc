use crate::*;

const SOLVED_GRID: &str = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n";

#[test]
fn moves_come_from_standard_input_a_file_or_an_option() {
    assert_eq!(output(&["apply", "--board", SAMPLE], ANSWER), SOLVED_GRID);
    assert_eq!(
        output(&["apply", "--board-file", "-", path(&file("2 3 3 1 2 2"))], SAMPLE),
        SOLVED_GRID
    );
    assert_eq!(
        output(&["apply", "--moves", "-1C2 2R1", "-n", "loopover", "--board", SAMPLE], ""),
        SOLVED_GRID
    );
    let object = r#"{"board":[4,1,2,3,5,6,7,8,9,10,11,12,13,14,15,16],"solved":false}"#;
    assert_eq!(output(&["apply", "--json"], "1 1 1").trim_end(), object);
}

#[test]
fn piping_into_solve_shortens_a_sequence() {
    let shortened = |arguments: &[&str]| {
        output(&["solve", "-n", "steps"], output(arguments, "R0 D1 U1 R2 L2 D3"))
    };
    assert_eq!(shortened(&["apply", "-n", "steps"]), "U3 L0\n");
    assert_eq!(shortened(&["apply", "-n", "steps", "--inverse"]), "R0 D3\n");
}

#[test]
fn bad_moves_are_named_and_notations_never_guessed() {
    assert_refused(
        run(&["apply"], "R0 U1"),
        "line 1, column 1: not a move of a 4x4 board; expected the judge's notation",
    );
    assert_refused(run(&["apply"], "1 1 1 2"), "line 1, column 7: unfinished move");
    assert_refused(run(&["apply"], "3\n1 1 1"), "the count says 3 moves, but the list has 1");
    assert_refused(run(&["apply", "--board-file", "-"], SAMPLE), "both the board and the moves");
}

#[test]
fn whatever_solve_prints_plays_back() {
    let board = file(SAMPLE);
    for notation in ["judge", "loopover", "steps", "steps-from-1", "sixteen", "sign", "words"] {
        for metric in ["moves", "steps"] {
            for form in [&["-n", notation][..], &["-n", notation, "--batch"], &["--json"]] {
                let answer = output(&[&["solve", "--metric", metric], form].concat(), SAMPLE);
                assert_eq!(output(&["apply", "-n", notation, "-b", SAMPLE], &answer), SOLVED_GRID);
                let verify = ["verify", path(&board), "-", "-n", notation, "--metric", metric];
                assert_eq!(output(&verify, &answer), "accepted\n", "{answer}");
            }
        }
    }
    let hint = run(&["apply"], output(&["solve", "--batch", "--hint"], SAMPLE));
    assert!(hint.code == 0 && hint.stderr.contains("this is a hint"), "{hint:?}");
    assert_eq!(output(&["apply"], "0\t\n"), SOLVED_GRID);
}

#[test]
fn a_count_is_set_apart_by_any_separator() {
    for answer in ["2/2 3 3/1 2 2", "2, 2 3 3, 1 2 2", "[2,\n[2,3,3],[1,2,2]]"] {
        assert_eq!(output(&["apply", "-b", SAMPLE], answer), SOLVED_GRID);
    }
    assert_refused(run(&["apply"], "2\n2 3 3\n1 2"), "unfinished move");
    assert_refused(run(&["apply", "-n", "steps"], "R0' U1"), "found \"R0'\"");
    assert_refused(run(&["apply"], SAMPLE), "this is a board");
}

#[test]
fn the_longest_answers_play_back() {
    let board = output(&["scramble", "--size", "20x20", "--seed", "1"], "");
    for form in [&["-n", "words"][..], &["--json"]] {
        let lessons = output(&[&["solve", "--tutor", "--metric", "steps"], form].concat(), &board);
        assert!(lessons.len() > 65_536);
        let end = output(&["apply", "--json", "-n", "words", "-b", &board], lessons);
        assert!(end.contains("\"solved\":true"));
    }
}
