//! How a command ends, and what it says on the side.

use std::fmt;
use std::io::{self, Write};

use rubik_square::host::{Answer, Error, Lesson};
use serde_json::{Value, json};

/// The exit codes. Of several, the highest wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Done = 0,
    /// No solution within the limit, or a rejected answer.
    No = 1,
    BadInput = 2,
}

impl Exit {
    pub fn of(answer: &Answer) -> Exit {
        if answer.solution().is_none() { Exit::No } else { Exit::Done }
    }
}

pub enum Failure {
    Input(String),
    Output(io::Error),
}

impl Failure {
    pub fn input(source: impl fmt::Display, cause: impl fmt::Display) -> Failure {
        Failure::Input(format!("{source}: {cause}"))
    }
}

/// Errors in reading are named where they happen, so one that arrives bare came from writing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// A line on standard error. Unlike `eprintln!`, this does not panic when the pipe is closed.
pub fn note(message: impl fmt::Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// "1 move", "2 moves".
pub fn counted<N: fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// As in `Lesson 3 of 14: Add 5 to the solved block`.
pub fn heading(lessons: &[Lesson], index: usize) -> String {
    format!("Lesson {} of {}: {}", index + 1, lessons.len(), lessons[index].sentence())
}

/// A board that was refused. One that is well written, but has no solution, is told from a bad one.
pub fn error_to_json(error: &Error) -> Value {
    let mut object = json!({"error": error.to_string()});
    if error.is_unsolvable() {
        object["solvable"] = false.into();
    }
    object
}
