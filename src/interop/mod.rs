//! Other crates' traits, each behind the feature of its name, where a derive will not do.

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "serde")]
pub mod serde;
