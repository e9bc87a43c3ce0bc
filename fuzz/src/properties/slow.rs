//! Hunts for the boards that come nearest to each documented bound.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rubik_square::{
    BoardProblem, Guide, JUDGE_LIMIT, JUDGE_WORK, Metric, Moves, Puzzle, QUICK_WORK, Status, Steps,
};
use support::model;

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
/// [`slow`] returns less than this.
pub const ALL_GRADES: usize = SUBJECTS.len() * GRADES;

static RECORDS: [AtomicU64; SUBJECTS.len()] = [const { AtomicU64::new(0) }; SUBJECTS.len()];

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
