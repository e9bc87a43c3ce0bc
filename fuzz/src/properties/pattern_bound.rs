//! The bound towards a pattern against a naive one, which counts tile by tile as the docs describe.
//!
//! A bound shows from outside only in the boards that a search examines, so IDA* on the naive bound
//! must take exactly as many units. Since that holds in every build, all builds take the same.

use std::array;

use rubik_square::{Axis, Metric, Move, Moves, Puzzle, Status, Steps};
use rubik_square_fuzz::{Case, Input, call};
use support::model::{self, Model};

/// Longer searches use symmetry too, in some builds.
const LIMIT: usize = 8;
const MOST_UNITS: u32 = 200;

/// After any number of units, the search stands where the naive one does.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let in_steps = input.any();
    let case = &input.pattern_case(in_steps, LIMIT);
    if in_steps {
        call!(takes_the_units_of_the_naive_bound(Steps, case));
    } else {
        call!(takes_the_units_of_the_naive_bound(Moves, case));
    }
}

pub fn takes_the_units_of_the_naive_bound<M: Metric>(metric: M, case: &Case) {
    let in_steps = model::in_steps::<M>();
    let puzzle = Puzzle::to_pattern(metric, case.tiles.tiles(), case.goal.pattern()).unwrap();
    let mut naive = Naive { goal: case.goal, in_steps, path: Vec::new(), units: 0 };
    let mut search = puzzle.search(LIMIT);

    let first_threshold = naive.views(case.tiles).iter().map(View::need).sum();
    for threshold in first_threshold..=LIMIT {
        let before = naive.units;
        let is_solved = naive.extend(case.tiles, threshold);
        let status = search.step(naive.units - before);
        assert_eq!(search.work(), u64::from(naive.units), "{metric:?}{case}");
        if is_solved {
            let Status::Solved(solution) = status else { panic!("more work in {metric:?}{case}") };
            return assert_eq!(*solution, naive.path, "{metric:?}{case}");
        }
        if naive.units == MOST_UNITS {
            return;
        }
        assert_eq!(search.depth(), threshold + 1, "{metric:?}{case}");
    }
}

struct Naive {
    goal: Model,
    in_steps: bool,
    path: Vec<Move>,
    units: u32,
}

impl Naive {
    /// One pass of IDA*, which stops at [`MOST_UNITS`]. Returns whether the path is a solution.
    fn extend(&mut self, board: Model, left: usize) -> bool {
        if self.units == MOST_UNITS {
            return false;
        }
        self.units += 1;
        if board.misplaced(self.goal) == 0 {
            return true;
        }
        let views = self.views(board);
        let needs = views.each_ref().map(View::need);
        if needs[0] + needs[1] > left {
            return false;
        }
        for mv in Move::ALL {
            let after = board.after(&[mv]);
            if after == board || !model::may_follow(&self.path, mv, self.in_steps) {
                continue;
            }
            let axis = mv.axis() as usize;
            let child = &self.views(after)[axis];
            // A step is judged by the pair that was worst before it, and not by touches.
            let by_metric = if self.in_steps {
                child.lacking(views[axis].worst_pair())
            } else {
                child.by_touches()
            };
            if child.by_leavers().max(by_metric) + needs[1 - axis] < left {
                self.path.push(mv);
                if self.extend(after, left - 1) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }

    fn views(&self, board: Model) -> [View; 2] {
        [Axis::Row, Axis::Column].map(|axis| self.view(board, axis))
    }

    fn view(&self, board: Model, axis: Axis) -> View {
        let columns = |Model(cells): Model| {
            array::from_fn(|column| {
                array::from_fn(|row| match axis {
                    Axis::Row => cells[4 * row + column],
                    Axis::Column => cells[4 * column + row],
                })
            })
        };
        View { held: columns(board), wanted: columns(self.goal), in_steps: self.in_steps }
    }
}

/// A board and its goal by columns, as the moves of one axis see them.
struct View {
    held: [[u8; 4]; 4],
    wanted: [[u8; 4]; 4],
    in_steps: bool,
}

impl View {
    /// The moves that the axis needs, by all of its bounds.
    fn need(&self) -> usize {
        let by_pairs = if self.in_steps { self.lacking(self.worst_pair()) } else { 0 };
        self.by_leavers().max(self.by_touches()).max(by_pairs)
    }

    fn by_leavers(&self) -> usize {
        (0..4).map(|column| self.least_cost(column, |_| 1)).max().unwrap()
    }

    fn by_touches(&self) -> usize {
        let touches = |column| self.least_cost(column, |tile| self.touches(tile, column)).min(7);
        (0..4).map(touches).sum::<usize>().div_ceil(4)
    }

    /// What a column's leavers cost, under its best rotation.
    fn least_cost(&self, column: usize, cost: impl Fn(u8) -> usize) -> usize {
        (0..4).map(|turn| self.leavers(column, turn).map(&cost).sum()).min().unwrap()
    }

    fn leavers(&self, column: usize, turn: usize) -> impl Iterator<Item = u8> {
        let tiles = self.held[column].into_iter().enumerate();
        let is_refused = move |&(row, tile): &_| !self.accepts(tile, column, row + turn);
        tiles.filter(is_refused).map(|(_, tile)| tile)
    }

    fn touches(&self, leaver: u8, column: usize) -> usize {
        let shifts: &[usize] = if self.in_steps { &[1, 3] } else { &[1, 2, 3] };
        let is_welcome = |shift| (0..4).any(|row| self.accepts(leaver, column + shift, row));
        if shifts.iter().any(is_welcome) { 1 } else { 2 }
    }

    fn accepts(&self, tile: u8, column: usize, row: usize) -> bool {
        match self.wanted[column % 4][row % 4] {
            0 => count(tile, &self.held) > count(tile, &self.wanted),
            wanted => wanted == tile,
        }
    }

    /// The tiles that this column and the next want, and do not hold.
    fn lacking(&self, pair: usize) -> usize {
        let [held, wanted] = [self.held, self.wanted].map(|all| [all[pair], all[(pair + 1) % 4]]);
        (1..=16).map(|tile| count(tile, &wanted).saturating_sub(count(tile, &held))).sum()
    }

    fn worst_pair(&self) -> usize {
        (0..4).max_by_key(|&pair| self.lacking(pair)).unwrap()
    }
}

fn count(tile: u8, columns: &[[u8; 4]]) -> usize {
    columns.as_flattened().iter().filter(|&&other| other == tile).count()
}
