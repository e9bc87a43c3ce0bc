#![no_main]

#[path = "../src/properties/pattern_bound.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
