//! Boards of any size: the tutor, the planner and text, against a naive model.

use rubik_square::grid::{
    Alphabet, Board, Error, Goal, LessonKind, Move, Planner, Size, Sorted, least_memory,
};
use rubik_square::{Metric, Moves, Notation, Pattern, Puzzle, Scrambler, Steps, Tiles};
use support::grid::{self, Grid};
use support::model;

use super::input::Input;

/// Any size, but mostly one that is quick to solve.
pub(super) fn size(input: &mut Input<'_>) -> Size {
    let most = input.pick(&[5, 4, 3, 7, 5, 4, 7, 20]);
    Size::new(most - input.within(0..=most - 2), most - input.within(0..=most - 2)).unwrap()
}

/// A goal such as people set, or any at all, and tiles that match it.
pub(super) fn goal(input: &mut Input<'_>, size: Size) -> (Grid, Grid) {
    let mut solved = Grid::sorted(size);
    let last = size.cells() - 1;
    let mut scrambler = Scrambler::new(input.any::<u8>().into());
    let mut shuffled = Board::sorted(size);
    shuffled.shuffle(&mut scrambler);
    match input.within(0..=6) {
        0..=2 => return (solved.clone(), solved),
        3 => solved = Grid::of(&shuffled),
        4 => solved.tiles[input.within(0..=last)] = solved.tiles[input.within(0..=last)],
        5 => solved.tiles = (0..=last).map(|cell| (1 + cell / size.width()) as u16).collect(),
        _ => {
            let colours = input.within(1..=8) as u16;
            solved.tiles = shuffled.tiles().iter().map(|tile| 1 + tile % colours).collect();
        }
    }
    let mut goal = solved.clone();
    match input.within(0..=4) {
        0 => goal.tiles[input.within(0..=last)..].fill(0),
        1 => goal.tiles[..input.within(0..=last)].fill(0),
        2 => (0..input.within(1..=3)).for_each(|_| goal.tiles[input.within(0..=last)] = 0),
        _ => {}
    }
    (goal, solved)
}

/// Scrambles or shuffles a board. Returns a length that is enough to solve it, if one is known.
fn mix<M: Metric>(metric: M, tiles: &mut Grid, input: &mut Input<'_>) -> Option<usize> {
    let mut scrambler = Scrambler::new(input.any::<u32>().into());
    let (mut board, count) = (tiles.board(), input.within(0..=12));
    if count > 8 {
        board.shuffle(&mut scrambler);
        *tiles = Grid::of(&board);
        return None;
    }
    *tiles = tiles.after(tiles.size.random_moves(metric, &mut scrambler.clone(), count));
    board.scramble(metric, &mut scrambler, count);
    assert_eq!(Grid::of(&board), *tiles);
    Some(count)
}

/// Each lesson does what it says and keeps what was placed, and the lessons arrive. A board is
/// refused only for its parity, and then one swap mends it.
pub fn grid_tutor(data: &[u8]) {
    let mut input = Input::new(data);
    let size = size(&mut input);
    let (goal, mut tiles) = goal(&mut input, size);
    mix(Moves, &mut tiles, &mut input);
    let swap = (input.within(0..=size.cells() - 1), input.within(0..=size.cells() - 1));
    tiles.tiles.swap(swap.0, swap.1);
    if let Err(error) = tiles.board().lesson(&goal.board()) {
        assert_eq!(error, Error::OddPermutation, "{tiles:?} to {goal:?}");
        assert!(size.cells() % 2 == 1 && swap.0 != swap.1, "{tiles:?} to {goal:?}");
        tiles.tiles.swap(swap.0, swap.1);
    }
    let length = follow_lessons(Steps, &tiles, &goal, &goal.board());
    if goal == Grid::sorted(size) {
        assert_eq!(follow_lessons(Steps, &tiles, &goal, &Sorted), length, "{tiles:?}");
    }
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

/// In any memory and under any moves and budgets, the plan solves the board, and what is proven is so.
pub fn grid_planner(data: &[u8]) {
    let mut input = Input::new(data);
    let size = if input.within(0..=4) == 4 { Size::FOUR } else { size(&mut input) };
    let (goal, solved) = goal(&mut input, size);
    match (input.any(), goal == Grid::sorted(size)) {
        (true, true) => follow_plan(Steps, solved, &goal, Sorted, input),
        (false, true) => follow_plan(Moves, solved, &goal, Sorted, input),
        (true, false) => follow_plan(Steps, solved, &goal, goal.board(), input),
        (false, false) => follow_plan(Moves, solved, &goal, goal.board(), input),
    }
}

fn follow_plan<M: Metric, G: Goal + Clone>(
    metric: M,
    mut tiles: Grid,
    goal: &Grid,
    as_goal: G,
    mut input: Input<'_>,
) {
    let size = tiles.size;
    let mut enough = mix(metric, &mut tiles, &mut input);
    // The last has room to anneal, and gets the work that it takes to come to that.
    let (spare, scale) = input.pick(&[(0, 1), (7, 1), (100, 1), (size.cells().pow(2) + 5_000, 8)]);
    let len = least_memory(metric, size, &as_goal) + spare;
    let start = |filling| Planner::new(metric, &tiles.board(), as_goal.clone(), vec![filling; len]);
    // The twin has other rubbish in its memory, and takes its work one unit at a time.
    let (mut planner, mut twin) = (start(input.any()).unwrap(), start(u16::MAX).unwrap());
    let (singles, all) = (grid::moves(size, model::in_steps::<M>()), grid::moves(size, false));
    let mut tutors = follow_lessons(metric, &tiles, goal, &as_goal);

    let actions = if size.cells() > 50 { 2 } else { input.within(2..=12) };
    for action in 0..actions {
        let (before, at_least, work) = (planner.plan().len(), planner.at_least(), planner.work());
        if action == 0 {
            // The first plan is checked as it is.
        } else if action == 1 || input.any() {
            let budget = (600 - input.budget()) * if action == 1 { scale } else { 1 };
            let is_busy = planner.step(budget);
            (0..budget).for_each(|_| _ = twin.step(1));
            assert_eq!(is_busy, !planner.is_proven_shortest());
            assert!(planner.work() - work <= budget.into(), "over a budget of {budget}");
            assert!(!is_busy || planner.work() - work == u64::from(budget), "idle: {planner:?}");
            assert!(
                planner.plan().len() <= before && planner.at_least() >= at_least,
                "{planner:?}"
            );
        } else if input.within(0..=7) == 7 {
            // A restart loses the plan, and an offer gives it back. With a move more, it is checked.
            let mut plan = Vec::from_iter(planner.plan());
            plan.extend(input.any::<bool>().then(|| input.pick(&all)));
            let cost: usize = plan.iter().map(|&mv| size.cost(metric, mv)).sum();
            let solves = tiles.after(plan.clone()).matches(goal);
            for planner in [&mut planner, &mut twin] {
                planner.restart(&tiles.board()).unwrap();
                let first = planner.plan().len();
                assert_eq!(planner.offer(plan.clone()).ok(), solves.then_some(cost < first));
                assert!(planner.plan().len() <= if solves { cost.min(first) } else { first });
            }
            tutors = follow_lessons(metric, &tiles, goal, &as_goal);
        } else {
            let hinted = planner.hint().map(|hint| hint.next).filter(|_| input.any());
            let mv = hinted.unwrap_or_else(|| input.pick(&all));
            assert_eq!((planner.play(mv), twin.play(mv)), (Ok(()), Ok(())));
            tiles.play(mv);
            let (cost, after) = (size.cost(metric, mv), planner.plan().len());
            enough = enough.map(|length| length + cost);
            assert!(after <= before + cost, "{before} to {after}: {planner:?}");
            assert!(hinted.is_none() || after < before, "after an obeyed hint: {planner:?}");
            tutors =
                if after < before { after } else { follow_lessons(metric, &tiles, goal, &as_goal) };
        }

        let plan = Vec::from_iter(planner.plan());
        let context = format!("{plan:?} of {planner:?} to {goal:?}");
        assert_eq!(Grid::of(&planner.board()), tiles);
        assert!(tiles.after(plan.clone()).matches(goal), "{context}");
        assert!(twin.plan().eq(planner.plan()), "{context}");
        assert!(plan.iter().all(|mv| singles.contains(mv)), "{context}");
        assert_eq!(plan.is_empty(), tiles.matches(goal), "{context}");
        assert!(plan.len() <= tutors, "the tutor takes {tutors}: {context}");
        assert!(planner.at_least() <= enough.unwrap_or(plan.len()), "{context}");
    }
    if size == Size::FOUR && (1..=8).contains(&planner.at_least()) {
        let packed = |grid: &Grid| std::array::from_fn(|cell| grid.tiles[cell] as u8);
        let pattern = Pattern::from_tiles(packed(goal)).unwrap();
        let puzzle =
            Puzzle::to_pattern(metric, Tiles::from_tiles(packed(&tiles)).unwrap(), pattern);
        let too_few = planner.at_least() - 1;
        assert!(puzzle.unwrap().solve_within(too_few).is_err(), "{planner:?} to {goal:?}");
    }
}

/// What is written is read back, and any text gives a valid result or a message.
pub fn grid_text(data: &[u8]) {
    const NOTATIONS: [Notation; 6] = [
        Notation::Judge,
        Notation::Loopover,
        Notation::Steps,
        Notation::StepsFrom1,
        Notation::Sixteen,
        Notation::Sign,
    ];
    let mut input = Input::new(data);
    let size = Size::new(input.within(2..=20), input.within(2..=20)).unwrap();
    let (notation, mut scrambler) =
        (input.pick(&NOTATIONS), Scrambler::new(input.any::<u8>().into()));
    assert_eq!(size.to_string().parse(), Ok(size));

    let moves = Vec::from_iter(size.random_moves(Moves, &mut scrambler, 6));
    let text = size.display_moves(notation, moves.iter().copied()).to_string();
    assert_eq!(size.parse_moves(notation, Moves, &text).collect::<Result<Vec<_>, _>>(), Ok(moves));

    let mut board = Board::sorted(size);
    board.shuffle(&mut scrambler);
    let letters = match size.cells() {
        ..=26 => Alphabet::Letters,
        36 => Alphabet::DigitsAndLetters,
        _ => Alphabet::FromOne,
    };
    for alphabet in [Alphabet::FromOne, Alphabet::FromZero, letters] {
        let (rows, given) = (board.display(alphabet), Some(size).filter(|size| size.cells() == 16));
        assert_eq!(Board::parse(&format!("{rows:>3}"), given), Ok((board, alphabet)));
        assert_eq!(Board::parse_goal(&format!("{rows:#}"), Some(size)), Ok((board, alphabet)));
    }

    let text = String::from_utf8_lossy(data.get(4..).unwrap_or_default());
    match Board::parse(&text, None) {
        Ok((board, _)) => {
            assert!(matches!(board.check(&Sorted), Ok(()) | Err(Error::OddPermutation)))
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    if let Ok((goal, alphabet)) = Board::parse_goal(&text, None) {
        let written = goal.display(alphabet).to_string();
        assert_eq!(Board::parse_goal(&written, Some(goal.size())).map(|read| read.0), Ok(goal));
        let has_dots = goal.tiles().contains(&0);
        assert_eq!(goal.parse_board(&text, alphabet).ok(), (!has_dots).then_some(goal));
    }
    for mv in size.parse_moves(notation, Steps, &text).flatten() {
        assert_eq!(board.apply(mv), Ok(()));
    }
    let at_four = Size::FOUR.parse_moves(notation, Moves, &text).map(Result::ok);
    assert!(at_four.eq(notation.parse(&text).map(|mv| mv.ok().map(Move::from))), "{text:?}");
}
