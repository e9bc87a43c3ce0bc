//! Seeded scrambles.

use rubik_square::{Board, Move, Moves, Notation, Puzzle, Scrambler, Steps, solve_any};

use crate::board;

#[test]
fn a_seed_gives_the_same_boards_everywhere_and_always() {
    let mut scrambler = Scrambler::new(2549);
    let moves: Vec<_> = scrambler.moves(8).collect();
    assert_eq!(Notation::Loopover.display(&moves).to_string(), "-1C0 2C3 1C2 2R1 1R2 2C1 2R2 2R3");
    assert_eq!(scrambler.shuffle(), board("5 12 10 1 11 7 4 2 15 16 6 3 9 8 14 13"));
    assert_eq!(Scrambler::new(2549).scramble(8), Board::SOLVED.apply_all(&moves));
}

#[test]
fn no_line_moves_twice_in_a_run_of_one_axis() {
    let moves: Vec<_> = Scrambler::new(0).moves(5_000).collect();
    assert_eq!(moves.len(), 5_000);
    let runs = || moves.chunk_by(|a, b| a.axis() == b.axis());
    for run in runs() {
        assert!(
            (0..4).all(|line| run.iter().filter(|mv| mv.index() == line).count() <= 1),
            "{run:?}"
        );
    }
    assert!(runs().any(|run| run.len() == 4) && Move::ALL.iter().all(|mv| moves.contains(mv)));
}

#[test]
fn a_shuffle_puts_every_tile_in_every_cell_equally_often() {
    let mut scrambler = Scrambler::new(0);
    let mut counts = [[0; 16]; 16];
    for _ in 0..16_000 {
        for (cell, tile) in scrambler.shuffle().to_tiles().into_iter().enumerate() {
            counts[cell][usize::from(tile - 1)] += 1;
        }
    }
    // Chi-squared with 225 degrees of freedom, scaled by 16/15: mean 240, deviation 23.
    let chi_squared: i32 =
        counts.as_flattened().iter().map(|count: &i32| (count - 1000).pow(2)).sum::<i32>() / 1000;
    assert!((150..330).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn a_board_at_a_distance_needs_exactly_that_many_moves() {
    let mut scrambler = Scrambler::new(5);
    for distance in 0..=10 {
        for _ in 0..5 {
            assert_eq!(solve_any(scrambler.at_distance(distance).unwrap()).len(), distance);
        }
    }
    assert_eq!(scrambler.at_distance(14), None);
}

#[test]
fn the_greatest_distance_is_accepted() {
    let board = Scrambler::new(2).at_distance(Scrambler::MAX_DISTANCE).unwrap();
    assert_eq!(solve_any(board).len(), 13);
}

#[test]
fn a_seed_gives_the_same_steps_and_patterns_everywhere_and_always() {
    let (mut scrambler, goal) = (Scrambler::new(2549), "AAAA BBBB CCCC ....".parse().unwrap());
    let steps = Vec::from_iter(scrambler.moves_in(Steps, 8));
    let made = [
        Notation::Loopover.display(&steps).to_string(),
        format!("{:#}", scrambler.at_distance_in(Steps, 9).unwrap()),
        format!("{:#}", scrambler.at_distance_from(Moves, goal, 5).unwrap()),
        format!("{:#}", scrambler.at_distance_from(Steps, goal, 6).unwrap()),
        format!("{:#}", scrambler.shuffle_tiles(goal.filled())),
    ];
    assert_eq!(
        made,
        [
            "-1C0 1C2 1R2 1C1 1C3 1R0 1C3 -1C2",
            "1 6 13 5 7 2 12 4 9 10 8 14 15 16 11 3",
            "2 1 1 5 3 1 6 2 3 2 1 3 3 2 7 4",
            "2 2 2 1 3 1 3 2 4 5 6 3 3 1 1 7",
            "4 1 1 3 7 1 2 1 2 2 3 3 6 2 3 5"
        ]
    );
}

#[test]
fn steps_neither_cancel_nor_go_the_long_way_round() {
    let steps = Vec::from_iter(Scrambler::new(0).moves_in(Steps, 5_000));
    let mut half_turns = 0;
    for run in steps.chunk_by(|a, b| a.axis() == b.axis()) {
        for line in 0..4 {
            match Vec::from_iter(run.iter().filter(|mv| mv.index() == line).map(|mv| mv.shift()))[..]
            {
                [] | [1 | 3] => {}
                [1, 1] | [3, 3] => half_turns += 1,
                _ => panic!("{run:?}"),
            }
        }
    }
    assert!(half_turns > 0);
}

#[test]
fn steps_and_patterns_have_boards_at_a_distance_too() {
    let (mut scrambler, goal) = (Scrambler::new(5), "RRRR GGGG BBBB YYYY".parse().unwrap());
    for distance in 0..=11 {
        let board = scrambler.at_distance_in(Steps, distance).unwrap();
        assert_eq!(Puzzle::new(Steps, board).solve().len(), distance);
    }
    for distance in 0..=7 {
        let tiles = scrambler.at_distance_from(Moves, goal, distance).unwrap();
        assert_eq!(Puzzle::to_pattern(Moves, tiles, goal).unwrap().solve().len(), distance);
    }
    assert_eq!(scrambler.at_distance_in(Steps, Scrambler::MAX_STEP_DISTANCE + 1), None);
    let one_tile = "A... .... .... ....".parse().unwrap();
    for distance in [5, usize::MAX] {
        assert_eq!(scrambler.at_distance_from(Steps, one_tile, distance), None);
    }
    // What a seed gives next depends on whether a distance was tried, or refused at once.
    for (distance, is_tried) in [(24, true), (25, false)] {
        let before = scrambler.clone();
        assert_eq!(scrambler.at_distance_from(Moves, one_tile, distance), None);
        assert_eq!(scrambler != before, is_tried);
    }
}
