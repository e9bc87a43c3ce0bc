#![no_main]

#[path = "../src/properties/readers/mod.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
