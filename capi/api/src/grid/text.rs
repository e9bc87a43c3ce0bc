//! Boards, moves and lessons of any size, as text.

use core::ffi::c_char;

use solver::grid::{Alphabet, Board, ParseError, Size};
use solver::{Metric, Moves, Steps};

use super::board::*;
use super::tutor::rsq_lesson;
use crate::pointer::{Out, checked};
use crate::status::*;
use crate::storage::held;
use crate::text::{rsq_notation, valid_notation};
use crate::text_io::{parse, print, rsq_text_error};

/// How the tiles of an rsq_grid are spelt.
pub type rsq_alphabet = u32;

/// Each tile is its own number.
pub const RSQ_ALPHABET_FROM_1: rsq_alphabet = 0;
/// Tile 1 is 0.
pub const RSQ_ALPHABET_FROM_0: rsq_alphabet = 1;
/// Tiles 1-26 are A-Z, in either case.
pub const RSQ_ALPHABET_LETTERS: rsq_alphabet = 2;
/// Tiles 1-36 are 0-9 and then A-Z.
pub const RSQ_ALPHABET_DIGITS_AND_LETTERS: rsq_alphabet = 3;

const _: () = {
    assert!(Alphabet::FromOne as u32 == RSQ_ALPHABET_FROM_1);
    assert!(Alphabet::FromZero as u32 == RSQ_ALPHABET_FROM_0);
    assert!(Alphabet::Letters as u32 == RSQ_ALPHABET_LETTERS);
    assert!(Alphabet::DigitsAndLetters as u32 == RSQ_ALPHABET_DIGITS_AND_LETTERS);
};

fn valid_alphabet(alphabet: rsq_alphabet) -> Outcome<Alphabet> {
    match alphabet {
        RSQ_ALPHABET_FROM_1 => Ok(Alphabet::FromOne),
        RSQ_ALPHABET_FROM_0 => Ok(Alphabet::FromZero),
        RSQ_ALPHABET_LETTERS => Ok(Alphabet::Letters),
        RSQ_ALPHABET_DIGITS_AND_LETTERS => Ok(Alphabet::DigitsAndLetters),
        _ => Err(RSQ_ERROR_ALPHABET),
    }
}

/// `Board::parse`, or `Board::parse_goal`.
type Read = fn(&str, Option<Size>) -> Result<(Board, Alphabet), ParseError>;

/// # Safety
///
/// The header's contract.
unsafe fn parse_into(
    read: Read,
    (text, text_size): (*const c_char, usize),
    (grid, capacity): (*mut rsq_grid, usize),
    alphabet: *mut rsq_alphabet,
    error: *mut rsq_text_error,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        let rsq_grid { tiles, width, height } = checked(grid)?.read();
        let size = if (width, height) == (0, 0) { None } else { Some(read_grid(grid)?.0) };
        let (out, alphabet) = (Out::buffer(tiles, capacity)?, Out::value(alphabet)?);
        let (board, spelling) = parse(text, text_size, error, |text| read(text, size))?;
        out.fill(board.tiles().iter().copied())?;
        let (width, height) = (board.size().width() as u8, board.size().height() as u8);
        grid.write(rsq_grid { tiles, width, height });
        alphabet.set(spelling as u32)
    }
}

/// Reads a board that has each tile once into `board`, whose array has room for `capacity` tiles, and
/// tells how it was spelt. The text and `error` are as for rsq_board_parse.
///
/// If the board's width and height are both 0, they are set from the text: 16 tiles are 4x4, lines of
/// equal length are the rows, and failing that the board is square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_parse(
    text: *const c_char,
    text_size: usize,
    board: *mut rsq_grid,
    capacity: usize,
    alphabet: *mut rsq_alphabet,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        parse_into(Board::parse, (text, text_size), (board, capacity), alphabet, error)
    })
}

/// As rsq_grid_parse, for a goal: tiles may repeat, and `.` accepts any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_parse_goal(
    text: *const c_char,
    text_size: usize,
    goal: *mut rsq_grid,
    capacity: usize,
    alphabet: *mut rsq_alphabet,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        parse_into(Board::parse_goal, (text, text_size), (goal, capacity), alphabet, error)
    })
}

/// Reads the tiles of a board for `goal`, in the goal's size and alphabet. If they cannot reach it,
/// this returns what rsq_grid_check would, and `error` says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_parse_for_goal(
    text: *const c_char,
    text_size: usize,
    board: *const rsq_grid,
    goal: *const u16,
    alphabet: rsq_alphabet,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let ((size, tiles), alphabet) = (read_grid(board)?, valid_alphabet(alphabet)?);
        let (tiles, goal) = (Out::buffer(tiles, size.cells())?, read_tiles(size, goal)?);
        let board = parse(text, text_size, error, |text| goal.parse_board(text, alphabet))?;
        tiles.fill(board.tiles().iter().copied())
    })
}

/// As rsq_tiles_format, with a line for each row. A tile of 0 is written as a dot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_format(
    board: *const rsq_grid,
    alphabet: rsq_alphabet,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        print(&read_board(board)?.display(valid_alphabet(alphabet)?), text, capacity, length)
    })
}

/// Writes a lesson as a sentence, such as "Add 7 to the solved block".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_lesson_format(
    lesson: *const rsq_lesson,
    alphabet: rsq_alphabet,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (lesson, alphabet) = (held(lesson)?, valid_alphabet(alphabet)?);
        print(&lesson.display(alphabet.symbol(lesson.tile())), text, capacity, length)
    })
}

/// # Safety
///
/// The header's contract.
unsafe fn parse_moves(
    metric: impl Metric,
    (size, notation): (*const rsq_grid, rsq_notation),
    (text, text_size): (*const c_char, usize),
    (moves, capacity): (*mut rsq_grid_move, usize),
    length: *mut usize,
    error: *mut rsq_text_error,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        let ((size, _), notation) = (read_grid(size)?, valid_notation(notation)?);
        // Read first without writing, so that nothing is written unless all is well.
        let check = |text| {
            let read = size.parse_moves(notation, metric, text);
            read.clone().try_for_each(|mv| mv.map(drop)).map(|()| read)
        };
        write_moves(parse(text, text_size, error, check)?.flatten(), moves, capacity, length)
    }
}

/// As rsq_moves_parse. Lines and shifts go as high as the board allows, in one or two digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_moves_parse(
    size: *const rsq_grid,
    notation: rsq_notation,
    text: *const c_char,
    text_size: usize,
    moves: *mut rsq_grid_move,
    capacity: usize,
    length: *mut usize,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        parse_moves(Moves, (size, notation), (text, text_size), (moves, capacity), length, error)
    })
}

/// As rsq_grid_moves_parse, but merges no steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_steps_parse(
    size: *const rsq_grid,
    notation: rsq_notation,
    text: *const c_char,
    text_size: usize,
    moves: *mut rsq_grid_move,
    capacity: usize,
    length: *mut usize,
    error: *mut rsq_text_error,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        parse_moves(Steps, (size, notation), (text, text_size), (moves, capacity), length, error)
    })
}

/// As rsq_moves_format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_grid_moves_format(
    size: *const rsq_grid,
    notation: rsq_notation,
    moves: *const rsq_grid_move,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let ((size, _), notation) = (read_grid(size)?, valid_notation(notation)?);
        let moves = read_moves(size, moves, count)?.iter().copied();
        print(&size.display_moves(notation, moves), text, capacity, length)
    })
}
