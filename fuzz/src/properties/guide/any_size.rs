//! The planner for boards of any size.

use rubik_square::grid::{Goal, Planner, Size, Sorted, least_memory};
use rubik_square::{Metric, Moves, Pattern, Puzzle, Steps, Tiles};
use rubik_square_fuzz::Input;
use rubik_square_fuzz::checks::follow_lessons;
use rubik_square_fuzz::sizes::{goal, mix, size};
use support::grid::{self, Grid};
use support::model;

/// In any memory and under any moves and budgets, the plan solves the board, and what is proven is so.
pub fn check(data: &[u8]) {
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
