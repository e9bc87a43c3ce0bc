//! A game of any size, in memory that the caller lends.

use core::mem::MaybeUninit;
use core::slice;

use solver::grid::{
    Board, Error, Game, Goal, GoalMut, Level, Move, Size, Sorted, least_game_memory,
};
use solver::{Moves, RestoreError, SaveTag, Steps};

use super::board::*;
use super::planner::{Lent, Loan};
use super::stamp::{Stamp, Stamped};
use crate::pointer::{Out, checked, list};
use crate::save::{rsq_save_tag, save_status};
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};

/// Storage for a game on an rsq_grid: levels, presses, undo, hints, par and saves. What is said of
/// rsq_planner holds for it, with RSQ_ERROR_GRID_GAME for a stale copy. Keep a game across a reset with
/// rsq_grid_game_save.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_grid_game {
    pub opaque: MaybeUninit<[u64; 56]>,
}

/// What a toy shows of its game, beside the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct rsq_grid_game_state {
    /// The length of the level's plan. Once the dealing has ended, it never changes.
    pub par: u32,
    /// What the presses have cost in the game's metric, less those undone, up to 65,535.
    pub spent: u32,
    /// The length of the best plan so far. On the level's board it is at most par.
    pub remaining: u32,
    /// That plan's first move, or 0 at the goal.
    pub hint: rsq_grid_move,
    /// Whether the tiles match the goal.
    pub is_solved: bool,
    /// Whether steps may still change the level. It ends within its budget, or at the first press.
    pub is_dealing: bool,
    /// Whether no solution beats par.
    pub is_par_proven: bool,
    /// Whether the dealing fell short of its difficulty. A save does not keep this.
    pub is_easier_than_asked: bool,
    /// Set to 0. Later releases may use these.
    pub reserved: [u8; 6],
}

impl Storage for rsq_grid_game {
    type Held = Stamped<dyn AnyGridGame>;
    const REFUSAL: rsq_status = RSQ_ERROR_GRID_GAME;
}

/// A [`Game`], whatever its goal.
pub(crate) trait AnyGridGame {
    fn deal(&mut self, difficulty: u8, seed: u64, budget: u32) -> Result<(), Error>;
    fn set_level(&mut self, board: &Board<&[u16]>, plan: &[Move]) -> Result<(), Error>;
    fn load(&mut self, bytes: &[u8]) -> Result<(), RestoreError>;
    fn save(&self, tag: SaveTag, bytes: &mut [u8]) -> Result<usize, Error>;
    fn step(&mut self, budget: u32) -> bool;
    fn press(&mut self, mv: Move) -> Result<(), Error>;
    fn undo(&mut self) -> Option<Move>;
    fn retry(&mut self);
    fn board(&self) -> Board<&[u16]>;
    fn write_goal(&self, tiles: &Out<u16>);
    fn state(&self) -> rsq_grid_game_state;
}

impl<G: GoalMut + Clone> AnyGridGame for Game<Lent, G> {
    fn deal(&mut self, difficulty: u8, seed: u64, budget: u32) -> Result<(), Error> {
        self.deal(self.goal().clone(), difficulty, seed, budget)
    }

    fn set_level(&mut self, board: &Board<&[u16]>, plan: &[Move]) -> Result<(), Error> {
        let (goal, plan) = (self.goal().clone(), plan.iter().copied());
        let level = match self.level().is_in_steps() {
            true => Level::new(Steps, board, &goal, plan),
            false => Level::new(Moves, board, &goal, plan),
        };
        self.set_level(&level?)
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        self.load(bytes)
    }

    fn save(&self, tag: SaveTag, bytes: &mut [u8]) -> Result<usize, Error> {
        self.save(tag, bytes)
    }

    fn step(&mut self, budget: u32) -> bool {
        self.step(budget)
    }

    fn press(&mut self, mv: Move) -> Result<(), Error> {
        self.press(mv)
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn retry(&mut self) {
        self.retry();
    }

    fn board(&self) -> Board<&[u16]> {
        self.board()
    }

    fn write_goal(&self, tiles: &Out<u16>) {
        match self.goal().clone().tiles_mut() {
            [] => tiles.write(1..),
            kept => tiles.write(kept.iter().copied()),
        }
    }

    fn state(&self) -> rsq_grid_game_state {
        rsq_grid_game_state {
            par: self.par() as u32,
            spent: self.spent() as u32,
            remaining: self.plan().len() as u32,
            hint: self.hint().map_or(0, |hint| hint.next.to_bits()),
            is_solved: self.is_solved(),
            is_dealing: self.is_dealing(),
            is_par_proven: self.is_par_proven(),
            is_easier_than_asked: self.is_easier_than_asked(),
            reserved: [0; 6],
        }
    }
}

/// The kinds of change, which make a stamp with their arguments.
enum Call {
    Init,
    Deal,
    SetLevel,
    Load,
    Step,
    Press,
    Undo,
    Retry,
}

/// Makes a game, and stores it. `goal_from` takes what it needs of the memory for a copy of
/// `goal_tiles`.
///
/// # Safety
///
/// As for [`Loan::accept`].
#[inline(always)]
unsafe fn init<G: GoalMut + Clone + 'static>(
    storage: *mut rsq_grid_game,
    (size, in_steps): (Size, bool),
    (least, goal_tiles): (usize, &[u16]),
    loan: Loan,
    goal_from: impl FnOnce(&mut Lent) -> Outcome<G>,
) -> Outcome {
    checked(storage)?;
    let (start, words) = (loan.memory, loan.words as u32);
    // SAFETY: the caller's promise.
    let mut memory = unsafe { loan.accept(least + goal_tiles.len())? };
    let goal = goal_from(&mut memory)?;
    // The linker cannot see how much memory C will lend, so it would keep the annealer on every chip.
    let game = match (in_steps, cfg!(target_os = "none")) {
        (true, true) => Game::compact(Steps, size, goal, memory),
        (false, true) => Game::compact(Moves, size, goal, memory),
        (true, false) => Game::new(Steps, size, goal, memory),
        (false, false) => Game::new(Moves, size, goal, memory),
    };
    let settings =
        [Call::Init as u32, in_steps.into(), size.width() as u32, size.height() as u32, words];
    let stamp = settings.into_iter().fold(Stamp::EMPTY, Stamp::then).then_tiles(goal_tiles);
    let game = game.map_err(refusal)?;
    // SAFETY: the caller's promise. A game's least memory holds a board, so it has two words.
    unsafe {
        store(
            storage,
            |value| value.cast::<Stamped<Game<Lent, G>>>(),
            || Stamped::new(game, start, stamp),
        )
    }
}

fn least(in_steps: bool, size: Size, goal: &impl Goal) -> usize {
    if in_steps {
        least_game_memory(Steps, size, goal)
    } else {
        least_game_memory(Moves, size, goal)
    }
}

/// # Safety
///
/// The header's contract.
unsafe fn change<T>(
    game: *mut rsq_grid_game,
    (kind, arguments): (Call, impl IntoIterator<Item = u32>),
    call: impl FnOnce(&mut (dyn AnyGridGame + 'static)) -> Outcome<T>,
) -> Outcome<T> {
    let event = arguments.into_iter().fold(Stamp::EMPTY.then(kind as u32), Stamp::then);
    // SAFETY: the caller's promise.
    unsafe { held_mut(game)? }.change(event.as_event(), call).map_err(as_games)
}

/// A stamp refuses a stale game as it does a planner.
fn as_games(status: rsq_status) -> rsq_status {
    if status == RSQ_ERROR_PLANNER { RSQ_ERROR_GRID_GAME } else { status }
}

/// Makes a solved game whose goal is the sorted board, and which counts in steps or else in moves. A
/// level then begins by rsq_grid_game_deal, rsq_grid_game_set_level or rsq_grid_game_load.
///
/// `memory`, `words` and `needed` are as for rsq_planner_init_moves. A 5x5 game in steps needs 533 words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_init(
    game: *mut rsq_grid_game,
    size: *const rsq_grid,
    in_steps: bool,
    memory: *mut u16,
    words: usize,
    needed: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let ((size, _), loan) = (read_grid(size)?, Loan { memory, words, needed });
        init(game, (size, in_steps), (least(in_steps, size, &Sorted), &[]), loan, |_| Ok(Sorted))
    })
}

/// As rsq_grid_game_init, towards `goal`, which is copied. In it 0 accepts any tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_init_goal(
    game: *mut rsq_grid_game,
    goal: *const rsq_grid,
    in_steps: bool,
    memory: *mut u16,
    words: usize,
    needed: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract. The loan has room for the goal.
    status_of(|| unsafe {
        let (goal, loan) = (read_board(goal)?, Loan { memory, words, needed });
        let needs = (least(in_steps, goal.size(), &goal), goal.tiles());
        init(game, (goal.size(), in_steps), needs, loan, |memory| memory.keep(&goal))
    })
}

/// Begins to deal a level. rsq_grid_game_step does the work, which takes at most `budget` units. A press
/// ends it at once, on the board as it stands.
///
/// Up to a `difficulty` of 16 the level is a scramble, whose par is `difficulty` unless every board that
/// was tried had a shorter way back. Above 16 it is a full shuffle, and its par is the best plan that
/// the budget finds.
///
/// The same arguments give the same level on every platform, in any amount of memory, and in slices of
/// any size. But a microcontroller does not anneal, so where rsq_planner_init_moves or _steps needs 2048
/// words or more, it may deal another than a PC. So may a later release: to keep a level, save it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_deal(
    game: *mut rsq_grid_game,
    difficulty: u32,
    seed: u64,
    budget: u32,
) -> rsq_status {
    let event = (Call::Deal, [difficulty, seed as u32, (seed >> 32) as u32, budget]);
    let difficulty = difficulty.try_into().unwrap_or(u8::MAX);
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        change(game, event, |game| game.deal(difficulty, seed, budget).map_err(refusal))
    })
}

/// Starts a level of this board, whose par is what the `count` moves of `plan` cost. Both are copied. It
/// returns RSQ_ERROR_PLAN unless they take the board to the game's goal, at no more cost than the tutor
/// may need at this size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_set_level(
    game: *mut rsq_grid_game,
    board: *const rsq_grid,
    plan: *const rsq_grid_move,
    count: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let board = read_board(board)?;
        let words = board.tiles().iter().chain(list(plan, count)?).map(|&word| word.into());
        let plan = read_moves(board.size(), plan, count)?;
        change(game, (Call::SetLevel, words), |game| game.set_level(&board, plan).map_err(refusal))
    })
}

/// Takes on the game that is saved at the front of `size` bytes, goal and all, or returns one of the
/// RSQ_ERROR_SAVE codes. The count of moves to go does not rise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_load(
    game: *mut rsq_grid_game,
    saved: *const u8,
    size: usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let saved = list(saved, size)?;
        let event = (Call::Load, saved.iter().map(|&byte| byte.into()));
        change(game, event, |game| game.load(saved).map_err(save_status))
    })
}

/// Writes the level, the board, the plan, the presses and the tag, with a version and a CRC, for every
/// later release to load. `length` is set to the bytes that takes, even on RSQ_ERROR_BUFFER. They depend
/// only on the game's size, metric and init function: 576 for a sorted 5x5 in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_save(
    game: *const rsq_grid_game,
    tag: *const rsq_save_tag,
    saved: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract. The bytes are within the capacity, and are cleared to be a slice.
    status_of(|| unsafe {
        let (buffer, length) = (Out::optional(saved, capacity)?, Out::value(length)?);
        let rsq_save_tag { number, extra } = checked(tag)?.read();
        let tag = SaveTag { number, extra };
        held(game)?
            .read(|game| {
                let Err(Error::Buffer { needed, .. }) = game.save(tag, &mut []) else {
                    return Err(RSQ_ERROR_GRID_GAME);
                };
                if buffer.is_some() && needed <= capacity {
                    saved.write_bytes(0, needed);
                    game.save(tag, slice::from_raw_parts_mut(saved, needed)).map_err(refusal)?;
                }
                length.set(needed)?;
                if buffer.is_some() && needed > capacity { Err(RSQ_ERROR_BUFFER) } else { Ok(()) }
            })
            .map_err(as_games)
    })
}

/// As rsq_save_get_tag, for the save of an rsq_grid_game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_save_get_tag(
    saved: *const u8,
    size: usize,
    tag: *mut rsq_save_tag,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (tag, saved) = unsafe { (Out::value(tag)?, list(saved, size)?) };
        let SaveTag { number, extra } = SaveTag::of_grid(saved).map_err(save_status)?;
        tag.set(rsq_save_tag { number, extra })
    })
}

/// As rsq_game_step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_step(game: *mut rsq_grid_game, budget: u32) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        busy_or_done(unsafe { change(game, (Call::Step, [budget]), |game| Ok(game.step(budget)))? })
    })
}

/// Plays a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_press(
    game: *mut rsq_grid_game,
    mv: rsq_grid_move,
) -> rsq_status {
    let event = (Call::Press, [mv.into()]);
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        change(game, event, |game| game.press(valid_move(mv)?).map_err(refusal))
    })
}

/// As rsq_game_undo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_undo(
    game: *mut rsq_grid_game,
    undone: *mut rsq_grid_move,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let undone = Out::value(undone)?;
        undone.set(change(game, (Call::Undo, []), |game| Ok(game.undo().map_or(0, Move::to_bits)))?)
    })
}

/// Goes back to the start of the level, with nothing spent and nothing to undo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_retry(game: *mut rsq_grid_game) -> rsq_status {
    let retry = |game: &mut (dyn AnyGridGame + 'static)| {
        game.retry();
        Ok(())
    };
    // SAFETY: the header's contract.
    status_of(|| unsafe { change(game, (Call::Retry, []), retry) })
}

/// Gives the score and the hint, the board as it stands, and the goal. `tiles` and `goal` each have room
/// for a board of the game's size, or are null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_game_get_state(
    game: *const rsq_grid_game,
    state: *mut rsq_grid_game_state,
    tiles: *mut u16,
    goal: *mut u16,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let state = Out::value(state)?;
        held(game)?
            .read(|game| {
                let board = game.board();
                let room = |to: *mut u16| {
                    Out::optional(to, usize::from(!to.is_null()) * board.tiles().len())
                };
                let (tiles, goal) = (room(tiles)?, room(goal)?);
                tiles.inspect(|tiles| tiles.write(board.tiles().iter().copied()));
                goal.inspect(|goal| game.write_goal(goal));
                state.set(game.state())
            })
            .map_err(as_games)
    })
}
