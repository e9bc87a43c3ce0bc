//! [Insertion](crate::insertion) on the planner's lists and boards, at many sizes.

use super::position::Position;
use crate::grid::list::List;
use crate::grid::scramble::Noise;
use crate::grid::{Board, Size};
use crate::insertion::{Insertion, MOST_MOVES, Progress, Triangle};
use crate::puzzle::Scrambler;

fn sizes() -> [Size; 6] {
    ["2x2", "2x5", "3x2", "3x3", "4x4", "5x4"].map(|size| size.parse().unwrap())
}

fn after(mut board: Board, list: &List<'_>) -> Board {
    board.apply_all(list.moves()).unwrap();
    board
}

#[test]
fn any_three_tiles_are_cycled_and_no_others() {
    for size in sizes() {
        let (sorted, cells) = (Board::sorted(size), || 0..size.cells());
        let triples =
            cells().flat_map(|a| cells().flat_map(move |b| cells().map(move |c| [a, b, c])));
        for [a, b, c] in triples.filter(|[a, b, c]| a != b && b != c && c != a) {
            let mut list = List { size, in_steps: false, words: &mut [0; MOST_MOVES], len: 0 };
            Triangle::new([a, b, c].map(|cell| size.place(cell))).insert(&mut list, 0).unwrap();
            let mut expected = sorted;
            for (from, to) in [(a, b), (b, c), (c, a)] {
                expected.tiles_mut()[to] = sorted.tile(from);
            }
            assert_eq!(after(sorted, &list), expected);
        }
    }
}

#[test]
fn even_permutations_are_finished_within_the_bound_and_odd_ones_are_stuck() {
    let (mut scrambler, mut noise) = (Scrambler::new(1), Noise(1));
    for (round, size) in sizes().into_iter().cycle().take(1200).enumerate() {
        let (in_steps, has_homes) = (noise.below(2) == 1, noise.below(2) == 1);
        let mut list = List { size, in_steps, words: &mut [0; 256], len: 0 };
        (0..noise.below(12)).for_each(|_| list.push(size.random_move(false, &mut scrambler)));
        let (goal, cells, swaps) = (&Board::sorted(size), size.cells(), round / sizes().len() % 11);
        let mut end = *goal;
        for _ in 0..swaps {
            let cell = noise.below(cells);
            end.swap(cell, (cell + 1 + noise.below(cells - 1)) % cells);
        }
        // The board that the skeleton takes to `end`.
        let mut start = end;
        start.apply_all(list.moves().rev().map(|mv| size.undo(mv))).unwrap();
        let longest = list.len + end.misplaced(goal) / 2 * MOST_MOVES;

        let board = Board { size, storage: end.tiles_mut() };
        let mut end = Position { board, votes: &mut [], goal, has_homes, in_steps };
        let (mut insertion, mut progress) = (Insertion::new(), Progress::Going);
        while progress == Progress::Going {
            progress = insertion.advance(&mut list, &mut end);
            assert_eq!(after(start, &list), end.board);
        }
        assert_eq!(progress == Progress::Finished, swaps.is_multiple_of(2));
        assert_eq!(end.board == *goal, swaps.is_multiple_of(2));
        assert!(in_steps || list.len <= longest);
    }
}
