//! The release, as the header and the library each know it.

/// The release of this header.
pub const RSQ_VERSION_MAJOR: u32 = 0;
pub const RSQ_VERSION_MINOR: u32 = 1;
pub const RSQ_VERSION_PATCH: u32 = 3;

/// The same as one number, for `#if`: 1.2.3 is 10203. The header of 0.1.0 does not define it.
pub const RSQ_VERSION: u32 =
    RSQ_VERSION_MAJOR * 10000 + RSQ_VERSION_MINOR * 100 + RSQ_VERSION_PATCH;

/// The RSQ_VERSION of the library that was linked. It serves any header up to that version.
#[unsafe(no_mangle)]
pub extern "C" fn rsq_version() -> u32 {
    RSQ_VERSION
}
