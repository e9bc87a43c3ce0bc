//! Draws boards of any size from a fuzzer's bytes.

use rubik_square::grid::{Board, Size};
use rubik_square::{Metric, Scrambler};
use support::grid::Grid;

use crate::Input;

/// Any size, but mostly one that is quick to solve.
pub fn size(input: &mut Input<'_>) -> Size {
    let most = input.pick(&[5, 4, 3, 7, 5, 4, 7, 20]);
    Size::new(most - input.within(0..=most - 2), most - input.within(0..=most - 2)).unwrap()
}

/// A goal such as people set, or any at all, and tiles that match it.
pub fn goal(input: &mut Input<'_>, size: Size) -> (Grid, Grid) {
    let mut solved = Grid::sorted(size);
    let last = size.cells() - 1;
    let mut scrambler = Scrambler::new(input.any::<u8>().into());
    let mut shuffled = Board::sorted(size);
    shuffled.shuffle(&mut scrambler);
    match input.within(0..=6) {
        0..=2 => return (solved.clone(), solved),
        3 => solved = Grid::of(&shuffled),
        4 => solved.tiles[input.within(0..=last)] = solved.tiles[input.within(0..=last)],
        5 => solved.tiles = (0..=last).map(|cell| (1 + cell / size.width()) as u16).collect(),
        _ => {
            let colours = input.within(1..=8) as u16;
            solved.tiles = shuffled.tiles().iter().map(|tile| 1 + tile % colours).collect();
        }
    }
    let mut goal = solved.clone();
    match input.within(0..=4) {
        0 => goal.tiles[input.within(0..=last)..].fill(0),
        1 => goal.tiles[..input.within(0..=last)].fill(0),
        2 => (0..input.within(1..=3)).for_each(|_| goal.tiles[input.within(0..=last)] = 0),
        _ => {}
    }
    (goal, solved)
}

/// Scrambles or shuffles a board. Returns a length that is enough to solve it, if one is known.
pub fn mix<M: Metric>(metric: M, tiles: &mut Grid, input: &mut Input<'_>) -> Option<usize> {
    let mut scrambler = Scrambler::new(input.any::<u32>().into());
    let (mut board, count) = (tiles.board(), input.within(0..=12));
    if count > 8 {
        board.shuffle(&mut scrambler);
        *tiles = Grid::of(&board);
        return None;
    }
    *tiles = tiles.after(tiles.size.random_moves(metric, &mut scrambler.clone(), count));
    board.scramble(metric, &mut scrambler, count);
    assert_eq!(Grid::of(&board), *tiles);
    Some(count)
}
