//! The guide and the game, under any moves and budgets.

use rubik_square::{
    Game, Guide, Level, Metric, Move, Moves, Problem, Puzzle, RestoreError, SAVE_LEN, SaveTag,
    Steps,
};
use support::model::{self, Model};

use super::case::Case;
use super::input::Input;

/// The plan always solves the board, follows the player by its rules, and keeps to its budgets.
pub fn guide(data: &[u8]) {
    let mut input = Input::new(data);
    let kind = input.within(0..=3);
    let case = if kind < 2 { input.case() } else { input.pattern_case(false, 12) };
    let (tiles, goal) = (case.tiles.tiles(), case.goal.pattern());
    match kind {
        0 => follow(Puzzle::new(Moves, case.board()), case, input),
        1 => follow(Puzzle::new(Steps, case.board()), case, input),
        2 => follow(Puzzle::to_pattern(Moves, tiles, goal).unwrap(), case, input),
        _ => follow(Puzzle::to_pattern(Steps, tiles, goal).unwrap(), case, input),
    }
}

fn follow<P: Problem>(mut puzzle: Puzzle<P>, mut case: Case, mut input: Input<'_>) {
    let mut guide = Guide::new(puzzle);
    check_plan(&guide, &case);
    for _ in 0..input.within(1..=48) {
        let (before, work) = (guide.plan().len(), guide.work());
        let action = input.within(0..=3);
        if action == 0 {
            let (budget, at_least) = (input.budget(), guide.at_least());
            let is_busy = guide.step(budget);
            assert_eq!(is_busy, !guide.is_proven_shortest(), "{case}");
            assert!(guide.work() - work <= budget.into(), "over a budget of {budget}{case}");
            assert!(!is_busy || guide.work() - work == u64::from(budget), "idle{case}");
            assert!(
                guide.plan().len() <= before && guide.at_least() >= at_least,
                "lost ground{case}"
            );
        } else {
            let hinted = guide.hint().map(|hint| hint.next);
            let mv = hinted.filter(|_| action == 1).unwrap_or_else(|| input.moves(1)[0]);
            guide.play(mv);
            puzzle = puzzle.apply_all(&[mv]);
            case.play(mv);
            let after = guide.plan().len();
            if Some(mv) == hinted {
                assert_eq!(after, before - 1, "after an obeyed hint{case}");
            }
            assert!(after <= before + model::cost::<P::Metric>(&[mv]), "{before} to {after}{case}");
            assert_eq!(guide.work(), work, "{case}");
        }
        check_plan(&guide, &case);
    }
    if let Some(too_few) = guide.at_least().checked_sub(1) {
        assert!(puzzle.solve_within(too_few.min(6)).is_err(), "at least {}{case}", too_few + 1);
    }
}

fn check_plan<P: Problem>(guide: &Guide<P>, case: &Case) {
    let plan = guide.plan();
    case.assert_solved_by(plan);
    assert_eq!(model::cost::<P::Metric>(plan), plan.len(), "{plan:?}{case}");
    assert_eq!(plan.is_empty(), case.tiles.misplaced(case.goal) == 0, "{plan:?}{case}");
    assert!(guide.at_least() <= plan.len() && plan.len() <= Guide::<P>::MAX_PLAN_LEN, "{case}");
    assert_eq!(guide.is_proven_shortest(), guide.at_least() == plan.len(), "{case}");
    let hint = guide.hint().map(|hint| (hint.next, hint.remaining));
    assert_eq!(hint, plan.first().map(|&mv| (mv, plan.len())), "{case}");
}

/// Any level, under any steps, presses, undos, retries and restores, keeps to a plain model of the game.
pub fn game(data: &[u8]) {
    let mut input = Input::new(data);
    if input.any() { play(Steps, input) } else { play(Moves, input) }
}

fn play<M: Metric>(metric: M, mut input: Input<'_>) {
    let (goal, difficulty) = (input.goal(), input.within(0..=18) as u8);
    let mut game = Game::start(metric, goal.pattern(), difficulty, input.any::<u16>().into());
    let mut case = Case::new(Model::of(game.tiles()), goal);
    let (mut history, mut spent, mut dealt_for) = (Vec::<Move>::new(), 0, 0);
    for _ in 0..input.within(1..=48) {
        let (par, was_dealing) = (game.par(), game.is_dealing());
        let mut level = game.level();
        match input.within(0..=9) {
            0 | 1 => {
                let (budget, work) = (input.budget(), game.guide().work());
                let is_busy = game.step(budget);
                assert_eq!(
                    is_busy,
                    game.is_dealing() || !game.guide().is_proven_shortest(),
                    "{case}"
                );
                assert!(game.guide().work() - work <= budget.into(), "over {budget}{case}");
                dealt_for += budget;
                assert!(dealt_for < 1_000 || !game.is_dealing(), "still dealing{case}");
                if was_dealing {
                    case = Case::new(Model::of(game.tiles()), goal);
                    level = game.level();
                }
            }
            2 => {
                let undone = history.pop();
                assert_eq!(game.undo(), undone, "{case}");
                undone.inspect(|mv| case.play(mv.inverse()));
                spent -= model::cost::<M>(undone.as_slice());
            }
            3 => {
                let saved = game.save();
                game =
                    Game::restore(metric, &saved).unwrap_or_else(|error| panic!("{error}{case}"));
                assert_eq!(game.save(), saved, "{case}");
                let start = level.filter(|_| model::cost::<M>(&history) == spent);
                if start.is_some() {
                    assert_eq!(game.level().map(Level::tiles), start.map(Level::tiles), "{case}");
                }
                level = game.level();
            }
            8 => {
                let tag = SaveTag { number: input.any(), extra: [input.any(); 16] };
                let (saved, to_go) = (game.save_long(tag), game.guide().plan().len());
                assert_eq!(
                    (SaveTag::of(&saved), saved.first_chunk()),
                    (Ok(tag), Some(&game.save()))
                );
                game = Game::restore_long(metric, &saved).unwrap();
                assert_eq!(game.guide().plan().len(), to_go, "{case}");
                assert_eq!(saved.first_chunk(), Some(&game.save()), "{case}");
            }
            9 => {
                assert_eq!(game.retry(), level.is_some(), "{case}");
                if let Some(level) = level {
                    case = Case::new(Model::of(level.tiles()), goal);
                    (history, spent) = (Vec::new(), 0);
                }
            }
            action => {
                let hinted = game.hint().filter(|_| action == 4);
                let mv = hinted.map_or_else(|| input.moves(1)[0], |hint| hint.next);
                game.press(mv);
                case.play(mv);
                history.push(mv);
                history.drain(..history.len().saturating_sub(20));
                spent += model::cost::<M>(&[mv]);
                assert!(!game.is_dealing(), "{case}");
            }
        }
        let state = (Model::of(game.tiles()), game.goal(), game.spent(), game.is_solved());
        let is_solved = case.tiles.misplaced(goal) == 0;
        assert_eq!(state, (case.tiles, goal.pattern(), spent, is_solved), "{case}");
        assert_eq!(game.level(), level, "{case}");
        assert!(was_dealing || game.par() == par, "par{case}");
        assert!(!(is_solved && game.is_par_proven()) || spent >= game.par(), "beat par{case}");
        check_plan(game.guide(), &case);
    }
    while game.undo().is_some() {}
    if game.spent() == 0 && game.par() <= 6 {
        let puzzle = Puzzle::to_pattern(metric, game.tiles(), game.goal()).unwrap();
        let least = puzzle.solve_within(game.par()).unwrap_or_else(|_| panic!("par{case}")).len();
        assert!(least == game.par() || !game.is_par_proven(), "par is not {least}{case}");
    }
}

/// Bytes that fail their check are refused. Any that are accepted make a game that can be played.
pub fn save(data: &[u8]) {
    let mut input = Input::new(data);
    let mut game = Game::start(Steps, input.goal().pattern(), 2, 0);
    let count = input.within(0..=22);
    input.moves(count).into_iter().for_each(|mv| game.press(mv));
    if input.any() {
        let saved = game.save_long(SaveTag::default());
        let mut bytes = damaged(saved, |bytes| Game::restore_long(Steps, bytes), &mut input);
        let short = bytes.first_chunk_mut::<SAVE_LEN>().unwrap();
        *short = model::sealed(*short);
        check_restored(Game::restore_long(Steps, &model::sealed(bytes)));
    } else {
        let bytes = damaged(game.save(), |bytes| Game::restore(Steps, bytes), &mut input);
        check_restored(Game::restore(Steps, &model::sealed(bytes)));
    }
}

/// Changes a few bytes, and checks that the save is then refused.
fn damaged<const LEN: usize>(
    mut bytes: [u8; LEN],
    restore: fn(&[u8; LEN]) -> Result<Game<Steps>, RestoreError>,
    input: &mut Input<'_>,
) -> [u8; LEN] {
    assert_eq!(bytes, model::sealed(bytes));
    for _ in 0..input.within(1..=4) {
        bytes[input.within(0..=LEN - 1)] ^= input.any::<u8>();
    }
    if bytes != model::sealed(bytes) {
        assert_eq!(restore(&bytes).err(), Some(RestoreError::Damaged), "{bytes:02x?}");
    }
    bytes
}

fn check_restored(restored: Result<Game<Steps>, RestoreError>) {
    let Ok(mut game) = restored else { return };
    assert_eq!(Game::restore(Steps, &game.save()).map(|again| again.save()), Ok(game.save()));
    let check = |game: &Game<Steps>| {
        let case = Case::new(Model::of(game.tiles()), Model(game.goal().to_tiles()));
        check_plan(game.guide(), &case);
    };
    game.step(20);
    check(&game);
    while game.undo().is_some() {
        check(&game);
    }
    game.retry();
    check(&game);
}
