//! Every record gives one result, in its place, and a bad one never changes how the others are read.

use crate::*;

const LETTERS: &str = "ABODGHCFIJELMNKP";
const NEEDS_6: &str = "JFKHECOAINLPMBGD";
const GRID: &str = "1 2 15 4\n7 8 3 6\n9 10 5 12\n13 14 11 16\n";

/// The first word of each result, and the exit code is 2 exactly if one is `error`.
#[track_caller]
fn lengths(arguments: &[&str], input: &str) -> String {
    let outcome = run(&[&["solve", "--batch"], arguments].concat(), input);
    assert_eq!(outcome.code, if outcome.stdout.contains("error") { 2 } else { 0 }, "{outcome:?}");
    Vec::from_iter(outcome.stdout.lines().filter_map(|line| line.split('\t').next())).join(" ")
}

#[test]
fn files_with_a_bad_or_unusual_record_keep_their_results_in_step() {
    for (name, flags, expected) in [
        ("empty-board.csv", &[][..], "2 error 6"),
        ("first-row-na.csv", &[], "error 2 6"),
        ("first-row-typo.csv", &["--column", "start"], "error 6"),
        ("short-board.csv", &[], "2 error"),
        ("hash-name.csv", &[], "2 6 7"),
        ("semicolon-in-note.csv", &[], "2 6"),
        ("two-labels.txt", &[], "error"),
        ("two-labels.txt", &["--column", "start"], "2"),
        ("fence-typo.md", &[], "2 error 6"),
        ("short-grid.txt", &[], "error 6 7"),
        ("own-output.jsonl", &[], "error 2"),
        ("other-key.jsonl", &["--column", "question"], "2 6"),
        ("nested-key.json", &["--column", "/scramble/grid"], "2"),
        ("boards-key.json", &[], "2 6 7"),
        ("sixteen.sav", &[], "2"),
        ("stray-tile.txt", &[], "error"),
        ("title-hard.txt", &[], "1 2"),
        ("rows-4x5.jsonl", &[], "1 2"),
        ("blocks-4x6.txt", &[], "1 2"),
        ("bad-cell-5x5.txt", &[], "error 1 2"),
        ("two-lines-of-8.txt", &[], "error"),
        ("two-lines-of-8.txt", &["--size", "8x2"], "1"),
        ("two-lines-of-8.txt", &["--size", "4x4"], "8"),
        ("sides-swapped.json", &["--size", "3x2"], "error"),
        ("nested-8x2.json", &["--size", "4x4"], "error"),
        ("nested-8x2.json", &[], "1"),
        ("slashes-9x4.txt", &[], "1"),
        ("pandas-4x5.csv", &[], "2"),
        ("size-line.txt", &[], "2"),
        ("digits-3x3.txt", &[], "2"),
        ("both-cases.txt", &["--goal", "ABC/abc"], "1"),
        ("kata-5x8.txt", &["--goal", "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY/Z0123/45678/9abcd"], "2"),
        ("quotes-after-blank.csv", &[], "2"),
        ("mid-game.sav", &[], "1"),
        ("sixteen-link.txt", &[], "2"),
    ] {
        let path = format!("tests/cli/inputs/{name}");
        assert_eq!(lengths(&[&[&*path], flags].concat(), ""), expected, "{name}");
        let single = run(&[&["solve", &path], flags].concat(), "");
        assert_eq!(
            single.stdout.lines().next(),
            expected.parse::<u8>().ok().map(|_| expected),
            "{name}"
        );
    }
}

#[test]
fn a_record_without_its_board_is_an_error_in_its_place() {
    for text in [
        format!("name,board\n#1,NA\n#2,{LETTERS}\n"),
        format!("id,board\n1,\"ABOD\n2,\"{LETTERS}\"\n"),
        format!("id,board,goal\n1,{SOLVED}\n2,{LETTERS},{SOLVED}\n"),
        format!("board\n\"\"\n{LETTERS}\n"),
        format!("Case 1:\nCase 2: {LETTERS}\n"),
        format!("ABODGHCFIJ?\n{LETTERS}\n"),
        format!("[null, [{}]]", SAMPLE.replace(' ', ",")),
        format!("[\"\", \"{LETTERS}\"]"),
        format!("[null, {{\"board\": \"{LETTERS}\"}}]"),
        format!("{{\"boards\": [null, \"{LETTERS}\"]}}"),
        format!("{{\"board\": oops}}\n{{\"board\": \"{LETTERS}\"}}"),
    ] {
        assert_eq!(lengths(&[], &text), "error 2", "{text}");
    }
}

#[test]
fn doubt_is_an_error_that_names_a_flag() {
    let typo = "tests/cli/inputs/first-row-typo.csv";
    assert_refused(run(&["solve", "--batch", typo], ""), "--column");
    assert_refused(run(&["solve", "tests/cli/inputs/two-labels.txt"], ""), "--column");
    for text in [
        format!("start,end\nNA,{SOLVED}\n{LETTERS},{SOLVED}\n"),
        format!("start,goal\nNA,{SOLVED}\n"),
        format!("name,state\nx,to do\ny,{LETTERS}\n"),
    ] {
        assert_refused(run(&["solve", "--batch"], text), "--column");
    }
    assert_refused(run(&["solve", "--column", "start"], SAMPLE), "no column \"start\"");
    let endless_grids = "0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15\n".repeat(2000);
    assert!(
        run(&["solve", "--batch"], &endless_grids).stderr.contains("--header or --format text")
    );
    assert_eq!(lengths(&["--format", "text"], &endless_grids), ["0"; 2000].join(" "));
}

#[test]
fn the_format_can_be_named() {
    let rows = format!("1,{LETTERS}\n2,{NEEDS_6}\n");
    assert_eq!(lengths(&["--format", "table", "--column", "2"], &rows), "2 6");
    assert_eq!(lengths(&["--format", "text"], &rows), "error error");
    let late_fence = format!("{LETTERS}\nAnd this one:\n```\n{NEEDS_6}\n```\nThank you.\n");
    assert_eq!(lengths(&["--format", "markdown"], &late_fence), "2 6");
    let late_object = format!("\"{LETTERS}\"\n{{\"board\": \"{NEEDS_6}\", \"id\": 1}}\n");
    assert_eq!(lengths(&["--format", "json"], &late_object), "2 6");
    assert_refused(run(&["solve", "--format", "sixteen"], GRID), "no GAME line");
}

#[test]
fn a_save_must_be_of_sixteen_and_of_the_size_asked_for() {
    let save = std::fs::read_to_string("tests/cli/inputs/sixteen.sav").unwrap();
    assert_refused(run(&["solve"], save.replace("Sixteen", "Fifteen")), "not of Sixteen");
    assert_refused(run(&["solve", "--size", "4x4"], save.replace("4x4", "8x2")), "is 8x2");
    assert_refused(run(&["solve"], save.replace("DESC", "AUX")), "no DESC");
}

#[test]
fn a_save_is_read_where_its_player_stands() {
    let save = std::fs::read_to_string("tests/cli/inputs/mid-game.sav").unwrap();
    let solved = save.replace("NSTATES :1:2", "NSTATES :1:3") + "SOLVE   :1:S\n";
    for (state, length) in [("1", "2"), ("2", "1"), ("3", "0"), ("4", "error")] {
        assert_eq!(
            lengths(&[], &solved.replace("STATEPOS:1:2", &format!("STATEPOS:1:{state}"))),
            length
        );
    }
}

#[test]
fn a_broken_document_ends_with_an_error_that_says_so() {
    let object = |board: &str| format!(" {{\n  \"board\": {board}\n }}");
    let good = object(&format!("\"{LETTERS}\""));
    let outcome = run(&["solve", "--batch"], format!("[\n{good},\n{},\n{good}\n]", object("oops")));
    assert_eq!((outcome.code, outcome.stdout.lines().last()), (2, Some("error")));
    assert!(outcome.stderr.contains("to line 11, is not read"), "{outcome:?}");
}

#[test]
fn repeated_colours_point_to_the_goal() {
    for text in ["BBRY BGGR RBRG GYYY", "BBRY\nBGGR\nRBRG\nGYYY", "1 1 2 2 1 1 2 2 3 3 4 4 3 3 4 4"]
    {
        assert_refused(run(&["solve"], text), "--goal");
        assert!(run(&["solve", "--batch"], text).stderr.contains("--goal"), "{text}");
    }
    assert!(!run(&["solve"], "ABODGHCFIJELMNKA").stderr.contains("--goal"));
}

#[test]
fn long_lists_and_objects_are_read_to_their_end() {
    let blank_lines = "\n".repeat(60_000);
    assert_eq!(lengths(&[], &format!("[1{blank_lines}{SAMPLE}")), "error 2");
    assert_eq!(lengths(&[], &format!("{{\"board\":{blank_lines}\"{SAMPLE}\"}}")), "2");
    let boards = vec![format!("\"{SAMPLE}\""); 3000].join(",");
    assert_eq!(lengths(&[], &format!("{{\"boards\":[{boards}]}}")), ["2"; 3000].join(" "));
}

#[test]
fn a_line_that_is_mostly_cells_is_a_record_however_damaged() {
    let joined = SAMPLE.replace(' ', "-");
    for damaged in ["ABODGHCF", "A B O D G H", "BCADEFHI", "NA", "???", &joined, "[[1, 2], [3, 4]"]
    {
        assert_eq!(
            lengths(&[], &format!("{LETTERS}\n{damaged}\n[[3, 1, 2], [4, 5, 6]]")),
            "2 error 1",
            "{damaged}"
        );
    }
    assert_eq!(lengths(&[], "23145679\n231456789"), "error 1");
    assert_eq!(lengths(&[], "2 3 1\n4 5 6\nNA NA NA"), "error");
    assert_eq!(
        lengths(&[], ",0,1,2,3,4,5,6,7,8\n0,2,3,1,4,5,6,7,8\n1,2,3,1,4,5,6,7,8,9"),
        "error 1"
    );
}

#[test]
fn a_first_line_that_looks_like_tiles_is_a_heading_only_if_it_repeats_them() {
    for (text, length) in [
        ("HARD\nBCDA\nEFGH\nIJKL\nMNOP", "1"),
        ("UVWXy\nABCDE\nFGHIJ\nKLMNO\nPQRST", "5"),
        ("3 2\n2 1\n3 4\n5 6", "1"),
        ("2 9\n2 3 4 5 6 7 8 9 1\n10 11 12 13 14 15 16 17 18", "1"),
        ("Unnamed: 0,0,1,2\n0,2,3,1\n1,4,5,6", "1"),
        ("https://example.org/sixteen.html#3x2%3A2%2C3%2C1%2C4%2C5%2C6", "1"),
    ] {
        assert_eq!(lengths(&[], text), length, "{text}");
    }
}
