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
//! Where tiles repeat or cells are open, a tile has no single home. It then votes for every turn that
//! takes it to a cell which accepts it, and each tile outside the majority counts as a stray.
//!
//! A row move changes one tile in each column, and nothing in the other axis's part. So one survey of
//! the board prices all its moves.

use super::position::Position;
use crate::grid::words::{Bytes, Words};
use crate::grid::{Goal, Move};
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

/// It leaves a note for each cell in the position. With homes, that is how far down its tile has to
/// go × 256 + how far right. Without, it is the votes for a turn of a row × 256 + those of a column.
pub(super) struct Survey {
    weights: Weights,
    /// The cells that do not accept their tiles.
    pub misplaced: usize,
    /// By axis.
    parts: [Part; 2],
}

/// Said of row moves.
struct Part {
    estimate: i32,
    /// What a tile costs as a stray, by how far right it has to go, plus 1. The ends wrap round.
    strays: Bytes,
    /// By column, the votes of its majority.
    majorities: Bytes,
    /// By column, the turn that has the majority, or [`TIE`].
    turns: Bytes,
}

const TIE: u8 = u8::MAX;

/// What the moves of one line do to the estimate, apart from the conflicts that they make.
pub(super) struct Outlook {
    /// For any shift.
    common: i32,
    /// In steps: for one cell forwards, and one backwards.
    steps: [i32; 2],
    /// In moves: by shift, the tiles that it brings to their column.
    arrivals: Bytes,
}

/// A note with homes: how far a tile has to go along a line of this axis, and how far across.
#[inline(always)]
fn offsets(axis: Axis, note: u16) -> (u8, u8) {
    let both = (u32::from(note) * 0x1_0001) >> (8 * axis as u32);
    (both as u8, (both >> 8) as u8)
}

impl Survey {
    #[inline(always)]
    pub fn new(weights: Weights) -> Survey {
        const PART: Part =
            Part { estimate: 0, strays: Bytes::ZERO, majorities: Bytes::ZERO, turns: Bytes::ZERO };
        Survey { weights, misplaced: 0, parts: [PART; 2] }
    }

    /// The part of the estimate that only moves of this axis can change.
    #[inline(always)]
    pub fn estimate(&self, axis: Axis) -> i32 {
        self.parts[axis as usize].estimate
    }

    #[inline(always)]
    pub fn total(&self) -> i32 {
        self.estimate(Axis::Row) + self.estimate(Axis::Column)
    }

    #[inline(never)]
    pub fn take<G: Goal>(&mut self, position: &mut Position<'_, G>) {
        if !position.has_homes() {
            return self.count_votes(position);
        }
        let size = position.size();
        let (mut row, mut column) = (0, 0);
        for (note, tile) in position.notes.iter_mut().zip(position.board.storage.iter()) {
            let [home_row, home_column] = tile.to_be_bytes();
            let down = size.shift(Axis::Column, row, home_row);
            *note = u16::from_be_bytes([down, size.shift(Axis::Row, column, home_column)]);
            self.misplaced += usize::from(*note != 0);
            column += 1;
            if column == size.line_len(Axis::Row) {
                (row, column) = (row + 1, 0);
            }
        }
        for axis in Axis::ALL {
            self.take_part(position, axis);
        }
    }

    #[inline(never)]
    fn take_part<G: Goal>(&mut self, position: &Position<'_, G>, axis: Axis) {
        let (size, weights) = (position.size(), self.weights);
        let (len, part) = (size.line_len(axis), &mut self.parts[axis as usize]);
        let (mut cost, mut further) = (weights.stray, weights.further);
        for distance in 1..=len / 2 {
            part.strays[1 + distance] = cost;
            part.strays[1 + len - distance] = cost;
            if position.in_steps {
                (cost, further) = (cost.saturating_add(further), further + weights.growth);
            }
        }
        part.strays[0] = weights.stray;

        let (mut strays, mut conflicts) = (0, 0);
        for crossing in 0..len {
            // Each tally is its votes × 32 + its turn, so that the highest tells both.
            let (mut votes, mut best, mut second) = (Bytes::ZERO, 0, 0);
            for cell in size.line(axis.other(), crossing).cells() {
                let (shift, turn) = offsets(axis, position.notes.at(cell));
                strays += i32::from(part.strays[1 + shift]);
                votes[turn] += u8::from(shift == 0);
                conflicts += i32::from(shift == 0);
                let tally =
                    if shift == 0 { u32::from(votes[turn]) * 32 + u32::from(turn) } else { 0 };
                second = second.max(best.min(tally));
                best = best.max(tally);
            }
            part.majorities[crossing] = (best / 32) as u8;
            part.turns[crossing] = if best / 32 > second / 32 { best as u8 % 32 } else { TIE };
            conflicts -= best as i32 / 32;
        }
        part.estimate = strays + conflicts * i32::from(weights.conflict);
    }

    #[inline(never)]
    pub fn outlook<G: Goal>(&self, position: &Position<'_, G>, axis: Axis, line: u8) -> Outlook {
        let mut outlook = Outlook { common: 0, steps: [0; 2], arrivals: Bytes::ZERO };
        if !position.has_homes() {
            return outlook;
        }
        let part = &self.parts[axis as usize];
        let (mut strays, mut conflicts) = (0, 0);
        for (cell, crossing) in position.size().line(axis, line).cells().zip(0..) {
            let (shift, turn) = offsets(axis, position.notes.at(cell));
            // Unless the majority needs this tile, the column has one conflict fewer without it.
            conflicts += i32::from((shift == 0) & (turn != part.turns[crossing]));
            strays += i32::from(part.strays[1 + shift]);
            if position.in_steps {
                outlook.steps[0] += i32::from(part.strays[shift]);
                outlook.steps[1] += i32::from(part.strays[2 + shift]);
            } else {
                outlook.arrivals[shift] += 1;
            }
        }
        outlook.common = -strays - conflicts * i32::from(self.weights.conflict);
        outlook
    }

    /// What a move adds to the estimate, if that is below `limit`.
    #[inline(always)]
    pub fn change<G: Goal>(
        &self,
        position: &Position<'_, G>,
        outlook: &Outlook,
        mv: Move,
        limit: i32,
    ) -> Option<i32> {
        let stray = i32::from(self.weights.stray);
        if !position.has_homes() {
            return Some(stray * self.votes_lost(position, mv)).filter(|&change| change < limit);
        }
        let strays = match position.in_steps {
            true => outlook.steps[usize::from(mv.shift() != 1)],
            false => {
                stray
                    * i32::from(position.size().line_len(mv.axis()) - outlook.arrivals[mv.shift()])
            }
        };
        // Most moves fail here, before their conflicts are counted.
        let least = Some(outlook.common + strays).filter(|&least| least < limit)?;
        let conflicts = i32::from(self.weights.conflict) * self.conflicts_made(position, mv);
        Some(least + conflicts).filter(|&change| change < limit)
    }

    /// The tiles that a move brings to their column, and which do not enlarge its majority.
    #[inline(never)]
    fn conflicts_made<G: Goal>(&self, position: &Position<'_, G>, mv: Move) -> i32 {
        let (size, axis, notes) = (position.size(), mv.axis(), &*position.notes);
        let (line, part) = (size.line(axis, mv.index()), &self.parts[axis as usize]);
        let mut conflicts = 0;
        for (cell, from) in line.cells().zip(0..) {
            let (shift, turn) = offsets(axis, notes.at(cell));
            if shift == mv.shift() {
                let crossing = size.wrapping_sum(axis, from, shift);
                let leaving = offsets(axis, notes.at(line.shifted(cell, shift)));
                let majority =
                    part.majorities[crossing] - u8::from(leaving == (0, part.turns[crossing]));
                let agrees = |&cell: &usize| offsets(axis, notes.at(cell)) == (0, turn);
                let votes = size.line(axis.other(), crossing).cells().filter(agrees).count();
                conflicts += i32::from(votes < usize::from(majority));
            }
        }
        conflicts
    }

    /// The survey of a board without homes.
    fn count_votes<G: Goal>(&mut self, position: &mut Position<'_, G>) {
        let (size, goal, board) = (position.size(), position.goal, &position.board);
        self.misplaced = (0..size.cells()).filter(|&at| !goal.accepts(at, board.tile(at))).count();
        position.notes.fill(0);
        for (axis, part) in Axis::ALL.into_iter().zip(&mut self.parts) {
            for crossing in 0..size.line_len(axis) {
                let line = size.line(axis.other(), crossing);
                for (note, turn) in line.cells().zip(0..) {
                    let agrees =
                        |&cell: &usize| goal.accepts(line.shifted(cell, turn), board.tile(cell));
                    let votes = line.cells().filter(agrees).count() as u16;
                    position.notes.put(note, position.notes.at(note) + (votes << (8 * axis as u8)));
                    part.majorities[crossing] = part.majorities[crossing].max(votes as u8);
                }
                let strays = size.lines(axis) - part.majorities[crossing];
                part.estimate += i32::from(self.weights.stray) * i32::from(strays);
            }
        }
    }

    /// Without homes: by how much a move shrinks the majorities of the lines that cross it.
    #[inline(never)]
    fn votes_lost<G: Goal>(&self, position: &Position<'_, G>, mv: Move) -> i32 {
        let (size, axis, board) = (position.size(), mv.axis(), &position.board);
        let moved = size.line(axis, mv.index());
        let mut lost = 0;
        for (cell, crossing) in moved.cells().zip(0..) {
            let leaving = board.tile(cell);
            let arriving = board.tile(moved.shifted(cell, size.undo(mv).shift()));
            let line = size.line(axis.other(), crossing);
            let votes = line.cells().zip(0..).map(|(note, turn)| {
                let vote = |tile| u8::from(position.goal.accepts(line.shifted(cell, turn), tile));
                offsets(axis, position.notes.at(note)).0 + vote(arriving) - vote(leaving)
            });
            lost += i32::from(self.parts[axis as usize].majorities[crossing]);
            lost -= i32::from(votes.max().unwrap_or(0));
        }
        lost
    }
}
