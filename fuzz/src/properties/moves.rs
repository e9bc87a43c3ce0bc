//! The packed board and moves against the naive model.

use rubik_square::{Board, Move, verify};
use rubik_square_fuzz::Input;
use support::model::Model;

/// Packed moves equal the naive model, and `from_bits` accepts exactly the permutations.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let (board, count) = (input.board(), input.within(0..=16));
    let mut played = board;
    let moves = input.moves(count);
    for &mv in &moves {
        let next = played.apply(mv);
        assert_eq!(Model::of(next), Model::of(played).after(&[mv]), "move {mv} on {played:#}");
        assert_eq!(next.apply(mv.inverse()), played, "undoing {mv} on {played:#}");
        assert_eq!(Move::from_byte(mv.to_byte()), Ok(mv));
        played = next;
    }
    assert_eq!(board.apply_all(&moves), played, "{moves:?} on {board:#}");
    for start in [board, Board::SOLVED.apply_all(&moves).inverse()] {
        let is_solution = Model::of(start).after(&moves) == Model::SOLVED;
        assert_eq!(verify(start, &moves), is_solution, "{moves:?} on {start:#}");
    }
    for (cell, tile) in (1..).zip(board.to_tiles()) {
        assert_eq!(
            Model::of(board.inverse()).0[usize::from(tile - 1)],
            cell,
            "the inverse of {board:#}"
        );
    }

    // Random words are almost never permutations, so try near misses as well.
    for bits in [
        input.any(),
        board.to_bits(),
        board.to_bits() ^ (u64::from(input.any::<u8>()) << input.within(0..=56)),
    ] {
        let is_permutation =
            (0..16).all(|tile| (0..16).any(|cell| (bits >> (4 * cell)) % 16 == tile));
        assert_eq!(
            Board::from_bits(bits).ok().map(Board::to_bits),
            is_permutation.then_some(bits),
            "{bits:#x}"
        );
    }
}
