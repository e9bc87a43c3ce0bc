//! What the tutor answers.

use core::{fmt, iter};

use super::{Move, Size};
use crate::insertion::Place;
use crate::puzzle::{Axis, Metric};
use crate::text::written;

/// One step of the method that people use: a tile, where it goes, and the moves that take it there.
/// They leave every tile that was placed before in its place. [`Board::lesson`](super::Board::lesson)
/// gives it, and `Display` says it in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Aligned, so that small chips copy it without `memcpy`.
#[cfg_attr(not(target_arch = "avr"), repr(align(4)))]
pub struct Lesson {
    pub(super) size: Size,
    pub(super) kind: LessonKind,
    pub(super) tile: u16,
    pub(super) from: Place,
    pub(super) edge: Edge,
    /// A move with a shift of 0 is passed over. A three-cycle takes four places, for its two set-ups
    /// and half its commutator, since the rest only undoes those.
    pub(super) moves: [Move; 8],
}

/// Which part of the method a [`Lesson`] belongs to.
///
/// The *last line* is the bottom row, unless the width is odd and the height even. Then it is the
/// right column, and the two trade places in all that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LessonKind {
    /// Grows the solved block from the top left corner, with the lines that miss it.
    Block,
    /// Fills the right column, bringing each tile in through the bottom row.
    Keyhole,
    /// Turns the last line until its first tile is in place.
    Align,
    /// Turns the last line by one cell, since three-cycles cannot solve an odd permutation. This is
    /// the one lesson that need not place its tile.
    Parity,
    /// Cycles three tiles with a commutator: to finish the last line, or to fetch a tile from an
    /// open cell inside the block.
    Cycle,
    /// Swaps the last two tiles, and with them two that look alike, by two three-cycles.
    Swap,
}

/// How far the method has got: the line that it is filling, and the next cell of that line.
///
/// ```text
///   # # # .     The block has 2 rows and 3 columns. The edge is row 2, which is
///   # # # .     to get 3 tiles, and `position` is 1.
///   # ? . .
///   . . . .
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edge {
    pub axis: Axis,
    pub line: u8,
    pub len: u8,
    pub position: u8,
}

impl Edge {
    /// The line of the edge's axis through a place, and the place's position in it.
    #[inline(always)]
    pub fn orient(self, [row, column]: Place) -> (u8, u8) {
        if self.axis == Axis::Row { (row, column) } else { (column, row) }
    }

    /// Whether the method has passed this place.
    pub fn has_passed(self, place: Place) -> bool {
        let (line, position) = self.orient(place);
        (line < self.line && position < self.len) || (line == self.line && position < self.position)
    }
}

impl Lesson {
    /// Which part of the method this is.
    pub const fn kind(&self) -> LessonKind {
        self.kind
    }

    /// The tile to watch.
    pub const fn tile(&self) -> u16 {
        self.tile
    }

    /// The cell that the tile is in, from 0 in reading order.
    pub const fn from(&self) -> usize {
        self.size.cell(Axis::Row, self.from[0], self.from[1])
    }

    /// The cell that the moves take it to.
    pub const fn to(&self) -> usize {
        self.size.cell(self.edge.axis, self.edge.line, self.edge.position)
    }

    /// Whether the method has dealt with a cell already. Such a cell matches the goal now, and will
    /// again after the moves.
    pub fn is_placed(&self, cell: usize) -> bool {
        cell < self.size.cells() && self.edge.has_passed(self.size.place(cell))
    }

    /// The moves to play: at most 5 to place a tile, 8 for a [cycle](LessonKind::Cycle) and 16 for a
    /// [swap](LessonKind::Swap). In [`Steps`](crate::Steps) each comes as its single steps.
    pub fn moves<M: Metric>(&self, _: M) -> impl Iterator<Item = Move> + Clone + use<M> {
        let lesson = *self;
        let (mut next, mut mv, mut repeats) = (0, Move(0), 0);
        iter::from_fn(move || {
            while repeats == 0 {
                mv = lesson.get(next)?;
                next += 1;
                repeats = mv.shift().min(1);
                if M::ONE_CELL {
                    repeats = lesson.size.distance(mv.axis(), mv.shift());
                    let step = Move::of(mv.axis(), mv.index(), 1);
                    mv = if repeats == mv.shift() { step } else { lesson.size.undo(step) };
                }
            }
            repeats -= 1;
            Some(mv)
        })
    }

    /// A move, which may have a shift of 0, or `None` past the last.
    pub(super) fn get(&self, index: usize) -> Option<Move> {
        if !matches!(self.kind, LessonKind::Cycle | LessonKind::Swap) {
            return self.moves.get(index).copied();
        }
        // With set-ups S and T, and the commutator of A and B: S T A B A' B' T' S'.
        let stored = [0u8, 1, 2, 3, 2, 3, 1, 0][index % 8];
        let mv = *self.moves.get(index / 8 * 4 + usize::from(stored))?;
        Some(if index % 8 < 4 || mv.shift() == 0 { mv } else { self.size.undo(mv) })
    }

    /// As `Display`, with the tile under another name, such as its [symbol](super::Alphabet::symbol).
    pub fn display(&self, tile: impl fmt::Display) -> impl fmt::Display {
        let Lesson { kind, edge, .. } = *self;
        let (line, other) =
            if edge.axis == Axis::Row { ("row", "column") } else { ("column", "row") };
        written(move |f| match kind {
            LessonKind::Block => write!(f, "Add {tile} to the solved block"),
            LessonKind::Keyhole => {
                write!(f, "Bring {tile} into the last {line}, through the last {other}")
            }
            LessonKind::Align => write!(f, "Turn the last {line} to place {tile}"),
            LessonKind::Parity => {
                write!(f, "Turn the last {line} by one cell, to make the parity even")
            }
            LessonKind::Cycle => write!(f, "Place {tile} by cycling three tiles"),
            LessonKind::Swap => write!(f, "Swap {tile} into place, along with two equal tiles"),
        })
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(self.tile).fmt(f)
    }
}
