//! The bounds against naive twins, and against true distances.

extern crate std;

use core::mem::replace;
use std::collections::HashMap;
use std::vec::Vec;

use super::keepers::{self, Keepers};
use super::{Bound, Matches, Matching, SortedBound};
use crate::puzzle::{Axis, Board, Cells, Metric, Move, MoveSet, Moves, Pattern, Scrambler, Steps};

/// Boards from nearly solved to shuffled, then ones with two tiles swapped, which are rich in the
/// conflicts that scrambles seldom have.
fn sample() -> impl Iterator<Item = Cells> {
    let mut scrambler = Scrambler::new(1);
    let scrambles: Vec<_> = (0..600).map(|n| scrambler.scramble(n % 15)).collect();
    let swaps =
        (0..768).map(move |n| scrambler.scramble(n as usize / 256).swap(n / 16 % 16, n % 16));
    scrambles.into_iter().chain(swaps).map(|board| board.0)
}

/// Boards made by any column moves, and exactly `count` row moves.
pub(super) fn after_row_moves<M: Metric>(count: usize) -> impl Iterator<Item = Cells> {
    let mut scrambler = Scrambler::new(count as u64);
    (0..20_000).map(move |_| {
        let mut rows = 0;
        let is_allowed = |mv: &Move| {
            rows += usize::from(mv.axis() == Axis::Row);
            mv.axis() == Axis::Column || rows <= count
        };
        scrambler.moves_in(M::default(), 24).filter(is_allowed).fold(Cells::SORTED, Cells::apply)
    })
}

/// The board that `docs/algorithm.md` works through.
pub(super) fn worked_example() -> Cells {
    "1 16 9 12 / 5 6 2 4 / 3 10 11 7 / 13 14 15 8".parse::<Board>().unwrap().0
}

/// The moves and the touches that a bound says a board needs.
fn needed(bound: &impl Bound, board: Cells) -> [i32; 2] {
    let (mut moves, mut touches, none) = (0, 0, MoveSet::all::<Moves>().masked(0));
    bound.within_moves(&mut bound.start(board), None, none, |needed| replace(&mut moves, needed));
    bound.within_touches(&bound.start(board), none, |needed| replace(&mut touches, needed));
    [moves, touches]
}

/// The cell at a row and a column, as one axis sees the board.
type CellAt = fn(u32, u32) -> u32;

/// The most tiles that any two neighbouring columns want and do not hold.
fn naive_shortage(board: Cells, pattern: Pattern, cell: CellAt) -> i32 {
    let lacking = |first: u32| {
        let cells = || (0..8).map(|n| cell(n / 2, (first + n % 2) % 4));
        let of_tile = |tile| {
            let wanted = cells().filter(|&cell| pattern.get(cell) == Some(tile)).count();
            wanted.saturating_sub(cells().filter(|&cell| board.get(cell) == tile).count())
        };
        (0..16).map(of_tile).sum::<usize>() as i32
    };
    (0..4).map(lacking).max().unwrap()
}

/// Leavers and touches, counted tile by tile, for a goal that `accepts` a tile in a cell. A column
/// counts for at most `most` touches, and an axis for at least `least` moves.
fn naive_needed<M: Metric>(
    board: Cells,
    most: i32,
    accepts: impl Fn(u32, u32) -> bool,
    least: impl Fn(CellAt) -> i32,
) -> [i32; 2] {
    let axis = |cell: CellAt| {
        let (mut leavers, mut touches) = (0, 0);
        for column in 0..4 {
            let tile = |row| board.get(cell(row, column));
            let reaches =
                |row, shift| (0..4).any(|to| accepts(tile(row), cell(to, (column + shift) % 4)));
            let is_near =
                |row| reaches(row, 1) || reaches(row, 3) || (!M::ONE_CELL && reaches(row, 2));
            let leaving = |turn| {
                let rows =
                    (0..4).filter(|&row| !accepts(tile(row), cell((row + turn) % 4, column)));
                Vec::from_iter(rows.map(|row| if is_near(row) { 1 } else { 2 }))
            };
            leavers = leavers.max((0..4).map(|turn| leaving(turn).len() as i32).min().unwrap());
            touches += (0..4).map(|turn| leaving(turn).iter().sum::<i32>()).fold(most, i32::min);
        }
        [leavers.max((touches + 3) / 4).max(least(cell)), touches]
    };
    let (rows, columns) =
        (axis(|row, column| 4 * row + column), axis(|row, column| 4 * column + row));
    [rows[0] + columns[0], rows[1] + columns[1]]
}

/// Holds a bound's way to pick moves to the obvious one: play each, and ask afresh. A bound may look
/// closer at some boards than at others, so `range` gives the least and the most that it could say.
fn assert_picks_the_moves_within<M: Metric>(
    bound: &impl Bound,
    board: Cells,
    range: impl Fn(Cells) -> [i32; 2],
) {
    let now = needed(bound, board);
    let changing = MoveSet::all::<M>().filter(|&mv| board.apply(mv) != board);
    let after = Vec::from_iter(changing.map(|mv| {
        let [moves, touches] = needed(bound, board.apply(mv));
        let [least, most] = range(board.apply(mv));
        (mv, [moves.max(most), touches, least])
    }));
    let fitting = |measure: usize, allowed| {
        let fits = after.iter().filter(|(_, needed)| needed[measure] <= allowed);
        fits.map(|(mv, _)| 1 << mv.to_byte()).sum()
    };
    let last = Move::ALL[(board.0 % 23) as usize];
    for candidates in [MoveSet::all::<M>(), MoveSet::after::<M>(last, || false)] {
        // A move saves one at most, so it is never asked to save more.
        for allowed in now[0] - 1..=now[0] + 2 {
            let picked = bound.within_moves(&mut bound.start(board), None, candidates, |_| allowed);
            let (must, may) =
                (candidates.masked(fitting(0, allowed)), candidates.masked(fitting(2, allowed)));
            assert!(
                must.masked(picked.bits()) == must && picked.masked(may.bits()) == picked,
                "{board:x?} in {allowed}"
            );
        }
        for allowed in [-5, -3, -1, 0, 2, 99].map(|slack| now[1] + slack) {
            let picked = bound.within_touches(&bound.start(board), candidates, |_| allowed);
            assert_eq!(picked, candidates.masked(fitting(1, allowed)), "{board:x?} in {allowed}");
        }
    }
}

/// Every board within 4 moves or steps, by breadth-first search, then those of the files.
fn boards_at_known_distances<M: Metric>() -> HashMap<Cells, i32> {
    let mut known = HashMap::from([(Cells::SORTED, 0)]);
    for distance in 1..=4 {
        for board in known.keys().copied().collect::<Vec<_>>() {
            for mv in MoveSet::all::<M>() {
                known.entry(board.apply(mv)).or_insert(distance);
            }
        }
    }
    let files: &[&str] = if M::ONE_CELL {
        &[
            include_str!("../../tests/data/steps.txt"),
            include_str!("../../tests/data/hard-steps.txt"),
        ]
    } else {
        &[
            include_str!("../../tests/data/mixed.txt"),
            include_str!("../../tests/data/seven.txt"),
            include_str!("../../tests/data/shuffled.txt"),
            include_str!("../../tests/data/hard.txt"),
        ]
    };
    for line in files.iter().flat_map(|file| file.lines().skip(1)) {
        known.insert(
            line.parse::<Board>().unwrap().0,
            line.split("# ").nth(1).unwrap().parse().unwrap(),
        );
    }
    known
}

macro_rules! in_both_metrics {
    ($(fn $name:ident<$metric:ident>() $body:block)*) => {$(
        #[test]
        fn $name() {
            fn check<$metric: Metric>() $body
            check::<Moves>();
            check::<Steps>();
        }
    )*};
}

in_both_metrics! {
    fn no_bound_is_above_the_true_distance<M>() {
        for (board, distance) in boards_at_known_distances::<M>() {
            let keepers = needed(&Keepers(M::default()), board);
            for [moves, touches] in [keepers, needed(&SortedBound(M::default()), board)] {
                assert!(moves <= distance && touches <= 4 * distance, "{board:x?}");
            }
        }
    }

    fn every_bound_has_the_naive_touches_and_at_least_the_naive_moves<M>() {
        for board in sample() {
            let naive = naive_needed::<M>(board, 8, |tile, cell| tile == cell, |_| 0);
            let keepers = needed(&Keepers(M::default()), board);
            for [moves, touches] in [keepers, needed(&SortedBound(M::default()), board)] {
                assert!(moves >= naive[0] && touches == naive[1], "{board:x?}");
            }
        }
    }

    fn every_bound_picks_the_moves_within_an_allowance<M>() {
        for board in sample() {
            let range = |board: Cells| {
                let closer = |board| keepers::row_moves_needed::<M>(board);
                let naive = naive_needed::<M>(board, 8, |tile, cell| tile == cell, |_| 0)[0];
                [naive, closer(board) + closer(board.transposed().halves_swapped())]
            };
            assert_picks_the_moves_within::<M>(&Keepers(M::default()), board, range);
            assert_picks_the_moves_within::<M>(&SortedBound(M::default()), board, range);
        }
    }

    fn the_count_of_two_moves_allows_every_board_that_they_make<M>() {
        let rows_needed = |board| keepers::row_moves_needed::<M>(board);
        for count in 1..=2 {
            assert!(after_row_moves::<M>(count).all(|board| rows_needed(board) <= count as i32));
        }
        // Three tiles of one row in a cycle have one leaver in each column, but need three moves.
        assert_eq!(rows_needed(Cells::SORTED.swap(0, 1).swap(1, 2)), 3);
    }

    fn the_bound_towards_a_pattern_matches_a_naive_count<M>() {
        let mut scrambler = Scrambler::new(3);
        for round in 0..1500 {
            // From 2 to 16 colours, and from no open cell to most.
            let colours = [1, 3, 3, 7, 15][round % 5] * crate::puzzle::cells::ONES;
            let solved = scrambler.shuffle().to_bits() & colours;
            let [some, others] = [(); 2].map(|()| scrambler.shuffle().to_bits() as u16);
            let pattern = Pattern::from_bits(solved, [0, some & others, some, some | others][round % 4]);
            let board = scrambler.moves(round % 13).fold(Cells(solved), Cells::apply);

            let spare = pattern.spare(crate::puzzle::Tiles(board)).unwrap();
            let matches = Matches::new::<M>(pattern, spare);
            let bound = Matching(&matches, M::default());
            let accepts = |tile, cell| pattern.get(cell).map_or(spare >> tile & 1 == 1, |want| want == tile);
            let lacking = |cell| if M::ONE_CELL { naive_shortage(board, pattern, cell) } else { 0 };
            assert_eq!(needed(&bound, board), naive_needed::<M>(board, 7, accepts, lacking), "{pattern:?}");
            // In steps the bound rules out only some of the moves that it could.
            let range = |board| [if M::ONE_CELL { 0 } else { needed(&bound, board)[0] }, needed(&bound, board)[0]];
            assert_picks_the_moves_within::<M>(&bound, board, range);

            let cell_for = matches.assign(board).inverse();
            assert!((0..16).all(|home| accepts(board.get(cell_for.get(home)), home)), "{pattern:?}");
        }
    }
}

#[test]
fn relieving_moves_bring_a_tile_home_to_every_column_with_too_many_leavers() {
    for (board, most) in sample().zip([0, 1, 2, 3].into_iter().cycle()) {
        let leavers = |column: u32| {
            let stays = |turn: u32, row: u32| {
                board.get(4 * row + column) == (4 * (row + turn) + column) % 16
            };
            (0..4).map(|turn| (0..4).filter(|&row| !stays(turn, row)).count() as i32).min().unwrap()
        };
        let relieves = |mv: &&Move| {
            let arrival = |column| board.apply(**mv).get(4 * u32::from(mv.index()) + column);
            (0..4).all(|column| leavers(column) <= most || arrival(column) % 4 == column)
        };
        let expected: u32 =
            Move::ALL[..12].iter().filter(relieves).map(|mv| 1 << mv.to_byte()).sum();
        assert_eq!(keepers::relieving_row_moves(board, most) & 0xEEEE, expected, "{board:x?}");
    }
}

#[test]
fn the_worked_example_has_the_numbers_that_the_docs_give() {
    let board = worked_example();
    assert_eq!(board.0, 0x7EDC_6A92_3154_B8F0);
    assert_eq!(needed(&Keepers(Moves), board), [2 + 3, 7 + 8]);
    assert_eq!(keepers::row_moves_needed::<Moves>(board), 3);
    assert_eq!(keepers::row_moves_needed::<Moves>(board.transposed().halves_swapped()), 3);
    #[cfg(feature = "tables")]
    assert_eq!(needed(&SortedBound(Moves), board)[0], 3 + 3);

    let solution = crate::solve(Board(board)).unwrap();
    let row_moves = solution.iter().filter(|mv| mv.axis() == Axis::Row).count();
    assert_eq!((row_moves, solution.len()), (3, 7));
}
