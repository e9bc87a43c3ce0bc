//! The fuzz targets' properties on stable Rust: their seeds, any regression inputs, and seeded
//! random bytes. With `REPLAY_CORPUS` set, also what campaigns have found, to measure coverage.

use std::panic::RefUnwindSafe;
use std::path::Path;
use std::{env, fs, panic};

use rubik_square::Scrambler;
use rubik_square_fuzz::properties;

fn replay<T>(target: &str, property: impl Fn(&[u8]) -> T + RefUnwindSafe, random_runs: u64) {
    let inputs_in = |folder: &str| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz").join(folder).join(target);
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect::<Vec<_>>()
    };
    let seeds = inputs_in("seeds");
    assert!(!seeds.is_empty(), "{target} has no seeds");
    let corpus =
        if env::var_os("REPLAY_CORPUS").is_some() { inputs_in("corpus") } else { Vec::new() };
    for path in [seeds, inputs_in("regressions"), corpus].concat() {
        let data = fs::read(&path).unwrap();
        assert!(panic::catch_unwind(|| property(&data)).is_ok(), "{}", path.display());
    }
    for seed in 0..random_runs {
        let mut scrambler = Scrambler::new(seed);
        property(&Vec::from_iter(
            (0..seed % 9).flat_map(|_| scrambler.shuffle().to_bits().to_le_bytes()),
        ));
    }
}

macro_rules! replays {
    ($($target:ident: $random_runs:expr),*) => {$(
        #[test]
        fn $target() {
            replay(stringify!($target), properties::$target, $random_runs);
        }
    )*};
}

replays! {
    pattern_bound: 60, symmetry: 40, slow_pattern: 20,
    scramble_solve: 2_000, differential: 100, resume: 100, parse: 2_000, moves: 2_000, quick: 40, all_shortest: 50,
    notation: 1_000, steps: 300, pattern: 150, distinct: 100, guide: 300, game: 300, save: 500,
    slow: 60, bounds: 60, legend: 1_000, scrambler: 100, c_api: 300, level: 400,
    grid_tutor: 300, grid_planner: 100, grid_text: 200, grid_game: 300
}

#[test]
#[cfg(feature = "tables")]
fn large() {
    let mut memory = vec![u64::MAX; rubik_square::LARGE_BOUND_LEN / 3];
    let bound = rubik_square::LargeBound::new(rubik_square::Steps, &mut memory);
    replay("large", |data| properties::large(bound, data), 200);
}

#[cfg(feature = "host")]
#[path = "../../fuzz/src/readers.rs"]
mod reading;

#[test]
#[cfg(feature = "host")]
fn readers() {
    replay("readers", reading::readers, 300);
}

/// The seeds reach only some of these pairs.
#[test]
#[cfg(feature = "host")]
fn damage_stays_in_its_place_in_every_form_at_every_size() {
    use reading::misreading::{CHOICES, damage_stays_in_its_place};
    let mut scrambler = rubik_square::Scrambler::new(1);
    for (form, size) in (0..CHOICES[0]).flat_map(|f| (0..CHOICES[7]).map(move |s| (f, s))) {
        for _ in 0..4 {
            let mut choices = scrambler.shuffle().to_bits().to_le_bytes();
            (choices[0], choices[7]) = (form as u8, size as u8);
            damage_stays_in_its_place(&choices);
        }
    }
}
