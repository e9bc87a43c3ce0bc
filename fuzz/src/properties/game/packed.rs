//! The game on the 4x4 board.

use rubik_square::{Game, Level, Metric, Move, Moves, Puzzle, SaveTag, Steps};
use rubik_square_fuzz::checks::check_plan;
use rubik_square_fuzz::{Case, Input};
use support::model::{self, Model};

pub fn check(data: &[u8]) {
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
