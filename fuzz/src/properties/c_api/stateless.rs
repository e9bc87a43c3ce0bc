//! The functions that keep nothing between calls.

use capi::*;
use rubik_square::{Board, Metric, Move, Moves, Pattern, Scrambler, Steps, Tiles};

use super::{
    Answer, Input, assert_hints, assert_lists, bytes, c_pattern, move_byte, output, perhaps_faulty,
    status,
};

fn valid(board: rsq_board) -> Answer<Board> {
    Board::from_bits(board).map_err(|_| RSQ_ERROR_BOARD)
}

/// Packing and unpacking.
pub fn cells(mut input: Input<'_>) {
    let mut cells = input.board().to_tiles().to_vec();
    if input.any() {
        cells[input.within(0..=15)] = input.within(0..=17) as u8;
    }
    cells.resize(input.pick(&[16, 16, 16, 0, 15, 17]), 1);
    let (start, count) = (cells.as_ptr(), cells.len());
    let wrong_count = if count < 16 { RSQ_ERROR_BUFFER } else { RSQ_ERROR_BOARD };
    let sixteen = <[u8; 16]>::try_from(&cells[..]).map_err(|_| wrong_count);
    let board = sixteen.and_then(|cells| Board::from_tiles(cells).map_err(|_| RSQ_ERROR_BOARD));
    let tiles = sixteen.and_then(|cells| Tiles::from_tiles(cells).map_err(|_| RSQ_ERROR_BOARD));
    let goal = sixteen.and_then(|cells| Pattern::from_tiles(cells).map_err(|_| RSQ_ERROR_BOARD));
    let unset = rsq_pattern { tiles: 1, open: 1 };
    assert_eq!(
        output(0, |out| unsafe { rsq_board_from_tiles(start, count, out) }),
        board.map(Board::to_bits)
    );
    assert_eq!(
        output(0, |out| unsafe { rsq_tiles_pack(start, count, out) }),
        tiles.map(Tiles::to_bits)
    );
    assert_eq!(
        output(unset, |out| unsafe { rsq_pattern_pack(start, count, out) }),
        goal.map(c_pattern)
    );

    let (bits, room) = (tiles.map_or(0, Tiles::to_bits), input.pick(&[16, 15]));
    let goal = rsq_pattern { tiles: bits, open: input.any() };
    let fitting = |cells| if room < 16 { Err(RSQ_ERROR_BUFFER) } else { Ok(cells) };
    let (tiles, pattern) = (Tiles::from_bits(bits), Pattern::from_bits(bits, goal.open));
    let unpacked = output([0; 16], |out| unsafe { rsq_board_to_tiles(bits, out.cast(), room) });
    assert_eq!(unpacked, valid(bits).map(Board::to_tiles).and_then(fitting));
    assert_eq!(
        output([0; 16], |out| unsafe { rsq_tiles_unpack(bits, out.cast(), room) }),
        fitting(tiles.to_tiles())
    );
    assert_eq!(
        output([0; 16], |out| unsafe { rsq_pattern_unpack(&goal, out.cast(), room) }),
        fitting(pattern.to_tiles())
    );
    assert_eq!(
        output(0, |out| unsafe { rsq_pattern_fill(&goal, out) }),
        Ok(pattern.filled().to_bits())
    );
    assert_eq!(rsq_board_check(bits), status(valid(bits)));
}

/// Making, playing and counting moves, and drawing them from a seed.
pub fn moves(mut input: Input<'_>) {
    let ((byte, mv), board) = (move_byte(&mut input), input.board());
    let (bits, after) = (board.to_bits(), mv.map(|mv| board.apply(mv).to_bits()));
    assert_eq!(output(0, |out| unsafe { rsq_board_apply(bits, byte, out) }), after);
    assert_eq!(output(0, |out| unsafe { rsq_tiles_apply(bits, byte, out) }), after);
    assert_eq!(
        output(0, |out| unsafe { rsq_move_invert(byte, out) }),
        mv.map(|mv| mv.inverse().to_byte())
    );
    let (mut axis, mut index, mut shift) = (byte / 16, byte / 4 % 4, byte % 4);
    assert_eq!(unsafe { rsq_move_split(byte, &mut axis, &mut index, &mut shift) }, status(mv));
    assert_eq!(
        output(0, |out| unsafe { rsq_move_make(axis, index, shift, out) }),
        mv.map(Move::to_byte)
    );

    let (list, moves): (Vec<_>, Vec<_>) =
        (0..input.within(0..=3)).map(|_| move_byte(&mut input)).unzip();
    let moves: Answer<Vec<Move>> = moves.into_iter().collect();
    let (moves, start, count) =
        (moves.as_deref().map_err(|&error| error), list.as_ptr(), list.len());
    let (board, goal) = (input.scramble(2).board(), input.goal().pattern());
    let verdict = |goal: Pattern| {
        moves
            .map(|moves| goal.matches(board.apply_all(moves).into()))
            .and_then(|is_reached| is_reached.then_some(()).ok_or(RSQ_NO_SOLUTION))
    };
    assert_eq!(
        unsafe { rsq_verify(board.to_bits(), start, count) },
        status(verdict(Board::SOLVED.into()))
    );
    assert_eq!(
        unsafe { rsq_verify_pattern(board.to_bits(), &c_pattern(goal), start, count) },
        status(verdict(goal))
    );
    assert_eq!(
        output(0, |out| unsafe { rsq_count_steps(start, count, out) }),
        moves.map(|moves| Steps.cost(moves))
    );

    let seed = input.any();
    let rust = || Scrambler::new(seed);
    assert_eq!(
        output(0, |out| unsafe { rsq_shuffle(seed, bits, out) }),
        Ok(rust().shuffle_tiles(Tiles::from_bits(bits)).to_bits())
    );
    assert_eq!(
        output(0, |out| unsafe { rsq_scramble(seed, count, out) }),
        Ok(rust().scramble(count).to_bits())
    );
    let mut drawn = vec![0; count];
    assert_eq!(unsafe { rsq_random_moves(seed, drawn.as_mut_ptr(), count) }, RSQ_OK);
    assert_eq!(drawn, bytes(&Vec::from_iter(rust().moves(count))));
    assert_eq!(unsafe { rsq_random_steps(seed, drawn.as_mut_ptr(), count) }, RSQ_OK);
    assert_eq!(drawn, bytes(&Vec::from_iter(rust().moves_in(Steps, count))));
}

/// The calls that block, on boards that are easy for them.
pub fn solvers(mut input: Input<'_>) {
    let bits = input.scramble(8).board().to_bits();
    let (bits, input) = (perhaps_faulty(&mut input, bits), &mut input);
    let shortest = valid(bits).map(rubik_square::solve_any);
    let shortest = shortest.as_deref().map_err(|&error| error);
    let within_seven =
        shortest.and_then(|moves| if moves.len() > 7 { Err(RSQ_NO_SOLUTION) } else { Ok(moves) });
    let quick = valid(bits).map(rubik_square::solve_quick);
    assert_lists(input, within_seven, |moves, room, length| unsafe {
        rsq_solve(bits, moves, room, length)
    });
    assert_lists(input, shortest, |moves, room, length| unsafe {
        rsq_solve_any(bits, moves, room, length)
    });
    assert_lists(input, quick.as_deref().map_err(|&error| error), |moves, room, length| unsafe {
        rsq_solve_quick(bits, moves, room, length, &mut false)
    });
    assert_hints(shortest, |next, remaining| unsafe { rsq_hint(bits, next, remaining) });

    let (seed, distance, goal) = (input.any(), input.pick(&[0, 1, 3, 99]), input.goal().pattern());
    let rust = || Scrambler::new(seed);
    let made = [
        output(0, |out| unsafe { rsq_at_distance_moves(seed, distance, out) }),
        output(0, |out| unsafe { rsq_at_distance_steps(seed, distance, out) }),
        output(0, |out| unsafe {
            rsq_at_distance_pattern_moves(seed, &c_pattern(goal), distance, out)
        }),
        output(0, |out| unsafe {
            rsq_at_distance_pattern_steps(seed, &c_pattern(goal), distance, out)
        }),
    ];
    let expected = [
        rust().at_distance_in(Moves, distance).map(Tiles::from),
        rust().at_distance_in(Steps, distance).map(Tiles::from),
        rust().at_distance_from(Moves, goal, distance),
        rust().at_distance_from(Steps, goal, distance),
    ];
    assert_eq!(made, expected.map(|tiles| tiles.map(Tiles::to_bits).ok_or(RSQ_ERROR_DISTANCE)));
}
