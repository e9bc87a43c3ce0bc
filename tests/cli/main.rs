//! The command line, end to end. Its output formats and exit codes are promises.

mod apply;
mod batch;
mod files;
mod kinds;
mod limits;
mod puzzles;
mod records;
mod scramble;
mod sizes;
mod solve;
mod tutor;
mod verify;

use std::io::Write;
use std::process::Command;

use support::process::{self, Outcome};
use tempfile::NamedTempFile;

const SAMPLE: &str = "1 2 15 4 7 8 3 6 9 10 5 12 13 14 11 16";
const ANSWER: &str = "2\n2 3 3\n1 2 2\n";
const SOLVED: &str = "ABCDEFGHIJKLMNOP";
/// Needs 8 moves.
const SWAP: &str = "BACDEFGHIJKLMNOP";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rubik-square"));
    command.args(arguments);
    command
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    process::run(&mut command(arguments), input.as_ref())
}

/// The output of a run that must succeed without a word on standard error.
#[track_caller]
fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let outcome = run(arguments, input);
    // On a busy machine a search may be slow enough to report its depth.
    let said = outcome.stderr.lines().find(|line| !line.starts_with("searching at depth"));
    assert_eq!((outcome.code, said), (0, None), "{arguments:?}");
    outcome.stdout
}

#[track_caller]
fn assert_refused(outcome: Outcome, cause: &str) {
    assert!(
        outcome.code == 2 && outcome.stdout.is_empty() && outcome.stderr.contains(cause),
        "{outcome:?}"
    );
}

fn file(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(contents.as_ref()).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

#[test]
fn every_help_has_examples() {
    for subcommand in
        [&[][..], &["solve"], &["scramble"], &["apply"], &["verify"], &["completions"]]
    {
        assert!(
            output(&[subcommand, &["--help"]].concat(), "").contains("Examples:"),
            "{subcommand:?}"
        );
    }
}

#[test]
fn there_are_completions() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(output(&["completions", shell], "").contains("max-moves"), "{shell}");
    }
}

#[test]
fn bad_usage_is_exit_code_2() {
    assert_refused(run(&[], ""), "Usage");
    assert_refused(run(&["solve", "--all", "--quick"], ""), "cannot be used with");
    assert_refused(run(&["solve", "--notation", "guess"], ""), "invalid value");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let endless = ["scramble", "--count", "1000000000000"];
    for arguments in [&["solve"][..], &["solve", "--batch"], &["completions", "bash"], &endless] {
        assert_eq!(
            process::run_with_closed_output(&mut command(arguments), SAMPLE.as_bytes()).parts(),
            (0, "", "")
        );
    }
    let board = file(SAMPLE);
    let rejected =
        process::run_with_closed_output(&mut command(&["verify", path(&board), "-"]), b"0");
    assert_eq!(rejected.parts(), (1, "", ""));
    let too_hard = &mut command(&["solve", "--json", "--max-moves", "7"]);
    assert_eq!(process::run_with_closed_output(too_hard, SWAP.as_bytes()).code, 1);
}
