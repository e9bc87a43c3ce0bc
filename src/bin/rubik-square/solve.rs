//! `solve`, for one board.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::args::SolveArgs;
use crate::moves::{Style, triples};
use crate::outcome::{Exit, Failure, counted, note};
use crate::query::{Answer, Progress};
use crate::read::Position;
use crate::{draw, input, tutor};

/// A search stays quiet for this long, and then tells each depth that it reaches.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(mut args: SolveArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let options = args.options()?;
    let start = input::board(args.board.as_deref(), args.file.as_deref(), &options)?;
    args.puzzle.metric = Some(args.puzzle.metric_for(&start));
    let args = &args;

    let (engine, started) = (args.engine(Some(&start.goal))?, Instant::now());
    let mut watch = watch(PATIENCE, |depth| note(format_args!("searching at depth {depth}")));
    let (mut count, mut written) = (0u64, Ok(()));
    let answer = engine.answer(&start, &args.query(), &mut |progress| {
        match progress {
            _ if written.is_err() => {}
            Progress::Depth(depth) => {
                watch(depth);
                written = out.flush();
            }
            Progress::Found(solution) => {
                let one = Answer { solution: Some(solution), is_proven: true, ..Answer::default() };
                written = print_one_of_all(args, &start, &one, count == 0, out);
                count += 1;
            }
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let time = started.elapsed();
    written?;

    if !args.json {
        if !args.all {
            print(args, &start, &answer, out)?;
        }
    } else if count > 0 {
        writeln!(out, "]}}")?;
    } else {
        let mut object = args.to_json(&start, &answer);
        if args.all {
            object["solutions"] = json!([]);
        }
        writeln!(out, "{object}")?;
    }
    // The answer goes out before any note. `main` flushes again, and reports a failure then.
    let _ = out.flush();

    args.remark(&answer).into_iter().for_each(note);
    let count = count.max(answer.solution.is_some().into());
    args.report_stats(&counted(count, "solution"), answer.work, time);
    Ok(answer.exit())
}

/// In JSON, the first solution opens the object and its list of `solutions`, and leaves them open.
fn print_one_of_all(
    args: &SolveArgs,
    start: &Position,
    answer: &Answer,
    is_first: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let spans_lines = args.steps || matches!(args.notation, Style::Judge | Style::Words);
    let moves = || json!(answer.solution.as_deref().map(triples));
    if args.json && is_first {
        let object = args.to_json(start, answer).to_string();
        write!(out, "{},\"solutions\":[{}", object.trim_end_matches('}'), moves())
    } else if args.json {
        write!(out, ",{}", moves())
    } else {
        if spans_lines && !is_first {
            writeln!(out)?;
        }
        print(args, start, answer, out)
    }
}

fn print(
    args: &SolveArgs,
    start: &Position,
    answer: &Answer,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some((solution, shown)) = answer.solution.as_ref().zip(args.shown(answer)) else {
        return Ok(());
    };
    let (line, noun) =
        (args.notation.on_one_line(start.size(), shown), args.puzzle.metric().noun());
    match args.notation {
        _ if args.steps => draw::steps(start, answer, noun, args.notation, out),
        _ if !answer.lessons.is_empty() => print_lessons(args, start, answer, out),
        // As a comment, so that `apply` can play the hint.
        _ if args.hint => {
            let hint = format!("{line} # {} to go", counted(solution.len(), noun));
            writeln!(out, "{}", hint.trim_start())
        }
        Style::Judge => {
            writeln!(out, "{}", solution.len())?;
            solution.iter().try_for_each(|mv| writeln!(out, "{mv}"))
        }
        Style::Words if solution.is_empty() => writeln!(out, "no moves needed"),
        Style::Words => writeln!(out, "{}", line.replace(", ", "\n")),
        _ => writeln!(out, "{line}"),
    }
}

/// The sentences are comments, so that `apply` and `verify` can read the moves.
fn print_lessons(
    args: &SolveArgs,
    start: &Position,
    answer: &Answer,
    out: &mut impl Write,
) -> io::Result<()> {
    if args.notation == Style::Judge && !args.hint {
        writeln!(out, "{}", answer.solution.as_ref().map_or(0, Vec::len))?;
    }
    for (index, lesson) in args.shown_lessons(answer).iter().enumerate() {
        writeln!(out, "# {}", tutor::heading(&answer.lessons, index))?;
        writeln!(out, "{}", args.notation.on_one_line(start.size(), &lesson.moves))?;
    }
    Ok(())
}

/// Passes on each new depth of a search, once that has been slow.
fn watch(patience: Duration, mut report: impl FnMut(usize)) -> impl FnMut(usize) {
    let (started, mut reported) = (Instant::now(), None);
    move |depth| {
        if started.elapsed() >= patience && reported.replace(depth) != Some(depth) {
            report(depth);
        }
    }
}

#[cfg(test)]
mod tests {
    use rubik_square::{Moves, Puzzle, Scrambler};

    use super::*;
    use crate::query::Query;

    #[test]
    fn only_a_slow_search_reports_its_depth_and_each_depth_once() {
        let needs_13 = Puzzle::new(Moves, Scrambler::new(2).scramble(13));
        let depths_reported = |patience| {
            let mut depths = Vec::new();
            let mut watch = watch(patience, |depth| depths.push(depth));
            let answer = Query::default().answer(needs_13, &mut |progress| {
                if let Progress::Depth(depth) = progress {
                    watch(depth);
                }
                ControlFlow::Continue(())
            });
            drop(watch);
            assert_eq!(answer.solution.unwrap().len(), 13);
            depths
        };
        assert!(depths_reported(Duration::MAX).is_empty());
        let depths = depths_reported(Duration::ZERO);
        assert!(depths.contains(&12) && depths.is_sorted_by(|a, b| a < b), "{depths:?}");
    }
}
