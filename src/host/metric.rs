//! A metric as a value.

use crate::grid::{Move, Size};

/// What a length counts. The rest of the crate chooses this [by type](crate::Metric).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Metric {
    /// A rotation by any number of cells counts as one
    #[default]
    Moves,
    /// A shift by one cell, either way, counts as one
    Steps,
}

/// Evaluates `$body` with `$typed` as [`Moves`](crate::Moves) or [`Steps`](crate::Steps).
macro_rules! with_metric {
    ($metric:expr, |$typed:ident| $body:expr) => {
        match $metric {
            $crate::host::metric::Metric::Moves => {
                let $typed = $crate::Moves;
                $body
            }
            $crate::host::metric::Metric::Steps => {
                let $typed = $crate::Steps;
                $body
            }
        }
    };
}
pub(super) use with_metric;

impl Metric {
    /// What the moves count for on a board of this size.
    pub fn cost(self, size: Size, moves: &[Move]) -> usize {
        moves.iter().map(|&mv| with_metric!(self, |metric| size.cost(metric, mv))).sum()
    }

    /// `move` or `step`.
    pub fn noun(self) -> &'static str {
        match self {
            Metric::Moves => "move",
            Metric::Steps => "step",
        }
    }
}
