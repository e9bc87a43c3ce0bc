//! Patterns, and boards in their symbols.

use rubik_square::{Legend, Moves, Puzzle};
use rubik_square_fuzz::Input;
use support::model::Model;

use super::places::assert_points_into;

/// Whatever reads as a goal and its board round-trips; a pattern in any symbols means the same.
pub fn check(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let (goal_text, board_text) = text.split_once('=').unwrap_or((&text, &text));
    match goal_text.parse::<Legend>() {
        Ok(mut legend) => {
            assert_eq!(legend.to_string().parse().as_ref(), Ok(&legend), "{text:?}");
            let filled = legend.display(legend.pattern().filled()).to_string();
            assert_eq!(legend.read(&filled), Ok(legend.pattern().filled()), "{text:?}");
            match legend.read(board_text) {
                Ok(tiles) => {
                    assert!(Puzzle::to_pattern(Moves, tiles, legend.pattern()).is_ok(), "{text:?}");
                    assert_eq!(
                        legend.read(&legend.display(tiles).to_string()),
                        Ok(tiles),
                        "{text:?}"
                    );
                }
                Err(error) => assert_points_into(board_text, error),
            }
        }
        Err(error) => assert_points_into(goal_text, error),
    }

    let mut input = Input::new(data);
    let case = input.pattern_case(false, 3);
    let mut symbols = Vec::from_iter("A B C D P Q R Z 0 1 2 3 4 16 17 2549 é 赤 🟥".split(' '));
    (0..16).for_each(|tile| symbols.swap(tile, input.within(tile..=18)));
    let spell = |cells: Model| {
        let symbol = |tile: u8| tile.checked_sub(1).map_or(".", |tile| symbols[usize::from(tile)]);
        cells.0.map(symbol).join(" ")
    };
    let mut legend: Legend =
        spell(case.goal).parse().unwrap_or_else(|error| panic!("{error}{case}"));
    let tiles = legend.read(&spell(case.tiles)).unwrap_or_else(|error| panic!("{error}{case}"));
    assert_eq!(format!("{legend:#}"), spell(case.goal));
    assert_eq!(format!("{:#}", legend.display(tiles)), spell(case.tiles));
    let misplaced = Model::of(tiles).misplaced(Model(legend.pattern().to_tiles()));
    assert_eq!(misplaced, case.tiles.misplaced(case.goal), "{legend:#}{case}");
}
