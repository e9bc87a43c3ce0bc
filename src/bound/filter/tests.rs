//! The filters against boards made naively.

extern crate std;

use std::vec::Vec;

use super::enumerate::{for_each_next, for_each_opening};
use super::*;
use crate::bound::offsets::Offsets;
use crate::bound::tests::{after_row_moves, worked_example};
use crate::puzzle::{Cells, Moves, Scrambler, Steps};

fn view(board: Cells) -> BoardAndInverse {
    BoardAndInverse { board: Offsets::of(board)[0], inverse: Offsets::of(board.inverse())[0] }
}

fn assert_holds_every_near_board<F: Filters>(filters: &F) {
    for count in 0..=F::REACH {
        for board in after_row_moves::<F::Metric>(count as usize) {
            let holds = |moves| filters.may_be_within(fingerprint(view(board)), moves);
            assert!((count.max(2)..=F::REACH).all(holds), "{board:x?} after {count}");
        }
    }
}

/// Of 10,000 shuffles.
fn shuffles_taken_for_near<F: Filters>(filters: &F) -> usize {
    let mut scrambler = Scrambler::new(0);
    (0..10_000)
        .filter(|_| filters.may_be_within(fingerprint(view(scrambler.shuffle().0)), F::REACH))
        .count()
}

#[test]
fn the_read_only_filters_hold_every_near_board_and_few_others() {
    assert_holds_every_near_board(&Moves);
    assert_holds_every_near_board(&Steps);
    assert!(shuffles_taken_for_near(&Moves) < 100 && shuffles_taken_for_near(&Steps) < 100);
}

#[test]
fn a_large_filter_holds_every_near_board_and_few_others() {
    let mut memory = std::vec![u64::MAX; 1 << 16];
    let mut reports = Vec::new();
    let len = Filling::new::<Steps>(&mut memory).finish(|done, parts| reports.push((done, parts)));
    let large = LargeFilters { metric: Steps, filter: &memory[..len] };
    assert_holds_every_near_board(&large);
    // About 800 of them are truly that near.
    assert!(shuffles_taken_for_near(&large) < 1_500);
    let parts = reports.len() as u32;
    assert!(reports.into_iter().eq((1..=parts).map(|done| (done, parts))));

    // The threads leave some parts undone.
    let mut shared = std::vec![u64::MAX; 1 << 16];
    Filling::new::<Steps>(&mut shared).finish_on_threads(|parts, job| {
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| (0..parts / 4).for_each(|_| job()));
            }
        });
    });
    assert!(shared == memory, "threads must fill it alike");
}

#[test]
fn expanding_one_board_of_each_class_sets_the_same_bits_as_expanding_all() {
    let mut memory = std::vec![0; 1 << 16];
    let len = Filling::new::<Steps>(&mut memory).finish(|_, _| {});
    let mut naive = std::vec![0; len];
    let mut insert = |view| Entry::new(fingerprint(view), LARGE_REACH).insert_into(&mut naive);
    insert(BoardAndInverse::SOLVED);
    for_each_opening(true, |opening, _| {
        insert(opening);
        for_each_next(opening, true, |third, _| {
            insert(third);
            for_each_next(third, true, |fourth, _| insert(fourth));
        });
    });
    assert!(naive == memory[..len]);
}

#[test]
fn the_filters_say_of_the_worked_example_what_the_docs_do() {
    let may_be_within_3 = |board| Moves.may_be_within(fingerprint(view(board)), 3);
    assert!(!Moves.may_be_within(fingerprint(view(worked_example())), 2));
    assert!(may_be_within_3(worked_example()));
    assert!(!may_be_within_3(worked_example().transposed().halves_swapped()));
}
