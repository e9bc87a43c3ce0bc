//! `verify`: the judge's checker.

use std::io::Write;

use serde_json::json;

use crate::args::VerifyArgs;
use crate::engine::Unit;
use crate::input::{self, Input, is_stdin};
use crate::outcome::{Exit, Failure, counted};
use crate::query::{Query, unwatched};
use crate::read::{Count, MoveOptions, read_moves};

pub fn run(args: &VerifyArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let (board_file, answer_file) = (Some(&*args.board_file), Some(&*args.answer_file));
    if is_stdin(board_file) && is_stdin(answer_file) {
        return Err(Failure::input(
            "standard input",
            "it cannot hold both the board and the answer",
        ));
    }
    let board = input::board(None, board_file, &args.reading.options(args.puzzle.goal()))?;
    let metric = args.puzzle.metric_for(&board);
    let engine = metric.engine();
    let options = MoveOptions {
        wording: args.notation.wording(),
        count: Count::Required,
        in_steps: metric == Unit::Steps,
    };
    let text = Input::open(answer_file, "the answer")?.read_text()?;
    let answer = read_moves(&text, options).map(|(moves, _)| moves);

    let least = engine.answer(&board, &Query::default(), &mut unwatched).solution;
    let least = least.expect("a search without limits finds a solution").len();
    let (verdict, reason) = match &answer {
        Err(cause) => ("malformed", Some(cause.clone())),
        Ok(moves) if !board.apply_all(moves).is_solved() => {
            ("does not solve", Some(format!("the moves leave {:#}", board.apply_all(moves))))
        }
        Ok(moves) if engine.cost(moves) > least => {
            let (made, extra) =
                (counted(engine.cost(moves), metric.noun()), engine.cost(moves) - least);
            ("not shortest", Some(format!("{made}, {extra} more than the least, {least}")))
        }
        Ok(_) => ("accepted", None),
    };

    let length = answer.ok().map(|moves| engine.cost(&moves));
    let line = match &reason {
        _ if args.json => {
            json!({"verdict": verdict, "reason": reason, "length": length, "least": least})
                .to_string()
        }
        Some(reason) => format!("{verdict}: {reason}"),
        None => verdict.to_owned(),
    };
    writeln!(out, "{line}")?;
    Ok(if reason.is_none() { Exit::Done } else { Exit::No })
}
