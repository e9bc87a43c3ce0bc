#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| rubik_square_fuzz::properties::grid_game(data));
