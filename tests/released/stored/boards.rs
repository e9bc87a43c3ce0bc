//! Stored since 0.1.0: packed boards, move bytes, text, seeds and serde's forms.

use rubik_square::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn packed_boards() {
    for (bits, tiles) in [
        (0xFEDC_BA98_7654_3210, "ABCD EFGH IJKL MNOP"),
        (0xFADC_B498_5276_3E10, "ABOD GHCF IJEL MNKP"),
        (0x0123_4567_89AB_CDEF, "PONM LKJI HGFE DCBA"),
    ] {
        assert_eq!((Board::from_bits(bits), board(tiles).to_bits()), (Ok(board(tiles)), bits));
    }
    assert!(Board::from_bits(0).is_err() && Board::from_bits(u64::MAX).is_err());
}

#[test]
fn move_bytes() {
    let mut all = Vec::new();
    for (axis, base) in [(Axis::Row, 0), (Axis::Column, 16)] {
        for (index, shift) in (0..4).flat_map(|index| [1, 2, 3].map(|shift| (index, shift))) {
            let (mv, byte) = (Move::new(axis, index, shift).unwrap(), base + 4 * index + shift);
            assert_eq!((Move::from_byte(byte), mv.to_byte()), (Ok(mv), byte));
            all.push(mv);
        }
    }
    assert_eq!(all, Move::ALL);
    assert!(Move::from_byte(0x00).is_err() && Move::from_byte(0xFF).is_err());
    let after = |byte| Board::SOLVED.apply(Move::from_byte(byte).unwrap());
    assert_eq!([after(1), after(29)], [board("DABC EFGH IJKL MNOP"), board("ABCP EFGD IJKH MNOL")]);
}

#[test]
fn boards_as_text() {
    for text in [
        "1 2 15 4\n7 8 3 6\n9 10 5 12\n13 14 11 16\n",
        "1 2 15 4 / 7 8 3 6 / 9 10 5 12 / 13 14 11 16",
        "[[0, 1, 14, 3], [6, 7, 2, 5], [8, 9, 4, 11], [12, 13, 10, 15]]",
        "abodghcfijelmnkp",
        "\u{FEFF}Board 1:\r\n01,02,15,04\r\n07,08,03,06\r\n09,10,05,12\r\n13,14,11,16 # the sample\r\n",
        "\"1\";\"2\";\"15\";\"4\"\r7\t8\t3\t6\r|9|10|5|12|\r(13 14 11 16)",
    ] {
        assert_eq!(text.parse().map(Board::to_bits), Ok(0xFADC_B498_5276_3E10), "{text}");
    }
}

#[test]
fn moves_as_text() {
    let bytes = |notation: Notation, text| {
        Vec::from_iter(notation.parse(text).map(|mv| mv.unwrap().to_byte()))
    };
    assert_eq!(bytes(Notation::Judge, "2 3 3\r\n1 2 2, 1 4 1 # done"), [27, 6, 13]);
    assert_eq!(bytes(Notation::Loopover, "R0 2C1 -1R2 1C0'"), [1, 22, 11, 29]);
    assert_eq!(bytes(Notation::Steps, "R0 R0 R0 L1 D2 D2 U3"), [3, 7, 26, 31]);
}

/// The boards are the second that each method gives, so what the first used up counts too.
#[test]
fn seeds() {
    let draws: [fn(&mut Scrambler) -> Board; 3] = [
        Scrambler::shuffle,
        |scrambler| scrambler.scramble(20),
        |scrambler| scrambler.at_distance(8).unwrap(),
    ];
    for (seed, moves, boards) in [
        (
            0,
            "1R3 -1C3 -1R0 2R2 1R1 2C3",
            ["BMHNPCJLOGAIKEFD", "JFNEIHOBLGCPKDMA", "POKMNBIDAFCHGJEL"],
        ),
        (
            2549,
            "-1C0 2C3 1C2 2R1 1R2 2C1",
            ["BJMNKEGOIADCHPFL", "IEKPHCGJDNBAMOFL", "PAGIBLCEODJFMKNH"],
        ),
        (
            u64::MAX,
            "1C3 -1R1 1R3 2C1 2C2 2C3",
            ["NPMDOLEHJGCAIBKF", "ICDHGBEFALMOKJPN", "EMGDJFLBKHOIANCP"],
        ),
    ] {
        let drawn: Vec<Move> = Scrambler::new(seed).moves(6).collect();
        assert_eq!(Notation::Loopover.display(&drawn).to_string(), moves);
        for (draw, second) in draws.into_iter().zip(boards) {
            let mut scrambler = Scrambler::new(seed);
            draw(&mut scrambler);
            assert_eq!(draw(&mut scrambler), board(second), "seed {seed}");
        }
    }
    const { assert!(Scrambler::MAX_DISTANCE >= 13) };
}

#[cfg(feature = "serde")]
#[test]
fn serde_in_json_and_postcard() {
    #[track_caller]
    fn stored<T>(value: T, json: &str, binary: &[u8])
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
        assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(postcard::to_slice(&value, &mut [0; 64]).unwrap(), binary);
    }
    let sample = board("ABOD GHCF IJEL MNKP");
    let packed = [0x90, 0xFC, 0xD8, 0x93, 0x85, 0x93, 0xAD, 0xEE, 0xFA, 0x01];
    stored(sample, "[1,2,15,4,7,8,3,6,9,10,5,12,13,14,11,16]", &packed);

    let solution = solve(sample).unwrap();
    let json = r#"{"moves":[[2,3,3],[1,2,2]],"proven_shortest":true}"#;
    stored(solution[0], "[2,3,3]", &[27]);
    stored(solution.hint().unwrap(), r#"{"next":[2,3,3],"remaining":2}"#, &[27, 2]);
    stored(solution.clone(), json, &[2, 27, 6, 1]);
    stored(Status::Solved(solution), &format!(r#"{{"Solved":{json}}}"#), &[1, 2, 27, 6, 1]);
    stored([Status::Searching, Status::Exhausted], r#"["Searching","Exhausted"]"#, &[0, 2]);
    stored(Axis::ALL, r#"["Row","Column"]"#, &[0, 1]);
    let notations = [Notation::Judge, Notation::Loopover, Notation::Steps];
    stored(notations, r#"["Judge","Loopover","Steps"]"#, &[0, 1, 2]);
    stored(Scrambler::new(2549), r#"{"state":2549}"#, &[0xF5, 0x13]);

    // The longest that could be stored.
    let json = format!(r#"{{"moves":[{}],"proven_shortest":false}}"#, ["[1,1,1]"; 24].join(","));
    let longest: Solution = serde_json::from_str(&json).unwrap();
    assert_eq!((longest.len(), longest.is_proven_shortest()), (24, false));
    stored(longest, &json, &[&[24][..], &[1; 24], &[0]].concat());
}
