//! Hunts for the boards that come nearest to each documented bound.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rubik_square::{
    BoardProblem, Guide, JUDGE_LIMIT, JUDGE_WORK, Metric, Moves, Puzzle, QUICK_WORK, Status, Steps,
};
use rubik_square_fuzz::{ALL_GRADES, Case, Input, call, notes};
use support::model;

const SUBJECTS: [&str; 6] = [
    "most work within 7 moves",
    "most work within 7 steps",
    "most work of a quick search in moves",
    "most work of a quick search in steps",
    "longest first plan in moves",
    "longest first plan in steps",
];
const GRADES: usize = ALL_GRADES / SUBJECTS.len();

static RECORDS: [AtomicU64; SUBJECTS.len()] = [const { AtomicU64::new(0) }; SUBJECTS.len()];

/// No board takes `solve`, the quick search or the guide past its bound. Returns a number that
/// tells which bound was tried, and how near the board came.
pub fn check(data: &[u8]) -> usize {
    let mut input = Input::new(data);
    let (solver, in_steps, case) = (input.within(0..=2), input.any::<bool>(), &input.case());
    let (cost, bound) = if in_steps {
        call!(keeps_to_its_bound(Steps, solver, case))
    } else {
        call!(keeps_to_its_bound(Moves, solver, case))
    };
    let subject = 2 * solver + usize::from(in_steps);
    if RECORDS[subject].fetch_max(cost, Relaxed) < cost {
        notes::write(
            SUBJECTS[subject],
            cost,
            format_args!("{cost} of {bound}, for {:#}", case.board()),
        );
    }
    subject * GRADES + (cost * (GRADES as u64 - 1) / bound) as usize
}

/// What the board costs, and the most that it may. The solver is 0 for `solve`, 1 for the quick
/// search and 2 for the guide.
pub fn keeps_to_its_bound<M: Metric + BoardProblem>(
    metric: M,
    solver: usize,
    case: &Case,
) -> (u64, u64) {
    let puzzle = Puzzle::new(metric, case.board());
    let (cost, bound) = match solver {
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
    };
    let subject = SUBJECTS[2 * solver + usize::from(model::in_steps::<M>())];
    assert!(cost <= bound, "{subject}: {cost}, and the bound is {bound}{case}");
    (cost, bound)
}
