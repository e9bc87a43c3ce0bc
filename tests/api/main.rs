//! The library through its public API. One binary, because linking is most of a test run.

mod allocation;
#[cfg(feature = "arbitrary")]
mod arbitrary;
mod boards;
mod fuzz_seeds;
mod game;
mod grid;
mod grid_game;
mod grid_solving;
mod guide;
mod legend;
mod level;
mod meet;
mod moves;
mod notation;
mod patterns;
mod reading;
mod scramble;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod solving;
mod steps;

use std::collections::HashSet;

use rubik_square::{Board, Move, Notation};
use support::{model, samples};

const SAMPLE: &str = "1 2 15 4/7 8 3 6/9 10 5 12/13 14 11 16";
/// Needs 7 moves, and looks nearly solved, so the search has real work to do.
const THREE_CYCLE: &str = "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 16";
/// Needs 8 moves.
const SWAP: &str = "2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 16";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn judge_moves(text: &str) -> Vec<Move> {
    Notation::Judge.parse(text).map(Result::unwrap).collect()
}

/// The boards at each distance up to `depth`, by breadth-first search.
fn levels(depth: usize) -> Vec<Vec<Board>> {
    let mut seen = HashSet::from([Board::SOLVED]);
    let mut levels = vec![vec![Board::SOLVED]];
    for distance in 0..depth {
        let neighbours =
            levels[distance].iter().flat_map(|board| Move::ALL.map(|mv| board.apply(mv)));
        levels.push(neighbours.filter(|&board| seen.insert(board)).collect());
    }
    levels
}
