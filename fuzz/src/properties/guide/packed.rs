//! The guide of the 4x4 board.

use rubik_square::{Guide, Moves, Problem, Puzzle, Steps};
use rubik_square_fuzz::checks::check_plan;
use rubik_square_fuzz::{Case, Input};
use support::model;

/// The plan always solves the board, follows the player by its rules, and keeps to its budgets.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let kind = input.within(0..=3);
    let case = if kind < 2 { input.case() } else { input.pattern_case(false, 12) };
    let (tiles, goal) = (case.tiles.tiles(), case.goal.pattern());
    match kind {
        0 => follow(Puzzle::new(Moves, case.board()), case, input),
        1 => follow(Puzzle::new(Steps, case.board()), case, input),
        2 => follow(Puzzle::to_pattern(Moves, tiles, goal).unwrap(), case, input),
        _ => follow(Puzzle::to_pattern(Steps, tiles, goal).unwrap(), case, input),
    }
}

fn follow<P: Problem>(mut puzzle: Puzzle<P>, mut case: Case, mut input: Input<'_>) {
    let mut guide = Guide::new(puzzle);
    check_plan(&guide, &case);
    for _ in 0..input.within(1..=48) {
        let (before, work) = (guide.plan().len(), guide.work());
        let action = input.within(0..=3);
        if action == 0 {
            let (budget, at_least) = (input.budget(), guide.at_least());
            let is_busy = guide.step(budget);
            assert_eq!(is_busy, !guide.is_proven_shortest(), "{case}");
            assert!(guide.work() - work <= budget.into(), "over a budget of {budget}{case}");
            assert!(!is_busy || guide.work() - work == u64::from(budget), "idle{case}");
            assert!(
                guide.plan().len() <= before && guide.at_least() >= at_least,
                "lost ground{case}"
            );
        } else {
            let hinted = guide.hint().map(|hint| hint.next);
            let mv = hinted.filter(|_| action == 1).unwrap_or_else(|| input.moves(1)[0]);
            guide.play(mv);
            puzzle = puzzle.apply_all(&[mv]);
            case.play(mv);
            let after = guide.plan().len();
            if Some(mv) == hinted {
                assert_eq!(after, before - 1, "after an obeyed hint{case}");
            }
            assert!(after <= before + model::cost::<P::Metric>(&[mv]), "{before} to {after}{case}");
            assert_eq!(guide.work(), work, "{case}");
        }
        check_plan(&guide, &case);
    }
    if let Some(too_few) = guide.at_least().checked_sub(1) {
        assert!(puzzle.solve_within(too_few.min(6)).is_err(), "at least {}{case}", too_few + 1);
    }
}
