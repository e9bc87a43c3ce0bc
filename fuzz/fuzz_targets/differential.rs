#![no_main]

#[path = "../src/properties/differential.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
