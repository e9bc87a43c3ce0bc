//! Insertion on plain vectors, at many sizes.

extern crate std;

use std::vec::Vec;

use super::commutator::{MOST_MOVES, Triangle};
use super::{End, Insertion, Place, Progress};
use crate::plan::{Full, MoveList, Rotation};
use crate::puzzle::{Axis, Scrambler};

#[derive(Clone)]
struct List {
    /// The width and the height.
    sides: [u8; 2],
    in_steps: bool,
    moves: Vec<Rotation>,
}

impl MoveList for List {
    fn in_steps(&self) -> bool {
        self.in_steps
    }

    fn line_len(&self, axis: Axis) -> u8 {
        self.sides[axis as usize]
    }

    fn len(&self) -> usize {
        self.moves.len()
    }

    fn resize(&mut self, len: usize) -> Result<(), Full> {
        self.moves.resize(len, Rotation { axis: Axis::Row, line: 0, shift: 0 });
        Ok(())
    }

    fn get(&self, index: usize) -> Rotation {
        self.moves[index]
    }

    fn set(&mut self, index: usize, rotation: Rotation) {
        self.moves[index] = rotation;
    }
}

/// Its goal is to be sorted.
#[derive(Clone, Debug, PartialEq)]
struct Grid {
    width: usize,
    tiles: Vec<u16>,
}

impl Grid {
    fn sorted([width, height]: [u8; 2]) -> Grid {
        Grid { width: width.into(), tiles: (0..u16::from(width * height)).collect() }
    }

    fn after(&self, list: &List) -> Grid {
        let mut grid = self.clone();
        for &Rotation { axis, line, shift } in &list.moves {
            let is_in_line = |&cell: &u16| self.place(cell)[axis as usize] == line;
            let cells = Vec::from_iter((0..self.cells()).filter(is_in_line).map(usize::from));
            let old = grid.tiles.clone();
            for (index, &cell) in cells.iter().enumerate() {
                grid.tiles[cells[(index + usize::from(shift)) % cells.len()]] = old[cell];
            }
        }
        grid
    }
}

impl End for Grid {
    fn cells(&self) -> u16 {
        self.tiles.len() as u16
    }

    fn place(&self, cell: u16) -> Place {
        [usize::from(cell) / self.width, usize::from(cell) % self.width].map(|line| line as u8)
    }

    fn tile(&self, cell: u16) -> u16 {
        self.tiles[usize::from(cell)]
    }

    fn wanted(&self, cell: u16) -> Option<u16> {
        Some(cell)
    }

    fn swap(&mut self, a: u16, b: u16) {
        self.tiles.swap(a.into(), b.into());
    }
}

const SIZES: [[u8; 2]; 6] = [[2, 2], [2, 5], [3, 2], [3, 3], [4, 4], [5, 4]];

#[test]
fn any_three_tiles_are_cycled_and_no_others() {
    for sides in SIZES {
        let sorted = Grid::sorted(sides);
        let cells = || 0..sorted.cells();
        let triples =
            cells().flat_map(|a| cells().flat_map(move |b| cells().map(move |c| [a, b, c])));
        for [a, b, c] in triples.filter(|[a, b, c]| a != b && b != c && c != a) {
            let mut list = List { sides, in_steps: false, moves: Vec::new() };
            Triangle::new([a, b, c].map(|cell| sorted.place(cell))).insert(&mut list, 0).unwrap();
            let mut expected = sorted.clone();
            for (from, to) in [(a, b), (b, c), (c, a)] {
                expected.tiles[usize::from(to)] = from;
            }
            assert_eq!(sorted.after(&list), expected);
            assert!(list.len() <= MOST_MOVES);
        }
    }
}

#[test]
fn even_permutations_are_finished_within_the_bound_and_odd_ones_are_stuck() {
    let mut scrambler = Scrambler::new(1);
    let mut below = |limit: u16| (scrambler.shuffle().to_bits() % 65_521) as u16 % limit;
    for (round, sides) in SIZES.into_iter().cycle().take(600).enumerate() {
        let mut list = List { sides, in_steps: below(2) == 1, moves: Vec::new() };
        for _ in 0..below(12) {
            let axis = Axis::ALL[usize::from(below(2))];
            let line = below(list.line_len(axis.other()).into()) as u8;
            let shift = below(list.line_len(axis).into()) as u8;
            list.insert(list.len(), &[Rotation { axis, line, shift }]).unwrap();
        }
        let sorted = Grid::sorted(sides);
        let mut end = sorted.clone();
        let swaps = round / SIZES.len() % 11;
        for _ in 0..swaps {
            let cell = below(end.cells());
            end.swap(cell, (cell + 1 + below(end.cells() - 1)) % end.cells());
        }
        // The board that the skeleton takes to `end`.
        let mut start = sorted.clone();
        for (cell, origin) in sorted.after(&list).tiles.into_iter().enumerate() {
            start.tiles[usize::from(origin)] = end.tiles[cell];
        }
        let misplaced = (0..end.cells()).filter(|&cell| end.tile(cell) != cell).count();
        let longest = list.len() + misplaced / 2 * MOST_MOVES;

        let (mut insertion, mut progress) = (Insertion::new(), Progress::Going);
        while progress == Progress::Going {
            progress = insertion.advance(&mut list, &mut end);
            assert_eq!(start.after(&list), end);
        }
        assert_eq!(progress == Progress::Finished, swaps.is_multiple_of(2));
        assert_eq!(end == sorted, swaps.is_multiple_of(2));
        assert!(list.in_steps || list.len() <= longest);
    }
}
