//! What the quick search tries, in order. It takes the first solution that it gets.

use super::attempt::Attempt;
use super::{JUDGE_LIMIT, JUDGE_WORK, Problem};
use crate::puzzle::Moves;
use crate::stages::Planner;

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Passes(Attempt),
    /// The [stages](crate::stages), which solve any board.
    Stages,
}

const TO_A_BOARD: &[Method] = &[
    // Whatever `solve` finds. No board within its limit takes this many units.
    Method::Passes(Attempt::exact(JUDGE_LIMIT as u8, Some(JUDGE_WORK as u16))),
    // A short look for a solution in which every touch helps.
    Method::Passes(Attempt::weighted(64, 20)),
    // This solves nearly every board, and a greedier search most of the rest.
    Method::Passes(Attempt::weighted(29, 6_000)),
    Method::Passes(Attempt::weighted(23, 1_500)),
    Method::Stages,
];

const TO_A_PATTERN: &[Method] = &[
    // No limit on work has been proven for patterns.
    Method::Passes(Attempt::exact(JUDGE_LIMIT as u8, None)),
    Method::Passes(Attempt::weighted(64, 20)),
    Method::Passes(Attempt::weighted(29, 6_000)),
    Method::Passes(Attempt::weighted(23, 1_500)),
    Method::Stages,
];

/// The method with this number, from 0. The exact search follows the last, and is reached only if
/// no quick solution meets the caller's limit.
pub(super) fn method<P: Problem>(number: u8) -> Method {
    let methods = if P::IS_PERMUTATION { TO_A_BOARD } else { TO_A_PATTERN };
    methods.get(usize::from(number)).copied().unwrap_or(Method::Passes(Attempt::TO_THE_END))
}

/// The most [units of work](crate::Search::work) that [`solve_quick`](crate::solve_quick) does on
/// any board. It may change in any release.
///
/// In steps, a quick search towards a board may take 1,500 more, to find a plan that fits a
/// [`Solution`](crate::Solution). No board is known to need more than that, but none is ruled out.
pub const QUICK_WORK: u32 = {
    let (mut total, mut methods) = (0, TO_A_BOARD);
    while let [first, rest @ ..] = methods {
        total += match first {
            Method::Passes(attempt) => attempt.units_left.expect("each has a limit") as u32,
            // One unit sets the planner up.
            Method::Stages => 1 + Planner::<Moves>::MOST_ADVANCES,
        };
        methods = rest;
    }
    total
};
