//! How much work a query gets, and the search that does it.

use std::iter;
use std::ops::ControlFlow;

use super::answer::{Answer, Query};
#[cfg(feature = "tables")]
use super::bounds::{Bounds, with_bound};
use super::guide::{Guide, widened, with_packed};
use super::metric::with_metric;
use super::puzzle::Puzzle;
use crate::grid::Size;
use crate::{Problem, Status};

/// Units between two calls of the watcher, at 4x4 and at other sizes. Both take under a millisecond.
const SEARCH_SLICE: u32 = 500;
const PLANNER_SLICE: u32 = 64;
/// Beyond 4x4, a quick answer gets one part in this many of the fixed work.
const QUICK_SHARE: u64 = 32;
/// At 4x4, the units in which a guide tries to beat a quick solution that is not proven.
const QUICK_GUIDE_WORK: u32 = 4_000;
/// Under a time limit the guide keeps pace with the search for this many units, in which it finds
/// most of what it will. After that it gets one unit for every `GUIDE_SHARE`.
const GUIDE_START: u64 = 64_000;
const GUIDE_SHARE: u64 = 8;

/// The units that a board other than 4x4 gets without a time limit. A unit's time grows with the
/// cells, so this is about a second of a PC's time at any size.
pub(super) fn fixed_work(size: Size) -> u64 {
    25_000_000 / size.cells() as u64
}

/// Answers queries. Threads may share one.
#[derive(Debug, Default)]
pub struct Solver {
    #[cfg(feature = "tables")]
    bounds: Bounds,
}

/// What a search tells while it runs.
#[derive(Debug)]
#[non_exhaustive]
pub enum Progress {
    /// No solution is shorter than this. It comes about every millisecond.
    AtLeast(usize),
    /// Each solution, for [`Query::all`]. There may be millions, so they are not kept.
    Found(Answer),
}

type Watcher<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

impl Solver {
    /// A solver that gets faster on hard 4x4 boards, with the same answers. Once its searches towards
    /// some goal have taken about as long as filling a [`LargeBound`](crate::LargeBound) would, it
    /// fills one, on so many `threads`. Its bounds take at most so many `bytes` in all.
    #[cfg(feature = "tables")]
    pub fn with_memory(bytes: usize, threads: usize) -> Solver {
        Solver { bounds: Bounds::new(bytes, threads) }
    }

    /// Fills the bound for this puzzle's goal now. Timed and quick queries use a bound, but their work
    /// does not bring one about.
    #[cfg(feature = "tables")]
    pub fn prepare_for(&self, puzzle: &Puzzle) {
        self.bounds.note_work(puzzle, u32::MAX.into());
        self.bounds.filled(puzzle);
    }

    /// Blocks until there is an answer.
    pub fn solve(&self, puzzle: &Puzzle, query: Query) -> Answer {
        self.solve_watched(puzzle, query, &mut |_| ControlFlow::Continue(()))
    }

    /// The same, with a watcher, whose `Break` ends the work and takes the best solution so far.
    pub fn solve_watched(&self, puzzle: &Puzzle, mut query: Query, watcher: Watcher<'_>) -> Answer {
        if query.tutor {
            return lessons(puzzle, query.hint);
        }
        // At 4x4 an exact hint costs little more than a quick one.
        query.quick &= !(query.hint && puzzle.size() == Size::FOUR);
        let mut answer = self.search(puzzle, query, watcher, 0);
        answer.hinted = query.hint.then(|| self.hint_len(puzzle, query, &answer));
        answer
    }

    /// How many of the solution's moves must be played before the same query surely finds a shorter
    /// one. It tries 1, 2, 4 and so on, since each try may cost as much as the solution did.
    fn hint_len(&self, puzzle: &Puzzle, query: Query, answer: &Answer) -> usize {
        let moves = answer.solution().unwrap_or_default();
        let finds_shorter = |played: usize| {
            let after = puzzle.after(&moves[..played]).expect("moves of this board");
            // Whatever its time limit, a search does one slice, and more work never makes it worse.
            let stop =
                if query.is_timed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            let next = self.search(&after, query, &mut |_| stop, moves.len() - 1);
            next.solution().is_some_and(|next| next.len() < moves.len())
        };
        let is_exact = puzzle.size() == Size::FOUR && !query.is_timed;
        let tries = iter::successors(Some(1), |played| Some(2 * played));
        let mut tries = tries.take_while(|&played| played < moves.len());
        tries.find(|&played| is_exact || finds_shorter(played)).unwrap_or(moves.len())
    }

    /// Beyond 4x4 it may stop at a solution that is `short_enough`.
    fn search(
        &self,
        puzzle: &Puzzle,
        query: Query,
        watcher: Watcher<'_>,
        short_enough: usize,
    ) -> Answer {
        #[cfg(feature = "tables")]
        if let Some(answer) =
            with_bound!(self.bounds, puzzle, |packed| search(puzzle, packed, query, watcher))
        {
            return answer;
        }
        let Some(answer) = with_packed!(puzzle, |packed| search(puzzle, packed, query, watcher))
        else {
            return plan(puzzle, query, watcher, short_enough);
        };
        #[cfg(feature = "tables")]
        if !query.quick && !query.is_timed {
            self.bounds.note_work(puzzle, answer.work);
        }
        answer
    }
}

/// At 4x4.
fn search<P: Problem>(
    puzzle: &Puzzle,
    packed: crate::Puzzle<P>,
    query: Query,
    watcher: Watcher<'_>,
) -> Answer {
    let max_moves = query.max_moves.unwrap_or(usize::MAX);
    let mut search =
        if query.quick { packed.quick_search(max_moves) } else { packed.search(max_moves) };
    let mut answer = Answer { is_proven: true, ..Answer::default() };
    // The guide is only a fallback: its shortest plan need not be the one that the search finds.
    let mut guide = None;
    loop {
        match search.step(SEARCH_SLICE) {
            Status::Solved(solution) => {
                let (is_proven, solution) =
                    (solution.is_proven_shortest(), Some(widened(&solution)));
                let found = Answer { solution, is_proven, ..Answer::default() };
                if !query.all {
                    answer = found;
                    break;
                }
                answer.solution = answer.solution.or_else(|| found.solution.clone());
                if watcher(Progress::Found(found)).is_break() {
                    break;
                }
                search.find_next();
            }
            Status::Exhausted => break,
            Status::Searching => {
                let is_stopped = watcher(Progress::AtLeast(search.depth())).is_break();
                if !is_stopped && !query.is_timed {
                    continue;
                }
                let guide = guide.get_or_insert_with(|| Guide::new(puzzle).expect("a 4x4 board"));
                if guide.work() < GUIDE_START + search.work() / GUIDE_SHARE {
                    guide.step(SEARCH_SLICE);
                }
                if is_stopped {
                    let (plan, at_least) = (guide.plan(), guide.at_least().max(search.depth()));
                    return Answer {
                        is_proven: at_least >= plan.len() || at_least > max_moves,
                        solution: (plan.len() <= max_moves).then_some(plan),
                        work: search.work() + guide.work(),
                        ..Answer::default()
                    };
                }
            }
        }
    }
    answer.work = search.work() + guide.map_or(0, |guide| guide.work());
    if !answer.is_proven {
        shorten(puzzle, &mut answer);
    }
    answer
}

/// The guide finishes near misses by insertion, which the quick search has no flash for. Towards a
/// pattern its plans are the same with and without `tables`, so any goal is given to it as one.
fn shorten(puzzle: &Puzzle, answer: &mut Answer) -> Option<()> {
    let solution = answer.solution.as_mut()?;
    with_metric!(puzzle.metric, |metric| {
        let mut guide = crate::Guide::new(puzzle.to_pattern(metric)?);
        guide.step(QUICK_GUIDE_WORK);
        if guide.plan().len() < solution.len() {
            *solution = widened(guide.plan());
        }
        answer.is_proven = solution.len() <= guide.at_least();
        answer.work += guide.work();
    });
    Some(())
}

/// At other sizes.
fn plan(puzzle: &Puzzle, query: Query, watcher: Watcher<'_>, short_enough: usize) -> Answer {
    let max_moves = query.max_moves.unwrap_or(usize::MAX);
    let most_work = match query {
        Query { quick: true, .. } => fixed_work(puzzle.size()) / QUICK_SHARE,
        Query { is_timed: true, .. } => u64::MAX,
        _ => fixed_work(puzzle.size()),
    };
    let mut guide = Guide::new(puzzle).expect("memory for a planner");
    loop {
        let is_proven = !guide.step(PLANNER_SLICE) || guide.at_least() > max_moves;
        let is_done = is_proven || guide.work() >= most_work || guide.remaining() <= short_enough;
        if is_done || watcher(Progress::AtLeast(guide.at_least())).is_break() {
            let solution = (guide.remaining() <= max_moves).then(|| guide.plan());
            return Answer { solution, is_proven, work: guide.work(), ..Answer::default() };
        }
    }
}

fn lessons(puzzle: &Puzzle, is_hint: bool) -> Answer {
    let (mut rest, mut lessons, mut solution) = (puzzle.clone(), Vec::new(), Vec::new());
    while let Some(lesson) = rest.lesson() {
        rest = rest.after(lesson.moves()).expect("moves of this board");
        solution.extend(lesson.moves());
        lessons.push(lesson);
    }
    Answer {
        is_proven: solution.len() <= 1,
        solution: Some(solution),
        work: 0,
        hinted: is_hint.then(|| lessons.first().map_or(0, |first| first.moves().len())),
        lessons: Some(lessons),
    }
}
