//! Boards that are not 4x4.

use rubik_square::Scrambler;
use rubik_square::grid::{Alphabet, Board, Size};
use serde_json::{Value, json};

use crate::*;

const SHUFFLED_5X5: &str = "FHLTBMIGNYQKDSXRWAPOVUCJE";

fn object(arguments: &[&str], input: &str) -> Value {
    run(&[arguments, &["--json"]].concat(), input).stdout.parse().unwrap()
}

/// The size and the tiles of each board of a batch, or of a single one, as they are read.
fn read(flags: &[&str], text: &str) -> Result<Vec<(String, Value)>, Outcome> {
    let outcome = run(&[&["solve", "--json", "--tutor", "--hint"], flags].concat(), text);
    let board = |line: &str| {
        let mut object: Value = line.parse().unwrap();
        (object["size"].as_str().unwrap_or("4x4").to_owned(), object["board"].take())
    };
    if outcome.code == 0 { Ok(outcome.stdout.lines().map(board).collect()) } else { Err(outcome) }
}

fn shuffled(size: &str, seed: u64) -> Board {
    let mut board = Board::sorted(size.parse().unwrap());
    board.shuffle(&mut Scrambler::new(seed));
    board
}

#[test]
fn the_size_comes_from_the_shape_an_id_or_a_square_count() {
    let mut faults = Vec::new();
    for size in
        ["2x2", "3x2", "2x3", "3x3", "4x3", "4x5", "5x4", "5x5", "6x6", "9x9", "16x16", "20x20"]
    {
        let sides: Size = size.parse().unwrap();
        let alphabets = match sides.cells() {
            ..=26 => &[Alphabet::FromOne, Alphabet::FromZero, Alphabet::Letters][..],
            36 => &[Alphabet::FromOne, Alphabet::DigitsAndLetters],
            _ => &[Alphabet::FromOne],
        };
        for board in [Board::sorted(sides), shuffled(size, 1)] {
            for &alphabet in alphabets {
                let grid = board.display(alphabet).to_string();
                let line = grid.replace('\n', " ");
                let mut forms = vec![
                    grid.replace(' ', ",").replace('\n', "\r\n"),
                    format!("My board:\n{grid}\n"),
                    grid.replace('\n', " / "),
                    format!("[[{}]]", grid.replace(' ', ", ").replace('\n', "], [")),
                    format!("{size}:{}", line.replace(' ', ",")),
                ];
                if sides.width() == sides.height() {
                    forms.push(line);
                }
                if matches!(alphabet, Alphabet::Letters | Alphabet::DigitsAndLetters) {
                    forms.extend([grid.replace(' ', ""), grid.replace(' ', "").replace('\n', " ")]);
                }
                for text in forms {
                    match read(&[], &text) {
                        Ok(read) if read == [(size.to_owned(), json!(board.tiles()))] => {}
                        read => faults.push(format!("{text:?}: {read:?}")),
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_size_may_rejoin_lines_but_not_contradict_rows() {
    let two_rows = "8 1 2 3 4 5 6 7\n9 10 11 12 13 14 15 16";
    assert_refused(run(&["solve"], two_rows), "--size");
    for text in [two_rows, "1 2\n3 4\n5 6\n7 8\n9 10\n11 12\n13 14\n16 15"] {
        assert_eq!(read(&["--size", "4x4"], text).unwrap()[0].0, "4x4");
        assert_eq!(read(&["--batch", "--goal", SOLVED], text).unwrap()[0].0, "4x4");
    }
    for ragged in ["1\n2 15 4 7 8\n\n3 6 9 10 5 12 13 14 11 16", "Abodg\nhc\nfijelmnkp"] {
        assert_eq!(output(&["solve"], ragged), ANSWER);
    }
    assert_refused(run(&["solve", "--size", "4x4"], two_rows.replace('\n', "/")), "8x2, where 4x4");
    assert_eq!(output(&["solve", "--size", "8x2"], two_rows), "1\n1 1 7\n");
    assert_refused(run(&["solve", "--size", "2x3"], "1 2 3\n4 5 6"), "3x2, where 2x3");
}

#[test]
fn a_column_that_counts_does_not_make_a_square_grid_a_table() {
    let transposed = "1 6 11 16 21\n2 7 12 17 22\n3 8 13 18 23\n4 9 14 19 24\n5 10 15 20 25";
    assert_eq!(read(&[], transposed).unwrap()[0].0, "5x5");
}

#[test]
fn a_batch_takes_each_board_at_its_own_size() {
    let boards = ["5x5", "5x4", "3x3", "6x6", "4x4"].map(|size| shuffled(size, 2));
    let expected = boards.map(|board| (board.size().to_string(), json!(board.tiles())));
    let grids = boards.map(|board| format!("{board}\n\n")).concat();
    assert_eq!(read(&["--batch"], &grids).unwrap(), expected);
    let outcome = run(&["solve", "--batch", "--tutor"], &grids);
    assert!(outcome.stderr.contains("line 7: this board is 5x4, and the first was 5x5"));

    // These are what is left of 4x4 boards.
    for text in ["1 2 3 4\n5 6 7 8\n9 10 11 12\n", "1 2 3 4\n"] {
        let outcome = run(&["solve", "--batch"], format!("{SOLVED}\n{text}"));
        assert!(
            outcome.stdout == "0\t\nerror\n" && outcome.stderr.contains("--size"),
            "{outcome:?}"
        );
    }
    let held = run(&["solve", "--batch", "--size", "3x3"], format!("{SOLVED}\nCABDEFGHI"));
    assert_eq!(held.stdout, "error\n1\t1 1 2\n");
    assert!(held.stderr.contains("found 16, and a 3x3 board has 9"), "{held:?}");
}

#[test]
fn scrambles_are_the_librarys_and_read_back_at_their_size() {
    for size in ["2x2", "8x2", "5x4", "5x5", "20x20"] {
        let expected = [(size.to_owned(), json!(shuffled(size, 7).tiles()))];
        for flags in [&[][..], &["--json"]] {
            let text = output(&[&["scramble", "--size", size, "--seed", "7"], flags].concat(), "");
            assert_eq!(read(&["--batch"], &text).unwrap(), expected);
        }
    }
    let boards = output(&["scramble", "--size", "5x3", "--distance", "4", "--count", "5"], "");
    assert_eq!(output(&["solve", "--batch"], boards).matches("4\t").count(), 5);
    assert_refused(run(&["scramble", "--size", "2x2", "--distance", "9"], ""), "try fewer");
}

#[test]
fn the_work_is_fixed_and_an_unproven_answer_says_so() {
    let quick = ["solve", "--quick", "--metric", "steps"];
    let (first, second) = (run(&quick, SHUFFLED_5X5), run(&quick, SHUFFLED_5X5));
    assert_eq!(first.parts(), second.parts());
    assert_eq!((first.code, &*first.stderr), (0, "note: a shorter solution may exist\n"));
    assert_eq!(object(&["apply", "-b", SHUFFLED_5X5], &first.stdout)["solved"], true);

    let hurried = object(&["solve", "--metric", "steps", "--time-limit", "0"], SHUFFLED_5X5);
    let length: u64 = first.stdout.lines().next().unwrap().parse().unwrap();
    assert!(hurried["length"].as_u64() > Some(length) && hurried["proven_shortest"] == false);
    assert_eq!(
        run(&["solve", "--size", "3x2", "--max-moves", "3"], "4 5 2 6 1 3").parts(),
        (1, "", "the board needs more than 3 moves\n")
    );
}

#[test]
fn lines_and_shifts_have_two_digits_in_every_notation() {
    let board = output(&["apply", "--size", "20x12", "-m", "1 11 10, 2 17 11"], "");
    let board_file = file(&board);
    for (notation, answer) in [
        ("judge", "2\n2 17 1\n1 11 10\n"),
        ("loopover", "1C16 10R10\n"),
        ("steps", &format!("D16{}\n", " R10".repeat(10))),
        ("steps-from-1", &format!("D17{}\n", " R11".repeat(10))),
        ("sixteen", "C16,1 R10,10\n"),
        ("sign", "17L 11U10\n"),
        ("words", "column 17 down by 1\nrow 11 right by 10\n"),
    ] {
        assert_eq!(output(&["solve", "-n", notation], &board), answer);
        let verify = ["verify", path(&board_file), "-", "-n", notation];
        assert_eq!(output(&verify, answer), "accepted\n");
        assert_eq!(
            output(&["apply", "--size", "20x12", "--inverse", "-n", notation], answer),
            board
        );
    }
    assert_eq!(output(&["solve", "--batch", "--size", "20x12"], board), "2\t2 17 1, 1 11 10\n");
    assert_refused(run(&["apply", "--size", "3x2"], "2 1 2"), "not a move of a 3x2 board");
}

#[test]
fn verify_holds_an_answer_to_the_best_that_it_finds() {
    let board = file("3x2:3,1,2,4,5,6");
    let verdict = |answer| run(&["verify", path(&board), "-"], answer).stdout;
    assert_eq!(verdict("2\n1 1 1\n1 1 1"), "not shortest: 2 moves, 1 more than the least, 1\n");
    assert_eq!(verdict("1\n1 1 1"), "does not solve: the moves leave 3x2:2,3,1,4,5,6\n");

    let (board, answer) = (file(SHUFFLED_5X5), output(&["solve", "--tutor"], SHUFFLED_5X5));
    let judged = object(&["verify", path(&board), "-"], &answer);
    assert_eq!((&judged["verdict"], &judged["least"]), (&json!("not shortest"), &Value::Null));
}

#[test]
fn a_goal_gives_the_size_and_may_repeat_tiles() {
    assert_eq!(output(&["solve", "--goal", "CAB/DEF"], "1 2 3 4 5 6"), "1\n1 1 1\n");
    assert_eq!(output(&["solve", "--goal", "3x2:3,1,2,4,5,6"], "ABCDEF"), "1\n1 1 1\n");
    let colours = ["--goal", "RRR ... BBB"];
    assert_eq!(output(&[&["solve"][..], &colours].concat(), "GRR BGG RBB"), "1\n2 1 1\n");
    assert_refused(run(&[&["solve"][..], &colours].concat(), "GRR BGG GBB"), "tile R is lacking");
    let picture = output(&[&["solve", "--steps"][..], &colours].concat(), "GRR BGG RBB");
    assert!(picture.ends_with("   R   R   R\n   G   G   G\n   B   B   B\n   v\n"), "{picture}");

    // There are more open cells than letters.
    let goal = format!("RRRRRR{}", ".".repeat(30));
    let board = output(&["scramble", "--goal", &goal, "--moves", "1"], "");
    assert_eq!(object(&["solve", "--goal", &goal], &board)["proven_shortest"], true);
}

#[test]
fn what_another_size_cannot_do_is_refused() {
    assert_refused(run(&["solve"], "BACDEFGHI"), "no solution: it is an odd permutation");
    assert_refused(run(&["solve"], "1 2 3 4 5 6"), "give --size");
    for size in ["21x20", "1x5", "1000000x1000000"] {
        assert_refused(run(&["scramble", "--size", size], ""), "sizes go from 2x2 to 20x20");
    }
    assert_refused(run(&["solve", "--size", "3x3", "--goal", SOLVED], ""), "a 3x3 board has 9");
    assert_refused(run(&["solve", "--all"], SHUFFLED_5X5), "--all: it is only for 4x4");
    assert_refused(run(&["scramble", "--codes", "--size", "5x5"], ""), "for 4x4 levels");
}
