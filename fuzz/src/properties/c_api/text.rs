//! The functions that read and write text.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use capi::*;
use rubik_square::{Board, Legend, Move, Notation, ParseError, ParseErrorKind, Steps, Tiles};

use super::{Answer, Input, assert_lists, c_pattern, move_byte, output};

pub const NOTATIONS: [(rsq_notation, Notation); 6] = [
    (RSQ_NOTATION_JUDGE, Notation::Judge),
    (RSQ_NOTATION_LOOPOVER, Notation::Loopover),
    (RSQ_NOTATION_STEPS, Notation::Steps),
    (RSQ_NOTATION_STEPS_FROM_1, Notation::StepsFrom1),
    (RSQ_NOTATION_SIXTEEN, Notation::Sixteen),
    (RSQ_NOTATION_SIGN, Notation::Sign),
];

/// What Rust makes of a text. The fault is `None` for bytes that are not UTF-8.
type Reading<T> = Result<T, Option<ParseError>>;

/// Bytes for C to read, and where it stores their fault.
pub struct Text {
    bytes: Box<[u8]>,
    error: rsq_text_error,
}

impl Text {
    /// Mostly `sound`, and sometimes with a byte changed or a NUL at the end.
    pub fn new(input: &mut Input<'_>, sound: impl ToString) -> Text {
        let mut bytes = sound.to_string().into_bytes();
        if let Some(byte) = bytes.get_mut(input.within(0..=99)) {
            *byte = input.any();
        }
        bytes.extend(input.any::<bool>().then_some(0));
        Text { bytes: bytes.into(), error: rsq_text_error { opaque: MaybeUninit::zeroed() } }
    }

    pub fn read<T, E>(&self, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T, Option<E>> {
        let text = str::from_utf8(self.bytes.strip_suffix(&[0]).unwrap_or(&self.bytes));
        parse(text.or(Err(None))?).map_err(Some)
    }

    pub fn arguments(&mut self) -> (*const c_char, usize, *mut rsq_text_error) {
        (self.bytes.as_ptr().cast(), self.bytes.len(), &raw mut self.error)
    }

    #[track_caller]
    fn assert_stored<T>(&self, input: &mut Input<'_>, reading: &Reading<T>) {
        let fault = reading.as_ref().err().ok_or(RSQ_ERROR_TEXT);
        let message = fault.map(|fault| {
            fault.map_or(ParseErrorKind::Encoding.to_string(), |fault| fault.to_string())
        });
        assert_prints(input, message, |text, room, length| unsafe {
            rsq_text_error_format(&self.error, text, room, length)
        });
        let mut column = 0;
        let line =
            output(0, |line| unsafe { rsq_text_error_place(&self.error, line, &mut column) });
        let place = |fault: ParseError| fault.line().zip(fault.column());
        assert_eq!(
            line.map(|line| (line, column)),
            fault.map(|fault| fault.and_then(place).unwrap_or((0, 0)))
        );
    }
}

fn answer<T>(reading: &Reading<T>) -> Answer<&T> {
    reading.as_ref().map_err(|fault| match fault.map(|fault| fault.kind()) {
        Some(ParseErrorKind::Lacking { .. }) => RSQ_ERROR_UNREACHABLE,
        _ => RSQ_ERROR_TEXT,
    })
}

/// Calls for a text with no buffer, or one that is just too short, just enough or ample.
#[track_caller]
pub fn assert_prints(
    input: &mut Input<'_>,
    expected: Answer<String>,
    call: impl FnOnce(*mut c_char, usize, *mut usize) -> rsq_status,
) {
    let len = expected.as_ref().map_or(0, String::len);
    let (mut buffer, mut length) =
        (vec![0xAA; input.pick(&[len + 1, len, 0, len + 9])], usize::MAX);
    let start = if buffer.is_empty() { ptr::null_mut() } else { buffer.as_mut_ptr() };
    let status = call(start.cast(), buffer.len(), &raw mut length);
    let mut wanted = vec![0xAA; buffer.len()];
    let wanted_status = match &expected {
        Err(status) => *status,
        Ok(_) if buffer.is_empty() => RSQ_OK,
        Ok(_) if len >= buffer.len() => RSQ_ERROR_BUFFER,
        Ok(text) => {
            wanted[..=len].copy_from_slice(format!("{text}\0").as_bytes());
            RSQ_OK
        }
    };
    assert_eq!(
        (status, buffer, length),
        (wanted_status, wanted, expected.map_or(usize::MAX, |_| len))
    );
}

pub fn boards(mut input: Input<'_>) {
    let (board, input) = (input.board(), &mut input);
    assert_prints(input, Ok(board.to_string()), |text, room, length| unsafe {
        rsq_tiles_format(board.to_bits(), text, room, length)
    });
    let mut text = Text::new(input, board);
    let (expected, (start, size, error)) = (text.read(str::parse::<Board>), text.arguments());
    assert_eq!(
        output(0, |out| unsafe { rsq_board_parse(start, size, out, error) }),
        answer(&expected).map(|board| board.to_bits())
    );
    text.assert_stored(input, &expected);
}

pub fn patterns(mut input: Input<'_>) {
    let (goal, input) = (input.goal().pattern(), &mut input);
    let spell = |cells: [u8; 16]| {
        String::from_iter(cells.map(|tile| if tile == 0 { '.' } else { char::from(b'J' + tile) }))
    };
    let mut text = Text::new(input, spell(goal.to_tiles()));
    let (expected, (start, size, error)) = (text.read(str::parse::<Legend>), text.arguments());
    let (mut c_legend, unset) =
        (rsq_legend { opaque: MaybeUninit::zeroed() }, rsq_pattern { tiles: 1, open: 1 });
    assert_eq!(
        output(unset, |out| unsafe { rsq_pattern_parse(start, size, out, &mut c_legend, error) }),
        answer(&expected).map(|legend| c_pattern(legend.pattern()))
    );
    text.assert_stored(input, &expected);
    let Ok(mut legend) = expected else { return };

    let tiles = goal.filled().apply_all(&input.moves(3));
    let mut text = Text::new(input, spell(tiles.to_tiles()));
    let (expected, (start, size, error)) = (text.read(|text| legend.read(text)), text.arguments());
    assert_eq!(
        output(0, |out| unsafe { rsq_legend_parse(&mut c_legend, start, size, out, error) }),
        answer(&expected).map(|tiles| tiles.to_bits())
    );
    text.assert_stored(input, &expected);
    let tiles = expected.unwrap_or(Tiles::from_bits(input.any()));
    assert_prints(input, Ok(legend.display(tiles).to_string()), |text, room, length| unsafe {
        rsq_legend_format(&c_legend, tiles.to_bits(), text, room, length)
    });
}

pub fn moves(mut input: Input<'_>) {
    let ((code, notation), input) = (input.pick(&NOTATIONS), &mut input);
    let (list, moves): (Vec<_>, Vec<_>) =
        (0..input.within(0..=6)).map(|_| move_byte(input)).unzip();
    let moves: Answer<Vec<Move>> = moves.into_iter().collect();
    let written = moves.map(|moves| notation.display(&moves).to_string());
    assert_prints(input, written.clone(), |text, room, length| unsafe {
        rsq_moves_format(code, list.as_ptr(), list.len(), text, room, length)
    });

    let (mut text, in_steps) = (Text::new(input, written.unwrap_or_default()), input.any());
    let expected: Reading<Vec<Move>> = text.read(|text| match in_steps {
        true => notation.parse_in(Steps, text).collect(),
        false => notation.parse(text).collect(),
    });
    let parse = if in_steps { rsq_steps_parse } else { rsq_moves_parse };
    let (start, size, error) = text.arguments();
    assert_lists(input, answer(&expected).map(Vec::as_slice), |moves, room, length| unsafe {
        parse(code, start, size, moves, room, length, error)
    });
    text.assert_stored(input, &expected);
}
