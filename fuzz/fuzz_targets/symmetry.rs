#![no_main]

#[path = "../src/properties/symmetry.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
