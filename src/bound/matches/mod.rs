//! The bound towards a pattern: leavers and touches, where tiles have no single home.
//!
//! The tiles that no row move touches stay in their column and rotate with it, so under one of the
//! column's four rotations they all match the goal. The rest are the leavers under that rotation.
//! Each needs one touch, or two if no column within one move's reach accepts it. Which rotation a
//! solution uses is not known, so each column counts with its best.
//!
//! In steps, an axis also needs at least what `shortages` says.
//!
//! `scalar` and `vectors` do the same counting, and give exactly the same moves: a search towards a
//! pattern can be cut off by its units, and must still answer alike in every build.

#[cfg(not(vectors))]
mod scalar;
mod shortages;
#[cfg(vectors)]
mod vectors;

#[cfg(not(vectors))]
use self::scalar::{Prepared, Scores};
use self::shortages::Shortages;
#[cfg(vectors)]
use self::vectors::{Prepared, Scores};
use super::{AxisNeed, Bound};
use crate::puzzle::cells::ONES;
use crate::puzzle::{Cells, Metric, Move, MoveSet, Pattern};

const NIBBLE_ONES: u32 = ONES as u32;

/// A pattern, prepared for counting the tiles that match it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matches {
    /// As row moves see it, and transposed.
    goals: [Goal; 2],
    prepared: Prepared,
    /// A bit for each tile that open cells accept: one of which the board has some to spare.
    pub(super) spare: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Goal {
    /// Open cells hold a spare tile, which they would accept anyway.
    tiles: Cells,
    /// Every bit of each open cell.
    open: Cells,
}

impl Matches {
    /// For a board whose every tile is the first. It is all zeros, so firmware need not store it.
    pub const ONE_COLOUR: Matches = Matches {
        goals: [Goal { tiles: Cells(0), open: Cells(0) }; 2],
        prepared: Prepared::ZEROS,
        spare: 0,
    };

    #[inline(never)]
    pub fn new<M: Metric>(pattern: Pattern, spare: u16) -> Matches {
        let (filled, prepared) = Prepared::new::<M>(pattern, spare);
        let goal = Goal { tiles: filled, open: Cells::mask(pattern.to_bits().1) };
        let transposed = Goal { tiles: goal.tiles.mirrored(), open: goal.open.mirrored() };
        Matches { goals: [goal, transposed], prepared, spare }
    }

    #[inline]
    pub fn is_goal(&self, board: Cells) -> bool {
        let Goal { tiles, open } = self.goals[0];
        (board.0 ^ tiles.0) & !open.0 == 0
    }

    /// The tile that a cell wants, unless it is open.
    #[inline]
    pub fn wanted(&self, cell: u32) -> Option<u32> {
        let Goal { tiles, open } = self.goals[0];
        (open.get(cell) == 0).then(|| tiles.get(cell))
    }

    /// How many cells want a tile other than the one they hold.
    #[inline]
    pub fn misplaced(&self, board: Cells) -> u32 {
        let Goal { tiles, open } = self.goals[0];
        Cells((board.0 ^ tiles.0) & !open.0).count_nonzero()
    }

    /// Gives each tile a cell that accepts it, its own where it can, so that the moves which sort
    /// the result also reach the pattern.
    pub fn assign(&self, board: Cells) -> Cells {
        let Goal { tiles, open } = self.goals[0];
        let (mut homes, mut unassigned) = (Cells(0), u32::from(u16::MAX));
        for is_open in [false, true] {
            for home in (0..16).filter(|&home| (open.get(home) != 0) == is_open) {
                let suits = |&cell: &u32| {
                    unassigned >> cell & 1 == 1 && (is_open || board.get(cell) == tiles.get(home))
                };
                if let Some(cell) = (home..home + 16).map(|cell| cell % 16).find(suits) {
                    (homes, unassigned) = (homes.flip(cell, home), unassigned - (1 << cell));
                }
            }
        }
        debug_assert!(unassigned == 0, "the board lacks a tile that the pattern wants");
        homes
    }
}

/// The bound towards a pattern, in the metric that the pattern was prepared for.
pub(crate) struct Matching<'a, M>(pub &'a Matches, pub M);

impl<M: Metric> Bound for Matching<'_, M> {
    type Node = Cells;

    #[inline]
    fn start(&self, board: Cells) -> Cells {
        board
    }

    #[inline]
    fn board(&self, board: &Cells) -> Cells {
        *board
    }

    #[inline]
    fn play(&self, board: &Cells, mv: Move) -> Cells {
        board.apply(mv)
    }

    #[inline]
    fn is_goal(&self, board: &Cells) -> bool {
        self.0.is_goal(*board)
    }

    /// Steps are scored by leavers and by the worst pair of their axis. Touches and the other pairs
    /// are counted only on the board itself, so a few of the steps fail as soon as they are played.
    #[inline]
    fn within_moves(
        &self,
        &mut board: &mut Cells,
        _: Option<Move>,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        Scores::lend::<M>(
            self.0,
            board,
            #[inline(always)]
            |scores| {
                let mut needed = scores.moves();
                let (mut shortages, mut pairs) = (Shortages::BLANK, [None; 2]);
                if M::ONE_CELL {
                    shortages.count(board, &self.0.goals[0]);
                    let worst = [shortages.worst(false), shortages.worst(true)];
                    needed = [needed[0].max(worst[0].lacking), needed[1].max(worst[1].lacking)];
                    pairs = [Some(worst[0]), Some(worst[1])];
                }
                let allowed = allowed(needed[0] + needed[1]);
                // A move saves one at most.
                if allowed < needed[0] + needed[1] - 1 {
                    return candidates.masked(0);
                }
                let left =
                    |other| AxisNeed { moves: allowed - other, touches: 4 * (allowed - other) };
                scores.moves_within::<M>(
                    candidates,
                    [left(needed[1]), left(needed[0])],
                    [&pairs[0], &pairs[1]],
                )
            },
        )
    }

    #[inline]
    fn within_touches(
        &self,
        &board: &Cells,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        Scores::lend::<M>(
            self.0,
            board,
            #[inline(always)]
            |scores| {
                let needed = scores.touches();
                let allowed = allowed(needed[0] + needed[1]);
                let left = |other| AxisNeed { moves: 4, touches: allowed - other };
                scores.moves_within::<M>(candidates, [left(needed[1]), left(needed[0])], [&None; 2])
            },
        )
    }
}
