//! Modules for `#[serde(with = "…")]`, which store a board or a move in one form in every format.
//!
//! | Type | [`numbers`] | [`packed`] |
//! | --- | --- | --- |
//! | [`Board`], [`Tiles`] | 16 tiles, from 1 | A `u64` |
//! | [`Pattern`] | The same, with 0 for any tile | A `u64` and a `u16` |
//! | [`Move`] | The judge's triple | A byte |
//!
//! Without them, text formats get `numbers` and binary formats get `packed`. Prefer them inside a
//! tagged, untagged or flattened type: serde hides the format there, and these do not need to know it.
//! Use `numbers` for BSON, whose signed integers cannot hold half of all packed boards.
//!
//! ```
//! use rubik_square::{Board, Move};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! #[serde(tag = "kind")]
//! enum Message {
//!     Start {
//!         #[serde(with = "rubik_square::serde_form::numbers")]
//!         board: Board,
//!     },
//!     Play { moves: Vec<Press> },
//! }
//!
//! // `with` applies to a field, so the items of a list or an option need a type of their own.
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Press(#[serde(with = "rubik_square::serde_form::packed")] Move);
//!
//! let message = Message::Play { moves: vec![Press(Move::ALL[0])] };
//! assert_eq!(serde_json::to_string(&message)?, r#"{"kind":"Play","moves":[1]}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::puzzle::{Axis, Board, Move, Pattern, Tiles};

/// The numbers that people use.
pub mod numbers {
    use super::{Deserialize, Deserializer, Serialize, Serializer, Stored};

    /// Writes the numbers.
    pub fn serialize<T: Stored, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        value.to_numbers().serialize(to)
    }

    /// Reads the numbers.
    ///
    /// # Errors
    ///
    /// If the data has another shape, or is not a valid `T`.
    pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::from_numbers(Deserialize::deserialize(from)?)
    }
}

/// The packed encoding. JavaScript rounds a packed board that it reads from JSON.
pub mod packed {
    use super::{Deserialize, Deserializer, Serialize, Serializer, Stored};

    /// Writes the encoding.
    pub fn serialize<T: Stored, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        value.to_packed().serialize(to)
    }

    /// Reads the encoding.
    ///
    /// # Errors
    ///
    /// If the data has another shape, or is not a valid `T`.
    pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::from_packed(Deserialize::deserialize(from)?)
    }
}

/// A type that has both forms. Only this crate can implement it.
#[allow(private_bounds, reason = "sealed")]
pub trait Stored: Conversions {}

pub(super) trait Conversions: Copy {
    type Numbers: Serialize + DeserializeOwned;
    type Packed: Serialize + DeserializeOwned;

    fn to_numbers(self) -> Self::Numbers;
    fn from_numbers<E: Error>(numbers: Self::Numbers) -> Result<Self, E>;
    fn to_packed(self) -> Self::Packed;
    fn from_packed<E: Error>(packed: Self::Packed) -> Result<Self, E>;
}

/// The types of 16 cells differ only in their packed form, and in whether any bits are valid.
macro_rules! stored_as_cells {
    ($type:ty, $packed:ty, |$bits:pat_param| $from_bits:expr) => {
        impl Stored for $type {}

        impl Conversions for $type {
            type Numbers = [u8; 16];
            type Packed = $packed;

            fn to_numbers(self) -> [u8; 16] {
                self.to_tiles()
            }

            fn from_numbers<E: Error>(tiles: [u8; 16]) -> Result<Self, E> {
                Self::from_tiles(tiles).map_err(E::custom)
            }

            fn to_packed(self) -> $packed {
                self.to_bits()
            }

            fn from_packed<E: Error>($bits: $packed) -> Result<Self, E> {
                $from_bits
            }
        }
    };
}

stored_as_cells!(Board, u64, |bits| Board::from_bits(bits).map_err(Error::custom));
stored_as_cells!(Pattern, (u64, u16), |(tiles, open)| Ok(Pattern::from_bits(tiles, open)));
stored_as_cells!(Tiles, u64, |bits| Ok(Tiles::from_bits(bits)));

impl Stored for Move {}

impl Conversions for Move {
    type Numbers = [u8; 3];
    type Packed = u8;

    fn to_numbers(self) -> [u8; 3] {
        [self.axis() as u8 + 1, self.index() + 1, self.shift()]
    }

    fn from_numbers<E: Error>(triple: [u8; 3]) -> Result<Move, E> {
        match triple {
            [1, line @ 1..=4, shift] => Move::new(Axis::Row, line - 1, shift).map_err(E::custom),
            [2, line @ 1..=4, shift] => Move::new(Axis::Column, line - 1, shift).map_err(E::custom),
            _ => Err(E::custom("a move is 1 (row) or 2 (column), a line 1-4, a shift 1-3")),
        }
    }

    fn to_packed(self) -> u8 {
        self.to_byte()
    }

    fn from_packed<E: Error>(byte: u8) -> Result<Move, E> {
        Move::from_byte(byte).map_err(E::custom)
    }
}
