//! The method that people use, one tile at a time.
//!
//! It fills the cells in a fixed order, so the first that is wrong tells how far it has got, and no
//! state is needed. A block grows by a row or a column at a time, until it lacks only the last of
//! each. These are the edges of a 5x4 board, whose last line is a column because its rows are odd:
//!
//! ```text
//!   a b d f h
//!   c c d f h
//!   e e e f h
//!   g g g g h
//! ```

mod swap;
mod view;

use super::goal::{Wanted, is_odd};
use super::lesson::Edge;
use super::list::List;
use super::{Board, Error, Goal, Lesson, LessonKind, Move, Size};
use crate::insertion::{Place, Triangle};
use crate::plan::MoveList;
use crate::puzzle::Axis;

const NO_MOVE: Move = Move::of(Axis::Row, 0, 0);

impl<S: AsRef<[u16]>> Board<S> {
    /// The tutor's next lesson, or `None` at the goal. Playing each in turn always arrives, after
    /// at most as many lessons as the board has cells.
    ///
    /// ```
    /// use rubik_square::grid::{Board, Size, Sorted};
    /// use rubik_square::{Moves, Scrambler};
    ///
    /// let mut board = Board::sorted(Size::new(5, 5)?);
    /// board.shuffle(&mut Scrambler::new(1));
    /// while let Some(lesson) = board.lesson(&Sorted)? {
    ///     println!("{lesson}"); // such as "Add 7 to the solved block"
    ///     board.apply_all(lesson.moves(Moves))?;
    ///     assert_eq!(board.tiles()[lesson.to()], lesson.tile());
    /// }
    /// assert!(board.matches(&Sorted));
    /// # Ok::<(), rubik_square::grid::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board [has no solution](Board::check).
    pub fn lesson(&self, goal: &impl Goal) -> Result<Option<Lesson>, Error> {
        self.check(goal)?;
        Ok(next_lesson(&self.view(), goal))
    }
}

/// The most that all the lessons for one board can add up to.
pub(super) const fn longest<G: Goal>(size: Size, in_steps: bool) -> usize {
    let (cells, last_line) = (size.cells(), size.line_len(last_axis(size)) as usize);
    // The most that one move of a row, and of a column, can cost.
    let (row, column) = if in_steps { (size.width() / 2, size.height() / 2) } else { (1, 1) };
    if !G::IS_SORTED {
        // No lesson costs more than a three-cycle, but a final swap is two.
        return (cells + 1) * 4 * (row + column);
    }
    // A placing moves lines of one axis three times, and of the other once or by two single steps.
    let (dearer, cheaper) = if row > column { (row, column) } else { (column, row) };
    let placing = 3 * dearer + if cheaper > 2 { cheaper } else { 2 };
    // In the last line a turn and three-cycles place all tiles, the last three at once.
    (cells - last_line) * placing + dearer + (last_line - 2) * (4 * dearer + 4)
}

/// Solves the board, and returns the length of the lessons. If it `stores` them, they merge
/// in the words of `plan`.
#[inline(never)]
pub(super) fn follow_lessons(
    board: &mut Board<&mut [u16]>,
    goal: &impl Goal,
    plan: &mut List<'_>,
    stores: bool,
) -> usize {
    let mut len = 0;
    while let Some(lesson) = &next_lesson(&board.view(), goal) {
        for mv in (0..).map_while(|index| lesson.get(index)).filter(|mv| mv.shift() > 0) {
            board.rotate(mv);
            len = match stores {
                true => plan.merge_into(len, mv.rotation()),
                false => len + usize::from(plan.cost(mv.axis(), mv.shift())),
            };
        }
    }
    len
}

/// Tries better first plans than the lessons from the top left. `wanted` gives a goal of type `G`. It
/// overwrites `board`, and as many words at the end of the plan's room as there are cells.
pub(super) fn shorten<G: Goal>(
    start: Board<&[u16]>,
    wanted: &Wanted<'_>,
    board: &mut [u16],
    plan: &mut List<'_>,
) {
    view::from_best_corner::<G>(start, wanted, board, plan);
    swap::by_swap(start, wanted, plan);
}

/// A step of the last line has to be odd if any is, since it may have to mend the parity.
const fn last_axis(size: Size) -> Axis {
    if size.width() % 2 == 1 && size.height().is_multiple_of(2) { Axis::Column } else { Axis::Row }
}

/// For a board that has a solution.
#[inline(never)]
fn next_lesson<G: Goal>(board: &Board<&[u16]>, goal: &G) -> Option<Lesson> {
    let size = board.size;
    let edge = first_wrong_cell(board, goal)?;
    let target = size.cell(edge.axis, edge.line, edge.position);
    let tile = goal.wanted(target);
    let from = size.place(find_source(board, goal, edge, target));
    let mut lesson =
        Lesson { size, kind: LessonKind::Block, tile, from, edge, moves: [NO_MOVE; 8] };

    let is_in_block = !G::IS_SORTED && edge.has_passed(from);
    if edge.len < size.line_len(edge.axis) && !is_in_block {
        place_tile(&mut lesson);
    } else if !turn_last_line(&mut lesson, board, goal) {
        lesson.kind = LessonKind::Cycle;
        match G::IS_SORTED {
            true => cycle_in_last_line(&mut lesson, board.tile(target)),
            false => cycle_tiles(&mut lesson, board, goal),
        }
    }
    Some(lesson)
}

#[inline(never)]
fn first_wrong_cell(board: &Board<&[u16]>, goal: &impl Goal) -> Option<Edge> {
    let size = board.size;
    let (mut rows, mut columns) = (0, 1);
    loop {
        let (height, width) = (size.lines(Axis::Row), size.lines(Axis::Column));
        let adds_row = match (height - rows, width - columns) {
            (0, 0) => return None,
            (1, 1) => last_axis(size) == Axis::Column,
            (2.., 2..) => rows < columns,
            (rows_left, columns_left) => rows_left > columns_left,
        };
        let mut edge = match adds_row {
            true => Edge { axis: Axis::Row, line: rows, len: columns, position: 0 },
            false => Edge { axis: Axis::Column, line: columns, len: rows, position: 0 },
        };
        while edge.position < edge.len {
            let cell = size.cell(edge.axis, edge.line, edge.position);
            if !goal.accepts(cell, board.tile(cell)) {
                return Some(edge);
            }
            edge.position += 1;
        }
        rows += u8::from(adds_row);
        columns += u8::from(!adds_row);
    }
}

/// The cell from which to fetch the target's tile. Of several it takes the nearest, but one inside
/// the block only if it must.
fn find_source<G: Goal>(board: &Board<&[u16]>, goal: &G, edge: Edge, target: usize) -> usize {
    let (size, tile) = (board.size, goal.wanted(target));
    let mut sources = (0..board.storage.len()).filter(|&cell| board.tile(cell) == tile);
    if G::IS_SORTED {
        return sources.next().unwrap_or(target);
    }
    let [row, column] = size.place(target);
    let remoteness = |&cell: &usize| {
        let place = size.place(cell);
        let down = size.distance(Axis::Column, place[0].abs_diff(row));
        (edge.has_passed(place), down + size.distance(Axis::Row, place[1].abs_diff(column)))
    };
    sources.filter(|&cell| goal.wanted(cell) != tile).min_by_key(remoteness).unwrap_or(target)
}

/// Said of an edge that is a row: the tile waits in a column that misses the block. The row slides
/// until the tile's cell is in that column too, takes the tile in, and slides back.
#[inline(never)]
fn place_tile(lesson: &mut Lesson) {
    let (size, edge) = (lesson.size, lesson.edge);
    let (along, across) = (edge.axis, edge.axis.other());
    let (mut line, mut position) = edge.orient(lesson.from);
    let is_empty = edge.position == 0;
    if edge.line + 1 == size.lines(along) {
        lesson.kind = LessonKind::Keyhole;
    }

    // Where the edge's first cell has slid to.
    let mut slid = 0;
    if line != edge.line || !is_empty {
        if position < edge.len && edge.line > 0 {
            lesson.moves[0] = Move::of(along, line, edge.len - position);
            slid = if line == edge.line { edge.len - position } else { 0 };
            position = edge.len;
        }
        if line == edge.line {
            lesson.moves[1] = Move::of(across, position, 1);
            line = if line + 1 == size.lines(along) { 0 } else { line + 1 };
        }
        if !is_empty {
            let needed = size.shift(along, edge.position, position);
            lesson.moves[2] = Move::of(along, edge.line, size.shift(along, slid, needed));
        }
        lesson.moves[3] = Move::of(across, position, size.shift(across, line, edge.line));
    }
    lesson.moves[4] = Move::of(along, edge.line, size.shift(along, position, edge.position));
}

/// Makes the lesson a single turn of the last line, if that is due.
#[inline(never)]
fn turn_last_line(lesson: &mut Lesson, board: &Board<&[u16]>, goal: &impl Goal) -> bool {
    let (size, edge) = (lesson.size, lesson.edge);
    if edge.len < size.line_len(edge.axis) {
        return false;
    }
    let is_odd = is_odd(board.storage, goal);
    let (line, position) = edge.orient(lesson.from);
    let mut shift = size.shift(edge.axis, position, 0);
    let turn_is_odd = edge.len % 2 == 0 && shift % 2 == 1;
    if edge.position == 0 && line == edge.line && is_odd != Some(!turn_is_odd) {
        lesson.kind = LessonKind::Align;
    } else if is_odd == Some(true) {
        // The tile to watch is the one that comes round to the front.
        let last = size.cell(edge.axis, edge.line, edge.len - 1);
        lesson.kind = LessonKind::Parity;
        lesson.tile = board.tile(last);
        lesson.from = size.place(last);
        lesson.edge.position = 0;
        shift = 1;
    } else {
        return false;
    }
    lesson.moves[0] = Move::of(edge.axis, edge.line, shift);
    true
}

/// Cycles the tile into its cell, the tile from there to a third cell, and that one's to the source.
#[inline(never)]
fn cycle_tiles<G: Goal>(lesson: &mut Lesson, board: &Board<&[u16]>, goal: &G) {
    let (size, edge) = (lesson.size, lesson.edge);
    let (source, target) = (lesson.from(), lesson.to());
    let cell_at = |position| size.cell(edge.axis, edge.line, position);

    // The third cell lies further along the edge. At best, it wants the tile that it gets.
    let mut further = None;
    for position in edge.position + 1..size.line_len(edge.axis) {
        let cell = cell_at(position);
        if cell != source && (further.is_none() || goal.wanted(cell) == board.tile(target)) {
            further = Some(position);
        }
    }

    // Failing that only two cells are wrong, and the third must be none the worse for the cycle.
    let others = || (0..size.cells()).filter(|&cell| cell != source && cell != target);
    let holding = |tile| others().filter(move |&cell| board.tile(cell) == tile);
    let accepting = || others().find(|&cell| goal.accepts(cell, board.tile(target)));
    let third = further.map(cell_at).or_else(accepting);

    let [first, second] = if let Some(third) = third {
        [Some([source, target, third]), None]
    } else if let Some(twin) = holding(lesson.tile).next() {
        lesson.from = size.place(twin);
        [Some([twin, target, source]), None]
    } else {
        lesson.kind = LessonKind::Swap;
        let twins = others().find_map(|a| Some((a, holding(board.tile(a)).find(|&b| b != a)?)));
        [twins.map(|(a, _)| [source, target, a]), twins.map(|(a, b)| [source, b, a])]
    };
    debug_assert!(first.is_some(), "an even permutation cannot be one swap");
    for (cells, moves) in [first, second].into_iter().zip(lesson.moves.as_chunks_mut().0) {
        if let Some([a, b, c]) = cells {
            *moves = three_cycle(size, [size.place(a), size.place(b), size.place(c)]);
        }
    }
}

/// What [`cycle_tiles`] does towards the sorted board, where all three cells are in the last line, in
/// far less code. Said of a row: the tile drops out of it, slides under its cell, and goes in with a
/// commutator. `displaced` is the tile that is in that cell now.
fn cycle_in_last_line(lesson: &mut Lesson, displaced: u16) {
    let (size, edge) = (lesson.size, lesson.edge);
    let (along, across) = (edge.axis, edge.axis.other());
    let (_, source) = edge.orient(lesson.from);
    let (_, mut third) = edge.orient(size.place(usize::from(displaced).saturating_sub(1)));
    if third == source {
        third = edge.position + 1 + u8::from(edge.position + 1 == source);
    }
    debug_assert!(third < edge.len, "an even permutation cannot be one swap");
    lesson.moves[0] = Move::of(across, source, 1);
    lesson.moves[1] = Move::of(along, 0, size.shift(along, source, edge.position));
    lesson.moves[2] = Move::of(across, edge.position, edge.line);
    lesson.moves[3] = Move::of(along, edge.line, size.shift(along, third, edge.position));
}

fn three_cycle(size: Size, places: [Place; 3]) -> [Move; 4] {
    let sides = List { size, in_steps: false, words: &mut [], len: 0 };
    let [first, second, third, fourth, ..] = Triangle::new(places).cycle(&sides);
    let mv = Move::from_rotation;
    [mv(first), mv(second), mv(third), mv(fourth)]
}
