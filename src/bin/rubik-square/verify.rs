//! `verify`: the judge's checker.

use std::io::Write;

use serde_json::json;

use crate::args::VerifyArgs;
use crate::engine::Unit;
use crate::input::{self, Input, is_stdin};
use crate::outcome::{Exit, Failure, counted, note};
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
    let board = input::board(None, board_file, &args.reading.options(&args.puzzle.target)?)?;
    let metric = args.puzzle.metric_for(&board);
    let (engine, size) = (metric.engine(), board.size());
    let options = MoveOptions {
        size,
        wording: args.notation.wording(),
        count: Count::Required,
        in_steps: metric == Unit::Steps,
    };
    let text = Input::open(answer_file, "the answer")?.read_text()?;
    let answer = read_moves(&text, options).map(|(moves, _)| moves);

    // Beyond 4x4 the best that `solve` finds may not be the least.
    let best = engine.answer(&board, &Query::default(), &mut unwatched);
    let found = best.solution.expect("a search without limits finds a solution").len();
    let least = best.is_proven.then_some(found);
    let length = answer.as_ref().map_or(0, |moves| engine.cost(size, moves));
    let (verdict, reason) = match &answer {
        Err(cause) => ("malformed", Some(cause.clone())),
        Ok(moves) if !board.after(moves).is_solved() => {
            ("does not solve", Some(format!("the moves leave {:#}", board.after(moves))))
        }
        Ok(_) if length > found => {
            let (made, extra) = (counted(length, metric.noun()), length - found);
            let best = if best.is_proven { "the least" } else { "a solution that was found" };
            ("not shortest", Some(format!("{made}, {extra} more than {best}, {found}")))
        }
        Ok(_) => ("accepted", None),
    };

    let length = answer.is_ok().then_some(length);
    let line = match &reason {
        _ if args.json => {
            json!({"verdict": verdict, "reason": reason, "length": length, "least": least})
                .to_string()
        }
        Some(reason) => format!("{verdict}: {reason}"),
        None => verdict.to_owned(),
    };
    writeln!(out, "{line}")?;
    if reason.is_none() && least.is_none() {
        // `main` flushes again, and reports a failure then.
        let _ = out.flush();
        note("note: no shorter solution was found, but one may exist");
    }
    Ok(if reason.is_none() { Exit::Done } else { Exit::No })
}
