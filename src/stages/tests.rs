//! Every state of each pair of stages, which together bound the plan for any of the 16! boards.

extern crate std;

use std::vec::Vec;

use super::*;
use crate::puzzle::{Moves, Scrambler, Steps};

/// Every board with the `placed` tiles at home, as far as `tiles` can tell them apart.
fn boards(placed: &[u32], tiles: &[u32]) -> Vec<Cells> {
    let mut all = Vec::from([Cells::SORTED]);
    for (done, &tile) in tiles.iter().enumerate() {
        let is_free = |other: &u32| !placed.contains(other) && !tiles[..done].contains(other);
        let placings =
            |places: Cells| (0..16).filter(is_free).map(move |other| places.swap(tile, other));
        all = all.into_iter().flat_map(placings).collect();
    }
    all.into_iter().map(Cells::inverse).collect()
}

/// The most moves of each pair. A walker looks at no tiles but its stages', so neither the other
/// tiles nor the way that the block was made can change them.
fn longest<M: Metric>() -> [usize; 3] {
    const ORDER: [u32; 16] = [0, 1, 4, 5, 2, 6, 8, 9, 10, 3, 7, 11, 12, 13, 14, 15];
    [(0, 0..4, 43_680), (2, 4..9, 95_040), (4, 9..16, 5_040)].map(|(first_stage, tiles, count)| {
        let boards = boards(&ORDER[..tiles.start], &ORDER[tiles.clone()]);
        assert_eq!(boards.len(), count);
        let length = |board: Cells| {
            let mut planner = Planner::<M>::new();
            planner.set_out(board.inverse(), first_stage);
            while planner.first_stage == first_stage {
                planner.advance();
            }
            let after = board.apply_all(&planner.plan);
            assert!(ORDER[..tiles.end].iter().all(|&tile| after.get(tile) == tile), "{board:x?}");
            assert_eq!(M::default().cost(&planner.plan), planner.plan.len());
            planner.plan.len()
        };
        boards.into_iter().map(length).max().unwrap()
    })
}

#[test]
fn no_board_has_a_plan_longer_than_the_limit_in_moves() {
    let longest = longest::<Moves>();
    assert_eq!(longest.iter().sum::<usize>(), LONGEST_IN_MOVES, "{longest:?}");
}

#[test]
fn no_board_has_a_plan_longer_than_the_limit_in_steps() {
    let longest = longest::<Steps>();
    assert_eq!(longest.iter().sum::<usize>(), LONGEST_IN_STEPS, "{longest:?}");
}

#[test]
fn each_corner_gives_a_plan_of_its_own() {
    let mut scrambler = Scrambler::new(2);
    for _ in 0..50 {
        let board = scrambler.shuffle().0;
        let (mut next, mut plans) = (Some(0), Vec::new());
        while let Some(corner) = next {
            let mut planner = Planner::<Steps>::new();
            planner.start(board, corner);
            while planner.advance() {}
            assert_eq!(board.apply_all(&planner.plan), Cells::SORTED, "{board:x?}");
            assert!(!plans.contains(&planner.plan.to_vec()), "{board:x?}");
            plans.push(planner.plan.to_vec());
            next = planner.next_corner();
        }
        assert_eq!(plans.len(), 16);
    }
}
