//! What can be wrong with a size, a move, a board, a plan or the memory for it.

use core::fmt;

use super::{Move, Size};
use crate::puzzle::{Axis, Unreachable};

/// Why something was refused. Text has a [`ParseError`](super::ParseError) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// A side is not in 2-20.
    #[non_exhaustive]
    Size {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// A move's line or shift is too large for the board.
    #[non_exhaustive]
    Move {
        /// That move.
        mv: Move,
        /// The board's size.
        size: Size,
    },
    /// The storage of a board, or the memory of a planner or a game, is too short.
    #[non_exhaustive]
    Memory {
        /// The least that will do, in `u16`s.
        needed: usize,
        /// How many there are.
        found: usize,
    },
    /// A board and its goal have different sizes.
    #[non_exhaustive]
    GoalSize {
        /// The board's.
        board: Size,
        /// The goal's.
        goal: Size,
    },
    /// No solution: the board has fewer of some tile than its goal.
    #[non_exhaustive]
    Lacking {
        /// The first such tile of the goal.
        tile: u16,
        /// How many of it the goal has.
        wanted: u16,
        /// How many of it the board has.
        found: u16,
    },
    /// No solution: both sides are odd, so every move is an even permutation, but the board is an
    /// odd permutation of its goal.
    OddPermutation,
    /// The moves that were [offered](super::Planner::offer) as a plan do not end at the goal.
    #[non_exhaustive]
    Unsolved {
        /// How many cells they leave with the wrong tile.
        misplaced: usize,
    },
    /// A level's plan costs more than the tutor may need, which is all that a game has room for.
    #[non_exhaustive]
    LongPlan {
        /// The plan's.
        cost: usize,
        /// The most that it may be.
        most: usize,
    },
    /// A level has another size or metric than the game.
    OtherGame,
    /// The bytes for a saved game are too few.
    #[non_exhaustive]
    Buffer {
        /// The game's [`save_len`](super::save_len).
        needed: usize,
        /// How many there are.
        found: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Error::Size { width, height } => {
                write!(f, "a board cannot be {width}x{height}: sizes go from 2x2 to 20x20")
            }
            Error::Move { mv, size } => {
                let line = if mv.axis() == Axis::Row { "row" } else { "column" };
                let (index, shift) = (mv.index() + 1, mv.shift());
                write!(f, "a {size} board has no move of {line} {index} by {shift}")
            }
            Error::Memory { needed, found } => {
                write!(
                    f,
                    "too little memory: {needed} 16-bit words are needed, and there are {found}"
                )
            }
            Error::GoalSize { board, goal } => {
                write!(f, "the board is {board}, and its goal is {goal}")
            }
            Error::Lacking { tile, wanted, found } => {
                Unreachable::describe(f, &tile, wanted, found)
            }
            Error::OddPermutation => f.write_str(
                "the board has no solution: it is an odd permutation of its goal, and with two odd \
                 sides every move is even; swap any two tiles to give it one",
            ),
            Error::Unsolved { misplaced } => {
                write!(f, "the plan does not reach the goal: it leaves {misplaced} cells wrong")
            }
            Error::LongPlan { cost, most } => {
                write!(f, "a par of {cost} is too high: at this size it may be {most}")
            }
            Error::OtherGame => f.write_str("the level has another size or metric than the game"),
            Error::Buffer { needed, found } => {
                write!(f, "a saved game takes {needed} bytes, and there is room for {found}")
            }
        }
    }
}

impl core::error::Error for Error {}
