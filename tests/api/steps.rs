//! Counting in steps, and `Puzzle` in both metrics.

use rubik_square::*;

use crate::model::{self, Model};
use crate::{SAMPLE, board, judge_moves, samples};

#[track_caller]
fn assert_shortest<M: Metric + BoardProblem>(metric: M, board: Board, least: usize) {
    let solution = Puzzle::new(metric, board).solve();
    assert_eq!(Model::of(board).after(&solution), Model::SOLVED, "{board:?}");
    let found = (solution.len(), model::cost::<M>(&solution), solution.is_proven_shortest());
    assert_eq!(found, (least, least, true), "{board:?}");
}

#[test]
fn a_half_turn_costs_two_steps() {
    let moves = judge_moves("1 1 1  2 2 2  1 3 3");
    assert_eq!((Moves.cost(&moves), Steps.cost(&moves), Steps.cost(&[])), (3, 4, 0));
    assert_shortest(Steps, board(SAMPLE), 3);
    assert_shortest(Steps, board("2 1 3 4/5 6 7 8/9 10 11 12/13 14 16 15"), 8);
}

/// `prove samples` solves every one.
#[test]
fn the_easier_samples_have_their_lengths() {
    let up_to = |file, most| samples::boards(file).into_iter().filter(move |row| row.1 <= most);
    up_to(samples::STEPS, 13).for_each(|(board, least)| assert_shortest(Steps, board, least));
    up_to(samples::HARD_STEPS, 12).for_each(|(board, least)| assert_shortest(Steps, board, least));
    up_to(samples::HARD, 10).for_each(|(board, least)| assert_shortest(Moves, board, least));
}

#[test]
#[cfg_attr(not(feature = "tables"), ignore = "slow without tables")]
fn a_board_needs_fourteen_moves() {
    assert_shortest(Moves, board("11 9 12 10 15 13 16 14 7 5 8 6 3 1 4 2"), 14);
}

#[test]
#[ignore = "slow in a test build; `prove samples` solves it too"]
fn the_transpose_needs_eighteen_steps() {
    assert_shortest(Steps, board("AEIM BFJN CGKO DHLP"), 18);
}

#[test]
fn any_limit_is_accepted_and_exact() {
    let puzzle = Puzzle::new(Steps, board(SAMPLE));
    for limit in (0..6).chain([32, 33, 255, 256, usize::MAX]) {
        let expected = if limit < 3 { Err(limit) } else { Ok(3) };
        let answers = [
            puzzle.solve_within(limit),
            puzzle.search(limit).run(),
            puzzle.quick_search(limit).run(),
        ];
        for answer in answers {
            assert_eq!(answer.map(|moves| moves.len()).map_err(NoSolution::max_moves), expected);
        }
    }
    let message = |limit| puzzle.solve_within(limit).unwrap_err().to_string();
    assert_eq!(message(1), "the board needs more than 1 step");
    assert_eq!(message(2), "the board needs more than 2 steps");
}

#[test]
fn any_board_can_be_the_goal() {
    let mut scrambler = Scrambler::new(8);
    for length in 0..=9 {
        let (goal, scramble) =
            (scrambler.shuffle(), Vec::from_iter(scrambler.moves_in(Steps, length)));
        let puzzle = Puzzle::to_board(Steps, goal.apply_all(&scramble), goal);
        let solution = puzzle.solve();
        assert_eq!(Model::of(goal).after(&scramble).after(&solution), Model::of(goal));
        assert_eq!(solution, Puzzle::new(Steps, Board::SOLVED.apply_all(&scramble)).solve());
        assert_eq!(
            (puzzle.is_solved(), puzzle.apply_all(&solution).is_solved()),
            (length == 0, true)
        );
    }
}

#[test]
fn quick_solutions_claim_no_more_than_is_known() {
    fn check<M: Metric + BoardProblem>(metric: M, file: &str) {
        for (board, least) in samples::boards(file).into_iter().step_by(2) {
            let solution = Puzzle::new(metric, board).solve_quick();
            assert_eq!(Model::of(board).after(&solution), Model::SOLVED, "{board:?}");
            assert_eq!(model::cost::<M>(&solution), solution.len(), "{board:?}");
            assert!(solution.is_proven_shortest() || least > 7, "{board:?}");
            assert!(solution.len() == least || !solution.is_proven_shortest(), "{board:?}");
        }
    }
    check(Steps, samples::STEPS);
    check(Steps, samples::HARD_STEPS);
    check(Moves, samples::HARD);
}

#[test]
fn a_first_plan_too_long_for_a_solution_does_not_leave_the_quick_search_to_the_exact_one() {
    let puzzle = Puzzle::new(Steps, board("5 12 1 15 14 6 11 9 10 7 4 8 16 13 3 2"));
    assert!(Guide::new(puzzle).plan().len() > Solution::MAX_LEN);
    let mut search = puzzle.quick_search(usize::MAX);
    let Status::Solved(solution) = search.step(QUICK_WORK) else { panic!("{search:?}") };
    assert!(puzzle.apply_all(&solution).is_solved(), "{solution:?}");

    // This board reaches the stages, whose units count like any others.
    let mut sliced = puzzle.quick_search(usize::MAX);
    let steps = (1..).find(|_| sliced.step(1) != Status::Searching);
    assert_eq!((steps, sliced.status()), (Some(search.work()), search.status()));
}

/// This runs with and without `tables`.
#[test]
fn features_do_not_change_the_steps() {
    let solution = Puzzle::new(Steps, board("5 1 3 10 4 13 14 6 12 8 16 11 7 15 2 9")).solve();
    assert_eq!(
        Notation::Loopover.display(&solution).to_string(),
        "1R0 1C2 1R2 1R2 -1C0 -1R0 -1C0 -1R1 1R2 -1C0 -1R1 1R3 -1C0"
    );
}
