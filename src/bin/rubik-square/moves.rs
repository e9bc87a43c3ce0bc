//! The notations that the command line offers, and moves written in them.

use clap::ValueEnum;
use rubik_square::grid::{Move, Size};
use rubik_square::{Axis, Notation};

use crate::read::Wording;

/// The ways to write moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// `1 2 3`: 1 for a row or 2 for a column, the line from 1, the shift right or down
    #[default]
    Judge,
    /// `-1R1`: the shift right or down, R or C, the line from 0
    Loopover,
    /// `L1`: R, L, D or U by one cell, the line from 0
    Steps,
    /// `L2`: as steps, the line from 1
    #[value(name = "steps-from-1")]
    StepsFrom1,
    /// `R1,-1`: R or C, the line from 0, the shift right or down
    Sixteen,
    /// `2U'`: the line from 1, U for a row or L for a column, the shift, ' for left or up
    Sign,
    /// `row 2 left by 1`
    Words,
}

impl Style {
    pub fn wording(self) -> Wording {
        Wording::Notation(match self {
            Style::Judge => Notation::Judge,
            Style::Loopover => Notation::Loopover,
            Style::Steps => Notation::Steps,
            Style::StepsFrom1 => Notation::StepsFrom1,
            Style::Sixteen => Notation::Sixteen,
            Style::Sign => Notation::Sign,
            Style::Words => return Wording::Words,
        })
    }

    pub fn on_one_line(self, size: Size, moves: &[Move]) -> String {
        match self.wording() {
            // By hand, since `Display` would be a fifth of a batch's work.
            Wording::Notation(Notation::Judge) => {
                let mut text = String::with_capacity(8 * moves.len());
                for &mv in moves {
                    if !text.is_empty() {
                        text.push_str(", ");
                    }
                    let [axis, line, shift] = triple(mv);
                    push_number(&mut text, axis);
                    text.push(' ');
                    push_number(&mut text, line);
                    text.push(' ');
                    push_number(&mut text, shift);
                }
                text
            }
            Wording::Notation(notation) => {
                size.display_moves(notation, moves.iter().copied()).to_string()
            }
            Wording::Words => Vec::from_iter(moves.iter().map(|&mv| in_words(size, mv))).join(", "),
        }
    }
}

/// The cells that a move goes left or up by, if that way round is the shorter.
pub fn shorter_way_back(size: Size, mv: Move) -> Option<u8> {
    size.inverse(mv).ok().map(Move::shift).filter(|&back| back < mv.shift())
}

fn in_words(size: Size, mv: Move) -> String {
    let (line, forwards, backwards) = match mv.axis() {
        Axis::Row => ("row", "right", "left"),
        Axis::Column => ("column", "down", "up"),
    };
    let (direction, cells) =
        shorter_way_back(size, mv).map_or((forwards, mv.shift()), |back| (backwards, back));
    format!("{line} {} {direction} by {cells}", mv.index() + 1)
}

/// The judge's triples, for JSON.
pub fn triples(moves: &[Move]) -> Vec<[u8; 3]> {
    moves.iter().map(|&mv| triple(mv)).collect()
}

fn triple(mv: Move) -> [u8; 3] {
    [mv.axis() as u8 + 1, mv.index() + 1, mv.shift()]
}

/// For a number below 100.
fn push_number(text: &mut String, number: u8) {
    let digit = |digit: u8| char::from(b'0' + digit % 10);
    if number >= 10 {
        text.push(digit(number / 10));
    }
    text.push(digit(number));
}
