//! NEON on 64-bit Arm. This file is compiled only where the target has it.

use core::arch::aarch64::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(in crate::bound) struct Neon(uint16x8_t);

impl Lanes for Neon {
    #[inline(always)]
    fn interleave(rows: u64, columns: u64) -> Self {
        // SAFETY: `fmov` and `zip1` are NEON.
        Neon(unsafe {
            vzip1q_u16(
                vreinterpretq_u16_u64(vdupq_n_u64(rows)),
                vreinterpretq_u16_u64(vdupq_n_u64(columns)),
            )
        })
    }

    #[inline(always)]
    fn by_axis(halves: u32) -> Self {
        // SAFETY: `dup` is NEON.
        Neon(unsafe { vreinterpretq_u16_u32(vdupq_n_u32(halves)) })
    }

    #[inline(always)]
    fn first_lanes(self) -> u32 {
        // SAFETY: `fmov` is NEON.
        unsafe { vgetq_lane_u32::<0>(vreinterpretq_u32_u16(self.0)) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: `add` is NEON.
        Neon(unsafe { vaddq_u16(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: `mul` is NEON.
        Neon(unsafe { vmulq_u16(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `and` is NEON.
        Neon(unsafe { vandq_u16(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `orr` is NEON.
        Neon(unsafe { vorrq_u16(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `eor` is NEON.
        Neon(unsafe { veorq_u16(self.0, other.0) })
    }

    #[inline(always)]
    fn left<const BITS: i32>(self) -> Self {
        // SAFETY: `shl` is NEON.
        Neon(unsafe { vshlq_n_u16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn right<const BITS: i32>(self) -> Self {
        // SAFETY: `ushr` is NEON.
        Neon(unsafe { vshrq_n_u16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn exceeds(self, limit: Self) -> Self {
        // SAFETY: `cmgt` is NEON.
        Neon(unsafe { vcgtq_s16(vreinterpretq_s16_u16(self.0), vreinterpretq_s16_u16(limit.0)) })
    }

    #[inline(always)]
    fn other_lines(self) -> [Self; 3] {
        // SAFETY: `ext` is NEON.
        unsafe {
            [
                Neon(vextq_u16::<2>(self.0, self.0)),
                Neon(vextq_u16::<4>(self.0, self.0)),
                Neon(vextq_u16::<6>(self.0, self.0)),
            ]
        }
    }

    #[inline(always)]
    fn move_bits([by_1, by_2, by_3]: [Self; 3]) -> u32 {
        // SAFETY: `mul` and `addv` are NEON.
        unsafe {
            // A nibble for each line, then each pair of a row and a column is moved to its place.
            let bit = |mask: Neon, bit: u32| mask.and(Neon::by_axis(bit * 0x0001_0001));
            let lines = bit(by_1, 2).or(bit(by_2, 4)).or(bit(by_3, 8));
            let places = vmovl_u16(vcreate_u16(0x1000_0100_0010_0001));
            vaddvq_u32(vmulq_u32(vreinterpretq_u32_u16(lines.0), places))
        }
    }
}
