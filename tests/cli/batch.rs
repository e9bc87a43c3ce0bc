use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::*;

#[test]
fn the_sample_files_get_their_lengths_in_order() {
    for name in ["tests/data/seven.txt", "tests/data/mixed.txt"] {
        let text = std::fs::read_to_string(name).unwrap();
        let results = output(&["solve", "--batch", name], "");
        let lengths = results.lines().map(|line| line.split('\t').next());
        assert!(lengths.eq(text.lines().skip(1).map(|line| line.split("# ").nth(1))), "{name}");
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_solved() {
    for newline in ["\n", "\r\n", "\r"] {
        let input = [SAMPLE, "", "1 2 x", SWAP, "# end", "1 2 3", SOLVED].join(newline);
        let outcome = run(&["solve", "--batch", "--max-moves", "7"], input);
        assert_eq!(
            (outcome.code, &*outcome.stdout),
            (2, "2\t2 3 3, 1 2 2\nerror\nnone\nerror\n0\t\n")
        );
        let complaints: Vec<_> = outcome.stderr.lines().collect();
        assert!(
            complaints[0].starts_with("error: standard input: line 3, column 5: not a tile"),
            "{complaints:?}"
        );
        assert!(
            matches!(complaints[1..], [only] if only.contains("line 6: too few tiles: found 3"))
        );
    }
    assert_eq!(run(&["solve", "--batch", "--max-moves", "7"], SWAP).parts(), (1, "none\n", ""));
}

#[test]
fn json_lines_carry_their_line_numbers() {
    let outcome = run(&["solve", "--batch", "--json"], format!("\n{SAMPLE}\nBACDEFGHI\n-1\n"));
    let objects: Vec<Value> = outcome.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        (&objects[0]["line"], objects[0]["moves"].to_string()),
        (&2.into(), "[[2,3,3],[1,2,2]]".into())
    );
    // A board that has no solution is told from a bad one.
    assert_eq!((&objects[1]["line"], &objects[1]["solvable"]), (&3.into(), &false.into()));
    assert_eq!((&objects[2]["line"], objects[2].get("solvable")), (&4.into(), None));
    assert!(objects[1..].iter().all(|object| object["error"].is_string()));
    let single = run(&["solve", "--json"], "BACDEFGHI");
    assert!(single.code == 2 && single.stdout.contains("\"solvable\":false"), "{single:?}");
}

#[test]
fn the_other_options_apply_to_every_line() {
    assert_eq!(output(&["solve", "--batch", "--hint", "-n", "steps"], SAMPLE), "2\tU2\n");
    assert_eq!(output(&["solve", "--batch", "--goal", SAMPLE], SAMPLE), "0\t\n");
    assert!(
        run(&["solve", "--batch", "--stats"], [SAMPLE; 2].join("\n"))
            .stderr
            .starts_with("2 boards, 6 units of work")
    );
}

#[test]
fn only_words_above_a_board_are_a_title() {
    let outcome = run(&["solve", "--batch"], format!("My boards\n{SOLVED}\nMy boards\n"));
    assert_eq!((outcome.code, &*outcome.stdout), (2, "0\t\nerror\n"));
    assert!(
        outcome.stderr.starts_with("note: standard input: line 1 is passed over as a title\n"),
        "{outcome:?}"
    );
    for faulty in [
        "ABCD EFGH IJKL MN?P",
        "ABCDEFGHIJKLMNOX",
        "DABCEFGHIJKLMN0P",
        "#SPILL!,2,3,4",
        "1 2 x 4 5 6 7 8 9 10 11 12 13 14 15 16",
    ] {
        assert_eq!(
            run(&["solve", "--batch"], format!("{faulty}\n{SOLVED}")).stdout,
            "error\n0\t\n"
        );
    }
    for title in [
        "Hard",
        "HARD",
        "HARD LEVELS",
        "BEGINNER",
        "CHALLENGE",
        "Level 3",
        "Seed: 7",
        "2026-12-29",
        "Made on 12/29/2026",
        "Board (easy)",
    ] {
        for board in [SWAP, SAMPLE, "1 2 15 4\n7 8 3 6\n9 10 5 12\n13 14 11 16"] {
            let outcome = run(&["solve", "--batch"], format!("{title}\n{board}\n{title}\n{board}"));
            assert_eq!(
                (outcome.code, outcome.stdout.lines().count()),
                (0, 2),
                "{title}: {outcome:?}"
            );
        }
    }
    assert_refused(run(&["solve"], "just some words"), "no board");
    assert_eq!(output(&["solve", "--batch"], ""), "");
}

#[test]
fn line_by_line_every_line_gets_one_reply_before_the_next_is_sent() {
    let mut child = command(&["solve", "--line-by-line", "--hint"]);
    let mut child =
        child.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut reply = |line: &str| {
        child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        replies.next().unwrap().unwrap()
    };
    let (long, two) = ("1 ".repeat(100_000), format!("[[{0}],[{0}]]", SAMPLE.replace(' ', ",")));
    for line in
        ["", "None", "[]", "3", "# x", "1 2 3 4", "{", "{\"a\":", "```", "a\rb", &long, &two]
    {
        assert_eq!(reply(line), "error");
        assert_eq!(reply(&format!("{SAMPLE}\r")), "2\t2 3 3");
    }
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(replies.next().is_none());
}

#[test]
#[cfg(target_os = "linux")]
fn it_goes_on_when_its_threads_cannot_start() {
    let script = "ulimit -v 262144; RAYON_NUM_THREADS=64 exec \"$0\" solve --batch --hint";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_rubik-square")]);
    let outcome = process::run(&mut shell, SAMPLE.as_bytes());
    assert_eq!((outcome.code, &*outcome.stdout), (0, "2\t2 3 3\n"), "{outcome:?}");
}

#[test]
fn each_answer_comes_before_the_next_board_is_sent() {
    let mut child = command(&["solve", "--batch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in [(SAMPLE, "2\t2 3 3, 1 2 2"), (SOLVED, "0\t")] {
        writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}
