//! How the beam and the annealer share the work. Most of it goes to the one that found the plan.

use super::annealer::{Annealer, Run};
use crate::grid::list::List;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Method {
    #[default]
    Beam,
    /// Annealing that suits a shuffle. A longer run does better, so each takes four times the last.
    Cold,
    /// Annealing that may find the very steps of a light scramble. That takes luck, and so many runs.
    Hot,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shares {
    /// By method, the units that its rounds have taken.
    spent: [u32; 3],
    /// The one under way, or the last.
    current: Method,
    /// The one that found the plan.
    leader: Option<Method>,
    cold_runs: u8,
}

impl Shares {
    pub fn count_unit(&mut self) {
        let spent = &mut self.spent[self.current as usize];
        *spent = spent.saturating_add(1);
    }

    pub fn count_win(&mut self) {
        self.leader = Some(self.current);
    }

    /// Gives the next round to the method that is furthest behind its share. `None` is the beam.
    pub fn next_run(
        &mut self,
        draft: &List<'_>,
        scratch_room: usize,
        at_least: usize,
        has_homes: bool,
    ) -> Option<Run> {
        let (cells, in_steps) = (draft.size.cells(), draft.in_steps);
        // On shuffles, annealing draws ahead at 9x9 in steps and at 10x10 in moves.
        let is_large = cells >= if in_steps { 81 } else { 100 };
        let favourite = if is_large { Method::Cold } else { Method::Beam };
        // A shuffle's bound in steps is about half its cells, or without homes most of its lines.
        let lines = draft.size.width() + draft.size.height();
        let is_light =
            in_steps && at_least < if has_homes { 2 * cells / 5 + 3 } else { 2 * lines / 3 };

        // A unit's time grows with the cells, so each cold run takes the same time at any size.
        let cold = 180_000u32.checked_div(cells as u32)? << (2 * self.cold_runs.min(7));
        let hot = 2_000 + self.spent[Method::Hot as usize] / 4;
        let due = |&(method, units): &(Method, u32)| {
            let one_part_in = match method {
                Method::Hot if !is_light => return u64::MAX,
                Method::Hot => 1,
                _ if method == self.leader.unwrap_or(favourite) => 1,
                _ if method == favourite => 2,
                _ => 16,
            };
            one_part_in * (u64::from(self.spent[method as usize]) + u64::from(units))
        };
        let rounds = [(Method::Beam, 100), (Method::Cold, cold), (Method::Hot, hot)];
        let choices = if Annealer::fits(draft, scratch_room) { rounds.len() } else { 1 };
        let (method, units) = rounds.into_iter().take(choices).min_by_key(due)?;
        self.current = method;
        self.cold_runs = self.cold_runs.saturating_add((method == Method::Cold).into());
        (method != Method::Beam).then_some(Run { units, is_hot: method == Method::Hot })
    }
}
