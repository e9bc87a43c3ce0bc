//! Assertions that several properties make. They are generic, so only a target that uses one compiles it.

use rubik_square::grid::{Goal, LessonKind};
use rubik_square::{Guide, Metric, Moves, Problem, Puzzle, Solution, Status};
use support::grid::{self, Grid};
use support::model;

use crate::Case;

/// A search within a scramble's length never gives up, nor claims that more is needed. This
/// undoes the scramble a move at a time, so that every board on the way is put to the bound.
pub fn never_too_high<P: Problem>(mut puzzle: Puzzle<P>, case: &Case) {
    for (earlier, mv) in case.scramble().iter().enumerate().rev() {
        let mut search = puzzle.search(earlier + 1);
        let is_open = search.step(400) != Status::Exhausted && search.depth() <= earlier + 1;
        assert!(is_open, "no solution after the first {} moves{case}", earlier + 1);
        puzzle = puzzle.apply_all(&[mv.inverse()]);
    }
}

/// The shortest solutions, in order, if they are within `limit`.
pub fn shortest_within<P: Problem>(
    puzzle: Puzzle<P>,
    limit: usize,
) -> impl Iterator<Item = Solution> {
    let mut search = puzzle.search(limit);
    std::iter::from_fn(move || {
        search.find_next();
        search.run().ok()
    })
}

/// The guide's plan solves the board, and its hint and its claims agree with the plan.
pub fn check_plan<P: Problem>(guide: &Guide<P>, case: &Case) {
    let plan = guide.plan();
    case.assert_solved_by(plan);
    assert_eq!(model::cost::<P::Metric>(plan), plan.len(), "{plan:?}{case}");
    assert_eq!(plan.is_empty(), case.tiles.misplaced(case.goal) == 0, "{plan:?}{case}");
    assert!(guide.at_least() <= plan.len() && plan.len() <= Guide::<P>::MAX_PLAN_LEN, "{case}");
    assert_eq!(guide.is_proven_shortest(), guide.at_least() == plan.len(), "{case}");
    let hint = guide.hint().map(|hint| (hint.next, hint.remaining));
    assert_eq!(hint, plan.first().map(|&mv| (mv, plan.len())), "{case}");
}

/// Checks every lesson for a board, and returns their total length.
pub fn follow_lessons<M: Metric>(
    metric: M,
    start: &Grid,
    goal: &Grid,
    as_goal: &impl Goal,
) -> usize {
    let (mut tiles, mut length) = (start.clone(), 0);
    let singles = grid::moves(start.size, model::in_steps::<M>());
    for _ in 0..=start.size.cells() {
        let Some(lesson) = tiles.board().lesson(as_goal).expect("a board with a solution") else {
            assert!(tiles.matches(goal), "no lesson for {tiles:?} to {goal:?}");
            return length;
        };
        let after = tiles.after(lesson.moves(metric));
        let context = || format!("{lesson:?} for {tiles:?} to {goal:?}");
        assert_eq!(after, tiles.after(lesson.moves(Moves)), "{}", context());
        assert!(lesson.moves(metric).all(|mv| singles.contains(&mv)), "{}", context());
        let most = match lesson.kind() {
            LessonKind::Block | LessonKind::Keyhole => 5,
            LessonKind::Cycle => 8,
            LessonKind::Swap => 16,
            _ => 1,
        };
        assert!((1..=most).contains(&lesson.moves(Moves).count()), "{}", context());

        let watched = Grid::sorted(start.size).after(lesson.moves(Moves)).tiles[lesson.to()];
        assert_eq!(usize::from(watched) - 1, lesson.from(), "{}", context());
        assert_eq!(tiles.tiles[lesson.from()], lesson.tile(), "{}", context());
        let places = goal.tiles[lesson.to()] == lesson.tile();
        assert!(places || lesson.kind() == LessonKind::Parity, "{}", context());
        for cell in (0..start.size.cells()).filter(|&cell| lesson.is_placed(cell)) {
            let is_kept =
                goal.accepts(cell, tiles.tiles[cell]) && goal.accepts(cell, after.tiles[cell]);
            assert!(is_kept, "cell {cell} of {}", context());
        }
        length += lesson.moves(metric).count();
        tiles = after;
    }
    panic!("more lessons than cells for {start:?} to {goal:?}");
}
