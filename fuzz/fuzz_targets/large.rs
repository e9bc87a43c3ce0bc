#![no_main]

#[path = "../src/properties/c_api/mod.rs"]
pub mod c_api;
#[path = "../src/properties/large/mod.rs"]
pub mod property;

use std::sync::LazyLock;

use c_api::CBound;
use property::{IN_MOVES, IN_STEPS, WORDS};
use rubik_square::{LargeBound, Moves, Steps};
use rubik_square_fuzz::{failure, start};

type InC<M> = CBound<LargeBound<'static, M>>;

/// C fills its own bounds on one thread, so this compares the two ways of filling.
static IN_C: LazyLock<(InC<Moves>, InC<Steps>)> =
    LazyLock::new(|| (CBound::beside(*IN_MOVES, WORDS[0]), CBound::beside(*IN_STEPS, WORDS[1])));

libfuzzer_sys::fuzz_target!(
    init: {
        start("large");
        // The first run would otherwise count as a timeout.
        LazyLock::force(&IN_C);
    },
    |data: &[u8]| {
        failure::run(property::check, data);
        // The tests build the C functions without `tables`, so a failure here prints no test.
        IN_C.0.search(data);
        IN_C.1.search(data);
    }
);
