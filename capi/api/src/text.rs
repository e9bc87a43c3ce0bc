//! Boards, patterns and moves as text.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use solver::{Board, Legend, Metric, Move, Moves, Notation, Steps, Tiles};

use crate::board::{rsq_board, rsq_move, valid_move};
use crate::pattern::{rsq_pattern, rsq_tiles};
use crate::pointer::{Out, list};
use crate::status::*;
use crate::storage::{Storage, held, held_mut, store};
use crate::text_io::{parse, print, rsq_text_error};

/// A way to write moves. Programs disagree about what the same text means, so none is guessed.
pub type rsq_notation = u32;

/// `1 i k` is row i (1-4) right by k, and `2 i k` is a column down. One move to a line.
pub const RSQ_NOTATION_JUDGE: rsq_notation = 0;
/// `2R0` is row 0 right by 2, and `-1C3` is column 3 up by 1.
pub const RSQ_NOTATION_LOOPOVER: rsq_notation = 1;
/// `R`, `L`, `D` or `U`, then a line 0-3: one cell in that direction.
pub const RSQ_NOTATION_STEPS: rsq_notation = 2;
/// The same, with lines 1-4.
pub const RSQ_NOTATION_STEPS_FROM_1: rsq_notation = 3;
/// Simon Tatham's Sixteen: `R0,2` is row 0 right by 2, and `C3,-1` is column 3 up by 1.
pub const RSQ_NOTATION_SIXTEEN: rsq_notation = 4;
/// SiGN, with lines 1-4: `1U2` is the first row right by 2, and `4L'` is the last column up by 1.
pub const RSQ_NOTATION_SIGN: rsq_notation = 5;

pub(crate) fn valid_notation(notation: rsq_notation) -> Outcome<Notation> {
    match notation {
        RSQ_NOTATION_JUDGE => Ok(Notation::Judge),
        RSQ_NOTATION_LOOPOVER => Ok(Notation::Loopover),
        RSQ_NOTATION_STEPS => Ok(Notation::Steps),
        RSQ_NOTATION_STEPS_FROM_1 => Ok(Notation::StepsFrom1),
        RSQ_NOTATION_SIXTEEN => Ok(Notation::Sixteen),
        RSQ_NOTATION_SIGN => Ok(Notation::Sign),
        _ => Err(RSQ_ERROR_NOTATION),
    }
}

/// Storage for the symbols that a pattern was written in, to read and write boards in the same. What
/// is said of rsq_search holds for it, and its size is fixed too.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_legend {
    pub opaque: MaybeUninit<[u64; 24]>,
}

impl Storage for rsq_legend {
    type Held = Legend;
    const REFUSAL: rsq_status = RSQ_ERROR_LEGEND;
}

/// Reads a board: 16 tiles in reading order, as 1-16, 0-15 or A-P. Blanks, line breaks, quotes,
/// brackets and `, ; / |` separate them, and `#` starts a comment.
///
/// Here and below, the text is `size` bytes of UTF-8, of which the last may be a NUL. A bad one gives
/// RSQ_ERROR_TEXT and sets `error`, unless that is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_board_parse(
    text: *const c_char,
    size: usize,
    board: *mut rsq_board,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        Out::value(board)?.set(parse(text, size, error, str::parse::<Board>)?.to_bits())
    })
}

/// Writes a board, or any tiles, as four lines of four numbers with no line break at the end.
///
/// Here and below, `length` is set to the length of the text even on RSQ_ERROR_BUFFER. It does not
/// count the NUL that follows, so the capacity must be one more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_tiles_format(
    tiles: rsq_tiles,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe { print(&Tiles::from_bits(tiles), text, capacity, length) })
}

/// Reads a pattern: 16 cells, each a letter, a number, or `.` for any tile. Its symbols are kept in
/// `legend`, unless that is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_pattern_parse(
    text: *const c_char,
    size: usize,
    pattern: *mut rsq_pattern,
    legend: *mut rsq_legend,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (pattern, read) =
            (Out::value(pattern)?, parse(text, size, error, str::parse::<Legend>)?);
        let goal = read.pattern();
        if !legend.is_null() {
            store(legend, <*mut ()>::cast, || read)?;
        }
        pattern.set(goal.into())
    })
}

/// Reads a board in a pattern's symbols. Any others that it has are kept in the legend until the
/// next is read. If it lacks a tile, this returns RSQ_ERROR_UNREACHABLE, and `error` names the tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_legend_parse(
    legend: *mut rsq_legend,
    text: *const c_char,
    size: usize,
    tiles: *mut rsq_tiles,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (legend, tiles) = (held_mut(legend)?, Out::value(tiles)?);
        tiles.set(parse(text, size, error, |text| legend.read(text))?.to_bits())
    })
}

/// As rsq_tiles_format, in a pattern's symbols.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_legend_format(
    legend: *const rsq_legend,
    tiles: rsq_tiles,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        print(&held(legend)?.display(Tiles::from_bits(tiles)), text, capacity, length)
    })
}

/// # Safety
///
/// The header's contract.
unsafe fn parse_moves(
    metric: impl Metric,
    notation: rsq_notation,
    (text, size): (*const c_char, usize),
    (moves, capacity): (*mut rsq_move, usize),
    length: *mut usize,
    error: *mut rsq_text_error,
) -> Outcome {
    let notation = valid_notation(notation)?;
    // SAFETY: the caller's promise.
    let (moves, length) = unsafe { (Out::optional(moves, capacity)?, Out::value(length)?) };
    // Read twice, so that nothing is written unless all is well.
    let check = |text| {
        let read = notation.parse_in(metric, text);
        read.clone().try_fold(0, |count, mv| mv.map(|_| count + 1)).map(|count| (read, count))
    };
    // SAFETY: the caller's promise.
    let (read, count) = unsafe { parse(text, size, error, check)? };
    length.set(count)?;
    match moves {
        Some(_) if count > capacity => return Err(RSQ_ERROR_BUFFER),
        Some(moves) => moves.write(read.flatten().map(Move::to_byte)),
        None => {}
    }
    Ok(())
}

/// Reads moves. Where a notation has only one-cell steps, the same step two or three times over is
/// one move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_moves_parse(
    notation: rsq_notation,
    text: *const c_char,
    size: usize,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        parse_moves(Moves, notation, (text, size), (moves, capacity), length, error)
    })
}

/// As rsq_moves_parse, but merges no steps, so that rsq_count_steps counts each that is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_steps_parse(
    notation: rsq_notation,
    text: *const c_char,
    size: usize,
    moves: *mut rsq_move,
    capacity: usize,
    length: *mut usize,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        parse_moves(Steps, notation, (text, size), (moves, capacity), length, error)
    })
}

/// Writes `count` moves as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_moves_format(
    notation: rsq_notation,
    moves: *const rsq_move,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract. A `Move` is transparently its byte, and each is checked first.
    status_of(|| unsafe {
        list(moves, count)?.iter().try_for_each(|&mv| valid_move(mv).map(drop))?;
        let moves = list(moves.cast::<Move>(), count)?;
        print(&valid_notation(notation)?.display(moves), text, capacity, length)
    })
}
