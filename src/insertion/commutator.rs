//! The moves that cycle three tiles, and leave all others where they are.
//!
//! Let the tiles stand at a right angle, with C in the corner. Move A to the corner, then B,
//! then undo the first move, and then the second.
//!
//! ```text
//!   A C .     . A C     . B C     B C .     B A .
//!   . B .     . B .     . . .     . . .     . C .
//!   . . .     . . .     . A .     . A .     . . .
//!           row right  column up  row left  column down
//! ```

use super::Place;
use crate::plan::{Full, MoveList, Rotation};
use crate::puzzle::Axis;

/// The most moves that cycle any three tiles: two set-ups, the commutator, and the set-ups undone.
pub(crate) const MOST_MOVES: usize = 8;

/// Stands for the cost of tiles that need set-ups, so that any right angle is preferred.
pub(super) const NO_RIGHT_ANGLE: i16 = 1_000;

/// Where three tiles stand. Each is to go where the next is, and the last where the first is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    /// By axis: their rows, and their columns.
    lines: [Lines; 2],
}

/// The lines of one axis through the three tiles.
#[derive(Clone, Copy, Debug)]
// Aligned, so that small chips copy it without `memcpy`.
#[cfg_attr(not(target_arch = "avr"), repr(align(4)))]
struct Lines([u8; 3]);

impl Lines {
    /// If two tiles are in one line: which is the other.
    #[inline(always)]
    fn odd_one_out(&self) -> Option<usize> {
        match self.0 {
            [_, b, c] if b == c => Some(0),
            [a, _, c] if a == c => Some(1),
            [a, b, _] if a == b => Some(2),
            _ => None,
        }
    }

    #[inline(always)]
    fn of(&self, tile: usize) -> u8 {
        self.0[tile.min(2)]
    }
}

impl Triangle {
    #[inline(always)]
    pub const fn new([a, b, c]: [Place; 3]) -> Triangle {
        Triangle { lines: [Lines([a[0], b[0], c[0]]), Lines([a[1], b[1], c[1]])] }
    }

    /// Follows the tiles through a move.
    #[inline(never)]
    pub fn apply(&mut self, moves: &impl MoveList, Rotation { axis, line, shift }: Rotation) {
        for tile in 0..3 {
            if self.lines[axis as usize].0[tile] == line {
                let position = &mut self.lines[axis.other() as usize].0[tile];
                *position = moves.wrapping_sum(axis, *position, shift);
            }
        }
    }

    /// What inserting the cycle at `moment` adds to the length, once the commutator's first and
    /// last moves have merged with their neighbours.
    #[inline(always)]
    pub fn cost(&self, moves: &impl MoveList, moment: usize) -> i16 {
        let Some([first, second]) = self.commutator(moves) else { return NO_RIGHT_ANGLE };
        let inner = moves.cost(first.axis, first.shift) + moves.cost(second.axis, second.shift);
        let before = merged_cost(moves, first, moment.wrapping_sub(1), -1);
        let after = merged_cost(moves, moves.inverse(second), moment, 1);
        i16::from(inner) + before + after
    }

    /// Inserts the cycle before the move at `moment`.
    #[inline(never)]
    pub fn insert(self, moves: &mut impl MoveList, moment: usize) -> Result<(), Full> {
        moves.insert(moment, &self.cycle(moves))
    }

    /// Two set-ups, the commutator, and the set-ups undone. `moves` only tells the board's size.
    #[inline(always)]
    pub fn cycle(mut self, moves: &impl MoveList) -> [Rotation; MOST_MOVES] {
        let mut cycle = [Rotation { axis: Axis::Row, line: 0, shift: 0 }; MOST_MOVES];
        // Set-ups fill the array from both ends. Places that stay empty shift nothing.
        for set_ups in 0..2 {
            if self.commutator(moves).is_none() {
                let set_up = self.set_up(moves);
                self.apply(moves, set_up);
                cycle[set_ups] = set_up;
                cycle[MOST_MOVES - 1 - set_ups] = moves.inverse(set_up);
            }
        }
        let Some([first, second]) = self.commutator(moves) else {
            debug_assert!(false, "two set-ups make any triangle right-angled");
            return cycle;
        };
        [cycle[2], cycle[3]] = [first, second];
        [cycle[4], cycle[5]] = [moves.inverse(first), moves.inverse(second)];
        cycle
    }

    /// The commutator's first two moves, if the tiles stand at a right angle.
    #[inline(never)]
    fn commutator(&self, moves: &impl MoveList) -> Option<[Rotation; 2]> {
        // The tile outside the shared row is in the corner's column, and the other way round.
        let in_column = self.lines[Axis::Row as usize].odd_one_out()?;
        let in_row = self.lines[Axis::Column as usize].odd_one_out()?;
        let corner = 3 - in_column - in_row;
        let by_row = self.bring(moves, Axis::Row, in_row, corner);
        let by_column = self.bring(moves, Axis::Column, in_column, corner);
        Some(if next(in_row) == corner { [by_row, by_column] } else { [by_column, by_row] })
    }

    /// For tiles that are not at a right angle: a move after which just two of them are in one
    /// line. If that was so already, they are then at a right angle.
    fn set_up(&self, moves: &impl MoveList) -> Rotation {
        let shares_a_column = self.lines[Axis::Column as usize].odd_one_out().is_some();
        let axis = if shares_a_column { Axis::Column } else { Axis::Row };
        let lines = &self.lines[axis as usize];
        let tile = lines.odd_one_out().unwrap_or(0);
        if lines.of(tile) == lines.of(next(tile)) {
            // All three are in one line, so one steps out of it.
            let axis = axis.other();
            return Rotation { axis, line: self.lines[axis as usize].of(tile), shift: 1 };
        }
        self.bring(moves, axis, tile, next(tile))
    }

    /// The move of this axis that takes `tile` level with the tile `to`.
    #[inline(never)]
    fn bring(&self, moves: &impl MoveList, axis: Axis, tile: usize, to: usize) -> Rotation {
        let positions = &self.lines[axis.other() as usize];
        let back = moves.line_len(axis) - positions.of(tile);
        let shift = moves.wrapping_sum(axis, positions.of(to), back);
        Rotation { axis, line: self.lines[axis as usize].of(tile), shift }
    }
}

/// The tile whose place this one is to take.
fn next(tile: usize) -> usize {
    if tile == 2 { 0 } else { tile + 1 }
}

/// What `rotation` adds to the length if it joins the run of moves that goes from `index` in
/// `direction`. That is negative if it cancels more than it adds.
#[inline(never)]
pub(crate) fn merged_cost(
    moves: &impl MoveList,
    rotation: Rotation,
    mut index: usize,
    direction: isize,
) -> i16 {
    let Rotation { axis, line, shift } = rotation;
    let mut present = 0;
    while index < moves.len() && moves.get(index).axis == axis {
        if moves.get(index).line == line {
            present = moves.wrapping_sum(axis, present, moves.get(index).shift);
        }
        index = index.wrapping_add_signed(direction);
    }
    let merged = moves.wrapping_sum(axis, present, shift);
    i16::from(moves.cost(axis, merged)) - i16::from(moves.cost(axis, present))
}
