//! The annealing schedule: what a misplaced tile costs, as a run goes on.
//!
//! For most of a run the penalties are so low that only a move which helps a whole line pays. They then
//! rise until a commutator pays for a tile or two. If they rise too early, the list grows to several times
//! its length, and never shrinks again. The numbers were tuned on boards from 8x8 to 20x20.

use super::Run;
use crate::grid::list::List;

/// Costs are in hundredths of a move.
pub(super) const MOVE: i32 = 100;

pub(super) struct Prices {
    /// For each tile that ends away from home.
    pub misplaced: i32,
    /// For each cell that it lacks. In moves, for a wrong row and for a wrong column.
    pub per_cell: i32,
    /// A change that costs this much more is half as likely to be made.
    pub temperature: i32,
    /// For leaving an odd permutation.
    pub odd: i32,
}

impl Prices {
    /// The prices when `done` units of a run are done.
    pub fn at(done: u32, run: Run, list: &List<'_>) -> Prices {
        // A move gains a little for each tile of its line, so shorter lines need higher penalties.
        let side = (list.size.width() + list.size.height()) as i32 / 2;
        let per_side = |amount: i32| amount.checked_div(side).unwrap_or(0);
        let (fair, heat) = (8 + per_side(260), 17 + per_side(125));
        let (low, high) = (fair * 9 / 10, fair * 23 / 20);
        // The first three prices: at the start, at the turn, and at the end. The turn is in percent.
        let (start, middle, end, turn) = match (list.in_steps, run.is_hot) {
            (true, true) => ([low, low, heat], [high, high, heat], [220, 30, 24], 78),
            (true, false) => ([0, fair * 4 / 5, 21], [20, 75, 21], [200, 60, 18], 66),
            (false, _) => ([20, 20, 14], [30, 30, 14], [220, 30, 14], 66),
        };

        let percent = (100 * u64::from(done)).checked_div(run.units.into()).unwrap_or(0) as i32;
        let share = |part: i32, whole| (100 * part).checked_div(whole).unwrap_or(0).clamp(0, 100);
        let (early, late) = (share(percent, turn), share(percent - turn, 100 - turn).pow(2) / 100);
        let mix =
            |start, middle, end| start + ((middle - start) * early + (end - middle) * late) / 100;
        let misplaced = mix(start[0], middle[0], end[0]);
        let per_cell = mix(start[1], middle[1], end[1]);
        // Soon after the turn it is worth spoiling a whole line to mend the parity.
        let odd = (misplaced + per_cell) * side * late / 16;
        Prices { misplaced, per_cell, temperature: mix(start[2], middle[2], end[2]), odd }
    }
}
