//! The stepped search and its options. Any sequence of budgets is the fuzz property `resume`.

use std::sync::Mutex;

use rubik_square::*;

use crate::model::Model;
use crate::{SAMPLE, THREE_CYCLE, board, samples};

#[test]
fn a_budget_of_nothing_does_nothing() {
    let mut search = Search::new(board(SAMPLE), Options::default());
    assert_eq!((search.step(0), search.work(), search.depth()), (Status::Searching, 0, 0));
}

#[test]
fn a_search_can_live_in_a_static() {
    static SEARCH: Mutex<Search> = Mutex::new(Search::new(Board::SOLVED, Options::new()));
    *SEARCH.lock().unwrap() = Search::new(board(SAMPLE), Options::new());
    assert_eq!(SEARCH.lock().unwrap().run(), solve(board(SAMPLE)));
}

#[test]
fn depth_is_always_a_true_lower_bound() {
    for (board, least) in samples::boards(samples::MIXED).into_iter().step_by(9) {
        for (limit, quick) in
            [(0, false), (3, false), (7, false), (9, false), (8, true), (99, true)]
        {
            let mut search = Search::new(board, Options::new().max_moves(limit).quick(quick));
            let found = search.run().is_ok();
            assert_eq!(found, least <= limit, "{board:?} within {limit}");
            let proven = if !found {
                limit + 1
            } else if quick {
                least.min(8)
            } else {
                least
            };
            assert!((proven..=least).contains(&search.depth()), "{board:?} within {limit}");
        }
    }
}

#[test]
fn a_quick_search_keeps_to_a_limit() {
    for (board, least) in
        samples::boards(samples::SHUFFLED).into_iter().filter(|&(_, least)| least <= 10).take(2)
    {
        let within = |limit| Search::new(board, Options::new().quick(true).max_moves(limit)).run();
        assert_eq!(
            within(least).map(|moves| (moves.len(), verify(board, &moves))),
            Ok((least, true))
        );
        assert_eq!(within(least - 1).map_err(NoSolution::max_moves), Err(least - 1));
    }
}

/// Work is counted, not timed, so a lost shortcut shows here on any machine.
#[test]
fn the_search_does_no_needless_work() {
    let work = |board, options| {
        let mut search = Search::new(board, options);
        let _ = search.run();
        search.work()
    };
    let mean = |file, options| {
        let boards = samples::boards(file);
        boards.iter().map(|&(board, _)| work(board, options)).sum::<u64>() / boards.len() as u64
    };
    assert_eq!(work(board(SAMPLE), Options::new()), 3, "one unit for each board on the path");
    assert_eq!(work(Scrambler::new(0).shuffle(), Options::new().max_moves(3)), 1);
    assert!(mean(samples::SEVEN, Options::new()) <= if cfg!(feature = "tables") { 14 } else { 25 });
    assert!(mean(samples::SHUFFLED, Options::new().quick(true)) <= 2_200);
}

#[test]
fn any_board_can_be_the_goal() {
    let mut scrambler = Scrambler::new(8);
    for length in 0..=7 {
        let goal = scrambler.shuffle();
        let scramble: Vec<_> = scrambler.moves(length).collect();
        let start = goal.apply_all(&scramble);
        let solution = Search::new(start, Options::new().goal(goal)).run().unwrap();
        assert_eq!(Model::of(start).after(&solution), Model::of(goal));
        assert_eq!(solution.len(), solve_any(Board::SOLVED.apply_all(&scramble)).len());
    }
}

#[test]
fn find_next_acts_only_on_a_solution_and_ends_cleanly() {
    let mut search = Search::new(board(THREE_CYCLE), Options::new());
    let mut found = Vec::new();
    loop {
        search.find_next();
        match search.step(5) {
            Status::Searching => {}
            Status::Solved(solution) => found.push(solution),
            Status::Exhausted => break,
        }
    }
    assert_eq!(found, Vec::from_iter(shortest_solutions(board(THREE_CYCLE))));
    assert!(found.len() > 1 && found.windows(2).all(|pair| pair[0][..] < pair[1][..]));
    assert!(found.iter().all(|moves| moves.len() == 7 && verify(board(THREE_CYCLE), moves)));
    search.find_next();
    let error = search.run().unwrap_err();
    assert_eq!(
        (&*error.to_string(), error.max_moves()),
        ("there is no further solution", Solution::MAX_LEN)
    );
}
