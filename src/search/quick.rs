//! What the quick search tries, in order. It takes the first solution that it gets.

use super::attempt::Attempt;
use super::{JUDGE_LIMIT, JUDGE_WORK, Problem};
use crate::puzzle::Moves;
use crate::stages::Planner;

#[derive(Clone, Copy, Debug)]
enum Method {
    Passes(Attempt),
    /// IDA* goes on, for as many units as the search has taken so far.
    AsLongAgain,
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
    // Where that was slow, the bound sees little, and weighted passes would only wander. Such a
    // goal is easy to meet in many ways, so the next exact pass tends to end early.
    Method::AsLongAgain,
    Method::Passes(Attempt::weighted(29, 6_000)),
    Method::AsLongAgain,
    Method::Passes(Attempt::weighted(23, 1_500)),
    Method::AsLongAgain,
    Method::Stages,
];

/// The attempt of the method with this number, from 0, or `None` for the stages. The search has done
/// `work` units so far.
///
/// The exact search follows the last method, and is reached only if no quick solution meets the
/// caller's limit.
pub(super) fn attempt<P: Problem>(number: u8, work: u64) -> Option<Attempt> {
    let methods = if P::IS_PERMUTATION { TO_A_BOARD } else { TO_A_PATTERN };
    match methods.get(usize::from(number)) {
        Some(Method::Passes(attempt)) => Some(*attempt),
        Some(Method::AsLongAgain) => {
            Some(Attempt::exact(u8::MAX, Some(work.try_into().unwrap_or(u16::MAX))))
        }
        Some(Method::Stages) => None,
        None => Some(Attempt::TO_THE_END),
    }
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
            Method::AsLongAgain => total,
            // One unit sets the planner up.
            Method::Stages => 1 + Planner::<Moves>::MOST_ADVANCES,
        };
        methods = rest;
    }
    total
};
