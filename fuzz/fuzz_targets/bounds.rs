#![no_main]

#[path = "../src/properties/bounds.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
