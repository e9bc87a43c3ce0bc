//! `solve --batch`: boards in, and a line for each out.

use std::cell::RefCell;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::ThreadPool;
use rayon::prelude::*;
use rubik_square::host::{Error, Event, Puzzle, Reader, Solver};
use serde_json::Value;

use crate::args::SolveArgs;
use crate::input::{self, Input, board_slip};
use crate::outcome::{Exit, Failure, counted, error_to_json, note};
use crate::searching::threads;

pub fn run(args: &SolveArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let reader = input::reader(&args.puzzle, &args.reading)?;
    let Input { name, size, bytes } =
        Input::open(args.file.as_deref(), "boards, one a line", &|name| board_slip(&reader, name))?;
    let threads = threads().filter(|threads| threads.current_num_threads() > 1);
    let (progress, started) = (progress_bar(size), Instant::now());
    let solver = args.memory.solver(threads.as_ref().map_or(1, ThreadPool::current_num_threads));

    let (pending, bytes_read) = (RefCell::new(Vec::new()), ProgressBar::hidden());
    let (mut exit, mut count, mut work, mut written) = (Exit::Done, 0, 0, Ok(()));
    let mut answer_pending = || {
        let mut events = pending.borrow_mut();
        // Each event stands for an equal share of the bytes that came with it.
        let share = (bytes_read.position() - progress.position()) / events.len().max(1) as u64;
        let is_drawn = !progress.is_hidden();
        let add = |mut results: Results, event| {
            results.add(args, &solver, event);
            if is_drawn {
                progress.inc(share);
            }
            results
        };
        let runs = match (&threads, &events[..]) {
            (Some(threads), several @ [_, _, ..]) => {
                threads.install(|| several.par_iter().fold(Results::default, add).collect())
            }
            _ => vec![events.iter().fold(Results::default(), add)],
        };
        events.clear();
        for results in runs {
            if written.is_ok() {
                written = progress.suspend(|| results.write(&name, out));
            }
            exit = exit.max(results.exit);
            (count, work) = (count + results.count, work + results.work);
        }
        progress.set_message(counted(count, "board"));
        written.is_ok()
    };
    let bytes = Paced { bytes: bytes_read.wrap_read(bytes), before_read: &mut answer_pending };
    let mut remark = watch_sizes();
    let read = if args.line_by_line { Reader::read_lines } else { Reader::read_batch };
    let ending = read(&reader, bytes, &mut |event| {
        pending.borrow_mut().extend(remark(&event).map(Event::Note));
        pending.borrow_mut().push(event);
    });
    answer_pending();
    progress.finish_and_clear();
    written?;

    args.report_stats(&counted(count, "board"), work, started.elapsed());
    ending.map_err(|cause| Failure::input(name, cause))?;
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

/// What a run of events comes to.
#[derive(Default)]
struct Results {
    lines: String,
    /// For standard error: after how many bytes of the lines, its kind, and its text.
    asides: Vec<(usize, &'static str, String)>,
    exit: Exit,
    count: u64,
    work: u64,
}

impl Results {
    fn add(&mut self, args: &SolveArgs, solver: &Solver, event: &Event) {
        match event {
            Event::Note(text) => self.aside("note", text.clone()),
            Event::Record(line, Err(error)) => self.refuse(args, *line, error),
            Event::Record(line, Ok(puzzle)) => self.solve(args, solver, *line, puzzle),
        }
        self.count += u64::from(matches!(event, Event::Record(..)));
    }

    /// A bad board still gets a result, so that the results stay in step with the boards.
    fn refuse(&mut self, args: &SolveArgs, line: u64, error: &Error) {
        if args.json {
            self.push_json(line, error_to_json(error))
        } else {
            self.lines += "error\n"
        }
        self.aside("error", error.to_string());
        self.exit = Exit::BadInput;
    }

    fn solve(&mut self, args: &SolveArgs, solver: &Solver, line: u64, puzzle: &Puzzle) {
        let answer = args.answer(solver, puzzle, |_| ControlFlow::Continue(()));
        match answer.solution().zip(answer.shown()) {
            _ if args.json => self.push_json(line, answer.to_json(puzzle)),
            Some((moves, shown)) => {
                let shown = args.notation.write_on_one_line(puzzle.size(), shown);
                _ = writeln!(self.lines, "{}\t{shown}", moves.len());
            }
            None => self.lines += "none\n",
        }
        // `--quick` and `--tutor` ask for answers that are not proven.
        if !(answer.is_proven() || args.json || args.tutor || args.quick) {
            let cause = if args.time_limit.is_some() { "time ran out, so " } else { "" };
            self.aside("note", format!("line {line}: {cause}a shorter solution may exist"));
        }
        (self.exit, self.work) = (self.exit.max(Exit::of(&answer)), self.work + answer.work());
    }

    fn push_json(&mut self, line: u64, mut object: Value) {
        object["line"] = line.into();
        _ = writeln!(self.lines, "{object}");
    }

    fn aside(&mut self, kind: &'static str, text: String) {
        self.asides.push((self.lines.len(), kind, text));
    }

    fn write(&self, source: &str, out: &mut impl Write) -> io::Result<()> {
        let mut done = 0;
        for (after, kind, text) in &self.asides {
            out.write_all(&self.lines.as_bytes()[done..*after])?;
            out.flush()?;
            note(format_args!("{kind}: {source}: {text}"));
            done = *after;
        }
        out.write_all(&self.lines.as_bytes()[done..])?;
        out.flush()
    }
}

/// Tells of the first change of size, since a board that has lost its last row may be a smaller one.
fn watch_sizes() -> impl FnMut(&Event) -> Option<String> {
    let (mut first, mut has_changed) = (None, false);
    move |event| {
        let Event::Record(line, Ok(puzzle)) = event else { return None };
        let (size, first) = (puzzle.size(), *first.get_or_insert(puzzle.size()));
        (size != first && !std::mem::replace(&mut has_changed, true)).then(|| {
            format!("line {line}: this board is {size}, and the first was {first}; --size holds a batch to one size")
        })
    }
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
