//! SSE2, which is part of x86-64. This file is compiled only where the target has it.

use core::arch::x86_64::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(in crate::bound) struct Sse2(__m128i);

impl Lanes for Sse2 {
    #[inline(always)]
    fn interleave(rows: u64, columns: u64) -> Self {
        // SAFETY: `movq` and `punpcklwd` are SSE2.
        Sse2(unsafe {
            _mm_unpacklo_epi16(_mm_cvtsi64_si128(rows as i64), _mm_cvtsi64_si128(columns as i64))
        })
    }

    #[inline(always)]
    fn by_axis(halves: u32) -> Self {
        // SAFETY: `movd` and `pshufd` are SSE2.
        Sse2(unsafe { _mm_set1_epi32(halves as i32) })
    }

    #[inline(always)]
    fn first_lanes(self) -> u32 {
        // SAFETY: `movd` is SSE2.
        unsafe { _mm_cvtsi128_si32(self.0) as u32 }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: `paddw` is SSE2.
        Sse2(unsafe { _mm_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: `pmullw` is SSE2.
        Sse2(unsafe { _mm_mullo_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `pand` is SSE2.
        Sse2(unsafe { _mm_and_si128(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `por` is SSE2.
        Sse2(unsafe { _mm_or_si128(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `pxor` is SSE2.
        Sse2(unsafe { _mm_xor_si128(self.0, other.0) })
    }

    #[inline(always)]
    fn left<const BITS: i32>(self) -> Self {
        // SAFETY: `psllw` is SSE2.
        Sse2(unsafe { _mm_slli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn right<const BITS: i32>(self) -> Self {
        // SAFETY: `psrlw` is SSE2.
        Sse2(unsafe { _mm_srli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn exceeds(self, limit: Self) -> Self {
        // SAFETY: `pcmpgtw` is SSE2.
        Sse2(unsafe { _mm_cmpgt_epi16(self.0, limit.0) })
    }

    #[inline(always)]
    fn other_lines(self) -> [Self; 3] {
        // SAFETY: `pshufd` is SSE2.
        unsafe {
            [
                Sse2(_mm_shuffle_epi32::<0b00_11_10_01>(self.0)),
                Sse2(_mm_shuffle_epi32::<0b01_00_11_10>(self.0)),
                Sse2(_mm_shuffle_epi32::<0b10_01_00_11>(self.0)),
            ]
        }
    }

    #[inline(always)]
    fn move_bits([by_1, by_2, by_3]: [Self; 3]) -> u32 {
        // SAFETY: the unpacks, `shufps` and `pmovmskb` are all in SSE2.
        unsafe {
            // Each line gets four bytes, one for each shift from 0, and each byte gives a bit.
            let by_2_and_3 = by_2.right::<8>().or(by_3.left::<8>());
            let first = _mm_castsi128_ps(_mm_unpacklo_epi16(by_1.0, by_2_and_3.0));
            let last = _mm_castsi128_ps(_mm_unpackhi_epi16(by_1.0, by_2_and_3.0));
            let rows = _mm_castps_si128(_mm_shuffle_ps::<0b10_00_10_00>(first, last));
            let columns = _mm_castps_si128(_mm_shuffle_ps::<0b11_01_11_01>(first, last));
            _mm_movemask_epi8(rows) as u32 + ((_mm_movemask_epi8(columns) as u32) << 16)
        }
    }
}
