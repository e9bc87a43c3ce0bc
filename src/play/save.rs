//! A game as a few bytes of flash, in a short form and a long one that begins with it.
//! `docs/formats.md` has the layouts.

use core::fmt;
use core::ops::Range;

use super::game::{HISTORY, Par};
use super::record::{Header, crc_32, number, put_number};
use super::{Game, Level};
use crate::puzzle::{Metric, Move, Pattern, Tiles};

/// The bytes in a saved [`Game`], in this release and all later ones.
pub const SAVE_LEN: usize = 48;
/// The bytes in a [long save](Game::save_long), in this release and all later ones.
pub const LONG_SAVE_LEN: usize = 128;

/// Each form ends in a CRC of all before it.
const CHECK_LEN: usize = size_of::<u32>();
/// The CRC of any bytes that end so, and of no others.
const SEALED: u32 = 0x2144_DF1C;

// The short form, after its header.
const SPENT: Range<usize> = Header::LEN..24;
const PRESSES: Range<usize> = 24..24 + HISTORY;
const _: () = assert!(PRESSES.end + CHECK_LEN == SAVE_LEN);

// What the long form adds.
const LONG_VERSION: usize = SAVE_LEN;
const FLAGS: usize = 49;
const LEVEL_PAR: usize = 50;
const LEVEL_TILES: Range<usize> = 52..60;
const NUMBER: Range<usize> = 60..64;
const EXTRA: Range<usize> = 64..80;
const PLAN: Range<usize> = 80..LONG_SAVE_LEN - CHECK_LEN;

const VERSION: u8 = 1;
const HAS_LEVEL: u8 = 1;
const LEVEL_PAR_IS_PROVEN: u8 = 2;
const PAR_IS_FIXED: u8 = 4;

/// What a toy keeps beside the game in a [long save](Game::save_long), under the same CRC.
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
    pub fn of(bytes: &[u8; LONG_SAVE_LEN]) -> Result<SaveTag, RestoreError> {
        check_seal(bytes)?;
        if bytes[LONG_VERSION] != VERSION {
            return Err(RestoreError::Version(bytes[LONG_VERSION]));
        }
        let mut tag = SaveTag { number: number(&bytes[NUMBER]) as u32, extra: [0; 16] };
        tag.extra.copy_from_slice(&bytes[EXTRA]);
        Ok(tag)
    }
}

impl<M: Metric> Game<M> {
    /// The goal, the tiles, par, what has been spent and what can be undone, with a version and a
    /// CRC. The guide's plan is not saved: a restored game starts from a first plan.
    pub fn save(&self) -> [u8; SAVE_LEN] {
        let mut bytes = [0; SAVE_LEN];
        self.write_short(&mut bytes);
        bytes
    }

    /// All that [`save`](Game::save) keeps, and the level, the plan and a tag. The count of moves to
    /// go does not rise on restoring. The first [`SAVE_LEN`] bytes are the short save.
    pub fn save_long(&self, tag: SaveTag) -> [u8; LONG_SAVE_LEN] {
        let mut bytes = [0; LONG_SAVE_LEN];
        if let Some(short) = bytes.first_chunk_mut() {
            self.write_short(short);
        }
        bytes[LONG_VERSION] = VERSION;
        bytes[FLAGS] = u8::from(self.is_par_fixed) * PAR_IS_FIXED;
        if let Some(par) = self.level_par {
            bytes[FLAGS] += HAS_LEVEL + u8::from(par.is_proven) * LEVEL_PAR_IS_PROVEN;
            bytes[LEVEL_PAR] = par.length;
            put_number(&mut bytes[LEVEL_TILES], self.level_tiles.to_bits());
        }
        put_number(&mut bytes[NUMBER], tag.number.into());
        bytes[EXTRA].copy_from_slice(&tag.extra);
        put_moves(&mut bytes[PLAN], self.guide.plan());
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
    ///
    /// # Errors
    ///
    /// The same.
    pub fn restore_long(metric: M, bytes: &[u8; LONG_SAVE_LEN]) -> Result<Game<M>, RestoreError> {
        let mut game = Game::blank(metric);
        game.load_long(bytes).map(|()| game)
    }

    /// As [`restore`](Game::restore), in place of this game, which spares a small stack a second one.
    ///
    /// # Errors
    ///
    /// The same. This game is then left as it was.
    pub fn load(&mut self, bytes: &[u8; SAVE_LEN]) -> Result<(), RestoreError> {
        let level = header::<M>(bytes)?;
        self.resume(level, bytes, &[])?;

        // The presses lead back to the start, if they account for all that was spent.
        let tiles = self.history.iter().rfold(level.tiles, |tiles, mv| tiles.apply(mv.inverse()));
        let is_start = M::default().cost(&self.history) == self.spent();
        (self.level_tiles, self.level_par) = (tiles, is_start.then_some(self.par));
        self.is_par_fixed = false;
        Ok(())
    }

    /// As [`restore_long`](Game::restore_long), in place of this game.
    ///
    /// # Errors
    ///
    /// The same. This game is then left as it was.
    pub fn load_long(&mut self, bytes: &[u8; LONG_SAVE_LEN]) -> Result<(), RestoreError> {
        SaveTag::of(bytes)?;
        let short = bytes.first_chunk().ok_or(RestoreError::Damaged)?;
        let level = header::<M>(short)?;

        let has = |flag| bytes[FLAGS] & flag != 0;
        let tiles = Tiles::from_bits(number(&bytes[LEVEL_TILES]));
        let par = Par { length: bytes[LEVEL_PAR], is_proven: has(LEVEL_PAR_IS_PROVEN) };
        // Moves change where the tiles are, and never which they are.
        if has(HAS_LEVEL) && Pattern::from(tiles).spare(level.tiles).is_err() {
            return Err(RestoreError::Damaged);
        }

        self.resume(level, short, &bytes[PLAN])?;
        (self.level_tiles, self.level_par) = (tiles, has(HAS_LEVEL).then_some(par));
        self.is_par_fixed = has(PAR_IS_FIXED);
        Ok(())
    }

    #[inline(never)]
    fn write_short(&self, bytes: &mut [u8; SAVE_LEN]) {
        Header(self.level_from(self.tiles(), self.par)).write(bytes);
        put_number(&mut bytes[SPENT], self.spent.into());
        put_moves(&mut bytes[PRESSES], &self.history);
        seal(bytes);
    }

    /// Takes on the game of a short save, with the plan in this field. An error changes nothing.
    #[inline(never)]
    fn resume(
        &mut self,
        mut header: Level,
        short: &[u8; SAVE_LEN],
        plan: &[u8],
    ) -> Result<(), RestoreError> {
        let (presses, plan) = (moves(&short[PRESSES])?, moves(plan)?);
        // The guide follows the plan backwards from its end, as it would a player. So it holds a
        // sound plan whatever the bytes say.
        header.tiles = plan.clone().fold(header.tiles, Tiles::apply);
        self.set_level(header).map_err(|_| RestoreError::Damaged)?;
        plan.rev().for_each(|mv| self.guide.play(mv.inverse()));

        for mv in presses {
            let fits = self.history.push(mv).is_ok();
            debug_assert!(fits);
        }
        self.spent = number(&short[SPENT]) as u16;
        Ok(())
    }
}

/// The header of a whole short save in this metric.
#[inline(never)]
fn header<M: Metric>(bytes: &[u8; SAVE_LEN]) -> Result<Level, RestoreError> {
    check_seal(bytes)?;
    let Header(level) = Header::read(bytes).map_err(RestoreError::Version)?;
    if level.is_in_steps == M::ONE_CELL { Ok(level) } else { Err(RestoreError::OtherMetric) }
}

/// Writes the moves over the first of the field's zeros.
#[inline(never)]
fn put_moves(field: &mut [u8], moves: &[Move]) {
    debug_assert!(moves.len() <= field.len());
    field.iter_mut().zip(moves).for_each(|(byte, mv)| *byte = mv.to_byte());
}

/// The moves that a field has before its first zero.
fn moves(field: &[u8]) -> Result<impl DoubleEndedIterator<Item = Move> + Clone, RestoreError> {
    let bytes = field.split(|&byte| byte == 0).next().unwrap_or_default();
    if bytes.iter().any(|&byte| Move::from_byte(byte).is_err()) {
        return Err(RestoreError::Damaged);
    }
    Ok(bytes.iter().map(|&byte| Move::from_valid_byte(byte)))
}

/// Ends the bytes with their CRC.
#[inline(never)]
fn seal(bytes: &mut [u8]) {
    if let Some((fields, check)) = bytes.split_last_chunk_mut::<CHECK_LEN>() {
        put_number(check, crc_32(fields).into());
    }
}

#[inline(never)]
fn check_seal(bytes: &[u8]) -> Result<(), RestoreError> {
    match bytes {
        [first @ (0x00 | 0xFF), rest @ ..] if rest.iter().all(|byte| byte == first) => {
            Err(RestoreError::Blank)
        }
        _ if crc_32(bytes) == SEALED => Ok(()),
        _ => Err(RestoreError::Damaged),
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
        }
    }
}

impl core::error::Error for RestoreError {}
