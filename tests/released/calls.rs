//! The calls that the release's README and manual show. `.ci/semver` holds the rest of the API.

use rubik_square::*;

fn sample() -> Board {
    "1 2 15 4 / 7 8 3 6 / 9 10 5 12 / 13 14 11 16".parse().unwrap()
}

/// Exact answers stay the same, move for move. A line has a metric, a kind of goal, the goal, the
/// board and the answer.
#[test]
fn exact_answers() {
    fn solve(metric: impl Metric + BoardProblem, kind: &str, goal: &str, board: &str) -> Solution {
        if kind == "to-board" {
            return Puzzle::to_board(metric, board.parse().unwrap(), goal.parse().unwrap()).solve();
        }
        let mut legend: Legend = goal.parse().unwrap();
        Puzzle::to_pattern(metric, legend.read(board).unwrap(), legend.pattern()).unwrap().solve()
    }
    for line in include_str!("answers.txt").lines() {
        let (question, answer) = line.split_once(" # ").unwrap();
        let solution = match Vec::from_iter(question.split(' '))[..] {
            ["moves", kind, goal, board] => solve(Moves, kind, goal, board),
            ["steps", kind, goal, board] => solve(Steps, kind, goal, board),
            _ => panic!("{line}"),
        };
        assert_eq!(Notation::Loopover.display(&solution).to_string(), answer, "{question}");
    }
}

#[test]
fn solvers() {
    let solution = solve(sample()).unwrap();
    assert_eq!(solution.to_string(), "2\n2 3 3\n1 2 2");
    assert!(verify(sample(), &solution) && solution.is_proven_shortest());
    assert_eq!([solve_any(sample()), solve_quick(sample())], [solution.clone(), solution.clone()]);
    assert_eq!(hint(sample()).map(|hint| (hint.next, hint.remaining)), Some((solution[0], 2)));
    assert_eq!(Puzzle::new(Steps, sample()).solve_quick().len(), 3);
    assert!(solve("BACD EFGH IJKL MNOP".parse().unwrap()).is_err());

    let mut search = Search::new(sample(), Options::new());
    while search.step(1) == Status::Searching {}
    assert!(search.work() <= u64::from(JUDGE_WORK.min(QUICK_WORK)));
    assert_eq!(search.status(), Status::Solved(solution));
    assert_eq!(Board::parse_titled("Level 1\nABOD GHCF IJEL MNKP"), Ok((sample(), 1)));
    assert_eq!(words("2/[2, 3] # the rest").count(), 3);
}

#[cfg(feature = "tables")]
#[test]
fn a_bound_in_lent_memory() {
    let mut memory = vec![0; LARGE_BOUND_LEN / 64];
    let bound =
        LargeBound::on_threads(Steps, &mut memory, |parts, job| (0..parts).for_each(|_| job()));
    assert_eq!(Puzzle::new(bound, sample()).solve(), Puzzle::new(Steps, sample()).solve());
}

#[test]
fn a_guide() {
    let mut guide = Guide::new(Puzzle::new(Steps, Scrambler::new(1).shuffle()));
    guide.step(500);
    for remaining in (1..=guide.plan().len()).rev() {
        let hint = guide.hint().unwrap();
        assert_eq!(hint.remaining, remaining);
        guide.play(hint.next);
    }
    assert!(guide.hint().is_none());
}

#[test]
fn a_game() {
    const LEVEL: Level = match Level::from_code("L1-FNQ5-MK19-7CFG-G022-BDAS") {
        Ok(level) => level,
        Err(_) => panic!(),
    };
    assert_eq!(Level::solve(Moves, LEVEL.tiles(), LEVEL.goal()), Ok(LEVEL));
    let designed = Level::new(Moves, LEVEL.tiles(), LEVEL.goal(), 9).unwrap();
    let mut game = Game::from_level(Moves, designed).unwrap();
    game.press(Move::ALL[0]);
    let saved = game.save_long(SaveTag { number: 3, extra: [0; 16] });
    assert_eq!((game.undo(), game.spent(), game.par()), (Some(Move::ALL[0]), 0, 9));
    game.set_level(LEVEL).unwrap();
    game.load_long(&saved).unwrap();
    assert_eq!(Game::restore(Moves, &game.save()).unwrap().spent(), 1);
    assert!(game.retry() && game.tiles() == LEVEL.tiles());

    let colours = "RRRR GGGG BBBB YYYY".parse().unwrap();
    let mut dealt = Game::default();
    dealt.deal(colours, 5, 2549, DEAL_WORK);
    for mut game in [dealt, Game::start(Steps, colours, 5, 2549)] {
        while game.is_dealing() {
            game.step(4);
        }
        while !game.is_solved() {
            game.step(4);
            game.press(game.hint().unwrap().next);
        }
        assert_eq!((game.spent(), game.par(), game.is_easier_than_asked()), (5, 5, false));
    }
}

#[test]
fn other_sizes() -> Result<(), Box<dyn std::error::Error>> {
    use grid::{AMPLE_MEMORY, Board, Planner, Size, Sorted, least_memory};

    let size = Size::new(5, 5)?;
    let mut board = Board::sorted(size);
    board.shuffle(&mut Scrambler::new(1));
    board.check(&Sorted)?;
    assert!(least_memory(Steps, size, &Sorted) <= 310.min(AMPLE_MEMORY));

    let mut planner = Planner::new(Steps, &board, Sorted, [0; 4096])?;
    planner.step(5_000);
    assert!(planner.at_least() <= planner.plan().len());
    let text = size.display_moves(Notation::Loopover, planner.plan()).to_string();
    for mv in size.parse_moves(Notation::Loopover, Steps, &text) {
        planner.play(mv?)?;
    }
    assert!(planner.board().matches(&Sorted));

    while let Some(lesson) = board.lesson(&Sorted)? {
        assert!(!lesson.to_string().is_empty());
        board.apply_all(lesson.moves(Moves))?;
    }
    assert!(board.matches(&Sorted));
    Ok(())
}
