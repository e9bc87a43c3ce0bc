//! Boards and moves for users' own fuzzers.

use arbitrary::{Arbitrary, Unstructured};
use rubik_square::{Board, Move, Pattern, Scrambler, Tiles};

#[test]
fn one_byte_picks_any_move() {
    let picked =
        Vec::from_iter((0..24).map(|byte| Unstructured::new(&[byte]).arbitrary::<Move>().unwrap()));
    assert_eq!((&picked[..], Move::size_hint(0)), (&Move::ALL[..], (0, Some(1))));
}

#[test]
fn fifteen_bytes_pick_any_board() {
    assert_eq!(
        (Unstructured::new(&[]).arbitrary(), Board::size_hint(0)),
        (Ok(Board::SOLVED), (0, Some(15)))
    );
    for wanted in (0..50).map(|seed| Scrambler::new(seed).shuffle()) {
        // Each byte says how far ahead the next tile is.
        let mut tiles = Board::SOLVED.to_tiles();
        let bytes = Vec::from_iter((0..15).map(|cell| {
            let ahead =
                tiles[cell..].iter().position(|&tile| tile == wanted.to_tiles()[cell]).unwrap();
            tiles.swap(cell, cell + ahead);
            ahead as u8
        }));
        assert_eq!(Unstructured::new(&bytes).arbitrary(), Ok(wanted));
    }
}

#[test]
fn tiles_and_patterns_are_their_packed_bytes() {
    let (tiles, open) = (0x3333_2222_1111_0000u64, 0x0f00u16);
    let bytes = [&tiles.to_le_bytes()[..], &open.to_le_bytes()].concat();
    assert_eq!(
        (Unstructured::new(&bytes).arbitrary(), Tiles::size_hint(0)),
        (Ok(Tiles::from_bits(tiles)), (0, Some(8)))
    );
    assert_eq!(
        (Unstructured::new(&bytes).arbitrary(), Pattern::size_hint(0)),
        (Ok(Pattern::from_bits(tiles, open)), (0, Some(bytes.len())))
    );
}
