//! The functions for boards of any size.

use std::mem::MaybeUninit;
use std::ptr;

use capi::*;
use rubik_square::grid::{Alphabet, Board, Error, Goal, Move, Planner, Size, Sorted, least_memory};
use rubik_square::{Metric, Moves, Scrambler, Steps};
use rubik_square_fuzz::sizes::{goal, size};
use support::grid::{self, Grid};
use support::model;

use super::text::{NOTATIONS, Text, assert_prints};
use super::{Answer, Input, assert_lists_of, output, status};

const ALPHABETS: [(rsq_alphabet, Alphabet); 4] = [
    (RSQ_ALPHABET_FROM_1, Alphabet::FromOne),
    (RSQ_ALPHABET_FROM_0, Alphabet::FromZero),
    (RSQ_ALPHABET_LETTERS, Alphabet::Letters),
    (RSQ_ALPHABET_DIGITS_AND_LETTERS, Alphabet::DigitsAndLetters),
];

pub fn c_grid(grid: &mut Grid) -> rsq_grid {
    let (width, height) = (grid.size.width() as u8, grid.size.height() as u8);
    rsq_grid { tiles: grid.tiles.as_mut_ptr(), width, height }
}

fn refusal(error: Error) -> rsq_status {
    match error {
        Error::Lacking { .. } => RSQ_ERROR_UNREACHABLE,
        Error::OddPermutation => RSQ_ERROR_PARITY,
        Error::Memory { .. } => RSQ_ERROR_BUFFER,
        _ => RSQ_ERROR_MOVE,
    }
}

fn bits(moves: impl IntoIterator<Item = Move>) -> Vec<rsq_grid_move> {
    moves.into_iter().map(Move::to_bits).collect()
}

/// A number that is mostly a move of this size, and what C is to make of it.
pub fn move_bits(input: &mut Input<'_>, size: Size) -> (rsq_grid_move, Answer<Move>) {
    let all = grid::moves(size, false);
    let bits = if input.within(0..=7) == 7 { input.any() } else { input.pick(&all).to_bits() };
    (bits, all.into_iter().find(|mv| mv.to_bits() == bits).ok_or(RSQ_ERROR_MOVE))
}

/// Mixes a board as Rust does, perhaps spoils it, and gives it to the tutor and the planner.
pub fn solving(mut input: Input<'_>) {
    let input = &mut input;
    let size = size(input);
    let (goal, mut tiles) = goal(input, size);
    let (seed, count) = (input.any::<u8>().into(), input.within(0..=9));
    let (mut board, scrambler, c) = (tiles.board(), &mut Scrambler::new(seed), c_grid(&mut tiles));
    let mixed = match input.within(0..=2) {
        0 => {
            board.shuffle(scrambler);
            unsafe { rsq_grid_shuffle(&c, seed) }
        }
        1 => {
            board.scramble(Moves, scrambler, count);
            unsafe { rsq_grid_scramble_moves(&c, seed, count) }
        }
        _ => {
            board.scramble(Steps, scrambler, count);
            unsafe { rsq_grid_scramble_steps(&c, seed, count) }
        }
    };
    assert_eq!((mixed, &tiles), (RSQ_OK, &Grid::of(&board)));
    match input.within(0..=7) {
        6 => tiles.tiles.swap(0, 1),
        7 => tiles.tiles[0] = input.any(),
        _ => {}
    }

    let pointer = goal.tiles.as_ptr();
    match (input.any(), goal == Grid::sorted(size)) {
        (true, true) => solve(Steps, tiles, Sorted, ptr::null(), input),
        (false, true) => solve(Moves, tiles, Sorted, ptr::null(), input),
        (true, false) => solve(Steps, tiles, goal.board(), pointer, input),
        (false, false) => solve(Moves, tiles, goal.board(), pointer, input),
    }
}

fn solve<M: Metric>(
    metric: M,
    mut tiles: Grid,
    goal: impl Goal,
    c_goal: *const u16,
    input: &mut Input<'_>,
) {
    let (board, c) = (tiles.board(), &c_grid(&mut tiles));
    assert_eq!(unsafe { rsq_grid_check(c, c_goal) }, status(board.check(&goal).map_err(refusal)));
    assert_eq!(unsafe { rsq_grid_matches(c, c_goal) } == RSQ_OK, board.matches(&goal));

    let lesson = board.lesson(&goal).map_err(refusal).and_then(|next| next.ok_or(RSQ_NO_SOLUTION));
    let stored = &mut rsq_lesson { opaque: MaybeUninit::zeroed() };
    let found = match c_goal.is_null() {
        true => unsafe { rsq_lesson_init(stored, c) },
        false => unsafe { rsq_lesson_init_goal(stored, c, c_goal) },
    };
    assert_eq!(found, status(lesson));
    let lesson = lesson.or(Err(RSQ_ERROR_LESSON));
    let list = if model::in_steps::<M>() { rsq_lesson_steps } else { rsq_lesson_moves };
    let moves = lesson.map(|lesson| bits(lesson.moves(metric)));
    assert_lists_of(input, moves, |to, room, length| unsafe { list(stored, to, room, length) });
    let (mut tile, mut from, mut to) = (0, 0, 0);
    let kind = output(99, |kind| unsafe {
        rsq_lesson_describe(stored, kind, &mut tile, &mut from, &mut to)
    });
    assert_eq!(
        kind.map(|kind| (kind, tile, from.into(), to.into())),
        lesson.map(|lesson| (lesson.kind() as u8, lesson.tile(), lesson.from(), lesson.to()))
    );
    let cell = input.any::<u8>().into();
    let is_placed = output(false, |to| unsafe { rsq_lesson_is_placed(stored, cell, to) });
    assert_eq!(is_placed, lesson.map(|lesson| lesson.is_placed(cell.into())));
    let (code, alphabet) = input.pick(&ALPHABETS);
    let sentence = lesson.map(|lesson| lesson.display(alphabet.symbol(lesson.tile())).to_string());
    assert_prints(input, sentence, |to, room, length| unsafe {
        rsq_lesson_format(stored, code, to, room, length)
    });

    plan(metric, tiles, goal, c_goal, input);
}

fn plan<M: Metric>(
    metric: M,
    mut tiles: Grid,
    goal: impl Goal,
    c_goal: *const u16,
    input: &mut Input<'_>,
) {
    let size = tiles.size;
    let (least, for_goal) = (least_memory(metric, size, &goal), usize::from(!c_goal.is_null()));
    let words = least + input.pick(&[1, 0, 2, 500]) - 1;
    let twin = Planner::new(metric, &tiles.board(), goal, vec![0; words]).map_err(refusal);

    let mut memory = vec![0xAAAA; words + for_goal * size.cells()];
    let (start, words, c) = (memory.as_mut_ptr(), memory.len(), &c_grid(&mut tiles));
    let (planner, mut needed) = (&mut rsq_planner { opaque: MaybeUninit::zeroed() }, 0);
    let started = unsafe {
        match (model::in_steps::<M>(), c_goal.is_null()) {
            (false, true) => rsq_planner_init_moves(planner, c, start, words, &mut needed),
            (true, true) => rsq_planner_init_steps(planner, c, start, words, &mut needed),
            (false, _) => {
                rsq_planner_init_goal_moves(planner, c, c_goal, start, words, &mut needed)
            }
            (true, _) => rsq_planner_init_goal_steps(planner, c, c_goal, start, words, &mut needed),
        }
    };
    assert_eq!(started, *twin.as_ref().err().unwrap_or(&RSQ_OK));
    let Ok(mut twin) = twin else {
        assert!(memory.iter().all(|&word| word == 0xAAAA), "memory was written on error {started}");
        return assert_eq!(unsafe { rsq_planner_step(planner, 1) }, RSQ_ERROR_PLANNER);
    };
    assert_eq!(needed, least + for_goal * size.cells());

    for _ in 0..input.within(1..=3) {
        let budget = input.any::<u8>().into();
        assert_eq!(
            unsafe { rsq_planner_step(planner, budget) } == RSQ_SEARCHING,
            twin.step(budget)
        );
        let plan = bits(twin.plan());
        assert!(plan.len() < needed);
        let (mut remaining, mut work) = (0, 0);
        let next =
            output(u16::MAX, |next| unsafe { rsq_planner_hint(planner, next, &mut remaining) });
        assert_eq!((next, remaining), (Ok(*plan.first().unwrap_or(&0)), plan.len()));
        let at_least = output(0, |to| unsafe { rsq_planner_progress(planner, to, &mut work) });
        assert_eq!((at_least, work), (Ok(twin.at_least()), twin.work()));
        assert_lists_of(input, Ok(plan), |to, room, length| unsafe {
            rsq_planner_plan(planner, to, room, length)
        });
        let (bits, mv) = move_bits(input, size);
        let played = mv.map(|mv| twin.play(mv).unwrap());
        assert_eq!(unsafe { rsq_planner_play(planner, bits) }, status(played));
    }
}

/// A list of moves is played, counted and written whole, or refused whole.
pub fn moves(mut input: Input<'_>) {
    let input = &mut input;
    let mut tiles = Grid::sorted(size(input));
    let (size, before, c) = (tiles.size, tiles.clone(), &c_grid(&mut tiles));
    let (list, moves): (Vec<_>, Vec<_>) =
        (0..input.within(0..=5)).map(|_| move_bits(input, size)).unzip();
    for (&bits, mv) in list.iter().zip(&moves) {
        let inverse = output(0, |to| unsafe { rsq_grid_move_invert(c, bits, to) });
        assert_eq!(inverse, mv.map(|mv| size.inverse(mv).unwrap().to_bits()));
    }
    let (start, count) = (list.as_ptr(), list.len());
    let moves: Answer<Vec<Move>> = moves.into_iter().collect();
    assert_eq!(unsafe { rsq_grid_apply(c, start, count) }, status(moves.clone()));
    assert_eq!(tiles, before.after(moves.clone().unwrap_or_default()));
    let steps = moves.clone().map(|moves| moves.iter().map(|&mv| size.cost(Steps, mv)).sum());
    assert_eq!(output(99, |to| unsafe { rsq_grid_count_steps(c, start, count, to) }), steps);

    let (code, notation) = input.pick(&NOTATIONS);
    let written = moves.map(|moves| size.display_moves(notation, moves).to_string());
    assert_prints(input, written.clone(), |to, room, length| unsafe {
        rsq_grid_moves_format(c, code, start, count, to, room, length)
    });
    let mut text = Text::new(input, written.unwrap_or_default());
    let read: Result<Vec<Move>, _> =
        text.read(|text| size.parse_moves(notation, Moves, text).collect());
    let (from, len, error) = text.arguments();
    let expected = read.map(bits).or(Err(RSQ_ERROR_TEXT));
    assert_lists_of(input, expected, |to, room, length| unsafe {
        rsq_grid_moves_parse(c, code, from, len, to, room, length, error)
    });
}

/// A board is written and read as Rust does, and is left alone if the text is refused.
pub fn boards(mut input: Input<'_>) {
    let input = &mut input;
    let size = size(input);
    let (mut shown, _) = goal(input, size);
    let (code, alphabet) = input.pick(&ALPHABETS);
    let (written, c) = (shown.board().display(alphabet).to_string(), &c_grid(&mut shown));
    assert_prints(input, Ok(written.clone()), |to, room, length| unsafe {
        rsq_grid_format(c, code, to, room, length)
    });

    let (mut text, given) = (Text::new(input, written), Some(size).filter(|_| input.any()));
    let is_goal = input.any();
    let parse = if is_goal { Board::parse_goal } else { Board::parse };
    let read = text.read(|text| parse(text, given));
    let mut tiles = vec![0xAAAA; size.cells() - input.pick(&[0, 0, 0, 1])];
    let (width, height) = if given.is_some() { (c.width, c.height) } else { (0, 0) };
    let (room, mut c) = (tiles.len(), rsq_grid { tiles: tiles.as_mut_ptr(), width, height });
    let (from, len, error) = text.arguments();
    let parse = if is_goal { rsq_grid_parse_goal } else { rsq_grid_parse };
    let code = output(99, |code| unsafe { parse(from, len, &mut c, room, code, error) });
    match read {
        Ok((board, alphabet)) if board.tiles().len() <= room => {
            assert_eq!(code.map(|code| ALPHABETS[code as usize].1), Ok(alphabet));
            let size = Size::new(c.width.into(), c.height.into()).unwrap();
            assert_eq!(Board::new(size, tiles).unwrap(), board);
        }
        _ => {
            assert_eq!(code, Err(if read.is_ok() { RSQ_ERROR_BUFFER } else { RSQ_ERROR_TEXT }));
            assert!((c.width, c.height) == (width, height) && tiles == vec![0xAAAA; room]);
        }
    }
    if let Err(Some(fault)) = read {
        assert_prints(input, Ok(fault.to_string()), |to, room, length| unsafe {
            rsq_text_error_format(error, to, room, length)
        });
    }
}
