//! The entry points for a 5x5 board.

use core::hint::black_box;

use rubik_square::grid::{Board, Planner, Size, Sorted, least_memory};
use rubik_square::{Moves, Steps};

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
