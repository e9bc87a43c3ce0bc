//! Two solvers that share no bound give the same answer.

use std::sync::LazyLock;

use rubik_square::{BoardProblem, MeetSolver, Metric, Moves, Puzzle, Steps, solve};
use rubik_square_fuzz::{Case, Input, call};

pub fn check(data: &[u8]) {
    against_the_oracle(data);
    against_a_pattern(data);
}

fn against_the_oracle(data: &[u8]) {
    let case = &Input::new(data).case();
    call!(meeting_in_the_middle_agrees(case));
}

fn against_a_pattern(data: &[u8]) {
    let mut input = Input::new(data);
    let (in_steps, case, limit) = (input.any(), input.case(), input.pick(&[7, 6, 5, 3]));
    let case = &case.renamed(input.board());
    if in_steps {
        call!(a_pattern_of_distinct_tiles_agrees(Steps, case, limit));
    } else {
        call!(a_pattern_of_distinct_tiles_agrees(Moves, case, limit));
    }
}

/// Both solvers agree on the least length, and on "more than 7".
pub fn meeting_in_the_middle_agrees(case: &Case) {
    // Each move of radius makes a run 16 times as fast, and the start 15 times as slow.
    const RADIUS: usize = 5;
    static ORACLE: LazyLock<MeetSolver<'static>> = LazyLock::new(|| {
        MeetSolver::new(vec![0; 2 * MeetSolver::buffer_len(RADIUS)].leak()).unwrap()
    });

    let [main, oracle] =
        [solve(case.board()), ORACLE.solve_within(case.board(), 7)].map(|answer| {
            answer.inspect(|moves| case.assert_solved_by(moves)).map(|moves| moves.len())
        });
    assert_eq!(main, oracle, "the main solver, then the oracle{case}");
}

/// A pattern of 16 distinct tiles gives what the plain goal gives, move for move.
pub fn a_pattern_of_distinct_tiles_agrees<M: Metric + BoardProblem>(
    metric: M,
    case: &Case,
    limit: usize,
) {
    let plain = Puzzle::to_board(metric, case.board(), case.goal.board());
    let pattern = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern()).unwrap();
    assert_eq!(pattern.solve_within(limit), plain.solve_within(limit), "{metric:?}{case}");
}
