//! The bound towards a pattern, which each run fills in a little memory.

use rubik_square::{Guide, LargeBound, Metric, Move, Moves, Problem, Puzzle, Solution, Steps};
use rubik_square_fuzz::checks::shortest_within;
use rubik_square_fuzz::{Case, Input};
use support::model::{self, Model};

use super::stored;

/// A pattern can have millions of shortest solutions.
const LISTED: usize = 300;

pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    if input.any() { changes_no_list(Steps, input) } else { changes_no_list(Moves, input) }
}

fn changes_no_list<M: Metric>(metric: M, mut input: Input<'_>) {
    let in_steps = model::in_steps::<M>();
    let most_words = input.pick(&[300, 300, 8, 5_000]);
    let mut memory = vec![u64::MAX; most_words - input.within(0..=most_words)];
    let limit = if in_steps { 8 } else { 6 } - input.within(0..=2);
    // Spare tiles that the goal wants elsewhere switch the filter off, so they are the rarer kind.
    let case = match input.within(0..=3) {
        3 => input.pattern_case(in_steps, limit + 1),
        _ => with_unwanted_spares(input.pattern_scramble(in_steps, limit + 1), &mut input),
    };
    let (tiles, goal) = (case.tiles.tiles(), case.goal.pattern());

    let bound = LargeBound::for_pattern(metric, goal, &mut memory);
    let expected = listed(Puzzle::to_pattern(metric, tiles, goal).unwrap(), limit);
    let context = format!("{bound:?} in {metric:?}, within {limit}{case}");
    assert_eq!(listed(bound.puzzle(tiles).unwrap(), limit), expected, "{context}");
    if input.within(0..=7) == 7 {
        let plain = Puzzle::to_pattern(metric, tiles, goal).unwrap();
        assert_eq!(guided(bound.puzzle(tiles).unwrap()), guided(plain), "a guide, {context}");
        assert_eq!(bound.puzzle(tiles).unwrap().solve_quick(), plain.solve_quick(), "{context}");
    }

    // Memory that is too short for a header holds no bound to store.
    if !bound.words().is_empty() {
        let words = bound.words().to_vec();
        stored::loads_only_as_filled(&words, in_steps, Some(goal), &mut input);
        let loaded = LargeBound::from_filled_for_pattern(metric, goal, &words).unwrap();
        let first = loaded.puzzle(tiles).unwrap().solve_within(limit).ok();
        assert_eq!(first.as_ref(), expected.first(), "once stored, {context}");
    }
}

/// The same goal and scramble, where the open cells began with tiles that no cell wants.
fn with_unwanted_spares(case: Case, input: &mut Input<'_>) -> Case {
    let unwanted = Vec::from_iter((1..=16).filter(|tile| !case.goal.0.contains(tile)));
    let start = case.goal.0.map(|tile| if tile == 0 { input.pick(&unwanted) } else { tile });
    Case::scrambled(Model(start), case.goal, case.scramble().to_vec())
}

fn guided<P: Problem>(puzzle: Puzzle<P>) -> Vec<Move> {
    let mut guide = Guide::new(puzzle);
    guide.step(500);
    guide.plan().to_vec()
}

fn listed<P: Problem>(puzzle: Puzzle<P>, limit: usize) -> Vec<Solution> {
    Vec::from_iter(shortest_within(puzzle, limit).take(LISTED))
}
