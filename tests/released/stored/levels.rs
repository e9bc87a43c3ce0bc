//! Stored since 0.1.2: levels, their codes, long saves, and the moves and seeds of other sizes.

use rubik_square::*;

fn bytes<const N: usize>(hex: &str) -> [u8; N] {
    assert_eq!(hex.len(), 2 * N);
    std::array::from_fn(|index| u8::from_str_radix(&hex[2 * index..][..2], 16).unwrap())
}

const SAMPLE: u64 = 0xFADC_B498_5276_3E10;
const COLOURS: &str = "L1-08B0-148K-1243-6C00-202B-8M9V";

/// One for each spelling of a goal.
#[test]
fn levels_and_their_codes() {
    for (code, hex, tiles, goal, par) in [
        (
            "L1-FNQ5-MK19-7CFG-G022-BDAS",
            "010202001032547698badcfe103e765298b4dcfa00006928",
            SAMPLE,
            (0xFEDC_BA98_7654_3210, 0),
            2,
        ),
        (
            "L1-1ZZG-FNQ5-MK19-7CFG-G016-5GPA",
            "010201001032000000000000103e765298b4dcfaf0ff8fb6",
            SAMPLE,
            (0x3210, 0xFFF0),
            1,
        ),
        (
            COLOURS,
            "010302000000666611112222020066061161221200005a56",
            0x1222_6111_0666_0002,
            (0x2222_1111_6666_0000, 0),
            2,
        ),
        (
            "L1-1W00-28R0-024T-QKFF-FNQ5-MK19-7CFG-G0AE-PX3B",
            "01020a00efcdab8900002301103e765298b4dcfa000f9152",
            SAMPLE,
            (0x0123_0000_89AB_CDEF, 0xF00),
            10,
        ),
    ] {
        let level = Level::from_code(code).unwrap();
        assert_eq!(
            (level.tiles().to_bits(), level.goal().to_bits(), level.par()),
            (tiles, goal, par)
        );
        assert_eq!((level.is_in_steps(), level.is_par_proven()), (code == COLOURS, true));
        assert_eq!((Level::from_bytes(&bytes(hex)), level.to_bytes()), (Ok(level), bytes(hex)));
        assert_eq!(level.to_string(), code);
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::from_str::<Level>(&format!("{code:?}")).unwrap(), level);
    }
}

/// `counts` are par, what was spent, the moves to go, and the presses that can be undone.
fn assert_opens_whole(
    metric: impl Metric,
    hex: &str,
    number: u32,
    level: &str,
    tiles: u64,
    counts: [usize; 4],
) {
    assert_eq!(SaveTag::of(&bytes(hex)), Ok(SaveTag { number, extra: *b"three stars each" }));
    let mut game = Game::restore_long(metric, &bytes(hex)).unwrap();
    assert_eq!((game.level(), game.tiles().to_bits()), (level.parse().ok(), tiles));
    assert!(game.goal().matches(game.tiles().apply_all(game.guide().plan())));
    let so_far = [game.par(), game.spent(), game.hint().unwrap().remaining];
    let undone = std::iter::from_fn(|| game.undo()).count();
    assert_eq!([so_far[0], so_far[1], so_far[2], undone], counts);
    assert!(game.retry() && Some(game.tiles()) == game.level().map(Level::tiles));
}

#[test]
fn long_saves() {
    let given = "010302000000666611112222010066201261122600000500120e070000000000\
                 0000000000000000000000001e9e0ff601070200020066061161221207000000\
                 74687265652073746172732065616368050d0d1111031f000000000000000000\
                 000000000000000000000000000000000000000000000000000000002998ac3b";
    assert_opens_whole(Steps, given, 7, COLOURS, 0x2612_6112_2066_0001, [2, 5, 7, 3]);
    let started = "01000e001032547698badcfe3e6d9841b0a7f2c500001900060a190f1f110215\
                   130519051302121a171e061fc5cf664201010e0067f5dcb231089ea470110100\
                   746872656520737461727320656163681d061e151a12060d151d050d1d0b1a0e\
                   1f091e091d0f1f0f1d0000000000000000000000000000000000000050157832";
    let level = "L1-A97G-866S-DSXB-70E0-G1C6";
    assert_opens_whole(Moves, started, 70_000, level, 0xC5F2_A7B0_4198_6D3E, [14, 25, 25, 20]);
}

#[test]
fn moves_and_seeds_of_other_sizes() {
    assert_eq!(grid::Move::from_bits(1024 + 19 * 32 + 7), grid::Move::new(Axis::Column, 19, 7));
    assert_eq!([0, 0xFFFF].map(grid::Move::from_bits), [None; 2]);
    for (size, first_tiles, moves) in [
        ("5x5", [1, 6, 17, 23, 25, 11, 21, 20], [1091, 129, 1089, 1028, 1153, 68]),
        ("8x2", [1, 6, 3, 13, 15, 11, 8, 14], [1217, 1025, 1185, 1089, 1121, 1185]),
        ("20x3", [54, 51, 28, 23, 45, 37, 21, 31], [1186, 1025, 1250, 1474, 19, 1442]),
    ] {
        let (size, mut scrambler): (grid::Size, _) = (size.parse().unwrap(), Scrambler::new(2549));
        let mut board = grid::Board::sorted(size);
        board.shuffle(&mut scrambler);
        assert_eq!(board.tiles()[..8], first_tiles);
        let mut drawn = Vec::from_iter(size.random_moves(Moves, &mut scrambler, 3));
        drawn.extend(size.random_moves(Steps, &mut scrambler, 3));
        assert_eq!(Vec::from_iter(drawn.into_iter().map(grid::Move::to_bits)), moves);
    }
}
