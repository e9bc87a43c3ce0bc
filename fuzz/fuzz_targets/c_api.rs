#![no_main]

#[path = "../src/properties/c_api/mod.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
