//! Every shortest solution comes once and in order, as brute force finds them, and the hint is how
//! the first one starts.

use rubik_square::{
    Hint, Metric, Move, Moves, Problem, Puzzle, Solution, Steps, hint, shortest_solutions,
};
use rubik_square_fuzz::{Case, Input, call};
use support::model::{self, Model};

pub fn check(data: &[u8]) {
    boards_in_moves(data);
    patterns(data);
    boards_in_steps(data);
}

fn boards_in_moves(data: &[u8]) {
    let case = &Input::new(data).scramble(5);
    call!(brute_force_agrees_in_moves(case));
}

fn boards_in_steps(data: &[u8]) {
    let case = &Input::new(data).scramble_in(true, 5);
    call!(brute_force_agrees_in_steps(case));
}

fn patterns(data: &[u8]) {
    let mut input = Input::new(data);
    let (in_steps, limit) = (input.any(), input.pick(&[3, 3, 3, 4]));
    let mut case = input.pattern_case(in_steps, limit + 1);
    if input.within(0..=7) == 7 {
        case = Case::new(case.tiles, case.goal);
        case.tiles.0[input.within(0..=15)] = input.within(1..=16) as u8;
    }
    let case = &case;
    if in_steps {
        call!(brute_force_agrees_on_a_pattern(Steps, case, limit));
    } else {
        call!(brute_force_agrees_on_a_pattern(Moves, case, limit));
    }
}

pub fn brute_force_agrees_in_moves(case: &Case) {
    let expected = case.tiles.shortest_ways_to(case.goal, false, case.scramble().len());
    assert_lists(shortest_solutions(case.board()), hint(case.board()), &expected, case);
}

pub fn brute_force_agrees_in_steps(case: &Case) {
    assert_agrees(Puzzle::new(Steps, case.board()), case, case.scramble().len());
}

/// Any tiles and any goal. The puzzle is refused if, and only if, a tile is lacking.
pub fn brute_force_agrees_on_a_pattern<M: Metric>(metric: M, case: &Case, limit: usize) {
    let count = |of: Model, tile| of.0.iter().filter(|&&held| held == tile).count() as u8;
    let mut counts = (1..=16).map(|tile| (tile, count(case.goal, tile), count(case.tiles, tile)));
    let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern());
    let lacking = puzzle.err().map(|error| (error.tile, error.wanted, error.found));
    assert_eq!(lacking, counts.find(|(_, wanted, found)| found < wanted), "{case}");
    if let Ok(puzzle) = puzzle {
        assert_agrees(puzzle, case, limit);
    }
}

fn assert_agrees<P: Problem>(puzzle: Puzzle<P>, case: &Case, limit: usize) {
    let expected = case.tiles.shortest_ways_to(case.goal, model::in_steps::<P::Metric>(), limit);
    let answer = puzzle.solve_within(limit).ok().map(|moves| moves.to_vec());
    assert_eq!(answer.as_ref(), expected.first(), "{case}");
    if answer.is_some() {
        assert_lists(puzzle.shortest_solutions(), puzzle.hint(), &expected, case);
    }
}

fn assert_lists(
    found: impl Iterator<Item = Solution>,
    hint: Option<Hint>,
    expected: &[Vec<Move>],
    case: &Case,
) {
    let found = Vec::from_iter(found.take(expected.len() + 1).map(|moves| moves.to_vec()));
    assert_eq!(found, expected, "{case}");
    let first = expected[0].first().map(|&mv| (mv, expected[0].len()));
    assert_eq!(hint.map(|hint| (hint.next, hint.remaining)), first, "the hint{case}");
}
