//! A goal, and the symbols in which boards for it are read and written.

use rubik_square::grid::{self, Alphabet, Size};
use rubik_square::{Board, Legend, Level, Pattern};

use super::cells::{blamed, implied_size, pattern_width, quote, width};
use super::frame::Frame;
use super::label::tidy;
use super::{Options, Position, read_board};

/// Tiles from 1, at any size. In a goal, 0 accepts any tile.
pub type Cells = grid::Board<Vec<u16>>;

pub fn to_cells(board: grid::Board<impl AsRef<[u16]>>) -> Cells {
    Cells::new(board.size(), board.tiles().to_vec()).expect("a tile for each cell")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub cells: Cells,
    /// Boards for a pattern are in its own symbols. For any other goal they may be in any alphabet.
    pub is_pattern: bool,
    pub(super) spelling: Spelling,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    Alphabet(Alphabet),
    /// A 4x4 pattern may have any symbols at all.
    Legend(Box<Legend>),
}

/// Why cells are no board for a goal.
pub struct Fault {
    /// A line and a column.
    pub place: Option<(u32, u32)>,
    pub cause: String,
}

impl Goal {
    pub fn sorted(size: Size) -> Goal {
        Goal::of_board(Cells::sorted_in(size, vec![0; size.cells()]).expect("a tile for each cell"))
    }

    fn of_board(cells: Cells) -> Goal {
        Goal { cells, is_pattern: false, spelling: Spelling::Alphabet(Alphabet::FromOne) }
    }

    /// The goal, and notes on what was passed over. Without a size, 16 cells are 4x4.
    ///
    /// Just as many cells as the size has are a board or a pattern. Any other text must be a board in
    /// one of the forms of a file.
    pub fn read(text: &str, given: Option<Size>) -> Result<(Goal, Vec<String>), String> {
        let is_tidy = || tidy(text, None, Frame(given)).text == text;
        let (found, own) = match pattern_width(text) {
            16 => (16, None),
            _ if is_tidy() => (width(text), implied_size(text)?),
            _ => return Goal::as_in_a_file(text, given),
        };
        let size = given.or(own).unwrap_or(Size::FOUR);
        if found == size.cells() {
            return Ok((Goal::at_size(text, size)?, Vec::new()));
        }
        Goal::as_in_a_file(text, given).map_err(|_| {
            let amount = if found < size.cells() { "few" } else { "many" };
            format!("too {amount} cells: found {found}, and a {size} board has {}", size.cells())
        })
    }

    fn as_in_a_file(text: &str, size: Option<Size>) -> Result<(Goal, Vec<String>), String> {
        let options = Options { goal: size.map(Goal::sorted), ..Options::default() };
        match read_board(text, &options)? {
            (board, _) if board.goal.is_pattern => Err("this is a level, not a goal".to_owned()),
            (board, notes) => Ok((Goal::of_board(board.cells), notes)),
        }
    }

    /// A board if it is one, and otherwise a pattern.
    fn at_size(text: &str, size: Size) -> Result<Goal, String> {
        let pattern = |cells, spelling| Goal { cells, is_pattern: true, spelling };
        if size != Size::FOUR {
            let (cells, alphabet) =
                grid::Board::parse_goal(text, Some(size)).map_err(|error| error.to_string())?;
            return Ok(match grid::Board::parse(text, Some(size)) {
                Ok(_) => Goal::of_board(to_cells(cells)),
                Err(_) => pattern(to_cells(cells), Spelling::Alphabet(alphabet)),
            });
        }
        if let Ok(board) = text.parse::<Board>() {
            return Ok(Goal::of_board(to_cells(board.into())));
        }
        let legend = text.parse::<Legend>().map_err(|error| error.to_string())?;
        Ok(pattern(to_cells(legend.pattern().into()), Spelling::Legend(legend.into())))
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn is_sorted(&self) -> bool {
        !self.is_pattern && self.cells.tiles().is_sorted()
    }

    /// At 4x4.
    pub fn packed(&self) -> Option<Pattern> {
        Pattern::from_tiles(sixteen(&self.cells)?).ok()
    }

    /// A board that is at the goal. Open cells get tiles that no other cell has, while those last.
    pub fn reached(self) -> Position {
        let mut cells = self.cells.clone();
        cells.fill_open_cells();
        if self.spelling == Spelling::Alphabet(Alphabet::Letters) {
            let spare = (1..26).find(|tile| !self.cells.tiles().contains(tile)).unwrap_or(26);
            cells.tiles_mut().iter_mut().filter(|tile| **tile > 26).for_each(|tile| *tile = spare);
        }
        Position { cells, goal: self, level: None }
    }

    /// A board that can reach the goal.
    pub(super) fn parse(mut self, text: &str) -> Result<Position, Fault> {
        let size = self.size();
        let at_four = |error| packed_fault(text, error);
        let beyond = |error| grid_fault(text, error);
        let cells = match &mut self.spelling {
            Spelling::Legend(legend) => to_cells(legend.read(text).map_err(at_four)?.into()),
            Spelling::Alphabet(alphabet) if self.is_pattern => {
                to_cells(self.cells.parse_board(text, *alphabet).map_err(beyond)?)
            }
            _ if size == Size::FOUR => to_cells(text.parse::<Board>().map_err(at_four)?.into()),
            _ => {
                let (board, _) = grid::Board::parse(text, Some(size)).map_err(beyond)?;
                board.check(&self.cells).map_err(|error| beyond(error.into()))?;
                to_cells(board)
            }
        };
        Ok(Position { cells, goal: self, level: None })
    }

    /// A level has its own goal, with numbers for symbols. One that is given must be the same.
    pub(super) fn of_level(given: Option<&Goal>, level: Level) -> Result<Position, String> {
        let position = match given {
            Some(goal) if goal.packed() == Some(level.goal()) => {
                Position { cells: to_cells(level.tiles().into()), ..goal.clone().reached() }
            }
            Some(goal) if *goal != Goal::sorted(Size::FOUR) => {
                let own = level.goal();
                return Err(format!("the level's goal is {own:#}; leave out --goal and --size"));
            }
            _ => Goal::at_size(&level.goal().to_string(), Size::FOUR)?
                .parse(&level.tiles().to_string())
                .map_err(|fault| fault.cause)?,
        };
        Ok(Position { level: Some(level), ..position })
    }
}

/// The tiles of a 4x4 board or goal.
pub fn sixteen(cells: &Cells) -> Option<[u8; 16]> {
    (cells.size() == Size::FOUR).then(|| std::array::from_fn(|cell| cells.tiles()[cell] as u8))
}

impl Fault {
    fn new(text: &str, place: Option<(u32, u32)>, mut cause: String, is_bad_word: bool) -> Fault {
        if let Some(word) = blamed(text, place).filter(|_| is_bad_word) {
            cause += &format!("; found {}", quote(word));
        }
        Fault { place, cause }
    }
}

fn packed_fault(text: &str, error: rubik_square::ParseError) -> Fault {
    use rubik_square::ParseErrorKind::*;
    let is_bad_word =
        matches!(error.kind(), StrayText | Fraction | OutOfRange | BadCell | DotInBoard);
    Fault::new(text, error.line().zip(error.column()), error.kind().to_string(), is_bad_word)
}

fn grid_fault(text: &str, error: grid::ParseError) -> Fault {
    use grid::ParseErrorKind::*;
    let is_bad_word = matches!(error.kind(), BadTile(_) | OutOfRange { .. } | DotInBoard);
    Fault::new(text, error.line().zip(error.column()), error.kind().to_string(), is_bad_word)
}
