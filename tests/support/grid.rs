//! The puzzle at any size on a plain vector, written to be obviously right.

#[cfg(not(fuzzing))]
use std::collections::HashMap;

use rubik_square::Axis;
use rubik_square::grid::{Board, Move, Size};

/// In a goal, 0 accepts any tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    pub tiles: Vec<u16>,
}

impl Grid {
    pub fn sorted(size: Size) -> Grid {
        Grid { size, tiles: (1..=size.cells() as u16).collect() }
    }

    pub fn of(board: &Board<impl AsRef<[u16]>>) -> Grid {
        Grid { size: board.size(), tiles: board.tiles().to_vec() }
    }

    pub fn board(&self) -> Board<Vec<u16>> {
        Board::new(self.size, self.tiles.clone()).expect("a tile for each cell")
    }

    pub fn play(&mut self, mv: Move) {
        let (width, line) = (self.size.width(), usize::from(mv.index()));
        let cells: Vec<usize> = match mv.axis() {
            Axis::Row => (0..width).map(|column| line * width + column).collect(),
            Axis::Column => (0..self.size.height()).map(|row| row * width + line).collect(),
        };
        let mut tiles = Vec::from_iter(cells.iter().map(|&cell| self.tiles[cell]));
        tiles.rotate_right(mv.shift().into());
        for (cell, tile) in cells.into_iter().zip(tiles) {
            self.tiles[cell] = tile;
        }
    }

    pub fn after(&self, moves: impl IntoIterator<Item = Move>) -> Grid {
        let mut grid = self.clone();
        moves.into_iter().for_each(|mv| grid.play(mv));
        grid
    }

    pub fn accepts(&self, cell: usize, tile: u16) -> bool {
        self.tiles[cell] == 0 || self.tiles[cell] == tile
    }

    pub fn matches(&self, goal: &Grid) -> bool {
        self.tiles.iter().enumerate().all(|(cell, &tile)| goal.accepts(cell, tile))
    }
}

/// The moves that count as one.
pub fn moves(size: Size, in_steps: bool) -> Vec<Move> {
    let (width, height) = (size.width() as u8, size.height() as u8);
    let mut moves = Vec::new();
    for (axis, lines, len) in [(Axis::Row, height, width), (Axis::Column, width, height)] {
        for line in 0..lines {
            let shifts = (1..len).filter(|&shift| !in_steps || shift == 1 || shift == len - 1);
            moves.extend(shifts.map(|shift| Move::new(axis, line, shift).expect("in range")));
        }
    }
    moves
}

/// The distance of every board that can reach one of `goals`, by breadth-first search.
#[cfg(not(fuzzing))]
pub fn distances(goals: Vec<Grid>, in_steps: bool) -> HashMap<Grid, usize> {
    let moves = moves(goals[0].size, in_steps);
    let mut distances = HashMap::from_iter(goals.iter().map(|goal| (goal.clone(), 0)));
    let mut level = goals;
    for distance in 1.. {
        let mut next = Vec::new();
        for neighbour in level.iter().flat_map(|grid| moves.iter().map(|&mv| grid.after([mv]))) {
            if !distances.contains_key(&neighbour) {
                distances.insert(neighbour.clone(), distance);
                next.push(neighbour);
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    distances
}

/// Every distinct order of a board's tiles.
#[cfg(not(fuzzing))]
pub fn arrangements(grid: &Grid) -> Vec<Grid> {
    let mut next = grid.clone();
    next.tiles.sort();
    let mut all = vec![next.clone()];
    while let Some(rise) = next.tiles.windows(2).rposition(|pair| pair[0] < pair[1]) {
        let larger = next.tiles.iter().rposition(|&tile| tile > next.tiles[rise]).expect("a rise");
        next.tiles.swap(rise, larger);
        next.tiles[rise + 1..].reverse();
        all.push(next.clone());
    }
    all
}
