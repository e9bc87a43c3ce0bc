//! A bound in steps, from the tiles that each pair of neighbouring columns lacks.
//!
//! A row step brings exactly one tile into a pair of neighbouring columns, and takes one out. So the
//! pair needs a row step for each tile that its cells want and it does not hold. Pair `n` is columns
//! `n` and `n + 1`, and the last wraps round.

use super::{Goal, NIBBLE_ONES};
use crate::puzzle::Cells;

/// What the eight pairs of a board lack. Each `u32` has a byte for each pair number. Its low nibble
/// is for the pair of columns, which row steps fill, and its high nibble for the pair of rows.
pub(super) struct Shortages {
    /// By tile: [`EXACT`] plus how many of it the pair lacks, or `EXACT - 1` if it has a surplus.
    balances: [u32; 16],
    /// The tiles that each pair lacks, of all kinds together.
    totals: u32,
}

/// The balance of a pair that holds as many of a tile as it wants. A higher one has its top bit set.
const EXACT: u32 = 7;

impl Shortages {
    /// To [`count`](Shortages::count) into. A constructor would leave a second copy on a chip's stack.
    pub const BLANK: Shortages = Shortages { balances: [0; 16], totals: 0 };

    #[inline(never)]
    pub fn count(&mut self, board: Cells, goal: &Goal) {
        self.balances = [EXACT * NIBBLE_ONES; 16];
        let (mut wanted, mut open, mut held, mut totals) = (goal.tiles.0, goal.open.0, board.0, 0);
        for pairs in &PAIRS_OF_CELL {
            if open & 1 == 0 {
                self.balances[wanted as usize % 16] += pairs;
                totals += pairs;
            }
            (wanted, open) = (wanted >> 4, open >> 4);
        }
        for pairs in &PAIRS_OF_CELL {
            let balance = &mut self.balances[held as usize % 16];
            totals -= is_short(*balance) & pairs;
            *balance -= has_no_surplus(*balance) & pairs;
            held >>= 4;
        }
        self.totals = totals;
    }

    /// The pair of columns that lacks most, or with `transposed` that of rows. Of equals, the last.
    #[inline(always)]
    pub fn worst(&self, transposed: bool) -> Pair<'_> {
        let worst = worst_pair(self.totals >> (4 * u32::from(transposed)));
        let place = 8 * (worst % 4) + 4 * u32::from(transposed);
        Pair { balances: &self.balances, place, lacking: (worst / 4) as i32 }
    }
}

/// The greatest of `4 * total + number`, over the totals in the low nibbles of the bytes.
#[inline]
fn worst_pair(totals: u32) -> u32 {
    (0..4).map(|number| (totals >> (8 * number)) % 16 * 4 + number).fold(0, u32::max)
}

/// Two neighbouring columns.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    balances: &'a [u32; 16],
    /// The lowest bit of its nibble in each balance.
    place: u32,
    /// The tiles that it lacks, and so the row steps that the board needs at least.
    pub lacking: i32,
}

impl Pair<'_> {
    /// What the pair lacks once a row has stepped by `shift`. `row` has that row's tiles twice over.
    #[inline(always)]
    pub fn lacking_after(&self, row: u32, shift: u32) -> i32 {
        // Forwards, the tile in the pair's second column leaves it, and backwards that in its first.
        // Either way, the tile that enters is two columns from that one.
        let tiles = row >> (4 * (self.place / 8 + u32::from(shift == 1)));
        let (leaving, entering) = (tiles as usize % 16, (tiles >> 8) as usize % 16);
        if leaving == entering {
            return self.lacking;
        }
        let flag = |flags: u32| ((flags >> self.place) % 2) as i32;
        self.lacking + flag(has_no_surplus(self.balances[leaving]))
            - flag(is_short(self.balances[entering]))
    }
}

/// By cell: a 1 for each of the four pairs that it is in.
static PAIRS_OF_CELL: [u32; 16] = {
    let (mut pairs, mut cell) = ([0; 16], 0);
    while cell < 16 {
        let (row, column) = (cell / 4, cell % 4);
        pairs[cell as usize] =
            0x0100_0001u32.rotate_left(8 * column) + 0x1000_0010u32.rotate_left(8 * row);
        cell += 1;
    }
    pairs
};

/// Of balances: the lowest bit of each nibble is set where the pair lacks the tile.
#[inline(always)]
fn is_short(balances: u32) -> u32 {
    balances >> 3
}

/// Of balances: the lowest bit of each nibble is set where the balance is `EXACT`, which is odd, or more.
#[inline(always)]
fn has_no_surplus(balances: u32) -> u32 {
    balances | is_short(balances)
}
