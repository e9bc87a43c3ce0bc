//! Hands moves and hints to the caller.

use core::hint::black_box;

use solver::Move;

use crate::board::rsq_move;
use crate::pointer::Out;
use crate::status::Outcome;

/// A place for a list of moves.
pub(crate) struct MovesOut {
    /// `None` if only the length is asked for.
    moves: Option<Out<rsq_move>>,
    length: Out<usize>,
}

impl MovesOut {
    /// # Safety
    ///
    /// As for [`Out`].
    pub unsafe fn new(
        moves: *mut rsq_move,
        capacity: usize,
        length: *mut usize,
    ) -> Outcome<MovesOut> {
        // SAFETY: the caller's promise.
        unsafe {
            Ok(MovesOut { moves: Out::optional(moves, capacity)?, length: Out::value(length)? })
        }
    }

    /// The length is set even if the moves do not fit, to say how much room they need.
    pub fn set(&self, moves: &[Move]) -> Outcome {
        self.length.set(moves.len())?;
        // Hidden, or the compiler would link `memcpy` for these few bytes.
        let bytes = moves.iter().map(|mv| black_box(mv.to_byte()));
        self.moves.as_ref().map_or(Ok(()), |out| out.fill(bytes))
    }
}

/// Where the caller wants a hint: the next move, and how many remain.
pub(crate) struct HintOut {
    next: Out<rsq_move>,
    remaining: Out<usize>,
}

impl HintOut {
    /// # Safety
    ///
    /// The header's contract.
    pub unsafe fn new(next: *mut rsq_move, remaining: *mut usize) -> Outcome<HintOut> {
        // SAFETY: the caller's promise.
        unsafe { Ok(HintOut { next: Out::value(next)?, remaining: Out::value(remaining)? }) }
    }

    /// Gives the first of `moves` and their count, or two zeros if there are none.
    pub fn set(&self, moves: &[Move]) -> Outcome {
        self.next.set(moves.first().map_or(0, |mv| mv.to_byte()))?;
        self.remaining.set(moves.len())
    }
}
