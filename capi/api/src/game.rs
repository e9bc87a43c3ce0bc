//! A level to play.

use core::any::Any;
use core::mem::MaybeUninit;

use solver::{DEAL_WORK, Game, Level, Metric, Move, Moves, SAVE_LEN, Steps};

use crate::answer::{HintOut, MovesOut};
use crate::board::{rsq_move, valid_move};
use crate::level::{level_status, read_level, rsq_level};
use crate::pattern::{read_pattern, rsq_pattern, rsq_tiles};
use crate::pointer::Out;
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};

/// The size of rsq_game, in this release and all later ones.
pub const RSQ_GAME_SIZE: usize = 448;
/// The units that rsq_game_start_moves may take to deal, and a fair budget for rsq_game_deal_moves on a
/// microcontroller.
pub const RSQ_DEAL_WORK: u32 = 1000;
const _: () = assert!(size_of::<rsq_game>() == RSQ_GAME_SIZE && RSQ_DEAL_WORK == DEAL_WORK);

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
    /// Whether steps may still change the tiles. It ends within its budget, or at the first press.
    pub is_dealing: bool,
    /// Whether no solution beats par.
    pub is_par_proven: bool,
    /// Whether the dealing fell short of its difficulty. A save does not keep this.
    pub is_easier_than_asked: bool,
    /// Set to 0. Later releases may use these.
    pub reserved: [u8; 8],
}

impl Storage for rsq_game {
    type Held = dyn AnyGame;
    const REFUSAL: rsq_status = RSQ_ERROR_GAME;
}

/// A [`Game`], whatever its metric. Every program with a game links all of these, so a large call
/// that few programs make goes through `Any` instead.
pub(crate) trait AnyGame: Any {
    fn step(&mut self, budget: u32) -> bool;
    fn press(&mut self, mv: Move);
    fn undo(&mut self) -> Option<Move>;
    fn retry(&mut self) -> bool;
    fn level(&self) -> Option<Level>;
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

    fn retry(&mut self) -> bool {
        self.retry()
    }

    fn level(&self) -> Option<Level> {
        self.level()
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
            is_easier_than_asked: self.is_easier_than_asked(),
            reserved: [0; 8],
        }
    }
}

/// # Safety
///
/// The header's contract.
#[inline(always)]
pub(crate) unsafe fn store_game<M: Metric>(
    storage: *mut rsq_game,
    make: impl FnOnce() -> Game<M>,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { store(storage, |value| value.cast::<Game<M>>(), make) }
}

/// # Safety
///
/// The header's contract.
unsafe fn start_level<M: Metric>(
    metric: M,
    storage: *mut rsq_game,
    level: *const rsq_level,
) -> Outcome {
    // SAFETY: the caller's promise.
    let game = Game::from_level(metric, unsafe { read_level(level)? }).map_err(level_status)?;
    // SAFETY: the caller's promise.
    unsafe { store_game(storage, || game) }
}

/// # Safety
///
/// The header's contract.
unsafe fn deal<M: Metric>(
    storage: *mut rsq_game,
    goal: *const rsq_pattern,
    difficulty: u32,
    seed: u64,
    budget: u32,
) -> Outcome {
    // SAFETY: the caller's promise.
    let goal = unsafe { read_pattern(goal)? };
    let dealt = || {
        let mut game = Game::<M>::default();
        game.deal(goal, difficulty.try_into().unwrap_or(u8::MAX), seed, budget);
        game
    };
    // SAFETY: the caller's promise.
    unsafe { store_game(storage, dealt) }
}

/// Starts a game of a level in moves. Its par is the level's, however long the game is stepped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_from_level_moves(
    game: *mut rsq_game,
    level: *const rsq_level,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { start_level(Moves, game, level) })
}

/// As rsq_game_from_level_moves, for a level in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_from_level_steps(
    game: *mut rsq_game,
    level: *const rsq_level,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { start_level(Steps, game, level) })
}

/// Begins to deal a level in moves, from the tiles of rsq_pattern_fill. rsq_game_step does the work,
/// which takes at most `budget` units. A press ends it at once, on the board as it stands.
///
/// Up to a `difficulty` of 16, the level's par is proven. It is `difficulty`, or else the highest that
/// the budget could prove. Above 16 the level is a full shuffle, and its par is the best plan that the
/// budget finds. Par never changes afterwards.
///
/// The same arguments give the same level on every platform, in slices of any size. A later release
/// may deal another, so to keep a level, store it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_deal_moves(
    game: *mut rsq_game,
    goal: *const rsq_pattern,
    difficulty: u32,
    seed: u64,
    budget: u32,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { deal::<Moves>(game, goal, difficulty, seed, budget) })
}

/// As rsq_game_deal_moves, in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_deal_steps(
    game: *mut rsq_game,
    goal: *const rsq_pattern,
    difficulty: u32,
    seed: u64,
    budget: u32,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { deal::<Steps>(game, goal, difficulty, seed, budget) })
}

/// Starts a level in moves whose par is to be `difficulty`; above 16 it is a full shuffle. Its tiles
/// are those of rsq_pattern_fill.
///
/// It can be played at once, but may then be easier than asked. This is rsq_game_deal_moves with a
/// budget of RSQ_DEAL_WORK.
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

/// Gives the level that is being played, or what the dealing has come to so far. It may return
/// RSQ_ERROR_NO_LEVEL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_get_level(
    game: *const rsq_game,
    level: *mut rsq_level,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        Out::value(level)?.set(held(game)?.level().ok_or(RSQ_ERROR_NO_LEVEL)?.into())
    })
}

/// Goes back to the start of the level, with nothing spent and nothing to undo. It may return
/// RSQ_ERROR_NO_LEVEL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_game_retry(game: *mut rsq_game) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { held_mut(game)? }.retry().then_some(()).ok_or(RSQ_ERROR_NO_LEVEL))
}
