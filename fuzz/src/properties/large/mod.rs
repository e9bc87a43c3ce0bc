//! A `LargeBound` leaves every answer as it is, and its stored words load only as what they were.

mod boards;
mod patterns;
mod stored;

use std::sync::LazyLock;

use rubik_square::{BoardProblem, LARGE_BOUND_LEN, LargeBound, Metric, Moves, Steps};

/// The memory for each metric. The second is an odd amount, as a caller may lend.
pub const WORDS: [usize; 2] = [LARGE_BOUND_LEN, LARGE_BOUND_LEN / 5];

pub static IN_MOVES: LazyLock<LargeBound<'static, Moves>> =
    LazyLock::new(|| filled(Moves, WORDS[0]));
pub static IN_STEPS: LazyLock<LargeBound<'static, Steps>> =
    LazyLock::new(|| filled(Steps, WORDS[1]));

fn filled<M: Metric + BoardProblem>(metric: M, words: usize) -> LargeBound<'static, M> {
    LargeBound::on_threads(metric, vec![u64::MAX; words].leak(), |parts, job| {
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| (0..parts / 2).for_each(|_| job()));
            }
        });
    })
}

pub fn check(data: &[u8]) {
    boards::check(*IN_MOVES, data);
    boards::check(*IN_STEPS, data);
    patterns::check(data);
}
