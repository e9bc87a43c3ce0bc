//! What `measure` runs: on a chip through the meter, and on the host for the answers to compare.

#![no_std]

mod entry_points;
mod five_by_five;

pub use entry_points::{ENTRY_POINTS, serve_chosen, serve_named};
use rubik_square::{Board, Move, Pattern, Solution, Tiles, grid};

/// What an entry point is given.
pub struct Request {
    /// The tiles, if they are a board, and else the solved one.
    pub board: Board,
    pub tiles: Tiles,
    /// Left packed, since unpacking it is a cost of the entry point's.
    goal: (u64, u16),
    /// In ticks. 0 asks for the first plan, however late.
    pub deadline: u32,
}

impl Request {
    /// Reads four numbers in hex, each ended by one other byte: the packed tiles, the two parts of
    /// the packed goal, and the deadline.
    pub fn read(input: &mut impl Iterator<Item = u8>) -> Option<Request> {
        let tiles = read_number(input)?;
        Some(Request {
            board: Board::from_bits(tiles).unwrap_or(Board::SOLVED),
            tiles: Tiles::from_bits(tiles),
            goal: (read_number(input)?, read_number(input)? as u16),
            deadline: read_number(input)? as u32,
        })
    }

    pub fn goal(&self) -> Pattern {
        Pattern::from_bits(self.goal.0, self.goal.1)
    }
}

fn read_number(input: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let digits = input.map_while(|byte| char::from(byte).to_digit(16));
    digits.map(u64::from).reduce(|number, digit| number << 4 | digit)
}

/// What `measure` demands of an entry point's answers, given each board's least length.
#[derive(Clone, Copy, Debug)]
pub enum Promise {
    Shortest,
    /// Shortest within the judge's limit, and none beyond.
    Judge,
    /// Shortest within the judge's limit, and any solution beyond.
    Quick,
    /// Any solution. It depends on the chip's speed, so it is not compared with the host's.
    Plan,
    /// The host's moves. They solve a level of the game's own, not the request.
    Level,
}

/// Whatever an entry point returns. It is read where it lies: converting it would be measured too.
pub trait Answer {
    fn moves(&self) -> Option<&[Move]>;
}

/// No answer, or one that was [offered](Meter::offer).
impl Answer for () {
    fn moves(&self) -> Option<&[Move]> {
        None
    }
}

impl Answer for Solution {
    fn moves(&self) -> Option<&[Move]> {
        Some(self)
    }
}

impl<A: Answer, E> Answer for Result<A, E> {
    fn moves(&self) -> Option<&[Move]> {
        self.as_ref().ok()?.moves()
    }
}

/// An entry point that is chosen as the meter is built, so that only the meter is built again.
pub trait Choice {
    const NAME: &str;
}

/// A chip or the host.
pub trait Meter {
    /// Answers requests until they end.
    fn serve<A: Answer>(&mut self, entry_point: impl Fn(&Request, &mut Self) -> A);

    /// Runs one slice of a longer job. The costliest is reported as `step_max`.
    fn step<T>(&mut self, slice: impl FnOnce() -> T) -> T;

    /// Takes `plan` for the answer, unless it is late or no shorter than the last. Returns whether
    /// there is time for another.
    fn offer(&mut self, plan: &[Move]) -> bool;

    /// Makes `mv` the last move, at `index`, of the answer for a larger board.
    fn record(&mut self, index: usize, mv: grid::Move);
}
