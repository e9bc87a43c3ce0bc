//! A level as a value, with its stored form and its code.

use core::ffi::c_char;

use solver::{LEVEL_LEN, Level, LevelError, Moves, Pattern, Steps, Tiles};

use crate::pattern::{rsq_pattern, rsq_tiles};
use crate::pointer::{Out, checked, list};
use crate::status::*;
use crate::text_io::print;

/// The bytes in a stored level, in this release and all later ones.
pub const RSQ_LEVEL_BYTES: usize = 24;
/// A buffer of this many bytes holds any level's code of this release, with its NUL.
pub const RSQ_MAX_CODE: usize = 48;
const _: () = assert!(RSQ_LEVEL_BYTES == LEVEL_LEN && RSQ_MAX_CODE > Level::MAX_CODE_LEN);

/// A flag of a level: it counts in steps. Without it, it counts in moves.
pub const RSQ_LEVEL_IN_STEPS: u32 = 1;
/// A flag of a level: its maker knew that no solution beats par.
pub const RSQ_LEVEL_PAR_PROVEN: u32 = 2;

/// What a player is set. A designer may write one as a constant. Calls that read it return
/// RSQ_ERROR_UNREACHABLE if the tiles lack one that the goal needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct rsq_level {
    /// The board that the player starts from.
    pub tiles: rsq_tiles,
    /// What the tiles must come to match.
    pub goal: rsq_pattern,
    /// The length of the best solution that its maker knew, up to 255.
    pub par: u32,
    /// Any of RSQ_LEVEL_IN_STEPS and RSQ_LEVEL_PAR_PROVEN.
    pub flags: u32,
}

impl From<Level> for rsq_level {
    fn from(level: Level) -> rsq_level {
        rsq_level {
            tiles: level.tiles().to_bits(),
            goal: level.goal().into(),
            par: level.par() as u32,
            flags: u32::from(level.is_in_steps()) * RSQ_LEVEL_IN_STEPS
                + u32::from(level.is_par_proven()) * RSQ_LEVEL_PAR_PROVEN,
        }
    }
}

/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn read_level(level: *const rsq_level) -> Outcome<Level> {
    // SAFETY: the caller's promise.
    let rsq_level { tiles, goal, par, flags } = unsafe { checked(level)?.read() };
    let (Ok(par), 0) = (par.try_into(), flags & !(RSQ_LEVEL_IN_STEPS | RSQ_LEVEL_PAR_PROVEN))
    else {
        return Err(RSQ_ERROR_LEVEL);
    };
    let (tiles, goal) = (Tiles::from_bits(tiles), Pattern::from_bits(goal.tiles, goal.open));
    let level = match flags & RSQ_LEVEL_IN_STEPS {
        0 => Level::new(Moves, tiles, goal, par),
        _ => Level::new(Steps, tiles, goal, par),
    };
    let level = level.map_err(|_| RSQ_ERROR_UNREACHABLE)?;
    Ok(if flags & RSQ_LEVEL_PAR_PROVEN == 0 { level } else { level.with_par_proven() })
}

pub(crate) fn level_status(error: LevelError) -> rsq_status {
    match error {
        LevelError::Damaged | LevelError::Length => RSQ_ERROR_LEVEL_DAMAGED,
        LevelError::Version(_) => RSQ_ERROR_LEVEL_VERSION,
        LevelError::OtherMetric => RSQ_ERROR_LEVEL_METRIC,
        _ => RSQ_ERROR_LEVEL_TEXT,
    }
}

/// Sets a level's par to the length of a shortest solution, and marks it proven. This blocks as
/// rsq_solve_any does, and links both metrics, so it is for a PC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_level_solve(level: *mut rsq_level) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (out, level) = unsafe { (Out::value(level)?, read_level(level)?) };
        let solved = if level.is_in_steps() {
            Level::solve(Steps, level.tiles(), level.goal())
        } else {
            Level::solve(Moves, level.tiles(), level.goal())
        };
        out.set(solved.map_err(|_| RSQ_ERROR_UNREACHABLE)?.into())
    })
}

/// Writes RSQ_LEVEL_BYTES bytes, with a version and a check, that every later release can read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_level_to_bytes(
    level: *const rsq_level,
    bytes: *mut u8,
    capacity: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::buffer(bytes, capacity)?.copy(&read_level(level)?.to_bytes()) })
}

/// Reads a level from the first RSQ_LEVEL_BYTES of `size` bytes, or returns RSQ_ERROR_LEVEL_DAMAGED
/// or RSQ_ERROR_LEVEL_VERSION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_level_from_bytes(
    bytes: *const u8,
    size: usize,
    level: *mut rsq_level,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (level, bytes) = unsafe { (Out::value(level)?, list(bytes, size)?) };
        let bytes = bytes.first_chunk().ok_or(RSQ_ERROR_BUFFER)?;
        level.set(Level::from_bytes(bytes).map_err(level_status)?.into())
    })
}

/// Writes the level's code, such as "L1-FNQ5-MK19-7CFG-G022-BDAS", as rsq_tiles_format writes its text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_level_format(
    level: *const rsq_level,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { print(&read_level(level)?, text, capacity, length) })
}

/// Reads a level's code from `size` bytes, of which the last may be a NUL. Case, hyphens and blanks
/// do not matter. A bad one gives RSQ_ERROR_LEVEL_TEXT, _DAMAGED or _VERSION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_level_parse(
    text: *const c_char,
    size: usize,
    level: *mut rsq_level,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (level, bytes) = unsafe { (Out::value(level)?, list(text.cast::<u8>(), size)?) };
        let code = str::from_utf8(if let [code @ .., 0] = bytes { code } else { bytes });
        let code = code.map_err(|_| RSQ_ERROR_LEVEL_TEXT)?;
        level.set(Level::from_code(code).map_err(level_status)?.into())
    })
}
