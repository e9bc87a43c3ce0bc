//! The bound towards boards, which is filled once for all runs.

use rubik_square::{BoardProblem, LargeBound, Metric, Puzzle};
use rubik_square_fuzz::Input;
use rubik_square_fuzz::checks::never_too_high;
use support::model;

use super::stored;

pub fn check<M: Metric + BoardProblem>(filled: LargeBound<'_, M>, data: &[u8]) {
    let (mut input, in_steps) = (Input::new(data), model::in_steps::<M>());
    let bound = LargeBound::from_filled(M::default(), filled.words()).unwrap();
    let case = input.scramble_in(in_steps, if in_steps { 13 } else { 11 });
    let puzzle = Puzzle::new(bound, case.board());
    never_too_high(puzzle, &case);
    let (plain, limit) = (Puzzle::new(M::default(), case.board()), input.within(7..=10));
    assert_eq!(puzzle.solve_within(limit), plain.solve_within(limit), "{bound:?}{case}");
    // Each of these takes longer than all of the above.
    match input.within(0..=7) {
        7 => assert_eq!(puzzle.solve_quick(), plain.solve_quick(), "quick, {bound:?}{case}"),
        6 => stored::loads_only_as_filled(filled.words(), in_steps, None, &mut input),
        _ => {}
    }
}
