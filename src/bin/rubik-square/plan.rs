//! Answers at sizes other than 4x4, from the library's planner.

use std::time::Instant;

use rubik_square::grid::{self, AMPLE_MEMORY, Planner, Size, Sorted};
use rubik_square::{Metric, Scrambler};

use crate::query::{Answer, Query};
use crate::read::{Goal, Position};

/// Units between looks at the clock: under a millisecond, at any size.
const SLICE: u32 = 64;
/// `--quick` does one part in this many of the work.
const QUICK_SHARE: u64 = 32;
/// How many scrambles may turn out too near, before a distance is given up.
const TRIES: usize = 1000;

/// The units that a board gets without a time limit. A unit's time grows with the cells, so this is
/// about a second of a PC's time at any size.
fn fixed_work(size: Size) -> u64 {
    25_000_000 / size.cells() as u64
}

pub fn answer<M: Metric>(metric: M, start: &Position, query: &Query) -> Answer {
    let started = Instant::now();
    let work = fixed_work(start.size()) / if query.quick { QUICK_SHARE } else { 1 };
    let max_moves = query.max_moves.unwrap_or(usize::MAX);
    plan(metric, start, max_moves, &|done, _| match query.time_limit {
        Some(limit) => started.elapsed() >= limit || query.quick && done >= work,
        None => done >= work,
    })
}

/// The first scramble of `distance` moves that is proven to need them all. `None` if one can be
/// neither proven nor shortened in the fixed work, so that a seed's boards do not depend on the planner.
pub fn at_distance<M: Metric>(
    metric: M,
    scrambler: &mut Scrambler,
    goal: &Goal,
    distance: usize,
) -> Option<Position> {
    // A plan takes a word of memory for each move.
    for _ in (0..TRIES).take_while(|_| distance < 20 * Size::MAX_CELLS) {
        let mut position = goal.clone().reached();
        position.cells.scramble(metric, scrambler, distance);
        let is_enough = |done, length| length < distance || done >= fixed_work(goal.size());
        let shorter = distance.checked_sub(1).map(|most| plan(metric, &position, most, &is_enough));
        if shorter.as_ref().is_none_or(|shorter| shorter.solution.is_none()) {
            return shorter.is_none_or(|shorter| shorter.is_proven).then_some(position);
        }
    }
    None
}

/// Whether to stop, given the work done and the length of the plan.
type Enough<'a> = &'a dyn Fn(u64, usize) -> bool;

fn plan<M: Metric>(metric: M, start: &Position, max_moves: usize, is_enough: Enough<'_>) -> Answer {
    if start.goal.cells.matches(&Sorted) {
        plan_towards(Sorted, metric, start, max_moves, is_enough)
    } else {
        plan_towards(start.goal.cells.clone(), metric, start, max_moves, is_enough)
    }
}

fn plan_towards(
    goal: impl grid::Goal,
    metric: impl Metric,
    start: &Position,
    max_moves: usize,
    is_enough: Enough<'_>,
) -> Answer {
    let mut planner = Planner::new(metric, &start.cells, goal, vec![0; AMPLE_MEMORY])
        .expect("the reader checks that a board can reach its goal");
    loop {
        let is_proven = planner.is_proven_shortest() || planner.at_least() > max_moves;
        let (work, length) = (planner.work(), planner.plan().len());
        if is_proven || is_enough(work, length) {
            let solution = (length <= max_moves).then(|| planner.plan().collect());
            return Answer { solution, is_proven, work, lessons: Vec::new() };
        }
        planner.step(SLICE);
    }
}
