//! Boards and moves of any size.

use rubik_square::grid::{Alphabet, Board, Error, Move, Size, Sorted};
use rubik_square::{Moves, Notation, Scrambler, Steps};
use rubik_square_fuzz::Input;

/// What is written is read back, and any text gives a valid result or a message.
pub fn check(data: &[u8]) {
    const NOTATIONS: [Notation; 6] = [
        Notation::Judge,
        Notation::Loopover,
        Notation::Steps,
        Notation::StepsFrom1,
        Notation::Sixteen,
        Notation::Sign,
    ];
    let mut input = Input::new(data);
    let size = Size::new(input.within(2..=20), input.within(2..=20)).unwrap();
    let (notation, mut scrambler) =
        (input.pick(&NOTATIONS), Scrambler::new(input.any::<u8>().into()));
    assert_eq!(size.to_string().parse(), Ok(size));

    let moves = Vec::from_iter(size.random_moves(Moves, &mut scrambler, 6));
    let text = size.display_moves(notation, moves.iter().copied()).to_string();
    assert_eq!(size.parse_moves(notation, Moves, &text).collect::<Result<Vec<_>, _>>(), Ok(moves));

    let mut board = Board::sorted(size);
    board.shuffle(&mut scrambler);
    let letters = match size.cells() {
        ..=26 => Alphabet::Letters,
        36 => Alphabet::DigitsAndLetters,
        _ => Alphabet::FromOne,
    };
    for alphabet in [Alphabet::FromOne, Alphabet::FromZero, letters] {
        let (rows, given) = (board.display(alphabet), Some(size).filter(|size| size.cells() == 16));
        assert_eq!(Board::parse(&format!("{rows:>3}"), given), Ok((board, alphabet)));
        assert_eq!(Board::parse_goal(&format!("{rows:#}"), Some(size)), Ok((board, alphabet)));
    }

    let text = String::from_utf8_lossy(data.get(4..).unwrap_or_default());
    match Board::parse(&text, None) {
        Ok((board, _)) => {
            assert!(matches!(board.check(&Sorted), Ok(()) | Err(Error::OddPermutation)))
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    if let Ok((goal, alphabet)) = Board::parse_goal(&text, None) {
        let written = goal.display(alphabet).to_string();
        assert_eq!(Board::parse_goal(&written, Some(goal.size())).map(|read| read.0), Ok(goal));
        let has_dots = goal.tiles().contains(&0);
        assert_eq!(goal.parse_board(&text, alphabet).ok(), (!has_dots).then_some(goal));
    }
    for mv in size.parse_moves(notation, Steps, &text).flatten() {
        assert_eq!(board.apply(mv), Ok(()));
    }
    let at_four = Size::FOUR.parse_moves(notation, Moves, &text).map(Result::ok);
    assert!(at_four.eq(notation.parse(&text).map(|mv| mv.ok().map(Move::from))), "{text:?}");
}
