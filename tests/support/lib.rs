//! What the tests, the benchmarks and the fuzz targets share.

pub mod grid;
pub mod model;
pub mod process;
pub mod samples;
