//! What a stored level and a saved game share: their first fields, and how fields are written.

use core::slice;

use super::level::{Level, Par};
use crate::puzzle::{Move, Pattern, Tiles};

/// Of each stored form.
pub(crate) const VERSION: u8 = 1;

pub(crate) const IN_STEPS: u8 = 1;
pub(crate) const PAR_IS_PROVEN: u8 = 2;

/// Writes fields one after another. Numbers are little-endian.
pub(crate) struct Writer<'a>(slice::IterMut<'a, u8>);

impl Writer<'_> {
    #[inline]
    pub fn new(bytes: &mut [u8]) -> Writer<'_> {
        Writer(bytes.iter_mut())
    }

    /// The number's low `len` bytes.
    #[inline(never)]
    pub fn number(&mut self, mut number: u32, len: usize) {
        for _ in 0..len {
            if let Some(byte) = self.0.next() {
                *byte = number as u8;
            }
            number >>= 8;
        }
    }

    #[inline(never)]
    pub fn bits(&mut self, bits: u64) {
        self.number(bits as u32, 4);
        self.number((bits >> 32) as u32, 4);
    }

    /// The moves, and then zeros to make `len` bytes.
    #[inline(never)]
    pub fn moves(&mut self, moves: &[Move], len: usize) {
        debug_assert!(moves.len() <= len);
        for mv in moves {
            self.number(mv.to_byte().into(), 1);
        }
        self.number(0, len.saturating_sub(moves.len()));
    }

    /// The 22 bytes that every form begins with. In a saved game, the tiles are the player's.
    #[inline]
    pub fn level(&mut self, level: &Level) {
        let flags =
            u8::from(level.is_in_steps) * IN_STEPS + u8::from(level.par.is_proven) * PAR_IS_PROVEN;
        self.number(u32::from_le_bytes([VERSION, flags, level.par.length, 0]), 4);
        self.bits(level.goal_tiles);
        self.bits(level.tiles.to_bits());
        self.number(level.open_cells.into(), 2);
    }
}

/// Reads what a [`Writer`] wrote. Past the end it finds zeros.
#[derive(Clone)]
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub fn new(bytes: &[u8]) -> Reader<'_> {
        Reader(bytes)
    }

    #[inline(never)]
    pub fn bytes(&mut self, len: usize) -> &'a [u8] {
        let (field, rest) = self.0.split_at_checked(len).unwrap_or_default();
        self.0 = rest;
        field
    }

    #[inline(never)]
    pub fn number(&mut self, len: usize) -> u32 {
        self.bytes(len).iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
    }

    #[inline(never)]
    pub fn bits(&mut self) -> u64 {
        u64::from(self.number(4)) | u64::from(self.number(4)) << 32
    }

    /// The bytes that come before the field's first zero, or `None` if one of them is no move.
    #[inline(never)]
    pub fn moves(&mut self, len: usize) -> Option<&'a [u8]> {
        let field = self.bytes(len);
        for (count, &byte) in field.iter().enumerate() {
            if byte == 0 {
                return field.get(..count);
            }
            Move::from_byte(byte).ok()?;
        }
        Some(field)
    }

    /// The version, and what the fields mean in [`VERSION`]. The level may lack a tile for its goal.
    #[inline]
    pub fn level(&mut self) -> (u8, Level) {
        let [version, flags, length, _] = self.number(4).to_le_bytes();
        let (goal, tiles) = (self.bits(), Tiles::from_bits(self.bits()));
        let goal = Pattern::from_bits(goal, self.number(2) as u16);
        let par = Par { length, is_proven: flags & PAR_IS_PROVEN != 0 };
        (version, Level::unchecked(flags & IN_STEPS != 0, tiles, goal, par))
    }
}

/// The CRC of zlib and Ethernet, a bit at a time, which needs no table.
#[inline(never)]
pub(super) fn crc_32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for &byte in bytes {
        // A 1 above the byte marks its end. A loop that counts to 8 is unrolled into 800 bytes.
        let mut bits = 0x100 | u32::from(byte);
        while bits > 1 {
            crc = (crc >> 1) ^ (((crc ^ bits) & 1) * 0xEDB8_8320);
            bits >>= 1;
        }
    }
    !crc
}
