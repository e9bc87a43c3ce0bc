//! The quick search reaches any goal from any board, and says "shortest" only when it is.

use rubik_square::{Options, Search, solve, solve_quick};
use rubik_square_fuzz::{Case, Input, call};

pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    // "Shortest" is decided around 8 moves. The target `slow` has more of the harder boards.
    let plain = if input.any() { input.case() } else { input.scramble(9) };
    // Searching twice costs as much again, so it is rare.
    let (case, searches_twice) = (&plain.renamed(input.board()), input.within(0..=7) == 7);
    call!(arrives_and_claims_only_what_is_so(case, searches_twice));
}

/// The answer is compared with that for the same puzzle with the plain goal: the quick search's if
/// it `searches_twice`, and else that of `solve`.
pub fn arrives_and_claims_only_what_is_so(case: &Case, searches_twice: bool) {
    let options = Options::new().quick(true).goal(case.goal.board());
    let solution = Search::new(case.board(), options).run();
    let solution = solution.unwrap_or_else(|error| panic!("{error}{case}"));
    case.assert_solved_by(&solution);
    assert_eq!(solution.is_proven_shortest(), solution.len() <= 8, "{solution:?}{case}");
    let plain = case.renamed(case.goal.board().inverse()).board();
    if searches_twice {
        assert_eq!(solve_quick(plain), solution, "without a goal{case}");
    } else {
        assert_eq!(solve(plain).ok(), (solution.len() <= 7).then_some(solution), "{case}");
    }
}
