//! Levels: their two written forms, and dealing.

use rubik_square::{Game, LEVEL_LEN, Level, LevelError, Metric, Moves, Puzzle, Steps};
use rubik_square_fuzz::Input;

/// Any level reads back from its code and its bytes, and a slip in either is refused. A dealt level
/// has a true par, and does not depend on the slices.
pub fn check(data: &[u8]) {
    if let Ok(Ok(level)) = str::from_utf8(data).map(Level::from_code) {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    let mut input = Input::new(data);
    match input.within(0..=3) {
        0 => written(Moves, input),
        1 => written(Steps, input),
        2 => dealt(Moves, input),
        _ => dealt(Steps, input),
    }
}

fn written<M: Metric>(metric: M, mut input: Input<'_>) {
    let case = input.pattern_case(false, 12);
    let level = Level::new(metric, case.tiles.tiles(), case.goal.pattern(), input.any()).unwrap();
    let level = if input.any() { level.with_par_proven() } else { level };

    let code = level.to_string();
    assert!(code.len() <= Level::MAX_CODE_LEN, "{code}");
    assert_eq!(code.parse(), Ok(level), "{code}");
    let sloppy = code.to_lowercase().replace('-', input.pick(&["", " ", "\r\n"])).replace('0', "O");
    assert_eq!(sloppy.parse(), Ok(level), "{sloppy}");

    let mut slipped = code.replace('-', "").into_bytes();
    let [first, second] = [(); 2].map(|()| input.within(0..=slipped.len() - 1));
    match input.within(0..=2) {
        0 => slipped[first] = input.within(0..=127) as u8,
        1 => slipped.swap(first, second),
        _ => _ = slipped.remove(first),
    }
    let slipped = String::from_utf8(slipped).unwrap();
    assert!(slipped.parse().ok().is_none_or(|read: Level| read == level), "{code} as {slipped}");

    let mut bytes = level.to_bytes();
    assert_eq!(Level::from_bytes(&bytes), Ok(level), "{code}");
    bytes[input.within(0..=LEVEL_LEN - 1)] ^= input.within(1..=255) as u8;
    assert_eq!(Level::from_bytes(&bytes), Err(LevelError::Damaged), "{bytes:02x?}");
}

fn dealt<M: Metric>(metric: M, mut input: Input<'_>) {
    let (goal, difficulty) = (input.goal().pattern(), input.within(0..=17) as u8);
    let (seed, budget) = (input.any::<u16>().into(), 1 + input.budget());
    let deal = |difficulty, budget, slice: &mut dyn FnMut() -> u32| {
        let mut game = Game::<M>::default();
        game.deal(goal, difficulty, seed, budget);
        let mut spent = 0;
        while game.is_dealing() {
            assert!(spent < budget, "still dealing {goal:?}");
            let slice = slice();
            game.step(slice);
            spent += slice;
        }
        (game.level().unwrap(), game.is_easier_than_asked())
    };

    let (level, is_easier) = deal(difficulty, budget, &mut || 1);
    let sliced = deal(difficulty, budget, &mut || 1 + input.budget());
    assert_eq!(sliced, (level, is_easier));
    assert_eq!(level.par() == 0, goal.matches(level.tiles()), "{level:?}");
    if difficulty > 16 {
        return;
    }

    assert!(level.is_par_proven() && level.par() <= difficulty.into(), "{level:?}");
    assert_eq!(is_easier, level.par() < difficulty.into(), "{level:?}");
    let puzzle = Puzzle::to_pattern(metric, level.tiles(), goal).unwrap();
    let least = puzzle.solve_within(level.par().min(8)).map(|solution| solution.len());
    assert_eq!(least.ok(), (level.par() <= 8).then_some(level.par()), "{level:?}");

    let (harder, _) = deal(16, budget + input.budget(), &mut || 100);
    assert!(harder.par() >= level.par(), "{harder:?} after {level:?}");
}
