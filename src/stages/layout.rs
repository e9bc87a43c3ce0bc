//! The stages, and how their table is laid out, for its writer and its reader.

/// A stage brings a few tiles home, using only lines that miss the block already placed.
#[derive(Clone, Copy)]
pub struct Stage {
    /// A nibble for each of the stage's tiles: its home.
    pub homes: u32,
    pub tile_count: u8,
    /// The cells outside the block.
    free_count: u8,
    /// A nibble for each cell: how many free ones come before it.
    free_ranks: [u32; 2],
    /// The lines outside the block, as the bits of a `MoveSet`.
    pub lines: u32,
    /// Where its states begin in the table.
    first_state: u16,
}

/// The block grows from nothing to 1x1, 2x2, 2x3, 3x3 and the whole board. The last tile of all
/// has only its home left to be in.
pub static STAGES: [Stage; 5] = {
    let first = Stage::new(None, (0, 0), &[0]);
    let second = Stage::new(Some(first), (1, 1), &[1, 4, 5]);
    let third = Stage::new(Some(second), (2, 2), &[2, 6]);
    let fourth = Stage::new(Some(third), (2, 3), &[8, 9, 10]);
    [first, second, third, fourth, Stage::new(Some(fourth), (3, 3), &[3, 7, 11, 12, 13, 14])]
};

/// An entry is a state's distance modulo 3, which is enough to tell the way down.
pub const ENTRY_BITS: usize = 2;
pub const ENTRIES_PER_BYTE: usize = 8 / ENTRY_BITS;
pub const TABLE_LEN: usize = (STAGES[4].end() as usize).div_ceil(ENTRIES_PER_BYTE);

const ONES: u32 = 0x1111_1111;

impl Stage {
    const fn new(previous: Option<Stage>, (rows, columns): (u32, u32), tiles: &[u32]) -> Stage {
        let (mut homes, mut tile) = (0, 0);
        while tile < tiles.len() {
            homes += tiles[tile] << (4 * tile);
            tile += 1;
        }
        let (mut free_ranks, mut free_count, mut cell) = ([0; 2], 0, 0);
        while cell < 16 {
            free_ranks[cell as usize / 8] += (free_count as u32) << (4 * (cell % 8));
            if cell / 4 >= rows || cell % 4 >= columns {
                free_count += 1;
            }
            cell += 1;
        }
        Stage {
            homes,
            tile_count: tiles.len() as u8,
            free_count,
            free_ranks,
            lines: ((0xFFFF << (4 * rows)) & 0xFFFF) + (0xFFFF_0000 << (4 * columns)),
            first_state: match previous {
                Some(previous) => previous.end(),
                None => 0,
            },
        }
    }

    const fn end(&self) -> u16 {
        let (mut states, mut tile) = (1, 0);
        while tile < self.tile_count {
            states *= (self.free_count - tile) as u16;
            tile += 1;
        }
        self.first_state + states
    }

    /// Numbers the ways to place the stage's tiles, without gaps. `places` has a cell for each.
    #[inline]
    pub fn state(&self, mut places: u32) -> usize {
        let ([mut low, mut high], mut state) = (self.free_ranks, 0);
        for choices in (self.free_count - self.tile_count..self.free_count).rev() {
            // A cell that is taken lowers the rank of each one after it.
            let nibble = 4 * (places % 8);
            let later = (ONES << 4) << nibble;
            let rank = if places % 16 < 8 { low } else { high } >> nibble;
            (low, high) =
                if places % 16 < 8 { (low - later, high - ONES) } else { (low, high - later) };
            (state, places) = (state * (u32::from(choices) + 1) + rank % 16, places >> 4);
        }
        usize::from(self.first_state) + state as usize
    }
}

/// The cells of the first `tile_count` tiles, up to 8, after the move with this byte.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
pub fn shift(places: u32, mv: u8, tile_count: u8) -> u32 {
    let (along, line, cells) = (u32::from(mv / 16 * 2), u32::from(mv / 4 % 4), u32::from(mv % 4));
    let off_line = (places >> (2 - along)) ^ (line * ONES);
    let on_line = !(off_line | off_line >> 1) & (ONES >> (32 - 4 * u32::from(tile_count)));
    let added = (on_line * cells) << along;
    // Adds in each two-bit field.
    places ^ added ^ ((places & added & (5 * ONES)) << 1)
}
