//! How a game shares the caller's memory with its planner.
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
    let level = size.cells() + longest::<G>(size, M::ONE_CELL);
    level.saturating_add(least_words::<G>(size, M::ONE_CELL))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Level,
    Planner,
}

impl Part {
    /// Where its plan begins. Its board is at its front.
    fn plan_offset(self, size: Size) -> usize {
        if self == Part::Level { size.cells() } else { plan_offset(size) }
    }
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
        let plan = storage.get(part.plan_offset(self.size)..).and_then(|words| words.get(..len));
        let moves = plan.unwrap_or_default().iter().map(|&bits| Move(bits));
        (Board { size: self.size, storage }, moves)
    }

    /// A part's board, and the words that begin with its plan.
    #[inline(never)]
    pub fn get_mut(&mut self, part: Part) -> (Board<&mut [u16]>, &mut [u16]) {
        let mut words = self.words.as_mut();
        take(&mut words, if part == Part::Level { 0 } else { self.start });
        (Board { size: self.size, storage: take(&mut words, part.plan_offset(self.size)) }, words)
    }

    /// Gives a part the other's board, and its plan of `len` moves.
    #[inline(never)]
    pub fn copy_to(&mut self, part: Part, len: usize) {
        let (size, mut planner) = (self.size, self.words.as_mut());
        let mut level = take(&mut planner, self.start);
        let mut boards = [take(&mut level, size.cells()), take(&mut planner, plan_offset(size))];
        let mut plans = [level, planner];
        for (pair, len) in [(&mut boards, size.cells()), (&mut plans, len)] {
            let [level, planner] = pair;
            let (from, to) = if part == Part::Level { (planner, level) } else { (level, planner) };
            copy(take(from, len), to);
        }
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
