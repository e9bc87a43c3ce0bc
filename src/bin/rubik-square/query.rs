//! What is asked about a board, and how a 4x4 puzzle of any type answers it.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rubik_square::grid::Move;
use rubik_square::{Guide, Problem, Puzzle, Search, Status};

use crate::tutor::Lesson;

/// Some tens of microseconds of work between looks at the clock.
const SLICE: u32 = 500;
/// Under a time limit the guide keeps pace with the search for this many units, in which it finds
/// most of what it will. After that it gets one unit for every `GUIDE_SHARE`.
const GUIDE_START: u64 = 64_000;
const GUIDE_SHARE: u64 = 8;

/// The default is one solution: at 4x4 a shortest, however long that takes.
#[derive(Default)]
pub struct Query {
    pub max_moves: Option<usize>,
    pub quick: bool,
    pub all: bool,
    pub tutor: bool,
    pub time_limit: Option<Duration>,
}

#[derive(Default)]
pub struct Answer {
    /// The first, if there is any within the limits.
    pub solution: Option<Vec<Move>>,
    /// Whether it is known that no solution is shorter or, without one, that none is within the limit.
    pub is_proven: bool,
    pub work: u64,
    /// The solution in its parts, for [`Query::tutor`].
    pub lessons: Vec<Lesson>,
}

/// What a search tells while it runs.
pub enum Progress {
    /// How deep it has got. This comes from time to time.
    Depth(usize),
    /// Each solution, for [`Query::all`]. There may be millions, so they are not kept.
    Found(Vec<Move>),
}

/// May end a search for all solutions, by a `Break` at one of them.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

pub fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

impl Query {
    pub fn answer<P: Problem>(&self, puzzle: Puzzle<P>, watcher: Watcher<'_>) -> Answer {
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let max_moves = self.max_moves.unwrap_or(usize::MAX);
        let mut search =
            if self.quick { puzzle.quick_search(max_moves) } else { puzzle.search(max_moves) };
        // The guide is only a fallback: its shortest plan need not be the one that the search finds.
        let mut guide = None;
        let mut first = None;
        loop {
            match search.step(SLICE) {
                Status::Solved(solution) => {
                    first.get_or_insert_with(|| solution.clone());
                    if !self.all || watcher(Progress::Found(unpacked(&solution))).is_break() {
                        break;
                    }
                    search.find_next();
                }
                Status::Exhausted => break,
                Status::Searching => {
                    let _ = watcher(Progress::Depth(search.depth()));
                    let Some(deadline) = deadline else { continue };
                    let guide = guide.get_or_insert_with(|| Guide::new(puzzle));
                    if guide.work() < GUIDE_START + search.work() / GUIDE_SHARE {
                        guide.step(SLICE);
                    }
                    if Instant::now() >= deadline {
                        return best_so_far(guide, &search, max_moves);
                    }
                }
            }
        }
        Answer {
            is_proven: first.as_ref().is_none_or(|first| first.is_proven_shortest()),
            solution: first.map(|first| unpacked(&first)),
            lessons: Vec::new(),
            work: search.work() + guide.map_or(0, |guide| guide.work()),
        }
    }
}

fn best_so_far<P: Problem>(guide: &Guide<P>, search: &Search<P>, max_moves: usize) -> Answer {
    let (plan, at_least) = (guide.plan(), guide.at_least().max(search.depth()));
    Answer {
        solution: (plan.len() <= max_moves).then(|| unpacked(plan)),
        lessons: Vec::new(),
        is_proven: at_least >= plan.len() || at_least > max_moves,
        work: search.work() + guide.work(),
    }
}

fn unpacked(moves: &[rubik_square::Move]) -> Vec<Move> {
    moves.iter().map(|&mv| mv.into()).collect()
}
