//! A level to play.

use core::mem::MaybeUninit;

use solver::{Game, Metric, Move, Moves, RestoreError, SAVE_LEN, Steps};

use crate::answer::{HintOut, MovesOut};
use crate::board::{rsq_move, valid_move};
use crate::pattern::{read_pattern, rsq_pattern, rsq_tiles};
use crate::pointer::{Out, list};
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};

/// The size of rsq_game, in this release and all later ones.
pub const RSQ_GAME_SIZE: usize = 448;
/// The bytes in a saved game, in this release and all later ones.
pub const RSQ_SAVE_SIZE: usize = 48;
const _: () = assert!(size_of::<rsq_game>() == RSQ_GAME_SIZE && SAVE_LEN == RSQ_SAVE_SIZE);

/// Storage for one level of the puzzle as a toy: presses, undo, hints and par. No call blocks, and
/// rsq_game_step does the thinking. What is said of rsq_search holds for it, so keep a game across a
/// reset with rsq_game_save.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_game {
    pub opaque: MaybeUninit<[u64; 56]>,
}

/// What a toy shows of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct rsq_game_state {
    /// The board as it stands.
    pub tiles: rsq_tiles,
    /// The level's goal.
    pub goal: rsq_pattern,
    /// The length of the best solution that was known at the start.
    pub par: u32,
    /// What the presses have cost in the game's metric, less those undone, up to 65,535.
    pub spent: u32,
    /// No way from here to the goal is shorter than this.
    pub at_least: u32,
    /// Whether the tiles match the goal.
    pub is_solved: bool,
    /// Whether steps may still change the tiles. It ends within 1,000 units, or at the first press.
    pub is_dealing: bool,
    /// Whether no solution beats par.
    pub is_par_proven: bool,
    /// Set to 0. Later releases may use these.
    pub reserved: [u8; 9],
}

impl Storage for rsq_game {
    type Held = dyn AnyGame;
    const REFUSAL: rsq_status = RSQ_ERROR_GAME;
}

/// A [`Game`], whatever its metric.
pub(crate) trait AnyGame {
    fn step(&mut self, budget: u32) -> bool;
    fn press(&mut self, mv: Move);
    fn undo(&mut self) -> Option<Move>;
    fn plan(&self) -> &[Move];
    fn save(&self) -> [u8; SAVE_LEN];
    fn state(&self) -> rsq_game_state;
}

impl<M: Metric> AnyGame for Game<M> {
    fn step(&mut self, budget: u32) -> bool {
        self.step(budget)
    }

    fn press(&mut self, mv: Move) {
        self.press(mv);
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn plan(&self) -> &[Move] {
        self.guide().plan()
    }

    fn save(&self) -> [u8; SAVE_LEN] {
        self.save()
    }

    fn state(&self) -> rsq_game_state {
        rsq_game_state {
            tiles: self.tiles().to_bits(),
            goal: self.goal().into(),
            par: self.par() as u32,
            spent: self.spent() as u32,
            at_least: self.guide().at_least() as u32,
            is_solved: self.is_solved(),
            is_dealing: self.is_dealing(),
            is_par_proven: self.is_par_proven(),
            reserved: [0; 9],
        }
    }
}

/// # Safety
///
/// The header's contract.
#[inline(always)]
unsafe fn store_game<M: Metric>(storage: *mut rsq_game, make: impl FnOnce() -> Game<M>) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { store(storage, |value| value.cast::<Game<M>>(), make) }
}

/// # Safety
///
/// The header's contract.
unsafe fn restore<M: Metric>(
    metric: M,
    storage: *mut rsq_game,
    saved: *const u8,
    size: usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    let saved = unsafe { list(saved, size)? }.first_chunk().ok_or(RSQ_ERROR_BUFFER)?;
    match Game::restore(metric, saved) {
        // SAFETY: the caller's promise.
        Ok(game) => unsafe { store_game(storage, || game) },
        Err(RestoreError::Blank) => Err(RSQ_ERROR_SAVE_BLANK),
        Err(RestoreError::Version(_)) => Err(RSQ_ERROR_SAVE_VERSION),
        Err(RestoreError::OtherMetric) => Err(RSQ_ERROR_SAVE_METRIC),
        Err(_) => Err(RSQ_ERROR_SAVE_DAMAGED),
    }
}

/// Starts a level in moves whose par is to be `difficulty`; above 16 it is a full shuffle. Its tiles
/// are those of rsq_pattern_fill.
///
/// It can be played at once, but may then be easier than asked: while it is dealing, steps check it
/// and scramble it further. Small difficulties come out exact, and large ones may not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_start_moves(
    game: *mut rsq_game,
    goal: *const rsq_pattern,
    difficulty: u32,
    seed: u64,
) -> rsq_status {
    let difficulty = difficulty.try_into().unwrap_or(u8::MAX);
    status_of(|| {
        // SAFETY: the header's contract.
        let goal = unsafe { read_pattern(goal)? };
        // SAFETY: the header's contract.
        unsafe { store_game(game, || Game::start(Moves, goal, difficulty, seed)) }
    })
}

/// As rsq_game_start_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_start_steps(
    game: *mut rsq_game,
    goal: *const rsq_pattern,
    difficulty: u32,
    seed: u64,
) -> rsq_status {
    let difficulty = difficulty.try_into().unwrap_or(u8::MAX);
    status_of(|| {
        // SAFETY: the header's contract.
        let goal = unsafe { read_pattern(goal)? };
        // SAFETY: the header's contract.
        unsafe { store_game(game, || Game::start(Steps, goal, difficulty, seed)) }
    })
}

/// Does at most `budget` units of work: dealing, then shortening the hints. Returns RSQ_SEARCHING, or
/// RSQ_OK if there is no more to do until the next press.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_step(game: *mut rsq_game, budget: u32) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| busy_or_done(unsafe { held_mut(game)? }.step(budget)))
}

/// Plays a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_press(game: *mut rsq_game, mv: rsq_move) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        unsafe { held_mut(game)? }.press(valid_move(mv)?);
        Ok(())
    })
}

/// Gives the best plan so far, from where the player stands. It is empty at the goal, and only there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_plan(
    game: *const rsq_game,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { MovesOut::new(moves, capacity, length)?.set(held(game)?.plan()) })
}

/// Gives the plan's first move and its length. Both are 0 at the goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_hint(
    game: *const rsq_game,
    next: *mut rsq_move,
    remaining: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { HintOut::new(next, remaining)?.set(held(game)?.plan()) })
}

/// Takes back the latest press and its cost, and gives that press, or 0 if there is none. The last
/// 20 are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_undo(game: *mut rsq_game, undone: *mut rsq_move) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        Out::value(undone)?.set(held_mut(game)?.undo().map_or(0, Move::to_byte))
    })
}

/// Gives the board, the goal and the score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_get_state(
    game: *const rsq_game,
    state: *mut rsq_game_state,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::value(state)?.set(held(game)?.state()) })
}

/// Writes RSQ_SAVE_SIZE bytes, with a version and a CRC, that every later release can restore.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_save(
    game: *const rsq_game,
    saved: *mut u8,
    capacity: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { Out::buffer(saved, capacity)?.fill(held(game)?.save().into_iter()) })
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
    status_of(|| unsafe { restore(Moves, game, saved, size) })
}

/// As rsq_game_restore_moves, for a game in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_restore_steps(
    game: *mut rsq_game,
    saved: *const u8,
    size: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { restore(Steps, game, saved, size) })
}
