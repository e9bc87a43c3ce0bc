//! `solve --batch`: boards in, and a line for each out.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Read, Write};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use rubik_square::grid::Size;
use serde_json::json;

use crate::args::SolveArgs;
use crate::engine::{Engine, STACK};
use crate::input::Input;
use crate::outcome::{Exit, Failure, counted, note};
use crate::query::unwatched;
use crate::read::{Event, Options, Position, Record, read_batch, read_line_by_line};

/// What one event comes to.
#[derive(Default)]
struct Row {
    result: Option<String>,
    /// For standard error: its kind, and its text.
    aside: Option<(&'static str, String)>,
    exit: Exit,
    work: u64,
    /// The line and the size of a board that was solved.
    solved: Option<(u64, Size)>,
}

pub fn run(args: &SolveArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let options = args.options()?;
    let Input { name, size, bytes } =
        Input::open_boards(args.file.as_deref(), "boards, one a line", &options)?;
    let engine = args.engine(options.goal.as_ref())?;
    let threads = ThreadPoolBuilder::new().stack_size(STACK).build().inspect_err(|error| {
        note(format_args!("note: going on with one thread, since more cannot start: {error}"))
    });
    let (progress, started) = (progress_bar(size), Instant::now());
    let (mut exit, mut results, mut work) = (Exit::Done, 0u64, 0);

    let (pending, bytes_read) = (RefCell::new(Vec::new()), ProgressBar::hidden());
    let (mut written, mut sizes) = (Ok(()), Sizes::default());
    let mut answer_pending = || {
        let events: Vec<Event> = pending.take();
        // Each event stands for an equal share of the bytes that came with it.
        let share = (bytes_read.position() - progress.position()) / events.len().max(1) as u64;
        let rows = map(threads.as_ref().ok(), events, |event| {
            let row = row(args, &*engine, &options, event);
            progress.inc(share);
            row
        });
        if written.is_ok() {
            written = progress.suspend(|| write_rows(&rows, &name, &mut sizes, out));
        }
        for row in rows {
            (exit, work) = (exit.max(row.exit), work + row.work);
            results += u64::from(row.result.is_some());
        }
        progress.set_message(counted(results, "board"));
        written.is_ok()
    };
    let read = if args.line_by_line { read_line_by_line } else { read_batch };
    let bytes = Paced { bytes: bytes_read.wrap_read(bytes), before_read: &mut answer_pending };
    read(bytes, &options, &mut |event| pending.borrow_mut().push(event));
    answer_pending();
    progress.finish_and_clear();
    written?;

    args.report_stats(&counted(results, "board"), work, started.elapsed());
    Ok(exit)
}

/// Lets the records so far be answered before more bytes are waited for. That keeps memory flat,
/// and a program that sends a board at a time gets an answer at a time.
struct Paced<R, F> {
    bytes: R,
    /// Tells whether to go on.
    before_read: F,
}

impl<R: Read, F: FnMut() -> bool> Read for Paced<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (self.before_read)() {
            self.bytes.read(buffer)
        } else {
            Err(io::ErrorKind::BrokenPipe.into())
        }
    }
}

/// In order, on the threads if there are any.
fn map<T: Send, U: Send>(
    threads: Option<&ThreadPool>,
    items: Vec<T>,
    each: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    match threads {
        Some(threads) => threads.install(|| items.into_par_iter().map(each).collect()),
        None => items.into_iter().map(each).collect(),
    }
}

fn row(args: &SolveArgs, engine: &dyn Engine, options: &Options, event: Event) -> Row {
    let fault = |result, message| Row {
        result,
        aside: Some(("error", message)),
        exit: Exit::BadInput,
        ..Row::default()
    };
    let position = |record: &Record| {
        let position = record.position(options)?;
        args.check(&position.goal).map_err(|cause| format!("line {}: {cause}", record.line()))?;
        Ok::<_, String>(position)
    };
    match event {
        Event::Record(record) => match position(&record) {
            Ok(position) => solve(args, engine, record.line(), &position),
            // A bad board still gets a result, so that the results stay in step with the boards.
            Err(message) if args.json => {
                fault(Some(json!({"line": record.line(), "error": message}).to_string()), message)
            }
            Err(message) => fault(Some("error".to_owned()), message),
        },
        Event::Failed(message) => fault(None, message),
        Event::Note(text) => Row { aside: Some(("note", text)), ..Row::default() },
    }
}

fn solve(args: &SolveArgs, engine: &dyn Engine, line: u64, start: &Position) -> Row {
    // A level may count in the other metric.
    let metric = args.puzzle.metric_for(start);
    let other = (metric != args.puzzle.metric()).then(|| metric.engine());
    let answer = other.as_deref().unwrap_or(engine).answer(start, &args.query(), &mut unwatched);
    let result = match answer.solution.as_ref().zip(args.shown(&answer)) {
        _ if args.json => {
            let mut object = args.to_json(start, &answer);
            object["line"] = line.into();
            object.to_string()
        }
        Some((moves, shown)) => {
            [moves.len().to_string(), args.notation.on_one_line(start.size(), shown)].join("\t")
        }
        None => "none".to_owned(),
    };
    // `--quick` asks for answers that are not proven, but its hints still need their warning.
    let needs_note = !answer.is_proven && !args.json && !args.tutor && (args.hint || !args.quick);
    let cause = if args.quick || args.time_limit.is_none() { "" } else { "time ran out, so " };
    let aside = needs_note.then(|| ("note", format!("line {line}: {cause}{}", args.caveat())));
    let solved = Some((line, start.size()));
    Row { result: Some(result), aside, exit: answer.exit(), work: answer.work, solved }
}

/// Tells of the first change of size, since a board that has lost its last row may be a smaller one.
#[derive(Default)]
struct Sizes {
    first: Option<Size>,
    has_changed: bool,
}

impl Sizes {
    fn remark(&mut self, (line, size): (u64, Size)) -> Option<(&'static str, String)> {
        let first = *self.first.get_or_insert(size);
        (size != first && !std::mem::replace(&mut self.has_changed, true)).then(|| {
            let change = format!("this board is {size}, and the first was {first}");
            ("note", format!("line {line}: {change}; --size holds a batch to one size"))
        })
    }
}

fn write_rows(
    rows: &[Row],
    source: &str,
    sizes: &mut Sizes,
    out: &mut impl Write,
) -> io::Result<()> {
    for row in rows {
        if let Some(result) = &row.result {
            out.write_all(result.as_bytes())?;
            out.write_all(b"\n")?;
        }
        let change = row.solved.and_then(|solved| sizes.remark(solved));
        for (kind, text) in change.iter().chain(&row.aside) {
            out.flush()?;
            note(format_args!("{kind}: {source}: {text}"));
        }
    }
    out.flush()
}

/// Drawn on standard error, and only if that is a terminal and nobody is typing at it.
fn progress_bar(size: Option<u64>) -> ProgressBar {
    let (target, template) = match size {
        Some(_) => (ProgressDrawTarget::stderr(), "{wide_bar} {percent}%, {eta} left"),
        None if io::stdin().is_terminal() => (ProgressDrawTarget::hidden(), ""),
        None => (ProgressDrawTarget::stderr(), "{spinner} {elapsed} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::with_draw_target(size, target)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
