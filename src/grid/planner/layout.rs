//! Where everything lies in the planner's memory.
//!
//! ```text
//!   | start | board | plan | votes | draft | scratch ...
//! ```

use super::heuristic::votes_len;
use crate::grid::list::List;
use crate::grid::tutor::follow_lessons;
use crate::grid::words::{copy, take};
use crate::grid::{Board, Goal, Size};

/// An insertion needs this much room before its moves have merged.
const DRAFT_SLACK: usize = 4;

/// Where the plan begins in the memory. The player's board is at the front.
pub(in crate::grid) const fn plan_offset(size: Size) -> usize {
    2 * size.cells()
}

/// The parts that outlast a search, and the rest.
pub(super) struct Layout<'a> {
    /// The player's board.
    pub start: Board<&'a mut [u16]>,
    /// A board to work on.
    pub board: Board<&'a mut [u16]>,
    /// Its room is all the rest of the memory, until [`Layout::lend`] cuts that off.
    pub plan: List<'a>,
}

/// The parts that a search borrows from the room after the plan.
pub(super) struct Loan<'a> {
    /// For the [heuristic](super::heuristic).
    pub votes: &'a mut [u16],
    /// The moves that a search is working on. A shorter solution is copied from here to the plan.
    pub draft: &'a mut [u16],
    /// For the beam or the annealer.
    pub scratch: &'a mut [u16],
}

impl<'a> Layout<'a> {
    pub fn new(size: Size, in_steps: bool, mut memory: &'a mut [u16], plan_len: usize) -> Self {
        Layout {
            start: Board { size, storage: take(&mut memory, size.cells()) },
            board: Board { size, storage: take(&mut memory, size.cells()) },
            plan: List { size, in_steps, words: memory, len: plan_len },
        }
    }

    /// Leaves the plan `plan_room` words, and divides the rest.
    pub fn lend(&mut self, plan_room: usize) -> Loan<'a> {
        let mut rest = core::mem::take(&mut self.plan.words);
        self.plan.words = take(&mut rest, plan_room);
        let votes = take(&mut rest, votes_len(self.plan.size));
        let draft_room = (plan_room + DRAFT_SLACK).min(rest.len() / 2);
        Loan { votes, draft: take(&mut rest, draft_room), scratch: rest }
    }

    /// The length of the tutor's lessons. If it `stores` them, they merge in the plan's words. It
    /// overwrites `board`.
    pub fn lessons(&mut self, goal: &impl Goal, stores: bool) -> usize {
        copy(self.start.storage, self.board.storage);
        follow_lessons(&mut self.board, goal, &mut self.plan, stores)
    }

    /// Ends the plan where it first reaches the goal, and returns its length. It overwrites `board`.
    #[inline(never)]
    pub fn trim(&mut self, goal: &impl Goal) -> usize {
        copy(self.start.storage, self.board.storage);
        let mut played = 0;
        while played < self.plan.len && self.board.misplaced(goal) > 0 {
            self.board.rotate(self.plan.at(played));
            played += 1;
        }
        self.plan.len = played;
        played
    }
}
