//! `apply`.

use std::io::Write;

use rubik_square::host::{Metric, inverted};

use crate::args::{ApplyArgs, PuzzleArgs};
use crate::input::{self, Text, board_slip, is_stdin};
use crate::outcome::{Exit, Failure};

pub fn run(args: &ApplyArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let puzzle = PuzzleArgs { target: args.target.clone(), metric: None };
    let (reader, file) = (input::reader(&puzzle, &args.reading)?, args.file.as_deref());
    let start = match (args.board.as_deref(), args.board_file.as_deref()) {
        (None, None) => input::at_goal(&reader)?,
        (None, path) if is_stdin(path) && args.moves.is_none() && is_stdin(file) => {
            return Err(input::stdin_twice("moves"));
        }
        (board, path) => {
            let text = Text::of_board(&reader, board, path)?;
            text.reported(reader.read(&text.text))?
        }
    };

    let read = |text: &str| args.notation.read(start.size(), Metric::Moves, text);
    let slip = |name: &str| match read(name) {
        Ok((moves, _)) if !moves.is_empty() => {
            Some("this is a list of moves, where a file is expected; use --moves")
        }
        _ => board_slip(&reader, name),
    };
    let text = match &args.moves {
        Some(moves) => Text::of_option("--moves", moves),
        None => Text::of_file(file, "the moves", &slip)?,
    };
    let mut moves = text.reported(read(&text.text))?;
    if args.inverse {
        moves = inverted(start.size(), &moves);
    }

    let end = start.after(&moves).expect("moves of this board");
    if args.json {
        let mut object = end.to_json();
        object["solved"] = end.is_solved().into();
        writeln!(out, "{object}")?;
    } else {
        writeln!(out, "{end}")?;
    }
    Ok(Exit::Done)
}
