//! `solve`, for one board.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rubik_square::grid::Size;
use rubik_square::host::{Answer, Progress, Puzzle, Style};
use serde_json::json;

use crate::args::SolveArgs;
use crate::draw;
use crate::input::{self, Text};
use crate::outcome::{Exit, Failure, counted, error_to_json, heading, note};

/// A search at 4x4 stays quiet for this long, and then tells each depth that it reaches.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(args: &SolveArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let reader = input::reader(&args.puzzle, &args.reading)?;
    let board = Text::of_board(&reader, args.board.as_deref(), args.file.as_deref())?;
    let read = reader.read(&board.text);
    if let Some(error) = read.as_ref().err().filter(|error| args.json && error.is_unsolvable()) {
        writeln!(out, "{}", error_to_json(error))?;
    }
    let puzzle = board.reported(read)?;
    let puzzle = if args.tutor && !args.json { puzzle.as_written() } else { puzzle };
    if args.all && puzzle.size() != Size::FOUR {
        let cause = format!("it is only for 4x4, and this board is {}", puzzle.size());
        return Err(Failure::input("--all", cause));
    }

    let (solver, started) = (args.memory.solver(1), Instant::now());
    let mut watch = watch(PATIENCE, |depth| note(format_args!("searching at depth {depth}")));
    let (mut count, mut written) = (0u64, Ok(()));
    let answer = args.answer(&solver, &puzzle, |progress| {
        match progress {
            Progress::AtLeast(depth) if puzzle.size() == Size::FOUR => {
                watch(depth);
                written = out.flush();
            }
            Progress::Found(one) => {
                written = print_one_of_all(args, &puzzle, &one, count == 0, out);
                count += 1;
            }
            _ => {}
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let time = started.elapsed();
    written?;

    match (args.json, args.all) {
        (false, false) => print(args, &puzzle, &answer, out)?,
        (false, true) => {}
        (true, _) if count > 0 => writeln!(out, "]}}")?,
        (true, all) => {
            let mut object = answer.to_json(&puzzle);
            if all {
                object["solutions"] = json!([]);
            }
            writeln!(out, "{object}")?;
        }
    }
    // The answer goes out before any note. `main` flushes again, and reports a failure then.
    let _ = out.flush();

    remark(args, &puzzle, &answer).into_iter().for_each(note);
    let count = count.max(answer.solution().is_some().into());
    args.report_stats(&counted(count, "solution"), answer.work(), time);
    Ok(Exit::of(&answer))
}

/// What the moves alone do not tell about an answer.
fn remark(args: &SolveArgs, puzzle: &Puzzle, answer: &Answer) -> Option<String> {
    let limit = counted(args.max_moves.unwrap_or(usize::MAX), puzzle.metric().noun());
    Some(match (answer.solution(), answer.is_proven()) {
        (Some(_), is_proven) if is_proven || args.tutor => return None,
        (Some(_), _) => "note: a shorter solution may exist".to_owned(),
        (None, true) => format!("the board needs more than {limit}"),
        _ if args.time_limit.is_some() => format!("no solution within {limit} was found in time"),
        _ => format!(
            "no solution within {limit} was found, but one may exist; --time-limit looks for longer"
        ),
    })
}

/// In JSON, the first solution opens the object and its list of `solutions`, and leaves them open.
fn print_one_of_all(
    args: &SolveArgs,
    puzzle: &Puzzle,
    answer: &Answer,
    is_first: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let spans_lines = args.steps || matches!(args.notation, Style::Judge | Style::Words);
    let moves = || json!(answer.solution().map(Style::to_json));
    if args.json && is_first {
        let object = answer.to_json(puzzle).to_string();
        write!(out, "{},\"solutions\":[{}", object.trim_end_matches('}'), moves())
    } else if args.json {
        write!(out, ",{}", moves())
    } else {
        if spans_lines && !is_first {
            writeln!(out)?;
        }
        print(args, puzzle, answer, out)
    }
}

/// Whatever is not moves is a comment, so that `apply` and `verify` can read it all.
fn print(
    args: &SolveArgs,
    puzzle: &Puzzle,
    answer: &Answer,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some((solution, shown)) = answer.solution().zip(answer.shown()) else { return Ok(()) };
    let (size, style) = (puzzle.size(), args.notation);
    if args.steps {
        return draw::steps(puzzle, answer, style, out);
    }
    if style == Style::Judge && !args.hint {
        writeln!(out, "{}", solution.len())?;
    }
    for (index, lesson) in answer.shown_lessons().enumerate() {
        writeln!(out, "# {}", heading(answer.lessons(), index))?;
        writeln!(out, "{}", style.write_on_one_line(size, lesson.moves()))?;
    }
    match style {
        _ if !answer.lessons().is_empty() => Ok(()),
        _ if args.hint => {
            let to_go = counted(solution.len(), puzzle.metric().noun());
            let line = format!("{} # {to_go} to go", style.write_on_one_line(size, shown));
            writeln!(out, "{}", line.trim_start())
        }
        Style::Judge if solution.is_empty() => Ok(()),
        Style::Words if solution.is_empty() => writeln!(out, "no moves needed"),
        _ => writeln!(out, "{}", style.write(size, solution)),
    }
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

#[test]
fn only_a_slow_search_reports_its_depth_and_each_depth_once() {
    let depths_reported = |patience| {
        let mut depths = Vec::new();
        [9, 9, 10, 12, 12].into_iter().for_each(watch(patience, |depth| depths.push(depth)));
        depths
    };
    assert_eq!(depths_reported(Duration::MAX), [0; 0]);
    assert_eq!(depths_reported(Duration::ZERO), [9, 10, 12]);
}
