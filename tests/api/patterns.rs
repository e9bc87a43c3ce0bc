//! Tiles that repeat, and goals that leave cells open.

use rubik_square::*;

use crate::model::{self, Model};
use crate::{board, samples};

const COLOURS: [u8; 16] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4];
const CORNERS: [u8; 16] = [16, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1];

#[test]
fn the_samples_have_their_lengths() {
    fn check<M: Metric>(metric: M) {
        // `prove samples` solves the rest too.
        for sample in samples::patterns().iter().filter(|sample| sample.least::<M>() <= 9) {
            let ((tiles, goal), least) = (sample.read(), sample.least::<M>());
            let puzzle = Puzzle::to_pattern(metric, tiles, goal).unwrap();
            for solution in [puzzle.solve(), puzzle.solve_quick()] {
                let reached = Model::of(tiles).after(&solution);
                assert_eq!(reached.misplaced(Model(goal.to_tiles())), 0, "{sample:?}");
                assert_eq!(model::cost::<M>(&solution), solution.len(), "{sample:?}");
                assert!(solution.is_proven_shortest() || least > 7, "{sample:?}");
                assert!(solution.len() == least || !solution.is_proven_shortest(), "{sample:?}");
            }
            assert_eq!(puzzle.hint().unwrap().remaining, least, "{sample:?}");
            assert_eq!(puzzle.solve_within(least - 1).unwrap_err().max_moves(), least - 1);
        }
    }
    check(Moves);
    check(Steps);
}

#[test]
fn the_quick_search_does_not_wander_where_the_bound_sees_little() {
    let mut goal: Legend = "BB..C..B..CC.BC.".parse().unwrap();
    let tiles = goal.read("ACCBABCACCBAAABB").unwrap();
    let solution = Puzzle::to_pattern(Steps, tiles, goal.pattern()).unwrap().solve_quick();
    assert!(goal.pattern().matches(tiles.apply_all(&solution)));
    assert_eq!((solution.len(), solution.is_proven_shortest()), (8, true));
}

#[test]
fn the_packed_forms_are_as_documented() {
    let tiles = Tiles::from_tiles(COLOURS).unwrap();
    assert_eq!(tiles.to_bits(), 0x3333_2222_1111_0000);
    assert_eq!(Tiles::from_bits(0x3333_2222_1111_0000).to_tiles(), COLOURS);

    let goal = Pattern::from_tiles(CORNERS).unwrap();
    assert_eq!(goal.to_bits(), (0x0001_0000_0000_100F, 0x6FF6));
    assert_eq!(Pattern::from_bits(0x0001_0000_0000_100F, 0x6FF6).to_tiles(), CORNERS);
    assert_eq!(Pattern::from_bits(0x0FF1_FFFF_FFFF_1FFF, 0x6FF6), goal, "open cells do not matter");
    assert_eq!(Pattern::from(tiles).to_bits(), (tiles.to_bits(), 0));
    assert_eq!(Pattern::from(Board::SOLVED).to_tiles(), Model::SOLVED.0);
}

#[test]
fn tiles_out_of_range_are_refused() {
    let with = |tile| std::array::from_fn(|cell| if cell == 5 { tile } else { 1 });
    let error = |tile| BoardError::OutOfRange { cell: 5, tile };
    assert_eq!(Tiles::from_tiles(with(0)), Err(error(0)));
    assert_eq!(Tiles::from_tiles(with(17)), Err(error(17)));
    assert_eq!(Pattern::from_tiles(with(17)), Err(error(17)));
    assert!(Board::try_from(Model(COLOURS).tiles()).is_err());
    assert_eq!(Board::try_from(Tiles::from(Board::SOLVED)), Ok(Board::SOLVED));
}

#[test]
fn open_cells_match_anything_and_are_filled_with_unused_tiles() {
    let goal = Model(CORNERS).pattern();
    let filled = goal.filled();
    assert_eq!(filled.to_tiles(), [16, 3, 4, 2, 5, 6, 7, 8, 9, 10, 11, 12, 2, 13, 14, 1]);
    for mv in Move::ALL {
        assert_eq!(goal.matches(filled.apply(mv)), matches!(mv.index(), 1 | 2), "{mv:?}");
    }
    let anything = Puzzle::to_pattern(Steps, filled, Pattern::from_bits(0, u16::MAX)).unwrap();
    assert_eq!((anything.solve().len(), anything.hint()), (0, None));
}

#[test]
fn an_unreachable_goal_is_refused_with_the_tile_that_is_lacking() {
    let goal = Model(CORNERS).pattern();
    let error = Puzzle::to_pattern(Moves, board(crate::SAMPLE).into(), goal).unwrap_err();
    assert_eq!((error.tile, error.wanted, error.found), (2, 2, 1));
    assert_eq!(error.to_string(), "tile 2 is lacking: the goal has 2, and the board has 1");
    let error = Puzzle::to_pattern(Steps, Model(COLOURS).tiles(), goal).unwrap_err();
    assert_eq!((error.tile, error.wanted, error.found), (16, 1, 0));
}

#[test]
fn tiles_and_patterns_are_written_as_grids() {
    let (tiles, goal) = (Model(COLOURS).tiles(), Model(CORNERS).pattern());
    assert_eq!(tiles.to_string(), "1 1 1 1\n2 2 2 2\n3 3 3 3\n4 4 4 4");
    assert_eq!(format!("{tiles:?}"), "Tiles(1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4)");
    assert_eq!(goal.to_string(), "16 . . 2\n. . . .\n. . . .\n2 . . 1");
    assert_eq!(format!("{goal:?}"), "Pattern(16 . . 2 . . . . . . . . 2 . . 1)");
    assert_eq!(goal.to_string().parse(), Ok(goal));
}
