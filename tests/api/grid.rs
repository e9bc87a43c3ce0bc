//! Boards of any size: moves, refusals and text. `grid_solving` has the tutor and the planner.

use std::collections::HashMap;

use rubik_square::grid::{Alphabet, Board, Move, Planner, Size, Sorted, least_memory};
use rubik_square::{Axis, Moves, Notation, Scrambler, Steps};
use support::grid::{self, Grid};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

#[test]
fn every_move_of_every_size_is_the_models_and_has_an_inverse() {
    for size in (2..=20).flat_map(|width| (2..=20).map(move |height| Size::new(width, height))) {
        let size = size.unwrap();
        for mv in grid::moves(size, false).into_iter().filter(|mv| mv.index() % 7 < 2) {
            let mut board = Board::sorted(size);
            board.apply(mv).unwrap();
            assert_eq!(Grid::of(&board), Grid::sorted(size).after([mv]));
            board.apply(size.inverse(mv).unwrap()).unwrap();
            assert!(board.matches(&Sorted));
        }
    }
}

#[test]
fn a_move_is_stored_as_documented() {
    assert_eq!(Move::new(Axis::Column, 11, 19).unwrap().to_bits(), 1024 + 11 * 32 + 19);
    let stored = Vec::from_iter((0..=u16::MAX).filter_map(Move::from_bits));
    assert_eq!(stored, grid::moves(size("20x20"), false));
}

#[test]
fn four_by_four_converts_from_the_packed_types() {
    let packed = Scrambler::new(1).shuffle();
    for mv in rubik_square::Move::ALL {
        let mut board = Board::from(packed);
        board.apply(mv.into()).unwrap();
        assert_eq!(board, Board::from(packed.apply(mv)));
        assert_eq!(Move::from(mv).to_packed(), Some(mv));
    }
    assert_eq!(Move::new(Axis::Row, 4, 1).unwrap().to_packed(), None);
}

#[test]
fn each_refusal_names_its_cause() {
    let (mut board, _) = Board::parse("213 456 789".replace("", " ").as_str(), None).unwrap();
    let (twins, _) = Board::parse_goal("1 1 . . . . . . .", None).unwrap();
    let sorted = Board::sorted(size("5x5"));
    let messages = [
        Size::new(21, 4).unwrap_err(),
        Board::new(size("3x3"), [0; 8]).unwrap_err(),
        board.apply(Move::new(Axis::Column, 3, 1).unwrap()).unwrap_err(),
        board.check(&sorted).unwrap_err(),
        board.lesson(&twins).unwrap_err(),
        Planner::new(Moves, &board, Sorted, [0; 500]).unwrap_err(),
        Planner::new(Steps, &sorted, Sorted, [0; 100]).unwrap_err(),
    ];
    let needed = least_memory(Steps, size("5x5"), &Sorted);
    let expected = [
        "a board cannot be 21x4: sizes go from 2x2 to 20x20",
        "too little memory: 9 16-bit words are needed, and there are 8",
        "a 3x3 board has no move of column 4 by 1",
        "the board is 3x3, and its goal is 5x5",
        "tile 1 is lacking: the goal has 2, and the board has 1",
        "the board has no solution: it is an odd permutation of its goal, and with two odd sides \
         every move is even; swap any two tiles to give it one",
        &format!("too little memory: {needed} 16-bit words are needed, and there are 100"),
    ];
    assert_eq!(messages.map(|error| error.to_string()), expected);
}

#[test]
fn shuffles_are_uniform_over_the_boards_that_can_be_reached() {
    let (mut scrambler, mut counts) = (Scrambler::new(1), HashMap::new());
    for _ in 0..24_000 {
        let mut board = Board::sorted_in(size("2x2"), [0; 4]).unwrap();
        board.shuffle(&mut scrambler);
        *counts.entry(board).or_insert(0) += 1;
    }
    assert!(counts.len() == 24 && counts.values().all(|count| (880..1120).contains(count)));
    let mut board = Board::sorted(size("3x5"));
    for _ in 0..100 {
        board.shuffle(&mut scrambler);
        assert_eq!(board.check(&Sorted), Ok(()));
    }
}

/// Seeds are a stored form.
#[test]
fn a_seed_gives_the_same_moves_and_boards_for_ever() {
    let (size, mut scrambler) = (size("12x3"), Scrambler::new(2549));
    let moves = Vec::from_iter(size.random_moves(Moves, &mut scrambler, 4));
    let steps = Vec::from_iter(size.random_moves(Steps, &mut scrambler, 4));
    let mut board = Board::sorted(Size::new(3, 3).unwrap());
    board.shuffle(&mut scrambler);
    let written = |moves| size.display_moves(Notation::Loopover, moves);
    assert_eq!(
        format!("{} / {} / {board:#}", written(moves), written(steps)),
        "1C6 -1C4 -1C2 1C5 / -1C2 -1C1 1C4 1C5 / 2 4 3 5 1 6 9 8 7"
    );
}

#[test]
fn the_size_comes_from_the_lines_or_from_a_square_number() {
    let cases = [
        ("1 2 3\n4 5 6", "3x2", Alphabet::FromOne),
        ("\u{FEFF}[[0,1],\r\n [2,3],\r\n\r\n [4,5]] # three rows", "2x3", Alphabet::FromZero),
        ("abcdefgh\nijklmnop", "4x4", Alphabet::Letters),
        ("ABCDE FGHIJ KLMNO\nPQRST UVWXY", "5x5", Alphabet::Letters),
        ("1\n2\n3\n4", "2x2", Alphabet::FromOne),
        ("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "6x6", Alphabet::DigitsAndLetters),
    ];
    for (text, expected, alphabet) in cases {
        assert_eq!(Board::parse(text, None), Ok((Board::sorted(size(expected)), alphabet)));
    }
    let (board, _) = Board::parse("abcdefghijklmnop", Some(size("8x2"))).unwrap();
    assert_eq!(board.display(Alphabet::Letters).to_string(), "A B C D E F G H\nI J K L M N O P");
}

#[test]
fn each_fault_of_a_text_has_its_message() {
    let huge = Vec::from_iter((1..=441).map(|tile| tile.to_string())).join(" ");
    let cases = [
        (" # nothing", "no board found"),
        ("1 2 3\n4 5", "the size is unclear: 5 tiles are neither a square nor in equal lines"),
        (&huge, "a board cannot be 21x21: sizes go from 2x2 to 20x20"),
        ("0 1 2 4", "line 1, column 7: tile out of range: this board's tiles go from 0 to 3"),
        ("AB\nCA", "line 2, column 2: tile A is repeated, and D is missing"),
        ("1 2 . 4", "line 1, column 5: a dot is any tile, so only a goal may have one"),
        ("1\0 2 3 4", "line 1, column 1: this is not UTF-8 text; save it as UTF-8"),
        (
            "1 2 -3 4",
            "line 1, column 5: not a tile: here they are all whole numbers, 1-65535, and a comment \
             starts with #",
        ),
    ];
    for (text, message) in cases {
        assert_eq!(Board::parse(text, None).unwrap_err().to_string(), message);
    }
    let error = Board::parse("1 2 3 4", Some(size("3x2"))).unwrap_err();
    assert_eq!(error.to_string(), "too few tiles: found 4, and a 3x2 board has 6");
    let (goal, alphabet) = Board::parse_goal("RR..", None).unwrap();
    let error = goal.parse_board("RGBY", alphabet).unwrap_err();
    assert_eq!(error.to_string(), "tile R is lacking: the goal has 2, and the board has 1");
    for text in ["5", "5x", "5x5x5", "-5x5", "fivexfive"] {
        let error = text.parse::<Size>().unwrap_err();
        assert_eq!(error.to_string(), "not a size; expected columns and rows, like 5x4");
    }
}

#[test]
fn lines_and_shifts_may_have_two_digits_in_every_notation() {
    let size = size("20x12");
    let moves = [Move::new(Axis::Row, 11, 10).unwrap(), Move::new(Axis::Column, 19, 10).unwrap()];
    let cases = [
        (Notation::Judge, "1 12 10\n2 20 10", "1 13 1"),
        (Notation::Loopover, "10R11 -2C19", "12C0"),
        (Notation::Steps, &("R11 ".repeat(10) + "U19 U19"), "R01"),
        (Notation::StepsFrom1, &("R12 ".repeat(10) + "U20 U20"), "D21"),
        (Notation::Sixteen, "R11,10 C19,-2", "R0,20"),
        (Notation::Sign, "12U10 20L2'", "0U"),
    ];
    for (notation, text, bad) in cases {
        assert_eq!(size.display_moves(notation, moves).to_string(), text);
        assert!(size.parse_moves(notation, Moves, text).eq(moves.map(Ok)), "{text}");
        let error = size.parse_moves(notation, Moves, bad).next().unwrap().unwrap_err();
        assert!(error.to_string().contains("not a move of a 20x12 board"), "{error}");
    }
    let from_far_edge = size.parse_moves(Notation::Loopover, Moves, "10R0' 10C0'");
    assert!(from_far_edge.eq(moves.map(Ok)));
}

/// Firmware sizes its arrays by these, so they must not grow.
#[test]
fn the_least_memory_is_what_the_docs_say() {
    let sizes = ["4x4", "5x5", "9x9", "20x20"].map(size);
    assert_eq!(sizes.map(|size| least_memory(Moves, size, &Sorted)), [161, 237, 701, 3_297]);
    assert_eq!(sizes.map(|size| least_memory(Steps, size, &Sorted)), [206, 310, 1_580, 17_254]);
}
