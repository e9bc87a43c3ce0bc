//! Searches on a bound in lent memory. Filling one takes seconds, so the target `large` keeps them.

use std::mem::MaybeUninit;
use std::ptr;

use capi::*;
use rubik_square::BoardProblem;
use support::model;

use super::stateful::{boards, step_search};
use super::{Input, status};

/// A bound that C has filled, and its Rust twin.
pub struct CBound<P>(rsq_bound, P);

impl<P: BoardProblem> CBound<P> {
    /// `words` is as much memory as the twin was lent.
    pub fn beside(twin: P, words: usize) -> CBound<P> {
        let in_steps = model::in_steps::<P::Metric>();
        let fill = if in_steps { rsq_bound_fill_steps } else { rsq_bound_fill_moves };
        let (mut bound, memory) =
            (rsq_bound { opaque: MaybeUninit::zeroed() }, vec![u64::MAX; words].leak());
        let status = unsafe { fill(&mut bound, memory.as_mut_ptr(), words, None, ptr::null_mut()) };
        assert_eq!(status, RSQ_OK);
        CBound(bound, twin)
    }

    /// A search on it goes unit for unit as the twin's does. One on an unfilled bound is refused.
    pub fn search(&self, data: &[u8]) {
        let (c, input) = (&mut rsq_search { opaque: MaybeUninit::zeroed() }, &mut Input::new(data));
        let (board, goal, puzzle) = boards(self.1, input);
        let limit = input.pick(&[u32::MAX, 0, 7, 9, 256]);
        let mut init = |bound| unsafe { rsq_search_init_with_bound(c, bound, board, goal, limit) };
        assert_eq!(init(&rsq_bound { opaque: MaybeUninit::zeroed() }), RSQ_ERROR_BOUND);
        assert_eq!(init(ptr::null()), RSQ_ERROR_POINTER);
        assert_eq!(init(&self.0), status(puzzle));
        step_search(c, puzzle.ok(), limit, false, input);
    }
}
