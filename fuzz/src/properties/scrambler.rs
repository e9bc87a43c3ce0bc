//! Scrambles from any seed.

use rubik_square::{BoardProblem, Metric, Moves, Puzzle, Scrambler, Steps, Tiles};
use rubik_square_fuzz::{Case, Input};
use support::model::{self, Model};

/// A board at a distance is that far by brute force, and a shuffle keeps its tiles.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    if input.any() { scrambles(Steps, input) } else { scrambles(Moves, input) }
}

fn scrambles<M: Metric + BoardProblem>(metric: M, mut input: Input<'_>) {
    let (mut scrambler, distance) = (Scrambler::new(input.any()), input.within(0..=3));
    let (in_steps, goal) = (model::in_steps::<M>(), input.goal());
    let board = scrambler.at_distance_in(metric, distance).expect("a small distance");
    let tiles = scrambler.at_distance_from(metric, goal.pattern(), distance);
    let to_pattern = tiles.map(|tiles| Case::new(Model::of(tiles), goal));
    for case in to_pattern.into_iter().chain([Case::new(Model::of(board), Model::SOLVED)]) {
        let ways = case.tiles.shortest_ways_to(case.goal, in_steps, distance);
        assert_eq!(ways.first().map(Vec::len), Some(distance), "{metric:?}{case}");
    }

    let sorted = |tiles: Tiles| {
        let mut tiles = tiles.to_tiles();
        tiles.sort();
        tiles
    };
    let filled = goal.pattern().filled();
    assert_eq!(Model::of(filled).misplaced(goal), 0, "{filled:?}");
    let shuffled = scrambler.shuffle_tiles(filled);
    assert_eq!(sorted(shuffled), sorted(filled));
    assert!(Puzzle::to_pattern(metric, shuffled, goal.pattern()).is_ok(), "{shuffled:?}");
}
