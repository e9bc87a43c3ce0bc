//! Replays `commands.txt` in one folder.
//!
//! After `$ ` comes a line for `sh`, then its standard output, then `[exit N]` unless that is 0.
//! A JSON object may gain keys. `...` stands for the rest of a message, whose wording is free.

use std::path::Path;
use std::process::Command;
use std::{env, iter};

use serde_json::{Map, Value};

#[test]
fn command_lines_give_the_released_output_and_exit_codes() {
    let transcript = include_str!("commands.txt");
    let folder = tempfile::tempdir().unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_rubik-square")).parent().unwrap();
    let inherited = env::var_os("PATH").unwrap();
    let path =
        env::join_paths(iter::once(binaries.into()).chain(env::split_paths(&inherited))).unwrap();

    for case in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (command, expected) = case.split_once('\n').unwrap_or((case, ""));
        let output = Command::new("sh")
            .args(["-c", command])
            .current_dir(&folder)
            .env("PATH", &path)
            .env_remove("CLICOLOR_FORCE")
            .output()
            .unwrap();
        let mut actual = String::from_utf8(output.stdout).unwrap();
        let code = output.status.code().unwrap();
        if code != 0 {
            actual += &format!("[exit {code}]\n");
        }
        let is_same = expected.lines().count() == actual.lines().count()
            && iter::zip(expected.lines(), actual.split_terminator('\n')).all(same_line)
            && (actual.is_empty() || actual.ends_with('\n'));
        assert!(is_same, "$ {command}\n--- released\n{expected}\n--- now\n{actual}");
        assert!(code != 2 || !output.stderr.is_empty(), "$ {command}\ngives no message");
    }
}

fn same_line((expected, actual): (&str, &str)) -> bool {
    let object = |line| serde_json::from_str::<Map<String, Value>>(line).ok();
    let (Some(expected), Some(actual)) = (object(expected), object(actual)) else {
        return same_text(expected, actual);
    };
    expected.iter().all(|(key, value)| match (value, actual.get(key)) {
        (Value::String(expected), Some(Value::String(actual))) => same_text(expected, actual),
        (value, actual) => Some(value) == actual,
    })
}

fn same_text(expected: &str, actual: &str) -> bool {
    expected.strip_suffix("...").map_or(expected == actual, |start| actual.starts_with(start))
}
