//! Simulated annealing of a list of moves, which can mend its middle as a beam cannot.
//!
//! A list costs its length, and a penalty for each tile that it leaves away from home. A [`Cursor`]
//! sweeps back and forth over it, and at each moment tries some changes:
//!
//! | Change | Length, in steps | Tiles that end elsewhere |
//! | --- | --- | --- |
//! | Insert a move, or delete the next | +1 or -1 | One line |
//! | Replace the next move `q` by `p q p'` | +2, or less if `p` or `p'` cancels | Three |
//!
//! If `p` cancels, the second row exchanges two moves. A change is made if it costs less than a random
//! allowance. A run begins with an empty list, and raises the [penalties](prices) until few tiles are left
//! for insertion to finish.

mod cursor;
mod prices;

use self::cursor::Cursor;
use self::prices::{MOVE, Prices};
use crate::grid::goal::Wanted;
use crate::grid::list::List;
use crate::grid::scramble::Noise;
use crate::grid::{Move, Size};
use crate::puzzle::Axis;

#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    /// The units that it takes, after one for each row of the board to prepare.
    pub units: u32,
    /// Whether its prices suit a light scramble, and not a shuffle.
    pub is_hot: bool,
}

/// What a run keeps between its units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Annealer {
    run: Run,
    done: u32,
    noise: Noise,
    after_len: usize,
    is_forwards: bool,
    /// Whether the list leaves an odd permutation, which no commutator mends. `None` if that is moot.
    is_odd: Option<bool>,
}

/// What a unit of work borrows.
pub(super) struct Job<'a, 'b> {
    pub start: &'a [u16],
    pub wanted: &'a Wanted<'a>,
    /// Empty at first, and the skeleton in the end.
    pub draft: &'a mut List<'b>,
    pub scratch: &'a mut [u16],
}

impl Annealer {
    pub fn fits(draft: &List<'_>, scratch_room: usize) -> bool {
        Cursor::words(draft.size, draft.words.len()) <= scratch_room
    }

    pub fn new(run: Run, is_odd: Option<bool>, seed: u32) -> Annealer {
        Annealer { run, done: 0, noise: Noise(seed), after_len: 0, is_forwards: true, is_odd }
    }

    /// One unit of work. Once the run is over, it returns the patience that the finisher should have.
    pub fn advance(&mut self, Job { start, wanted, draft, scratch }: Job<'_, '_>) -> Option<u16> {
        let size = draft.size;
        let mut cursor = Cursor::new(draft, self.after_len, scratch);
        self.done += 1;
        let Some(done) = self.done.checked_sub(size.height() as u32 + 1) else {
            let row = size.line(Axis::Row, self.done as u8 - 1);
            row.cells().for_each(|cell| cursor.prepare(cell, start, wanted));
            return None;
        };

        let prices = Prices::at(done, self.run, &cursor.before);
        let mut sweep = Sweep { size, cursor, prices, noise: self.noise, is_odd: self.is_odd };
        // So many moments take about as long as a unit of the beam.
        for _ in 0..size.cells() / 10 + 4 {
            self.is_forwards ^= !sweep.cursor.pass(self.is_forwards);
            sweep.try_changes();
        }
        (self.noise, self.is_odd) = (sweep.noise, sweep.is_odd);

        let Cursor { mut before, mut after, .. } = sweep.cursor;
        let is_going = done < self.run.units;
        while !is_going && let Some(mv) = after.pop() {
            before.push(mv);
        }
        (self.after_len, draft.len) = (after.len, before.len);
        (!is_going).then_some(2 + (self.run.units / 512).min(500) as u16)
    }
}

/// The changes that are tried at the cursor. Costs are in parts of a [`MOVE`].
struct Sweep<'a> {
    size: Size,
    cursor: Cursor<'a>,
    prices: Prices,
    noise: Noise,
    is_odd: Option<bool>,
}

impl Sweep<'_> {
    fn try_changes(&mut self) {
        // The moves of a run commute, so any of them can be the one next to the cursor.
        for list in [&mut self.cursor.before, &mut self.cursor.after] {
            list.end_with(self.noise.below(list.last_run()));
        }
        let size = self.size;
        if let (Some(last), Some(next)) = (self.cursor.before.last(), self.cursor.after.last())
            && last.axis() != next.axis()
        {
            let allowance = self.allowance();
            self.try_commutator(size.undo(last), next, allowance);
        }
        // The other changes take a time in proportion to the side, so they take turns.
        match (self.noise.below(4), self.cursor.after.last()) {
            (0, Some(next)) => self.try_conjugates(next),
            (1, Some(next)) => self.try_move(size.undo(next)),
            _ => {
                let mv = self.random_move();
                self.try_move(mv);
            }
        }
    }

    /// Inserts a move, if it can afford to. That may cancel another.
    fn try_move(&mut self, mv: Move) {
        let line = self.size.line(mv.axis(), mv.index());
        let gain =
            |cell| self.penalty(cell, cell) - self.penalty(cell, line.shifted(cell, mv.shift()));
        let mut allowance = line.cells().map(gain).sum::<i32>() + self.allowance();
        let is_odd_move = self.size.line_len(mv.axis()).is_multiple_of(2) && mv.shift() % 2 == 1;
        if is_odd_move && let Some(is_odd) = self.is_odd {
            allowance += if is_odd { self.prices.odd } else { -self.prices.odd };
        }
        let Cursor { before, after, .. } = &self.cursor;
        // The first test only saves time: no move shortens the list by more than one.
        if allowance > -MOVE
            && MOVE * i32::from(before.growth(mv).min(after.growth(mv))) < allowance
            && self.cursor.has_room(1)
        {
            // It merges with the moves after the cursor when that passes them.
            self.cursor.before.push(mv);
            self.cursor.kinds.rotate(mv);
            self.is_odd = self.is_odd.map(|is_odd| is_odd != is_odd_move);
        }
    }

    /// Replaces the next move `q` by the first `p q p'` that it can afford.
    fn try_conjugates(&mut self, q: Move) {
        let (size, across, in_steps) = (self.size, q.axis().other(), self.cursor.before.in_steps);
        let allowance = self.allowance();
        for crossing in 0..size.lines(across) {
            // Two of the three tiles are the same for any shift of `p`.
            let [_, b, c] = self.triangle(Move::of(across, crossing, 1), q);
            let gain = self.penalty(b, b) + self.penalty(c, c) - self.penalty(b, c);
            // In moves there are many shifts to try, and the third tile alone seldom pays.
            if gain <= 0 && !in_steps {
                continue;
            }
            for p in size.shifts(across, in_steps).map(|shift| Move::of(across, crossing, shift)) {
                let [a, ..] = self.triangle(p, q);
                let loss = self.penalty(a, b) + self.penalty(c, a) - self.penalty(a, a) - gain;
                if 2 * MOVE + loss < allowance && self.try_commutator(p, q, allowance) {
                    return;
                }
            }
        }
    }

    /// Inserts `p q p' q'` if it costs less than `allowance`.
    fn try_commutator(&mut self, p: Move, q: Move, allowance: i32) -> bool {
        let [a, b, c] = self.triangle(p, q);
        let loss = self.penalty(a, b) + self.penalty(b, c) + self.penalty(c, a)
            - (self.penalty(a, a) + self.penalty(b, b) + self.penalty(c, c));
        let (size, Cursor { before, after, .. }) = (self.size, &self.cursor);
        let growth =
            || before.growth_by_two(p, q) + after.growth_by_two(size.undo(q), size.undo(p));
        let is_taken = loss - 2 * MOVE < allowance
            && loss + MOVE * i32::from(growth()) < allowance
            && self.cursor.has_room(4);
        if is_taken {
            self.cursor.insert_commutator(p, q);
        }
        is_taken
    }

    /// The cells whose tiles `p q p' q'` cycles, each to the next. The lines cross at the second.
    #[inline(always)]
    fn triangle(&self, p: Move, q: Move) -> [usize; 3] {
        let size = self.size;
        let corner = size.cell(q.axis(), q.index(), p.index());
        let behind =
            |mv: Move| size.line(mv.axis(), mv.index()).shifted(corner, size.undo(mv).shift());
        [behind(p), corner, behind(q)]
    }

    /// What the tile in cell `from` would cost, if it were now in cell `to`.
    #[inline(always)]
    fn penalty(&self, from: usize, to: usize) -> i32 {
        let distance = i32::from(self.cursor.distance(from, to));
        distance.min(1) * self.prices.misplaced + distance * self.prices.per_cell
    }

    /// The Metropolis rule: the chance of a higher allowance halves with each `temperature`.
    fn allowance(&mut self) -> i32 {
        let bits = self.noise.next();
        self.prices.temperature * (16 * bits.leading_zeros() + (bits >> 12) % 16) as i32 / 16
    }

    fn random_move(&mut self) -> Move {
        let axis = if self.noise.below(2) == 0 { Axis::Row } else { Axis::Column };
        let back = self.size.line_len(axis) - 1;
        let shift = match self.cursor.before.in_steps {
            true => 1 + self.noise.below(2) as u8 * (back - 1),
            false => 1 + self.noise.below(back.into()) as u8,
        };
        Move::of(axis, self.noise.below(self.size.lines(axis).into()) as u8, shift)
    }
}
