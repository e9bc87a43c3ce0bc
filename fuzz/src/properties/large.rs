//! A `LargeBound` hides no solution, and leaves every answer as it is.

use std::sync::LazyLock;

use rubik_square::{BoardProblem, LARGE_BOUND_LEN, LargeBound, Metric, Moves, Puzzle, Steps};
use rubik_square_fuzz::Input;
use rubik_square_fuzz::checks::never_too_high;
use support::model;

/// The memory for each metric. The second is an odd amount, as a caller may lend.
pub const WORDS: [usize; 2] = [LARGE_BOUND_LEN, LARGE_BOUND_LEN / 5];

pub static IN_MOVES: LazyLock<LargeBound<'static, Moves>> =
    LazyLock::new(|| filled(Moves, WORDS[0]));
pub static IN_STEPS: LazyLock<LargeBound<'static, Steps>> =
    LazyLock::new(|| filled(Steps, WORDS[1]));

fn filled<M: Metric + BoardProblem>(metric: M, words: usize) -> LargeBound<'static, M> {
    LargeBound::on_threads(metric, vec![0; words].leak(), |parts, job| {
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| (0..parts / 2).for_each(|_| job()));
            }
        });
    })
}

pub fn check(data: &[u8]) {
    changes_no_answer(*IN_MOVES, data);
    changes_no_answer(*IN_STEPS, data);
}

pub fn changes_no_answer<P: BoardProblem>(stronger: P, data: &[u8])
where
    P::Metric: BoardProblem,
{
    let (mut input, in_steps) = (Input::new(data), model::in_steps::<P::Metric>());
    let case = input.scramble_in(in_steps, if in_steps { 13 } else { 11 });
    let puzzle = Puzzle::new(stronger, case.board());
    never_too_high(puzzle, &case);
    let (plain, limit) = (Puzzle::new(P::Metric::default(), case.board()), input.within(7..=10));
    assert_eq!(puzzle.solve_within(limit), plain.solve_within(limit), "{stronger:?}{case}");
    if input.within(0..=7) == 7 {
        assert_eq!(puzzle.solve_quick(), plain.solve_quick(), "quick, {stronger:?}{case}");
    }
}
