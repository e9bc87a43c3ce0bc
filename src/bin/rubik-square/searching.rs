//! What `solve`'s options come to, for one board or a batch: a solver, its threads and its clock.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use rubik_square::LARGE_BOUND_LEN;
use rubik_square::grid::Size;
use rubik_square::host::{Answer, Progress, Puzzle, Query, Solver};

use crate::args::SolveArgs;
use crate::outcome::{Failure, counted, note};

/// The library does not recurse, so a thread needs little, and many fit under a limit on memory.
const STACK: usize = 256 * 1024;

/// One for each core, or `None` if they cannot start.
pub fn threads() -> Option<ThreadPool> {
    let threads = ThreadPoolBuilder::new().stack_size(STACK).build();
    threads
        .inspect_err(|error| {
            note(format_args!("note: going on with one thread, since more cannot start: {error}"))
        })
        .ok()
}

impl SolveArgs {
    /// Refuses an option that is not for this puzzle.
    pub fn check(&self, puzzle: &Puzzle) -> Result<(), String> {
        let size = puzzle.size();
        if size != Size::FOUR && (self.all || self.memory.is_some()) {
            let option = if self.all { "--all" } else { "--memory" };
            Err(format!("{option}: it is only for 4x4, and this board is {size}"))
        } else if puzzle.has_pattern() && self.memory.is_some() {
            let need = "it needs a goal of 16 different tiles, 1-16 or A-P";
            Err(format!("--memory: {need}; leave it out for a pattern"))
        } else {
            Ok(())
        }
    }

    /// For boards like this one, which is checked first, since filling memory takes seconds.
    pub fn solver(&self, like: &Puzzle) -> Result<Solver, Failure> {
        self.check(like).map_err(Failure::Input)?;
        let Some(mebibytes) = self.memory else { return Ok(Solver::default()) };
        let words = mebibytes.saturating_mul((1 << 20) / size_of::<u64>()).min(LARGE_BOUND_LEN);
        let style = ProgressStyle::with_template("filling the bound {wide_bar} {percent}%");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("a valid template"))
            .with_finish(ProgressFinish::AndClear);
        Ok(Solver::with_memory(like.metric(), vec![0; words].leak(), |parts, job| {
            bar.set_length(parts.into());
            let fill_one = |_| {
                job();
                bar.inc(1);
            };
            match threads() {
                Some(threads) => threads.install(|| (0..parts).into_par_iter().for_each(fill_one)),
                None => (0..parts).for_each(fill_one),
            }
        }))
    }

    /// The time limit counts from here.
    pub fn answer(
        &self,
        solver: &Solver,
        puzzle: &Puzzle,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Answer {
        let mut query = Query::default();
        (query.max_moves, query.quick, query.is_timed) =
            (self.max_moves, self.quick, self.time_limit.is_some());
        (query.all, query.tutor, query.hint) = (self.all, self.tutor, self.hint);
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        solver.solve_watched(puzzle, query, &mut |progress| match deadline {
            Some(deadline) if Instant::now() >= deadline => ControlFlow::Break(()),
            _ => watcher(progress),
        })
    }

    pub fn report_stats(&self, done: &str, work: u64, time: Duration) {
        if self.stats {
            note(format_args!("{done}, {} of work, {time:.1?}", counted(work, "unit")));
        }
    }
}
