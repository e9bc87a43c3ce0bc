//! Boards and helpers that many tests use.

use std::collections::HashSet;

use rubik_square::{Board, Move, Notation};

pub const SAMPLE: &str = "1 2 15 4/7 8 3 6/9 10 5 12/13 14 11 16";
/// Needs 7 moves, and looks nearly solved, so the search has real work to do.
pub const THREE_CYCLE: &str = "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 16";
/// Needs 8 moves.
pub const SWAP: &str = "2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 16";

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn judge_moves(text: &str) -> Vec<Move> {
    Notation::Judge.parse(text).map(Result::unwrap).collect()
}

/// The boards at each distance up to `depth`, by breadth-first search.
pub fn levels(depth: usize) -> Vec<Vec<Board>> {
    let mut seen = HashSet::from([Board::SOLVED]);
    let mut levels = vec![vec![Board::SOLVED]];
    for distance in 0..depth {
        let neighbours =
            levels[distance].iter().flat_map(|board| Move::ALL.map(|mv| board.apply(mv)));
        levels.push(neighbours.filter(|&board| seen.insert(board)).collect());
    }
    levels
}
