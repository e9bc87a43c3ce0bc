//! No bound overestimates. One that did would hide a solution, so each board here has a known one.

use rubik_square::{BoardProblem, Metric, Moves, Puzzle, Steps};
use rubik_square_fuzz::checks::never_too_high;
use rubik_square_fuzz::{Case, Input, call};
use support::model;

pub fn check(data: &[u8]) {
    long_scrambles(data);
    short_scrambles_in_steps(data);
}

fn long_scrambles(data: &[u8]) {
    let mut input = Input::new(data);
    if input.any() { long_scramble(Steps, input) } else { long_scramble(Moves, input) }
}

fn long_scramble<M: Metric + BoardProblem>(metric: M, mut input: Input<'_>) {
    let in_steps = model::in_steps::<M>();
    if input.within(0..=2) == 0 {
        let case = &input.pattern_scramble(in_steps, 8);
        call!(never_too_high_towards_a_pattern(metric, case));
    } else {
        let case = &input.scramble_in(in_steps, if in_steps { 12 } else { 10 });
        call!(never_too_high_towards_a_board(metric, case));
    }
}

fn short_scrambles_in_steps(data: &[u8]) {
    let case = &Input::new(data).scramble_in(true, 9);
    call!(is_solved_within_its_steps(case));
}

pub fn never_too_high_towards_a_pattern(metric: impl Metric, case: &Case) {
    let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern());
    never_too_high(puzzle.unwrap(), case);
}

pub fn never_too_high_towards_a_board(metric: impl BoardProblem, case: &Case) {
    never_too_high(Puzzle::new(metric, case.board()), case);
}

/// A scramble in steps is solved in no more, one cell at a time.
pub fn is_solved_within_its_steps(case: &Case) {
    let length = case.scramble().len();
    let puzzle = Puzzle::new(Steps, case.board());
    let solution = puzzle.solve_within(length).unwrap_or_else(|error| panic!("{error}{case}"));
    case.assert_solved_by(&solution);
    assert_eq!(model::cost::<Steps>(&solution), solution.len(), "{solution:?}{case}");
    if solution.len() <= 7 {
        assert_eq!(puzzle.solve_quick(), solution, "quick{case}");
    }
}
