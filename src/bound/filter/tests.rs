//! The filters against boards made naively.

extern crate std;

use std::vec::Vec;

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
    let mut memory = std::vec![u64::MAX; 1 << 18];
    let mut reports = Vec::new();
    let large = LargeFilters::fill(Steps, &mut memory, |done, parts| reports.push((done, parts)));
    assert_holds_every_near_board(&large);
    // About 800 of them are truly that near.
    assert!(shuffles_taken_for_near(&large) < 1_300);
    let parts = reports.len() as u32;
    assert!(reports.into_iter().eq((1..=parts).map(|done| (done, parts))));

    // The threads leave some parts undone.
    let mut shared = std::vec![u64::MAX; 1 << 18];
    LargeFilters::fill_on_threads(Steps, &mut shared, |parts, job| {
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| (0..parts / 4).for_each(|_| job()));
            }
        });
    });
    assert!(shared == memory, "threads must fill it alike");
}

#[test]
fn the_filters_say_of_the_worked_example_what_the_docs_do() {
    let may_be_within_3 = |board| Moves.may_be_within(fingerprint(view(board)), 3);
    assert!(!Moves.may_be_within(fingerprint(view(worked_example())), 2));
    assert!(may_be_within_3(worked_example()));
    assert!(!may_be_within_3(worked_example().transposed().halves_swapped()));
}
