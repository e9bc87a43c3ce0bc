//! The game of any size, against a plain model of it.

use rubik_square::grid::{Game, GoalMut, Level, Move, Sorted, least_game_memory, save_len};
use rubik_square::{Metric, Moves, RestoreError, SaveTag, Steps};
use rubik_square_fuzz::Input;
use rubik_square_fuzz::sizes::{goal, size};
use support::grid::{self, Grid};
use support::model;

/// A deal depends only on its arguments, and any steps, presses, undos, retries and saves keep to the
/// model. A damaged save is refused, and one that is sealed again is refused or can be played.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let size = size(&mut input);
    let (goal, sorted) = (goal(&mut input, size).0, Grid::sorted(size));
    match (input.any(), goal == sorted) {
        (true, true) => play(Steps, &goal, [Sorted; 2], input),
        (false, true) => play(Moves, &goal, [Sorted; 2], input),
        (true, false) => play(Steps, &goal, [goal.board(), sorted.board()], input),
        (false, false) => play(Moves, &goal, [goal.board(), sorted.board()], input),
    }
}

fn play<M: Metric, G: GoalMut + Clone>(
    metric: M,
    goal: &Grid,
    [as_goal, other_goal]: [G; 2],
    mut input: Input<'_>,
) {
    let (size, all) = (goal.size, grid::moves(goal.size, false));
    let least = least_game_memory(metric, size, &as_goal);
    let blank = |more: usize, rubbish: u16| {
        Game::new(metric, size, other_goal.clone(), vec![rubbish; least + more]).unwrap()
    };
    let is_large = size.cells() > 50;
    let (difficulty, seed) = (18 - input.within(0..=18), input.any::<u16>().into());
    let budget = input.pick(&[60, 400, 0, 1, 7]).min(if is_large { 20 } else { u32::MAX });

    // The twin has other memory, and takes its work one unit at a time.
    let (mut game, mut twin) = (blank(input.pick(&[0, 9, 3_000]), input.any()), blank(500, 0xFFFF));
    for game in [&mut game, &mut twin] {
        game.deal(as_goal.clone(), difficulty as u8, seed, budget).unwrap();
    }
    let units = input.pick(&[budget, budget, budget / 3]);
    game.step(units);
    for _ in 0..units {
        twin.step(1);
        assert_eq!(twin.is_solved(), Grid::of(&twin.board()).matches(goal), "{twin:?}");
    }
    assert!(units < budget || !game.is_dealing(), "still dealing: {game:?}");
    let level = level_of(&game);
    assert_eq!(level, level_of(&twin));
    let (start, par) = (level.0.clone(), level.1.len());
    assert!(par <= difficulty || difficulty > 16, "{game:?}");
    assert_eq!(game.is_easier_than_asked(), par < if difficulty > 16 { 1 } else { difficulty });

    let (mut tiles, mut history, mut spent) = (start.clone(), Vec::<Move>::new(), 0);
    let mut bytes = vec![0xA5; save_len(metric, size, &as_goal)];
    for _ in 0..if is_large { 3 } else { input.within(4..=48) } {
        let to_go = game.plan().len();
        match input.within(0..=9) {
            0..=4 => {
                let hinted = game.hint().filter(|_| input.any());
                let mv = hinted.map_or_else(|| input.pick(&all), |hint| hint.next);
                game.press(mv).unwrap();
                tiles.play(mv);
                history.push(mv);
                history.drain(..history.len().saturating_sub(20));
                spent += size.cost(metric, mv);
                assert!(game.plan().len() <= to_go + size.cost(metric, mv), "{game:?}");
                assert!(hinted.is_none() || game.plan().len() < to_go, "obeyed: {game:?}");
                assert!(!game.is_dealing());
            }
            5 if !game.is_dealing() => {
                game.step(input.budget());
                assert!(game.plan().len() <= to_go, "{game:?}");
            }
            5 | 6 => {
                let undone = history.pop();
                assert_eq!(game.undo(), undone);
                undone.inspect(|&mv| tiles.play(size.inverse(mv).unwrap()));
                spent -= undone.map_or(0, |mv| size.cost(metric, mv));
            }
            7 => {
                let tag = SaveTag { number: input.any(), extra: [input.any(); 16] };
                assert_eq!(game.save(tag, &mut bytes), Ok(bytes.len()));
                game = blank(0, input.any());
                assert_eq!((SaveTag::of_grid(&bytes), game.load(&bytes)), (Ok(tag), Ok(())));
                assert!(game.plan().len() <= to_go, "{game:?}");
            }
            action => {
                if action == 8 {
                    game.retry();
                } else {
                    let mut other = blank(0, input.any());
                    other.set_level(&game.level()).unwrap();
                    game = other;
                }
                (tiles, history, spent) = (start.clone(), Vec::new(), 0);
            }
        }
        assert_eq!((Grid::of(&game.board()), game.spent()), (tiles.clone(), spent));
        assert_eq!((&level_of(&game), game.par()), (&level, par));
        assert!(tiles != start || game.plan().len() <= par, "a hint above par: {game:?}");
        assert!(!game.is_par_proven() || spent + game.plan().len() >= par, "{game:?}");
        assert_eq!(game.is_solved(), tiles.matches(goal), "{game:?}");
        assert!(tiles.after(game.plan()).matches(goal), "{game:?}");
        assert!(start.after(level.1.clone()).matches(goal), "{game:?}");
        check_plans(metric, &game);
    }
    damage(metric, game, bytes, input);
}

fn level_of<G: GoalMut>(game: &Game<Vec<u16>, G>) -> (Grid, Vec<Move>, bool) {
    let level = game.level();
    (Grid::of(&level.board()), level.plan().collect(), level.is_par_proven())
}

/// Both plans reach the game's own goal, in moves that count as one.
fn check_plans<M: Metric, G: GoalMut>(metric: M, game: &Game<Vec<u16>, G>) {
    let level = game.level();
    let costs = [
        Level::new(metric, &level.board(), game.goal(), level.plan()).map(|level| level.par()),
        Level::new(metric, &game.board(), game.goal(), game.plan()).map(|level| level.par()),
    ];
    assert_eq!(costs, [Ok(game.par()), Ok(game.plan().len())], "{game:?}");
    let hint = game.hint().map(|hint| (hint.next, hint.remaining));
    assert_eq!(hint, game.plan().next().map(|mv| (mv, game.plan().len())));
}

fn damage<M: Metric, G: GoalMut>(
    metric: M,
    mut game: Game<Vec<u16>, G>,
    mut bytes: Vec<u8>,
    mut input: Input<'_>,
) {
    game.save(SaveTag::default(), &mut bytes).unwrap();
    let whole = bytes.clone();
    for _ in 0..input.within(1..=3) {
        let most = input.pick(&[100, usize::MAX]).min(bytes.len() - 1);
        bytes[input.within(0..=most)] ^= input.any::<u8>();
    }
    if bytes != model::sealed(bytes.clone()) {
        assert_eq!(game.load(&bytes), Err(RestoreError::Damaged), "{bytes:02x?}");
    }
    if game.load(&model::sealed(bytes.clone())).is_err() {
        game.save(SaveTag::default(), &mut bytes).unwrap();
        return assert_eq!(bytes, whole, "a refusal changed the game");
    }
    game.step(20);
    check_plans(metric, &game);
    while game.undo().is_some() {}
    check_plans(metric, &game);
    game.retry();
    game.step(20);
    check_plans(metric, &game);
}
