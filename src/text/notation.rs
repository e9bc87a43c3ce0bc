//! The ways to write moves.

use core::{fmt, iter};

use super::ParseErrorKind::{BadMove, UnfinishedMove};
use super::error::ParseError;
use super::tokens::{Tokens, Word, whole_number};
use super::written;
use crate::plan::{Rotation, move_of, rotation_of};
use crate::puzzle::write::Piece::{self, Number, Text};
use crate::puzzle::write::write_pieces;
use crate::puzzle::{Axis, Metric, Move, Moves};

/// A way to write moves. Programs disagree about what the same text means, so one is always
/// named, never guessed. The ranges below are for 4x4, and
/// [other sizes](crate::grid::Size::parse_moves) have their own.
///
/// ```
/// use rubik_square::{Move, Notation};
///
/// let moves: Vec<Move> = Notation::Loopover.parse("-C2 2R1").collect::<Result<_, _>>()?;
/// assert_eq!(Notation::Judge.display(&moves).to_string(), "2 3 3\n1 2 2");
/// assert_eq!(Notation::Steps.display(&moves).to_string(), "U2 R1 R1");
/// # Ok::<(), rubik_square::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Notation {
    /// Baekjoon 2549: `1 i k` is row `i` right by `k`, and `2 i k` is column `i` down by `k`, with
    /// `i` in 1-4 and `k` in 1-3. The count that heads the judge's output is not part of this.
    Judge,
    /// `nRi` is row `i` right by `n`, and `nCi` is column `i` down by `n`, with `i` in 0-3 and `n`
    /// in 1-3. A leading `-` reverses it, `n` may be left out for 1, and a trailing `'` counts `i`
    /// from the far edge.
    Loopover,
    /// `R`, `L`, `D` or `U`, then a line in 0-3: one cell in that direction. The same step two or
    /// three times over is one move. A trailing `'` is refused, unless it closes a quotation.
    Steps,
    /// As [`Steps`](Notation::Steps), with lines in 1-4.
    StepsFrom1,
    /// Simon Tatham's Sixteen: `Ry,d` is row `y` right by `d`, and `Cx,d` is column `x` down by `d`,
    /// with lines in 0-3 and `d` in 1-3. A negative `d` reverses it.
    Sixteen,
    /// SiGN, as loopsolver has it: `xUy` is row `x` right by `y`, and `xLy` is column `x` down by
    /// `y`, with `x` in 1-4 and `y` in 1-3. Either may be left out for 1, and a trailing `'` reverses it.
    Sign,
}

impl Notation {
    /// Reads moves, which may be separated and commented as boards are. Letters may be in either
    /// case. The iterator ends after the first error.
    pub fn parse(self, text: &str) -> impl Iterator<Item = Result<Move, ParseError>> + Clone {
        self.parse_in(Moves, text)
    }

    /// As [`parse`](Notation::parse), for counting in either metric. In [`Steps`](crate::Steps) no
    /// steps are merged, so that [`Metric::cost`] counts each one that is written.
    ///
    /// ```
    /// use rubik_square::{Notation, Steps};
    ///
    /// assert_eq!(Notation::Steps.parse("R0 R0 R0").count(), 1);
    /// assert_eq!(Notation::Steps.parse_in(Steps, "R0 R0 R0").count(), 3);
    /// ```
    pub fn parse_in<M: Metric>(
        self,
        _: M,
        text: &str,
    ) -> impl Iterator<Item = Result<Move, ParseError>> + Clone {
        self.parse_for::<M>([4, 4], text).map(|parsed| parsed.map(move_of))
    }

    /// Writes moves: the judge's one to a line, the others with spaces between.
    pub fn display(self, moves: &[Move]) -> impl fmt::Display {
        written(move |f| self.write(f, [4, 4], moves.iter().map(|&mv| rotation_of(mv))))
    }

    pub(crate) fn parse_for<M: Metric>(
        self,
        sides: Sides,
        text: &str,
    ) -> impl Iterator<Item = Result<Rotation, ParseError>> + Clone {
        let tokens = Tokens::new(text, !matches!(self, Notation::Loopover | Notation::Sign));
        let mut rest = Some(Reader { sides, tokens });
        iter::from_fn(move || {
            let reader = rest.as_mut()?;
            let first = reader.tokens.next()?;
            let bad_move = || ParseError::at(first, BadMove(self));
            let parsed = match self {
                Notation::Judge => reader.triple(first),
                Notation::Loopover => reader.loopover(first.text).ok_or_else(bad_move),
                Notation::Steps | Notation::StepsFrom1 => {
                    reader.steps(first.text, self.first_line(), !M::ONE_CELL).ok_or_else(bad_move)
                }
                Notation::Sixteen => reader.sixteen(first.text).ok_or_else(bad_move),
                Notation::Sign => reader.sign(first.text).ok_or_else(bad_move),
            };
            if parsed.is_err() {
                rest = None;
            }
            Some(parsed)
        })
    }

    pub(crate) fn write(
        self,
        f: &mut fmt::Formatter<'_>,
        sides: Sides,
        moves: impl Iterator<Item = Rotation>,
    ) -> fmt::Result {
        let mut separator = "";
        for Rotation { axis, line, shift } in moves {
            let index = Number(line + self.first_line());
            // The shorter way round, and forwards if both are as short.
            let back = sides[axis as usize].saturating_sub(shift);
            let is_backwards = (1..shift).contains(&back);
            let (cells, minus, prime) =
                if is_backwards { (back, "-", "'") } else { (shift, "", "") };
            let names = match (axis, is_backwards) {
                (Axis::Row, false) => ["R", "U", "R"],
                (Axis::Row, true) => ["R", "U", "L"],
                (Axis::Column, false) => ["C", "L", "D"],
                (Axis::Column, true) => ["C", "L", "U"],
            };
            let (letter, face, step) = (Text(names[0]), Text(names[1]), Text(names[2]));
            let pieces: &[Piece] = match self {
                Notation::Judge => {
                    &[Number(axis as u8 + 1), Text(" "), index, Text(" "), Number(shift)]
                }
                Notation::Loopover => &[Text(minus), Number(cells), letter, index],
                Notation::Sixteen => &[letter, index, Text(","), Text(minus), Number(cells)],
                Notation::Sign if cells == 1 => &[index, face, Text(prime)],
                Notation::Sign => &[index, face, Number(cells), Text(prime)],
                Notation::Steps | Notation::StepsFrom1 => &[step, index],
            };
            let is_stepped = matches!(self, Notation::Steps | Notation::StepsFrom1);
            for _ in 0..if is_stepped { cells } else { 1 } {
                f.write_str(separator)?;
                separator = if self == Notation::Judge { "\n" } else { " " };
                write_pieces(f, pieces)?;
            }
        }
        Ok(())
    }

    /// The number of the top row and the left column.
    pub(crate) const fn first_line(self) -> u8 {
        matches!(self, Notation::Judge | Notation::StepsFrom1 | Notation::Sign) as u8
    }

    /// For messages about a board of any size.
    pub(crate) const fn example(self) -> &'static str {
        match self {
            Notation::Judge => "the judge's notation: 1 (row) or 2 (column), a line and a shift",
            Notation::Loopover => "loopover notation, like 1R0 or -1C1",
            Notation::Steps | Notation::StepsFrom1 => "one of R, L, D and U, then a line",
            Notation::Sixteen => "Sixteen's notation, like R0,1 or C1,-1",
            Notation::Sign => "SiGN, like 1U or 2L'",
        }
    }

    /// For messages about a 4x4 board.
    pub(super) const fn form(self) -> &'static str {
        match self {
            Notation::Judge => {
                "the judge's notation: 1 (row) or 2 (column), a line 1-4, a shift 1-3"
            }
            Notation::Loopover => {
                "loopover notation, like 2R0 or -1C3: a shift 1-3, R or C, a line 0-3"
            }
            Notation::Steps => {
                "steps notation, like R0 or U3: one of R, L, D and U, then a line 0-3, and no '"
            }
            Notation::StepsFrom1 => {
                "steps from 1, like R1 or U4: one of R, L, D and U, then a line 1-4, and no '"
            }
            Notation::Sixteen => {
                "Sixteen's notation, like R0,2 or C3,-1: R or C, a line 0-3, a comma, a shift 1-3"
            }
            Notation::Sign => "SiGN, like 1U2 or 4L': a line 1-4, U or L, a shift 1-3",
        }
    }
}

/// The cells in a line, by axis: the board's width and height.
type Sides = [u8; 2];

#[derive(Clone)]
struct Reader<'a> {
    sides: Sides,
    /// What follows the word that is being read.
    tokens: Tokens<'a>,
}

impl Reader<'_> {
    fn triple(&mut self, first: Word<'_>) -> Result<Rotation, ParseError> {
        let unfinished = ParseError::at(first, UnfinishedMove);
        let number = |token: Option<Word<'_>>, most: u8| {
            let token = token.ok_or(unfinished)?;
            let number = whole_number(token.text).filter(|n| (1..=most).contains(n));
            number.ok_or_else(|| ParseError::at(token, BadMove(Notation::Judge)))
        };
        let axis = if number(Some(first), 2)? == 1 { Axis::Row } else { Axis::Column };
        let line = number(self.tokens.next(), self.sides[axis.other() as usize])? - 1;
        let shift = number(self.tokens.next(), self.sides[axis as usize] - 1)?;
        Ok(Rotation { axis, line, shift })
    }

    fn loopover(&self, word: &str) -> Option<Rotation> {
        let (backwards, word) = word.strip_prefix('-').map_or((false, word), |rest| (true, rest));
        let (from_far_edge, word) = without_prime(word);
        let (shift, axis, line) = split(word, *b"RC")?;
        let mut line = number(line)?;
        if from_far_edge {
            line = self.sides[axis.other() as usize].checked_sub(line + 1)?;
        }
        self.checked(axis, line, number_or_1(shift)?, backwards)
    }

    fn sixteen(&mut self, word: &str) -> Option<Rotation> {
        let ([], axis, line) = split(word, *b"RC")? else { return None };
        let shift = self.tokens.next().filter(|_| !self.tokens.is_at_prime())?;
        let (backwards, shift) = match shift.text.as_bytes() {
            [b'-', shift @ ..] => (true, shift),
            [b'+', shift @ ..] | shift => (false, shift),
        };
        self.checked(axis, number(line)?, number(shift)?, backwards)
    }

    fn sign(&self, word: &str) -> Option<Rotation> {
        let (backwards, word) = without_prime(word);
        let (line, axis, shift) = split(word, *b"UL")?;
        self.checked(axis, number_or_1(line)?.checked_sub(1)?, number_or_1(shift)?, backwards)
    }

    /// With `merges`, takes in as many more of the same step as stop short of a full turn.
    fn steps(&mut self, word: &str, first_line: u8, merges: bool) -> Option<Rotation> {
        let step = self.step(word, first_line)?;
        let len = self.sides[step.axis as usize];
        let (mut cells, mut ahead) = (1, self.clone());
        while merges
            && cells + 1 < len
            && ahead.tokens.next().and_then(|next| ahead.step(next.text, first_line)) == Some(step)
        {
            self.tokens.next();
            cells += 1;
        }
        Some(Rotation { shift: if step.shift == 1 { cells } else { len - cells }, ..step })
    }

    fn step(&self, word: &str, first_line: u8) -> Option<Rotation> {
        let (letter, line) = word.as_bytes().split_first()?;
        let (axis, backwards) = match letter.to_ascii_uppercase() {
            b'R' => (Axis::Row, false),
            b'L' => (Axis::Row, true),
            b'D' => (Axis::Column, false),
            b'U' => (Axis::Column, true),
            _ => return None,
        };
        let line = number(line)?.checked_sub(first_line)?;
        self.checked(axis, line, 1, backwards).filter(|_| !self.tokens.is_at_prime())
    }

    /// The move, if the board has it.
    fn checked(&self, axis: Axis, line: u8, shift: u8, backwards: bool) -> Option<Rotation> {
        let len = self.sides[axis as usize];
        let fits = line < self.sides[axis.other() as usize] && (1..len).contains(&shift);
        fits.then(|| Rotation { axis, line, shift: if backwards { len - shift } else { shift } })
    }
}

fn without_prime(word: &str) -> (bool, &str) {
    word.strip_suffix('\'').map_or((false, word), |rest| (true, rest))
}

/// The digits that a word starts with, the axis that the next letter names, and what follows that.
fn split(word: &str, [row, column]: [u8; 2]) -> Option<(&[u8], Axis, &[u8])> {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    let (before, [letter, after @ ..]) = word.as_bytes().split_at_checked(digits)? else {
        return None;
    };
    let letter = letter.to_ascii_uppercase();
    let axis =
        if letter == row { Axis::Row } else { (letter == column).then_some(Axis::Column)? };
    Some((before, axis, after))
}

/// A line or a shift inside a word: one digit, or two of which the first is not 0.
fn number(digits: &[u8]) -> Option<u8> {
    match *digits {
        [ones @ b'0'..=b'9'] => Some(ones - b'0'),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => Some(10 * (tens - b'0') + (ones - b'0')),
        _ => None,
    }
}

fn number_or_1(digits: &[u8]) -> Option<u8> {
    if digits.is_empty() { Some(1) } else { number(digits) }
}
