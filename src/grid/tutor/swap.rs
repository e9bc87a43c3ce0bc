//! The plan for a board on which just two tiles are swapped, which lessons take twice as long over.
//!
//! Let `r` be a step of a row of even length `n`, and `c` a step of a column. Then `r c r c'`, played
//! `n / 2` times and followed by `r`, swaps the tile where they cross with the one above it. Up to three
//! set-ups put any two tiles there, so with those undone a swap takes at most `2n + 7` moves.

use core::iter;

use super::Wanted;
use crate::grid::goal::OPEN;
use crate::grid::list::List;
use crate::grid::{Board, Move};
use crate::puzzle::Axis;

/// Shortens the plan, if the board is two swapped tiles from its goal and this does better.
pub(super) fn by_swap(start: Board<&[u16]>, wanted: &Wanted<'_>, plan: &mut List<'_>) {
    let size = start.size;
    let is_wrong = |&cell: &usize| wanted(cell) != OPEN && wanted(cell) != start.tile(cell);
    let mut wrong = (0..size.cells()).filter(is_wrong);
    let (Some(a), Some(b), None) = (wrong.next(), wrong.next(), wrong.next()) else { return };
    if (wanted(a), wanted(b)) != (start.tile(b), start.tile(a)) {
        return;
    }
    let (a, b) = (size.place(a), size.place(b));

    // Said of rows, as above. Columns get their turn too.
    for along in Axis::ALL.into_iter().filter(|&axis| size.line_len(axis).is_multiple_of(2)) {
        let across = along.other();
        let (row, column) = (a[along as usize], a[across as usize]);
        let above = size.shift(across, 1, row);
        // The second tile leaves the first one's column, goes to the row above, and slides into place.
        let aside = u8::from(b[across as usize] == column);
        let via = size.wrapping_sum(along, b[across as usize], aside);
        let set_ups = [
            Move::of(along, b[along as usize], aside),
            Move::of(across, via, size.shift(across, b[along as usize], above)),
            Move::of(along, above, size.shift(along, via, column)),
        ];
        let set_ups = set_ups.into_iter().filter(|mv| mv.shift() > 0);
        let (r, c) = (Move::of(along, row, 1), Move::of(across, column, 1));
        let swap = iter::repeat([r, c, r, size.undo(c)]).flatten();
        let swap = swap.take(2 * usize::from(size.line_len(along)) + 1);
        let moves = set_ups.clone().chain(swap).chain(set_ups.rev().map(|mv| size.undo(mv)));
        if moves.clone().map(|mv| size.cost_in(plan.in_steps, mv)).sum::<usize>() < plan.len {
            plan.len = 0;
            moves.for_each(|mv| plan.push(mv));
        }
    }
}
