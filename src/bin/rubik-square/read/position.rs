//! A board of any size with its goal, and the forms in which the command writes one.

use std::fmt;

use rubik_square::grid::{Alphabet, Move, Size};
use rubik_square::{Level, Tiles};
use serde_json::{Value, json};

use super::goal::{Cells, Goal, Spelling, sixteen};

/// Tiles that can reach a goal, which knows their symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub cells: Cells,
    pub goal: Goal,
    /// The level that they came from, if any, which has a metric too.
    pub level: Option<Level>,
}

impl Position {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// At 4x4.
    pub fn packed(&self) -> Option<Tiles> {
        Tiles::from_tiles(sixteen(&self.cells)?).ok()
    }

    pub fn after(&self, moves: &[Move]) -> Position {
        let mut after = self.clone();
        after.cells.apply_all(moves.iter().copied()).expect("moves are made for the board's size");
        after
    }

    pub fn is_solved(&self) -> bool {
        self.cells.matches(&self.goal.cells)
    }

    pub fn symbols(&self) -> Vec<String> {
        match &self.goal.spelling {
            Spelling::Alphabet(alphabet) => {
                self.cells.tiles().iter().map(|&tile| alphabet.symbol(tile).to_string()).collect()
            }
            Spelling::Legend(legend) => {
                let tiles = self.packed().expect("a legend is for 4x4");
                legend.symbols(tiles).map(|symbol| symbol.to_string()).into()
            }
        }
    }

    /// An object with the `board`, whose cells are numbers or letters, and beyond 4x4 its `size`.
    pub fn to_json(&self) -> Value {
        let cell =
            |symbol: String| symbol.parse::<u32>().map_or_else(|_| symbol.into(), Into::into);
        let board = match self.goal.spelling {
            Spelling::Alphabet(Alphabet::FromOne) => self.cells.tiles().into(),
            _ => Value::Array(self.symbols().into_iter().map(cell).collect()),
        };
        match self.size() {
            Size::FOUR => json!({"board": board}),
            size => json!({"board": board, "size": size.to_string()}),
        }
    }
}

/// A line for each row, or one line with `{:#}`. If the number of tiles does not tell the size, that
/// line is an ID of Sixteen's, such as `3x2:1,2,3,4,5,6`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        match (&self.goal.spelling, self.packed()) {
            _ if f.alternate() && (size.width() != size.height() || size.width() == 2) => {
                write!(f, "{size}:{}", self.symbols().join(","))
            }
            (Spelling::Alphabet(alphabet), _) => self.cells.display(*alphabet).fmt(f),
            (Spelling::Legend(legend), tiles) => {
                legend.display(tiles.expect("a legend is for 4x4")).fmt(f)
            }
        }
    }
}
