//! A game as a few bytes of flash, in a short form and a long one.

use core::any::Any;

use solver::{Game, LONG_SAVE_LEN, Metric, Moves, RestoreError, SAVE_LEN, SaveTag, Steps};

use crate::game::{rsq_game, store_game};
use crate::pointer::{Out, checked, list};
use crate::status::*;
use crate::storage::held;

/// The bytes in a saved game, in this release and all later ones.
pub const RSQ_SAVE_SIZE: usize = 48;
/// The bytes in a long save, in this release and all later ones.
pub const RSQ_LONG_SAVE_SIZE: usize = 128;
const _: () = assert!(RSQ_SAVE_SIZE == SAVE_LEN && RSQ_LONG_SAVE_SIZE == LONG_SAVE_LEN);

/// What a toy keeps beside the game in a long save, under the same CRC. To survive a cut in
/// mid-write, save to two pages by turns, and count the saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct rsq_save_tag {
    /// Of two saves, the one with the higher number is the newer.
    pub number: u32,
    /// The toy's own bytes, such as the stars of a campaign.
    pub extra: [u8; 16],
}

pub(crate) fn save_status(error: RestoreError) -> rsq_status {
    match error {
        RestoreError::Blank => RSQ_ERROR_SAVE_BLANK,
        RestoreError::Version(_) => RSQ_ERROR_SAVE_VERSION,
        RestoreError::OtherMetric => RSQ_ERROR_SAVE_METRIC,
        RestoreError::OtherPuzzle => RSQ_ERROR_SAVE_PUZZLE,
        _ => RSQ_ERROR_SAVE_DAMAGED,
    }
}

/// # Safety
///
/// The header's contract.
unsafe fn restore<M: Metric, const LEN: usize>(
    storage: *mut rsq_game,
    saved: *const u8,
    size: usize,
    read: impl FnOnce(&[u8; LEN]) -> Result<Game<M>, RestoreError>,
) -> Outcome {
    // SAFETY: the caller's promise.
    let saved = unsafe { list(saved, size)? }.first_chunk().ok_or(RSQ_ERROR_BUFFER)?;
    match read(saved) {
        // SAFETY: the caller's promise.
        Ok(game) => unsafe { store_game(storage, || game) },
        Err(error) => Err(save_status(error)),
    }
}

/// Writes RSQ_SAVE_SIZE bytes, with a version and a CRC, that every later release can restore.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_save(
    game: *const rsq_game,
    saved: *mut u8,
    capacity: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::buffer(saved, capacity)?.copy(&held(game)?.save()) })
}

/// Restores a game in moves from the first RSQ_SAVE_SIZE of `size` bytes, or returns one of the
/// RSQ_ERROR_SAVE codes. Its hints start again from a first plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_restore_moves(
    game: *mut rsq_game,
    saved: *const u8,
    size: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { restore(game, saved, size, |saved| Game::restore(Moves, saved)) })
}

/// As rsq_game_restore_moves, for a game in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_restore_steps(
    game: *mut rsq_game,
    saved: *const u8,
    size: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { restore(game, saved, size, |saved| Game::restore(Steps, saved)) })
}

/// Writes RSQ_LONG_SAVE_SIZE bytes: those of rsq_game_save, and then the level, the plan and the tag.
/// The count of moves to go does not rise on restoring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_save_long(
    game: *const rsq_game,
    tag: *const rsq_save_tag,
    saved: *mut u8,
    capacity: usize,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (saved, game, rsq_save_tag { number, extra }) =
            unsafe { (Out::buffer(saved, capacity)?, held(game)?, checked(tag)?.read()) };
        let (game, tag): (&dyn Any, _) = (game, SaveTag { number, extra });
        saved.copy(&match game.downcast_ref::<Game<Moves>>() {
            Some(game) => game.save_long(tag),
            None => game.downcast_ref::<Game<Steps>>().ok_or(RSQ_ERROR_GAME)?.save_long(tag),
        })
    })
}

/// Gives the tag of a long save without the work of restoring it, or returns one of the RSQ_ERROR_SAVE
/// codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_save_get_tag(
    saved: *const u8,
    size: usize,
    tag: *mut rsq_save_tag,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (tag, saved) = unsafe { (Out::value(tag)?, list(saved, size)?) };
        let saved = saved.first_chunk().ok_or(RSQ_ERROR_BUFFER)?;
        let SaveTag { number, extra } = SaveTag::of(saved).map_err(save_status)?;
        tag.set(rsq_save_tag { number, extra })
    })
}

/// Restores a game in moves from the first RSQ_LONG_SAVE_SIZE of `size` bytes, or returns one of the
/// RSQ_ERROR_SAVE codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_restore_long_moves(
    game: *mut rsq_game,
    saved: *const u8,
    size: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { restore(game, saved, size, |saved| Game::restore_long(Moves, saved)) })
}

/// As rsq_game_restore_long_moves, for a game in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_restore_long_steps(
    game: *mut rsq_game,
    saved: *const u8,
    size: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { restore(game, saved, size, |saved| Game::restore_long(Steps, saved)) })
}
