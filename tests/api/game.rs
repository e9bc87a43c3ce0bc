//! The game and its saved form. Any sequence of calls is the fuzz property `game`.

use rubik_square::*;

const GOALS: [&str; 3] = ["RRRR GGGG BBBB YYYY", "ABCD .... .... ....", "ABCD EFGH IJKL MNOP"];

/// Stored data, which every later release must open: a game in steps, after three presses.
const SAVED: [u8; SAVE_LEN] = [
    0x01, 0x03, 0x05, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x33, 0x33, 0x10, 0x32, 0x10, 0x32,
    0x10, 0x32, 0x10, 0x32, 0xF0, 0x0F, 0x04, 0x00, 0x01, 0x06, 0x1F, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xEA, 0x83, 0x75, 0xD8,
];

fn dealt<M: Metric>(metric: M, goal: &str, difficulty: u8, seed: u64) -> Game<M> {
    let mut game = Game::start(metric, goal.parse().unwrap(), difficulty, seed);
    for _ in 0..1_000 {
        if game.is_dealing() {
            game.step(1);
        }
    }
    assert!(!game.is_dealing());
    game
}

#[test]
fn small_difficulties_are_dealt_exactly() {
    fn check<M: Metric>(metric: M) {
        for (goal, seed) in GOALS.into_iter().flat_map(|goal| (0..8).map(move |seed| (goal, seed)))
        {
            for difficulty in 0..=4 {
                let game = dealt(metric, goal, difficulty, seed);
                let least = Puzzle::to_pattern(metric, game.tiles(), game.goal()).unwrap().solve();
                let found = (least.len(), game.par(), game.is_par_proven(), game.spent());
                assert_eq!(found, (difficulty.into(), difficulty.into(), true, 0), "{goal} {seed}");
            }
        }
    }
    check(Moves);
    check(Steps);
}

#[test]
fn no_level_is_dealt_solved() {
    for (difficulty, seed) in [1, 16, 17, 255].into_iter().cycle().zip(0..200) {
        let game = dealt(Steps, "A... .... .... ....", difficulty, seed);
        assert!(!game.is_solved(), "{difficulty} {seed}");
    }
    assert!(dealt(Moves, "AAAA AAAA AAAA AAAA", 5, 0).is_solved(), "unless every board is");
}

#[test]
fn the_seed_picks_the_level_and_a_press_ends_the_deal() {
    for difficulty in [6, 17] {
        let tiles = |seed| dealt(Moves, GOALS[2], difficulty, seed).tiles();
        assert!(tiles(1) == tiles(1) && tiles(1) != tiles(2));
    }
    let mut game = Game::start(Moves, GOALS[0].parse().unwrap(), 16, 0);
    let tiles = game.tiles();
    assert!(game.is_dealing());
    game.press(Move::ALL[0]);
    game.step(2_000);
    assert_eq!((game.is_dealing(), game.tiles()), (false, tiles.apply(Move::ALL[0])));
}

#[test]
fn the_last_twenty_presses_can_be_undone() {
    let mut game = dealt(Steps, GOALS[2], 3, 0);
    let (start, presses) = (game.tiles(), Vec::from_iter(Scrambler::new(0).moves(25)));
    presses.iter().for_each(|&mv| game.press(mv));
    assert_eq!(game.spent(), Steps.cost(&presses));
    assert!(std::iter::from_fn(|| game.undo()).eq(presses[5..].iter().rev().copied()));
    assert_eq!(
        (game.tiles(), game.spent()),
        (start.apply_all(&presses[..5]), Steps.cost(&presses[..5]))
    );
    assert_eq!(game.par(), 3);
}

#[test]
fn a_stored_game_opens_whole_and_is_saved_in_the_same_bytes() {
    let mut game = Game::restore(Steps, &SAVED).unwrap();
    assert_eq!(game.save(), SAVED);
    assert_eq!(format!("{:#}", game.goal()), "1 1 1 1 . . . . . . . . 4 4 4 4");
    assert_eq!(format!("{:#}", game.tiles()), "1 2 3 4 1 2 3 4 1 2 3 4 1 2 3 4");
    assert_eq!((game.par(), game.is_par_proven(), game.spent()), (5, true, 4));
    assert!(std::iter::from_fn(|| game.undo()).map(Move::to_byte).eq([0x1F, 0x06, 0x01]));
    assert_eq!((game.spent(), game.is_dealing()), (0, false));
}

#[test]
fn blank_torn_and_flipped_saves_are_refused() {
    let refusal = |bytes| Game::restore(Steps, &bytes).unwrap_err();
    let older = dealt(Steps, GOALS[2], 17, 1).save();
    for before in [[0; SAVE_LEN], [0xFF; SAVE_LEN], older] {
        for written in 1..SAVE_LEN {
            let torn = std::array::from_fn(|n| if n < written { SAVED[n] } else { before[n] });
            assert!(torn == before || refusal(torn) == RestoreError::Damaged, "{written}");
        }
    }
    for (a, b) in (0..8 * SAVE_LEN).flat_map(|a| (a..8 * SAVE_LEN).step_by(7).map(move |b| (a, b)))
    {
        let mut bytes = SAVED;
        bytes[a / 8] ^= 1 << (a % 8);
        bytes[b / 8] ^= u8::from(a != b) << (b % 8);
        assert_eq!(refusal(bytes), RestoreError::Damaged, "bits {a} and {b}");
    }
    assert_eq!([[0; SAVE_LEN], [0xFF; SAVE_LEN]].map(refusal), [RestoreError::Blank; 2]);
}

#[test]
fn a_save_that_passes_its_check_must_still_make_sense() {
    let refusal = |place: usize, byte| {
        let mut bytes = SAVED;
        bytes[place] = byte;
        Game::restore(Steps, &crate::model::sealed(bytes)).unwrap_err().to_string()
    };
    assert_eq!(refusal(0, 2), "the game was saved in format 2, which needs a later release");
    assert_eq!(refusal(1, 0), "the game was saved in the other metric");
    assert_eq!(refusal(4, 0xFF), "the saved game is damaged", "a goal out of reach");
    assert_eq!(refusal(25, 0x20), "the saved game is damaged", "a press that is no move");
    assert_eq!(RestoreError::Blank.to_string(), "no game is saved");
    assert_eq!(Game::restore(Moves, &SAVED).unwrap_err(), RestoreError::OtherMetric);
}

#[test]
fn a_game_is_restarted_and_loaded_in_place_as_if_it_were_new() {
    let goal = "RRRR GGGG BBBB YYYY".parse().unwrap();
    let mut game = Game::<Steps>::default();
    assert!(game.is_solved() && !game.step(9));
    assert_eq!(Game::restore(Steps, &game.save()).unwrap().save(), game.save());

    let first = dealt(Steps, "ABCD .... .... ....", 5, 1).save();
    assert_eq!((game.load(&first), game.save()), (Ok(()), first));
    game.press(Move::ALL[0]);
    let pressed = game.save();
    assert_eq!((game.load(&[0xFF; SAVE_LEN]), game.save()), (Err(RestoreError::Blank), pressed));

    game.restart(goal, 6, 7);
    let mut fresh = Game::start(Steps, goal, 6, 7);
    assert_eq!((game.step(300), game.save()), (fresh.step(300), fresh.save()));
    assert_eq!(game.guide().plan(), fresh.guide().plan());
}

/// Stored data too: [`SAVED`] with its level, a plan and a tag.
fn long_save() -> [u8; LONG_SAVE_LEN] {
    let mut bytes = [0; LONG_SAVE_LEN];
    bytes[..48].copy_from_slice(&SAVED);
    bytes[48..52].copy_from_slice(&[1, 7, 6, 0]);
    bytes[52..60].copy_from_slice(&0x3210_3210_1032_0123_u64.to_le_bytes());
    bytes[60..64].copy_from_slice(&70_000_u32.to_le_bytes());
    bytes[64..80].copy_from_slice(b"a campaign's own");
    let plan = Puzzle::to_pattern(Steps, restored().tiles(), restored().goal()).unwrap().solve();
    bytes[80..].iter_mut().zip(plan.iter()).for_each(|(byte, mv)| *byte = mv.to_byte());
    crate::model::sealed(bytes)
}

fn restored() -> Game<Steps> {
    Game::restore(Steps, &SAVED).unwrap()
}

#[test]
fn a_long_save_opens_whole_and_is_saved_in_the_same_bytes() {
    let tag = SaveTag { number: 70_000, extra: *b"a campaign's own" };
    let game = Game::restore_long(Steps, &long_save()).unwrap();
    assert_eq!((SaveTag::of(&long_save()), game.save_long(tag)), (Ok(tag), long_save()));
    let level = Level::new(Steps, Tiles::from_bits(0x3210_3210_1032_0123), game.goal(), 6);
    assert_eq!(game.level(), level.map(Level::with_par_proven).ok());
    assert!(game.guide().plan().len() < restored().guide().plan().len());
}

#[test]
fn a_long_save_that_is_torn_or_makes_no_sense_changes_nothing() {
    let mut game = dealt(Steps, GOALS[2], 17, 1);
    let older = game.save_long(SaveTag::default());
    let mut refusal = |bytes| {
        let error = game.load_long(&bytes).unwrap_err();
        assert_eq!(game.save_long(SaveTag::default()), older);
        error
    };
    let whole = long_save();
    for before in [[0; LONG_SAVE_LEN], [0xFF; LONG_SAVE_LEN], older] {
        for written in 1..LONG_SAVE_LEN {
            let torn = std::array::from_fn(|n| if n < written { whole[n] } else { before[n] });
            assert!(torn == before || refusal(torn) == RestoreError::Damaged, "{written}");
        }
    }
    assert_eq!(refusal([0xFF; LONG_SAVE_LEN]), RestoreError::Blank);
    for (place, byte, error) in [
        (48, 2, RestoreError::Version(2)),
        (52, 0xFF, RestoreError::Damaged),
        (81, 0x20, RestoreError::Damaged),
    ] {
        let mut bytes = whole;
        bytes[place] = byte;
        assert_eq!(refusal(crate::model::sealed(bytes)), error, "{place}");
    }
    assert_eq!(Game::restore_long(Moves, &whole).unwrap_err(), RestoreError::OtherMetric);
}

#[test]
fn a_short_save_has_a_level_while_its_presses_lead_back_to_it() {
    let mut game = dealt(Steps, GOALS[0], 5, 0);
    for (presses, mv) in (1..=21).zip(Scrambler::new(0).moves(21)) {
        game.press(mv);
        let mut restored = Game::restore(Steps, &game.save()).unwrap();
        assert_eq!(restored.level(), game.level().filter(|_| presses <= 20));
        assert_eq!(restored.retry(), presses <= 20);
    }
}
