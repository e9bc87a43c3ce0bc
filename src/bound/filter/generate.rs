//! Computes the tables of fingerprints, and each metric's filter.

use std::collections::BTreeMap;

use super::enumerate::{for_each_next, for_each_opening};
use super::layout::*;
use crate::puzzle::cells::subtract_fields;

/// Each table's file name and contents.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let mut numbers = BTreeMap::new();
    let shapes: [u16; COLUMNS] = std::array::from_fn(|column| {
        let next = numbers.len() as u16;
        *numbers.entry(shape(column as u16)).or_insert(next)
    });
    assert!(numbers.len() <= SHAPES, "{} shapes", numbers.len());

    let mut prints = [0; SHAPES];
    for (&column, &number) in &numbers {
        let (across, down) = (mirrored_across(column), mirrored_down(column));
        let images = [column, across, down, mirrored_down(across)];
        let lane = |image| scatter(shape(image)) >> (64 - PRINT_LANE_BITS);
        prints[usize::from(number)] =
            images.into_iter().fold(0, |print, image| print << 16 | lane(image));
    }

    let fingerprints = Fingerprints { shapes: &shapes, prints: &prints };
    vec![
        ("shapes.rs", format!("{shapes:?}").into()),
        ("prints.rs", format!("{prints:?}").into()),
        ("move-filter.rs", format!("{:?}", filter(&fingerprints, false)).into()),
        ("step-filter.rs", format!("{:?}", filter(&fingerprints, true)).into()),
    ]
}

fn filter(fingerprints: &Fingerprints<'_>, one_cell: bool) -> Vec<u64> {
    let mut filter = vec![0; FILTER_WORDS];
    let mut insert = |view: BoardAndInverse, moves: u32| {
        for within in moves.max(2)..=FILTER_REACH {
            Entry::new(fingerprints.of(view), within).insert_into(&mut filter);
        }
    };
    insert(BoardAndInverse::SOLVED, 0);
    for_each_opening(one_cell, |view, moves| {
        insert(view, moves);
        if moves == 2 {
            for_each_next(view, one_cell, |next, _| insert(next, 3));
        }
    });
    let bits_set: u32 = filter.iter().map(|word| word.count_ones()).sum();
    assert!((bits_set as usize) < FILTER_WORDS * 64 / 4, "the filter is too full to be of use");
    filter
}

/// The least of a column's rotations, with the first tile for each home renumbered to need no "down".
/// Four tiles cannot repeat, but offsets can say so; all such columns share one shape.
fn shape(column: u16) -> u16 {
    let tiles = |column: u16| [0, 1, 2, 3].map(|row| (column >> (4 * row)) & 0xF);
    let homes = [0, 1, 2, 3].map(|row| (tiles(column)[row] + 4 * row as u16) % 16);
    if (0..4).any(|row| homes[..row].contains(&homes[row])) {
        return u16::MAX;
    }
    let renumbered = |turn: u32| {
        let mut first_down = [None; 4];
        tiles(column.rotate_left(4 * turn)).into_iter().rfold(0, |shape, tile| {
            let down = *first_down[usize::from(tile % 4)].get_or_insert(tile & 12);
            shape << 4 | ((tile + 16 - down) % 16)
        })
    };
    (0..4).map(renumbered).fold(u16::MAX, u16::min)
}

/// Left and right change places.
fn mirrored_across(column: u16) -> u16 {
    column & 0xCCCC | subtract_fields(0, column.into()) as u16 & 0x3333
}

/// Up and down change places.
fn mirrored_down(column: u16) -> u16 {
    let negated = column & 0x3333 | subtract_fields(0, column.into()) as u16 & 0xCCCC;
    negated & 0x0F0F | (negated & 0xF0F0).rotate_left(8)
}

/// Any numbers that look random would do.
fn scatter(shape: u16) -> u64 {
    let round = |bits: u64, _| (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (0..3).fold(u64::from(shape) + 1, round)
}
