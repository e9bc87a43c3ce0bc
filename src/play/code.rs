//! A level as a code that people can read out and type. `docs/formats.md` has the layout.
//!
//! Reading tolerates either case, hyphens and blanks anywhere, `O` for 0, and `I` or `L` for 1.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::level::{Level, LevelError, Par};
use crate::puzzle::{Board, Pattern, Tiles};

/// Crockford's base 32.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;
const MARK: u8 = b'L';
const VERSION: u8 = 1;

/// The version, and the fields of a level whose goal is spelt in full.
const MOST_DIGITS: usize = 37;
/// The digits, as one number, leave 1 when divided by this prime. Any one wrong digit changes that,
/// and so do any two that are exchanged.
const MODULUS: u32 = 1_048_573;
const CHECK_DIGITS: usize = 4;

// The digit of flags. Its upper three bits tell how the goal is spelt.
const IN_STEPS: u64 = 1;
const PAR_IS_PROVEN: u64 = 2;
const SPELLING: u32 = 2;
/// The sorted board, in no digits.
const SORTED: u64 = 0;
/// The sorted board with open cells, which take four digits.
const PARTLY_SORTED: u64 = 1;
/// One tile to a row, which take four digits.
const STRIPES: u64 = 2;
/// Any pattern, in sixteen digits.
const IN_FULL: u64 = 3;

impl Level {
    /// The longest code of this release, in bytes.
    pub const MAX_CODE_LEN: usize = 47;

    /// Reads a code, as `FromStr` does, but in a `const` too.
    ///
    /// ```
    /// use rubik_square::Level;
    ///
    /// const FIRST: Level = match Level::from_code("L1-FNQ5-MK19-7CFG-G022-BDAS") {
    ///     Ok(level) => level,
    ///     Err(_) => panic!("a slip in the code stops the build"),
    /// };
    /// assert_eq!(FIRST.par(), 2);
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no code, is mistyped, or is from a later release.
    pub const fn from_code(code: &str) -> Result<Level, LevelError> {
        match Digits::of_text(code.as_bytes()) {
            Ok(digits) => digits.into_level(),
            Err(error) => Err(error),
        }
    }
}

/// Reads a [code](Level::from_code).
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(code: &str) -> Result<Level, LevelError> {
        Level::from_code(code)
    }
}

/// The level's code, such as `L1-FNQ5-MK19-7CFG-G022-BDAS`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = Digits::of_level(*self);
        f.write_char(MARK.into())?;
        for (place, &digit) in digits.values.iter().take(digits.len).enumerate() {
            if place % 4 == 1 {
                f.write_char('-')?;
            }
            f.write_char(ALPHABET[usize::from(digit) % 32].into())?;
        }
        Ok(())
    }
}

/// The digits after the mark, as a stack: fields are pushed first to last, and popped last to first.
struct Digits {
    values: [u8; MOST_DIGITS],
    len: usize,
}

impl Digits {
    const EMPTY: Digits = Digits { values: [0; MOST_DIGITS], len: 0 };

    fn of_level(level: Level) -> Digits {
        let mut digits = Digits::EMPTY;
        digits.push(VERSION.into(), 1);

        let (goal, open) = level.goal().to_bits();
        let first_column = (0..4).fold(0, |tiles, row| tiles << 4 | (goal << (16 * row)) >> 60);
        let spelling = if level.goal() == sorted(0) {
            SORTED
        } else if level.goal() == sorted(open) {
            digits.push(open.into(), 4);
            PARTLY_SORTED
        } else if level.goal() == stripes(first_column) {
            digits.push(first_column, 4);
            STRIPES
        } else {
            digits.push(u64::from(open) << 24 | goal >> 40, 8);
            digits.push(goal, 8);
            IN_FULL
        };

        digits.push(level.tiles.to_bits(), 13);
        digits.push(level.par.length.into(), 2);
        let flags = u64::from(level.is_in_steps) * IN_STEPS
            + u64::from(level.par.is_proven) * PAR_IS_PROVEN;
        digits.push(spelling << SPELLING | flags, 1);

        digits.push(0, CHECK_DIGITS);
        let check = (MODULUS + 1 - digits.remainder()) % MODULUS;
        digits.pop(CHECK_DIGITS);
        digits.push(check.into(), CHECK_DIGITS);
        digits
    }

    const fn into_level(mut self) -> Result<Level, LevelError> {
        if !matches!(self.len, 21 | 25 | MOST_DIGITS) {
            return Err(LevelError::Length);
        }
        if self.remainder() != 1 {
            return Err(LevelError::Damaged);
        }
        self.pop(CHECK_DIGITS);
        let flags = self.pop(1);
        let par = self.pop(2);
        let tiles = Tiles::from_bits(self.pop(13));
        // The version is still on the stack.
        let goal = match (flags >> SPELLING, self.len) {
            (SORTED, 1) => sorted(0),
            (PARTLY_SORTED, 5) => sorted(self.pop(4) as u16),
            (STRIPES, 5) => stripes(self.pop(4)),
            (IN_FULL, 17) => {
                let (low, high) = (self.pop(8), self.pop(8));
                Pattern::from_bits(high << 40 | low, (high >> 24) as u16)
            }
            _ => return Err(LevelError::Damaged),
        };
        let stored = Par { length: par as u8, is_proven: flags & PAR_IS_PROVEN != 0 };
        let level = Level::unchecked(flags & IN_STEPS != 0, tiles, goal, stored);
        match level.if_reachable() {
            Ok(level) if par <= u8::MAX as u64 => Ok(level),
            _ => Err(LevelError::Damaged),
        }
    }

    const fn of_text(text: &[u8]) -> Result<Digits, LevelError> {
        let mut rest = match text.trim_ascii_start() {
            [mark, rest @ ..] if mark.eq_ignore_ascii_case(&MARK) => rest,
            _ => return Err(LevelError::NotACode),
        };
        let mut digits = Digits::EMPTY;
        while let [character, after @ ..] = rest {
            match (digit_of(*character), digits.len) {
                _ if *character == b'-' || character.is_ascii_whitespace() => {}
                (Some(later @ 2..=9), 0) => return Err(LevelError::Version(later)),
                (Some(VERSION), 0) => digits.push(VERSION as u64, 1),
                (_, 0) => return Err(LevelError::NotACode),
                (None, _) => return Err(LevelError::Character(text.len() - rest.len())),
                (Some(_), MOST_DIGITS) => return Err(LevelError::Length),
                (Some(digit), _) => digits.push(digit as u64, 1),
            }
            rest = after;
        }
        Ok(digits)
    }

    /// Adds the low `count` digits of a number, the most significant first.
    const fn push(&mut self, number: u64, mut count: usize) {
        while count > 0 && self.len < MOST_DIGITS {
            count -= 1;
            self.values[self.len] = (number >> (DIGIT_BITS * count as u32)) as u8 % 32;
            self.len += 1;
        }
        debug_assert!(count == 0);
    }

    /// Takes off the last `count` digits, as a number.
    const fn pop(&mut self, count: usize) -> u64 {
        let (mut number, mut place) = (0, 0);
        while place < count && matches!(self.len, 1..=MOST_DIGITS) {
            self.len -= 1;
            number |= (self.values[self.len] as u64) << (DIGIT_BITS * place as u32);
            place += 1;
        }
        debug_assert!(place == count);
        number
    }

    const fn remainder(&self) -> u32 {
        let (mut remainder, mut place) = (0, 0);
        while place < self.len && place < MOST_DIGITS {
            remainder = (remainder << DIGIT_BITS | self.values[place] as u32) % MODULUS;
            place += 1;
        }
        remainder
    }
}

const fn digit_of(character: u8) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    let mut digit = 0;
    while digit < ALPHABET.len() {
        if ALPHABET[digit] == character {
            return Some(digit as u8);
        }
        digit += 1;
    }
    None
}

const fn sorted(open: u16) -> Pattern {
    Pattern::from_bits(Board::SOLVED.to_bits(), open)
}

/// The pattern whose rows are filled with these four nibbles, the top row with the lowest.
const fn stripes(tiles: u64) -> Pattern {
    let column =
        tiles & 0xF | (tiles & 0xF0) << 12 | (tiles & 0xF00) << 24 | (tiles & 0xF000) << 36;
    Pattern::from_bits(column * 0x1111, 0)
}
