//! Draws test cases from a fuzzer's bytes.

use std::ops::RangeInclusive;

use arbitrary::{Arbitrary, Unstructured};
use rubik_square::{Board, Move, Scrambler};
use support::model::Model;

use crate::Case;

pub struct Input<'a> {
    bytes: Unstructured<'a>,
    /// Stands in for moves once the bytes run out. They would all be the same move otherwise, and
    /// the short inputs that a fuzzer favours would be trivial scrambles.
    spare: Scrambler,
}

impl<'a> Input<'a> {
    pub fn new(data: &'a [u8]) -> Input<'a> {
        let seed =
            data.iter().fold(0u64, |seed, &byte| seed.wrapping_mul(257).wrapping_add(byte.into()));
        Input { bytes: Unstructured::new(data), spare: Scrambler::new(seed) }
    }

    pub fn any<T: Arbitrary<'a>>(&mut self) -> T {
        self.bytes.arbitrary().expect("running out of bytes gives defaults")
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.bytes.int_in_range(range).expect("running out of bytes gives defaults")
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() - 1)]
    }

    /// Any permutation. Missing bytes leave tiles at home.
    pub fn board(&mut self) -> Board {
        let mut model = Model::SOLVED;
        (0..15).for_each(|cell| model.0.swap(cell, self.within(cell..=15)));
        model.board()
    }

    pub fn moves(&mut self, count: usize) -> Vec<Move> {
        let mut moves = Vec::with_capacity(count);
        while moves.len() < count && !self.bytes.is_empty() {
            moves.push(self.pick(&Move::ALL));
        }
        moves.extend(self.spare.moves(count - moves.len()));
        moves
    }

    /// Mostly small, so that a search is stopped at every sort of place.
    pub fn budget(&mut self) -> u32 {
        let most = self.pick(&[3, 40, 40, 600]);
        self.within(0..=most) as u32
    }

    /// A scramble of up to `most` moves.
    pub fn scramble(&mut self, most: usize) -> Case {
        self.scramble_in(false, most)
    }

    pub fn scramble_in(&mut self, in_steps: bool, most: usize) -> Case {
        Case::scrambled(Model::SOLVED, Model::SOLVED, self.scramble_moves(in_steps, most))
    }

    /// Half of all first bytes give the full length.
    fn scramble_moves(&mut self, in_steps: bool, most: usize) -> Vec<Move> {
        let length = most - self.within(0..=2 * most + 1).saturating_sub(most + 1);
        let mut scramble = self.moves(length);
        // A fuzzer loves to repeat bytes, and repeated moves merge. Mostly, replace those.
        let may_merge = self.within(0..=7) == 7;
        for n in 0..length {
            while (in_steps && scramble[n].shift() == 2)
                || (!may_merge && merges(&scramble[..n], scramble[n], in_steps))
            {
                scramble[n] = self.spare.moves(1).next().expect("one move");
            }
        }
        scramble
    }

    /// A scramble of up to 9 moves, or a board that is nearly solved, symmetric, or any at all.
    pub fn case(&mut self) -> Case {
        let tiles = match self.within(0..=3) {
            0 => return self.scramble(9),
            1 => Model::of(self.board()),
            2 => self.exchanged(Model::SOLVED),
            _ => self.symmetric(),
        };
        Case::new(tiles, Model::SOLVED)
    }

    /// With one to four exchanges: of separate pairs, or in a cycle.
    fn exchanged(&mut self, mut tiles: Model) -> Model {
        let (is_cycle, mut cell) = (self.any::<bool>(), self.within(0..=15));
        for _ in 0..self.within(1..=4) {
            tiles.0.swap(cell, self.within(0..=15));
            cell = if is_cycle { cell } else { self.within(0..=15) };
        }
        tiles
    }

    /// Whole rows and columns rearranged, perhaps sheared or transposed, perhaps with a flaw. Bounds
    /// see little in such boards.
    fn symmetric(&mut self) -> Model {
        let [rows, columns] = [(); 2].map(|()| {
            let mut order = [0, 1, 2, 3];
            (0..3).for_each(|line| order.swap(line, self.within(line..=3)));
            order
        });
        let (shear, is_transposed) = (self.within(0..=3), self.any());
        let tiles = Model(std::array::from_fn(|cell| {
            let (row, column) = (rows[cell / 4], columns[(cell + shear * (cell / 4)) % 4]);
            1 + if is_transposed { 4 * column + row } else { 4 * row + column }
        }));
        if self.any() { self.exchanged(tiles) } else { tiles }
    }

    /// A goal such as people set, or any at all.
    pub fn goal(&mut self) -> Model {
        let (layout, colours) = (self.within(0..=5), self.pick(&[2, 3, 4, 8, 16]));
        let open = [0, 0xFFF0, 0xFF00, 0xF888, self.any(), self.any::<u16>() & self.any::<u16>()];
        let open = self.pick(&open);
        Model(std::array::from_fn(|cell| {
            let tile = match layout {
                0 => cell / 4,
                1 => cell,
                2 => cell / 8 * 2 + cell / 2 % 2,
                3 => (cell + cell / 4) % 2,
                _ => self.within(0..=colours - 1),
            };
            if open >> cell & 1 == 1 { 0 } else { tile as u8 + 1 }
        }))
    }

    /// A goal, and tiles that are a scramble of up to `most` away from it.
    pub fn pattern_scramble(&mut self, in_steps: bool, most: usize) -> Case {
        let (goal, scramble) = (self.goal(), self.scramble_moves(in_steps, most));
        Case::scrambled(self.matching(goal), goal, scramble)
    }

    /// Tiles that can reach a goal. Two in three are a scramble of up to `most`, and the rest have
    /// no known solution.
    pub fn pattern_case(&mut self, in_steps: bool, most: usize) -> Case {
        let kind = self.within(0..=5);
        let (goal, scramble) = (self.goal(), self.scramble_moves(in_steps, most));
        let start = self.matching(goal);
        match kind {
            4 => Case::new(self.exchanged(start), goal),
            5 => Case::new(Model::of(self.spare.shuffle_tiles(start.tiles())), goal),
            _ => Case::scrambled(start, goal, scramble),
        }
    }

    /// A board of [`Input::case`] in the colours of a goal: each tile looks like its home.
    pub fn coloured(&mut self, goal: Model) -> Case {
        let (homes, colours) = (self.case().tiles, self.matching(goal));
        Case::new(Model(homes.0.map(|home| colours.0[usize::from(home - 1)])), goal)
    }

    /// Tiles that match a goal. Open cells get any tiles, those that it wants elsewhere included.
    fn matching(&mut self, goal: Model) -> Model {
        Model(goal.0.map(|tile| if tile == 0 { self.within(1..=16) as u8 } else { tile }))
    }
}

/// Whether `mv` makes the moves before it shorter. In steps, a second one makes a half turn.
fn merges(earlier: &[Move], mv: Move, in_steps: bool) -> bool {
    let run = earlier.iter().rev().take_while(|other| other.axis() == mv.axis());
    let mut of_line = run.filter(|other| other.index() == mv.index());
    of_line.next().is_some_and(|&last| !in_steps || last != mv || of_line.next().is_some())
}
