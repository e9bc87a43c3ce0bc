#![no_main]

#[path = "../src/properties/all_shortest.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
