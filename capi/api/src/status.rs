//! Status codes.

use core::ffi::c_char;

/// What a call did. Errors are negative, and later releases may add more of them.
pub type rsq_status = i32;

/// Done.
pub const RSQ_OK: rsq_status = 0;
/// The budget ran out. Step again.
pub const RSQ_SEARCHING: rsq_status = 1;
/// No solution within the limit, no further one, or moves that do not solve the board.
pub const RSQ_NO_SOLUTION: rsq_status = 2;
/// A pointer is null or misaligned.
pub const RSQ_ERROR_POINTER: rsq_status = -1;
/// A board is not an arrangement of the 16 tiles, or a tile is out of range.
pub const RSQ_ERROR_BOARD: rsq_status = -2;
/// A move is not one that the board has.
pub const RSQ_ERROR_MOVE: rsq_status = -3;
/// A buffer is too short.
pub const RSQ_ERROR_BUFFER: rsq_status = -4;
/// The options have an unknown flag, or a reserved field that is not 0.
pub const RSQ_ERROR_OPTIONS: rsq_status = -5;
/// The search has not been through an init function of this build of the library.
pub const RSQ_ERROR_SEARCH: rsq_status = -6;
/// The tiles lack one that the pattern needs, so no moves reach it.
pub const RSQ_ERROR_UNREACHABLE: rsq_status = -7;
/// No board was found at that distance from the goal.
pub const RSQ_ERROR_DISTANCE: rsq_status = -8;
/// The guide has not been through an init function of this build of the library.
pub const RSQ_ERROR_GUIDE: rsq_status = -9;
/// The game has not been started or restored by this build of the library.
pub const RSQ_ERROR_GAME: rsq_status = -10;
/// Every byte of a saved game is 0xFF, or every one is 0: nothing was saved there.
pub const RSQ_ERROR_SAVE_BLANK: rsq_status = -11;
/// A saved game fails its check, as it does after a write that was cut short.
pub const RSQ_ERROR_SAVE_DAMAGED: rsq_status = -12;
/// A later release saved the game, in a format that this one does not know.
pub const RSQ_ERROR_SAVE_VERSION: rsq_status = -13;
/// The game was saved in the other metric.
pub const RSQ_ERROR_SAVE_METRIC: rsq_status = -14;
/// A text is not what it should be. An rsq_text_error says why.
pub const RSQ_ERROR_TEXT: rsq_status = -15;
/// A notation is not one of the RSQ_NOTATION constants.
pub const RSQ_ERROR_NOTATION: rsq_status = -16;
/// The legend has not been through rsq_pattern_parse of this build of the library.
pub const RSQ_ERROR_LEGEND: rsq_status = -17;
/// The bound has not been filled by this build of the library.
pub const RSQ_ERROR_BOUND: rsq_status = -18;
/// The call needs a library that was built with the `tables` feature.
pub const RSQ_ERROR_NO_TABLES: rsq_status = -19;
/// A side of an rsq_grid is not in 2-20, or a board has another size than its game.
pub const RSQ_ERROR_SIZE: rsq_status = -20;
/// No moves solve an rsq_grid: it is an odd permutation of its goal, and both its sides are odd.
pub const RSQ_ERROR_PARITY: rsq_status = -21;
/// The lesson has not been through an init function of this build of the library.
pub const RSQ_ERROR_LESSON: rsq_status = -22;
/// The planner has not been through an init function of this build of the library, or it is stale: a
/// copy of it, or another planner, has since changed its memory.
pub const RSQ_ERROR_PLANNER: rsq_status = -23;
/// An alphabet is not one of the RSQ_ALPHABET constants.
pub const RSQ_ERROR_ALPHABET: rsq_status = -24;
/// A level has an unknown flag, or a par above 255.
pub const RSQ_ERROR_LEVEL: rsq_status = -25;
/// A text does not begin as a level's code does, or has a character that no code has.
pub const RSQ_ERROR_LEVEL_TEXT: rsq_status = -26;
/// A level's code or bytes fail their check, as they do after a slip in typing.
pub const RSQ_ERROR_LEVEL_DAMAGED: rsq_status = -27;
/// A later release wrote the level, in a format that this one does not know.
pub const RSQ_ERROR_LEVEL_VERSION: rsq_status = -28;
/// The level counts in one metric, and the game in the other.
pub const RSQ_ERROR_LEVEL_METRIC: rsq_status = -29;
/// The game came from a short save that was made after more presses than can be undone, so its start
/// is not known.
pub const RSQ_ERROR_NO_LEVEL: rsq_status = -30;
/// The rsq_grid_game has not been through an init function of this build of the library, or it is stale,
/// as a planner can be.
pub const RSQ_ERROR_GRID_GAME: rsq_status = -31;
/// The game was saved at another size, or after the other of rsq_grid_game's init functions.
pub const RSQ_ERROR_SAVE_PUZZLE: rsq_status = -32;
/// A level's plan does not take its board to the goal, or is too long.
pub const RSQ_ERROR_PLAN: rsq_status = -33;
/// This release of the library did not fill the memory.
pub const RSQ_ERROR_BOUND_RELEASE: rsq_status = -34;
/// The memory was filled for the other metric.
pub const RSQ_ERROR_BOUND_METRIC: rsq_status = -35;
/// The memory, or the bound, was filled for another goal.
pub const RSQ_ERROR_BOUND_GOAL: rsq_status = -36;
/// There are fewer words than the bound needs.
pub const RSQ_ERROR_BOUND_TRUNCATED: rsq_status = -37;

/// Any status but [`RSQ_OK`] leaves a function early, by `?`.
pub(crate) type Outcome<T = ()> = Result<T, rsq_status>;

pub(crate) fn status_of(body: impl FnOnce() -> Outcome) -> rsq_status {
    body().err().unwrap_or(RSQ_OK)
}

pub(crate) fn busy_or_done(is_busy: bool) -> Outcome {
    if is_busy { Err(RSQ_SEARCHING) } else { Ok(()) }
}

/// A status in words, as a string that lasts for ever. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn rsq_status_message(status: rsq_status) -> *const c_char {
    match status {
        RSQ_OK => c"ok",
        RSQ_SEARCHING => c"still searching",
        RSQ_NO_SOLUTION => c"no solution",
        RSQ_ERROR_POINTER => c"a pointer is null or misaligned",
        RSQ_ERROR_BOARD => c"not an arrangement of the 16 tiles",
        RSQ_ERROR_MOVE => c"not a move of the board",
        RSQ_ERROR_BUFFER => c"a buffer is too short",
        RSQ_ERROR_OPTIONS => c"unknown options",
        RSQ_ERROR_SEARCH => c"the search is not initialised",
        RSQ_ERROR_UNREACHABLE => c"the board lacks a tile that the goal needs",
        RSQ_ERROR_DISTANCE => c"no board was found at that distance",
        RSQ_ERROR_GUIDE => c"the guide is not initialised",
        RSQ_ERROR_GAME => c"the game is not started",
        RSQ_ERROR_SAVE_BLANK => c"no game is saved",
        RSQ_ERROR_SAVE_DAMAGED => c"the saved game is damaged",
        RSQ_ERROR_SAVE_VERSION => c"the saved game needs a later release",
        RSQ_ERROR_SAVE_METRIC => c"the game was saved in the other metric",
        RSQ_ERROR_TEXT => c"the text cannot be read",
        RSQ_ERROR_NOTATION => c"unknown notation",
        RSQ_ERROR_LEGEND => c"the legend is not initialised",
        RSQ_ERROR_BOUND => c"the bound is not filled",
        RSQ_ERROR_NO_TABLES => c"the library was built without tables",
        RSQ_ERROR_SIZE => c"sizes go from 2x2 to 20x20, and a game keeps its own",
        RSQ_ERROR_PARITY => c"the board is an odd permutation, and every move is even",
        RSQ_ERROR_LESSON => c"the lesson is not initialised",
        RSQ_ERROR_PLANNER => c"the planner is not initialised, or another has used its memory",
        RSQ_ERROR_ALPHABET => c"unknown alphabet",
        RSQ_ERROR_LEVEL => c"the level's flags or par are invalid",
        RSQ_ERROR_LEVEL_TEXT => c"not a level's code",
        RSQ_ERROR_LEVEL_DAMAGED => c"the level is mistyped or damaged",
        RSQ_ERROR_LEVEL_VERSION => c"the level needs a later release",
        RSQ_ERROR_LEVEL_METRIC => c"the level counts in the other metric",
        RSQ_ERROR_NO_LEVEL => c"the game's start is not known",
        RSQ_ERROR_GRID_GAME => c"the game is not initialised, or another has used its memory",
        RSQ_ERROR_SAVE_PUZZLE => {
            c"the game was saved at another size, or with another type of goal"
        }
        RSQ_ERROR_PLAN => c"the plan does not reach the goal, or is too long",
        RSQ_ERROR_BOUND_RELEASE => c"the bound was not filled by this release",
        RSQ_ERROR_BOUND_METRIC => c"the bound was filled for the other metric",
        RSQ_ERROR_BOUND_GOAL => c"the bound was filled for another goal",
        RSQ_ERROR_BOUND_TRUNCATED => c"the end of the bound is missing",
        _ => c"unknown status",
    }
    .as_ptr()
}
