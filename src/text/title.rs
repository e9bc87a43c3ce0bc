//! Tells a title above the grid from a faulty row of it. In doubt it is a row, and so an error.

use super::alphabet::{Alphabet, MOST_OF_A_BOARD, has_one_wrong_letter};
use super::tokens::{Tokens, Word};

/// Whether a line is a title above a [`Board`](crate::Board), be that in numbers or in letters: it
/// has a real word, and does not look like a row or a board with a slip in it.
pub fn is_title(line: &str) -> bool {
    let tokens = Tokens::new(line, true);
    is_title_above(Alphabet::Numbers, tokens.clone()) && is_title_above(Alphabet::Letters, tokens)
}

pub(super) fn is_title_above<'a>(alphabet: Alphabet, line: impl Iterator<Item = Word<'a>>) -> bool {
    let (mut tiles, mut others, mut has_word) = (0usize, 0usize, false);
    let (mut seen, mut letter_count) = (0u16, 0usize);
    for Word { text, .. } in line {
        // "Game" is a word, although its letters are all tiles.
        let is_capitalised = matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_mistyped_row =
            alphabet == Alphabet::Letters && text.len() > 1 && has_one_wrong_letter(text);
        if (alphabet.spells(text) || is_mistyped_row) && !is_capitalised {
            tiles += 1;
        } else if text.bytes().any(|byte| byte == 0) {
            return false;
        } else {
            others += 1;
            // Any character beyond ASCII may be a letter, and Unicode's tables would cost flash.
            has_word |= text.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        }
        let letters = text.bytes().map(|byte| byte.to_ascii_uppercase().wrapping_sub(b'A'));
        let letters = letters.filter(|&letter| letter < 16);
        if letters.clone().count() >= text.len() - text.len() / 4 {
            letters
                .for_each(|letter| (seen, letter_count) = (seen | 1 << letter, letter_count + 1));
        }
    }
    // A board has most of A-P with few repeats, and prose does not.
    let hides_a_board =
        seen.count_ones() as usize >= MOST_OF_A_BOARD && letter_count <= 2 * MOST_OF_A_BOARD;
    has_word && (tiles < 3 || tiles <= others) && !hides_a_board
}
