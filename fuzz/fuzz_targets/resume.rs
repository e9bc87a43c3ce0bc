#![no_main]

#[path = "../src/properties/resume.rs"]
pub mod property;

rubik_square_fuzz::target!(property::check);
