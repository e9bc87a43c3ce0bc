//! The packed board. That its moves are the model's is the fuzz property `moves`.

use rubik_square::{Board, BoardError, Move, Scrambler, solve};

use crate::model::Model;
use crate::{SAMPLE, board, levels};

#[test]
fn the_stored_encoding_is_fixed() {
    const STORED: u64 = 0xFADC_B498_5276_3E10;
    assert_eq!(u64::from(Board::default()), 0xFEDC_BA98_7654_3210);
    assert_eq!(u64::from(board(SAMPLE)), STORED);
    assert_eq!(Board::try_from(STORED), Ok(board(SAMPLE)));

    let tiles = [1, 2, 15, 4, 7, 8, 3, 6, 9, 10, 5, 12, 13, 14, 11, 16];
    assert_eq!(<[u8; 16]>::from(board(SAMPLE)), tiles);
    assert_eq!(Board::try_from(tiles), Ok(board(SAMPLE)));
}

#[test]
fn the_counts_at_each_distance_are_the_known_ones() {
    assert_eq!(
        Vec::from_iter(levels(5).iter().map(Vec::len)),
        [1, 24, 396, 6_264, 97_558, 1_486_728]
    );
}

#[test]
fn a_solution_turns_the_solved_board_into_the_inverse() {
    let board = Scrambler::new(4).scramble(7);
    assert_eq!(Board::SOLVED.apply_all(&solve(board).unwrap()), board.inverse());
}

#[test]
fn boards_can_be_made_at_compile_time() {
    const BOARD: Board = Board::SOLVED.apply_all(&[Move::ALL[0], Move::ALL[23]]).inverse();
    assert_eq!(BOARD, Board::SOLVED.apply(Move::ALL[23].inverse()).apply(Move::ALL[0].inverse()));
}

#[test]
fn errors_name_the_cell_and_the_tile() {
    let with = |changes: &[(usize, u8)]| {
        let mut tiles = Model::SOLVED.0;
        changes.iter().for_each(|&(cell, tile)| tiles[cell] = tile);
        Board::from_tiles(tiles).unwrap_err()
    };
    for cell in [0, 15] {
        assert_eq!(with(&[(cell, 0)]), BoardError::OutOfRange { cell: cell as u8, tile: 0 });
    }
    assert_eq!(with(&[(14, 17)]).to_string(), "row 4, column 3: tile 17 is not in 1-16");
    assert_eq!(
        with(&[(9, 3), (15, 1)]).to_string(),
        "row 3, column 2: tile 3 is repeated, and 10 is missing"
    );
    assert_eq!(Board::from_bits(0), Err(BoardError::Repeated { cell: 1, tile: 1, missing: 2 }));
}

#[test]
fn a_board_displays_as_a_grid_or_a_line() {
    assert_eq!(board(SAMPLE).to_string(), SAMPLE.replace('/', "\n"));
    assert_eq!(format!("{:#}", board(SAMPLE)), SAMPLE.replace('/', " "));
    assert_eq!(format!("{:?}", board(SAMPLE)), format!("Board({})", SAMPLE.replace('/', " ")));
}
