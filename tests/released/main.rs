//! Programs and data written against each release. They pin only what it promised, and share no code
//! with the other tests, so that they run on that release's commit as they are.
//!
//! | Release | Commit | Files |
//! | --- | --- | --- |
//! | 0.1.0 | 52b7e69 | This folder |
//! | 0.1.1 | 359d711 | `v0_1_1/`, for what it added |
//!
//! A release's files are frozen: when a test here fails, mend the product. `capi/check` runs each `c/`.

#[cfg(all(feature = "cli", unix))]
mod commands;
mod items;
mod stored;
#[macro_use]
mod traits;
mod v0_1_1;
