//! Sixteen nibbles in a word, and the bit tricks on them. The build script compiles this too.

/// The lowest bit of every nibble.
pub(crate) const ONES: u64 = 0x1111_1111_1111_1111;
pub(crate) const FIRST_COLUMN: u64 = 0x000F_000F_000F_000F;

/// Cell `i` in reading order is nibble `i` from the low end. Values may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub(crate) struct Cells(pub u64);

impl Cells {
    /// Each cell holds its own number.
    pub const SORTED: Cells = Cells(0xFEDC_BA98_7654_3210);

    /// Every bit of each cell whose bit is set.
    #[inline(never)]
    pub const fn mask(bits: u16) -> Cells {
        // Each line halves the groups, and spreads them apart.
        const fn spread(byte: u32) -> u64 {
            let rows = (byte | byte << 12) & FIRST_COLUMN as u32;
            let pairs = (rows | rows << 6) & 0x0303_0303;
            (((pairs | pairs << 3) & ONES as u32) * 0xF) as u64
        }
        Cells(spread(bits as u32 % 256) | spread(bits as u32 / 256) << 32)
    }

    /// How many cells hold something other than 0.
    #[inline]
    pub const fn count_nonzero(self) -> u32 {
        let pairs = self.0 | self.0 >> 2;
        let flags = (pairs | pairs >> 1) & ONES;
        // Each half's multiplication adds its eight nibbles up in the top one.
        ((flags as u32).wrapping_mul(ONES as u32) >> 28)
            + (((flags >> 32) as u32).wrapping_mul(ONES as u32) >> 28)
    }

    /// Each value plus one, as people number tiles.
    pub const fn to_tiles(mut self) -> [u8; 16] {
        let mut tiles = [0; 16];
        let mut cell = 0;
        while cell < 16 {
            tiles[cell] = (self.0 & 0xF) as u8 + 1;
            self.0 >>= 4;
            cell += 1;
        }
        tiles
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn get(self, cell: u32) -> u32 {
        // Within a half of the word, here and below, which spares small chips a 64-bit shift routine.
        let half = if cell < 8 { self.0 } else { self.0 >> 32 } as u32;
        (half >> (4 * (cell % 8))) & 0xF
    }

    /// Exclusive-ors one cell with `change`, which is under 16.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn flip(self, cell: u32, change: u32) -> Cells {
        let change = (change << (4 * (cell % 8))) as u64;
        Cells(self.0 ^ if cell < 8 { change } else { change << 32 })
    }

    #[inline]
    pub const fn swap(self, a: u32, b: u32) -> Cells {
        let difference = self.get(a) ^ self.get(b);
        self.flip(a, difference).flip(b, difference)
    }

    #[inline(always)]
    pub const fn rotate_row(self, index: u32, shift: u32) -> Cells {
        let half = if index < 2 { self.0 } else { self.0 >> 32 } as u32;
        let row = (half >> (16 * (index % 2))) as u16;
        let change = ((row ^ row.rotate_left(4 * shift)) as u32) << (16 * (index % 2));
        Cells(self.0 ^ if index < 2 { change as u64 } else { (change as u64) << 32 })
    }

    /// Rotating the whole word moves every column down; the mask keeps one.
    #[inline(always)]
    pub const fn rotate_column(self, index: u32, shift: u32) -> Cells {
        let by_halves = if shift & 2 == 0 { self.0 } else { self.0.rotate_left(32) };
        let rotated = if shift & 1 == 0 { by_halves } else { by_halves.rotate_left(16) };
        let (change, column) = (self.0 ^ rotated, (FIRST_COLUMN as u32) << (4 * index));
        let (low, high) = (change as u32 & column, (change >> 32) as u32 & column);
        Cells(self.0 ^ (low as u64 + ((high as u64) << 32)))
    }

    /// Mirrors each 2x2 block in its diagonal, then swaps the two blocks off the main one.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub const fn transposed(self) -> Cells {
        Cells(swap_bits(swap_bits(self.0, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24))
    }

    /// As [`transposed`](Cells::transposed), but not inlined, so that firmware has one copy.
    #[inline(never)]
    pub const fn mirrored(self) -> Cells {
        self.transposed()
    }

    /// Swaps the halves of every nibble: a cell's row and column, or an offset's down and right.
    #[inline(always)]
    pub const fn halves_swapped(self) -> Cells {
        Cells(swap_bits(self.0, 3 * ONES, 2))
    }

    /// Of a permutation: the same puzzle, with its cells and tiles numbered from `corner` as the first.
    pub const fn seen_from(self, corner: u8) -> Cells {
        // In halves, which spares small chips the 64-bit routines.
        const fn renumbered(half: u32, corner: u32) -> u64 {
            let shift = 4 * (corner % 4);
            let staying = (0xFFFF >> shift) * 0x0001_0001;
            let shifted = (half >> shift) & staying | (half << (16 - shift)) & !staying;
            subtract_fields(shifted as u64, (corner * ONES as u32) as u64)
        }
        let corner = corner as u32 % 16;
        let by_halves = if corner & 8 == 0 { self.0 } else { self.0.rotate_right(32) };
        let rows = if corner & 4 == 0 { by_halves } else { by_halves.rotate_right(16) };
        Cells(renumbered(rows as u32, corner) | renumbered((rows >> 32) as u32, corner) << 32)
    }

    /// Of a permutation: for each value, the cell that holds it.
    #[inline]
    pub const fn inverse(mut self) -> Cells {
        // From the last cell down. Ending when nothing is left keeps the compiler from unrolling the
        // loop, which takes 500 bytes. It can only skip a 0 in cell 0, which would add nothing.
        let (mut inverse, mut cell) = (Cells(0), 16);
        while self.0 != 0 {
            cell -= 1;
            inverse = inverse.flip((self.0 >> 60) as u32, cell);
            self.0 <<= 4;
        }
        inverse
    }

    /// Of a permutation: whether it takes an odd number of exchanges to sort.
    #[inline(never)]
    pub const fn is_odd(mut self) -> bool {
        // A bit of `inversions` flips for each earlier value that is greater.
        let (mut seen, mut inversions, mut cell) = (0u32, 0u32, 0);
        while cell < 16 {
            let value = self.0 as u32 % 16;
            (inversions, seen) = (inversions ^ (seen >> value), seen | 1 << value);
            (self.0, cell) = (self.0 >> 4, cell + 1);
        }
        inversions.count_ones() % 2 == 1
    }
}

/// Subtracts in each two-bit field: exclusive or, with a borrow where the low bit is 0 - 1.
#[inline(always)]
pub(crate) const fn subtract_fields(a: u64, b: u64) -> u64 {
    a ^ b ^ ((!a & b & (5 * ONES)) << 1)
}

/// Swaps the bits under `mask` with those `distance` above them.
#[inline(always)]
const fn swap_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    // The usual exclusive-or trick compiles to a 64-bit multiplication, a routine on small chips.
    let staying = bits & !(mask + (mask << distance));
    staying + ((bits & mask) << distance) + ((bits >> distance) & mask)
}
