//! Boards and moves are their stored encodings in binary formats. Text formats get the numbers
//! that people use, which also keeps a board clear of JavaScript's 53-bit integers.

pub mod form;

use core::any::type_name;
use core::fmt;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::form::{Conversions, Stored, numbers, packed};
use crate::play::Level;
use crate::puzzle::{Board, Move, Pattern, Tiles};

macro_rules! in_the_formats_form {
    ($type:ty, $unpack:expr) => {
        /// Numbers in a text format, and packed in a binary one: see [`serde_form`](crate::serde_form).
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() {
                    numbers::serialize(self, to)
                } else {
                    packed::serialize(self, to)
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                read(from, $unpack)
            }
        }
    };
}

in_the_formats_form!(Board, one_number);
in_the_formats_form!(Move, one_number);
in_the_formats_form!(Pattern, |tiles, open| Some((tiles, open?)));
in_the_formats_form!(Tiles, one_number);

/// Gives the packed form that is this one number or these two, if it is.
type Unpack<T> = fn(u64, Option<u16>) -> Option<<T as Conversions>::Packed>;

fn one_number<P: TryFrom<u64>>(number: u64, second: Option<u16>) -> Option<P> {
    number.try_into().ok().filter(|_| second.is_none())
}

fn read<'de, const N: usize, T: Stored<Numbers = [u8; N]>, D: Deserializer<'de>>(
    from: D,
    unpack: Unpack<T>,
) -> Result<T, D::Error> {
    if is_serdes_own::<D>() {
        from.deserialize_any(EitherForm { unpack })
    } else if from.is_human_readable() {
        numbers::deserialize(from)
    } else {
        packed::deserialize(from)
    }
}

/// serde's own deserializers call themselves human-readable whatever format their data came from,
/// so they must be asked what they hold. They are those of `de::value`, and the buffer behind
/// tagged, untagged and flattened types. Others cannot be asked: `serde-json-core` refuses.
///
/// Only the name tells them apart, and serde 1.0.220 moved some to `serde_core`. Neither serde nor
/// Rust promises these names, which is why [`form`] offers a way that does without.
fn is_serdes_own<D>() -> bool {
    let name = type_name::<D>();
    name.starts_with("serde::") || name.starts_with("serde_core::")
}

struct EitherForm<const N: usize, T: Stored> {
    unpack: Unpack<T>,
}

impl<'de, const N: usize, T: Stored<Numbers = [u8; N]>> Visitor<'de> for EitherForm<N, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{N} small numbers, or their packed form")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        let unexpected = || E::invalid_value(Unexpected::Unsigned(number), &self);
        T::from_packed((self.unpack)(number, None).ok_or_else(unexpected)?)
    }

    /// Some formats have only signed numbers.
    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        let unexpected = |_| E::invalid_value(Unexpected::Signed(number), &self);
        let number = number.try_into().map_err(unexpected)?;
        self.visit_u64(number)
    }

    /// Takes at most `N` numbers, as an array does. The deserializer refuses any that are left.
    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<T, A::Error> {
        let mut numbers = [0u64; N];
        let mut count = 0;
        for slot in &mut numbers {
            let Some(number) = sequence.next_element()? else { break };
            *slot = number;
            count += 1;
        }
        if count == N && numbers.iter().all(|&number| number <= 0xFF) {
            return T::from_numbers(numbers.map(|number| number as u8));
        }
        let packed = match numbers.get(..count) {
            Some(&[first, second @ ..=0xFFFF]) => (self.unpack)(first, Some(second as u16)),
            _ => None,
        };
        T::from_packed(packed.ok_or_else(|| Error::invalid_value(Unexpected::Seq, &self))?)
    }
}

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
