#![no_main]

#[path = "../src/properties/save/mod.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
