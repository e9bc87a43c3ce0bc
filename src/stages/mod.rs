//! A solution of any board in bounded work, by growing a solved block in stages.
//!
//! Each stage is small enough for a table of every state. After stages two and four the block is
//! square, so a pair of stages works as well on the board mirrored in its diagonal. Both ways are
//! walked side by side, and the first to arrive is kept.

mod layout;
mod table;
#[cfg(test)]
mod tests;

use self::layout::{ENTRIES_PER_BYTE, ENTRY_BITS, STAGES, Stage};
use crate::plan::Plan;
use crate::puzzle::{Cells, Metric, Move, MoveSet};

const _: () = assert!(LONGEST_IN_STEPS + 2 <= crate::plan::CAPACITY);

/// The longest plan for any board. The tests enumerate every state of each pair of stages.
pub(crate) const LONGEST_IN_MOVES: usize = 32;
pub(crate) const LONGEST_IN_STEPS: usize = 41;
/// The most steps in one pair of stages.
const LONGEST_PAIR: usize = 16;

/// Makes a plan, one move at a time.
#[derive(Clone, Debug)]
pub(crate) struct Planner<M> {
    /// On the board as it is, and mirrored.
    walkers: [Walker; 2],
    /// The stage at which both set out.
    first_stage: u8,
    /// The cell that the block grows from. The walkers see the board shifted to put it first.
    corner: u8,
    /// The moves of the stages before that.
    pub plan: Plan<M>,
}

impl<M: Metric> Planner<M> {
    /// Two walkers make at most a pair's moves each, and one more call finds each pair done.
    pub const MOST_ADVANCES: u32 = 3 * (2 * LONGEST_PAIR as u32 + 1);

    /// A planner that must be [started](Planner::start). Two steps spare small chips a `memcpy`.
    #[inline(always)]
    pub const fn new() -> Self {
        let walkers = [Walker::new(), Walker::new()];
        Planner { walkers, first_stage: 0, corner: 0, plan: Plan::new() }
    }

    /// The plans from the 16 corners have lengths that have little to do with each other.
    pub fn start(&mut self, board: Cells, corner: u8) {
        self.corner = corner;
        self.plan.truncate(0);
        self.set_out(board.seen_from(corner).inverse(), 0);
    }

    /// Starts both walkers on a pair of stages.
    #[inline(never)]
    fn set_out(&mut self, mut places: Cells, stage: u8) {
        self.first_stage = stage;
        for walker in &mut self.walkers {
            walker.places = places;
            walker.stage = stage;
            walker.moves.clear();
            places = mirror(places);
        }
    }

    /// Where to start again if this plan is too long. In moves every plan fits a solution.
    pub fn next_corner(&self) -> Option<u8> {
        (M::ONE_CELL && self.corner < 15).then(|| self.corner + 1)
    }

    /// Finds one more move. Returns `false` once the plan is whole.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        let end = self.first_stage + 2;
        // The last stage is its own mirror image, so one walker is enough for it.
        let has_rival = usize::from(end) <= STAGES.len();
        let mirrored = has_rival && self.walkers[1].moves.len() < self.walkers[0].moves.len();
        let walker = &mut self.walkers[usize::from(mirrored)];
        if walker.advance::<M>(end) {
            return true;
        }
        for &mv in &walker.moves {
            let mv = if mirrored { mv.mirrored() } else { mv };
            self.plan.push(if M::ONE_CELL { mv.counted_from(self.corner) } else { mv });
        }
        let places = if mirrored { mirror(walker.places) } else { walker.places };
        self.set_out(places, end);
        has_rival
    }
}

#[derive(Clone, Debug)]
struct Walker {
    /// For each tile, its cell.
    places: Cells,
    stage: u8,
    moves: heapless::Vec<Move, LONGEST_PAIR, u8>,
}

impl Walker {
    #[inline(always)]
    const fn new() -> Walker {
        Walker { places: Cells(0), stage: 0, moves: heapless::Vec::new() }
    }

    /// Makes one move, or returns `false` if every stage before `end` is done.
    fn advance<M: Metric>(&mut self, end: u8) -> bool {
        while let Some(stage) = STAGES.get(usize::from(self.stage)).filter(|_| self.stage < end) {
            let place = |tile| self.places.get((stage.homes >> (4 * tile)) % 16) << (4 * tile);
            let places = (0..stage.tile_count % 8).map(place).sum();
            if let Some(mv) = way_down::<M>(stage, places) {
                let shift = |half| u64::from(layout::shift(half as u32, mv.to_byte(), 8));
                self.places = Cells(shift(self.places.0) + (shift(self.places.0 >> 32) << 32));
                let fits = self.moves.push(mv).is_ok();
                debug_assert!(fits, "a pair of stages of more than {LONGEST_PAIR} moves");
                return fits;
            }
            self.stage += 1;
        }
        false
    }
}

/// The first move that brings the stage's tiles nearer home, unless they are there.
#[inline(never)]
fn way_down<M: Metric>(stage: &Stage, places: u32) -> Option<Move> {
    if places == stage.homes {
        return None;
    }
    let nearer = entry::<M>(stage, places).checked_sub(1).unwrap_or(2);
    MoveSet::all::<M>().masked(stage.lines).find(|mv| {
        let after = layout::shift(places, mv.to_byte(), stage.tile_count);
        after != places && entry::<M>(stage, after) == nearer
    })
}

#[inline(never)]
fn entry<M: Metric>(stage: &Stage, places: u32) -> u8 {
    let state = stage.state(places);
    let byte = table::byte::<M>(state / ENTRIES_PER_BYTE);
    (byte >> (state % ENTRIES_PER_BYTE * ENTRY_BITS)) % (1 << ENTRY_BITS)
}

#[inline(never)]
fn mirror(places: Cells) -> Cells {
    places.mirrored().halves_swapped()
}
