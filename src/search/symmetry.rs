//! Skips the moves that are mirror images or shifts of moves that have already failed.
//!
//! If a symmetry of the grid keeps both a board and its goal, but for the names of the tiles, it
//! takes each solution to another of the same length. So a move leads to a solution just if its image
//! does. Moves are tried in order, and until a solution is found every earlier move has failed.

use super::Problem;
use crate::puzzle::{Axis, Cells, Move, MoveSet, Moves};

/// How many moves of a path are checked. Little symmetry is left after two. It takes code and
/// time that a small chip has better uses for, so the default build checks none.
const LEVELS: usize = if cfg!(feature = "tables") { 2 } else { 0 };

/// A pass for shorter solutions is over too soon to repay the look for symmetries.
pub(super) const SHORTEST_PASS: usize = 9;

/// For each of the first boards of a path: the bits of the moves that are images of earlier moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Images([u32; LEVELS]);

impl Images {
    pub const NONE: Images = Images([0; LEVELS]);

    /// Whether a path's last move, which is the `made`th, is the image of an earlier one.
    #[inline(always)]
    pub fn holds(&self, made: usize, last: Move) -> bool {
        self.0.get(made.wrapping_sub(1)).is_some_and(|images| images >> last.to_byte() & 1 == 1)
    }

    /// Takes in the board that a path reaches with `made` moves.
    #[inline(always)]
    pub fn note(&mut self, problem: &impl Problem, made: usize, board: impl FnOnce() -> Cells) {
        // A board with no symmetry is seldom one move from a board with some.
        let is_worth_a_look = made == 0 || self.0.first().is_some_and(|&images| images != 0);
        if let Some(images) = self.0.get_mut(made) {
            *images = if is_worth_a_look { images_of_earlier_moves(problem, board()) } else { 0 };
        }
    }
}

#[inline(never)]
fn images_of_earlier_moves(problem: &impl Problem, board: Cells) -> u32 {
    let mut images = 0;
    for symmetry in Symmetry::all_but_identity().filter(|symmetry| symmetry.keeps(problem, board)) {
        for mv in MoveSet::all::<Moves>().filter(|&mv| symmetry.of_move(mv) < mv) {
            images |= 1 << mv.to_byte();
        }
    }
    images
}

/// One of the 128 symmetries of the grid. It may mirror the grid in its diagonal, and then
/// renumbers the rows and the columns.
#[derive(Clone, Copy)]
struct Symmetry {
    transposes: bool,
    rows: Renumbering,
    columns: Renumbering,
}

/// Takes line `n` to `factor * n + shift`, modulo 4. The factor is 1, or 3 for a mirror image.
#[derive(Clone, Copy)]
struct Renumbering {
    factor: u32,
    shift: u32,
}

impl Renumbering {
    fn of(self, line: u32) -> u32 {
        (self.factor * line + self.shift) % 4
    }
}

impl Symmetry {
    fn all_but_identity() -> impl Iterator<Item = Symmetry> {
        let renumbering =
            |bits: u32| Renumbering { factor: 1 + 2 * (bits / 4 % 2), shift: bits % 4 };
        (1..128).map(move |number| Symmetry {
            transposes: number >= 64,
            rows: renumbering(number / 8),
            columns: renumbering(number),
        })
    }

    fn of_cell(self, cell: u32) -> u32 {
        let (row, column) =
            if self.transposes { (cell % 4, cell / 4) } else { (cell / 4, cell % 4) };
        4 * self.rows.of(row) + self.columns.of(column)
    }

    fn of_move(self, mv: Move) -> Move {
        let mv = if self.transposes { mv.mirrored() } else { mv };
        let (lines, along) = match mv.axis() {
            Axis::Row => (self.rows, self.columns),
            Axis::Column => (self.columns, self.rows),
        };
        let (index, shift) =
            (lines.of(mv.index().into()), along.factor * u32::from(mv.shift()) % 4);
        Move::from_valid_byte(16 * mv.axis() as u8 + (4 * index + shift) as u8)
    }

    /// Whether one renaming of the tiles turns both the board and the goal into their images.
    fn keeps(self, problem: &impl Problem, board: Cells) -> bool {
        let mut names = [None; 16];
        let mut renames =
            |tile: u32, to: u32| *names[tile as usize % 16].get_or_insert(to as u8) == to as u8;
        (0..16).all(|cell| {
            let image = self.of_cell(cell);
            renames(board.get(cell), board.get(image))
                && match (problem.wanted(cell), problem.wanted(image)) {
                    (Some(tile), Some(to)) => renames(tile, to),
                    (tile, to) => tile == to,
                }
        })
    }
}
