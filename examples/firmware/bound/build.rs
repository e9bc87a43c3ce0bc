//! Fills the bound, and writes its words as a Rust array.

use std::path::PathBuf;
use std::{env, fs, io};

use rubik_square::{LargeBound, Moves};

/// The flash to spend. Less gives a slower search, and the same answers.
const BYTES: usize = 1536 << 10;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut memory = vec![0; BYTES / 8];
    let words = LargeBound::new(Moves, &mut memory).words();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("bound.rs"), format!("{words:?}"))
}
