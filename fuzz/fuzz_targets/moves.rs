#![no_main]

#[path = "../src/properties/moves.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
