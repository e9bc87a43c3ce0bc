//! The tutor's lessons, from the corner that suits the board.
//!
//! The tutor disturbs all that lies outside its solved block, so a wrong tile near its first corner
//! costs a whole solve. But the board wraps round, so any cell can be that corner.
//!
//! ```text
//!   B A C      seen from E, with the wrong      E F D
//!   D E F      tiles in the last row:           H I G
//!   G H I                                       A C B
//! ```

use super::{Wanted, follow_lessons};
use crate::grid::goal::OPEN;
use crate::grid::list::List;
use crate::grid::words::Words;
use crate::grid::{Board, Goal, Move, Size, Sorted};
use crate::insertion::Place;
use crate::puzzle::Axis;

/// Shortens the plan if the tutor does better from another corner, with rows and columns as they are
/// or exchanged.
pub(super) fn from_best_corner<G: Goal>(
    start: Board<&[u16]>,
    wanted: &Wanted<'_>,
    board: &mut [u16],
    plan: &mut List<'_>,
) {
    let size = start.size;
    let end = plan.words.len().saturating_sub(size.cells());
    let Some((words, goal_tiles)) = plan.words.split_at_mut_checked(end) else { return };

    let mut solve = |view: View, stores| {
        for cell in 0..size.cells() {
            let mut tile = start.tile(cell);
            if G::IS_SORTED {
                tile = view.cell(usize::from(tile).saturating_sub(1)) as u16 + 1;
            }
            board.put(view.cell(cell), tile);
            goal_tiles.put(view.cell(cell), wanted(cell));
        }
        let (size, in_steps) = (view.size(), plan.in_steps);
        let seen = &mut Board { size, storage: &mut *board };
        let moves = &mut List { size, in_steps, words, len: 0 };
        match G::IS_SORTED {
            true => follow_lessons(seen, &Sorted, moves, stores),
            false => follow_lessons(seen, &Board { size, storage: &*goal_tiles }, moves, stores),
        }
    };

    let is_wrong = |cell| wanted(cell) != OPEN && wanted(cell) != start.tile(cell);
    let views = Axis::ALL.into_iter().map(|rows| View::best(size, rows, is_wrong));
    let best = views.map(|view| (solve(view, false), view)).min_by_key(|&(len, _)| len);
    if let Some((_, view)) = best.filter(|&(len, _)| len < plan.len) {
        plan.len = solve(view, true);
        words.iter_mut().take(plan.len).for_each(|word| *word = view.real_move(Move(*word)).0);
    }
}

/// The board as the tutor is shown it.
#[derive(Clone, Copy)]
struct View {
    real_size: Size,
    /// The real cell that is shown at the top left.
    corner: Place,
    /// The real lines that are shown as rows.
    rows: Axis,
}

impl View {
    /// The view in which the tutor comes latest to the wrong cells: they lie nearest to the last row,
    /// or else to the last column, and of equals furthest to the right.
    fn best(real_size: Size, rows: Axis, is_wrong: impl Fn(usize) -> bool) -> View {
        let earliness = |view: &View| -> u32 {
            let wrong = real_size.places().enumerate().filter(|&(cell, _)| is_wrong(cell));
            let of_place = |[row, column]: Place| {
                let below = u32::from(view.size().lines(Axis::Row) - 1 - row);
                let beside = u32::from(view.size().lines(Axis::Column) - 1 - column);
                64 * (2 * below).min(2 * beside + 1).pow(2) + beside
            };
            wrong.map(|(_, place)| of_place(view.place(place))).sum()
        };
        let views = real_size.places().map(|corner| View { real_size, corner, rows });
        views.min_by_key(earliness).unwrap_or(View { real_size, corner: [0; 2], rows })
    }

    fn size(self) -> Size {
        if self.rows == Axis::Row { self.real_size } else { self.real_size.transposed() }
    }

    /// Where a real place is shown.
    fn place(self, real: Place) -> Place {
        let line = |axis: Axis| {
            self.real_size.shift(axis.other(), self.corner[axis as usize], real[axis as usize])
        };
        [line(self.rows), line(self.rows.other())]
    }

    /// Where a real cell is shown.
    fn cell(self, real: usize) -> usize {
        let [row, column] = self.place(self.real_size.place(real));
        self.size().cell(Axis::Row, row, column)
    }

    fn real_move(self, shown: Move) -> Move {
        let axis = if shown.axis() == Axis::Row { self.rows } else { self.rows.other() };
        let line =
            self.real_size.wrapping_sum(axis.other(), self.corner[axis as usize], shown.index());
        Move::of(axis, line, shown.shift())
    }
}
