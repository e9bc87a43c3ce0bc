//! Stored since 0.1.1: packed and written patterns, moves, seeds, saved games and serde's forms.

use rubik_square::*;

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

fn tiles(letters: &str) -> Tiles {
    pattern(letters).filled()
}

fn spelt(moves: impl Iterator<Item = Move>) -> String {
    Notation::Loopover.display(&Vec::from_iter(moves)).to_string()
}

#[test]
fn patterns_packed_and_as_text() {
    for (text, bits) in [
        ("AAAA BBBB CCCC DDDD", (0x3333_2222_1111_0000, 0)),
        ("1 2 3 4 . . . . . . . . . . . .", (0x3210, 0xFFF0)),
        ("0,1,2,3 / .... / .... / . . . 15 # from 0", (0xF000_0000_0000_3210, 0x7FF0)),
        // Symbols beyond P take the lowest tiles that are left.
        ("rrrr GGGG bbbb YYYY", (0x2222_1111_6666_0000, 0)),
        ("\u{FEFF}éééé\r\n99 99 99 99\r\n....\r\nAAAA\r\n", (0x0000_0000_2222_1111, 0x0F00)),
    ] {
        assert_eq!(pattern(text).to_bits(), bits, "{text}");
        assert_eq!(Pattern::from_bits(bits.0, bits.1), pattern(text));
    }
    assert_eq!(Pattern::from_bits(u64::MAX, 0xFFFE).to_bits(), (0xF, 0xFFFE));
    let mut legend: Legend = "RRRR GGGG BBBB YYYY".parse().unwrap();
    assert_eq!(legend.read("BBRY BGGR RBRG GYYY"), Ok(Tiles::from_bits(0x2226_6010_0661_2011)));
}

#[test]
fn moves_as_text() {
    let answer = [27, 6].map(|byte| Move::from_byte(byte).unwrap());
    for (notation, text) in [
        (Notation::StepsFrom1, "U3 R2 R2"),
        (Notation::Sixteen, "C2,-1 R1,2"),
        (Notation::Sign, "3L' 2U2"),
    ] {
        assert_eq!(notation.display(&answer).to_string(), text);
        assert_eq!(Vec::from_iter(notation.parse(text)), answer.map(Ok));
    }
}

/// The boards are the second that each method gives, so what the first used up counts too.
#[test]
fn seeds() {
    const COLOURS: &str = "AAAA BBBB CCCC DDDD";
    let draws: [fn(&mut Scrambler) -> Tiles; 4] = [
        |scrambler| scrambler.shuffle_tiles(tiles(COLOURS)),
        |scrambler| scrambler.at_distance_in(Steps, 9).unwrap().into(),
        |scrambler| scrambler.at_distance_from(Moves, pattern(COLOURS), 5).unwrap(),
        |scrambler| scrambler.at_distance_from(Steps, pattern(COLOURS), 6).unwrap(),
    ];
    for (seed, steps, boards) in [
        (
            0,
            "1R3 -1C3 -1R0 1R1 1C0 -1R3 -1C2 -1C2",
            ["ADBDDACCDBACCBBA", "CABGFKPEDIJONHLM", "DBACABDBCACDCADB", "BBADCCCBCDDBAAAD"],
        ),
        (
            2549,
            "-1C0 1C2 1R2 1C1 1C3 1R0 1C3 -1C2",
            ["ACDDCBBDCAAABDBC", "OEMHABLDFJGNIPKC", "BABABCABCCDCDDAD", "ABABDCABCCDBDDAC"],
        ),
        (
            u64::MAX,
            "1C3 -1R1 1R3 1C2 1C1 1R3 1R3 -1R2",
            ["DDDADCBBCBAACACB", "HBKDPGIEJCLNMAOF", "ADDCAABBCDBABDCC", "ABAACADBCCBBDDDC"],
        ),
    ] {
        assert_eq!(spelt(Scrambler::new(seed).moves_in(Steps, 8)), steps);
        assert!(Scrambler::new(seed).moves_in(Moves, 8).eq(Scrambler::new(seed).moves(8)));
        for (draw, second) in draws.into_iter().zip(boards) {
            let mut scrambler = Scrambler::new(seed);
            draw(&mut scrambler);
            assert_eq!(draw(&mut scrambler), tiles(second), "seed {seed}");
        }
    }
}

/// A game that the release saved, and all that it then said of it.
struct Saved {
    hex: &'static str,
    goal: &'static str,
    tiles: &'static str,
    par: usize,
    is_par_proven: bool,
    spent: usize,
    undone: &'static str,
    spent_after_undoing: usize,
}

const UNTOUCHED: Saved = Saved {
    hex: "010204001032547698badcfe14bef2589c36d07a00000000\
          0000000000000000000000000000000000000000ca5d00a4",
    goal: "ABCD EFGH IJKL MNOP",
    tiles: "EBOL CPIF MJGD ANKH",
    par: 4,
    is_par_proven: true,
    spent: 0,
    undone: "",
    spent_after_undoing: 0,
};

const FULL_HISTORY: Saved = Saved {
    hex: "010203001032000000000000763d94fb28e50c1af0ff1900\
          1e1b110a1315030b0d1e020d1f010911021d061de054cbae",
    goal: "ABCD .... .... ....",
    tiles: "GHND EJLP ICFO MAKB",
    par: 3,
    is_par_proven: true,
    spent: 25,
    undone: "1C3 2R1 1C3 2R0 1C0 1R2 1R0 -1C3 1R3 2R0 2C3 1R3 -1R2 -1R0 1C1 -1C0 2R2 1C0 -1C2 2C3",
    spent_after_undoing: 5,
};

const COLOURS_IN_STEPS: Saved = Saved {
    hex: "010305000000111122223333133011032012203200000500\
          120e070000000000000000000000000000000000d08f84aa",
    goal: "AAAA BBBB CCCC DDDD",
    tiles: "DBAD BBDA ACCB ACCD",
    par: 5,
    is_par_proven: true,
    spent: 5,
    undone: "-1R1 2R3 2C0",
    spent_after_undoing: 0,
};

const UNPROVEN_IN_STEPS: Saved = Saved {
    hex: "010116001032547698badcfebe096813f4257acd00000200\
          1200000000000000000000000000000000000000ce7587e6",
    goal: "ABCD EFGH IJKL MNOP",
    tiles: "OLJA IGDB EPFC KHNM",
    par: 22,
    is_par_proven: false,
    spent: 2,
    undone: "2C0",
    spent_after_undoing: 0,
};

impl Saved {
    fn bytes(&self) -> [u8; 48] {
        std::array::from_fn(|index| u8::from_str_radix(&self.hex[2 * index..][..2], 16).unwrap())
    }

    fn assert_opens_whole(&self, metric: impl Metric) {
        let mut game = Game::restore(metric, &self.bytes()).unwrap();
        assert_eq!((game.goal(), game.tiles()), (pattern(self.goal), tiles(self.tiles)));
        assert_eq!((game.par(), game.is_par_proven()), (self.par, self.is_par_proven));
        assert_eq!((game.spent(), game.is_dealing()), (self.spent, false));
        assert!(game.goal().matches(game.tiles().apply_all(game.guide().plan())));
        assert_eq!(spelt(std::iter::from_fn(|| game.undo())), self.undone);
        assert_eq!(game.spent(), self.spent_after_undoing);
    }
}

#[test]
fn saved_games() {
    UNTOUCHED.assert_opens_whole(Moves);
    FULL_HISTORY.assert_opens_whole(Moves);
    COLOURS_IN_STEPS.assert_opens_whole(Steps);
    UNPROVEN_IN_STEPS.assert_opens_whole(Steps);

    let refusal = |bytes| Game::restore(Moves, &bytes).unwrap_err();
    let mut damaged = UNTOUCHED.bytes();
    damaged[22] ^= 1;
    assert_eq!(refusal(damaged), RestoreError::Damaged);
    assert_eq!(refusal(COLOURS_IN_STEPS.bytes()), RestoreError::OtherMetric);
    assert_eq!([refusal([0; 48]), refusal([0xFF; 48])], [RestoreError::Blank; 2]);
    let mut far_later = [0; 48];
    far_later[0] = 200;
    far_later[44..].copy_from_slice(&0x4D85_E41E_u32.to_le_bytes());
    assert_eq!(refusal(far_later), RestoreError::Version(200u8));
}

#[cfg(feature = "serde")]
mod with_serde {
    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[track_caller]
    fn stored<T>(value: T, json: &str, binary: &[u8])
    where
        T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
        assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(postcard::to_slice(&value, &mut [0; 64]).unwrap(), binary);
    }

    #[test]
    fn in_json_and_postcard() {
        stored(Tiles::from_bits(0x0120), "[1,3,2,1,1,1,1,1,1,1,1,1,1,1,1,1]", &[0xA0, 0x02]);
        let json = "[1,2,3,4,0,0,0,0,0,0,0,0,0,0,0,0]";
        stored(pattern("ABCD .... .... ...."), json, &[0x90, 0x64, 0xF0, 0xFF, 0x03]);
        let notations = [Notation::StepsFrom1, Notation::Sixteen, Notation::Sign];
        stored(notations, r#"["StepsFrom1","Sixteen","Sign"]"#, &[3, 4, 5]);

        // The longest that could be stored.
        let moves = ["[1,1,1]"; 32].join(",");
        let json = format!(r#"{{"moves":[{moves}],"proven_shortest":false}}"#);
        let longest: Solution = serde_json::from_str(&json).unwrap();
        stored(longest, &json, &[&[32][..], &[1; 32], &[0]].concat());
    }

    #[test]
    fn inside_an_untagged_type_in_cbor() {
        #[derive(Debug, PartialEq, Deserialize)]
        #[serde(untagged)]
        enum Untagged {
            Holds(Board, Pattern, Move),
        }
        // [0xFEDCBA9876543210, [0x3210, 0xFFF0], 1]
        let cbor = b"\x83\x1B\xFE\xDC\xBA\x98\x76\x54\x32\x10\x82\x19\x32\x10\x19\xFF\xF0\x01";
        let expected = Untagged::Holds(Board::SOLVED, pattern("ABCD .... .... ...."), Move::ALL[0]);
        assert_eq!(expected, ciborium::from_reader(&cbor[..]).unwrap());
    }
}
