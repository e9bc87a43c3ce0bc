//! What `solve`'s options come to, for one board or a batch: a solver, its threads and its clock.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use rubik_square::host::{Answer, Progress, Puzzle, Query, Solver};

use crate::args::{MemoryArgs, SolveArgs};
use crate::outcome::{counted, note};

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

impl MemoryArgs {
    pub fn solver(&self, threads: usize) -> Solver {
        Solver::with_memory(self.memory.unwrap_or(8).saturating_mul(1 << 20), threads)
    }
}

impl SolveArgs {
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
        // Under a time limit no board waits for a bound, unless the user has asked for one.
        if self.time_limit.is_some() && self.memory.memory.is_some() {
            solver.prepare_for(puzzle);
        }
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
