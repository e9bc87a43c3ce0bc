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
    println!("cargo::rustc-check-cfg=cfg(vectors, for_size)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "s" || level == "z") {
        println!("cargo::rustc-cfg=for_size");
    }
    if cfg!(feature = "tables") && has_vectors() {
        println!("cargo::rustc-cfg=vectors");
    }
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

/// Whether `bound::simd` has a layer for the target.
fn has_vectors() -> bool {
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let needed = match target("ARCH").as_str() {
        "x86_64" => "sse2",
        "aarch64" if target("ENDIAN") == "little" => "neon",
        "wasm32" => "simd128",
        _ => return false,
    };
    target("FEATURE").split(',').any(|feature| feature == needed)
}
