#![no_main]

#[path = "../src/properties/scramble_solve/mod.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
