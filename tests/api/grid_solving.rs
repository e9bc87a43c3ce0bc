//! The tutor and the planner against breadth-first search, and against the packed solver.

use rayon::prelude::*;
use rubik_square::grid::{Board, Goal, Planner, Size, Sorted};
use rubik_square::{BoardProblem, Metric, Moves, Puzzle, Scrambler, Steps};
use rubik_square_fuzz::checks::follow_lessons;
use support::grid::{self, Grid};
use support::{model, samples};

/// The plan, once it is proven shortest.
fn shortest<M: Metric>(metric: M, tiles: &Grid, goal: impl Goal) -> Vec<rubik_square::grid::Move> {
    let mut planner = Planner::new(metric, &tiles.board(), goal, [0; 2_000]).unwrap();
    assert!(!planner.step(10_000_000), "{planner:?}");
    planner.plan().collect()
}

/// Of the arrangements of `solved`, the planner gets about `most`. The tutor gets ten times as many.
fn agree_with_breadth_first_search<M: Metric>(
    metric: M,
    solved: &Grid,
    goal: &Grid,
    as_goal: impl Goal + Clone + Sync,
    most: usize,
) {
    let boards = grid::arrangements(solved);
    let ends = boards.iter().filter(|tiles| tiles.matches(goal)).cloned().collect();
    let distances = grid::distances(ends, model::in_steps::<M>());
    // Odd, so that it keeps step with no pattern in the order of the boards.
    let stride = |most: usize| (boards.len() / most) | 1;
    boards.par_iter().enumerate().for_each(|(index, tiles)| {
        let distance = distances.get(tiles);
        assert_eq!(tiles.board().check(&as_goal).is_ok(), distance.is_some(), "{tiles:?}");
        if distance.is_some() && index % stride(most.saturating_mul(10)) == 0 {
            follow_lessons(metric, tiles, goal, &as_goal);
        }
        if distance.is_some() && index % stride(most) == 0 {
            let plan = shortest(metric, tiles, as_goal.clone());
            assert_eq!(Some(&plan.len()), distance, "{tiles:?} to {goal:?}");
            assert!(tiles.after(plan).matches(goal), "{tiles:?} to {goal:?}");
        }
    });
}

fn sorted_boards_agree(sizes: &[&str], most: usize) {
    for size in sizes {
        let sorted = Grid::sorted(size.parse().unwrap());
        agree_with_breadth_first_search(Moves, &sorted, &sorted, Sorted, most);
        agree_with_breadth_first_search(Steps, &sorted, &sorted, Sorted, most);
    }
}

#[test]
fn every_board_of_up_to_6_cells_agrees_with_breadth_first_search() {
    sorted_boards_agree(&["2x2", "3x2", "2x3"], usize::MAX);
}

#[test]
fn boards_of_8_cells_agree_with_breadth_first_search() {
    sorted_boards_agree(&["4x2"], 100);
}

#[test]
#[ignore = "takes minutes: cargo test --release --test api -- --ignored every_board"]
fn every_board_of_8_or_9_cells_agrees_with_breadth_first_search() {
    sorted_boards_agree(&["4x2", "2x4", "3x3"], usize::MAX);
}

#[test]
fn other_goals_agree_with_breadth_first_search() {
    let cases = [
        ("AAA\nBBB\nCCC", "AAABBBCCC"),
        ("A.B\n.C.\nDDD", "AABBCEDDD"),
        (".A\nBC\nDE", "FABCDE"),
        ("AAB\nCDE", "AABCDE"),
        ("..\n..\n..\nAB", "ABAACCAB"),
    ];
    for (goal, solved) in cases {
        let (goal, alphabet) = Board::parse_goal(goal, None).unwrap();
        let solved = Grid::of(&goal.parse_board(solved, alphabet).unwrap());
        agree_with_breadth_first_search(Moves, &solved, &Grid::of(&goal), goal, 200);
        agree_with_breadth_first_search(Steps, &solved, &Grid::of(&goal), goal, 200);
    }
}

/// With two odd sides, only the twins can mend the parity.
#[test]
fn the_tutor_swaps_the_last_two_tiles_wherever_two_others_are_equal() {
    let size = Size::new(3, 5).unwrap();
    for (a, b) in (0..15).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut goal = Grid::sorted(size);
        goal.tiles[a] = goal.tiles[b];
        let mut tiles = goal.clone();
        tiles.tiles.swap(13, 14);
        follow_lessons(Moves, &tiles, &goal, &goal.board());
    }
}

#[test]
fn the_tutor_arrives_at_every_size_and_the_first_plan_is_no_longer() {
    let sizes =
        Vec::from_iter((2..=20).flat_map(|width| (2..=20).map(move |height| (width, height))));
    sizes.into_par_iter().for_each(|(width, height)| {
        let mut board = Board::sorted(Size::new(width, height).unwrap());
        board.shuffle(&mut Scrambler::new(1));
        let mut memory = vec![0; rubik_square::grid::least_memory(Steps, board.size(), &Sorted)];
        let planner = Planner::new(Steps, &board, Sorted, &mut memory[..]).unwrap();
        let (tiles, sorted) = (Grid::of(&board), Grid::sorted(board.size()));
        assert_eq!(tiles.after(planner.plan()), sorted);
        // Each call checks the board, which is slow for the largest without optimisation.
        if width * height <= 60 {
            assert!(planner.plan().len() <= follow_lessons(Steps, &tiles, &sorted, &Sorted));
        }
    });
}

#[test]
fn known_lengths_are_proven_at_many_sizes() {
    samples::sized().into_par_iter().for_each(|sample| {
        let tiles = Grid::of(&sample.board);
        let plan = match sample.in_steps {
            true => shortest(Steps, &tiles, Sorted),
            false => shortest(Moves, &tiles, Sorted),
        };
        assert_eq!(plan.len(), sample.least, "{tiles:?}");
        assert_eq!(tiles.after(plan), Grid::sorted(tiles.size));
    });
}

#[test]
fn proofs_at_4x4_agree_with_the_packed_solver() {
    fn check<M: Metric + BoardProblem>(metric: M) {
        for seed in 0..40 {
            let scramble =
                Vec::from_iter(Scrambler::new(seed).moves_in(metric, 1 + seed as usize % 8));
            let board = rubik_square::Board::SOLVED.apply_all(&scramble);
            let plan = shortest(metric, &Grid::of(&Board::from(board)), Sorted);
            assert_eq!(plan.len(), Puzzle::new(metric, board).solve().len(), "{board:?}");
        }
    }
    check(Moves);
    check(Steps);
}

#[test]
fn the_plan_shortens_with_work_and_with_memory() {
    let total = |units: u32, memory: usize| -> usize {
        let length = |board| {
            let mut planner = Planner::new(Steps, board, Sorted, vec![0; memory]).unwrap();
            planner.step(units);
            planner.plan().len()
        };
        samples::five_by_five().par_iter().take(8).map(length).sum()
    };
    let totals = [total(0, 400), total(10_000, 400), total(10_000, 100_000)];
    assert!(totals[0] > totals[1] && totals[1] > totals[2] && totals[2] < 8 * 33, "{totals:?}");
}

#[test]
fn an_offered_plan_is_checked_and_kept_only_if_shorter() {
    let size = Size::new(5, 5).unwrap();
    let scramble = Vec::from_iter(size.random_moves(Moves, &mut Scrambler::new(3), 6));
    let undone = Vec::from_iter(scramble.iter().rev().map(|&mv| size.inverse(mv).unwrap()));
    let tiles = Grid::sorted(size).after(scramble);
    let mut planner = Planner::new(Steps, &tiles.board(), Sorted, [0; 310]).unwrap();
    let first = Vec::from_iter(planner.plan());

    let error = planner.offer(undone[..5].iter().copied()).unwrap_err();
    assert_eq!(error.to_string(), "the plan does not reach the goal: it leaves 5 cells wrong");
    let too_far = rubik_square::grid::Move::new(rubik_square::Axis::Row, 5, 1).unwrap();
    assert_eq!(planner.offer([too_far]), size.inverse(too_far).map(|_| false));
    assert_eq!(planner.offer(first.iter().copied()), Ok(false));
    assert!(planner.plan().eq(first));

    assert_eq!(planner.offer(undone.iter().copied()), Ok(true));
    let hint = planner.hint().unwrap();
    assert_eq!(hint.remaining, undone.iter().map(|&mv| size.cost(Steps, mv)).sum::<usize>());
    assert_eq!(Some(hint.next), planner.plan().next());
    assert_eq!(tiles.after(planner.plan()), Grid::sorted(size));
}

#[test]
fn a_restarted_planner_is_as_a_new_one() {
    let board = samples::five_by_five()[0];
    let small = Board::sorted(Size::new(3, 4).unwrap());
    let mut restarted = Planner::new(Steps, &small, Sorted, [0; 400]).unwrap();
    assert_eq!(restarted.hint(), None);
    restarted.restart(&samples::five_by_five()[1]).unwrap();
    restarted.step(300);
    restarted.restart(&board).unwrap();
    assert!(restarted.restart(&Board::sorted(Size::new(9, 9).unwrap())).is_err());

    let mut new = Planner::new(Steps, &board, Sorted, [0; 400]).unwrap();
    assert_eq!((restarted.step(2_000), restarted.work()), (new.step(2_000), new.work()));
    assert!(restarted.plan().eq(new.plan()));
}

/// The length of the plan after so many units, with room to anneal. The plan is checked.
fn planned(metric: impl Metric, tiles: &Grid, goal: &Grid, units: u32) -> usize {
    let mut planner = Planner::new(metric, &tiles.board(), goal.board(), vec![7; 200_000]).unwrap();
    planner.step(units);
    assert!(tiles.after(planner.plan()).matches(goal), "{planner:?}");
    planner.plan().len()
}

#[test]
fn any_swap_takes_at_most_seven_moves_more_than_twice_an_even_side() {
    for (size, even_side) in [("6x6", 6), ("7x4", 4), ("8x3", 8), ("2x9", 2)] {
        let sorted = Grid::sorted(size.parse().unwrap());
        for (a, b) in (0..sorted.tiles.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut tiles = sorted.clone();
            tiles.tiles.swap(a, b);
            let planner = Planner::new(Moves, &tiles.board(), Sorted, [0; 2048]).unwrap();
            assert_eq!(tiles.after(planner.plan()), sorted);
            assert!(planner.plan().len() <= 2 * even_side + 7, "{planner:?}");
        }
    }
}

#[test]
fn the_first_plan_starts_from_the_corner_that_suits_the_board() {
    let sorted = Grid::sorted(Size::new(11, 9).unwrap());
    // Three tiles of the first row, and of the first column.
    for (a, b) in [(1, 4), (11, 55)] {
        let mut tiles = sorted.clone();
        tiles.tiles.swap(0, a);
        tiles.tiles.swap(0, b);
        let planner = Planner::new(Moves, &tiles.board(), Sorted, [0; 2048]).unwrap();
        assert_eq!(tiles.after(planner.plan()), sorted);
        assert!(
            planner.plan().len() <= 8 && planned(Moves, &tiles, &sorted, 0) <= 8,
            "{planner:?}"
        );
        let compact = Planner::compact(Moves, &tiles.board(), Sorted, [0; 2048]).unwrap();
        assert!(compact.plan().len() > 100, "{compact:?}");
    }
}

#[test]
fn annealing_undoes_a_light_scramble() {
    let (board, steps) = samples::light()[24];
    assert_eq!((board.size().cells(), steps), (400, 50));
    assert!(planned(Steps, &Grid::of(&board), &Grid::sorted(board.size()), 15_000) <= 60);
}

#[test]
fn annealing_beats_a_compact_planner_towards_any_goal() {
    let size = Size::new(13, 10).unwrap();
    let goals: [fn(u16) -> u16; 3] =
        [|cell| cell + 1, |cell| cell / 13 + 1, |cell| if cell < 65 { cell % 30 + 1 } else { 0 }];
    goals.into_par_iter().for_each(|wanted| {
        let goal = Grid { size, tiles: (0..130).map(wanted).collect() };
        let mut board = goal.board();
        board.fill_open_cells();
        // The last goal then has a spare copy of a tile that it wants.
        board.tiles_mut()[129] = goal.tiles[129].max(1);
        board.shuffle(&mut Scrambler::new(2));
        let mut compact = Planner::compact(Steps, &board, goal.board(), vec![0; 200_000]).unwrap();
        compact.step(10_000);
        let length = planned(Steps, &Grid::of(&board), &goal, 10_000);
        assert!(length < compact.plan().len(), "{length} against {compact:?}");
    });
}
