//! Fills a [`LargeBound`] for each goal that has cost enough work without one.
//!
//! Nobody knows how many boards are still to come. To fill once the searches have taken as long as
//! the filling will is never much worse than twice the better of filling at once and never.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::metric::{Metric, with_metric};
use super::puzzle::Puzzle;
use crate::{LARGE_BOUND_LEN, LargeBound, Pattern};

/// Evaluates `$body` with `$packed` as the [`crate::Puzzle`] of a 4x4 board on its goal's bound, or is
/// `None` if that is not filled.
macro_rules! with_bound {
    ($bounds:expr, $puzzle:expr, |$packed:ident| $body:expr) => {
        $bounds.filled($puzzle).and_then(|words| {
            with_metric!($puzzle.metric, |metric| if let Some(board) = $puzzle.to_sort() {
                let bound = $crate::LargeBound::from_filled(metric, words).ok()?;
                let $packed = $crate::Puzzle::new(bound, board);
                Some($body)
            } else {
                let (tiles, goal) = $puzzle.packed()?;
                let bound =
                    $crate::LargeBound::from_filled_for_pattern(metric, goal, words).ok()?;
                bound.puzzle(tiles).ok().map(|$packed| $body)
            })
        })
    };
}
pub(super) use with_bound;

#[derive(Debug, Default)]
pub(super) struct Bounds {
    /// For the first goals that had a hard board. Any others do without, so memory stays flat.
    slots: [OnceLock<Slot>; 16],
    words_left: AtomicUsize,
    threads: usize,
}

/// A metric, and a pattern or else any board.
type Goal = (Metric, Option<Pattern>);

#[derive(Debug)]
struct Slot {
    goal: Goal,
    /// The units that searches must still take for the bound to be worth its filling.
    work_left: AtomicI64,
    is_begun: AtomicBool,
    words: OnceLock<Vec<u64>>,
}

impl Bounds {
    pub fn new(bytes: usize, threads: usize) -> Bounds {
        Bounds { words_left: (bytes / size_of::<u64>()).into(), threads, ..Bounds::default() }
    }

    /// The words of the bound for this puzzle's goal. The first call after enough work fills them,
    /// while other threads go on without.
    pub fn filled(&self, puzzle: &Puzzle) -> Option<&[u64]> {
        let mut slots = self.slots.iter().map_while(OnceLock::get).peekable();
        let goal = slots.peek().and_then(|_| goal_of(puzzle))?;
        let slot = slots.find(|slot| slot.goal == goal)?;
        let is_due = slot.words.get().is_none() && slot.work_left.load(Relaxed) <= 0;
        if is_due && !slot.is_begun.swap(true, Relaxed) {
            slot.words.set(self.fill(goal)?).ok()?;
        }
        Some(slot.words.get()?)
    }

    /// Takes in the units of an exact search that had no bound.
    pub fn note_work(&self, puzzle: &Puzzle, units: u64) -> Option<()> {
        // The units of a search that a bound would not shorten, and those that take as long as a filling.
        let (easy, enough) = match (puzzle.has_pattern(), puzzle.metric) {
            (false, Metric::Moves) => (1_000, 5_000_000),
            (false, Metric::Steps) => (1_000, 1_500_000),
            (true, _) => (40, 150_000),
        };
        let (units, goal) = (units.checked_sub(easy)?, goal_of(puzzle)?);
        let unused = || Slot {
            goal,
            work_left: AtomicI64::new(enough),
            is_begun: AtomicBool::new(false),
            words: OnceLock::new(),
        };
        let mut slots = self.slots.iter().map(|slot| slot.get_or_init(unused));
        slots.find(|slot| slot.goal == goal)?.work_left.fetch_sub(units as i64, Relaxed);
        Some(())
    }

    /// `None` if there is too little memory left to be of use.
    fn fill(&self, (metric, pattern): Goal) -> Option<Vec<u64>> {
        let take = |left: usize| {
            (left >= LARGE_BOUND_LEN / 4).then(|| left.saturating_sub(LARGE_BOUND_LEN))
        };
        let left = self.words_left.fetch_update(Relaxed, Relaxed, take).ok()?;
        let mut words = Vec::new();
        words.try_reserve_exact(left.min(LARGE_BOUND_LEN)).ok()?;
        words.resize(left.min(LARGE_BOUND_LEN), 0);
        with_metric!(metric, |metric| match pattern {
            Some(goal) => _ = LargeBound::for_pattern(metric, goal, &mut words),
            None =>
                _ = LargeBound::on_threads(metric, &mut words, |parts, job| self.share(parts, job)),
        });
        Some(words)
    }

    /// Each thread tries every part, so none waits for a slower one. If a thread cannot start, the
    /// others do its share.
    fn share(&self, parts: u32, job: &(dyn Fn() + Sync)) {
        let work = || (0..parts).for_each(|_| job());
        thread::scope(|scope| {
            for _ in 1..self.threads {
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
}

fn goal_of(puzzle: &Puzzle) -> Option<Goal> {
    let pattern = if puzzle.has_pattern() { Some(puzzle.packed()?.1) } else { None };
    (puzzle.size() == crate::grid::Size::FOUR).then_some((puzzle.metric, pattern))
}
