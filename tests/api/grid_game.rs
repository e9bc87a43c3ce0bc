//! The game of any size, its levels and its saves. Any sequence of calls is the fuzz property `game`.

use rubik_square::grid::*;
use rubik_square::{Axis, DEAL_WORK, Metric, Moves, RestoreError, SaveTag, Scrambler, Steps};
use support::grid::{Grid, distances};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn goal(text: &str) -> Board {
    Board::parse_goal(&text.replace('/', "\n"), None).unwrap().0
}

fn row(index: u8, shift: u8) -> Move {
    Move::new(Axis::Row, index, shift).unwrap()
}

fn blank<G: Goal>(metric: impl Metric, size: Size, goal: G) -> Game<Vec<u16>, G> {
    let memory = vec![0; least_game_memory(metric, size, &goal)];
    Game::new(metric, size, goal, memory).unwrap()
}

fn dealt<G: Goal + Clone>(
    metric: impl Metric,
    size: Size,
    goal: G,
    difficulty: u8,
    seed: u64,
) -> Game<Vec<u16>, G> {
    let mut game = blank(metric, size, goal.clone());
    game.deal(goal, difficulty, seed, DEAL_WORK).unwrap();
    game.step(DEAL_WORK);
    assert!(!game.is_dealing());
    game
}

#[test]
fn a_dealt_par_is_the_distance_and_tells_when_it_falls_short() {
    for goal in ["1 2 3/4 5 6", "A A A/B B B/C C C"].map(goal) {
        let distances = distances(vec![Grid::of(&goal)], true);
        let hardest = *distances.values().max().unwrap();
        for (difficulty, seed) in (0..=16).cycle().zip(0..51) {
            let game = dealt(Steps, goal.size(), goal, difficulty, seed);
            let (asked, least) = (usize::from(difficulty), distances[&Grid::of(&game.board())]);
            assert!(least <= game.par() && game.par() <= asked, "{game:?}");
            assert!(!game.is_par_proven() || game.par() == least, "{game:?}");
            assert!(asked > 3 || (game.is_par_proven() && least == asked), "{game:?}");
            assert!(asked <= hardest + 2 || game.is_easier_than_asked(), "{game:?}");
        }
    }
}

#[test]
fn no_level_is_dealt_solved_unless_every_board_is() {
    let corner = goal("1 . . . . ./. . . . . ./. . . . . .");
    for (difficulty, seed) in [1, 16, 17, 255].into_iter().cycle().zip(0..80) {
        assert!(!dealt(Moves, corner.size(), corner, difficulty, seed).is_solved(), "{seed}");
    }
    let plain = dealt(Steps, size("2x2"), goal("A A/A A"), 5, 0);
    assert!(plain.is_solved() && plain.is_easier_than_asked());
}

#[test]
fn a_board_at_a_distance_is_the_first_scramble_that_needs_all_its_moves() {
    let size = size("3x2");
    let distances = distances(vec![Grid::sorted(size)], false);
    let mut game = blank(Moves, size, Sorted);
    let (mut scrambler, mut twin) = (Scrambler::new(7), Scrambler::new(7));
    for distance in [0, 1, 5, 5, 6, 4] {
        assert_eq!(game.deal_at_distance(Sorted, distance, &mut scrambler, 100_000), Ok(true));
        let scramble = || Grid::sorted(size).after(size.random_moves(Moves, &mut twin, distance));
        let first = std::iter::repeat_with(scramble).find(|grid| distances[grid] == distance);
        assert_eq!((Some(Grid::of(&game.board())), game.par()), (first, distance));
    }
    for (distance, budget) in [(12, 100_000), (usize::MAX, 100_000), (4, 0)] {
        assert_eq!(game.deal_at_distance(Sorted, distance, &mut scrambler, budget), Ok(false));
    }
}

#[test]
fn a_level_is_checked_and_keeps_the_par_of_its_plan() {
    let size = size("5x5");
    let mut board = Board::sorted(size);
    board.apply(row(1, 2)).unwrap();
    // Four steps that would merge into two.
    let level = Level::new(Steps, &board, &Sorted, [row(1, 1), row(1, 4), row(1, 3)]).unwrap();
    let mut game = blank(Steps, size, Sorted);
    game.set_level(&level).unwrap();
    assert!(game.level().plan().eq([row(1, 1), row(1, 4), row(1, 4), row(1, 4)]));
    game.step(100);
    assert_eq!(
        (level.par(), game.par(), game.is_par_proven(), game.plan().len()),
        (4, 4, false, 2)
    );

    let refusal = |plan: &[Move]| {
        Level::new(Steps, &board, &Sorted, plan.iter().copied()).unwrap_err().to_string()
    };
    assert_eq!(refusal(&[row(5, 1)]), "a 5x5 board has no move of row 6 by 1");
    assert_eq!(refusal(&[]), "the plan does not reach the goal: it leaves 5 cells wrong");
    assert_eq!(refusal(&[row(1, 1); 203]), "a par of 203 is too high: at this size it may be 198");
    assert_eq!(blank(Moves, size, Sorted).set_level(&level), Err(Error::OtherGame));
    assert_eq!(blank(Steps, Size::FOUR, Sorted).set_level(&level), Err(Error::OtherGame));
}

#[test]
fn what_does_not_fit_is_refused_and_changes_nothing() {
    let (small, large) = (goal("A A/B B"), goal("A A A/B B B"));
    let mut game = dealt(Steps, large.size(), large, 3, 1);
    let before = format!("{game:?}");
    let message = |error: Option<Error>| error.unwrap().to_string();
    let other_size = "the board is 3x2, and its goal is 2x2";
    assert_eq!(message(game.deal(small, 3, 1, 0).err()), other_size);
    assert_eq!(message(Game::new(Steps, large.size(), small, [0; 999]).err()), other_size);
    assert_eq!(message(Level::new(Steps, &large, &small, []).err()), other_size);
    assert_eq!(message(game.press(row(2, 1)).err()), "a 3x2 board has no move of row 3 by 1");
    assert_eq!(
        message(game.save(SaveTag::default(), &mut [0; 100]).err()),
        "a saved game takes 232 bytes, and there is room for 100"
    );
    assert_eq!(
        message(Game::new(Steps, size("5x5"), Sorted, [0; 532]).err()),
        "too little memory: 533 16-bit words are needed, and there are 532"
    );
    assert_eq!(format!("{game:?}"), before);
}

#[test]
fn the_count_to_go_outlasts_a_save_and_the_last_twenty_presses_can_be_undone() {
    let size = size("5x5");
    let mut game = dealt(Steps, size, Sorted, 17, 1);
    let presses = Vec::from_iter(size.random_moves(Moves, &mut Scrambler::new(0), 25));
    presses.iter().for_each(|&mv| game.press(mv).unwrap());
    game.step(2_000);
    let mut page = [0xFF; 1024];
    assert_eq!(game.save(SaveTag::default(), &mut page), Ok(576));
    let mut loaded = Game::compact(Steps, size, Sorted, [0; 4096]).unwrap();
    loaded.load(&page).unwrap();
    assert!(loaded.plan().eq(game.plan()));
    assert!(std::iter::from_fn(|| loaded.undo()).eq(presses[5..].iter().rev().copied()));
    assert_eq!(loaded.spent(), presses[..5].iter().map(|&mv| size.cost(Steps, mv)).sum::<usize>());
}

const TAG: SaveTag = SaveTag { number: 70_000, extra: *b"a campaign's own" };

/// Stored data, laid out as `docs/formats.md` says, which every later release must open. A 3x2 level
/// of par 2, after one press.
fn stored(in_steps: bool) -> Vec<u8> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let (flags, len, goal, plans) = match in_steps {
        true => (3, 232, words(&[7, 7, 300, 8, 8, 0]), [vec![1, 64], vec![3, 1, 64]]),
        false => (6, 192, vec![], [words(&[2, 1025]), words(&[34, 2, 1025])]),
    };
    let boards = match in_steps {
        true => [[300, 8, 7, 7, 8, 9], [300, 8, 7, 9, 7, 8]],
        false => [[3, 4, 2, 1, 5, 6], [3, 4, 2, 6, 1, 5]],
    };
    let mut bytes =
        [&[1, flags, 3, 2, len, 0, 0, 0], &TAG.number.to_le_bytes()[..], &TAG.extra].concat();
    bytes.extend(words(&[1, 33]));
    bytes.resize(70, 0);
    bytes.extend(goal);
    for (index, plan) in plans.into_iter().enumerate() {
        bytes.extend([words(&boards[index]), words(&[2 + index as u16]), plan].concat());
    }
    bytes.resize(len.into(), 0);
    crate::model::sealed(bytes)
}

#[test]
fn stored_games_open_whole_and_are_saved_in_the_same_bytes() {
    fn check<G: GoalMut>(game: &mut Game<Vec<u16>, G>, stored: &[u8], start: [u16; 6]) {
        assert_eq!((game.load(stored), SaveTag::of_grid(stored)), (Ok(()), Ok(TAG)));
        let mut bytes = vec![0xFF; stored.len()];
        assert_eq!(game.save(TAG, &mut bytes), Ok(stored.len()));
        assert_eq!(bytes, stored);
        assert_eq!((game.par(), game.is_par_proven(), game.spent()), (2, true, 1));
        assert_eq!([game.undo(), game.undo()], [Some(row(1, 1)), None]);
        assert_eq!([game.board().tiles(), game.level().board().tiles()], [start; 2]);
    }
    let size = size("3x2");
    let mut game = blank(Steps, size, Board::sorted(size));
    check(&mut game, &stored(true), [300, 8, 7, 7, 8, 9]);
    assert_eq!(game.goal().tiles(), [7, 7, 300, 8, 8, 0]);
    check(&mut blank(Moves, size, Sorted), &stored(false), [3, 4, 2, 1, 5, 6]);
}

#[test]
fn a_save_that_is_blank_torn_or_makes_no_sense_changes_nothing() {
    let (size, whole) = (size("3x2"), stored(true));
    let mut game = dealt(Steps, size, Board::sorted(size), 17, 1);
    let mut older = whole.clone();
    game.save(SaveTag::default(), &mut older).unwrap();
    let mut refusal = |bytes: &[u8]| {
        let (error, mut now) = (game.load(bytes).unwrap_err(), older.clone());
        game.save(SaveTag::default(), &mut now).unwrap();
        assert_eq!(now, older);
        error
    };
    for before in [vec![0; whole.len()], vec![0xFF; whole.len()], older.clone()] {
        for written in 1..whole.len() {
            let torn = [&whole[..written], &before[written..]].concat();
            assert!(torn == before || refusal(&torn) == RestoreError::Damaged, "{written}");
            assert_eq!(refusal(&whole[..written]), RestoreError::Damaged);
        }
    }
    assert_eq!([refusal(&[0; 300]), refusal(&[0xFF; 300])], [RestoreError::Blank; 2]);
    for (place, byte, error) in [
        (0, 2, RestoreError::Version(2)),
        (1, 2, RestoreError::OtherMetric),
        (1, 7, RestoreError::OtherPuzzle),
        (3, 3, RestoreError::OtherPuzzle),
        // A par beyond the bytes, a press that is no move, another goal, and a plan that misses it.
        (95, 1, RestoreError::Damaged),
        (30, 32, RestoreError::Damaged),
        (70, 9, RestoreError::Damaged),
        (112, 2, RestoreError::Damaged),
    ] {
        let mut bytes = whole.clone();
        bytes[place] = byte;
        assert_eq!(refusal(&crate::model::sealed(bytes)), error, "{place}");
    }
}

#[test]
fn the_two_halves_have_the_same_names() {
    let text = "1 2 15 4/7 8 3 6/9 10 5 12/13 14 11 16";
    let mut board: Board = text.parse().unwrap();
    assert_eq!((board.to_packed(), board.is_solved()), (Some(crate::board(text).into()), false));
    assert!(Board::sorted(size("5x3")).is_solved());
    assert_eq!(Board::sorted(size("8x2")).to_packed(), None);
    board.tiles_mut()[3] = 0;
    let pattern = board.to_pattern().unwrap();
    assert!(board.to_packed().is_none() && Board::from(pattern) == board);
    for tile in [17, 257] {
        board.tiles_mut()[3] = tile;
        assert_eq!((board.to_packed(), board.to_pattern()), (None, None));
    }
    assert_eq!(u16::from(row(1, 2)), 34);
    let game = rubik_square::Game::start(Steps, pattern, 3, 1);
    assert_eq!(game.plan().len(), game.par());
}
