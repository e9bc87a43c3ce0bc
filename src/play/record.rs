//! What a stored level and a saved game share: their first fields, and how numbers are written.

use core::ops::Range;

use super::Level;
use crate::puzzle::{Pattern, Tiles};

const VERSION: u8 = 1;
const IN_STEPS: u8 = 1;
const PAR_IS_PROVEN: u8 = 2;

const GOAL: Range<usize> = 4..12;
const TILES: Range<usize> = 12..20;
const OPEN_CELLS: Range<usize> = 20..22;

/// The fields that both begin with. In a saved game the tiles are the player's. One that was read
/// is not yet known to be able to reach its goal.
pub(super) struct Header(pub Level);

impl Header {
    pub const LEN: usize = OPEN_CELLS.end;

    pub fn write<const N: usize>(&self, bytes: &mut [u8; N]) {
        let Header(level) = self;
        let (goal, open) = level.goal.to_bits();
        bytes[0] = VERSION;
        bytes[1] =
            u8::from(level.is_in_steps) * IN_STEPS + u8::from(level.is_par_proven) * PAR_IS_PROVEN;
        bytes[2] = level.par;
        put_number(&mut bytes[GOAL], goal);
        put_number(&mut bytes[TILES], level.tiles.to_bits());
        put_number(&mut bytes[OPEN_CELLS], open.into());
    }

    /// The error is a version that this release does not know.
    pub fn read<const N: usize>(bytes: &[u8; N]) -> Result<Header, u8> {
        let (version, flags, par) = (bytes[0], bytes[1], bytes[2]);
        if version != VERSION {
            return Err(version);
        }
        Ok(Header(Level {
            tiles: Tiles::from_bits(number(&bytes[TILES])),
            goal: Pattern::from_bits(number(&bytes[GOAL]), number(&bytes[OPEN_CELLS]) as u16),
            is_in_steps: flags & IN_STEPS != 0,
            par,
            is_par_proven: flags & PAR_IS_PROVEN != 0,
        }))
    }
}

/// Writes as many of the number's low bytes as the field has, little-endian.
#[inline(never)]
pub(super) fn put_number(field: &mut [u8], mut number: u64) {
    for byte in field {
        *byte = number as u8;
        number >>= 8;
    }
}

#[inline(never)]
pub(super) fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The CRC of zlib and Ethernet, a bit at a time, which needs no table.
#[inline(never)]
pub(super) fn crc_32(bytes: &[u8]) -> u32 {
    let divide = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), divide))
}
