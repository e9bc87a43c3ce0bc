//! What the tests, the benchmarks and the fuzz targets share.

pub mod grid;
pub mod model;
// No fuzz target uses these, and each edit of the library would compile them again.
#[cfg(not(fuzzing))]
pub mod process;
#[cfg(not(fuzzing))]
pub mod samples;
