//! Counts how hard the scrambles are, so that a campaign can show that it is not testing trivia.

use std::cell::RefCell;

use rubik_square_fuzz::notes;

thread_local! {
    static COUNTS: RefCell<[[u64; 8]; 2]> = const { RefCell::new([[0; 8]; 2]) };
}

/// Notes the percentages so far, each time that the number of runs has doubled.
pub fn record(scramble_length: usize, solution_length: usize) {
    COUNTS.with_borrow_mut(|counts| {
        counts[0][scramble_length] += 1;
        counts[1][solution_length] += 1;
        let runs: u64 = counts[0].iter().sum();
        if runs.is_power_of_two() && runs > 1 << 14 {
            let [scrambles, solutions] =
                counts.map(|counts| counts.map(|count| (100 * count + runs / 2) / runs));
            notes::write(
                "spread of lengths 0-7, in %",
                runs,
                format_args!("scrambles {scrambles:?}, solutions {solutions:?}"),
            );
        }
    });
}
