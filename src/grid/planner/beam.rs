//! Beam search for skeletons: lists of moves that leave few tiles for insertion to finish.
//!
//! Each level keeps the `width` boards with the lowest [estimates](super::survey) among those that
//! are one move on from the level before. No board is stored, only the tree of moves. To expand a
//! node, the search takes back moves as far as the last node's branch point, and plays the rest.

use super::position::Position;
use super::shortlist::{Shortlist, item_at};
use super::survey::{Survey, Weights};
use crate::grid::list::List;
use crate::grid::moves::Run;
use crate::grid::words::{Words, take};
use crate::grid::{Goal, Move, Size};
use crate::puzzle::Axis;

/// Expected lengths are in eighths of a move.
const MOVE: usize = 8;

// These, and the weights, were tuned on shuffles from 5x5 to 20x20. Each pair is for moves and steps.

/// What finishing a skeleton is expected to add to it for each three-cycle that it needs.
const PER_THREE_CYCLE: [usize; 2] = [20, 22];

/// And for each 16 of its estimate, since tiles that are far from home make dear commutators.
const PER_ESTIMATE: [usize; 2] = [2, 6];

const WIDTH_PER_SKELETON: usize = 8;

/// In moves, a long line gains most by bringing many tiles to their columns, conflicts or not.
fn weights(size: Size, in_steps: bool) -> Weights {
    let conflict = if in_steps { 12 } else { 14 - (size.width() + size.height()) as u8 / 4 };
    Weights { stray: 8, further: 6, growth: 2, conflict }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    width: u16,
    /// How many the tree has room for.
    levels: u16,
    /// The moves that lead to each node of the level that is being expanded.
    depth: u16,
    /// The nodes of that level that are still to be expanded.
    waiting: u16,
    /// What is taken off the estimates of the next level, so that they fit in 16 bits.
    floor: i32,
    /// The nodes of the next level so far.
    children: u16,
    /// The depth of the node that the position is at.
    trail_len: u16,
    skeletons: u16,
    /// The least that any node was expected to come to, and that node's depth.
    best: u16,
    best_depth: u16,
    /// Whether it solves the inverse of the board. That takes as many moves, but other ones come to
    /// light, so every second beam does.
    pub is_inverse: bool,
    /// Makes each search differ from the last.
    salt: u16,
    random: u32,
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

impl Beam {
    /// Stands for the beam before the first.
    pub const NONE: Beam = Beam {
        width: 0,
        levels: 0,
        depth: 0,
        waiting: 1,
        floor: 0,
        children: 0,
        trail_len: 0,
        skeletons: 0,
        best: u16::MAX,
        best_depth: 0,
        is_inverse: false,
        salt: 0,
        random: 0,
    };

    /// The beam to follow this one: twice as wide, if `room` words allow. Skeletons that beat a plan
    /// are seldom longer than two thirds of it.
    pub fn next(&self, plan_len: usize, most_levels: usize, room: usize, may_invert: bool) -> Beam {
        let mut levels = (plan_len * 11 / 16 + 2).min(most_levels);
        levels = levels.min(room.saturating_sub(Beam::memory(1, 0)) / 2);
        let mut width = (2 * usize::from(self.width)).clamp(1, usize::from(u16::MAX) / 2);
        while width > 1 && Beam::memory(width, levels) > room {
            width -= 1 + width / 32;
        }
        let (width, levels) = (width as u16, levels as u16);
        let (salt, is_inverse) = (self.salt.wrapping_add(1), may_invert && !self.is_inverse);
        Beam { width, levels, is_inverse, salt, random: self.random, ..Beam::NONE }
    }

    /// The words that the [`Tables`] take.
    fn memory(width: usize, levels: usize) -> usize {
        width + 2 * width.next_power_of_two() + 3 * Beam::most_skeletons(width) + 2 * width * levels
    }

    fn most_skeletons(width: usize) -> usize {
        1 + width / WIDTH_PER_SKELETON
    }

    #[inline(always)]
    fn tables<'a>(&self, mut memory: &'a mut [u16]) -> Tables<'a> {
        let width = usize::from(self.width);
        Tables {
            keys: take(&mut memory, width),
            seen: take(&mut memory, 2 * width.next_power_of_two()),
            expected: take(&mut memory, Beam::most_skeletons(width)),
            skeletons: take(&mut memory, 2 * Beam::most_skeletons(width)),
            tree: memory,
        }
    }

    /// The parent and the move of a node that is `level + 1` moves deep.
    #[inline(always)]
    fn link(&self, tree: &[u16], level: u16, index: u16) -> (u16, Move) {
        let node = usize::from(level) * usize::from(self.width) + usize::from(index);
        let [parent, mv] = item_at(tree, node);
        (parent, Move(mv))
    }

    /// One unit of work: expands a node. Returns `false` once the search is over. `trail` has room for
    /// the levels, and holds the index of each node on the way to the position.
    #[inline(never)]
    pub fn advance<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        trail: &mut [u16],
        memory: &mut [u16],
    ) -> bool {
        let mut tables = self.tables(memory);
        if self.depth == 0 {
            tables.seen.fill(0);
        }
        self.waiting -= 1;
        self.walk_to(self.waiting, position, trail, tables.tree);
        let mut survey = Survey::new(weights(position.size(), position.in_steps));
        survey.take(position);
        if self.depth < self.levels {
            self.offer_children(position, &survey, trail, &mut tables);
        }
        self.offer_skeleton(position, &survey, &mut tables);
        if self.waiting > 0 {
            return true;
        }

        (self.waiting, self.children) = (self.children, 0);
        self.depth += 1;
        let patience = 4 + position.size().cells() as u16 / 8;
        self.waiting > 0 && self.depth <= self.best_depth + patience
    }

    #[inline(never)]
    fn offer_children<G: Goal>(
        &mut self,
        position: &Position<'_, G>,
        survey: &Survey,
        trail: &[u16],
        Tables { keys, seen, tree, .. }: &mut Tables<'_>,
    ) {
        let backwards = (0..self.depth).rev();
        let path = backwards.map(|level| self.link(tree, level, trail.at(level.into())).1);
        let run = Run::ending(position.size(), position.in_steps, path);
        let level = 2 * usize::from(self.depth) * usize::from(self.width);
        let items = tree.get_mut(level..).unwrap_or_default();
        if self.children == 0 {
            self.floor = survey.total() - i32::from(i16::MAX);
        }
        let mut next = Shortlist { keys, items, len: &mut self.children };
        let hash = position.hash().wrapping_add(self.salt.into());

        for axis in Axis::ALL {
            for line in 0..position.size().lines(axis) {
                let outlook = survey.outlook(position, axis, line);
                // Ties are broken at random, so that a beam which cannot grow is still worth repeating.
                self.random = self.random.wrapping_mul(0x2C92_77B5).wrapping_add(1);
                let base = survey.total() - self.floor + (self.random >> 30) as i32;
                for shift in position.shifts(axis) {
                    let (mv, limit) = (Move::of(axis, line, shift), i32::from(next.bar()) - base);
                    if let Some(change) = survey.change(position, &outlook, mv, limit)
                        && run.is_lengthened_by(mv)
                        && is_new(seen, hash.wrapping_add(position.hash_change(mv)))
                    {
                        next.add((base + change) as u16, [self.waiting, mv.0]);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn offer_skeleton<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        survey: &Survey,
        Tables { expected, skeletons, .. }: &mut Tables<'_>,
    ) {
        let metric = usize::from(position.in_steps);
        let mut best = Shortlist { keys: expected, items: skeletons, len: &mut self.skeletons };
        let base =
            MOVE * usize::from(self.depth) + PER_ESTIMATE[metric] * survey.total() as usize / 16;
        let length = |three_cycles: usize| base + PER_THREE_CYCLE[metric] * three_cycles;

        // A three-cycle places at most three tiles. Most nodes fail on that, before cycles are counted.
        if length(survey.misplaced * 5 / 16) < best.bar().into()
            && let Some(three_cycles) = position.three_cycles(survey.misplaced)
            && length(three_cycles) < best.bar().into()
        {
            let length = length(three_cycles) as u16;
            best.add(length, [self.depth, self.waiting]);
            if length <= self.best {
                (self.best, self.best_depth) = (length, self.depth);
            }
        }
    }

    /// Moves the position to a node of the current level.
    #[inline(never)]
    fn walk_to<G: Goal>(
        &mut self,
        mut index: u16,
        position: &mut Position<'_, G>,
        trail: &mut [u16],
        tree: &[u16],
    ) {
        let mut shared = self.depth;
        while let Some(level) = shared.checked_sub(1) {
            let old = trail.exchange(level.into(), index);
            if level < self.trail_len {
                if old == index {
                    break;
                }
                position.board.rotate(position.size().undo(self.link(tree, level, old).1));
            }
            index = self.link(tree, level, index).0;
            shared = level;
        }
        for level in shared..self.depth {
            position.board.rotate(self.link(tree, level, trail.at(level.into())).1);
        }
        self.trail_len = self.depth;
    }

    /// Once the search is over, takes out the most promising skeleton, if any is left.
    #[inline(never)]
    pub fn take_skeleton(&self, moves: &mut List<'_>, memory: &mut [u16]) -> bool {
        let Tables { expected, skeletons, tree, .. } = self.tables(memory);
        let best = (0..usize::from(self.skeletons)).min_by_key(|&index| expected.at(index));
        let Some(best) = best.filter(|&best| expected.exchange(best, u16::MAX) < u16::MAX) else {
            return false;
        };
        let [depth, mut index] = item_at(skeletons, best);
        moves.len = depth.into();
        for level in (0..depth).rev() {
            let (parent, mv) = self.link(tree, level, index);
            moves.words.put(level.into(), mv.0);
            index = parent;
        }
        true
    }
}

/// Notes a board's fingerprint, and tells whether it was not there. A wrong answer only costs a node.
#[inline(always)]
fn is_new(seen: &mut [u16], hash: u32) -> bool {
    let hash = hash.wrapping_mul(0x9E37_79B1);
    let index = (hash >> 16) as usize & seen.len().wrapping_sub(1);
    seen.exchange(index, hash as u16) != hash as u16
}
