//! The fuzz targets' properties on stable Rust: their seeds, any regression inputs, and seeded
//! random bytes.

#[cfg(feature = "tables")]
#[path = "../../fuzz/src/properties/large/mod.rs"]
pub mod large;
#[cfg(feature = "host")]
#[path = "../../fuzz/src/properties/readers/mod.rs"]
pub mod readers;

use rubik_square_fuzz::properties::*;
use rubik_square_fuzz::replays;

replays! {
    scramble_solve: 2_000, differential: 100, all_shortest: 150, bounds: 150, pattern_bound: 60,
    symmetry: 40, resume: 100, quick: 40, slow: 60, slow_pattern: 20, scrambler: 100, moves: 2_000,
    guide: 200, game: 300, save: 500, grid_tutor: 300, parse: 1_500, c_api: 300,
}

#[cfg(feature = "host")]
replays! { readers: 300 }

#[cfg(feature = "tables")]
replays! { large: 200 }

/// The seeds reach only some of these pairs.
#[test]
#[cfg(feature = "host")]
fn damage_stays_in_its_place_in_every_form_at_every_size() {
    use readers::misreading::{CHOICES, damage_stays_in_its_place};
    let mut scrambler = rubik_square::Scrambler::new(1);
    for (form, size) in (0..CHOICES[0]).flat_map(|f| (0..CHOICES[7]).map(move |s| (f, s))) {
        for _ in 0..4 {
            let mut choices = scrambler.shuffle().to_bits().to_le_bytes();
            (choices[0], choices[7]) = (form as u8, size as u8);
            damage_stays_in_its_place(&choices);
        }
    }
}
