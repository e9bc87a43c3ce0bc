//! An estimate of how far a board is from its goal, and of how each move would change that.
//!
//! Only row moves take a tile to another column, so the estimate has a part for each axis. Said of
//! row moves:
//!
//! - A *stray* is in the wrong column. A row move has to touch it, and in steps once for each column
//!   that it has to go.
//! - The other tiles of a column each *vote* for the turn of that column which would take them home.
//!   Those that no row move touches all turn together, so every tile outside the majority is a
//!   *conflict*. It has to leave the column and come back, which is two touches.
//!
//! ```text
//!   goal   board
//!    A       K      votes to turn the column by 2     \
//!    F       P      votes to turn the column by 2     /  the majority
//!    K       F      votes to turn the column by 3: a conflict
//!    P       B      belongs in another column: a stray
//! ```
//!
//! Where tiles repeat or cells are open, a tile has no single home. It then votes for every turn that
//! takes it to a cell which accepts it, and each tile outside the majority counts as a stray.
//!
//! A row move changes one tile in each column, and nothing in the other axis's part. So one count of
//! the votes prices all the board's moves.

use super::position::Position;
use crate::grid::words::{Bytes, Words};
use crate::grid::{Goal, Move, Size};
use crate::puzzle::Axis;

/// What each kind of tile adds to the estimate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    pub stray: u8,
    /// In steps, for the second cell that a stray has to go.
    pub further: u8,
    /// In steps, how much more each cell after that costs than the one before.
    pub growth: u8,
    pub conflict: u8,
}

impl Weights {
    /// Counts touches, of which no solution can have fewer.
    pub const TOUCHES: Weights = Weights { stray: 1, further: 1, growth: 0, conflict: 2 };
}

pub(super) struct Heuristic {
    /// The cells that do not accept their tiles.
    pub misplaced: usize,
    /// By axis.
    pub parts: [Part; 2],
}

/// The part of the estimate that only the moves of one axis can change. Said of row moves:
pub(super) struct Part {
    pub value: i32,
    /// What a conflict costs. Without homes, that is as much as a stray.
    conflict: i32,
    /// What a tile costs as a stray, at 1 + the shift that it needs. The ends wrap round.
    strays: Bytes,
    /// By column, the turn that has more votes than any other, or [`TIE`].
    leaders: Bytes,
}

const TIE: u8 = u8::MAX;

/// Where the votes of one crossing line lie in [`Position::votes`]: a byte for its majority, and then
/// one for each turn. The two axes have a half of each word.
#[derive(Clone, Copy)]
struct Ballot {
    start: usize,
    half: usize,
}

impl Ballot {
    #[inline(always)]
    fn of(size: Size, axis: Axis, crossing: usize) -> Ballot {
        Ballot { start: crossing * (usize::from(size.lines(axis)) + 1), half: 8 * axis as usize }
    }

    #[inline(always)]
    fn majority(self, votes: &[u16]) -> usize {
        usize::from(votes.at(self.start)) >> self.half & 0xFF
    }

    #[inline(always)]
    fn tally(self, votes: &[u16], turn: usize) -> usize {
        usize::from(votes.at(self.start + 1 + turn)) >> self.half & 0xFF
    }

    /// Adds to the byte at `index`, and returns the sum.
    #[inline(always)]
    fn add(self, votes: &mut [u16], index: usize, amount: usize) -> usize {
        let word = usize::from(votes.at(self.start + index)) + (amount << self.half);
        votes.put(self.start + index, word as u16);
        word >> self.half & 0xFF
    }
}

/// The words that [`Position::votes`] needs.
pub(super) const fn votes_len(size: Size) -> usize {
    size.cells() + if size.width() > size.height() { size.width() } else { size.height() }
}

impl Heuristic {
    pub const EMPTY: Heuristic = {
        const PART: Part =
            Part { value: 0, conflict: 0, strays: Bytes::ZERO, leaders: Bytes::ZERO };
        Heuristic { misplaced: 0, parts: [PART; 2] }
    };

    #[inline(always)]
    pub fn total(&self) -> i32 {
        self.parts[0].value + self.parts[1].value
    }

    /// Estimates a position, and leaves its votes there.
    #[inline(always)]
    pub fn evaluate<G: Goal>(&mut self, position: &mut Position<'_, G>, weights: Weights) {
        position.votes.fill(0);
        self.evaluate_axis(position, Axis::Row, weights);
        self.evaluate_axis(position, Axis::Column, weights);
    }

    #[inline(never)]
    fn evaluate_axis<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        axis: Axis,
        weights: Weights,
    ) {
        let Part { value, conflict, strays, leaders } = &mut self.parts[axis as usize];
        let (size, has_homes) = (position.size(), position.has_homes());
        let (len, lines) = (usize::from(size.line_len(axis)), usize::from(size.lines(axis)));
        let (mut cost, mut further) = (weights.stray, weights.further);
        strays[0] = cost;
        for distance in 1..len / 2 + 1 {
            strays[1 + distance] = cost;
            strays[1 + len - distance] = cost;
            if position.in_steps {
                (cost, further) = (cost + further, further + weights.growth);
            }
        }

        let (tiles, votes) = (&*position.board.storage, &mut *position.votes);
        let (mut stray_costs, mut conflicts, mut misplaced) = (0, 0, tiles.len());
        for crossing in 0..len {
            let ballot = Ballot::of(size, axis, crossing);
            let cells = size.line(axis.other(), crossing as u8);
            let (mut majority, mut leader) = (0, TIE);
            let mut vote = |turn: usize| {
                let tally = ballot.add(votes, 1 + turn, 1);
                if tally >= majority {
                    leader = if tally > majority { turn as u8 } else { TIE };
                    majority = tally;
                }
            };
            for (line, tile) in cells.tiles(tiles).enumerate() {
                if !has_homes {
                    conflicts += 1;
                    let accepts = |&(_, cell): &_| position.goal.accepts(cell, tile);
                    for (to, _) in cells.cells().enumerate().filter(accepts) {
                        vote(gap(line, to, lines));
                    }
                    continue;
                }
                let (home_line, home_crossing) = home(axis, tile);
                if home_crossing == crossing {
                    conflicts += 1;
                    vote(gap(line, home_line, lines));
                } else {
                    stray_costs += i32::from(strays[1 + gap(crossing, home_crossing, len)]);
                }
            }
            leaders[crossing] = leader;
            ballot.add(votes, 0, majority);
            conflicts -= majority as i32;
            misplaced -= ballot.tally(votes, 0);
        }
        *conflict = if has_homes { weights.conflict } else { weights.stray }.into();
        (*value, self.misplaced) = (stray_costs + conflicts * *conflict, misplaced);
    }

    /// The first move that adds less than `limit` to the estimate, and what it adds. It looks at the
    /// moves of one axis that come after `start`, in the order of their encodings.
    #[inline(never)]
    pub fn next_move<G: Goal>(
        &self,
        position: &Position<'_, G>,
        start: Move,
        limit: i32,
    ) -> Option<(Move, i32)> {
        let (size, axis) = (position.size(), start.axis());
        let part = &self.parts[axis as usize];
        let len = usize::from(size.line_len(axis));
        let is_last_of_line = usize::from(start.shift()) + 1 == len;
        for line in start.index() + u8::from(is_last_of_line)..size.lines(axis) {
            let moves =
                size.shifts(axis, position.in_steps).map(|shift| Move::of(axis, line, shift));
            let mut moves = moves.filter(|&mv| mv > start);
            if !position.has_homes() {
                let deltas = |mv| (mv, part.conflict * votes_lost(position, mv));
                match moves.find_map(|mv| Some(deltas(mv)).filter(|&(_, delta)| delta < limit)) {
                    None => continue,
                    found => return found,
                }
            }

            let mut arrivals = Bytes::ZERO;
            let [now, forwards, backwards] = part.line_costs(position, axis, line, &mut arrivals);
            for mv in moves {
                let shift = usize::from(mv.shift());
                let strays = match position.in_steps {
                    true if shift == 1 => forwards,
                    true => backwards,
                    false => i32::from(part.strays[0]) * (len as i32 - i32::from(arrivals[shift])),
                };
                // Most moves fail before their conflicts are counted.
                if strays - now < limit
                    && let delta = strays - now + part.conflict * part.conflicts_made(position, mv)
                    && delta < limit
                {
                    return Some((mv, delta));
                }
            }
        }
        None
    }
}

impl Part {
    /// What the tiles of a line cost now, and what they would as strays after a step forwards and
    /// backwards. In moves it also counts, by shift, the `arrivals` at their crossing lines.
    #[inline(always)]
    fn line_costs<G: Goal>(
        &self,
        position: &Position<'_, G>,
        axis: Axis,
        line: u8,
        arrivals: &mut Bytes,
    ) -> [i32; 3] {
        let (size, mut now, mut forwards, mut backwards) = (position.size(), 0, 0, 0);
        for (crossing, tile) in size.line(axis, line).tiles(position.board.storage).enumerate() {
            let (home_line, home_crossing) = home(axis, tile);
            let shift = gap(crossing, home_crossing, size.line_len(axis).into());
            forwards += i32::from(self.strays[shift]);
            now += i32::from(self.strays[shift + 1]);
            backwards += i32::from(self.strays[shift + 2]);
            if !position.in_steps {
                arrivals[shift] += 1;
            }
            // Unless the majority needs this tile, there is one conflict fewer without it.
            let turn = gap(line.into(), home_line, size.lines(axis).into());
            if (shift == 0) & (turn != usize::from(self.leaders[crossing])) {
                now += self.conflict;
            }
        }
        [now, forwards, backwards]
    }

    /// The tiles that a move brings to their crossing lines, and which do not enlarge their majorities.
    // Inlined, it gives other results on an AVR with Rust 1.95, which `.ci/run avr` shows.
    #[inline(never)]
    fn conflicts_made<G: Goal>(&self, position: &Position<'_, G>, mv: Move) -> i32 {
        let (size, axis, line) = (position.size(), mv.axis(), usize::from(mv.index()));
        let (len, lines) = (usize::from(size.line_len(axis)), usize::from(size.lines(axis)));
        let cells = size.line(axis, mv.index());
        let mut conflicts = 0;
        for (from, tile) in cells.tiles(position.board.storage).enumerate() {
            let (home_line, crossing) = home(axis, tile);
            if gap(from, crossing, len) == usize::from(mv.shift()) {
                let leaving =
                    home(axis, position.board.tile(cells.first + crossing * cells.stride));
                let was_needed = leaving.1 == crossing
                    && gap(line, leaving.0, lines) == usize::from(self.leaders[crossing]);
                let ballot = Ballot::of(size, axis, crossing);
                let tally = ballot.tally(position.votes, gap(line, home_line, lines));
                let majority = ballot.majority(position.votes) - usize::from(was_needed);
                conflicts += i32::from(tally < majority);
            }
        }
        conflicts
    }
}

/// Where a [labelled](Position::board) tile belongs: its line of this axis, and its place in that line.
#[inline(always)]
fn home(axis: Axis, tile: u16) -> (usize, usize) {
    let [line, place] = tile.rotate_right(8 * axis as u32).to_be_bytes();
    (line.into(), place.into())
}

/// The shift from one place to another in a line of `len` cells.
#[inline(always)]
fn gap(from: usize, to: usize, len: usize) -> usize {
    if to >= from { to - from } else { to + len - from }
}

/// Without homes: by how much a move shrinks the majorities of the lines that cross it.
#[inline(never)]
fn votes_lost<G: Goal>(position: &Position<'_, G>, mv: Move) -> i32 {
    let (axis, line, shift) = (mv.axis(), mv.index(), mv.shift());
    let (size, board, votes) = (position.size(), &position.board, &*position.votes);
    let (moved, lines) = (size.line(axis, line), size.lines(axis).into());
    let mut lost = 0;
    for (crossing, cell) in moved.cells().enumerate() {
        let leaving = board.tile(cell);
        let arriving = board.tile(moved.shifted(cell, size.line_len(axis) - shift));
        if leaving == arriving {
            continue;
        }
        let ballot = Ballot::of(size, axis, crossing);
        let tallies =
            size.line(axis.other(), crossing as u8).cells().enumerate().map(|(to, cell)| {
                let vote = |tile| usize::from(position.goal.accepts(cell, tile));
                ballot.tally(votes, gap(line.into(), to, lines)) + vote(arriving) - vote(leaving)
            });
        lost += ballot.majority(votes) as i32 - tallies.max().unwrap_or(0) as i32;
    }
    lost
}
