#![no_main]

#[path = "../src/properties/guide/mod.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
