//! The conversions that boards and moves of any size have in common with those of 4x4.

use core::str::FromStr;

use super::{Board, Move, ParseError, Size, Sorted};
use crate::puzzle::{Pattern, Tiles};

impl<S: AsRef<[u16]>> Board<S> {
    /// Whether the tiles are [`Sorted`]. For any other goal, ask whether it [`matches`](Board::matches).
    pub fn is_solved(&self) -> bool {
        self.matches(&Sorted)
    }

    /// The same tiles as a [packed board](Tiles), if this is 4x4 and they are all in 1-16.
    pub fn to_packed(&self) -> Option<Tiles> {
        Tiles::from_tiles(self.to_bytes()?).ok()
    }

    /// As [`to_packed`](Board::to_packed), for a goal, whose cells may be open.
    pub fn to_pattern(&self) -> Option<Pattern> {
        Pattern::from_tiles(self.to_bytes()?).ok()
    }

    fn to_bytes(&self) -> Option<[u8; 16]> {
        let mut bytes = [0; 16];
        for (byte, &tile) in bytes.iter_mut().zip(self.tiles()) {
            *byte = tile.try_into().ok()?;
        }
        (self.size == Size::FOUR).then_some(bytes)
    }
}

/// As [`Board::parse`], with the size that the text shows.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        Board::parse(text, None).map(|(board, _)| board)
    }
}

impl From<Move> for u16 {
    fn from(mv: Move) -> u16 {
        mv.to_bits()
    }
}
