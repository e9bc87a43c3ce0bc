//! The front of the planner's memory: the player's board, a board to work on, and the plan.

use crate::grid::list::List;
use crate::grid::tutor::next_lesson;
use crate::grid::words::{Words, take};
use crate::grid::{Board, Goal, Size};
use crate::plan::MoveList;

/// The puzzle, and all of the planner's memory.
pub(super) struct Space<'a, G> {
    pub size: Size,
    pub in_steps: bool,
    pub goal: &'a G,
    pub memory: &'a mut [u16],
}

impl<G: Goal> Space<'_, G> {
    /// The player's board, a fresh copy of it, and a plan of `len` moves with all the room after it.
    #[inline(always)]
    pub fn parts(&mut self, len: usize) -> (Board<&mut [u16]>, Board<&mut [u16]>, List<'_>) {
        let (size, mut memory) = (self.size, &mut *self.memory);
        let (own, spare) = (take(&mut memory, size.cells()), take(&mut memory, size.cells()));
        copy(own, spare);
        let plan = List { size, in_steps: self.in_steps, words: memory, len };
        (Board { size, storage: own }, Board { size, storage: spare }, plan)
    }

    /// The length of all the tutor's lessons, or with `stores` of the plan that they merge into.
    #[inline(never)]
    pub fn lessons(&mut self, stores: bool) -> usize {
        let goal = self.goal;
        let (_, mut board, mut plan) = self.parts(0);
        while let Some(lesson) = &next_lesson(&board.view(), goal) {
            for mv in (0..).map_while(|index| lesson.get(index)).filter(|mv| mv.shift() > 0) {
                board.rotate(mv);
                if stores {
                    plan.len = plan.merge_into(plan.len, mv.rotation());
                } else {
                    plan.len += usize::from(plan.cost(mv.axis(), mv.shift()));
                }
            }
        }
        plan.len
    }

    /// How many of the plan's `len` moves it takes until the board first matches the goal.
    #[inline(never)]
    pub fn trimmed(&mut self, len: usize) -> usize {
        let goal = self.goal;
        let (_, mut board, plan) = self.parts(len);
        let mut played = 0;
        while played < len && board.misplaced(goal) > 0 {
            board.rotate(plan.at(played));
            played += 1;
        }
        played
    }
}

/// Copies to the front of `to`.
#[inline(never)]
pub(in crate::grid) fn copy(from: &[u16], to: &mut [u16]) {
    for (index, &word) in from.iter().enumerate() {
        // Hidden from the optimiser, which would otherwise link `memcpy`.
        to.put(index, core::hint::black_box(word));
    }
}
