//! Every new function, constant, field and variant.

use std::iter::FusedIterator;

use rubik_square::{
    Board, BoardError, BoardProblem, Game, Guide, Hint, JUDGE_WORK, Legend, Metric, Move, Moves,
    NoSolution, Notation, ParseError, ParseErrorKind, Pattern, Problem, Puzzle, QUICK_WORK,
    RestoreError, SAVE_LEN, Scrambler, Search, Solution, Status, Steps, Symbol, Tiles, ToPattern,
    Unreachable, Word, is_title, words,
};

/// Needs 2 moves, or 3 steps.
const SAMPLE: Board = packed(0xFADC_B498_5276_3E10);
/// Needs 14 steps.
const SHUFFLED: Board = packed(0xFDC8_0369_2451_7BEA);
/// `AAAA BBBB CCCC DDDD`.
const COLOURS: Pattern = Pattern::from_bits(0x3333_2222_1111_0000, 0);
/// Needs 6 moves, or 8 steps, to match `COLOURS`.
const MIXED: Tiles = Tiles::from_bits(0x3331_1020_0112_3022);
const FIRST_ROW: Pattern = Pattern::from_bits(Board::SOLVED.to_bits(), 0xFFF0);

const fn packed(bits: u64) -> Board {
    let Ok(board) = Board::from_bits(bits) else { panic!("not a board") };
    board
}

fn spelt(moves: &[Move]) -> String {
    Notation::Loopover.display(moves).to_string()
}

/// Compiles only while each of these stays `const`, with the same types.
const fn _in_constants<P: BoardProblem, M: Metric>(
    problem: P,
    search: &Search<P>,
    guide: &Guide<P>,
    game: &Game<M>,
    legend: &Legend,
) {
    let _: (Result<Tiles, BoardError>, u64, [u8; 16]) =
        (Tiles::from_tiles([1; 16]), MIXED.to_bits(), MIXED.to_tiles());
    let _: [Tiles; 3] = [MIXED.apply(Move::ALL[0]), MIXED.apply_all(&[]), game.tiles()];
    let _: (Result<Pattern, BoardError>, (u64, u16), [u8; 16]) =
        (Pattern::from_tiles([0; 16]), COLOURS.to_bits(), COLOURS.to_tiles());
    let _: [Pattern; 2] = [game.goal(), legend.pattern()];
    let _: [bool; 3] = [COLOURS.matches(MIXED), game.is_dealing(), game.is_par_proven()];
    let _: [usize; 4] = [game.par(), game.spent(), search.depth(), Guide::<P>::MAX_PLAN_LEN];
    let _: ([u64; 2], &Guide<ToPattern<M>>) = ([search.work(), guide.work()], game.guide());
    let _: [Puzzle<P>; 2] =
        [Puzzle::new(problem, SAMPLE).apply_all(&[]), Puzzle::to_board(problem, SAMPLE, SAMPLE)];
    static _SEARCHES: [Search<Steps>; 2] = [
        Puzzle::new(Steps, SAMPLE).search(9usize),
        Puzzle::new(Steps, SAMPLE).quick_search(9usize),
    ];
}

#[test]
fn constants() {
    let _: [u32; 2] = [JUDGE_WORK, QUICK_WORK];
    let _: [u8; 48] = [0; SAVE_LEN];
    const { assert!(Solution::MAX_LEN >= 32 && Scrambler::MAX_STEP_DISTANCE >= 16) };
    const { assert!(Guide::<Moves>::MAX_PLAN_LEN <= 32 && Guide::<Steps>::MAX_PLAN_LEN <= 41) };
}

#[test]
fn tiles_and_patterns() {
    let cells = [3, 3, 1, 4, 3, 2, 2, 1, 1, 3, 1, 2, 2, 4, 4, 4];
    assert_eq!((Tiles::from_tiles(cells), MIXED.to_tiles()), (Ok(MIXED), cells));
    assert_eq!(Tiles::from_tiles([0; 16]), Err(BoardError::OutOfRange { cell: 0, tile: 0 }));
    assert_eq!(Pattern::from_tiles([17; 16]), Err(BoardError::OutOfRange { cell: 0, tile: 17 }));
    assert_eq!(Tiles::from(SAMPLE).apply(Move::ALL[5]), SAMPLE.apply(Move::ALL[5]).into());
    assert_eq!(Board::try_from(Tiles::from(SAMPLE)), Ok(SAMPLE));
    assert!(matches!(Board::try_from(MIXED), Err(BoardError::Repeated { .. })));
    assert_eq!(format!("{MIXED}"), "3 3 1 4\n3 2 2 1\n1 3 1 2\n2 4 4 4");
    assert_eq!(format!("{MIXED:#}"), "3 3 1 4 3 2 2 1 1 3 1 2 2 4 4 4");

    assert_eq!(Pattern::from_tiles(FIRST_ROW.to_tiles()), Ok(FIRST_ROW));
    assert_eq!(FIRST_ROW.to_tiles()[3..5], [4, 0]);
    assert_eq!((FIRST_ROW.filled(), COLOURS.filled().into()), (Board::SOLVED.into(), COLOURS));
    assert!(Pattern::from(SAMPLE).matches(SAMPLE.into()) && !FIRST_ROW.matches(SAMPLE.into()));
    assert_eq!(format!("{FIRST_ROW}"), "1 2 3 4\n. . . .\n. . . .\n. . . .");
    assert_eq!(format!("{FIRST_ROW:#}"), "1 2 3 4 . . . . . . . . . . . .");

    let refused = Puzzle::to_pattern(Moves, SAMPLE.into(), COLOURS);
    assert!(matches!(refused, Err(Unreachable { tile: 1u8, wanted: 4u8, found: 1u8, .. })));
}

/// Every way to solve a puzzle that is within 7 gives `answer` first.
fn assert_solves<P: Problem + 'static>(puzzle: Puzzle<P>, answer: &str) {
    fn lasting(
        all: impl FusedIterator<Item = Solution> + Clone + Send + Sync + 'static,
    ) -> Vec<Solution> {
        all.collect()
    }
    let solution: Solution = puzzle.solve();
    assert_eq!(spelt(&solution), answer);
    assert!(!puzzle.is_solved() && puzzle.apply_all(&solution).is_solved());
    assert_eq!((puzzle.solve_quick(), puzzle.hint()), (solution.clone(), solution.hint()));
    assert_eq!(puzzle.solve_within(usize::MAX).as_ref(), Ok(&solution));
    assert_eq!(puzzle.solve_within(1).map_err(NoSolution::max_moves), Err(1));
    assert_eq!(puzzle.quick_search(usize::MAX).run().as_ref(), Ok(&solution));

    let mut search: Search<P> = puzzle.search(solution.len());
    for shortest in lasting(puzzle.shortest_solutions()) {
        while search.step(3u32) == Status::Searching {}
        assert_eq!(search.status(), Status::Solved(shortest));
        search.find_next();
    }
    assert_eq!(search.step(u32::MAX), Status::Exhausted);
    assert_eq!(puzzle.shortest_solutions().next(), Some(solution));
}

#[test]
fn puzzles() {
    // No parameter means `Moves`.
    let in_moves: Puzzle = Puzzle::new(Moves, SAMPLE);
    let _: (Search, Guide) = (in_moves.search(7), Guide::new(in_moves));
    assert_solves(in_moves, "-1C2 2R1");
    assert_solves(Puzzle::new(Steps, SAMPLE), "-1C2 1R1 1R1");
    assert_solves(Puzzle::to_board(Moves, Board::SOLVED, SAMPLE), "2R1 1C2");
    assert_solves(Puzzle::to_pattern(Moves, MIXED, COLOURS).unwrap(), "2C0 -1R3 2C1 -1C3 -1R2 2C1");
    let answer = in_moves.solve();
    assert_eq!([Moves.cost(&answer), Steps.cost(&answer)], [2usize, 3]);
    assert_eq!(SHUFFLED.apply_all(&Puzzle::new(Steps, SHUFFLED).solve_quick()), Board::SOLVED);
}

/// Exact answers stay the same, move for move. A line has a metric, a kind of goal, the goal, the
/// board and the answer.
#[test]
fn exact_answers() {
    for line in include_str!("answers.txt").lines() {
        let (question, answer) = line.split_once(" # ").unwrap();
        let [metric, kind, goal, board] = Vec::from_iter(question.split(' ')).try_into().unwrap();
        let mut legend: Legend = goal.parse().unwrap();
        let (tiles, pattern) = (legend.read(board).unwrap(), legend.pattern());
        let solution = match (metric, kind) {
            ("moves", "to-pattern") => Puzzle::to_pattern(Moves, tiles, pattern).unwrap().solve(),
            ("steps", "to-pattern") => Puzzle::to_pattern(Steps, tiles, pattern).unwrap().solve(),
            ("steps", "to-board") => {
                Puzzle::to_board(Steps, board.parse().unwrap(), goal.parse().unwrap()).solve()
            }
            _ => panic!("{line}"),
        };
        assert_eq!(spelt(&solution), answer, "{question}");
    }
}

#[cfg(feature = "tables")]
#[test]
fn a_bound_in_lent_memory() {
    use rubik_square::{LARGE_BOUND_LEN, LargeBound};

    fn _in_moves(memory: &mut [u64; LARGE_BOUND_LEN]) -> LargeBound<'_, Moves> {
        LargeBound::new(Moves, memory)
    }
    let (mut memory, mut reports) = ([u64::MAX; 1000], 0);
    let bound = LargeBound::with_progress(Steps, &mut memory, |done: u32, parts: u32| {
        assert!(done <= parts);
        reports += 1;
    });
    assert!(reports > 0);
    assert_eq!(Puzzle::new(bound, SHUFFLED).solve(), Puzzle::new(Steps, SHUFFLED).solve());
}

fn assert_guides<P: Problem>(puzzle: Puzzle<P>, shortest: usize) {
    let mut guide: Guide<P> = Guide::new(puzzle);
    let mut before = (Guide::<P>::MAX_PLAN_LEN, guide.work());
    loop {
        let has_more_to_do: bool = guide.step(50u32);
        assert!(puzzle.apply_all(guide.plan()).is_solved() && guide.at_least() <= shortest);
        assert!(guide.plan().len() <= before.0 && guide.work() <= before.1 + 50);
        before = (guide.plan().len(), guide.work());
        if !has_more_to_do {
            break;
        }
    }
    assert!(guide.is_proven_shortest() && guide.plan().len() == shortest);

    let stray = Move::ALL[0];
    guide.play(stray);
    assert!(guide.plan().len() <= shortest + 1);
    let mut left = puzzle.apply_all(&[stray]);
    while let Some(Hint { next, remaining, .. }) = guide.hint() {
        guide.play(next);
        left = left.apply_all(&[next]);
        assert_eq!(guide.plan().len(), remaining - 1);
    }
    assert!(left.is_solved());
}

#[test]
fn guides() {
    assert_guides(Puzzle::new(Moves, "BACD EFGH IJKL MNOP".parse().unwrap()), 8);
    assert_guides(Puzzle::new(Steps, SAMPLE), 3);
    assert_guides(Puzzle::to_pattern(Moves, MIXED, COLOURS).unwrap(), 6);
    assert_guides(Puzzle::to_pattern(Steps, MIXED, COLOURS).unwrap(), 8);
}

fn assert_plays<M: Metric>(metric: M, half_turn_costs: usize) {
    let mut game: Game<M> = Game::start(metric, COLOURS, 4u8, 2549u64);
    let _: bool = game.step(1000u32);
    assert!(!game.is_dealing());
    while game.step(1000) {}
    let dealt = game.tiles();
    assert_eq!((game.goal(), game.par(), game.is_par_proven()), (COLOURS, 4, true));
    assert_eq!(Puzzle::to_pattern(metric, dealt, COLOURS).unwrap().solve().len(), 4);

    let half_turn = Move::from_byte(18).unwrap();
    game.press(half_turn);
    assert_eq!((game.tiles(), game.spent()), (dealt.apply(half_turn), half_turn_costs));
    assert_eq!([game.undo(), game.undo()], [Some(half_turn), None]);
    assert_eq!((game.tiles(), game.spent()), (dealt, 0));
    while let Some(hint) = game.hint() {
        assert_eq!(game.guide().plan()[0], hint.next);
        game.press(hint.next);
    }
    assert!(game.is_solved() && COLOURS.matches(game.tiles()));

    let saved: [u8; SAVE_LEN] = game.save();
    game.restart(FIRST_ROW, 2u8, 0u64);
    assert_eq!((game.goal(), game.spent()), (FIRST_ROW, 0));
    assert_eq!((game.load(&[0; SAVE_LEN]), game.goal()), (Err(RestoreError::Blank), FIRST_ROW));
    assert_eq!((game.load(&saved), game.goal(), game.is_solved()), (Ok(()), COLOURS, true));
    assert!(Game::<M>::default().is_solved());
}

#[test]
fn games() {
    assert_plays(Moves, 1);
    assert_plays(Steps, 2);
}

#[test]
fn legends() {
    let mut legend: Legend = "RRRR .... .... YYYY".parse().unwrap();
    let tiles: Tiles = legend.read("rrrr gggg bbbb yyyy").unwrap().apply(Move::ALL[12]);
    assert_eq!(format!("{legend}"), "R R R R\n. . . .\n. . . .\nY Y Y Y");
    assert_eq!(format!("{legend:#}"), "R R R R . . . . . . . . Y Y Y Y");
    assert_eq!(format!("{}", legend.display(tiles)), "Y R R R\nR G G G\nG B B B\nB Y Y Y");
    assert_eq!(format!("{:#}", legend.display(tiles)), "Y R R R R G G G G B B B B Y Y Y");
    let symbols: [Symbol; 16] = legend.symbols(tiles);
    assert_eq!(format!("{:>2}", symbols[1]), " R");

    use ParseErrorKind::{BadCell, DotInBoard, Lacking, TooFewCells};
    let mut fault = |text| legend.read(text).unwrap_err().kind();
    assert!(matches!(fault("RRRR"), TooFewCells { found: 4u8, .. }));
    assert_eq!([fault("RRRR GGGG BBBB YYY?"), fault("RRRR GGGG BBB. YYYY")], [BadCell, DotInBoard]);
    assert!(matches!(
        fault("RRRG GGGG BBBB YYYY"),
        Lacking { tile, wanted: 4u8, found: 3u8, .. } if tile == symbols[1]
    ));
}

#[test]
fn how_a_text_is_read() {
    let titled: Result<(Board, u32), ParseError> =
        Board::parse_titled("Board 1:\nABOD GHCF IJEL MNKP");
    assert_eq!(
        (titled, Board::parse_titled("ABODGHCFIJELMNKP")),
        (Ok((SAMPLE, 1)), Ok((SAMPLE, 0)))
    );
    assert!(is_title("Board 1:") && !is_title("1 2 3 4"));
    let found = words("2/\n[15, 3] # the rest").clone();
    let found = found.map(|Word { text, line, column, .. }| (text, line, column));
    assert_eq!(Vec::from_iter(found), [("2", 1u32, 1u32), ("15", 2, 2), ("3", 2, 6)]);
    let steps = Notation::Steps.parse_in(Steps, "R0 R0").clone();
    assert_eq!(steps.collect::<Result<Vec<Move>, ParseError>>().unwrap(), [Move::ALL[0]; 2]);
    assert_eq!(Vec::from_iter(Notation::Steps.parse_in(Moves, "R0 R0")), [Ok(Move::ALL[1])]);
}
