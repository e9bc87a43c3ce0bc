//! `apply`.

use std::io::Write;

use serde_json::json;

use crate::args::ApplyArgs;
use crate::input::{self, is_stdin};
use crate::outcome::{Exit, Failure};
use crate::read::{Count, MoveOptions};

pub fn run(args: &ApplyArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let moves_are_on_stdin = args.moves.is_none() && is_stdin(args.file.as_deref());
    let options = args.reading.options(args.goal.clone().unwrap_or_default());
    let start = match (args.board.as_deref(), args.board_file.as_deref()) {
        (None, None) => options.goal.reached(),
        (None, path) if is_stdin(path) && moves_are_on_stdin => {
            return Err(Failure::input(
                "standard input",
                "it cannot hold both the board and the moves",
            ));
        }
        (text, path) => input::board(text, path, &options)?,
    };

    let options =
        MoveOptions { wording: args.notation.wording(), count: Count::Optional, in_steps: false };
    let mut moves = input::moves(args.moves.as_deref(), args.file.as_deref(), options)?;
    if args.inverse {
        moves = moves.iter().rev().map(|mv| mv.inverse()).collect();
    }

    let board = start.apply_all(&moves);
    if args.json {
        writeln!(out, "{}", json!({"board": board.to_json(), "solved": board.is_solved()}))?;
    } else {
        writeln!(out, "{board}")?;
    }
    Ok(Exit::Done)
}
