//! Reckoning with lists of moves.

use std::prelude::v1::*;

use crate::Axis;
use crate::grid::{Move, Size};

/// The moves that undo these, which must be moves of a board of this size.
pub fn inverted(size: Size, moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().flat_map(|&mv| size.inverse(mv)).collect()
}

/// Joins each run of moves of one line into one move, or into none if they cancel.
pub fn merged(size: Size, moves: &[Move]) -> Vec<Move> {
    let mut merged: Vec<Move> = Vec::new();
    for mv in moves {
        let last = merged.pop_if(|last| (last.axis(), last.index()) == (mv.axis(), mv.index()));
        let cells = if mv.axis() == Axis::Row { size.width() } else { size.height() };
        let shift = (last.map_or(0, Move::shift) + mv.shift()) % cells as u8;
        merged.extend(Move::new(mv.axis(), mv.index(), shift));
    }
    merged
}
