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
pub(super) const MOST_MOVES: usize = 8;

/// Stands for the cost of tiles that need set-ups, so that any right angle is preferred.
const NO_RIGHT_ANGLE: i16 = 1_000;

/// Three different places. The tile in each is to go to the next.
#[derive(Clone, Copy, Debug)]
// Aligned, so that small chips copy it without `memcpy`.
#[repr(align(4))]
pub(super) struct Triangle(pub [Place; 3]);

impl Triangle {
    /// Follows the tiles through a move.
    #[inline(always)]
    pub fn apply(&mut self, moves: &impl MoveList, Rotation { axis, line, shift }: Rotation) {
        for place in &mut self.0 {
            if place[axis as usize] == line {
                let position = &mut place[axis.other() as usize];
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
    pub fn insert(mut self, moves: &mut impl MoveList, moment: usize) -> Result<(), Full> {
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
            return Err(Full);
        };
        [cycle[2], cycle[3]] = [first, second];
        [cycle[4], cycle[5]] = [moves.inverse(first), moves.inverse(second)];
        moves.insert(moment, &cycle)
    }

    /// The commutator's first two moves, if the tiles stand at a right angle.
    #[inline(never)]
    fn commutator(&self, moves: &impl MoveList) -> Option<[Rotation; 2]> {
        let [mut before, mut corner, mut after] = self.0;
        for _ in 0..3 {
            for axis in Axis::ALL {
                if shares(axis, before, corner) && shares(axis.other(), after, corner) {
                    let first = bring(moves, axis, before, corner);
                    return Some([first, bring(moves, axis.other(), after, corner)]);
                }
            }
            (before, corner, after) = (corner, after, before);
        }
        None
    }

    /// A move towards a right angle. After it, two tiles share a line and the third is off it. If
    /// that was so already, they are at a right angle.
    fn set_up(&self, moves: &impl MoveList) -> Rotation {
        let [mut a, mut b, mut c] = self.0;
        for _ in 0..3 {
            for axis in Axis::ALL {
                if shares(axis, a, b) && shares(axis, a, c) {
                    let axis = axis.other();
                    return Rotation { axis, line: c[axis as usize], shift: 1 };
                } else if shares(axis, a, b) {
                    return bring(moves, axis, c, a);
                }
            }
            (a, b, c) = (b, c, a);
        }
        bring(moves, Axis::Row, c, a)
    }
}

/// Whether one line of this axis passes through both places.
#[inline(always)]
fn shares(axis: Axis, a: Place, b: Place) -> bool {
    a[axis as usize] == b[axis as usize]
}

/// The move of this axis that takes the tile at `from` level with `to`.
#[inline(always)]
fn bring(moves: &impl MoveList, axis: Axis, from: Place, to: Place) -> Rotation {
    let along = axis.other() as usize;
    let shift = moves.wrapping_sum(axis, to[along], moves.line_len(axis) - from[along]);
    Rotation { axis, line: from[axis as usize], shift }
}

/// What `rotation` adds to the length if it joins the run of moves that goes from `index` in
/// `direction`. That is negative if it cancels more than it adds.
#[inline(never)]
fn merged_cost(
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
