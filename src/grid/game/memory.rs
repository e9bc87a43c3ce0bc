//! How a game shares the caller's memory with its planner.
//!
//! The level is laid out as the front of the planner's part is, so one copy takes either to the other.
//!
//! ```text
//!   | the level: board, plan | the planner's: the player's board, plan, and all the rest |
//! ```

use crate::grid::planner::{least_words, plan_offset};
use crate::grid::tutor::longest;
use crate::grid::words::{copy, take};
use crate::grid::{Board, Goal, Move, Size};
use crate::puzzle::Metric;

/// The fewest `u16`s that a [`Game`](super::Game) works with. Only the goal's type matters.
pub const fn least_game_memory<M: Metric, G: Goal>(_: M, size: Size, _: &G) -> usize {
    let level = plan_offset(size) + longest::<G>(size, M::ONE_CELL);
    level.saturating_add(least_words::<G>(size, M::ONE_CELL))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Level,
    Planner,
}

/// All of the memory. As a slice, it is the planner's part.
#[derive(Clone)]
pub(super) struct Memory<S> {
    pub size: Size,
    /// Where the planner's part begins, and where it ends.
    pub start: usize,
    pub end: usize,
    pub words: S,
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Memory<S> {
    /// A part's board, and the first `len` moves of its plan.
    pub fn get(
        &self,
        part: Part,
        len: usize,
    ) -> (Board<&[u16]>, impl ExactSizeIterator<Item = Move> + Clone) {
        let storage = if part == Part::Level { self.words.as_ref() } else { self.as_ref() };
        let plan = storage.get(plan_offset(self.size)..plan_offset(self.size) + len);
        (
            Board { size: self.size, storage },
            plan.unwrap_or_default().iter().map(|&bits| Move(bits)),
        )
    }

    /// A part's board, and the words that begin with its plan.
    #[inline(never)]
    pub fn get_mut(&mut self, part: Part) -> (Board<&mut [u16]>, &mut [u16]) {
        let mut words = self.words.as_mut();
        take(&mut words, if part == Part::Level { 0 } else { self.start });
        (Board { size: self.size, storage: take(&mut words, plan_offset(self.size)) }, words)
    }

    /// Gives a part the other's board, and its plan of `len` moves.
    #[inline(never)]
    pub fn copy_to(&mut self, part: Part, len: usize) {
        let mut planner = self.words.as_mut();
        let level = take(&mut planner, self.start);
        let (mut from, to) = if part == Part::Level { (planner, level) } else { (level, planner) };
        copy(take(&mut from, plan_offset(self.size) + len), to);
    }

    /// Makes the planner's board one that matches the goal.
    #[inline(never)]
    pub fn arrange<G: Goal>(&mut self, goal: &G) {
        let (mut board, _) = self.get_mut(Part::Planner);
        board.tiles_mut().iter_mut().enumerate().for_each(|(cell, tile)| *tile = goal.wanted(cell));
        if !G::IS_SORTED {
            board.fill_open_cells();
        }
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
