//! The search skips images of moves that have failed, but only when it looks for 9 moves or more.
//! So a search for the last 8, after each opening in turn, shows what it should have found.

use rubik_square::{BoardProblem, Metric, Move, Moves, Problem, Puzzle, Steps};
use rubik_square_fuzz::checks::shortest_within;
use rubik_square_fuzz::{Case, Input, call};
use support::model;

const LONGEST_WITHOUT_SYMMETRY: usize = 8;
/// A pattern can have millions of shortest solutions.
const LISTED: usize = 300;

/// Symmetry changes neither a first solution nor the list that follows it.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    if input.any() { to_either_goal(Steps, input) } else { to_either_goal(Moves, input) }
}

fn to_either_goal<M: Metric + BoardProblem>(metric: M, mut input: Input<'_>) {
    let limit = LONGEST_WITHOUT_SYMMETRY + input.pick(&[1, 2]);
    if input.any() {
        let goal = input.goal();
        let case = &input.coloured(goal);
        call!(skips_no_way_to_a_pattern(metric, case, limit));
    } else {
        let case = &input.case();
        call!(skips_no_way_to_a_board(metric, case, limit));
    }
}

pub fn skips_no_way_to_a_pattern(metric: impl Metric, case: &Case, limit: usize) {
    let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern());
    assert_lists_all(puzzle.unwrap(), limit, case);
}

pub fn skips_no_way_to_a_board(metric: impl BoardProblem, case: &Case, limit: usize) {
    assert_lists_all(Puzzle::new(metric, case.board()), limit, case);
}

fn assert_lists_all<P: Problem>(puzzle: Puzzle<P>, limit: usize, case: &Case) {
    let mut expected = Vec::new();
    for length in LONGEST_WITHOUT_SYMMETRY..=limit {
        if expected.is_empty() {
            add_by_openings(puzzle, &[], length, &mut expected);
        }
    }
    let found =
        Vec::from_iter(shortest_within(puzzle, limit).take(LISTED).map(|moves| moves.to_vec()));
    assert_eq!(found, expected, "{:?} within {limit}{case}", P::Metric::default());
}

/// Adds the shortest solutions that start with `opening`, and have at most `left` more moves.
fn add_by_openings<P: Problem>(
    puzzle: Puzzle<P>,
    opening: &[Move],
    left: usize,
    solutions: &mut Vec<Vec<Move>>,
) {
    let in_steps = model::in_steps::<P::Metric>();
    let is_in_order = |moves: &Vec<Move>| {
        (0..moves.len()).all(|made| model::may_follow(&moves[..made], moves[made], in_steps))
    };
    if left <= LONGEST_WITHOUT_SYMMETRY {
        let endings = shortest_within(puzzle.apply_all(opening), left);
        let whole = endings.map(|ending| [opening, &ending].concat()).filter(is_in_order);
        solutions.extend(whole.take(LISTED - solutions.len()));
        return;
    }
    for mv in Move::ALL.into_iter().filter(|&mv| model::may_follow(opening, mv, in_steps)) {
        add_by_openings(puzzle, &[opening, &[mv]].concat(), left - 1, solutions);
    }
}
