#![no_main]

#[path = "../src/grades.rs"]
mod grades;

libfuzzer_sys::fuzz_target!(|data: &[u8]| grades::reach(rubik_square_fuzz::properties::slow(data)));
