//! The bound in memory that the caller lends.

use core::fmt;

use super::problem::Rules;
use super::{BoardProblem, Problem};
use crate::bound::{Bound, LargeFilters, WalkingDistance};
use crate::puzzle::Metric;

/// A stronger bound, in your memory, for solving many shuffled boards. It is a [`Problem`]: give it
/// to a [`Puzzle`](crate::Puzzle) in place of its metric. The answers are the same, and come sooner.
///
/// It is a cheap handle to memory that is only read once filled, so threads share it by copying.
///
/// ```
/// use rubik_square::{LARGE_BOUND_LEN, LargeBound, Puzzle, Scrambler, Steps};
///
/// let mut memory = vec![0; LARGE_BOUND_LEN];
/// let bound = LargeBound::new(Steps, &mut memory);
/// let board = Scrambler::new(1).shuffle();
/// assert_eq!(Puzzle::new(bound, board).solve(), Puzzle::new(Steps, board).solve());
/// ```
#[derive(Clone, Copy)]
pub struct LargeBound<'a, M>(LargeFilters<'a, M>);

/// The most words that a [`LargeBound`] uses: 2 MiB, and a quarter of that in steps. More would cost
/// more in cache misses than it saves in work. A later release may use more.
pub const LARGE_BOUND_LEN: usize = 1 << 18;

impl<'a, M: Metric> LargeBound<'a, M> {
    /// Fills up to [`LARGE_BOUND_LEN`] words of `memory`, whatever they held. This blocks for some
    /// seconds. Less memory gives a weaker bound, but never a wrong one.
    pub fn new(metric: M, memory: &'a mut [u64]) -> Self {
        LargeBound::with_progress(metric, memory, |_, _| {})
    }

    /// As [`new`](LargeBound::new), and tells `progress` from time to time how many parts are done,
    /// and of how many.
    pub fn with_progress(metric: M, memory: &'a mut [u64], progress: impl FnMut(u32, u32)) -> Self {
        LargeBound(LargeFilters::fill(metric, useful_part::<M>(memory), progress))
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
        LargeBound(LargeFilters::fill_on_threads(metric, useful_part::<M>(memory), share))
    }
}

fn useful_part<M: Metric>(memory: &mut [u64]) -> &mut [u64] {
    let most = if M::ONE_CELL { LARGE_BOUND_LEN / 4 } else { LARGE_BOUND_LEN };
    memory.chunks_mut(most).next().unwrap_or_default()
}

impl<M: Metric> Rules for LargeBound<'_, M> {
    type Node = <WalkingDistance<M> as Bound>::Node;

    #[inline]
    fn bound(&self) -> impl Bound<Node = Self::Node> {
        WalkingDistance(self.0)
    }
}

impl<M: Metric> Problem for LargeBound<'_, M> {
    type Metric = M;
}

impl<M: Metric> BoardProblem for LargeBound<'_, M> {}

impl<M: Metric> fmt::Debug for LargeBound<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LargeBound({} words)", self.0.filter.len())
    }
}
