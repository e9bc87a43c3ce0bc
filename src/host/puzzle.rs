//! A board of any size, with its goal, its metric and the symbols that it is written in.

use std::fmt;
use std::sync::Arc;

use serde_json::{Value, json};

use super::error::Error;
use super::legend::Legend;
use super::metric::Metric;
use crate::grid::{Alphabet, Board, Move, Size};
use crate::puzzle::Cells;
use crate::text::{Spelling, Symbol};
use crate::{Level, Pattern, Tiles, ToPattern};

/// Boards share their goal. An open cell is 0.
pub(super) type Goal = Board<Arc<[u16]>>;

/// A board that can reach its goal, and the metric that counts the way there. A
/// [`Reader`](super::Reader) makes one.
///
/// `Display` writes a line for each row. With `{:#}` it writes one line, which is an ID of Sixteen's,
/// such as `3x2:1,2,3,4,5,6`, if the number of tiles would not tell the size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) board: Board<Vec<u16>>,
    /// `None` for the sorted board.
    pub(super) goal: Option<Goal>,
    pub(super) metric: Metric,
    pub(super) symbols: Symbols,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Symbols {
    /// The goal is a plain board. Its boards are read in any alphabet, and written in numbers from 1
    /// unless the user asks otherwise.
    Plain { read_in: Alphabet, written_in: Alphabet },
    /// The goal is a pattern, whose boards are read and written in its symbols.
    Pattern(Arc<Legend>),
}

impl Symbols {
    pub fn plain(read_in: Alphabet) -> Symbols {
        Symbols::Plain { read_in, written_in: Alphabet::FromOne }
    }
}

impl Puzzle {
    /// A 4x4 level. It has no symbols of its own, so tiles that repeat in its goal are written in
    /// `colours`.
    pub fn of_level(level: Level, colours: Alphabet) -> Puzzle {
        let goal = level.goal().to_tiles();
        let repeats = (0..16).any(|cell| goal[cell] != 0 && goal[..cell].contains(&goal[cell]));
        let alphabet = if repeats { colours } else { Alphabet::FromOne };
        Puzzle {
            board: unpacked(level.tiles().to_tiles()),
            goal: Some(unpacked(goal)),
            metric: if level.is_in_steps() { Metric::Steps } else { Metric::Moves },
            symbols: match repeats || goal.contains(&0) {
                true => Symbols::Pattern(Arc::new(Legend::new(alphabet, false))),
                false => Symbols::plain(alphabet),
            },
        }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// What its lengths count.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// Whether the board is at its goal.
    pub fn is_solved(&self) -> bool {
        self.board.matches(&self.goal())
    }

    /// Whether the goal is a pattern, with symbols of its own, and not a plain board.
    pub fn has_pattern(&self) -> bool {
        matches!(self.symbols, Symbols::Pattern(_))
    }

    /// The puzzle that is left after these moves.
    ///
    /// # Errors
    ///
    /// If a board of this size lacks one of them.
    pub fn after(&self, moves: &[Move]) -> Result<Puzzle, Error> {
        let mut after = self.clone();
        after.board.apply_all(moves.iter().copied())?;
        Ok(after)
    }

    /// Writes a plain board in the alphabet that it was read in, and not in numbers from 1. A person
    /// who follows lessons must find their tiles on the board.
    #[must_use]
    pub fn as_written(mut self) -> Puzzle {
        if let Symbols::Plain { read_in, written_in } = &mut self.symbols {
            *written_in = *read_in;
        }
        self
    }

    /// The board's tiles, in reading order.
    pub fn symbols(&self) -> Vec<Symbol> {
        self.board.tiles().iter().map(|&tile| self.symbol(tile)).collect()
    }

    /// The same for the goal. An open cell is `None`.
    pub fn goal_symbols(&self) -> Vec<Option<Symbol>> {
        self.goal().tiles().iter().map(|&tile| (tile != 0).then(|| self.symbol(tile))).collect()
    }

    /// An object with the `board`, whose tiles are numbers or letters, and beyond 4x4 its `size`.
    pub fn to_json(&self) -> Value {
        let board = Value::from_iter(self.symbols().into_iter().map(symbol_to_json));
        match self.size() {
            Size::FOUR => json!({"board": board}),
            size => json!({"board": board, "size": size.to_string()}),
        }
    }

    /// The same with the `goal`, in which an open cell is `"."`, the `metric`, and always the `size`.
    pub fn to_whole_json(&self) -> Value {
        let cell = |cell: Option<Symbol>| cell.map_or(json!("."), symbol_to_json);
        let mut object = self.to_json();
        object["goal"] = self.goal_symbols().into_iter().map(cell).collect();
        object["metric"] = format!("{}s", self.metric.noun()).into();
        object["size"] = self.size().to_string().into();
        object
    }

    pub(super) fn symbol(&self, tile: u16) -> Symbol {
        match &self.symbols {
            Symbols::Plain { written_in, .. } => written_in.symbol(tile),
            Symbols::Pattern(legend) => legend.symbol(tile),
        }
    }

    pub(super) fn goal(&self) -> Goal {
        let size = self.size();
        self.goal.clone().unwrap_or_else(|| board_of(size, 1..=size.cells() as u16))
    }

    /// The board whose solutions are this puzzle's, if that is 4x4 and its goal is no pattern.
    pub(super) fn to_sort(&self) -> Option<crate::Board> {
        (self.size() == Size::FOUR && !self.has_pattern()).then_some(())?;
        // Both have each tile once, as the reader has checked.
        let packed = |tiles: &[u16]| {
            let bits = tiles.iter().rfold(0, |bits, &tile| bits << 4 | u64::from(tile - 1));
            crate::Board(Cells(bits))
        };
        let board = packed(self.board.tiles());
        Some(self.goal.as_ref().map_or(board, |goal| board.relative_to(packed(goal.tiles()))))
    }

    /// If it is 4x4.
    pub(super) fn to_pattern<M: crate::Metric>(
        &self,
        metric: M,
    ) -> Option<crate::Puzzle<ToPattern<M>>> {
        let (tiles, goal) = self.packed()?;
        crate::Puzzle::to_pattern(metric, tiles, goal).ok()
    }

    /// The board and the goal in the faster types, if they are 4x4.
    pub(super) fn packed(&self) -> Option<(Tiles, Pattern)> {
        let goal = self.goal.as_ref().map_or(Some(crate::Board::SOLVED.into()), Board::to_pattern);
        Some((self.board.to_packed()?, goal?))
    }
}

pub(super) fn board_of<S>(size: Size, tiles: impl IntoIterator<Item = u16>) -> Board<S>
where
    S: AsRef<[u16]> + FromIterator<u16>,
{
    Board::new(size, S::from_iter(tiles)).expect("a tile for each cell")
}

pub(super) fn unpacked<S: AsRef<[u16]> + FromIterator<u16>>(tiles: [u8; 16]) -> Board<S> {
    board_of(Size::FOUR, tiles.map(u16::from))
}

pub(super) fn symbol_to_json(symbol: Symbol) -> Value {
    match symbol.0 {
        Spelling::Number(number) => number.into(),
        Spelling::Letter(letter) => letter.to_string().into(),
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        // Four tiles on a line would look like a row.
        let is_id = f.alternate() && (size.width() != size.height() || size.width() == 2);
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            match cell {
                0 if is_id => write!(f, "{size}:")?,
                0 => {}
                _ if is_id => f.write_str(",")?,
                _ if cell % size.width() == 0 && !f.alternate() => f.write_str("\n")?,
                _ => f.write_str(" ")?,
            }
            write!(f, "{}", self.symbol(tile))?;
        }
        Ok(())
    }
}
