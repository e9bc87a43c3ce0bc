#![no_main]

#[path = "../src/grades.rs"]
mod grades;
#[path = "../src/properties/slow.rs"]
pub mod property;

rubik_square_fuzz::target!(|data| grades::reach(property::check(data)));
