//! `apply`.

use std::io::Write;

use crate::args::ApplyArgs;
use crate::input::{self, is_stdin};
use crate::outcome::{Exit, Failure};
use crate::read::{Count, MoveOptions};

pub fn run(args: &ApplyArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let moves_are_on_stdin = args.moves.is_none() && is_stdin(args.file.as_deref());
    let start = match (args.board.as_deref(), args.board_file.as_deref()) {
        (None, None) => args.target.reached()?,
        (None, path) if is_stdin(path) && moves_are_on_stdin => {
            return Err(Failure::input(
                "standard input",
                "it cannot hold both the board and the moves",
            ));
        }
        (text, path) => input::board(text, path, &args.reading.options(&args.target)?)?,
    };

    let (size, wording) = (start.size(), args.notation.wording());
    let options = MoveOptions { size, wording, count: Count::Optional, in_steps: false };
    let mut moves = input::moves(args.moves.as_deref(), args.file.as_deref(), options)?;
    if args.inverse {
        moves =
            moves.iter().rev().map(|&mv| size.inverse(mv).expect("a move of this size")).collect();
    }

    let board = start.after(&moves);
    if args.json {
        let mut object = board.to_json();
        object["solved"] = board.is_solved().into();
        writeln!(out, "{object}")?;
    } else {
        writeln!(out, "{board}")?;
    }
    Ok(Exit::Done)
}
