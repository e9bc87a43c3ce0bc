//! A column's *signature*: one byte that says how many own tiles it has at each vertical offset.
//!
//! It is a sum with a term for each own tile, so a move updates it by one subtraction and one
//! addition. A table turns it into the column's leavers and touches.

/// What an own tile adds to its column's signature, by vertical offset. Sums of up to four of
/// these are all different and fit a byte.
pub(super) static WEIGHTS: [u8; 4] = [1, 5, 21, 55];

/// By the offsets of two tiles: what they add to their column's signature.
pub(super) static SIGNATURES: [u8; 256] = {
    const fn weight(offsets: usize) -> u8 {
        if offsets & 3 == 0 { WEIGHTS[offsets / 4] } else { 0 }
    }
    let mut signatures = [0; 256];
    let mut pair = 0;
    while pair < 256 {
        signatures[pair] = weight(pair % 16) + weight(pair / 16);
        pair += 1;
    }
    signatures
};

/// By signature.
static NEEDS: [u8; 256] = COLUMNS.0;
static ODD_KEEPERS: [u8; 32] = COLUMNS.1;

/// Whether the keepers of a column with this signature are an odd number of rows from home.
#[inline(always)]
pub(super) fn has_odd_keepers(signature: u8) -> bool {
    ODD_KEEPERS[usize::from(signature / 8)] >> (signature % 8) & 1 == 1
}

/// What one column needs, as `leavers << TOUCH_BITS | touches`. So the greatest has the most leavers,
/// and the low bits of a sum are the touches in all.
#[derive(Clone, Copy)]
pub(super) struct ColumnNeed(i32);

/// Four columns need at most 24 touches, so their sum stays in these bits.
const TOUCH_BITS: u32 = 5;

impl ColumnNeed {
    #[inline(always)]
    pub fn of(signatures: u32) -> [ColumnNeed; 4] {
        let need =
            |column: u32| ColumnNeed(NEEDS[usize::from((signatures >> (8 * column)) as u8)].into());
        [need(0), need(1), need(2), need(3)]
    }

    #[inline(always)]
    pub fn worst([a, b, c, d]: [ColumnNeed; 4]) -> ColumnNeed {
        ColumnNeed(a.0.max(b.0).max(c.0).max(d.0))
    }

    #[inline(always)]
    pub fn leavers(self) -> i32 {
        self.0 >> TOUCH_BITS
    }

    /// 1 if the column has two leavers, and 0 if it has fewer.
    #[inline(always)]
    pub fn pairs_of_leavers(self) -> u32 {
        debug_assert!(self.leavers() <= 2);
        self.0 as u32 >> (TOUCH_BITS + 1)
    }

    #[inline(always)]
    pub fn has_more_leavers_than(self, most: i32) -> bool {
        self.excess_over(most) >= 0
    }

    /// Negative just if there are no more than `most` leavers.
    #[inline(always)]
    pub fn excess_over(self, most: i32) -> i32 {
        self.0 - ((most + 1) << TOUCH_BITS)
    }

    #[inline(always)]
    pub fn touches([a, b, c, d]: [ColumnNeed; 4]) -> i32 {
        (a.0 + b.0 + c.0 + d.0) & ((1 << TOUCH_BITS) - 1)
    }
}

/// The contents of `NEEDS` and `ODD_KEEPERS`.
const COLUMNS: ([u8; 256], [u8; 32]) = {
    let (mut needs, mut odd_keepers) = ([0; 256], [0; 32]);
    // Each of the four tiles is an own tile at one of four offsets, or a stranger.
    let mut column = 0;
    while column < 5usize.pow(4) {
        let (mut signature, mut own, mut keepers, mut kept_offset) = (0, 0, 0, 0);
        let mut at_offset = [0; 4];
        let mut row = 0;
        while row < 4 {
            let offset = column / 5usize.pow(row) % 5;
            if offset < 4 {
                signature += WEIGHTS[offset] as usize;
                own += 1;
                at_offset[offset] += 1;
                if at_offset[offset] > keepers {
                    (keepers, kept_offset) = (keepers + 1, offset);
                }
            }
            row += 1;
        }
        needs[signature] = ((4 - keepers) << TOUCH_BITS) + (4 - own) + 2 * (own - keepers);
        odd_keepers[signature / 8] |= (kept_offset as u8 % 2) << (signature % 8);
        column += 1;
    }
    (needs, odd_keepers)
};
