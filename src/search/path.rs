//! The one engine: depth-first search on a fixed stack, a board at a time.

use arrayvec::ArrayVec;

use super::pass::Pass;
use super::symmetry::{Images, SHORTEST_PASS};
use super::{Problem, Puzzle};
use crate::bound::Bound;
use crate::puzzle::{Cells, Move, MoveSet};

/// The depth of a search for any board. The hardest are reported to need 14 moves or 18 steps; the
/// rest is room for a quick search's detours. A search would end without a solution, not overflow.
pub(crate) const DEEPEST: usize = 24;

/// Where a depth-first pass stands.
#[derive(Clone, Debug)]
pub(crate) struct Path<P: Problem, const DEPTH: usize> {
    /// For each board on the path, the moves still open. None is empty, and the first of each is
    /// the move being tried, so the stack spells the path.
    stack: ArrayVec<MoveSet, DEPTH>,
    /// The board that the top of the stack belongs to. Earlier ones come back by undoing moves.
    node: P::Node,
    images: Images,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    /// The pass is still under way.
    Going,
    /// The path is a solution.
    Found,
    /// The path is back at its start, ready for another pass.
    PassOver,
}

impl<P: Problem, const DEPTH: usize> Path<P, DEPTH> {
    #[inline]
    pub fn new(puzzle: &Puzzle<P>) -> Self {
        Path {
            stack: ArrayVec::new_const(),
            node: puzzle.problem.bound().start(puzzle.board),
            images: Images::NONE,
        }
    }

    /// Runs pass after pass until it finds a solution, runs out of passes, or has spent `units`.
    /// With `is_last`, the pass under way has found one before: it lists the rest, and none follows.
    #[inline]
    pub fn run(
        &mut self,
        problem: &P,
        pass: &mut impl Pass,
        is_last: bool,
        units: &mut u32,
    ) -> Event {
        // Copies, which can live in registers.
        let (mut passes, mut left, mut event) = (*pass, *units, Event::Going);
        while left > 0 && event == Event::Going {
            left -= 1;
            event = self.examine_next(problem, &mut passes, is_last);
            if event == Event::PassOver && !is_last && passes.advance::<P>() {
                event = Event::Going;
            }
        }
        (*pass, *units) = (passes, left);
        event
    }

    /// One unit of work: examines the board at the end of the path, then extends it or turns back.
    #[inline(always)]
    fn examine_next(&mut self, problem: &P, pass: &mut impl Pass, is_last: bool) -> Event {
        let (bound, last, made) = (problem.bound(), self.last_move(), self.stack.len());
        // Once a solution is found, its images are solutions too, and a list must have them.
        let is_image = || last.is_some_and(|mv| self.images.holds(made, mv));
        if DEPTH >= SHORTEST_PASS && is_image() && pass.uses_symmetry() && !is_last {
            return self.backtrack(problem);
        }
        let (mut node, candidates) = match last {
            Some(mv) => {
                let is_repeat = || matches!(self.stack[..], [.., open, _] if open.starts_with(mv));
                (bound.play(&self.node, mv), MoveSet::after::<P::Metric>(mv, is_repeat))
            }
            None => (self.node, MoveSet::all::<P::Metric>()),
        };
        if bound.is_goal(&node) {
            return Event::Found;
        }
        let open = pass.open_moves(problem, &mut node, last, made as i32, candidates);
        debug_assert!(
            open.is_empty() || !self.stack.is_full(),
            "a pass went deeper than the stack"
        );
        if !open.is_empty() && self.stack.try_push(open).is_ok() {
            self.node = node;
            if DEPTH >= SHORTEST_PASS && pass.uses_symmetry() {
                self.images.note(problem, made, || bound.board(&self.node));
            }
            Event::Going
        } else {
            self.backtrack(problem)
        }
    }

    /// Drops the last move of the path for the next open one.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub fn backtrack(&mut self, problem: &P) -> Event {
        while let Some(open) = self.stack.last_mut() {
            *open = open.without_first();
            if !open.is_empty() {
                return Event::Going;
            }
            self.stack.pop();
            if let Some(mv) = self.last_move() {
                problem.bound().undo(&mut self.node, mv);
            }
        }
        Event::PassOver
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    /// The board that the path's moves lead to, which the next unit examines.
    #[inline]
    pub fn end(&self, problem: &P) -> Cells {
        let board = problem.bound().board(&self.node);
        self.last_move().map_or(board, |mv| board.apply(mv))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.stack.iter().filter_map(|open| open.first())
    }

    #[inline]
    fn last_move(&self) -> Option<Move> {
        self.stack.last()?.first()
    }
}
