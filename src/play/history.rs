//! What a player has spent, and the presses that can be undone, for a game of any size.

use heapless::Vec;

/// The presses that can be undone: what fits in a saved game.
pub(crate) const HISTORY: usize = 20;

#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct History<T> {
    /// The cost of all presses, less those undone. It stops at 65,535.
    pub spent: u16,
    /// The latest ones, oldest first.
    pub presses: Vec<T, HISTORY, u8>,
}

impl<T: Copy> History<T> {
    #[inline(always)]
    pub const fn new() -> History<T> {
        History { spent: 0, presses: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.spent = 0;
        self.presses.clear();
    }

    /// Adds a press. If there is no room for it, the oldest is forgotten.
    #[inline(never)]
    pub fn push(&mut self, press: T, cost: usize) {
        self.spent = self.spent.saturating_add(cost as u16);
        if self.presses.push(press).is_err() {
            self.presses.iter_mut().rfold(press, |newer, older| core::mem::replace(older, newer));
        }
    }

    /// Takes back the latest press and its cost.
    pub fn pop(&mut self, cost: impl FnOnce(T) -> usize) -> Option<T> {
        let press = self.presses.pop()?;
        self.spent = self.spent.saturating_sub(cost(press) as u16);
        Some(press)
    }
}
