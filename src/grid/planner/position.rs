//! The board that a search moves about.

use crate::grid::words::Words;
use crate::grid::{Board, Goal, Move, Size};
use crate::puzzle::Axis;

pub(super) struct Position<'a, G> {
    /// For a search with `has_homes`, each tile is a *label*: the row of its home × 256 + the column.
    pub board: Board<&'a mut [u16]>,
    /// The [heuristic](super::heuristic)'s count of the votes.
    pub votes: &'a mut [u16],
    pub goal: &'a G,
    /// Whether the goal has every tile just once.
    pub has_homes: bool,
    pub in_steps: bool,
}

impl<G: Goal> Position<'_, G> {
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.board.size
    }

    #[inline(always)]
    pub fn has_homes(&self) -> bool {
        G::IS_SORTED || self.has_homes
    }

    /// Without homes, pricing a board's moves is slow, and counts for so many more units.
    pub fn extra_units(&self) -> u8 {
        let size = self.size();
        let units = match (self.has_homes(), self.in_steps) {
            (true, _) => 0,
            (false, true) => (size.width() + size.height()) / 4,
            (false, false) => size.cells() / 8,
        };
        units.saturating_sub(2) as u8
    }

    /// Starts from these tiles or, if they have homes, from the inverse permutation.
    #[inline(never)]
    pub fn reset(&mut self, tiles: &[u16], is_inverse: bool) {
        for (mut cell, &tile) in tiles.iter().enumerate() {
            let mut label = tile;
            if self.has_homes() {
                let mut home = usize::from(tile).wrapping_sub(1);
                if !G::IS_SORTED {
                    home =
                        (0..tiles.len()).find(|&home| self.goal.wanted(home) == tile).unwrap_or(0);
                }
                if is_inverse {
                    (cell, home) = (home, cell);
                }
                label = u16::from_be_bytes(self.size().place(home));
            }
            self.board.storage.put(cell, label);
        }
    }

    /// The fewest three-cycles that solve the board, or `None` for an odd permutation. Without
    /// homes it is a guess. It overwrites the votes.
    #[inline(never)]
    pub fn three_cycles(&mut self, misplaced: usize) -> Option<usize> {
        if !self.has_homes() {
            return Some(misplaced.div_ceil(2));
        }
        // A cycle of k tiles is k - 1 swaps, and takes k / 2 three-cycles, rounded down.
        let (mut three_cycles, mut is_odd) = (0, false);
        // No count of votes is this high.
        const VISITED: u16 = u16::MAX;
        for mut cell in 0..self.board.storage.len() {
            let mut len = 0;
            while self.votes.exchange(cell, VISITED) != VISITED {
                let [row, column] = self.board.tile(cell).to_be_bytes();
                cell = self.size().cell(Axis::Row, row, column);
                len += 1;
            }
            three_cycles += len / 2;
            is_odd ^= len > 0 && len % 2 == 0;
        }
        (!is_odd).then_some(three_cycles)
    }

    /// A hash of the board: the sum of a number for each tile in its cell.
    #[inline(never)]
    pub fn hash(&self) -> u32 {
        let terms = self.board.storage.iter().enumerate().map(|(cell, &tile)| mix(tile, cell));
        terms.fold(0, u32::wrapping_add)
    }

    /// What a move would add to the hash.
    #[inline(never)]
    pub fn hash_change(&self, mv: Move) -> u32 {
        let line = self.size().line(mv.axis(), mv.index());
        line.cells().fold(0u32, |change, cell| {
            let (tile, to) = (self.board.tile(cell), line.shifted(cell, mv.shift()));
            change.wrapping_add(mix(tile, to)).wrapping_sub(mix(tile, cell))
        })
    }
}

#[inline(always)]
fn mix(tile: u16, cell: usize) -> u32 {
    let product = (u32::from(tile) * 512 + cell as u32).wrapping_mul(0x9E37_79B1);
    (product ^ (product >> 15)).wrapping_mul(product)
}
