//! `--time-limit` and `--memory`.

use crate::*;

/// Needs 18 steps, and far more work than a limit of 0 allows.
const TRANSPOSED: &str = "AEIM BFJN CGKO DHLP";

#[test]
fn with_no_time_there_is_still_a_solution() {
    let hurried = ["solve", "--metric", "steps", "--time-limit", "0"];
    let outcome = run(&hurried, TRANSPOSED);
    assert_eq!((outcome.code, &*outcome.stderr), (0, "note: a shorter solution may exist\n"));
    assert!(output(&["apply", "--json", "-b", TRANSPOSED], outcome.stdout).contains("true"));

    let batch = run(&[&hurried[..], &["--batch", "--json"]].concat(), [TRANSPOSED; 3].join("\n"));
    assert_eq!(batch.stdout.matches(r#""proven_shortest":false"#).count(), 3);
    assert_eq!(
        run(&[&hurried[..], &["--max-moves", "17"]].concat(), TRANSPOSED).parts(),
        (1, "", "no solution within 17 steps was found in time\n")
    );
}

#[test]
fn with_enough_time_the_moves_are_the_usual_ones() {
    let boards = output(&["scramble", "--seed", "3", "--count", "6"], "");
    for metric in ["moves", "steps"] {
        let usual = ["solve", "--batch", "--metric", metric];
        let limited = [&usual[..], &["--time-limit", "3600000ms"]].concat();
        assert_eq!(output(&limited, &boards), output(&usual, &boards));
    }
    assert_refused(run(&["solve", "--time-limit", "soon"], SAMPLE), "such as 2, 0.5s or 100ms");
}

/// The output, and the units of work. Line by line, so that the bound arrives at the same board each time.
fn solved_with_memory(mebibytes: &str, options: &[&str], boards: &str) -> (String, u64) {
    let solve = ["solve", "--line-by-line", "--stats", "--memory", mebibytes];
    let outcome = run(&[&solve[..], options].concat(), boards);
    let units = outcome.stderr.split(" units").next().unwrap().rsplit(' ').next().unwrap();
    (outcome.stdout, units.replace(',', "").parse().unwrap())
}

#[test]
fn a_long_batch_fills_a_bound_that_saves_work_and_changes_no_answer() {
    for (goal, count) in [(SAMPLE, "200"), ("AAAA BBBB CCCC DDDD", "600")] {
        let options = ["--metric", "steps", "--goal", goal];
        let boards = output(&["scramble", "--seed", "3", "--count", count, "--goal", goal], "");
        let (plain, plain_work) = solved_with_memory("0", &options, &boards);
        let (bounded, work) = solved_with_memory("1", &options, &boards);
        assert_eq!(bounded, plain);
        assert!(4 * work < 3 * plain_work, "{work} of {plain_work}");
    }
}
