//! A list of moves that is open at one moment, so that a change there is cheap to price and to make.

use crate::grid::goal::{OPEN, Wanted};
use crate::grid::list::List;
use crate::grid::words::{Words, take};
use crate::grid::{Board, Move, Size};
use crate::puzzle::Axis;

pub(super) struct Cursor<'a> {
    /// The moves before the cursor, first to last.
    pub before: List<'a>,
    /// The moves after it, last to first. So both lists end at the cursor, and merge there.
    pub after: List<'a>,
    /// By cell, the *kind* of the tile that is there at this moment: the goal's first cell for it.
    pub kinds: Board<&'a mut [u16]>,
    /// By cell, where the moves after the cursor leave that tile.
    pub ends: Board<&'a mut [u16]>,
    /// By kind and cell, how far it is to the nearest cell that wants that kind.
    distances: &'a mut [u16],
}

impl<'a> Cursor<'a> {
    /// The words that it needs beside a draft that has this much room.
    pub fn words(size: Size, room: usize) -> usize {
        size.cells().saturating_mul(size.cells() + 2).saturating_add(room)
    }

    pub fn new(draft: &'a mut List<'_>, after_len: usize, mut memory: &'a mut [u16]) -> Self {
        let (size, room) = (draft.size, draft.words.len());
        Cursor {
            after: List { words: take(&mut memory, room), len: after_len, ..*draft },
            kinds: Board { size, storage: take(&mut memory, size.cells()) },
            ends: Board { size, storage: take(&mut memory, size.cells()) },
            distances: memory,
            before: List { words: draft.words, ..*draft },
        }
    }

    /// Sets up one cell for an empty list. Cells come in reading order.
    pub fn prepare(&mut self, cell: usize, start: &[u16], wanted: &Wanted<'_>) {
        let (size, tile) = (self.kinds.size, start.at(cell));
        let wanting = |tile| (0..start.len()).filter(move |&cell| wanted(cell) == tile);
        // The copies of a tile beyond those that the goal wants are bound for its open cells.
        let earlier = start.iter().take(cell).filter(|&&other| other == tile).count();
        let kind = wanting(if wanting(tile).nth(earlier).is_some() { tile } else { OPEN }).next();
        self.kinds.storage.put(cell, kind.unwrap_or(0) as u16);
        self.ends.storage.put(cell, cell as u16);

        let (kind, [row, column]) = (wanting(wanted(cell)).next().unwrap_or(0), size.place(cell));
        let most = if self.before.in_steps { u8::MAX } else { 1 };
        let apart = |axis, a: u8, b| u16::from(size.distance(axis, a.abs_diff(b)).min(most));
        for (place, nearest) in
            size.places().zip(self.distances.iter_mut().skip(kind * start.len()))
        {
            let distance = apart(Axis::Column, place[0], row) + apart(Axis::Row, place[1], column);
            *nearest = if kind == cell { distance } else { distance.min(*nearest) };
        }
    }

    /// How far from home the tile in cell `from` would end, if it were now in cell `to`.
    #[inline(always)]
    pub fn distance(&self, from: usize, to: usize) -> u16 {
        let row = usize::from(self.kinds.tile(from)) * self.kinds.storage.len();
        self.distances.at(row + usize::from(self.ends.tile(to)))
    }

    /// Whether the list can take `more` moves.
    pub fn has_room(&self, more: usize) -> bool {
        self.before.len + self.after.len + more <= self.before.words.len()
    }

    /// Goes past one move, unless the list ends there.
    pub fn pass(&mut self, forwards: bool) -> bool {
        let (from, to) = match forwards {
            true => (&mut self.after, &mut self.before),
            false => (&mut self.before, &mut self.after),
        };
        let Some(mv) = from.pop() else { return false };
        to.push(mv);
        let mv = if forwards { mv } else { self.kinds.size.undo(mv) };
        self.kinds.rotate(mv);
        self.ends.rotate(mv);
        true
    }

    /// Inserts `p q p' q'`, and stops in the middle of it.
    pub fn insert_commutator(&mut self, p: Move, q: Move) {
        let size = self.kinds.size;
        for mv in [p, q] {
            self.before.push(mv);
            self.kinds.rotate(mv);
        }
        for mv in [q, p] {
            self.after.push(size.undo(mv));
            self.ends.rotate(mv);
        }
    }
}
