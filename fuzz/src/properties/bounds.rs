//! No bound overestimates. One that did would hide a solution, so each board here has a known one.

use rubik_square::{BoardProblem, Metric, Moves, Problem, Puzzle, Status, Steps};
use support::model;

use super::case::Case;
use super::input::Input;

/// A search within a scramble's length never gives up, nor claims that more is needed.
pub fn bounds(data: &[u8]) {
    let mut input = Input::new(data);
    if input.any() { check(Steps, input) } else { check(Moves, input) }
}

fn check<M: Metric + BoardProblem>(metric: M, mut input: Input<'_>) {
    let (in_steps, kind) = (model::in_steps::<M>(), input.within(0..=2));
    if kind == 0 {
        let case = input.pattern_scramble(in_steps, 8);
        let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern());
        return never_too_high(puzzle.unwrap(), &case);
    }
    let case = input.scramble_in(in_steps, if in_steps { 12 } else { 10 });
    never_too_high(Puzzle::new(metric, case.board()), &case);
}

/// A stronger bound hides no solution either, and leaves every answer as it is.
pub fn large<P: BoardProblem>(stronger: P, data: &[u8])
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

/// Undoes the scramble a move at a time, so that every board on the way is put to the bound.
fn never_too_high<P: Problem>(mut puzzle: Puzzle<P>, case: &Case) {
    let scramble = case.scramble.as_ref().expect("without a scramble, nothing is checked");
    for (earlier, mv) in scramble.iter().enumerate().rev() {
        let mut search = puzzle.search(earlier + 1);
        let is_open = search.step(400) != Status::Exhausted && search.depth() <= earlier + 1;
        assert!(is_open, "no solution after the first {} moves{case}", earlier + 1);
        puzzle = puzzle.apply_all(&[mv.inverse()]);
    }
}
