//! Any sequence of budgets gives the same answers, and a step that does not finish uses all of its budget.

use rubik_square::{Options, Search, Status};
use rubik_square_fuzz::{Case, Input, call};

pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let (case, limit, is_quick) = (&input.scramble(9), input.pick(&[8, 7, 9, 5, 0]), input.any());
    // The last budget is never 0, so that every round makes progress.
    let budgets = &Vec::from_iter(
        (0..input.within(1..=3))
            .map(|_| [0..=3, 0..=40, 1..=200].map(|range| input.within(range) as u32)),
    );
    call!(pauses_change_nothing(case, limit, is_quick, budgets));
}

/// Each row of budgets is used over and over, to find one more solution.
pub fn pauses_change_nothing(
    case: &Case,
    limit: usize,
    is_quick: bool,
    budgets: impl AsRef<[[u32; 3]]>,
) {
    let options = Options::new().max_moves(limit).quick(is_quick);
    let (mut whole, mut sliced) =
        (Search::new(case.board(), options), Search::new(case.board(), options));
    for budgets in budgets.as_ref() {
        let expected = whole.run().map_or(Status::Exhausted, Status::Solved);
        let outcome = budgets.iter().cycle().find_map(|&budget| {
            let (work, depth) = (sliced.work(), sliced.depth());
            let status = sliced.step(budget);
            let spent = sliced.work() - work;
            assert!(spent <= budget.into(), "over a budget of {budget}{case}");
            assert!(status != Status::Searching || spent == u64::from(budget), "idle{case}");
            assert!(
                sliced.work() <= whole.work() && sliced.depth() >= depth,
                "lost its place{case}"
            );
            (status != Status::Searching).then_some(status)
        });
        assert_eq!(
            (outcome, sliced.work()),
            (Some(expected), whole.work()),
            "{options:?}, {budgets:?}{case}"
        );
        assert_eq!(
            (sliced.step(7), sliced.work()),
            (whole.status(), whole.work()),
            "at rest{case}"
        );
        whole.find_next();
        sliced.find_next();
    }
}
