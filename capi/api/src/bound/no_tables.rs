//! Without `tables` there is no bound to make.

use solver::Metric;

use super::{Filler, rsq_bound};
use crate::pattern::rsq_pattern;
use crate::status::{Outcome, RSQ_ERROR_NO_TABLES};

pub(super) unsafe fn fill(
    _: impl Metric,
    _: *mut rsq_bound,
    _: *mut u64,
    _: usize,
    _: Filler,
) -> Outcome {
    Err(RSQ_ERROR_NO_TABLES)
}

pub(super) unsafe fn load(_: impl Metric, _: *mut rsq_bound, _: *const u64, _: usize) -> Outcome {
    Err(RSQ_ERROR_NO_TABLES)
}

pub(super) unsafe fn load_pattern(
    _: impl Metric,
    _: *mut rsq_bound,
    _: *const rsq_pattern,
    _: *const u64,
    _: usize,
) -> Outcome {
    Err(RSQ_ERROR_NO_TABLES)
}

pub(super) use self::load_pattern as fill_pattern;
