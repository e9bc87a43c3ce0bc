//! The entry points for a 5x5 board.

use core::hint::black_box;

use rubik_square::grid::{
    Board, Game, Planner, Size, Sorted, least_game_memory, least_memory, save_len,
};
use rubik_square::{DEAL_WORK, Moves, SaveTag, Steps};

use crate::{Meter, Request};

const SIZE: Size = match Size::new(5, 5) {
    Ok(size) => size,
    Err(_) => panic!("a valid size"),
};

/// A request has five bits for each tile: twelve in place of its tiles, twelve in place of its goal,
/// and the last in place of the open cells.
#[inline(always)]
fn tiles(request: &Request) -> [u16; 25] {
    let mut bits = request.tiles.to_bits();
    core::array::from_fn(|cell| {
        bits = match black_box(cell) {
            0 => bits,
            12 => request.goal.0,
            24 => request.goal.1.into(),
            _ => bits >> 5,
        };
        bits as u16 % 32
    })
}

/// Steps a planner that has the least memory, until the deadline.
pub fn plan(request: &Request, meter: &mut impl Meter) {
    let mut memory = [0; least_memory(Steps, SIZE, &Sorted)];
    let Some(planner) = &mut start(request, &mut memory) else { return };
    let (mut is_busy, mut recorded) = (true, usize::MAX);
    loop {
        let is_in_time = meter.offer(&[]);
        if planner.plan().len() < recorded && (is_in_time || request.deadline == 0) {
            planner.plan().enumerate().for_each(|(index, mv)| meter.record(index, mv));
            recorded = planner.plan().len();
        }
        if !(is_in_time && is_busy) {
            return;
        }
        is_busy = meter.step(|| black_box(&mut *planner).step(black_box(1)));
    }
}

/// Not inlined, so that the board is gone once the planner has its copy.
#[inline(never)]
fn start<'a>(request: &Request, memory: &'a mut [u16]) -> Option<Planner<&'a mut [u16]>> {
    let tiles = &tiles(request);
    let board = Board::new(SIZE, tiles).ok()?;
    Planner::new(Steps, &board, Sorted, memory).ok()
}

/// Plays every lesson. Its `step_max` is one lesson.
pub fn teach(request: &Request, meter: &mut impl Meter) {
    let tiles = &mut tiles(request);
    let Ok(board) = &mut Board::new(SIZE, tiles) else { return };
    let mut played = 0;
    meter.offer(&[]);
    while let Ok(Some(lesson)) = &meter.step(|| board.lesson(&Sorted)) {
        for mv in lesson.moves(Moves) {
            if board.apply(mv).is_ok() {
                meter.record(played, mv);
                played += 1;
            }
        }
    }
}

/// All that a toy does with a game that has the least memory. The request's tiles give the seed, and
/// a difficulty of 1 to 16 or a shuffle. Its `step_max` is the longest call.
pub fn play(request: &Request, meter: &mut impl Meter) {
    let mut memory = [0; least_game_memory(Steps, SIZE, &Sorted)];
    let Ok(game) = &mut Game::new(Steps, SIZE, Sorted, &mut memory[..]) else { return };
    let seed = request.tiles.to_bits();
    let _ = meter.step(|| game.deal(Sorted, 1 + seed as u8 % 32, seed, black_box(DEAL_WORK)));
    while game.is_dealing() {
        meter.step(|| game.step(black_box(1)));
    }
    for turn in 0..black_box(12) {
        match (turn, game.hint()) {
            (2, _) => meter.step(|| game.retry()),
            (6 | 7, _) => _ = meter.step(|| game.undo()),
            (9, _) => save_and_load(game, meter),
            (_, Some(hint)) => _ = meter.step(|| game.press(hint.next)),
            (_, None) => {}
        }
        for _ in 0..20 {
            meter.step(|| game.step(black_box(1)));
        }
        black_box((game.board(), game.par(), game.spent(), game.is_solved()));
    }
    meter.offer(&[]);
    game.plan().enumerate().for_each(|(index, mv)| meter.record(index, mv));
}

/// Not inlined, so that the save is on the stack only while it is written and read.
#[inline(never)]
fn save_and_load(game: &mut Game<&mut [u16]>, meter: &mut impl Meter) {
    let mut bytes = [0; save_len(Steps, SIZE, &Sorted)];
    let _ = meter.step(|| game.save(black_box(SaveTag::default()), &mut bytes));
    black_box(SaveTag::of_grid(black_box(&bytes)).map(|tag| tag.number).ok());
    meter.step(|| black_box(game.load(black_box(&bytes))).is_ok());
}
