//! IDA*, which finds the shortest plans and proves them so.

use super::heuristic::{Heuristic, Weights};
use super::position::Position;
use crate::grid::list::List;
use crate::grid::words::Words;
use crate::grid::{Goal, Move};
use crate::puzzle::Axis;

/// A depth-first pass over the plans of one length. Its stack is the list of moves itself: moves are
/// tried in the order of their encodings, so the one that was taken back says which comes next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct IdaStar {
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

impl IdaStar {
    /// One unit of work: goes one move down or up. No solution is shorter than `length`.
    #[inline(never)]
    pub fn advance<G: Goal>(
        &mut self,
        position: &mut Position<'_, G>,
        path: &mut List<'_>,
        length: usize,
    ) -> Event {
        let (size, mut touches) = (position.size(), Heuristic::EMPTY);
        touches.evaluate(position, Weights::TOUCHES);
        if touches.misplaced == 0 {
            return Event::Found;
        }
        let moves = |axis| moves_for(touches.parts[axis as usize].value, size.line_len(axis));
        let needed = [moves(Axis::Row), moves(Axis::Column)];

        let last = path.last();
        for axis in Axis::ALL {
            // What is left for this axis after one more move, and the touches that it can make.
            let own_moves = length as i32 - path.len as i32 - 1 - needed[axis.other() as usize];
            if own_moves < 0 {
                continue;
            }
            let room =
                own_moves * i32::from(size.line_len(axis)) - touches.parts[axis as usize].value;
            // The moves of a run commute, so only the order of rising lines is tried.
            let first_line = last.filter(|last| last.axis() == axis).map_or(0, Move::index);
            let mut tried = Move::of(axis, first_line, 0).max(Move(self.tried));
            while tried.axis() == axis
                && let Some((mv, _)) = touches.next_move(position, tried, room + 1)
            {
                if path.growth(mv) > 0 {
                    path.words.put(path.len, mv.0);
                    path.len += 1;
                    position.board.rotate(mv);
                    self.tried = 0;
                    return Event::Going;
                }
                tried = mv;
            }
        }

        let Some(last) = last else {
            self.tried = 0;
            return Event::AtLeast((length + 1).max((needed[0] + needed[1]) as usize));
        };
        path.len -= 1;
        position.board.rotate(size.undo(last));
        self.tried = last.0;
        Event::Going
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
