//! The one-call solvers. Lists of shortest solutions are the fuzz property `all_shortest`.

use std::collections::BTreeSet;

use rubik_square::*;

use crate::model::Model;
use crate::{SAMPLE, SWAP, THREE_CYCLE, board, judge_moves, levels, samples};

#[track_caller]
fn assert_shortest(board: Board, solution: &Solution, length: usize) {
    assert_eq!(Model::of(board).after(solution), Model::SOLVED, "{board:?}");
    assert_eq!((solution.len(), solution.is_proven_shortest()), (length, true), "{board:?}");
}

#[test]
fn the_judges_sample_gets_the_judges_answer() {
    let solution = solve(board(SAMPLE)).unwrap();
    assert_eq!(solution.to_string(), "2\n2 3 3\n1 2 2");
    assert_eq!(solution.as_ref(), judge_moves("2 3 3  1 2 2"));
    assert!((&solution).into_iter().eq(&judge_moves("2 3 3  1 2 2")));
    assert_eq!(solve(Board::SOLVED).unwrap().to_string(), "0");
}

#[test]
fn boards_that_trip_other_solvers() {
    for (text, length) in [
        ("10 6 11 8/5 3 15 1/9 14 12 16/13 2 7 4", 6),
        ("16 13 14 3/4 1 2 7/8 5 6 11/12 9 10 15", 7),
        (THREE_CYCLE, 7),
        (SWAP, 8),
        ("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 16", 12),
    ] {
        assert_shortest(board(text), &solve_any(board(text)), length);
    }
}

#[test]
fn every_board_within_four_moves_is_solved_at_its_distance() {
    for (distance, level) in levels(4).into_iter().enumerate() {
        level
            .into_iter()
            .for_each(|board| assert_shortest(board, &solve(board).unwrap(), distance));
    }
}

/// These are the bounds' blind spot, and include the boards that cost `solve` most.
#[test]
fn boards_with_at_most_four_tiles_misplaced_leave_solve_half_its_work_to_spare() {
    let misplaced =
        |tiles: &[u8; 16]| (1..).zip(tiles).filter(|&(home, &tile)| tile != home).count();
    let mut boards = BTreeSet::from([Board::SOLVED.to_tiles()]);
    // Three swaps make any permutation of four tiles.
    for _ in 0..3 {
        for tiles in boards.clone() {
            for (a, b) in (0..16).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let mut swapped = tiles;
                swapped.swap(a, b);
                if misplaced(&swapped) <= 4 {
                    boards.insert(swapped);
                }
            }
        }
    }
    assert_eq!(boards.len(), 17_621);

    for board in boards.into_iter().map(|tiles| Board::from_tiles(tiles).unwrap()) {
        let mut unlimited = Puzzle::new(Moves, board).search(JUDGE_LIMIT);
        let answer = unlimited.run();
        assert_eq!(solve(board), answer, "{board:?}");
        if let Ok(solution) = answer {
            assert_eq!(Model::of(board).after(&solution), Model::SOLVED);
            assert!(2 * unlimited.work() <= JUDGE_WORK.into(), "{board:?}");
        }
    }
}

#[test]
fn the_sample_files_have_their_lengths() {
    for (board, length) in
        [samples::SEVEN, samples::MIXED, samples::SLOWEST].into_iter().flat_map(samples::boards)
    {
        match solve(board) {
            Ok(solution) => assert_shortest(board, &solution, length),
            Err(error) => assert!(length > 7 && error.max_moves() == 7, "{board:?}"),
        }
    }
    let beyond_seven =
        samples::boards(samples::MIXED).into_iter().filter(|&(_, length)| length > 7);
    for (board, length) in
        beyond_seven.step_by(4).chain(samples::boards(samples::SHUFFLED).into_iter().step_by(20))
    {
        assert_shortest(board, &solve_any(board), length);
    }
}

#[test]
fn any_limit_is_accepted_and_exact() {
    for (text, length) in [(SAMPLE, 2), (SWAP, 8)] {
        for limit in (0..10).chain([24, 25, 255, 256, 257, usize::MAX]) {
            let answer = solve_within(board(text), limit)
                .map(|moves| moves.len())
                .map_err(NoSolution::max_moves);
            assert_eq!(answer, if limit < length { Err(limit) } else { Ok(length) });
            let by_options = Search::new(board(text), Options::new().max_moves(limit)).run();
            assert_eq!(by_options, solve_within(board(text), limit));
        }
    }
    assert_eq!(solve_within(Board::SOLVED, 0).map(|moves| moves.len()), Ok(0));
    assert_eq!(solve(board(SWAP)).unwrap_err().to_string(), "the board needs more than 7 moves");
    assert_eq!(
        solve_within(board(SAMPLE), 1).unwrap_err().to_string(),
        "the board needs more than 1 move"
    );
}

#[test]
fn quick_solutions_are_short_and_claim_no_more_than_is_known() {
    let shuffled = samples::boards(samples::SHUFFLED);
    let mixed = samples::boards(samples::MIXED).into_iter().step_by(5);
    for (board, least) in mixed.chain(shuffled.iter().copied().step_by(4)) {
        let solution = solve_quick(board);
        assert_eq!(Model::of(board).after(&solution), Model::SOLVED, "{board:?}");
        assert_eq!(solution.is_proven_shortest(), solution.len() <= 8, "{board:?}");
        assert!(
            solution.len() == least || (least > 7 && !solution.is_proven_shortest()),
            "{board:?}"
        );
    }
    let total: usize = shuffled.iter().map(|&(board, _)| solve_quick(board).len()).sum();
    assert!(total <= 14 * shuffled.len(), "{total}");
}

/// These tests run with and without `tables`, so this holds both builds to the same moves.
#[test]
fn features_do_not_change_the_moves() {
    let quick_lengths =
        samples::boards(samples::SHUFFLED).into_iter().map(|(board, _)| solve_quick(board).len());
    assert_eq!(quick_lengths.sum::<usize>(), 1314);
    let board = board("11 15 12 8 2 6 5 3 10 7 4 1 9 13 14 16");
    assert_eq!(
        Notation::Loopover.display(&solve_any(board)).to_string(),
        "1C0 2C1 -1R1 2C2 1R2 1C0 1R0 1C0 -1R1 2C1 1C2"
    );
    assert_eq!(
        Notation::Loopover.display(&solve_quick(board)).to_string(),
        "2C3 1R2 -1C0 1R0 -1R3 2C2 2C3 1R1 2C2 -1R1 2C2 -1R1 1C2"
    );
}

#[test]
fn following_hints_solves_a_board_in_its_least_moves() {
    let mut board = board(THREE_CYCLE);
    for remaining in (1..=7).rev() {
        let hint = hint(board).unwrap();
        assert_eq!(hint.remaining, remaining);
        board = board.apply(hint.next);
    }
    assert_eq!((board, hint(board)), (Board::SOLVED, None));
}
