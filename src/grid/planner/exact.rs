//! IDA*, which finds the shortest plans and proves them so.

use super::position::Position;
use super::survey::{Survey, Weights};
use crate::grid::list::List;
use crate::grid::moves::Run;
use crate::grid::words::Words;
use crate::grid::{Goal, Move};
use crate::puzzle::Axis;

/// A depth-first pass over the plans of one length. Its stack is the list of moves itself: moves are
/// tried in the order of their encodings, so the one that was taken back says which comes next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exact {
    /// The move that was last taken back from the position, or 0 if it has just been reached.
    tried: u16,
}

pub(super) enum Event {
    Going,
    /// The path is a solution.
    Found,
    /// No solution is shorter than this, and the next pass is ready to begin.
    AtLeast(usize),
}

impl Exact {
    pub const NEW: Exact = Exact { tried: 0 };

    /// One unit of work: goes one move down or up. No solution is shorter than `length`.
    #[inline(never)]
    pub fn advance<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        path: &mut List<'_>,
        length: usize,
    ) -> Event {
        let mut survey = Survey::new(Weights::TOUCHES);
        survey.take(position);
        let needed = |axis| moves_for(survey.estimate(axis), position.size().line_len(axis));
        let needed = [needed(Axis::Row), needed(Axis::Column)];
        if survey.misplaced == 0 {
            return Event::Found;
        }

        let moves_left = length as i32 - path.len as i32 - 1;
        if let Some(mv) = self.next_move(position, &survey, path, needed, moves_left) {
            path.words.put(path.len, mv.0);
            path.len += 1;
            position.board.rotate(mv);
            self.tried = 0;
        } else if let Some(shorter) = path.len.checked_sub(1) {
            path.len = shorter;
            position.board.rotate(position.size().undo(path.at(shorter)));
            self.tried = path.at(shorter).0;
        } else {
            self.tried = 0;
            return Event::AtLeast((length + 1).max((needed[0] + needed[1]) as usize));
        }
        Event::Going
    }

    /// The next move after which `moves_left` more could be enough.
    fn next_move<G: Goal>(
        &self,
        position: &Position<'_, G>,
        survey: &Survey,
        path: &List<'_>,
        needed: [i32; 2],
        moves_left: i32,
    ) -> Option<Move> {
        let size = position.size();
        let run = Run::ending(size, path.in_steps, path.moves().rev());
        for axis in Axis::ALL {
            let own_moves = moves_left - needed[axis.other() as usize];
            let room = own_moves * i32::from(size.line_len(axis)) - survey.estimate(axis);
            // The moves of a run commute, so only the order of rising lines is tried.
            let last = path.moves().next_back().filter(|last| last.axis() == axis);
            for line in last.map_or(0, Move::index)..size.lines(axis) {
                if own_moves < 0 || Move::of(axis, line, size.line_len(axis) - 1).0 <= self.tried {
                    continue;
                }
                let outlook = survey.outlook(position, axis, line);
                for shift in position.shifts(axis) {
                    let mv = Move::of(axis, line, shift);
                    let is_new = mv.0 > self.tried && run.is_lengthened_by(mv);
                    if is_new && survey.change(position, &outlook, mv, room + 1).is_some() {
                        return Some(mv);
                    }
                }
            }
        }
        None
    }
}

/// A move touches the tiles of one line. This counts lines off, since the smallest chips cannot divide.
fn moves_for(mut touches: i32, line_len: u8) -> i32 {
    let mut moves = 0;
    while touches > 0 {
        touches -= i32::from(line_len);
        moves += 1;
    }
    moves
}
