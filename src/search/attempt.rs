//! Passes of one kind under a limit on work. The quick search and the guide each make several such
//! attempts in turn.

use super::Problem;
use super::pass::{AnyPass, Deepening, Weighted};
use super::path::{Event, Path};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    passes: AnyPass,
    /// `None` if there is no limit.
    pub units_left: Option<u16>,
}

/// Why [`Attempt::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The caller's budget is spent, and the attempt can go on.
    Paused,
    /// The path is a solution.
    Found,
    /// The attempt has used all its units.
    OutOfUnits,
    /// The attempt's last pass has found nothing.
    OutOfPasses,
}

impl Attempt {
    /// IDA* for as long as it takes.
    pub const TO_THE_END: Attempt = Attempt::exact(u8::MAX, None);

    /// IDA*, for solutions of at most `max_moves`.
    pub const fn exact(max_moves: u8, units: Option<u16>) -> Attempt {
        Attempt { passes: AnyPass::Exact(Deepening { at_least: 0, max_moves }), units_left: units }
    }

    /// Weighted IDA*, with [this cost for a move](Weighted).
    pub const fn weighted(move_cost: u8, units: u16) -> Attempt {
        Attempt { passes: AnyPass::Weighted(Weighted::new(move_cost)), units_left: Some(units) }
    }

    /// Whether a solution that it finds is a shortest one.
    pub const fn is_exact(&self) -> bool {
        matches!(self.passes, AnyPass::Exact(_))
    }

    /// Looks for a solution of one of the `lengths`, and takes the work from `budget`. An exact
    /// attempt also removes from `lengths` those that it rules out. With `is_last`, no pass follows
    /// the one under way.
    #[inline]
    pub fn run<P: Problem, const DEPTH: usize>(
        &mut self,
        path: &mut Path<P, DEPTH>,
        problem: &P,
        lengths: &mut Deepening,
        is_last: bool,
        budget: &mut u32,
    ) -> Outcome {
        match &mut self.passes {
            AnyPass::Exact(passes) => {
                passes.at_least = lengths.at_least;
                passes.max_moves = passes.max_moves.min(lengths.max_moves);
            }
            AnyPass::Weighted(passes) => passes.max_moves = lengths.max_moves.min(DEPTH as u8),
        }

        let granted = self.units_left.map_or(*budget, |units| u32::from(units).min(*budget));
        let mut unspent = granted;
        let event = path.run(problem, &mut self.passes, is_last, &mut unspent);
        let spent = granted - unspent;
        *budget -= spent;
        self.units_left = self.units_left.map(|units| units - spent as u16);
        if let AnyPass::Exact(passes) = self.passes {
            lengths.at_least = passes.at_least;
        }

        match event {
            Event::Found => Outcome::Found,
            Event::PassOver => Outcome::OutOfPasses,
            Event::Going if self.units_left == Some(0) => Outcome::OutOfUnits,
            Event::Going => Outcome::Paused,
        }
    }
}
