//! A game as a few bytes of flash, in a short form and a long one that begins with it.
//! `docs/formats.md` has the layouts.

use core::fmt;

use super::Game;
use super::history::HISTORY;
use super::level::{Level, Par};
use super::record::{Reader, VERSION, Writer, crc_32};
use crate::puzzle::{Metric, Move, Pattern, Tiles};

/// The bytes in a saved [`Game`], in this release and all later ones.
pub const SAVE_LEN: usize = 48;
/// The bytes in a [long save](Game::save_long), in this release and all later ones.
pub const LONG_SAVE_LEN: usize = 128;

/// Each form ends in a CRC of all before it.
pub(crate) const CHECK_LEN: usize = size_of::<u32>();
/// The CRC of any bytes that end so, and of no others.
const SEALED: u32 = 0x2144_DF1C;

// The long form, after the short one: 12 bytes for the level, the tag, and the plan.
const TAG: usize = SAVE_LEN + 12;
pub(crate) const TAG_LEN: usize = 20;
const PLAN_LEN: usize = LONG_SAVE_LEN - CHECK_LEN - TAG - TAG_LEN;

const HAS_LEVEL: u8 = 1;
const LEVEL_PAR_IS_PROVEN: u8 = 2;
/// Always written, and ignored when read. Without it, release 0.1.2 would lower the game's par.
const PAR_IS_FIXED: u8 = 4;

/// What a toy keeps beside the game in a [long save](Game::save_long), or in the save of a
/// [`grid::Game`](crate::grid::Game), under the same CRC.
///
/// To survive a cut in mid-write, save to two pages by turns, and count the saves:
///
/// ```
/// use rubik_square::{Game, LONG_SAVE_LEN, SaveTag, Steps};
///
/// /// The page to restore from, and its number. A blank or torn page is older than any other.
/// fn newer(pages: &[[u8; LONG_SAVE_LEN]; 2]) -> (usize, u32) {
///     let numbers = pages.each_ref().map(|page| SaveTag::of(page).map(|tag| tag.number).ok());
///     let page = usize::from(numbers[1] > numbers[0]);
///     (page, numbers[page].unwrap_or(0))
/// }
///
/// let mut pages = [[0xFF; LONG_SAVE_LEN]; 2];
/// let mut game = Game::start(Steps, "RRRR GGGG BBBB YYYY".parse()?, 5, 2549);
/// for _ in 0..3 {
///     game.press(game.hint().unwrap().next);
///     let (page, number) = newer(&pages);
///     pages[1 - page] = game.save_long(SaveTag { number: number + 1, extra: [0; 16] });
/// }
/// assert_eq!(Game::restore_long(Steps, &pages[newer(&pages).0])?.spent(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SaveTag {
    /// Of two saves, the one with the higher number is the newer. Flash wears out long before this
    /// wraps around.
    pub number: u32,
    /// The toy's own bytes, such as the stars of a campaign.
    pub extra: [u8; 16],
}

impl SaveTag {
    /// The tag of a long save, without the work of restoring it.
    ///
    /// # Errors
    ///
    /// If the bytes are blank or damaged, or from a later release.
    #[inline]
    pub fn of(bytes: &[u8; LONG_SAVE_LEN]) -> Result<SaveTag, RestoreError> {
        check(bytes, bytes[SAVE_LEN])?;
        SaveTag::read(bytes, TAG)
    }

    #[inline]
    pub(crate) fn write(self, writer: &mut Writer<'_>) {
        writer.number(self.number, 4);
        for &byte in &self.extra {
            writer.number(byte.into(), 1);
        }
    }

    #[inline]
    pub(crate) fn read(bytes: &[u8], offset: usize) -> Result<SaveTag, RestoreError> {
        let mut reader = Reader::new(bytes);
        reader.bytes(offset);
        let number = reader.number(4);
        let extra = reader.bytes(16).first_chunk().ok_or(RestoreError::Damaged)?;
        Ok(SaveTag { number, extra: *extra })
    }
}

impl<M: Metric> Game<M> {
    /// The goal, the tiles, par, what has been spent and what can be undone, with a version and a
    /// CRC. The guide's plan is not saved: a restored game starts from a first plan.
    pub fn save(&self) -> [u8; SAVE_LEN] {
        let mut bytes = [0; SAVE_LEN];
        self.write_short(&mut Writer::new(&mut bytes));
        seal(&mut bytes);
        bytes
    }

    /// All that [`save`](Game::save) keeps, and the level, the plan and a tag. The count of moves to
    /// go does not rise on restoring. The first [`SAVE_LEN`] bytes are the short save.
    pub fn save_long(&self, tag: SaveTag) -> [u8; LONG_SAVE_LEN] {
        let mut bytes = [0; LONG_SAVE_LEN];
        let mut writer = Writer::new(&mut bytes);
        self.write_short(&mut writer);
        let Par { length, is_proven } = self.level.par;
        let flags = u8::from(self.is_level_known) * HAS_LEVEL
            + u8::from(is_proven) * LEVEL_PAR_IS_PROVEN
            + PAR_IS_FIXED;
        writer.number(u32::from_le_bytes([VERSION, flags, length, 0]), 4);
        writer.bits(self.level.tiles.to_bits());
        tag.write(&mut writer);
        writer.moves(self.guide.plan(), PLAN_LEN);
        seal(bytes.get_mut(..SAVE_LEN).unwrap_or_default());
        seal(&mut bytes);
        bytes
    }

    /// The game that was [saved](Game::save), by this release or an earlier one.
    ///
    /// # Errors
    ///
    /// If the bytes are blank or damaged, or the game is from a later release or in the other metric.
    pub fn restore(metric: M, bytes: &[u8; SAVE_LEN]) -> Result<Game<M>, RestoreError> {
        let mut game = Game::blank(metric);
        game.load(bytes).map(|()| game)
    }

    /// As [`restore`](Game::restore), from a [long save](Game::save_long).
    pub fn restore_long(metric: M, bytes: &[u8; LONG_SAVE_LEN]) -> Result<Game<M>, RestoreError> {
        let mut game = Game::blank(metric);
        game.load_long(bytes).map(|()| game)
    }

    /// As [`restore`](Game::restore), in place of this game, which spares a small stack a second one.
    /// An error leaves this game as it was.
    pub fn load(&mut self, bytes: &[u8; SAVE_LEN]) -> Result<(), RestoreError> {
        self.read(bytes)
    }

    /// As [`restore_long`](Game::restore_long), in place of this game.
    /// An error leaves this game as it was.
    pub fn load_long(&mut self, bytes: &[u8; LONG_SAVE_LEN]) -> Result<(), RestoreError> {
        check(bytes, bytes[SAVE_LEN])?;
        self.read(bytes)
    }

    /// The short form, with room for its CRC.
    #[inline]
    fn write_short(&self, writer: &mut Writer<'_>) {
        writer.level(&Level { tiles: self.tiles(), par: self.par, ..self.level });
        writer.number(self.history.spent.into(), 2);
        writer.moves(&self.history.presses, HISTORY + CHECK_LEN);
    }

    /// Takes on the game of either form. A short save reads as a long one whose further fields are
    /// zeros, which say that it has no level and no plan. An error changes nothing.
    #[inline(never)]
    fn read(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let mut reader = Reader::new(bytes);
        let (version, mut now) = reader.level();
        check(Reader::new(bytes).bytes(SAVE_LEN), version)?;
        if now.is_in_steps != M::ONE_CELL {
            return Err(RestoreError::OtherMetric);
        }
        let spent = reader.number(2) as u16;
        let presses = reader.moves(HISTORY).ok_or(RestoreError::Damaged)?;
        reader.bytes(CHECK_LEN);
        let [_, flags, length, _] = reader.number(4).to_le_bytes();
        let level_tiles = Tiles::from_bits(reader.bits());
        reader.bytes(TAG_LEN);
        let plan = reader.moves(PLAN_LEN).ok_or(RestoreError::Damaged)?;

        // Moves change where the tiles are, and never which they are.
        let has_level = flags & HAS_LEVEL != 0;
        if has_level && Pattern::from(level_tiles).spare(now.tiles).is_err() {
            return Err(RestoreError::Damaged);
        }

        // The guide follows the plan backwards from its end, as it would a player. So it holds a
        // sound plan whatever the bytes say.
        for &byte in plan {
            now.tiles = Self::after(now.tiles, Move::from_valid_byte(byte));
        }
        if !self.enter(&now) {
            return Err(RestoreError::Damaged);
        }
        for &byte in plan.iter().rev() {
            self.guide.play(Move::from_valid_byte(byte).inverse());
        }

        for &byte in presses {
            let fits = self.history.presses.push(Move::from_valid_byte(byte)).is_ok();
            debug_assert!(fits);
        }
        self.history.spent = spent;
        if has_level {
            self.level.tiles = level_tiles;
            self.level.par = Par { length, is_proven: flags & LEVEL_PAR_IS_PROVEN != 0 };
        } else {
            self.trace_level();
        }
        Ok(())
    }

    /// The presses lead back to the level's tiles, if they account for all that was spent.
    fn trace_level(&mut self) {
        let (mut tiles, mut cost) = (self.tiles(), 0);
        for &mv in self.history.presses.iter().rev() {
            tiles = Self::after(tiles, mv.inverse());
            cost += M::default().cost(&[mv]);
        }
        (self.level.tiles, self.is_level_known) = (tiles, cost == self.spent());
    }
}

/// Ends the bytes with their CRC.
#[inline(never)]
pub(crate) fn seal(bytes: &mut [u8]) {
    if let Some((fields, check)) = bytes.split_last_chunk_mut::<CHECK_LEN>() {
        Writer::new(check).number(crc_32(fields), CHECK_LEN);
    }
}

/// Whether these are a whole save, which says that it has this version.
#[inline(never)]
pub(crate) fn check(bytes: &[u8], version: u8) -> Result<(), RestoreError> {
    if matches!(version, 0x00 | 0xFF) && bytes.iter().all(|&byte| byte == version) {
        Err(RestoreError::Blank)
    } else if crc_32(bytes) != SEALED {
        Err(RestoreError::Damaged)
    } else if version != VERSION {
        Err(RestoreError::Version(version))
    } else {
        Ok(())
    }
}

/// Why some bytes are not a saved [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum RestoreError {
    /// Every byte is `0xFF`, or every one is 0: nothing was saved here.
    Blank,
    /// The bytes fail their check, as they do after a write that was cut short.
    Damaged,
    /// A later release saved them, in this version of the format.
    Version(u8),
    /// The game was saved in the other metric.
    OtherMetric,
    /// A [`grid::Game`](crate::grid::Game) of another size saved them, or one with the other type of goal.
    OtherPuzzle,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RestoreError::Blank => f.write_str("no game is saved"),
            RestoreError::Damaged => f.write_str("the saved game is damaged"),
            RestoreError::Version(version) => {
                write!(f, "the game was saved in format {version}, which needs a later release")
            }
            RestoreError::OtherMetric => f.write_str("the game was saved in the other metric"),
            RestoreError::OtherPuzzle => {
                f.write_str("the game was saved at another size, or with another type of goal")
            }
        }
    }
}

impl core::error::Error for RestoreError {}
