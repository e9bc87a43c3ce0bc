//! `verify`.

use std::io::Write;

use rubik_square::host::{Solver, Verdict};
use serde_json::json;

use crate::args::VerifyArgs;
use crate::input::{self, Text, is_stdin};
use crate::outcome::{Exit, Failure, note};

pub fn run(args: &VerifyArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let (board_file, answer_file) = (Some(&*args.board_file), Some(&*args.answer_file));
    if is_stdin(board_file) && is_stdin(answer_file) {
        return Err(input::stdin_twice("answer"));
    }
    let reader = input::reader(&args.puzzle, &args.reading)?;
    let board = Text::of_board(&reader, None, board_file)?;
    let puzzle = board.reported(reader.read(&board.text))?;
    let answer = Text::of_file(answer_file, "the answer", &|_| None)?;

    let Verdict { name, reason, length, least, .. } =
        Solver::default().verify(&puzzle, args.notation, &answer.text);
    let object = json!({"verdict": name, "reason": reason, "length": length, "least": least});
    match &reason {
        _ if args.json => writeln!(out, "{object}")?,
        Some(reason) => writeln!(out, "{name}: {reason}")?,
        None => writeln!(out, "{name}")?,
    }
    if reason.is_none() && least.is_none() {
        // `main` flushes again, and reports a failure then.
        let _ = out.flush();
        note("note: no shorter solution was found, but one may exist");
    }
    Ok(if reason.is_none() { Exit::Done } else { Exit::No })
}
