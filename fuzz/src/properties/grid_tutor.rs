//! At any size, each lesson does what it says and keeps what was placed, and the lessons arrive. A
//! board is refused only for its parity, and then one swap mends it.

use rubik_square::grid::{Error, Sorted};
use rubik_square::{Moves, Steps};
use rubik_square_fuzz::Input;
use rubik_square_fuzz::checks::follow_lessons;
use rubik_square_fuzz::sizes::{goal, mix, size};
use support::grid::Grid;

pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let size = size(&mut input);
    let (goal, mut tiles) = goal(&mut input, size);
    mix(Moves, &mut tiles, &mut input);
    let swap = (input.within(0..=size.cells() - 1), input.within(0..=size.cells() - 1));
    tiles.tiles.swap(swap.0, swap.1);
    if let Err(error) = tiles.board().lesson(&goal.board()) {
        assert_eq!(error, Error::OddPermutation, "{tiles:?} to {goal:?}");
        assert!(size.cells() % 2 == 1 && swap.0 != swap.1, "{tiles:?} to {goal:?}");
        tiles.tiles.swap(swap.0, swap.1);
    }
    let length = follow_lessons(Steps, &tiles, &goal, &goal.board());
    if goal == Grid::sorted(size) {
        assert_eq!(follow_lessons(Steps, &tiles, &goal, &Sorted), length, "{tiles:?}");
    }
}
