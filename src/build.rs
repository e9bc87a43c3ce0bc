//! The build script: writes the read-only tables. Each generator lies beside its table's reader,
//! and shares with it one file that defines the layout.

#[cfg(feature = "tables")]
mod bound {
    mod line;
    pub mod filter {
        mod enumerate;
        pub mod generate;
        #[expect(dead_code, reason = "the library uses the rest")]
        mod layout;
    }
    #[expect(dead_code, reason = "the library uses the rest")]
    mod offsets;
    pub mod walk {
        mod column;
        pub mod generate;
        mod layout;
    }
}

#[cfg(feature = "tables")]
mod puzzle {
    #[expect(dead_code, reason = "the library uses the rest")]
    pub mod cells;
}

mod stages {
    pub mod generate;
    mod layout;
}

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo runs this again anyway whenever a file that it compiles has changed, so any file will do.
    println!("cargo::rerun-if-changed=Cargo.toml");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let files = [
        stages::generate::files(),
        #[cfg(feature = "tables")]
        bound::walk::generate::files(),
        #[cfg(feature = "tables")]
        bound::filter::generate::files(),
    ];
    files.into_iter().flatten().try_for_each(|(name, contents)| fs::write(out.join(name), contents))
}
