//! The bound of the `tables` feature: walking distance with conflicts, a pattern database.
//!
//! It is the least number of row moves in a relaxed puzzle, where column moves are free and every
//! tile that comes home lands as a keeper. That depends only on each column's *kind*: how many of
//! its tiles are bound for each column, and its conflicts. `generate.rs` computes the tables.
//!
//! A move must pass three tests, each dearer and stronger than the one before: its touches, in
//! `simd`; its walking distance; and the Bloom filters of `filter`.

mod layout;
mod sift;
mod table;

use self::sift::{few_touches, retain};
use self::table::needs;
use super::Bound;
use super::filter::{BoardAndInverse, Filters, fingerprint};
use super::line::Line;
use super::offsets::Offsets;
use crate::puzzle::cells::{ONES, subtract_fields};
use crate::puzzle::{Axis, Cells, Metric, Move, MoveSet};

/// Walking distance, raised wherever the filters know better.
#[derive(Clone, Copy)]
pub(crate) struct WalkingDistance<F>(pub F);

/// Most boards within a few moves are solved with hardly a wrong turn, and sooner without the
/// filters. They are asked only after this many moves have been taken back.
const UNDOS_BEFORE_FILTERS: u32 = 16;

/// Rows come first in each pair.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    board: [Offsets; 2],
    /// The inverse board, which only the filters need. It is unset until they are in use. `play`
    /// leaves it one move behind, since most boards are dropped before they reach the filters.
    inverse: [Offsets; 2],
    /// For each axis, a stack of 4-bit lower bounds. The newest is in the low nibble. A move of the
    /// axis pushes one, and undoing it pops one, so what the filters showed is not lost. A bound
    /// that falls off the far end comes back as 0, which is still a lower bound.
    moves: [u64; 2],
    // These leave no padding, which would make each copy of a node dearer.
    touches: [i16; 2],
    /// Counts down from [`UNDOS_BEFORE_FILTERS`]. The filters are in use at 0.
    undos_before_filters: u32,
}

/// Runs the body with the move's axis as a constant, which keeps a node in registers.
macro_rules! with_axis {
    ($mv:expr, |$axis:ident| $body:expr) => {
        match $mv.axis() {
            Axis::Row => {
                let $axis = 0;
                $body
            }
            Axis::Column => {
                let $axis = 1;
                $body
            }
        }
    };
}

impl Node {
    #[inline(always)]
    fn moves(&self, axis: usize) -> i32 {
        (self.moves[axis] % 16) as i32
    }

    #[inline(always)]
    fn view(&self, axis: usize) -> BoardAndInverse {
        BoardAndInverse { board: self.board[axis % 2], inverse: self.inverse[axis % 2] }
    }

    /// Moves the board, and gives the walking distance of the move's axis.
    #[inline(always)]
    fn move_board<M: Metric>(&mut self, axis: usize, mv: Move) -> i32 {
        let line = Line::of(mv.to_byte());
        self.board[axis] = line.shift_row(self.board[axis]);
        self.board[1 - axis] = line.turn_column(self.board[1 - axis]);
        let needed = needs::<M>(self.board[axis]);
        self.touches[axis] = needed.touches as i16;
        needed.moves
    }

    #[inline(always)]
    fn move_inverse(&mut self, mv: Move) {
        let line = Line::of(mv.to_byte());
        with_axis!(mv, |axis| {
            self.inverse[axis] = line.shift_row_in_inverse(self.inverse[axis]);
            self.inverse[1 - axis] = line.turn_column_in_inverse(self.inverse[1 - axis]);
        });
    }

    /// With one move left, the first stranger shows the only one that can do, as a `MoveSet`'s bit.
    #[inline(always)]
    fn finishing_move(&self) -> u32 {
        let (axis, Offsets(offsets)) =
            if self.touches[0] != 0 { (0, self.board[0]) } else { (1, self.board[1]) };
        let nibble = (offsets & (3 * ONES)).trailing_zeros() & 0b11_1100;
        1 << (16 * axis + nibble % 16 + (offsets >> nibble) as u32 % 4)
    }

    /// Plays on the inverse the move that it lags by, if it still does.
    #[inline(always)]
    fn update_inverse(&mut self, inverse_lags_by: &mut Option<Move>) {
        if let Some(mv) = inverse_lags_by.take() {
            self.move_inverse(mv);
        }
    }

    #[inline(never)]
    fn inverse_of([_, by_rows]: [Offsets; 2]) -> [Offsets; 2] {
        let negated_cells = subtract_fields(0, Cells::SORTED.0);
        let board = Cells(subtract_fields(Cells(by_rows.0).halves_swapped().0, negated_cells));
        Offsets::of(board.inverse())
    }
}

impl<F: Filters> WalkingDistance<F> {
    /// Walking distance is exact up to 1, so no filter is needed there.
    #[inline(always)]
    fn is_in_reach(moves: i32) -> bool {
        (2..=F::REACH).contains(&moves)
    }

    /// How many more moves than `least` the filters show that an axis needs, up to `spare`.
    #[inline(never)]
    fn extra_moves(&self, view: BoardAndInverse, least: i32, spare: i32) -> i32 {
        let (fingerprint, most) = (fingerprint(view), spare.min(F::REACH + 1 - least));
        (0..most).find(|extra| self.0.may_be_within(fingerprint, least + extra)).unwrap_or(most)
    }

    /// The open moves after which the filters allow their axis to finish in what is `left` for it.
    #[inline(always)]
    fn filter(&self, node: &Node, open: MoveSet, left: [i32; 2]) -> MoveSet {
        let mut to_ask = open.bits();
        let mut fingerprints = [0; 32];
        for (axis, &left) in left.iter().enumerate() {
            let half = 0xFFFF << (16 * axis);
            if !Self::is_in_reach(left) {
                to_ask &= !half;
            }
            for mv in open.masked(to_ask & half) {
                let after = node.view(axis).shift_row(Line::of(mv.to_byte()));
                fingerprints[usize::from(mv.to_byte() % 32)] = fingerprint(after);
            }
        }
        // In a loop of their own, the look-ups are close enough for their cache misses to overlap.
        let ruled_out = open.masked(to_ask).map(|mv| {
            let fingerprint = fingerprints[usize::from(mv.to_byte() % 32)];
            u32::from(!self.0.may_be_within(fingerprint, left[mv.axis() as usize])) << mv.to_byte()
        });
        open.masked(!ruled_out.sum::<u32>())
    }
}

impl<M: Metric, F: Filters<Metric = M>> Bound for WalkingDistance<F> {
    type Node = Node;

    #[inline]
    fn start(&self, board: Cells) -> Node {
        let board = Offsets::of(board);
        let [rows, columns] = [needs::<M>(board[0]), needs::<M>(board[1])];
        Node {
            board,
            inverse: board,
            moves: [rows.moves as u64, columns.moves as u64],
            touches: [rows.touches as i16, columns.touches as i16],
            undos_before_filters: UNDOS_BEFORE_FILTERS,
        }
    }

    #[inline]
    fn board(&self, node: &Node) -> Cells {
        node.board[0].board()
    }

    #[inline(always)]
    fn play(&self, node: &Node, mv: Move) -> Node {
        let mut node = *node;
        with_axis!(mv, |axis| {
            // A move saves one at most, so the parent's bound less one holds too (pathmax).
            let moves = node.move_board::<M>(axis, mv).max(node.moves(axis) - 1);
            debug_assert!((0..16).contains(&moves));
            node.moves[axis] = node.moves[axis] << 4 | moves as u64;
        });
        node
    }

    #[inline(always)]
    fn undo(&self, node: &mut Node, mv: Move) {
        with_axis!(mv, |axis| {
            node.move_board::<M>(axis, mv.inverse());
            node.moves[axis] >>= 4;
        });
        match node.undos_before_filters {
            0 => node.move_inverse(mv.inverse()),
            1 => node.inverse = Node::inverse_of(node.board),
            _ => {}
        }
        node.undos_before_filters = node.undos_before_filters.saturating_sub(1);
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.board[0].0 == 0
    }

    #[inline(always)]
    fn within_moves(
        &self,
        node: &mut Node,
        last: Option<Move>,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        let needed = node.moves(0) + node.moves(1);
        // The moves that this pass allows beyond what the board needs.
        let mut spare = allowed(needed) + 1 - needed;
        let uses_filters = node.undos_before_filters == 0;
        let mut inverse_lags_by = last;
        // With none to spare, the filters have already passed this board, when `last` was chosen.
        if uses_filters && spare > 0 {
            for axis in 0..2 {
                let (least, has_changed) =
                    (node.moves(axis), last.is_none_or(|mv| mv.axis() as usize == axis));
                if has_changed && Self::is_in_reach(least) {
                    node.update_inverse(&mut inverse_lags_by);
                    let extra = self.extra_moves(node.view(axis), least, spare);
                    (node.moves[axis], spare) = (node.moves[axis] + extra as u64, spare - extra);
                }
            }
        }

        // The moves that an axis may still need after a move of its own.
        let left = [node.moves(0) + spare - 1, node.moves(1) + spare - 1];
        let slack = |axis: usize| 4 * left[axis] - i32::from(node.touches[axis]);
        let likely = if needed + spare == 1 {
            node.finishing_move()
        } else {
            few_touches::<M>(node.board, [slack(0), slack(1)]).unwrap_or(u32::MAX)
        };
        let open = retain::<M>(node.board, candidates.masked(likely), left, |need| need.moves);
        if open.is_empty() || !uses_filters {
            return open;
        }

        node.update_inverse(&mut inverse_lags_by);
        debug_assert!(node.inverse == Node::inverse_of(node.board));
        self.filter(node, open, left)
    }

    #[inline(always)]
    fn within_touches(
        &self,
        node: &Node,
        candidates: MoveSet,
        allowed: impl FnOnce(i32) -> i32,
    ) -> MoveSet {
        let needed = [i32::from(node.touches[0]), i32::from(node.touches[1])];
        let slack = allowed(needed[0] + needed[1]) - needed[0] - needed[1];
        match few_touches::<M>(node.board, [slack; 2]) {
            Some(moves) => candidates.masked(moves),
            None => {
                let most = [needed[0] + slack, needed[1] + slack];
                retain::<M>(node.board, candidates, most, |need| need.touches)
            }
        }
    }
}
