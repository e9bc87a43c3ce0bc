#![no_main]

#[path = "../src/properties/quick.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
