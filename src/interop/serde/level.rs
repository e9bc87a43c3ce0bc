//! A level is its code, in every format.

use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::play::Level;

/// The level's [code](Level::from_code), in every format.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        from.deserialize_str(Code)
    }
}

struct Code;

impl Visitor<'_> for Code {
    type Value = Level;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level's code")
    }

    fn visit_str<E: Error>(self, code: &str) -> Result<Level, E> {
        code.parse().map_err(E::custom)
    }
}
