//! The bound in memory that the caller lends, or that was filled beforehand.

mod header;

use core::fmt;

pub use self::header::BoundError;
use self::header::{HEADER_LEN, checked, fill_after_header};
use super::problem::Rules;
use super::{BoardProblem, Problem, Puzzle, ToPattern};
use crate::bound::{
    Bound, Filling, LargeFilters, Matches, Matching, Perimeter, Reach, WalkingDistance,
    fill_perimeter, unwanted,
};
use crate::puzzle::{Metric, Pattern, Tiles, Unreachable};

/// A stronger bound, in your memory, for solving many shuffled boards. It is a [`Problem`]: give it
/// to a [`Puzzle`] in place of its metric. The answers are the same, and come sooner.
///
/// It is a cheap handle to memory that is only read once filled, so threads share it by copying, and
/// the memory can be [a `static` in flash](LargeBound::from_filled).
///
/// ```
/// use rubik_square::{LARGE_BOUND_LEN, LargeBound, Puzzle, Scrambler, Steps};
///
/// let mut memory = vec![0; LARGE_BOUND_LEN];
/// let bound = LargeBound::new(Steps, &mut memory);
/// let board = Scrambler::new(1).shuffle();
/// assert_eq!(Puzzle::new(bound, board).solve(), Puzzle::new(Steps, board).solve());
/// ```
///
/// That one serves every goal that is a board. One that is [for a pattern](LargeBound::for_pattern)
/// serves only that pattern.
#[derive(Clone, Copy)]
pub struct LargeBound<'a, M, Goal = ()> {
    metric: M,
    goal: Goal,
    /// A header and a filter, or nothing.
    words: &'a [u64],
}

/// The most words that a [`LargeBound`] uses: 2 MiB, and towards boards in steps a quarter of that.
/// More would cost more in cache misses than it saves in work. A later release may use more.
pub const LARGE_BOUND_LEN: usize = 1 << 18;

impl<'a, M: Metric> LargeBound<'a, M> {
    /// Fills up to [`LARGE_BOUND_LEN`] words of `memory`, whatever they held. This blocks for up to a
    /// second on a PC. Less memory gives a weaker bound, but never a wrong one.
    pub fn new(metric: M, memory: &'a mut [u64]) -> Self {
        LargeBound::with_progress(metric, memory, |_, _| {})
    }

    /// As [`new`](LargeBound::new), and tells `progress` from time to time how many parts are done,
    /// and of how many.
    pub fn with_progress(metric: M, memory: &'a mut [u64], progress: impl FnMut(u32, u32)) -> Self {
        LargeBound::filled_by(metric, memory, |filling| filling.finish(progress))
    }

    /// As [`new`](LargeBound::new), on your threads. `share` gets the number of parts, and a job that
    /// fills one more part each time that any thread calls it. This thread fills any that are left
    /// when `share` returns, so the bound is whole whatever that does.
    ///
    /// ```
    /// use rubik_square::{LargeBound, Steps};
    ///
    /// let mut memory = vec![0; 1 << 16];
    /// let bound = LargeBound::on_threads(Steps, &mut memory, |parts, job| {
    ///     std::thread::scope(|scope| {
    ///         for _ in 0..2 {
    ///             scope.spawn(|| (0..parts / 2).for_each(|_| job()));
    ///         }
    ///     });
    /// });
    /// ```
    #[cfg(target_has_atomic = "32")]
    pub fn on_threads(
        metric: M,
        memory: &'a mut [u64],
        share: impl FnOnce(u32, &(dyn Fn() + Sync)),
    ) -> Self {
        LargeBound::filled_by(metric, memory, |filling| filling.finish_on_threads(share))
    }

    /// The bound whose [`words`](LargeBound::words) these are. It does no work and needs no RAM, so a
    /// build script can fill a bound that firmware keeps in flash.
    ///
    /// ```
    /// use rubik_square::{BoundError, LargeBound, Moves, Steps};
    ///
    /// let stored = LargeBound::new(Steps, &mut vec![0; 1 << 15]).words().to_vec();
    /// assert!(LargeBound::from_filled(Steps, &stored).is_ok());
    /// assert_eq!(LargeBound::from_filled(Moves, &stored).err(), Some(BoundError::Metric));
    /// ```
    ///
    /// # Errors
    ///
    /// If they were filled for another metric or goal, or by another release, or are too few.
    pub const fn from_filled(metric: M, words: &'a [u64]) -> Result<Self, BoundError> {
        match checked::<M>(None, words) {
            Ok(words) => Ok(LargeBound { metric, goal: (), words }),
            Err(error) => Err(error),
        }
    }

    fn filled_by(
        metric: M,
        memory: &'a mut [u64],
        finish: impl FnOnce(Filling<'_>) -> usize,
    ) -> Self {
        let memory =
            at_most(if M::ONE_CELL { LARGE_BOUND_LEN / 4 } else { LARGE_BOUND_LEN }, memory);
        let words = fill_after_header::<M>(None, memory, |rest| {
            (finish(Filling::new::<M>(rest)), Reach::NONE)
        });
        LargeBound { metric, goal: (), words }
    }
}

impl<'a, M: Metric> LargeBound<'a, M, Pattern> {
    /// Fills up to [`LARGE_BOUND_LEN`] words of `memory` with the boards that are near `goal`. This
    /// takes some hundredths of a second on a PC, and less with less memory.
    ///
    /// ```
    /// use rubik_square::{LARGE_BOUND_LEN, LargeBound, Legend, Moves};
    ///
    /// let mut goal: Legend = "RRRR GGGG BBBB YYYY".parse()?;
    /// let mut memory = vec![0; LARGE_BOUND_LEN];
    /// let bound = LargeBound::for_pattern(Moves, goal.pattern(), &mut memory);
    /// assert_eq!(bound.puzzle(goal.read("BBRY BGGR RBRG GYYY")?)?.solve().len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_pattern(metric: M, goal: Pattern, memory: &'a mut [u64]) -> Self {
        let words = fill_after_header::<M>(Some(goal), at_most(LARGE_BOUND_LEN, memory), |rest| {
            (rest.len(), fill_perimeter::<M>(goal, rest))
        });
        LargeBound { metric, goal, words }
    }

    /// As [`from_filled`](LargeBound::from_filled), for a pattern.
    ///
    /// # Errors
    ///
    /// As there.
    pub const fn from_filled_for_pattern(
        metric: M,
        goal: Pattern,
        words: &'a [u64],
    ) -> Result<Self, BoundError> {
        match checked::<M>(Some(goal), words) {
            Ok(words) => Ok(LargeBound { metric, goal, words }),
            Err(error) => Err(error),
        }
    }

    /// As [`Puzzle::to_pattern`], with the same answers. The bound does not speed up a quick search,
    /// a guide, or a board that has more of some tile than the goal's cells that want it.
    ///
    /// # Errors
    ///
    /// If the tiles lack one that the goal needs.
    pub fn puzzle(self, tiles: Tiles) -> Result<Puzzle<ToPattern<LargeBound<'a, M>>>, Unreachable> {
        let (spare, unwanted) = (self.goal.spare(tiles)?, unwanted(self.goal));
        let words = if spare & !unwanted == 0 { self.words } else { &[] };
        // A key may hold an unwanted tile that the board does not, and open cells must accept it.
        let goal = Matches::new::<M>(self.goal, spare | unwanted);
        let bound = LargeBound { metric: self.metric, goal: (), words };
        Ok(Puzzle { problem: ToPattern(goal, bound), board: tiles.0 })
    }
}

impl<'a, M, Goal> LargeBound<'a, M, Goal> {
    /// The start of the memory, as far as the bound needs it. The words are the same on every platform.
    pub const fn words(&self) -> &'a [u64] {
        self.words
    }

    #[inline]
    fn filter(&self) -> &'a [u64] {
        self.words.get(HEADER_LEN..).unwrap_or_default()
    }
}

fn at_most(words: usize, memory: &mut [u64]) -> &mut [u64] {
    let len = memory.len().min(words);
    memory.get_mut(..len).unwrap_or_default()
}

impl<M: Metric> Rules for LargeBound<'_, M> {
    type Node = <WalkingDistance<M> as Bound>::Node;

    #[inline]
    fn bound(&self) -> impl Bound<Node = Self::Node> {
        WalkingDistance(LargeFilters { metric: self.metric, filter: self.filter() })
    }
}

impl<M: Metric> Problem for LargeBound<'_, M> {
    type Metric = M;
}

impl<M: Metric> BoardProblem for LargeBound<'_, M> {}

impl<M: Metric> Rules for ToPattern<LargeBound<'_, M>> {
    const IS_PERMUTATION: bool = false;

    type Node = <Perimeter<'static, M> as Bound>::Node;

    #[inline]
    fn bound(&self) -> impl Bound<Node = Self::Node> {
        let ToPattern(goal, bound) = self;
        let (filter, reach) = (bound.filter(), header::reach(bound.words));
        Perimeter { matching: Matching(goal, bound.metric), filter, reach }
    }

    #[inline]
    fn pattern(&self) -> Option<&Matches> {
        Some(&self.0)
    }

    fn prepare_for_attempts(&mut self) {
        self.1.words = &[];
    }
}

impl<M: Metric> Problem for ToPattern<LargeBound<'_, M>> {
    type Metric = M;
}

impl<M, Goal> fmt::Debug for LargeBound<'_, M, Goal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LargeBound({} words)", self.words.len())
    }
}
