//! A level as a value, and its stored form. `docs/formats.md` has the layout.

use core::fmt;

use super::record::{Reader, VERSION, Writer, crc_32};
use crate::puzzle::{Board, Metric, Moves, Pattern, Steps, Tiles, Unreachable};
use crate::search::Puzzle;

/// The bytes in a stored [`Level`], in this release and all later ones.
pub const LEVEL_LEN: usize = 24;

/// What a player is set: tiles, their goal, a metric, and a par that never changes.
///
/// A designer makes one from any board, or a [`Game`](crate::Game) [deals](crate::Game::deal) one.
/// `Display` writes a short code for people to share, and `FromStr` reads it. Other sizes have
/// [`grid::Level`](crate::grid::Level).
///
/// ```
/// use rubik_square::{Game, Legend, Level, Steps};
///
/// let mut goal: Legend = "RRRR GGGG BBBB YYYY".parse()?;
/// let tiles = goal.read("YRRR GGGR BBBG YYYB")?;
/// let level = Level::solve(Steps, tiles, goal.pattern())?;
/// assert_eq!((level.par(), level.is_par_proven()), (2, true));
///
/// let shared = level.to_string();
/// let game = Game::from_level(Steps, shared.parse()?)?;
/// assert_eq!((game.tiles(), game.par()), (tiles, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Level {
    /// They have every tile that the goal wants.
    pub(super) tiles: Tiles,
    // The goal is in two fields, since a `Pattern` has six bytes of padding.
    pub(super) goal_tiles: u64,
    pub(super) open_cells: u16,
    pub(super) par: Par,
    pub(super) is_in_steps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Par {
    pub length: u8,
    pub is_proven: bool,
}

impl Level {
    /// A level with the par that its designer gives it, which is not checked by a search.
    ///
    /// # Errors
    ///
    /// If the tiles lack one that the goal needs.
    pub const fn new<M: Metric>(
        _: M,
        tiles: Tiles,
        goal: Pattern,
        par: u8,
    ) -> Result<Level, Unreachable> {
        let par = Par { length: par, is_proven: false };
        Level::unchecked(M::ONE_CELL, tiles, goal, par).if_reachable()
    }

    /// This level, with its maker's word that no solution beats par.
    #[must_use]
    pub const fn with_par_proven(self) -> Level {
        Level { par: Par { is_proven: true, ..self.par }, ..self }
    }

    /// A level whose par is the length of a shortest solution. This blocks as
    /// [`Puzzle::solve`] does, so it is for a PC.
    ///
    /// # Errors
    ///
    /// If the tiles lack one that the goal needs.
    pub fn solve<M: Metric>(metric: M, tiles: Tiles, goal: Pattern) -> Result<Level, Unreachable> {
        let to_pattern = Puzzle::to_pattern(metric, tiles, goal)?;
        // The bounds towards a board are much stronger.
        let solution = match (Board::try_from(tiles), goal.to_bits(), goal.filled().try_into()) {
            (Ok(board), (_, 0), Ok(goal)) if M::ONE_CELL => {
                Puzzle::to_board(Steps, board, goal).solve()
            }
            (Ok(board), (_, 0), Ok(goal)) => Puzzle::to_board(Moves, board, goal).solve(),
            _ => to_pattern.solve(),
        };
        Level::new(metric, tiles, goal, solution.len() as u8).map(Level::with_par_proven)
    }

    /// The board that the player starts from.
    pub const fn tiles(self) -> Tiles {
        self.tiles
    }

    /// What the tiles must come to match.
    pub const fn goal(self) -> Pattern {
        Pattern::from_valid_bits(self.goal_tiles, self.open_cells)
    }

    /// Whether it counts in [`Steps`]. If not, it counts in [`Moves`].
    pub const fn is_in_steps(self) -> bool {
        self.is_in_steps
    }

    /// The length of the best solution that its maker knew.
    pub const fn par(self) -> usize {
        self.par.length as usize
    }

    /// Whether its maker knew that no solution beats [par](Level::par).
    pub const fn is_par_proven(self) -> bool {
        self.par.is_proven
    }

    /// The stored form, with a version and a check. Every later release reads it.
    pub fn to_bytes(self) -> [u8; LEVEL_LEN] {
        let mut bytes = [0; LEVEL_LEN];
        Writer::new(&mut bytes).level(&self);
        let [fields @ .., low, high] = &mut bytes;
        [*low, *high] = (crc_32(fields) as u16).to_le_bytes();
        bytes
    }

    /// The level that was [stored](Level::to_bytes), by this release or an earlier one.
    ///
    /// # Errors
    ///
    /// If the bytes are damaged or blank, or from a later release.
    pub fn from_bytes(bytes: &[u8; LEVEL_LEN]) -> Result<Level, LevelError> {
        let [fields @ .., low, high] = bytes;
        if crc_32(fields) as u16 != u16::from_le_bytes([*low, *high]) {
            return Err(LevelError::Damaged);
        }
        let (version, level) = Reader::new(fields).level();
        if version != VERSION {
            return Err(LevelError::Version(version));
        }
        level.if_reachable().map_err(|_| LevelError::Damaged)
    }

    #[inline]
    pub(super) const fn unchecked(
        is_in_steps: bool,
        tiles: Tiles,
        goal: Pattern,
        par: Par,
    ) -> Level {
        let (goal_tiles, open_cells) = goal.to_bits();
        Level { tiles, goal_tiles, open_cells, par, is_in_steps }
    }

    pub(super) const fn if_reachable(self) -> Result<Level, Unreachable> {
        match self.goal().spare(self.tiles) {
            Ok(_) => Ok(self),
            Err(error) => Err(error),
        }
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level({self}: {:#} to {:#}, par {})", self.tiles, self.goal(), self.par())
    }
}

/// Why a [`Level`] cannot be read, or cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum LevelError {
    /// The text does not begin as a level's code does.
    NotACode,
    /// The byte at this offset of the text, counted from 0, is in no code.
    Character(usize),
    /// The code has too few characters, or too many.
    Length,
    /// The code or the bytes fail their check, as they do after a slip in typing.
    Damaged,
    /// A later release wrote it, in this version of the format.
    Version(u8),
    /// The level counts in one metric, and the game in the other.
    OtherMetric,
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LevelError::NotACode => f.write_str("a level's code begins with L1"),
            LevelError::Character(offset) => {
                write!(f, "character {} cannot be in a level's code", offset.saturating_add(1))
            }
            LevelError::Length => {
                f.write_str("the level's code has too few or too many characters")
            }
            LevelError::Damaged => f.write_str("the level is mistyped or damaged"),
            LevelError::Version(version) => {
                write!(f, "the level is in format {version}, which needs a later release")
            }
            LevelError::OtherMetric => f.write_str("the level counts in the other metric"),
        }
    }
}

impl core::error::Error for LevelError {}
