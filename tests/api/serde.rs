//! The stored forms under `serde`, which later releases must still read.

mod own_deserializers;

use std::fmt::Debug;

use rubik_square::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{SAMPLE, board};

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    binary: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_slice(&value, &mut [0; 64]).unwrap(), binary);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, message: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn the_stored_forms_are_fixed() {
    let packed = [0x90, 0xFC, 0xD8, 0x93, 0x85, 0x93, 0xAD, 0xEE, 0xFA, 0x01];
    assert_stored_as(board(SAMPLE), "[1,2,15,4,7,8,3,6,9,10,5,12,13,14,11,16]", &packed);
    let solution = solve(board(SAMPLE)).unwrap();
    assert_stored_as(solution.hint().unwrap(), r#"{"next":[2,3,3],"remaining":2}"#, &[27, 2]);
    assert_stored_as(
        solution,
        r#"{"moves":[[2,3,3],[1,2,2]],"proven_shortest":true}"#,
        &[2, 27, 6, 1],
    );
    let unproven = solve_quick(Scrambler::new(1).shuffle());
    assert_eq!(serde_json::to_value(unproven).unwrap()["proven_shortest"], false);
    assert_stored_as(Scrambler::new(9), r#"{"state":9}"#, &[9]);
    assert_stored_as(
        (Axis::Column, Notation::Steps, Status::Exhausted),
        r#"["Column","Steps","Exhausted"]"#,
        &[1, 2, 2],
    );
}

#[test]
fn the_stored_forms_of_tiles_and_patterns_are_fixed() {
    let tiles = Tiles::from_bits(0x3333_2222_1111_0000);
    let packed = [0x80, 0x80, 0xC4, 0x88, 0xA1, 0xC4, 0xC8, 0x99, 0x33];
    assert_stored_as(tiles, "[1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4]", &packed);
    let first_row = Pattern::from_bits(0x3210, 0xFFF0);
    assert_stored_as(
        first_row,
        "[1,2,3,4,0,0,0,0,0,0,0,0,0,0,0,0]",
        &[0x90, 0x64, 0xF0, 0xFF, 0x03],
    );
}

#[test]
fn deserializing_validates() {
    assert_refused::<Tiles>(&format!("{:?}", [0; 16]), "tile 0");
    assert_refused::<Pattern>(&format!("{:?}", [17; 16]), "tile 17");
    assert_refused::<Board>("[1,1,3,4,5,6,7,8,9,10,11,12,13,14,15,16]", "tile 1 is repeated");
    assert_refused::<Move>("[1,1,4]", "shift 4");
    for triple in ["[3,1,1]", "[1,0,1]", "[2,5,1]"] {
        assert_refused::<Move>(triple, "a move is");
    }
    let too_long = format!(r#"{{"moves":{:?},"proven_shortest":false}}"#, [[1, 1, 1]; 33]);
    assert_refused::<Solution>(&too_long, "invalid length");
    assert!(
        postcard::from_bytes::<Board>(&[0]).is_err() && postcard::from_bytes::<Move>(&[4]).is_err()
    );
}

/// The ways to hold a value that make serde buffer it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Buffered<T> {
    tagged: Tagged<T>,
    untagged: Untagged<T>,
    #[serde(flatten)]
    flattened: Flattened<T>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Holds { value: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Holds(T),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    values: Vec<Option<T>>,
}

#[track_caller]
fn assert_survives_buffering<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone>(
    value: T,
) {
    let whole = Buffered {
        tagged: Tagged::Holds { value: value.clone() },
        untagged: Untagged::Holds(value.clone()),
        flattened: Flattened { values: vec![Some(value)] },
    };
    let mut cbor = Vec::new();
    ciborium::into_writer(&whole, &mut cbor).unwrap();
    assert_eq!(whole, ciborium::from_reader(&cbor[..]).unwrap());
    for packed in [rmp_serde::to_vec(&whole), rmp_serde::to_vec_named(&whole)] {
        assert_eq!(whole, rmp_serde::from_slice(&packed.unwrap()).unwrap());
    }
    assert_eq!(whole, serde_json::from_str(&serde_json::to_string(&whole).unwrap()).unwrap());
}

#[test]
fn every_stored_type_loads_inside_tagged_untagged_and_flattened_ones() {
    let solution = solve(board(SAMPLE)).unwrap();
    assert_survives_buffering(board(SAMPLE));
    assert_survives_buffering(Move::ALL);
    assert_survives_buffering([0, u64::MAX].map(Tiles::from_bits));
    assert_survives_buffering([Pattern::from_bits(0x3210, 0xFFF0), Pattern::from_bits(1, 0)]);
    assert_survives_buffering(solution.hint().unwrap());
    assert_survives_buffering([Status::Searching, Status::Solved(solution)]);
    assert_survives_buffering((Axis::Column, Notation::Sign, Scrambler::new(u64::MAX)));
    let neither_form = "expected 3 small numbers, or their packed form";
    for (faulty, message) in [
        ("[1,1]", neither_form),
        ("[1,1,257]", neither_form),
        ("[1,1,1,1]", "invalid length 4"),
        ("257", neither_form),
        ("4", "move"),
    ] {
        assert_refused::<Tagged<Move>>(&format!(r#"{{"kind":"Holds","value":{faulty}}}"#), message);
    }
}

#[test]
fn a_text_format_need_not_describe_itself() {
    let (read, _) = serde_json_core::from_str::<Move>("[2,3,3]").unwrap();
    assert_eq!(read.to_byte(), 27);
    assert_refused::<Move>("27", "invalid type");
}

#[test]
fn a_named_form_is_the_same_in_every_format() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(bound = "T: serde_form::Stored")]
    struct Both<T>(
        #[serde(with = "serde_form::numbers")] T,
        #[serde(with = "serde_form::packed")] T,
    );
    let mv = Move::from_byte(27).unwrap();
    assert_stored_as(Both(mv, mv), "[[2,3,3],27]", &[2, 3, 3, 27]);
    let pattern = Pattern::from_bits(0x10, 0xFFFC);
    assert_stored_as(
        Both(pattern, pattern),
        "[[1,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[16,65532]]",
        &[&[1, 2][..], &[0; 14], &[16, 0xFC, 0xFF, 0x03]].concat(),
    );
    assert_survives_buffering(Both(pattern, pattern));
    assert_survives_buffering(Both(board(SAMPLE), Board::SOLVED));
    assert_survives_buffering(Both(Tiles::from_bits(0), Tiles::from_bits(u64::MAX)));
    assert_refused::<Both<Board>>(&format!("[{:?},0]", Board::SOLVED.to_tiles()), "repeated");
}

#[test]
fn a_level_is_its_code_in_every_format() {
    let code = "L1-FNQ5-MK19-7CFG-G022-BDAS";
    let level = Level::from_code(code).unwrap();
    assert_stored_as(level, &format!("{code:?}"), &[&[27], code.as_bytes()].concat());
    assert_refused::<Level>(r#""L1-FNQ5-MK19-7CFG-G022-BDAZ""#, "mistyped");
}
