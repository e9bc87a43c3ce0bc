//! Beam search for skeletons: lists of moves that leave few tiles for insertion to finish.
//!
//! Each level keeps the `width` boards with the lowest [estimates](super::heuristic) among those that
//! are one move on from the level before. No board is stored, only the tree of moves. To expand a
//! node, the search takes back moves as far as the last node's branch point, and plays the rest.

use super::heap::{BoundedHeap, item_at};
use super::heuristic::{Heuristic, Weights};
use super::position::Position;
use crate::grid::list::List;
use crate::grid::scramble::Noise;
use crate::grid::words::{Words, take};
use crate::grid::{Goal, Move, Size};
use crate::puzzle::Axis;

/// Expected lengths are in eighths of a move.
const MOVE: usize = 8;

// These, and the weights, were tuned on shuffles from 5x5 to 20x20. Each pair is for moves and steps.

/// What finishing a skeleton is expected to add to it for each three-cycle that it needs.
const PER_THREE_CYCLE: [usize; 2] = [20, 22];

/// And for each 16 of its estimate, since tiles that are far from home make dear commutators.
const PER_ESTIMATE: [i32; 2] = [2, 6];

/// A skeleton is worth finishing unless it is expected to be this much longer than the best so far.
const MARGIN: u16 = 6 * MOVE as u16;

/// A move that adds this much to the estimate is not tried.
const TOO_STEEP: i32 = 14;

/// In moves, a long line gains most by bringing many tiles to their columns, conflicts or not.
fn weights(size: Size, in_steps: bool) -> Weights {
    let conflict = if in_steps { 12 } else { 14 - (size.width() + size.height()) as u8 / 4 };
    Weights { stray: 8, further: 6, growth: 2, conflict }
}

/// Finishing is a lottery in which small boards have cheap tickets. So a beam keeps a skeleton for
/// each unit of its width at 5x5, for every fourth at 9x9, and so on.
fn most_skeletons(size: Size, width: usize) -> usize {
    1 + (width >> ((size.width() + size.height()) / 4).saturating_sub(2))
}

/// The default stands for the beam before the first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Beam {
    width: u16,
    /// How many the tree has room for.
    levels: u16,
    /// The moves that lead to each node of the level that is being expanded.
    depth: u16,
    /// The nodes of that level that are still to be expanded.
    waiting: u16,
    /// The index, in its level, of the node that the position is at.
    node: u16,
    /// What is taken off the estimates of the next level, modulo 2¹⁶, so that they fit in 16 bits.
    floor: u16,
    /// The nodes of the next level so far.
    children: u16,
    skeletons: u16,
    /// The least length that any node might come to, and that node's depth.
    best: u16,
    best_depth: u16,
    /// The least length that a skeleton of any beam so far was expected to come to.
    record: u16,
    /// Whether it solves the inverse of the board. That takes as many moves, but other ones come to
    /// light, so every second beam does.
    pub is_inverse: bool,
    noise: Noise,
}

/// The beam's share of the planner's memory.
struct Tables<'a> {
    /// The estimates of the next level.
    keys: &'a mut [u16],
    /// Fingerprints of boards that have been offered, so that each is kept only once.
    seen: &'a mut [u16],
    /// The most promising nodes of all levels: the length that each is expected to come to, ...
    expected: &'a mut [u16],
    /// ... and its depth and index.
    skeletons: &'a mut [u16],
    /// By level and index, a node's parent and its move.
    tree: &'a mut [u16],
}

impl<'a> Tables<'a> {
    /// The words that `new` divides.
    fn words(size: Size, width: usize, levels: usize) -> usize {
        (3 + 2 * levels) * width + 3 * most_skeletons(size, width)
    }

    #[inline(never)]
    fn new(size: Size, width: usize, mut memory: &'a mut [u16]) -> Tables<'a> {
        Tables {
            keys: take(&mut memory, width),
            seen: take(&mut memory, 2 * width),
            expected: take(&mut memory, most_skeletons(size, width)),
            skeletons: take(&mut memory, 2 * most_skeletons(size, width)),
            tree: memory,
        }
    }
}

impl Beam {
    /// For the finisher.
    pub const PATIENCE: u16 = 32;

    /// Begins the next beam, with up to `most_levels`: twice as wide, if `room` words allow.
    pub fn begin_next(&mut self, size: Size, most_levels: usize, room: usize, may_invert: bool) {
        let memory = |width, levels| Tables::words(size, width, levels);
        let levels = most_levels.min(room.saturating_sub(memory(1, 0)) / 2);
        let mut width = (2 * usize::from(self.width)).clamp(1, usize::from(u16::MAX) / 2);
        while width > 1 && memory(width, levels) > room {
            width -= 1 + width / 32;
        }
        *self = Beam {
            width: width as u16,
            levels: levels as u16,
            is_inverse: may_invert && !self.is_inverse,
            waiting: 1,
            best: u16::MAX,
            record: if self.width == 0 { u16::MAX } else { self.record },
            noise: self.noise,
            ..Beam::default()
        };
    }

    /// The parent and the move of a node that is `level + 1` moves deep.
    #[inline(always)]
    fn link(&self, tree: &[u16], level: usize, node: u16) -> (u16, Move) {
        let [parent, mv] = item_at(tree, level * usize::from(self.width) + usize::from(node));
        (parent, Move(mv))
    }

    /// One unit of work: expands a node. Returns `false` once the search is over. `path` has the moves
    /// that lead to the position, and room for the levels.
    #[inline(never)]
    pub fn advance<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        path: &mut List<'_>,
        memory: &mut [u16],
    ) -> bool {
        let mut tables = Tables::new(position.size(), self.width.into(), memory);
        if self.depth == 0 {
            tables.seen.fill(0);
        }
        self.waiting -= 1;
        self.walk_to(self.waiting, position, path, tables.tree);
        let mut estimate = Heuristic::EMPTY;
        estimate.evaluate(position, weights(position.size(), position.in_steps));
        if self.depth < self.levels {
            self.offer_children(position, &estimate, path, &mut tables);
        }
        self.offer_skeleton(position, &estimate, &mut tables);
        if self.waiting > 0 {
            return true;
        }

        (self.waiting, self.children) = (self.children, 0);
        self.depth += 1;
        let patience = 4 + position.size().cells() as u16 / 8;
        self.waiting > 0 && self.depth <= self.best_depth + patience
    }

    fn offer_children<G: Goal>(
        &mut self,
        position: &Position<'_, G>,
        estimate: &Heuristic,
        path: &List<'_>,
        Tables { keys, seen, tree, .. }: &mut Tables<'_>,
    ) {
        let level = 2 * usize::from(self.depth) * usize::from(self.width);
        let items = tree.get_mut(level..).unwrap_or_default();
        if self.children == 0 {
            self.floor = (estimate.total() as u16).wrapping_sub(u16::MAX / 2);
        }
        let base = i32::from((estimate.total() as u16).wrapping_sub(self.floor));
        let mut next = BoundedHeap { keys, items, len: &mut self.children };
        let hash = position.hash();

        for axis in Axis::ALL {
            let mut tried = Move::of(axis, 0, 0);
            while let Some((mv, delta)) =
                estimate.next_move(position, tried, (i32::from(next.bar()) - base).min(TOO_STEEP))
            {
                tried = mv;
                // A little noise makes a beam that cannot grow still worth repeating.
                let key = (base + delta + (self.noise.next() >> 29) as i32) as u16;
                if key < next.bar()
                    && path.growth(mv) > 0
                    && is_new(seen, hash.wrapping_add(position.hash_change(mv)))
                {
                    next.add(key, [self.node, mv.0]);
                }
            }
        }
    }

    fn offer_skeleton<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        estimate: &Heuristic,
        Tables { expected, skeletons, .. }: &mut Tables<'_>,
    ) {
        let metric = usize::from(position.in_steps);
        let base = MOVE * usize::from(self.depth)
            + (PER_ESTIMATE[metric] * estimate.total() / 16) as usize;
        // A three-cycle places at most three tiles. Most nodes fail on that, before cycles are counted.
        let least = base + PER_THREE_CYCLE[metric] * estimate.misplaced * 3 / 8;
        if least <= self.best.into() {
            (self.best, self.best_depth) = (least as u16, self.depth);
        }

        let mut kept = BoundedHeap { keys: expected, items: skeletons, len: &mut self.skeletons };
        let bar = kept.bar().min(self.record.saturating_add(MARGIN)).into();
        if least < bar
            && let Some(three_cycles) = position.three_cycles(estimate.misplaced)
            && let length = base + PER_THREE_CYCLE[metric] * three_cycles
            && length < bar
        {
            kept.add(length as u16, [self.depth, self.node]);
            self.record = self.record.min(length as u16);
        }
    }

    /// Moves the position to a node of the current level, from one of that level or the one before.
    #[inline(never)]
    fn walk_to<G: Goal>(
        &mut self,
        node: u16,
        position: &mut Position<'_, G>,
        path: &mut List<'_>,
        tree: &[u16],
    ) {
        let (mut old, mut new) = (self.node, node);
        let mut level = usize::from(self.depth);
        while level > path.len || old != new {
            level -= 1;
            if level < path.len {
                let (parent, mv) = self.link(tree, level, old);
                position.board.rotate(position.size().undo(mv));
                old = parent;
            }
            let (parent, mv) = self.link(tree, level, new);
            path.words.put(level, mv.0);
            new = parent;
        }
        (self.node, path.len) = (node, self.depth.into());
        path.moves().skip(level).for_each(|mv| position.board.rotate(mv));
    }

    /// Once the search is over, takes out a skeleton, if any is left. The end of a heap has its better
    /// half, so that comes first.
    #[inline(never)]
    pub fn take_skeleton(&mut self, moves: &mut List<'_>, memory: &mut [u16]) -> bool {
        let Tables { skeletons, tree, .. } = Tables::new(moves.size, self.width.into(), memory);
        let Some(last) = self.skeletons.checked_sub(1) else { return false };
        self.skeletons = last;
        let [depth, mut node] = item_at(skeletons, last.into());
        moves.len = depth.into();
        for level in (0..moves.len).rev() {
            let (parent, mv) = self.link(tree, level, node);
            match self.is_inverse {
                true => moves.words.put(moves.len - 1 - level, moves.size.undo(mv).0),
                false => moves.words.put(level, mv.0),
            }
            node = parent;
        }
        true
    }
}

/// Notes a board's fingerprint, and tells whether it was not there. A wrong answer only costs a node.
#[inline(always)]
fn is_new(seen: &mut [u16], hash: u32) -> bool {
    let hash = hash.wrapping_mul(0x9E37_79B1);
    let index = ((hash >> 16) * seen.len() as u32) >> 16;
    seen.exchange(index as usize, hash as u16) != hash as u16
}
