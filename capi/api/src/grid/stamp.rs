//! Tells whether a planner's memory is still as that planner left it.
//!
//! C can copy a planner, or lend its memory to a second one. Once either of the two changes the
//! memory, the other is stale. So between calls the memory begins with a *stamp*: a hash of how the
//! planner began and of each change since. The planner has the same stamp, and keeps the two words
//! that it covers, so the caller lends no more for it.

use crate::status::{Outcome, RSQ_ERROR_PLANNER};

/// A hash of a planner's history. A planner is deterministic, so equal histories leave equal memory.
#[derive(Clone, Copy)]
pub(crate) struct Stamp(u32);

impl Stamp {
    pub(crate) const EMPTY: Stamp = Stamp(1);

    #[inline(never)]
    pub fn then(self, event: u32) -> Stamp {
        // The multiplier is odd, so no two events lead from one stamp to the same next one.
        Stamp((self.0.rotate_left(15) ^ event).wrapping_mul(0x9E37_79B1).wrapping_add(1))
    }

    #[inline(never)]
    pub fn then_tiles(self, tiles: &[u16]) -> Stamp {
        tiles.iter().fold(self, |stamp, &tile| stamp.then(tile.into()))
    }

    /// The whole hash, as one event in another history.
    #[cfg(not(target_arch = "avr"))]
    pub fn as_event(self) -> u32 {
        self.0
    }

    fn words(self) -> [u16; 2] {
        [self.0 as u16, (self.0 >> 16) as u16]
    }
}

pub(crate) struct Stamped<P: ?Sized> {
    /// The first two words of the memory.
    place: *mut [u16; 2],
    stamp: Stamp,
    covered: [u16; 2],
    /// Or a game, which has one.
    planner: P,
}

impl<P> Stamped<P> {
    /// # Safety
    ///
    /// `memory` is the planner's, has at least two initialised words, and lasts as long as it does.
    pub unsafe fn new(planner: P, memory: *mut u16, stamp: Stamp) -> Stamped<P> {
        let mut stamped = Stamped { place: memory.cast(), stamp, covered: [0; 2], planner };
        stamped.covered = stamped.exchange(stamp.words());
        stamped
    }
}

impl<P: ?Sized> Stamped<P> {
    /// Looks at the planner, unless it is stale.
    pub fn read<T>(&self, look: impl FnOnce(&P) -> Outcome<T>) -> Outcome<T> {
        self.uncover()?;
        let outcome = look(&self.planner);
        self.exchange(self.stamp.words());
        outcome
    }

    /// Changes the planner, unless it is stale, and so makes its copies stale. `event` tells this
    /// change from any other. A call that fails must have changed nothing.
    pub fn change<T>(&mut self, event: u32, call: impl FnOnce(&mut P) -> Outcome<T>) -> Outcome<T> {
        self.uncover()?;
        let outcome = call(&mut self.planner);
        if outcome.is_ok() {
            self.stamp = self.stamp.then(event);
        }
        self.covered = self.exchange(self.stamp.words());
        outcome
    }

    #[inline(never)]
    fn uncover(&self) -> Outcome {
        // SAFETY: the constructor's promise.
        if unsafe { self.place.read() } != self.stamp.words() {
            return Err(RSQ_ERROR_PLANNER);
        }
        self.exchange(self.covered);
        Ok(())
    }

    fn exchange(&self, words: [u16; 2]) -> [u16; 2] {
        // SAFETY: the constructor's promise. The planner borrows its memory only during its calls.
        unsafe { self.place.replace(words) }
    }
}
