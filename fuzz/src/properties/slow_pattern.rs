//! Hunts for the goals of up to four colours that take the exact search the most work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rubik_square::{Metric, Moves, Puzzle, Status, Steps};
use rubik_square_fuzz::{ALL_GRADES, Case, Input, call, notes};
use support::model::Model;

const SUBJECTS: [&str; 2] =
    ["most work towards a pattern in moves", "most work towards a pattern in steps"];
/// No promise to users, but a search that takes more has met a blind spot of the bound.
const MOST_WORK: u32 = 50_000_000;
static RECORDS: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];

/// No goal of up to four colours is out of the exact search's reach. Returns a number that tells the
/// metric, and how slow the board was.
pub fn check(data: &[u8]) -> usize {
    let mut input = Input::new(data);
    let in_steps = input.any::<bool>();
    // An open cell stays 0.
    let goal = Model(input.goal().0.map(|tile| tile.checked_sub(1).map_or(0, |tile| tile % 4 + 1)));
    let case = &input.coloured(goal);
    let work = if in_steps {
        call!(is_within_reach(Steps, case))
    } else {
        call!(is_within_reach(Moves, case))
    };

    let metric = usize::from(in_steps);
    if RECORDS[metric].fetch_max(work, Relaxed) < work {
        let [tiles, goal] = [case.tiles, goal].map(letters);
        notes::write(SUBJECTS[metric], work, format_args!("{work}, for {tiles} to {goal}"));
    }
    // The work varies a millionfold, so the grades are logarithmic.
    let grades = ALL_GRADES / SUBJECTS.len();
    metric * grades + ((work as f64).log(MOST_WORK.into()) * (grades - 1) as f64) as usize
}

/// As in `tests/data/patterns.txt`.
fn letters(Model(cells): Model) -> String {
    cells.into_iter().map(|tile| char::from(b".ABCDEFGHIJKLMNOP"[usize::from(tile)])).collect()
}

/// Returns the work that it took.
pub fn is_within_reach(metric: impl Metric, case: &Case) -> u64 {
    let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern()).unwrap();
    let mut search = puzzle.search(usize::MAX);
    let Status::Solved(solution) = search.step(MOST_WORK) else {
        panic!("no solution in {MOST_WORK} units of {metric:?}{case}")
    };
    case.assert_solved_by(&solution);
    search.work()
}
