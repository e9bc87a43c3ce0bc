#![no_main]

#[path = "../src/properties/grid_tutor.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
