//! A Bloom filter of the boards within a few moves of a pattern: its *perimeter*.
//!
//! Once a path has no more moves left than the perimeter's radius, the filter tells almost exactly
//! which of the moves that `matches` allows do lead to the goal in time.
//!
//! The filter holds *keys*: boards in which all tiles that the goal does not want are one tile. A board
//! and its key have the same solutions, so the search plays on the key.
//!
//! ```text
//!   goal       board      key
//!   A B . .    C A D E    C A C C
//!   . . . .    F G B H    C C B C
//! ```

use arrayvec::ArrayVec;

use super::{Bound, Matching};
use crate::puzzle::cells::FIRST_COLUMN;
use crate::puzzle::{Cells, Metric, Move, MoveSet, Pattern};

/// Only goals that hardly need a filter have few enough paths to reach this.
const MOST_RADIUS: usize = 8;
/// The paths that may be played for each word of the filter. Even if each led to a board of its own,
/// the filter would still refuse most others.
const PATHS_PER_WORD: u64 = 16;

pub(crate) struct Perimeter<'a, M> {
    /// Unless the filter is empty, its spare tiles are just the [`unwanted`] ones.
    pub matching: Matching<'a, M>,
    pub filter: &'a [u64],
    pub reach: Reach,
}

/// What the filling has settled.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The filter has entries for each number of moves up to this.
    pub radius: i8,
    /// Whether the filter is asked before `matches`, or only about the moves which that allows.
    pub is_first: bool,
}

impl Reach {
    pub const NONE: Reach = Reach { radius: -1, is_first: false };
}

/// Fills the filter one number of moves at a time, for as long as it has room.
pub(crate) fn fill_perimeter<M: Metric>(goal: Pattern, filter: &mut [u64]) -> Reach {
    let goal = key(goal.filled().0, unwanted(goal));
    filter.fill(0);
    let (mut radius, mut fewer, mut paths) = (0, 1, insert_within::<M>(goal, 0, filter));
    // The paths will grow by about as many times as they last did.
    while radius < MOST_RADIUS && paths * paths < fewer * PATHS_PER_WORD * filter.len() as u64 {
        radius += 1;
        (fewer, paths) = (paths, insert_within::<M>(goal, radius, filter));
    }
    Reach { radius: radius as i8, is_first: is_loose(goal) }
}

/// Whether the goal's tiles can be arranged in so few ways that `matches` allows most moves near it.
/// The filter is then the cheaper way to end a path.
fn is_loose(goal: Cells) -> bool {
    let (mut counts, mut orders, mut orders_alike) = ([0u64; 16], 1, 1);
    for cell in 0..16 {
        let count = &mut counts[goal.get(cell) as usize];
        *count += 1;
        (orders, orders_alike) = (orders * u64::from(cell + 1), orders_alike * *count);
    }
    orders >> 32 < orders_alike
}

/// Plays every path of up to `moves` that could be a shortest one, and returns how many there are.
fn insert_within<M: Metric>(goal: Cells, moves: usize, filter: &mut [u64]) -> u64 {
    // Each board of the path, the move that led to it, and the moves still to be played from it.
    let mut stack = ArrayVec::<(Cells, Option<Move>, MoveSet), MOST_RADIUS>::new();
    let (mut next, mut paths) = (Some((goal, None, MoveSet::all::<M>())), 0);
    loop {
        if let Some(visited) = next.take() {
            let (word, bits) = place(visited.0, moves, filter.len());
            if let Some(word) = filter.get_mut(word) {
                *word |= bits;
            }
            paths += 1;
            if stack.len() < moves {
                _ = stack.try_push(visited);
            }
        }
        let Some((board, last, open)) = stack.last_mut() else { return paths };
        match open.next() {
            Some(mv) if board.apply(mv) != *board => {
                let following = MoveSet::after::<M>(mv, || *last == Some(mv));
                next = Some((board.apply(mv), Some(mv), following));
            }
            Some(_) => {}
            None => _ = stack.pop(),
        }
    }
}

/// A bit for each tile that no cell wants.
pub(crate) fn unwanted(goal: Pattern) -> u16 {
    (0..16).filter_map(|cell| goal.get(cell)).fold(u16::MAX, |rest, tile| rest & !(1 << tile))
}

/// The board with the lowest of the `unwanted` tiles in place of all of them.
fn key(board: Cells, unwanted: u16) -> Cells {
    (0..16)
        .filter(|&cell| unwanted >> board.get(cell) & 1 == 1)
        .fold(board, |key, cell| key.flip(cell, board.get(cell) ^ (unwanted.trailing_zeros() % 16)))
}

/// Where a filter of `len` words notes that a key is within some moves: a word, and two of its bits.
#[inline(always)]
fn place(Cells(key): Cells, moves: usize, len: usize) -> (usize, u64) {
    let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15u64.wrapping_mul(2 * moves as u64 + 1));
    // The high half of this product scales the hash to the filter. The low half is what that left.
    let scaled = u128::from(hash) * len as u128;
    ((scaled >> 64) as usize, BITS[(scaled as u64 >> 54) as usize])
}

/// A bit from each half of a word, in every way. Reading one takes fewer instructions than making it.
static BITS: [u64; 1 << 10] = {
    let (mut bits, mut n) = ([0; 1 << 10], 0);
    while n < bits.len() {
        bits[n] = 1 << (n % 32) | 1 << (32 + n / 32);
        n += 1;
    }
    bits
};

impl<M: Metric> Perimeter<'_, M> {
    /// The candidates after which the key may be within `moves`.
    #[inline(never)]
    fn near(&self, Cells(key): Cells, candidates: MoveSet, moves: i32) -> MoveSet {
        if candidates.is_empty() || !(0..=self.reach.radius.into()).contains(&moves) {
            return candidates;
        }
        // Every move is looked up, since that takes no branch and lets cache misses overlap.
        let (mut near, mut rows, mut columns) = (0, key, key);
        for shift in 1..4 {
            rows = (rows << 4) & !FIRST_COLUMN | (rows >> 12) & FIRST_COLUMN;
            columns = columns.rotate_left(16);
            if M::ONE_CELL && shift == 2 {
                continue;
            }
            let mut lines = 0;
            for line in (0..8).rev() {
                let change = match line {
                    0..4 => (key ^ rows) & 0xFFFF << (16 * line),
                    _ => (key ^ columns) & FIRST_COLUMN << (4 * (line - 4)),
                };
                let (word, bits) = place(Cells(key ^ change), moves as usize, self.filter.len());
                let is_near = self.filter.get(word).is_none_or(|word| word & bits == bits);
                lines = 16 * lines + u32::from(is_near);
            }
            near |= lines << shift;
        }
        candidates.masked(near)
    }
}

impl<M: Metric> Bound for Perimeter<'_, M> {
    type Node = Cells;

    fn start(&self, board: Cells) -> Cells {
        if self.filter.is_empty() { board } else { key(board, self.matching.0.spare) }
    }

    fn board(&self, key: &Cells) -> Cells {
        *key
    }

    #[inline]
    fn play(&self, key: &Cells, mv: Move) -> Cells {
        key.apply(mv)
    }

    fn is_goal(&self, key: &Cells) -> bool {
        self.matching.is_goal(key)
    }

    #[inline]
    fn within_moves(
        &self,
        key: &mut Cells,
        last: Option<Move>,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        if last.is_none() || !self.reach.is_first {
            let mut left = 0;
            let open = self.matching.within_moves(key, last, candidates, |needed| {
                left = allowed(needed);
                left
            });
            return self.near(*key, open, left);
        }
        // A pass has no use for a later board's estimate, and the filter alone ends most paths.
        let left = allowed(0);
        let open = self.near(*key, candidates, left);
        if open.is_empty() {
            return open;
        }
        self.matching.within_moves(key, last, open, |_| left)
    }

    fn within_touches(
        &self,
        key: &Cells,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        self.matching.within_touches(key, candidates, allowed)
    }
}
