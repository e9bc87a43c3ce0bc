#![no_main]

use std::sync::LazyLock;

use rubik_square::{BoardProblem, LARGE_BOUND_LEN, LargeBound, Metric, Moves, Steps};
use rubik_square_fuzz::properties::{CBound, large};

type Property = Box<dyn Fn(&[u8]) + Send + Sync>;

/// The second has an odd amount of memory, as a caller may lend.
static PROPERTIES: LazyLock<[Property; 2]> =
    LazyLock::new(|| [filled(Moves, LARGE_BOUND_LEN), filled(Steps, LARGE_BOUND_LEN / 5)]);

fn filled<M: Metric + BoardProblem>(metric: M, words: usize) -> Property {
    // C fills its own on one thread, so this compares the two ways.
    let bound = LargeBound::on_threads(metric, vec![0; words].leak(), |parts, job| {
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| (0..parts / 2).for_each(|_| job()));
            }
        });
    });
    let in_c = CBound::beside(bound, words);
    Box::new(move |data| {
        large(bound, data);
        in_c.search(data);
    })
}

// Filled before the first run, which would otherwise count as a timeout.
libfuzzer_sys::fuzz_target!(init: LazyLock::force(&PROPERTIES), |data: &[u8]| {
    PROPERTIES.iter().for_each(|property| property(data));
});
