//! Levels, their written forms, and dealing. Any of each is the fuzz property `save`.

use rubik_square::*;

use crate::{SAMPLE, board};

const COLOURS: Pattern = Pattern::from_bits(0x3333_2222_1111_0000, 0);
const FIRST_ROW: Pattern = Pattern::from_bits(Board::SOLVED.to_bits(), 0xFFF0);
const SORTED: Pattern = Pattern::from_bits(Board::SOLVED.to_bits(), 0);

/// Stored data, which every later release must read: one level, in both forms.
const CODE: &str = "L1-FNQ5-MK19-7CFG-G022-BDAS";
const STORED: [u8; LEVEL_LEN] = [
    0x01, 0x02, 0x02, 0x00, 0x10, 0x32, 0x54, 0x76, 0x98, 0xBA, 0xDC, 0xFE, 0x10, 0x3E, 0x76, 0x52,
    0x98, 0xB4, 0xDC, 0xFA, 0x00, 0x00, 0x69, 0x28,
];

fn dealt<M: Metric>(_: M, goal: Pattern, difficulty: u8, seed: u64, budget: u32) -> Game<M> {
    let mut game = Game::default();
    game.deal(goal, difficulty, seed, budget);
    game.step(budget);
    assert!(!game.is_dealing());
    game
}

#[test]
fn the_written_forms_are_fixed() {
    let sample = Tiles::from(board(SAMPLE));
    let level = Level::new(Moves, sample, SORTED, 2).unwrap().with_par_proven();
    assert_eq!((level.to_bytes(), Level::from_bytes(&STORED)), (STORED, Ok(level)));

    let solved = |goal: &str| Level::solve(Moves, sample, goal.parse().unwrap()).unwrap();
    let mut colours: Legend = "RRRR GGGG BBBB YYYY".parse().unwrap();
    let tiles = colours.read("YRRR GGGR BBBG YYYB").unwrap();
    for (level, code) in [
        (solved("ABCD EFGH IJKL MNOP"), CODE),
        (solved("ABCD .... .... ...."), "L1-1ZZG-FNQ5-MK19-7CFG-G016-5GPA"),
        (solved("PONM LKJI .... DCBA"), "L1-1W00-28R0-024T-QKFF-FNQ5-MK19-7CFG-G0AE-PX3B"),
        (
            Level::solve(Steps, tiles, colours.pattern()).unwrap(),
            "L1-08B0-148K-1243-6C00-202B-8M9V",
        ),
    ] {
        assert_eq!((level.to_string().as_str(), code.parse()), (code, Ok(level)));
    }
}

#[test]
fn a_code_is_read_as_people_type_it_and_a_slip_is_named() {
    for typed in [" l1 fnq5 mk19 7cfg g022 bdas\r\n", "LIFNQ5MKl97CFGGO22BDAS"] {
        assert_eq!(Level::from_code(typed).unwrap().to_string(), CODE);
    }
    for (typed, message) in [
        ("", "a level's code begins with L1"),
        ("LKJI ABCD EFGH MNOP", "a level's code begins with L1"),
        ("L2-ANY+THING", "the level is in format 2, which needs a later release"),
        ("L1-FNQU-MK19-7CFG-G022-BDAS", "character 7 cannot be in a level's code"),
        ("L1-FNQ5-MK19-7CFG-G022-BDA", "the level's code has too few or too many characters"),
        (&CODE.repeat(2), "the level's code has too few or too many characters"),
        ("L1-FNQ5-MK91-7CFG-G022-BDAS", "the level is mistyped or damaged"),
    ] {
        assert_eq!(Level::from_code(typed).unwrap_err().to_string(), message, "{typed}");
    }
}

#[test]
fn stored_bytes_must_be_whole_and_make_sense() {
    let with = |place: usize, byte| {
        let mut bytes = STORED;
        bytes[place] = byte;
        let check =
            crate::model::sealed::<[u8; 26]>([&bytes[..22], &[0; 4]].concat().try_into().unwrap());
        Level::from_bytes(check.first_chunk().unwrap())
    };
    assert_eq!(with(2, 9).map(Level::par), Ok(9));
    assert_eq!(with(0, 2), Err(LevelError::Version(2)));
    assert_eq!(with(12, 0xFF), Err(LevelError::Damaged), "a goal out of reach");
    for blank in [0x00, 0xFF] {
        assert_eq!(Level::from_bytes(&[blank; LEVEL_LEN]), Err(LevelError::Damaged));
    }
    assert_eq!(Level::new(Steps, COLOURS.filled(), SORTED, 3).unwrap_err().tile, 5);
}

#[test]
fn a_game_of_a_level_keeps_its_par_and_can_be_retried() {
    const GENEROUS: Level =
        match Level::new(Steps, Tiles::from_bits(0x3210_3210_3210_3210), COLOURS, 30) {
            Ok(level) => level,
            Err(_) => panic!(),
        };
    assert_eq!(Game::from_level(Moves, GENEROUS).unwrap_err(), LevelError::OtherMetric);

    let mut game = Game::from_level(Steps, GENEROUS).unwrap();
    while game.step(1_000) {}
    assert!(game.guide().plan().len() < 30);
    assert_eq!((game.par(), game.is_par_proven(), game.level()), (30, false, Some(GENEROUS)));

    Scrambler::new(0).moves(25).for_each(|mv| game.press(mv));
    assert!(game.retry());
    assert_eq!((game.tiles(), game.spent(), game.undo()), (GENEROUS.tiles(), 0, None));
    assert!(COLOURS.matches(game.tiles().apply_all(game.guide().plan())));
    assert_eq!((game.par(), game.level()), (30, Some(GENEROUS)));
}

#[test]
fn a_dealt_par_is_the_least_and_never_falls_as_the_difficulty_rises() {
    fn check<M: Metric>(metric: M, goal: Pattern, seed: u64) {
        let mut before = 0;
        for difficulty in [1, 5, 7, 9, 12, 16] {
            let game = dealt(metric, goal, difficulty, seed, DEAL_WORK);
            let level = game.level().unwrap();
            assert_eq!(Level::solve(metric, level.tiles(), goal), Ok(level), "{level}");
            assert_eq!(game.is_easier_than_asked(), level.par() < difficulty.into(), "{level}");
            assert!((before..=difficulty.into()).contains(&level.par()), "{level}");
            assert!(level.par() >= difficulty.min(5).into(), "{level}");
            before = level.par();
        }
    }
    for (goal, seed) in [COLOURS, FIRST_ROW, SORTED].into_iter().cycle().zip(75..81) {
        check(Moves, goal, seed);
        check(Steps, goal, seed);
    }
}

#[test]
fn par_stays_the_levels_while_the_hints_get_shorter() {
    let mut is_beaten = false;
    for seed in 0..6 {
        let level = dealt(Steps, SORTED, 17, seed, DEAL_WORK).level().unwrap();
        let mut started = Game::start(Steps, SORTED, 17, seed);
        started.step(10_000);
        let mut restored = Game::restore(Steps, &started.save()).unwrap();
        restored.step(10_000);
        for game in [&started, &restored] {
            assert_eq!((game.level(), game.par()), (Some(level), level.par()));
            assert!(!game.is_easier_than_asked());
        }
        is_beaten |= started.guide().plan().len() < level.par();
    }
    assert!(is_beaten);
}

#[test]
fn dealing_ends_early_only_when_it_can_do_no_better() {
    let anything = dealt(Steps, Pattern::from_bits(0, u16::MAX), 3, 0, 1);
    assert!(anything.is_solved() && anything.is_easier_than_asked());
    let one_tile = dealt(Steps, "A... .... .... ....".parse().unwrap(), 16, 0, DEAL_WORK);
    assert_eq!((one_tile.par(), one_tile.is_easier_than_asked()), (4, true));
    let unchecked = dealt(Steps, SORTED, 12, 0, 0);
    assert_eq!((unchecked.par(), unchecked.is_par_proven()), (12, false));
}
