use rubik_square::{Board, shortest_solutions};
use serde_json::Value;

use crate::*;

#[test]
fn the_board_comes_from_standard_input_a_file_or_an_option() {
    let board = file(SAMPLE);
    assert_eq!(output(&["solve"], SAMPLE), ANSWER);
    assert_eq!(output(&["solve", "-"], SAMPLE), ANSWER);
    assert_eq!(output(&["solve", path(&board)], ""), ANSWER);
    assert_eq!(output(&["solve", "--board", SAMPLE], ""), ANSWER);
    assert_eq!(output(&["solve"], SOLVED), "0\n");
    assert!(output(&["solve"], SWAP).starts_with("8\n"));
}

#[test]
fn moves_are_written_in_the_notation_asked_for() {
    assert_eq!(output(&["solve", "--notation", "loopover"], SAMPLE), "-1C2 2R1\n");
    assert_eq!(output(&["solve", "--notation", "steps"], SAMPLE), "U2 R1 R1\n");
    assert_eq!(
        output(&["solve", "--notation", "words"], SAMPLE),
        "column 3 up by 1\nrow 2 right by 2\n"
    );
    assert_eq!(output(&["solve", "--notation", "words"], SOLVED), "no moves needed\n");
}

#[test]
fn json_is_one_object_with_the_judges_triples() {
    let board = r#""board":[1,2,15,4,7,8,3,6,9,10,5,12,13,14,11,16]"#;
    let solved =
        format!(r#"{{{board},"length":2,"moves":[[2,3,3],[1,2,2]],"proven_shortest":true}}"#);
    assert_eq!(output(&["solve", "--json"], SAMPLE), solved + "\n");
    let unsolved = format!(r#"{{{board},"length":null,"moves":null,"proven_shortest":null}}"#);
    let outcome = run(&["solve", "--json", "--max-moves", "1"], SAMPLE);
    assert_eq!((outcome.code, outcome.stdout), (1, unsolved + "\n"));
}

#[test]
fn beyond_the_limit_is_exit_code_1() {
    assert_eq!(
        run(&["solve", "--max-moves", "7"], SWAP).parts(),
        (1, "", "the board needs more than 7 moves\n")
    );
    assert_eq!(output(&["solve", "--max-moves", "2"], SAMPLE), ANSWER);
}

#[test]
fn quick_says_when_it_may_not_be_shortest() {
    assert_eq!(output(&["solve", "--quick"], SAMPLE), ANSWER);
    // The quick search alone gives 25 steps, and the least is 13.
    let outcome = run(&["solve", "--quick", "--metric", "steps"], "BACEMNPKDJLHGFOI");
    let length: usize = outcome.stdout.lines().next().unwrap().parse().unwrap();
    assert!(
        length <= 15 && outcome.stderr == "note: a shorter solution may exist\n",
        "{outcome:?}"
    );
}

#[test]
fn any_board_can_be_the_goal() {
    assert_eq!(output(&["solve", "--goal", SAMPLE], SOLVED), "2\n1 2 2\n2 3 1\n");
    assert_refused(run(&["solve", "--goal", "1 2 3"], SOLVED), "found 3 cells");
}

#[test]
fn a_goal_may_have_the_forms_of_a_file() {
    let floats = SAMPLE.replace(' ', ". ") + ".";
    let listed = SAMPLE.replace(' ', ",");
    let forms = [
        floats,
        format!("1\n{SAMPLE}"),
        format!("4x4:{listed}"),
        format!("np.array([{listed}])"),
        format!("{{\"board\": [{listed}]}}"),
    ];
    for goal in forms {
        assert_eq!(output(&["solve", "--goal", &goal], SAMPLE), "0\n", "{goal}");
    }
    let titled = run(&["solve", "--goal", &format!("Target\n{SAMPLE}")], SAMPLE);
    assert_eq!((titled.code, &*titled.stdout), (0, "0\n"));
    assert!(titled.stderr.contains("--goal: line 1 is passed over"), "{titled:?}");
}

#[test]
fn a_goal_of_sixteen_cells_has_one_reading() {
    // These are eight tiles and eight open cells, and not eight floats.
    let goal = "1. 2. 3. 4. 5. 6. 7. 8.";
    let board = "1 9 2 10 3 11 4 12 5 13 6 14 7 15 8 16";
    assert_eq!(output(&["solve", "--goal", goal], board), "0\n");
    assert_refused(run(&["solve", "--goal", "RRRR GGGG BBBB YYY"], SOLVED), "found 15");
    assert_refused(run(&["solve", "--goal", "RRRR GGGG BBBB YYY?"], SOLVED), "column 19");
}

#[test]
fn a_hint_is_one_move_and_the_number_left() {
    assert_eq!(output(&["solve", "--hint"], SAMPLE), "2 3 3 # 2 moves to go\n");
    assert_eq!(output(&["solve", "--hint"], SOLVED), "# 0 moves to go\n");
    assert!(
        output(&["solve", "--hint", "--json"], SAMPLE).contains(r#""length":2,"moves":[[2,3,3]],"#)
    );
}

#[test]
fn all_lists_every_shortest_solution() {
    let expected: Vec<_> = shortest_solutions(SWAP.parse::<Board>().unwrap())
        .map(|moves| format!("{moves}\n"))
        .collect();
    assert_eq!(output(&["solve", "--all"], SWAP), expected.join("\n"));
    assert_eq!(output(&["solve", "--all", "-n", "steps"], SWAP).lines().count(), expected.len());
    let object: Value = output(&["solve", "--all", "--json"], SWAP).parse().unwrap();
    assert_eq!(object["solutions"].as_array().unwrap().len(), expected.len());
    assert_eq!(object["solutions"][0], object["moves"]);
}

#[test]
fn stats_go_to_standard_error() {
    let outcome = run(&["solve", "--stats"], SAMPLE);
    assert!(
        outcome.stdout == ANSWER && outcome.stderr.starts_with("1 solution, 3 units of work, "),
        "{outcome:?}"
    );
}

#[test]
fn steps_draw_each_board_and_use_no_colour_in_a_pipe() {
    let picture = "\
start
   1   2  15   4
   7   8   3   6
   9  10   5  12
  13  14  11  16

move 1 of 2: column 3 up by 1 (2 3 3)
   1   2   3   4
   7   8   5   6
   9  10  11  12
  13  14  15  16
           ^

move 2 of 2: row 2 right by 2 (1 2 2)
   1   2   3   4
   5   6   7   8  >
   9  10  11  12
  13  14  15  16
";
    assert_eq!(output(&["solve", "--steps"], SAMPLE), picture);
}

#[test]
#[cfg(target_os = "linux")]
fn all_writes_solutions_as_it_finds_them() {
    // Their 29 MB would not fit under this limit.
    let script = "ulimit -d 16384; \"$0\" solve --all --json --metric steps -b KLIJOPMNCDABGHEF | head -c 300000";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_rubik-square")]);
    let outcome = process::run(&mut shell, b"");
    assert_eq!((outcome.stdout.len(), &*outcome.stderr), (300_000, ""));
    let none = run(&["solve", "--all", "--json", "--max-moves", "1"], SAMPLE);
    assert!(none.code == 1 && none.stdout.ends_with("\"solutions\":[]}\n"), "{none:?}");
}

#[test]
fn obeying_hints_lowers_their_count_every_time() {
    let swapped =
        format!("2 1 {}", Vec::from_iter((3..=36).map(|tile: u8| tile.to_string())).join(" "));
    for (start, options) in [
        ("BACEMNPKDJLHGFOI", &["--quick", "--metric", "steps"][..]),
        ("BACEMNPKDJLHGFOI", &["--time-limit", "0", "--metric", "steps"]),
        (&swapped, &["--quick"]),
        (&swapped, &["--time-limit", "5ms", "--batch"]),
        ("ZGG YRX RBB", &["--quick", "--goal", "RR. GG. BB."]),
    ] {
        let (mut board, mut count) = (start.to_owned(), u64::MAX);
        let goal =
            options.iter().position(|&flag| flag == "--goal").map_or(&[][..], |at| &options[at..]);
        while count > 0 {
            let hint = run(&[&["solve", "--hint", "--json"], options].concat(), &board).stdout;
            let next = hint.parse::<Value>().unwrap()["length"].as_u64().unwrap();
            assert!(next < count, "{options:?} gives {next} after {count}, for {board}");
            (board, count) = (output(&[&["apply", "-b", &board], goal].concat(), hint), next);
        }
    }
}
