//! Moves, in every notation.

use rubik_square::{Move, Notation, Steps};
use rubik_square_fuzz::Input;
use support::model::{self, Model};

use super::places::assert_points_into;

/// Whatever parses as moves round-trips, and written moves read back with the same effect.
pub fn check(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let mut input = Input::new(data);
    let count = input.within(0..=12);
    let drawn = input.moves(count);
    for notation in [
        Notation::Judge,
        Notation::Loopover,
        Notation::Steps,
        Notation::StepsFrom1,
        Notation::Sixteen,
        Notation::Sign,
    ] {
        assert_round_trips(notation, &drawn);
        let written = notation.display(&drawn).to_string();
        let steps =
            Vec::from_iter(notation.parse_in(Steps, &written).map(|mv| mv.expect(&written)));
        assert_eq!(Model::SOLVED.after(&steps), Model::SOLVED.after(&drawn), "{written:?}");
        assert_eq!(model::cost::<Steps>(&steps), model::cost::<Steps>(&drawn), "{written:?}");
        match notation.parse(&text).collect::<Result<Vec<_>, _>>() {
            Ok(moves) => assert_round_trips(notation, &moves),
            Err(error) => assert_points_into(&text, error),
        }
    }
}

fn assert_round_trips(notation: Notation, moves: &[Move]) {
    let written = notation.display(moves).to_string();
    let read: Vec<Move> = notation.parse(&written).map(|mv| mv.expect(&written)).collect();
    // Steps cannot show where one move of a line ends and the next of that line begins.
    let repeats_a_line = moves
        .windows(2)
        .any(|pair| (pair[0].axis(), pair[0].index()) == (pair[1].axis(), pair[1].index()));
    if matches!(notation, Notation::Steps | Notation::StepsFrom1) && repeats_a_line {
        assert_eq!(Model::SOLVED.after(&read), Model::SOLVED.after(moves), "{written:?}");
    } else {
        assert_eq!(read, moves, "{written:?}");
    }
}
