//! The sides of a board, and where its cells lie.

use core::{fmt, iter};

use super::{Error, Goal, Move};
use crate::insertion::Place;
use crate::puzzle::{Axis, Metric};

/// The columns and rows of a board, each 2-20. `Display` and `FromStr` have it as `5x4`, columns
/// first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The most cells in a row or a column.
    pub const MAX_SIDE: usize = 20;

    /// The most cells in a board.
    pub const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

    /// The size of the [packed board](crate::Board).
    pub const FOUR: Size = Size { width: 4, height: 4 };

    /// The size with `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// If either is not in 2-20.
    pub const fn new(width: usize, height: usize) -> Result<Size, Error> {
        match (width, height) {
            (2..=Size::MAX_SIDE, 2..=Size::MAX_SIDE) => {
                Ok(Size { width: width as u8, height: height as u8 })
            }
            _ => Err(Error::Size { width, height }),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells. They count from 0, in reading order.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The move that undoes `mv`.
    ///
    /// # Errors
    ///
    /// If a board of this size has no such move.
    pub fn inverse(self, mv: Move) -> Result<Move, Error> {
        self.check(mv).map(|()| self.undo(mv))
    }

    /// What `mv` counts for: 1 in moves, and in steps its cells by the shorter way round.
    pub fn cost<M: Metric>(self, _: M, mv: Move) -> usize {
        self.cost_in(M::ONE_CELL, mv)
    }

    pub(super) fn cost_in(self, in_steps: bool, mv: Move) -> usize {
        if in_steps { self.distance(mv.axis(), mv.shift()).into() } else { 1 }
    }

    pub(super) fn check_goal(self, goal: &impl Goal) -> Result<(), Error> {
        let other = goal.own_size().filter(|&size| size != self);
        other.map_or(Ok(()), |goal| Err(Error::GoalSize { board: self, goal }))
    }

    /// The cost of moves that fit, and that take each tile from its cell to one that
    /// `accepts(from, to)`. Each tile is followed through the moves alone, which needs no memory.
    pub(super) fn check_plan(
        self,
        in_steps: bool,
        moves: impl Iterator<Item = Move> + Clone,
        accepts: impl Fn(usize, usize) -> bool,
    ) -> Result<usize, Error> {
        let mut cost = 0usize;
        for mv in moves.clone() {
            self.check(mv)?;
            cost = cost.saturating_add(self.cost_in(in_steps, mv));
        }
        let misplaced = (0..self.cells()).filter(|&from| {
            let [row, column] = moves.clone().fold(self.place(from), |at, mv| self.carry(at, mv));
            !accepts(from, self.cell(Axis::Row, row, column))
        });
        match misplaced.count() {
            0 => Ok(cost),
            misplaced => Err(Error::Unsolved { misplaced }),
        }
    }

    pub(super) fn check(self, mv: Move) -> Result<(), Error> {
        let fits = mv.index() < self.lines(mv.axis()) && mv.shift() < self.line_len(mv.axis());
        if fits { Ok(()) } else { Err(Error::Move { mv, size: self }) }
    }

    pub(super) const fn undo(self, mv: Move) -> Move {
        Move::of(mv.axis(), mv.index(), self.line_len(mv.axis()) - mv.shift())
    }

    /// The cells in a line of this axis.
    #[inline(always)]
    pub(super) const fn line_len(self, axis: Axis) -> u8 {
        match axis {
            Axis::Row => self.width,
            Axis::Column => self.height,
        }
    }

    /// The same, by axis.
    pub(super) const fn sides(self) -> [u8; 2] {
        [self.width, self.height]
    }

    /// How many lines this axis has.
    #[inline(always)]
    pub(super) const fn lines(self, axis: Axis) -> u8 {
        self.line_len(axis.other())
    }

    /// The cell at `position` along a line.
    #[inline(always)]
    pub(super) const fn cell(self, axis: Axis, line: u8, position: u8) -> usize {
        match axis {
            Axis::Row => line as usize * self.width() + position as usize,
            Axis::Column => position as usize * self.width() + line as usize,
        }
    }

    #[inline(always)]
    pub(super) const fn line(self, axis: Axis, index: u8) -> Line {
        let (index, width) = (index as usize, self.width());
        match axis {
            Axis::Row => Line { first: index * width, stride: 1, span: width },
            Axis::Column => Line { first: index, stride: width, span: self.cells() },
        }
    }

    /// Counts rows off, since the smallest chips cannot divide.
    pub(super) const fn place(self, mut cell: usize) -> Place {
        let mut row = 0u8;
        while cell >= self.width() {
            // Hidden from the optimiser, which would otherwise make this a division again.
            cell = core::hint::black_box(cell) - self.width();
            row += 1;
        }
        [row, cell as u8]
    }

    /// The shift that takes a tile from one position in a line to another.
    #[inline(always)]
    pub(super) const fn shift(self, axis: Axis, from: u8, to: u8) -> u8 {
        if to >= from { to - from } else { to + self.line_len(axis) - from }
    }

    /// Adds two shifts of a line, or a shift to a position in it.
    #[inline(always)]
    pub(super) fn wrapping_sum(self, axis: Axis, a: u8, b: u8) -> u8 {
        (a + b).checked_sub(self.line_len(axis)).unwrap_or(a + b)
    }

    /// The places of all cells, in reading order.
    pub(super) fn places(self) -> impl Iterator<Item = Place> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| [row, column]))
    }

    /// With rows and columns exchanged.
    pub(super) const fn transposed(self) -> Size {
        Size { width: self.height, height: self.width }
    }

    /// Where a move takes the tile that is at `place`.
    pub(super) fn carry(self, mut place: Place, mv: Move) -> Place {
        let axis = mv.axis();
        if place[axis as usize] == mv.index() {
            let position = &mut place[axis.other() as usize];
            *position = self.wrapping_sum(axis, *position, mv.shift());
        }
        place
    }

    /// The shifts that count as one, for a line of this axis.
    #[inline(always)]
    pub(super) fn shifts(self, axis: Axis, in_steps: bool) -> impl Iterator<Item = u8> {
        let len = self.line_len(axis);
        let gap = if in_steps && len > 2 { len - 2 } else { 1 };
        iter::successors(Some(1), move |shift| Some(shift + gap).filter(|&next| next < len))
    }

    /// The steps in a shift, by the shorter way round.
    #[inline(always)]
    pub(super) fn distance(self, axis: Axis, shift: u8) -> u8 {
        shift.min(self.line_len(axis).saturating_sub(shift))
    }

    /// Whether some move is an odd permutation. A step is a cycle of all its line's cells, and a
    /// cycle of even length is odd.
    pub(super) const fn has_odd_moves(self) -> bool {
        self.width.is_multiple_of(2) || self.height.is_multiple_of(2)
    }
}

/// The cells of a row or a column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub first: usize,
    /// From one cell to the next.
    pub stride: usize,
    /// The stride × the cells.
    pub span: usize,
}

impl Line {
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let mut next = self.first;
        iter::from_fn(move || {
            let cell = next;
            next += self.stride;
            (cell < self.first + self.span).then_some(cell)
        })
    }

    /// Its tiles on a board. The slice's end stops the loop, which then needs no other check.
    #[inline(always)]
    pub fn tiles(self, board: &[u16]) -> impl Iterator<Item = u16> {
        let board = board.get(..self.first + self.span).unwrap_or(board);
        let mut next = self.first;
        iter::from_fn(move || {
            let tile = *board.get(next)?;
            next += self.stride;
            Some(tile)
        })
    }

    /// Where a shift takes the tile of one of its cells.
    #[inline(always)]
    pub fn shifted(self, cell: usize, shift: u8) -> usize {
        let cell = cell + self.stride * usize::from(shift);
        if cell < self.first + self.span { cell } else { cell - self.span }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
