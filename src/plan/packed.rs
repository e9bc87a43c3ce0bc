//! The list of moves for a 4x4 board.

use core::marker::PhantomData;
use core::ops::Deref;

use super::{Full, MoveList, Rotation};
use crate::puzzle::{Axis, Metric, Move};

/// Room for the longest plan of the stages, and for the two steps that undo a player's half turn.
pub(crate) const CAPACITY: usize = 43;

#[derive(Clone, Debug)]
pub(crate) struct Plan<M>(heapless::Vec<Move, CAPACITY, u8>, PhantomData<M>);

impl<M: Metric> Plan<M> {
    pub const fn new() -> Self {
        Plan(heapless::Vec::new(), PhantomData)
    }

    /// Takes these moves in place of its own. They fit, and have nothing to merge.
    pub fn replace(&mut self, moves: impl Iterator<Item = Move>) {
        self.0.clear();
        for mv in moves {
            let fits = self.0.push(mv).is_ok();
            debug_assert!(fits, "a plan of more than {CAPACITY} moves");
        }
    }

    /// Adds a move at the end. The caller keeps the plan short enough for it to fit.
    pub fn push(&mut self, mv: Move) {
        let outcome = self.insert(self.0.len(), &[rotation_of(mv)]);
        debug_assert_eq!(outcome, Ok(()));
    }

    /// Adds a move at the start, on the same terms.
    pub fn push_front(&mut self, mv: Move) {
        let outcome = self.insert(0, &[rotation_of(mv)]);
        debug_assert_eq!(outcome, Ok(()));
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }
}

impl<M: Metric> MoveList for Plan<M> {
    #[inline(always)]
    fn in_steps(&self) -> bool {
        M::ONE_CELL
    }

    #[inline(always)]
    fn line_len(&self, _: Axis) -> u8 {
        4
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(never)]
    fn resize(&mut self, len: usize) -> Result<(), Full> {
        if len > CAPACITY {
            return Err(Full);
        }
        // Hidden from the optimiser, which would otherwise link `memset` for these few bytes.
        while self.0.len() < len && self.0.push(core::hint::black_box(Move::ALL[0])).is_ok() {}
        self.0.truncate(len);
        Ok(())
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Rotation {
        debug_assert!(index < self.0.len());
        rotation_of(self.0.get(index).copied().unwrap_or(Move::ALL[0]))
    }

    #[inline(always)]
    fn set(&mut self, index: usize, rotation: Rotation) {
        debug_assert!(index < self.0.len());
        if let Some(place) = self.0.get_mut(index) {
            *place = move_of(rotation);
        }
    }

    #[inline(always)]
    fn wrapping_sum(&self, _: Axis, a: u8, b: u8) -> u8 {
        (a + b) % 4
    }
}

#[inline(always)]
pub(crate) fn move_of(Rotation { axis, line, shift }: Rotation) -> Move {
    debug_assert!(Move::new(axis, line, shift).is_ok());
    Move::from_valid_byte(16 * axis as u8 + 4 * line + shift)
}

#[inline(always)]
pub(crate) fn rotation_of(mv: Move) -> Rotation {
    Rotation { axis: mv.axis(), line: mv.index(), shift: mv.shift() }
}

impl<M> Deref for Plan<M> {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}
