//! Hunts for the boards that come nearest to each documented bound.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rubik_square::{
    BoardProblem, Guide, JUDGE_LIMIT, JUDGE_WORK, Metric, Moves, Puzzle, QUICK_WORK, Status, Steps,
};
use support::model::{self, Model};

use super::case::Case;
use super::input::Input;
use super::notes;

const SUBJECTS: [&str; 6] = [
    "most work within 7 moves",
    "most work within 7 steps",
    "most work of a quick search in moves",
    "most work of a quick search in steps",
    "longest first plan in moves",
    "longest first plan in steps",
];
const GRADES: usize = 128;
/// [`slow`] and [`slow_pattern`] return less than this.
pub const ALL_GRADES: usize = SUBJECTS.len() * GRADES;

static RECORDS: [AtomicU64; SUBJECTS.len()] = [const { AtomicU64::new(0) }; SUBJECTS.len()];

const PATTERN_SUBJECTS: [&str; 2] =
    ["most work towards a pattern in moves", "most work towards a pattern in steps"];
/// No promise to users, but a search that takes more has met a blind spot of the bound.
const PATTERN_WORK: u32 = 50_000_000;
static PATTERN_RECORDS: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];

/// No board takes `solve`, the quick search or the guide past its bound. Returns a number that
/// tells which bound was tried, and how near the board came.
pub fn slow(data: &[u8]) -> usize {
    let mut input = Input::new(data);
    let (solver, in_steps, case) = (input.within(0..=2), input.any::<bool>(), input.case());
    let (cost, bound) =
        if in_steps { measure(Steps, solver, &case) } else { measure(Moves, solver, &case) };
    let subject = 2 * solver + usize::from(in_steps);
    assert!(cost <= bound, "{}: {cost}, and the bound is {bound}{case}", SUBJECTS[subject]);

    if RECORDS[subject].fetch_max(cost, Relaxed) < cost {
        notes::write(
            SUBJECTS[subject],
            cost,
            format_args!("{cost} of {bound}, for {:#}", case.board()),
        );
    }
    subject * GRADES + (cost * (GRADES as u64 - 1) / bound) as usize
}

/// No goal of up to four colours is out of the exact search's reach. Returns a number that tells the
/// metric, and how slow the board was.
pub fn slow_pattern(data: &[u8]) -> usize {
    let mut input = Input::new(data);
    let in_steps = input.any::<bool>();
    // An open cell stays 0.
    let goal = Model(input.goal().0.map(|tile| tile.checked_sub(1).map_or(0, |tile| tile % 4 + 1)));
    let case = input.coloured(goal);
    let work = if in_steps { work_towards(Steps, &case) } else { work_towards(Moves, &case) };

    let metric = usize::from(in_steps);
    if PATTERN_RECORDS[metric].fetch_max(work, Relaxed) < work {
        let [tiles, goal] = [case.tiles, goal].map(letters);
        notes::write(PATTERN_SUBJECTS[metric], work, format_args!("{work}, for {tiles} to {goal}"));
    }
    // The work varies a millionfold, so the grades are logarithmic.
    let grades = ALL_GRADES / PATTERN_SUBJECTS.len();
    metric * grades + ((work as f64).log(PATTERN_WORK.into()) * (grades - 1) as f64) as usize
}

/// As in `tests/data/patterns.txt`.
fn letters(Model(cells): Model) -> String {
    cells.into_iter().map(|tile| char::from(b".ABCDEFGHIJKLMNOP"[usize::from(tile)])).collect()
}

fn work_towards(metric: impl Metric, case: &Case) -> u64 {
    let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern()).unwrap();
    let mut search = puzzle.search(usize::MAX);
    let Status::Solved(solution) = search.step(PATTERN_WORK) else {
        panic!("no solution in {PATTERN_WORK} units of {metric:?}{case}")
    };
    case.assert_solved_by(&solution);
    search.work()
}

/// What the board costs, and the most that it may.
fn measure<M: Metric + BoardProblem>(metric: M, solver: usize, case: &Case) -> (u64, u64) {
    let puzzle = Puzzle::new(metric, case.board());
    match solver {
        0 => {
            // `solve` gives up at its bound, so it is only a solution that must come within it.
            let mut search = puzzle.search(JUDGE_LIMIT);
            let answer = search.run().ok();
            if !model::in_steps::<M>() {
                assert_eq!(rubik_square::solve(case.board()).ok(), answer, "{case}");
            }
            (answer.map_or(0, |_| search.work()), JUDGE_WORK.into())
        }
        1 => {
            let mut search = puzzle.quick_search(usize::MAX);
            if let Status::Solved(solution) = search.step(2 * QUICK_WORK) {
                case.assert_solved_by(&solution);
            }
            assert_ne!(search.status(), Status::Exhausted, "{case}");
            let other_corners = if model::in_steps::<M>() { 1_500 } else { 0 };
            (search.work(), u64::from(QUICK_WORK) + other_corners)
        }
        _ => {
            let guide = Guide::new(puzzle);
            case.assert_solved_by(guide.plan());
            (guide.plan().len() as u64, Guide::<M>::MAX_PLAN_LEN as u64)
        }
    }
}
