//! A goal, and boards in its symbols.

use std::fmt;
use std::str::FromStr;

use rubik_square::{Board, Legend, Level, Move, ParseError, Pattern, Tiles};

use super::{Options, read_board};

/// What to reach, which also decides how boards are read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Board(Board),
    Pattern(Box<Legend>),
}

impl Goal {
    pub fn pattern(&self) -> Pattern {
        match self {
            Goal::Board(board) => (*board).into(),
            Goal::Pattern(legend) => legend.pattern(),
        }
    }

    /// Tiles that are at the goal.
    pub fn reached(&self) -> Position {
        Position { tiles: self.pattern().filled(), goal: self.clone(), level: None }
    }

    pub fn parse(&self, text: &str) -> Result<Position, ParseError> {
        let mut goal = self.clone();
        let tiles = match &mut goal {
            Goal::Board(_) => text.parse::<Board>()?.into(),
            Goal::Pattern(legend) => legend.read(text)?,
        };
        Ok(Position { tiles, goal, level: None })
    }

    /// A level has its own goal, with numbers for symbols. Any but the default must be the same.
    pub fn of_level(&self, level: Level) -> Result<Position, String> {
        let position = if self.pattern() == level.goal() {
            Position { tiles: level.tiles(), ..self.reached() }
        } else if *self == Goal::default() {
            let goal = level.goal().to_string().parse::<Goal>();
            goal.and_then(|goal| goal.parse(&level.tiles().to_string()))
                .map_err(|error| error.to_string())?
        } else {
            return Err(format!("the level's goal is {:#}; leave out --goal", level.goal()));
        };
        Ok(Position { level: Some(level), ..position })
    }
}

impl Default for Goal {
    fn default() -> Goal {
        Goal::Board(Board::SOLVED)
    }
}

/// A board if it is one, so that boards may be in any of its alphabets, and otherwise a pattern. The
/// other forms of a board come last, and only those in which nothing is passed over.
impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Goal, ParseError> {
        let in_another_form = |error| match read_board(text, &Options::default()) {
            Ok((position, notes)) if notes.is_empty() => {
                position.tiles.try_into().map(Goal::Board).or(Err(error))
            }
            _ => Err(error),
        };
        let pattern = |_| text.parse().map(|legend| Goal::Pattern(Box::new(legend)));
        text.parse().map(Goal::Board).or_else(pattern).or_else(in_another_form)
    }
}

/// Tiles that can reach a goal, which knows their symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub tiles: Tiles,
    pub goal: Goal,
    /// The level that they came from, if any, which has a metric too.
    pub level: Option<Level>,
}

impl Position {
    pub fn apply_all(&self, moves: &[Move]) -> Position {
        Position { tiles: self.tiles.apply_all(moves), ..self.clone() }
    }

    pub fn is_solved(&self) -> bool {
        self.goal.pattern().matches(self.tiles)
    }

    pub fn symbols(&self) -> [String; 16] {
        match &self.goal {
            Goal::Board(_) => self.tiles.to_tiles().map(|tile| tile.to_string()),
            Goal::Pattern(legend) => legend.symbols(self.tiles).map(|symbol| symbol.to_string()),
        }
    }

    /// The 16 cells: numbers as numbers, and letters as strings.
    pub fn to_json(&self) -> serde_json::Value {
        let cell =
            |symbol: String| symbol.parse::<u32>().map_or_else(|_| symbol.into(), Into::into);
        match self.goal {
            Goal::Board(_) => self.tiles.to_tiles().into(),
            Goal::Pattern(_) => serde_json::Value::Array(self.symbols().map(cell).into()),
        }
    }
}

/// Four lines, or one with `{:#}`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.goal {
            Goal::Board(_) => self.tiles.fmt(f),
            Goal::Pattern(legend) => legend.display(self.tiles).fmt(f),
        }
    }
}
