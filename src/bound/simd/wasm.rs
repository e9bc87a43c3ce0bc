//! WebAssembly's vectors, in a build with `-C target-feature=+simd128`.

use core::arch::wasm32::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(in crate::bound) struct Simd128(v128);

impl Lanes for Simd128 {
    #[inline(always)]
    fn interleave(rows: u64, columns: u64) -> Self {
        Simd128(u16x8_shuffle::<0, 4, 1, 5, 2, 6, 3, 7>(u64x2(rows, columns), u64x2_splat(0)))
    }

    #[inline(always)]
    fn by_axis(halves: u32) -> Self {
        Simd128(u32x4_splat(halves))
    }

    #[inline(always)]
    fn first_lanes(self) -> u32 {
        u32x4_extract_lane::<0>(self.0)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Simd128(u16x8_add(self.0, other.0))
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Simd128(u16x8_mul(self.0, other.0))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Simd128(v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Simd128(v128_or(self.0, other.0))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Simd128(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn left<const BITS: i32>(self) -> Self {
        Simd128(u16x8_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    fn right<const BITS: i32>(self) -> Self {
        Simd128(u16x8_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    fn exceeds(self, limit: Self) -> Self {
        Simd128(i16x8_gt(self.0, limit.0))
    }

    #[inline(always)]
    fn other_lines(self) -> [Self; 3] {
        [
            Simd128(u32x4_shuffle::<1, 2, 3, 0>(self.0, self.0)),
            Simd128(u32x4_shuffle::<2, 3, 0, 1>(self.0, self.0)),
            Simd128(u32x4_shuffle::<3, 0, 1, 2>(self.0, self.0)),
        ]
    }

    #[inline(always)]
    fn move_bits([by_1, by_2, by_3]: [Self; 3]) -> u32 {
        // Each line gets four bytes, one for each shift from 0, and each byte gives a bit.
        let by_2_and_3 = by_2.right::<8>().or(by_3.left::<8>());
        let rows = u16x8_shuffle::<0, 8, 2, 10, 4, 12, 6, 14>(by_1.0, by_2_and_3.0);
        let columns = u16x8_shuffle::<1, 9, 3, 11, 5, 13, 7, 15>(by_1.0, by_2_and_3.0);
        u32::from(u8x16_bitmask(rows)) + (u32::from(u8x16_bitmask(columns)) << 16)
    }
}
