#![no_main]

#[path = "../src/properties/parse/mod.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
