//! Any scramble of 0-7 moves is solved, in no more moves than it took.

mod spread;

use rubik_square::solve;
use rubik_square_fuzz::{Case, Input, call};

pub fn check(data: &[u8]) {
    let case = &Input::new(data).scramble(7);
    call!(is_solved_within_its_scramble(case));
}

pub fn is_solved_within_its_scramble(case: &Case) {
    let scramble_length = case.scramble().len();
    let solution = solve(case.board()).unwrap_or_else(|error| panic!("{error}{case}"));
    assert!(solution.len() <= scramble_length.min(7), "{solution:?} is too long{case}");
    case.assert_solved_by(&solution);
    spread::record(scramble_length, solution.len());
}
