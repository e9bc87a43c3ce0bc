use rubik_square::{Board, Level, Scrambler};

use crate::*;

#[test]
fn a_seed_gives_the_librarys_boards() {
    let mut scrambler = Scrambler::new(7);
    let shuffles = format!("{:#}\n{:#}\n", scrambler.shuffle(), scrambler.shuffle());
    assert_eq!(output(&["scramble", "--seed", "7", "--count", "2"], ""), shuffles);
    assert_eq!(
        output(&["scramble", "--seed", "7", "--moves", "5"], ""),
        format!("{:#}\n", Scrambler::new(7).scramble(5))
    );
    assert_ne!(output(&["scramble"], ""), output(&["scramble"], ""));
}

#[test]
fn a_distance_is_exact() {
    for distance in ["0", "4", "9"] {
        let results = output(
            &["solve", "--batch"],
            output(&["scramble", "--distance", distance, "--count", "20"], ""),
        );
        assert_eq!(
            results.lines().filter(|line| line.split('\t').next() == Some(distance)).count(),
            20
        );
    }
    assert_refused(run(&["scramble", "--distance", "14"], ""), "0..=13");
}

#[test]
fn the_moves_shown_make_the_board_shown() {
    for notation in ["judge", "loopover", "steps"] {
        let line = output(&["scramble", "--moves", "30", "--notation", notation], "");
        let (board, moves) = line.split_once('#').unwrap();
        assert_eq!(
            output(&["apply", "--notation", notation], moves).parse::<Board>(),
            board.parse()
        );
    }
    let object =
        r#"{"board":[5,2,3,4,9,6,7,8,13,10,11,12,1,14,15,16],"distance":null,"moves":[[2,1,3]]}"#;
    assert_eq!(
        output(&["scramble", "--moves", "1", "--seed", "2549", "--json"], "").trim_end(),
        object
    );
}

#[test]
fn a_distance_that_scrambles_miss_is_drawn_from_shuffles() {
    let goal = ["--goal", "AAAABBBBCCCCDDDD"];
    let asked = ["scramble", "--distance", "9", "--seed", "1", "--count", "8"];
    let boards = output(&[&asked[..], &goal].concat(), "");
    let results = output(&[&["solve", "--batch"][..], &goal].concat(), boards);
    assert_eq!(results.lines().filter(|line| line.starts_with("9\t")).count(), 8);
}

#[test]
fn codes_carry_their_goal_and_metric_to_solve() {
    let mut codes = String::from("My campaign\n");
    let mut expected = String::new();
    for goal in [SOLVED, "RRRR GGGG BBBB YYYY", "1 2 3 4 .... .... ...."] {
        for metric in ["moves", "steps"] {
            let puzzle = ["--goal", goal, "--metric", metric];
            let scramble = [&["scramble", "--moves", "6", "--seed", "3"][..], &puzzle].concat();
            let code = output(&[&scramble[..], &["--codes"]].concat(), "");
            let board = output(&scramble, "");
            let answer = output(&[&["solve"][..], &puzzle].concat(), &board);
            assert_eq!(output(&["solve", "--board", &code], ""), answer);
            assert_eq!(output(&["verify", path(&file(&code)), "-"], &answer), "accepted\n");

            let level: Level = code.parse().unwrap();
            assert!(level.is_par_proven() && answer.starts_with(&format!("{}\n", level.par())));
            codes += &format!("{} # {metric}\r\n\n", code.trim().to_lowercase());
            expected += &output(&[&["solve", "--batch"][..], &puzzle].concat(), board);
        }
    }
    assert_eq!(run(&["solve", "--batch"], codes).stdout, expected);
}

#[test]
fn options_override_a_codes_metric_but_not_its_goal() {
    let code = "L1-FNQ5-MK19-7CFG-G022-BDAS";
    assert_eq!(output(&["solve"], code), ANSWER);
    assert_eq!(output(&["solve", "--format", "codes"], code.replace('-', " ")), ANSWER);
    assert!(output(&["solve", "--metric", "steps"], code).starts_with("3\n"));
    assert_refused(run(&["solve", "--goal", "AAAABBBBCCCCDDDD"], code), "leave out --goal");
    assert_refused(run(&["solve"], code.replace("19", "91")), "line 1: the level is mistyped");
    let object = output(&["scramble", "--moves", "0", "--codes", "--json"], "");
    assert!(object.contains(r#""code":"L1-"#), "{object}");
}
