//! Boards as other programs write them, and what is said when they cannot be read.

use rubik_square::{Board, Scrambler};

use crate::*;

fn boards() -> [Board; 3] {
    [3, 4, 5].map(|distance| Scrambler::new(14).at_distance(distance).unwrap())
}

/// Fills in a form: `{1}` to `{4}` are the rows, `{all}` the tiles and `{letters}` the letters, with
/// `between` between the numbers, and `{n}` is the board's index.
fn write(form: &str, between: &str, n: usize, board: Board) -> String {
    let tiles = board.to_tiles();
    let numbers = tiles.map(|tile| tile.to_string());
    let letters = String::from_iter(tiles.map(|tile| char::from(b'@' + tile)));
    let mut text = form.replace("{all}", &numbers.join(between)).replace("{letters}", &letters);
    for (row, numbers) in (1..).zip(numbers.chunks(4)) {
        text = text.replace(&format!("{{{row}}}"), &numbers.join(between));
    }
    text.replace("{n}", &n.to_string())
}

fn names(prefix: &str, between: &str) -> String {
    Vec::from_iter((0..16).map(|n| format!("{prefix}{n}"))).join(between)
}

#[track_caller]
fn assert_noted(outcome: &Outcome, text: &str, note: &str) {
    let is_noted = outcome.stderr.contains(note) && outcome.stderr.is_empty() == note.is_empty();
    assert!(outcome.code == 0 && is_noted, "{text}\n{outcome:?}");
}

#[test]
fn a_single_board_is_read_in_each_form() {
    let board = boards()[2];
    let answer = output(&["solve"], board.to_string());
    let mut faults = Vec::new();
    for (form, between, note) in [
        ("{\"board\": [{all}], \"solved\": false}", ", ", ""),
        ("{\n  \"name\": \"x\",\n  \"board\": [\n    {all}\n  ]\n}\n", ",\n    ", "key \"name\""),
        ("[{\"board\": [[{1}], [{2}], [{3}], [{4}]]}]", ".0,", ""),
        ("{\"board\": \"{letters}\"}", "", ""),
        ("{1}\n{2}\n{3}\n{4}", ".000e+00 ", ""),
        ("{all}", ".0\n", ""),
        ("array([{1}., {2}.,\n   {3}., {4}.])", "., ", ""),
        ("array([[{1}],\n  [{2}],\n  [{3}],\n  [{4}]], dtype=uint8)", ", ", ""),
        ("array([{all}],\n      dtype=uint8)", ", ", ""),
        ("b <- c({all})", ", ", "label \"b\""),
        ("[np.int64({all})]", "), np.int64(", ""),
        ("start = np.array([[{1}], [{2}], [{3}], [{4}]])", ", ", "label \"start\""),
        ("int b[4][4] = {\n {{1}},\n {{2}},\n {{3}},\n {{4}}\n};", ", ", "line 1"),
        ("Case #7: {all}", " ", "label \"Case #7\""),
        ("Row 1: {1}\nRow 2: {2}\nRow 3: {3}\nRow 4: {4}", " ", "label"),
        ("start {all}", " ", "column 1"),
        ("4x4m20:{all}", ",", ""),
        ("Try this:\n\n```text\n{1}\n{2}\n{3}\n{4}\n```\n\nGood luck!", " ", "line 10"),
        ("| {1} |\n|---|---|---|---|\n| {2} |\n| {3} |\n| {4} |", " | ", ""),
        ("| 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|\n|{1}|\n|{2}|\n|{3}|\n|{4}|", "|", "header"),
        (
            "|   | 0 | 1 | 2 | 3 |\n|--:|--:|--:|--:|--:|\n|0|{1}|\n|1|{2}|\n|2|{3}|\n|3|{4}|",
            "|",
            "header",
        ),
        (";0;1;2;3\n0;{1}\n1;{2}\n2;{3}\n3;{4}", ";", "column 1"),
        ("0,1,2,3\n{1}\n{2}\n{3}\n{4}", ",", "header"),
        ("    0  1  2  3\n0  {1}\n1  {2}\n2  {3}\n3  {4}", "  ", "header"),
        (
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",{1}\n\"2\",{2}\n\"3\",{3}\n\"4\",{4}",
            ",",
            "column 1",
        ),
        ("a,b,c,d,sum\n{1},30\n{2},31\n{3},32\n{4},43", ",", "column \"sum\""),
        ("c1,c3,c2,c4\n{1}\n{2}\n{3}\n{4}", ",", "out of order"),
        ("name,board\nmine,\"{1}\n{2}\n{3}\n{4}\"", " ", "column \"name\""),
        ("1\n{1}\n{2}\n{3}\n{4}", " ", ""),
        ("very good test data\n{all}", " ", "line 1 is passed over as a title"),
        ("My level\n{all}", " ", "line 1 is passed over as a title"),
    ] {
        let text = write(form, between, 0, board);
        let outcome = run(&["solve"], &text);
        if outcome.stdout != answer
            || !outcome.stderr.contains(note)
            || outcome.stderr.is_empty() != note.is_empty()
        {
            faults.push(format!("{text:?}: {outcome:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_batch_is_read_in_each_form() {
    let results =
        output(&["solve", "--batch"], boards().map(|board| format!("{board:#}\n")).concat());
    let mut faults = Vec::new();
    for (top, form, between, flags, note) in [
        ("", "{1}\n{2}\n{3}\n{4}\n\n", " ", "", ""),
        ("3\n", "{1}\n{2}\n{3}\n{4}\n", " ", "", ""),
        ("", "Board {n}:\n{1}\n{2}\n{3}\n{4}\n", " ", "", "line 11"),
        ("", "{all}\n", ".000e+00 ", "", ""),
        ("", "{\"distance\":null,\"board\":[{all}]}\n", ",", "", ""),
        ("[\n", " {\n  \"board\": [\n{all}\n]\n },\n", ",\n", "", ""),
        ("[", "{\"board\":[{all}]},", ",", "", ""),
        ("", "{1}\n{2}\n{3}\n{4}\n", ".000e+00 ", "", ""),
        ("array([", "[[{1}.],\n [{2}.],\n [{3}.],\n [{4}.]],\n\n", "., ", "", ""),
        ("array([", "[{1}., {2}., {3}.,\n  {4}.],\n", "., ", "", ""),
        ("[\n", " [\n  {all}\n ],\n", ",\n  ", "", ""),
        ("[\n", "[\n[\n{1}\n],\n[\n{2}\n],\n[\n{3}\n],\n[\n{4}\n]\n],\n", ",\n", "", ""),
        ("", "4x4:{all}\n", ",", "", ""),
        ("", "level {n}: {letters}\n", "", "", "label"),
        ("id,board\n", "{n},{letters}\n", "", "", "column \"id\""),
        ("id,goal,board\n", "{n},ABCDEFGHIJKLMNOP,\"[{all}]\"\n", ", ", "", "\"goal\""),
        ("name\tstate\tnote\n", "x{n}\t{all}\tsay, what\n", ",", "", "\"note\""),
        ("", "easy,{letters}\n", "", "", "column 1"),
        (&format!(",{}\n", names("", ",")), "{n},{all}\n", ",", "", "header"),
        (&format!("id,{},moves\n", names("", ",")), "{n},{all},7\n", ",", "", "\"moves\""),
        (&format!("seed;{}\n", names("Tile ", ";")), "9{n};{all}\n", ";", "", "\"seed\""),
        (&format!("{}\n", names("", ",")), "{all}\n", ",", "--header", "header"),
        ("from,to\n", "ABCDEFGHIJKLMNOP,{letters}\n", "", "--column=to", "\"from\""),
        ("", "7 7 {all} 1\n", " ", "--column=3", "column 19"),
        ("| id | board |\n|----|---|\n", "| {n} | {all} |\n", " ", "", "\"id\""),
    ] {
        let rows = (0..).zip(boards()).map(|(n, board)| write(form, between, n, board));
        let text = top.to_owned() + &String::from_iter(rows);
        let outcome = run(
            &Vec::from_iter(["solve", "--batch"].into_iter().chain(flags.split_terminator(' '))),
            &text,
        );
        if outcome.code != 0
            || outcome.stdout != results
            || !outcome.stderr.contains(note)
            || outcome.stderr.is_empty() != note.is_empty()
        {
            faults.push(format!("{text:?}: {outcome:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn boards_for_a_pattern_are_read_in_the_same_forms() {
    let goal = ["--goal", "RRRR GGGG BBBB YYYY"];
    let json = output(&[&["apply", "--json", "-m", "2 1 1"][..], &goal].concat(), "");
    for text in
        [&json, "YRRR\nRGGG\nGBBB\nBYYY", "id,board\n7,YRRRRGGGGBBBBYYY", "x = YRRR RGGG GBBB BYYY"]
    {
        assert_eq!(run(&[&["solve"][..], &goal].concat(), text).stdout, "1\n2 1 3\n", "{text}");
        assert_eq!(run(&[&["solve", "--batch"][..], &goal].concat(), text).stdout, "1\t2 1 3\n");
    }
}

#[test]
fn what_is_in_doubt_gets_a_note() {
    let text = format!("{}\n{SAMPLE}", names("", ","));
    let outcome = run(&["solve", "--batch", "--hint"], &text);
    assert_noted(&outcome, &text, "--header");
    assert_eq!(outcome.stdout, "0\t\n2\t2 3 3\n");
    let text = format!("#1 {SAMPLE}");
    assert_noted(&run(&["solve", "--batch"], &text), &text, "no board was found");
}

#[test]
fn refusals_name_their_cause() {
    let grid = |side: usize| {
        let row =
            |row| String::from_iter((1..=side).map(|n| format!("{} ", row * side + n))) + "\n";
        String::from_iter((0..side).map(row))
    };
    let mut faults = Vec::new();
    for (text, cause) in [
        (&*grid(5).replace("25", "2"), "its shape makes it 5x5"),
        (&grid(5).replace("25", ""), "row 5 has 4 tiles"),
        (&grid(21), "cannot be 21x21: sizes go from 2x2 to 20x20"),
        ("30x2:1,2,3,4,5,6", "cannot be 30x2"),
        ("3x3:1,2,3,4,5,6", "too few tiles: found 6, and a 3x3 board has 9"),
        ("4x4#12345", "found \"4x4\""),
        (&format!("0,{}", SAMPLE.replace(' ', ",")), "--column"),
        (&format!("1,{SWAP}"), "--column"),
        ("0,1,2,15,4\n1,7,8,3,6\n2,9,10,5,12\n3,13,14,11,16", "--column"),
        ("[[1, 2, 3], [4, 5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]", "rows of one length"),
        ("[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12],", "never closed"),
        ("{\"board\": [[1, 2], [3, 4], [5, 6]], \"size\": \"3x2\"}", "is 2x3, where 3x2"),
        ("PK\x03\x04\x14\0", "save it as CSV"),
        (&format!("{SAMPLE}\n{SAMPLE}"), "--batch"),
        (&grid(4).repeat(2), "--batch"),
        (&format!("1 2 3 4\n{}", grid(4)), "--header"),
        (&format!("{}\n{SAMPLE}", names("", ",")), "--header"),
        (&format!("from,to\n{SOLVED},{SWAP}"), "--column"),
        (&format!("YYYY GGGG RRRR BBBB\n{SAMPLE}"), "line 1"),
        (&format!("2\n{SAMPLE}"), "the count at the top says 2"),
        (&format!("{SAMPLE} 1"), "too many tiles"),
        (&SAMPLE.replace(' ', ",").replace("15", ""), "too few tiles"),
        ("1,2,3,4\n5,,7,8\n9,10,11,12\n13,14,15,16", "row 2 has 3 tiles"),
        (",0,1,2,3\n0,1,2,3,4\n1,5,,7,8\n2,9,10,11,12\n3,13,14,15,16", "line 3: cell 2 is empty"),
        (",a,b,c,d\n0,1,2,3,4\n1,5,5,7,8\n2,9,10,11,12\n3,13,14,15,16", "tile 5 is repeated"),
        (&SAMPLE.replace("15", "NaN"), "missing; found \"NaN\""),
        (&SAMPLE.replace("15", "fifteen"), "found \"fifteen\""),
        (&SAMPLE.replace("15", "15.5"), "found \"15.5\""),
        (&format!("{}the end", grid(4)), "line 5"),
        ("{\"tiles\": [1, 2, 3, 4, 5]}", "no \"board\" key"),
    ] {
        let outcome = run(&["solve"], text);
        if outcome.code != 2 || !outcome.stderr.contains(cause) {
            faults.push(format!("{text:?}: {outcome:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_refused(run(&["solve", SAMPLE], ""), "this is a board, where a file is expected");
    assert_refused(run(&["solve", "--board", path(&file(SAMPLE))], ""), "is a file");
}

#[test]
fn a_fault_costs_a_batch_one_result() {
    let results = |text: String| run(&["solve", "--batch", "--hint"], text).stdout;
    let grid = "1 2 15 4\n7 8 3 6\n9 10 5 12\n13 14 11 16\n";
    for faulty in
        [grid.replace("8", "x"), grid.replace(" 8", ""), grid.replace("7 8 3 6\n", "") + "\n"]
    {
        assert_eq!(results(format!("{grid}{faulty}{grid}")), "2\t2 3 3\nerror\n2\t2 3 3\n");
    }
    assert_eq!(results(format!("[1, 2, 15\n{SAMPLE}\n[1, 2\n")), "error\n2\t2 3 3\nerror\n");
    // The index of this row is the tile that it lacks.
    let (header, row) = (names("c", ","), SAMPLE.replace(' ', ","));
    let table = format!("id,{header}\n14,{row}\n15,{}\n", row.replace("15", ""));
    assert_eq!(results(format!("id,{header}\n{row}")), "error\n");
    assert_eq!(results(table), "2\t2 3 3\nerror\n");
    assert_eq!(results(format!("id,board\n1,to do\n2,{SAMPLE}")), "error\n2\t2 3 3\n");
    assert_eq!(results(format!("{{\"board\":[1,2\n{{\"board\":[{row}]}}")), "error\n2\t2 3 3\n");
}
