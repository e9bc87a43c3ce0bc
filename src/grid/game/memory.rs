//! How a game shares the caller's memory with its planner.
//!
//! ```text
//!   | the level's board | room for its plan | the planner's: the player's board, its plan, ...
//! ```

use crate::grid::planner::{least_words, plan_offset};
use crate::grid::tutor::longest;
use crate::grid::words::take;
use crate::grid::{Board, Goal, Size};
use crate::puzzle::Metric;

/// The fewest `u16`s that a [`Game`](super::Game) works with. Only the goal's type matters.
pub const fn least_game_memory<M: Metric, G: Goal>(_: M, size: Size, _: &G) -> usize {
    level_words::<G>(size, M::ONE_CELL).saturating_add(least_words::<G>(size, M::ONE_CELL))
}

pub(super) const fn level_words<G: Goal>(size: Size, in_steps: bool) -> usize {
    size.cells() + longest::<G>(size, in_steps)
}

/// All of the memory. As a slice, it is the planner's part.
#[derive(Clone)]
pub(super) struct Memory<S> {
    pub words: S,
    pub size: Size,
    /// Where the planner's part begins, and where it ends. Dealing lends it only the least.
    pub start: usize,
    pub end: usize,
}

/// A board, and the words that begin with its plan.
pub(super) type Part<W> = (Board<W>, W);

impl<S: AsRef<[u16]> + AsMut<[u16]>> Memory<S> {
    /// The level's board and plan, or else the player's.
    pub fn part(&self, is_level: bool) -> Part<&[u16]> {
        let (size, start) = (self.size, self.start);
        let from = |offset| self.words.as_ref().get(offset..).unwrap_or_default();
        let (board, plan) =
            if is_level { (0, size.cells()) } else { (start, start + plan_offset(size)) };
        (Board { size, storage: from(board) }, from(plan))
    }

    /// The level's board and plan, and the player's.
    #[inline(never)]
    pub fn parts_mut(&mut self) -> [Part<&mut [u16]>; 2] {
        let (size, mut rest) = (self.size, self.words.as_mut());
        let mut level_plan = take(&mut rest, self.start);
        let level = Board { size, storage: take(&mut level_plan, size.cells()) };
        let player = Board { size, storage: take(&mut rest, plan_offset(size)) };
        [(level, level_plan), (player, rest)]
    }
}

impl<S: AsRef<[u16]>> AsRef<[u16]> for Memory<S> {
    fn as_ref(&self) -> &[u16] {
        self.words.as_ref().get(self.start..self.end).unwrap_or_default()
    }
}

impl<S: AsMut<[u16]>> AsMut<[u16]> for Memory<S> {
    fn as_mut(&mut self) -> &mut [u16] {
        self.words.as_mut().get_mut(self.start..self.end).unwrap_or_default()
    }
}
