#![no_main]

#[path = "../src/properties/scrambler.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
