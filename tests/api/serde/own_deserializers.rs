//! The deserializers inside serde, which moved between its releases. `.ci/old-serde` runs this file
//! with a release from before the move.

use rubik_square::{Board, Move, Pattern, Tiles, serde_form};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, SeqAccessDeserializer, SeqDeserializer};

fn read<'de, T: Deserialize<'de>>(value: impl IntoDeserializer<'de>) -> Result<T, Error> {
    T::deserialize(value.into_deserializer())
}

/// Makes serde buffer the data.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(untagged)]
enum Buffered<T> {
    Holds(T),
}

#[track_caller]
fn assert_reads<'de, T>(data: impl IntoDeserializer<'de> + Clone, value: T)
where
    T: Deserialize<'de> + Copy + PartialEq + std::fmt::Debug,
{
    assert_eq!(read(data.clone()), Ok(value));
    assert_eq!(read(data), Ok(Buffered::Holds(value)));
}

#[test]
fn either_form_is_read_from_a_plain_or_a_buffered_value() {
    let board = Board::SOLVED.apply(Move::ALL[0]);
    assert_reads(board.to_bits(), board);
    assert_reads(board.to_tiles().to_vec(), board);
    assert_reads(5i64, Tiles::from_bits(5));
    assert_reads(vec![0x3210u64, 0xFFF0], Pattern::from_bits(0x3210, 0xFFF0));
    assert_reads(1u8, Move::ALL[0]);
    assert_reads(vec![1u8, 1, 1], Move::ALL[0]);
    assert!(read::<Board>(0u64).is_err() && read::<Tiles>(-1i64).is_err());
    assert!(read::<Move>(vec![1u8; 4]).is_err() && read::<Buffered<Move>>(vec![1u8; 4]).is_err());
}

#[test]
fn a_move_takes_only_its_own_numbers_from_a_longer_sequence() {
    let mut numbers = SeqDeserializer::<_, Error>::new([1u8, 1, 1, 1, 1, 2].into_iter());
    for expected in &Move::ALL[..2] {
        assert_eq!(Move::deserialize(SeqAccessDeserializer::new(&mut numbers)), Ok(*expected));
    }
}

#[test]
fn a_named_form_reads_that_form_and_no_other() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(untagged)]
    enum Named {
        Numbers(#[serde(with = "serde_form::numbers")] Move),
        Packed(#[serde(with = "serde_form::packed")] Move),
    }
    assert_eq!(read(1u8), Ok(Named::Packed(Move::ALL[0])));
    assert_eq!(read(vec![1u8, 1, 1]), Ok(Named::Numbers(Move::ALL[0])));
    assert!(read::<Named>(4u8).is_err());
}
