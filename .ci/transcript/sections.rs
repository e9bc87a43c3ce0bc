//! What is run and printed, the same on every target. Only what follows a `#` may vary with the
//! library's features.
//!
//! What runs on AVR formats nothing. `core::fmt` there takes arguments at an odd address for a plain
//! string, and AVR's stack is not aligned.

use core::fmt::{self, Write};
use core::hint::black_box;

use rubik_square::*;

const COLOURS: Pattern = Pattern::from_bits(0x3333_2222_1111_0000, 0);
const FIRST_ROW: Pattern = Pattern::from_bits(Board::SOLVED.to_bits(), 0xFFF0);

/// Features choose the sections, since an ATmega's flash holds few at a time.
/// Its RAM also holds the constants, so each section gets its own frame.
pub fn transcript(out: &mut dyn Write) -> fmt::Result {
    let scrambler = &mut Scrambler::new(black_box(2549));
    if cfg!(feature = "search") {
        exact(Moves, scrambler, out)?;
    }
    if cfg!(feature = "steps") {
        exact(Steps, scrambler, out)?;
    }
    if cfg!(feature = "patterns") {
        patterns(Steps, scrambler, out)?;
    }
    if cfg!(feature = "text") {
        meet(scrambler.scramble(3), out)?;
        read(out)?;
    }
    if cfg!(feature = "quick") {
        let goal = scrambler.shuffle();
        search(&mut Search::new(scrambler.shuffle(), Options::new().quick(true).goal(goal)), out)?;
    }
    if cfg!(feature = "guide") {
        guide(Puzzle::new(Moves, scrambler.shuffle()), out)?;
    }
    if cfg!(feature = "game") {
        for (goal, difficulty) in [(COLOURS, 4), (FIRST_ROW, 3), (Board::SOLVED.into(), 99)] {
            game(goal, difficulty, out)?;
        }
        let shared = Level::from_code(black_box("L1-08B0-148K-1243-6C00-202B-8M9V"));
        level(shared.map_err(|_| fmt::Error)?, out)?;
    }
    if cfg!(feature = "tutor") {
        tutor(scrambler, out)?;
    }
    if cfg!(feature = "planner") {
        planner(scrambler, out)?;
    }
    if cfg!(feature = "grid-game") {
        for difficulty in [12, 99] {
            grid_game(difficulty, out)?;
        }
    }
    #[cfg(feature = "samples")]
    samples(scrambler, out)?;
    out.write_str("done\n")
}

#[cfg(feature = "samples")]
fn samples(scrambler: &mut Scrambler, out: &mut dyn Write) -> fmt::Result {
    let lines = |file: &'static str| file.lines().filter(|line| !line.starts_with('#'));
    let boards = |file| lines(file).map(|line| line.parse::<Board>().map_err(|_| fmt::Error));
    let shuffled = include_str!("../../tests/data/shuffled.txt");
    let near = boards(include_str!("../../tests/data/seven.txt"))
        .chain(boards(include_str!("../../tests/data/mixed.txt")));
    for board in near.chain(boards(shuffled).step_by(20)) {
        search(&mut Puzzle::new(Moves, board?).search(usize::MAX), out)?;
    }
    for board in boards(shuffled).chain(boards(include_str!("../../tests/data/hard.txt"))) {
        search(&mut Puzzle::new(Moves, board?).quick_search(usize::MAX), out)?;
        search(&mut Puzzle::new(Steps, board?).quick_search(usize::MAX), out)?;
        search(&mut Puzzle::new(Steps, board?).search(11), out)?;
    }
    for line in lines(include_str!("../../tests/data/patterns.txt")) {
        let (tiles, goal) = line.split_once(' ').ok_or(fmt::Error)?;
        let mut legend: Legend = goal.parse().map_err(|_| fmt::Error)?;
        let tiles = legend.read(tiles).map_err(|_| fmt::Error)?;
        search(&mut to_pattern(Moves, tiles, legend.pattern())?.search(7), out)?;
        search(&mut to_pattern(Steps, tiles, legend.pattern())?.quick_search(usize::MAX), out)?;
    }
    for goal in [COLOURS, FIRST_ROW, Board::SOLVED.into()] {
        for difficulty in [9, 16, 17] {
            let mut game = Game::<Steps>::default();
            game.deal(goal, difficulty, black_box(2549), DEAL_WORK);
            game.step(DEAL_WORK);
            writeln!(out, "{}", game.level().ok_or(fmt::Error)?)?;
        }
    }
    // A large board in enough memory for the annealer's cold runs, and its hot ones.
    for steps in [25, 1_000] {
        let mut board = grid::Board::sorted(grid_size(10, 9)?);
        board.scramble(Steps, scrambler, steps);
        let planner = grid::Planner::new(Steps, &board, grid::Sorted, [0; 16_384]);
        let mut planner = planner.map_err(|_| fmt::Error)?;
        planner.step(black_box(10_000));
        writeln!(out, "{}", board.size().display_moves(Notation::Judge, planner.plan()))?;
    }
    let board = scrambler.shuffle();
    let moves = solve_quick(board);
    writeln!(out, "{board}\n{moves}\n{}", Notation::Loopover.display(&moves))?;
    guide(Puzzle::new(Steps, board), out)?;
    guide(to_pattern(Moves, scrambler.shuffle().into(), FIRST_ROW)?, out)
}

fn to_pattern<M: Metric>(
    metric: M,
    tiles: Tiles,
    goal: Pattern,
) -> Result<Puzzle<ToPattern<M>>, fmt::Error> {
    Puzzle::to_pattern(metric, tiles, goal).map_err(|_| fmt::Error)
}

#[inline(never)]
fn exact<M: Metric + BoardProblem>(
    metric: M,
    scrambler: &mut Scrambler,
    out: &mut dyn Write,
) -> fmt::Result {
    for length in 0..=9 {
        let board = scrambler.moves_in(metric, length).fold(Board::SOLVED, Board::apply);
        put("board", board.to_tiles(), out)?;
        search(&mut Puzzle::new(metric, board).search(7), out)?;
    }
    Ok(())
}

#[inline(never)]
fn patterns<M: Metric>(metric: M, scrambler: &mut Scrambler, out: &mut dyn Write) -> fmt::Result {
    for goal in [COLOURS, FIRST_ROW] {
        let tiles = scrambler.shuffle_tiles(goal.filled());
        search(&mut to_pattern(metric, tiles, goal)?.search(usize::MAX), out)?;
    }
    Ok(())
}

/// The work is printed too: it shows a bound that is still valid, but weaker than the host's.
#[inline(never)]
fn search<P: Problem>(search: &mut Search<P>, out: &mut dyn Write) -> fmt::Result {
    // A budget that a 16-bit counter would take for 0.
    match search.step(black_box(1 << 30)) {
        Status::Solved(moves) => put_moves(&moves, out)?,
        Status::Exhausted => out.write_str("none ")?,
        Status::Searching => out.write_str("unfinished ")?,
    }
    put("# depth", [search.depth() as u8], out)?;
    put("work", (search.work() as u32).to_be_bytes(), out)?;
    out.write_str("\n")
}

#[inline(never)]
fn guide<P: Problem>(puzzle: Puzzle<P>, out: &mut dyn Write) -> fmt::Result {
    let mut guide = Guide::new(puzzle);
    for (budget, mv) in [(0, Move::ALL[0]), (700, Move::ALL[14]), (700, Move::ALL[5])] {
        guide.step(black_box(budget));
        put("guide # least", [guide.at_least() as u8], out)?;
        put_moves(guide.plan(), out)?;
        out.write_str("\n")?;
        guide.play(mv);
    }
    Ok(())
}

/// The hints may vary with features, but the level must not.
#[inline(never)]
fn game(goal: Pattern, difficulty: u8, out: &mut dyn Write) -> fmt::Result {
    let mut game = Game::start(Steps, goal, difficulty, black_box(2549));
    game.step(black_box(200));
    put("dealt", game.level().ok_or(fmt::Error)?.to_bytes(), out)?;
    [0, 14, 5].into_iter().for_each(|index| game.press(Move::ALL[index]));
    game.undo();
    let saved = game.save();
    game = Game::restore(Steps, &saved).map_err(|_| fmt::Error)?;
    while let Some(hint) = game.hint() {
        game.press(hint.next);
    }
    put("game won", [goal.matches(game.tiles()).into()], out)?;
    put("# spent", [game.spent() as u8], out)?;
    put("saved", saved, out)?;
    out.write_str("\n")
}

fn grid_size(width: usize, height: usize) -> Result<grid::Size, fmt::Error> {
    grid::Size::new(black_box(width), black_box(height)).map_err(|_| fmt::Error)
}

/// Prints every lesson for two small boards, and the first few for the largest.
#[inline(never)]
fn tutor(scrambler: &mut Scrambler, out: &mut dyn Write) -> fmt::Result {
    let mut tiles = [0; grid::Size::MAX_CELLS];
    for (width, height, most_lessons) in [(4, 4, 16), (5, 6, 30), (20, 20, 3)] {
        let board = grid::Board::sorted_in(grid_size(width, height)?, &mut tiles[..]);
        let mut board = board.map_err(|_| fmt::Error)?;
        board.shuffle(scrambler);
        for _ in 0..most_lessons {
            let Some(lesson) = board.lesson(&grid::Sorted).map_err(|_| fmt::Error)? else { break };
            put("lesson", [lesson.kind() as u8, lesson.from() as u8, lesson.to() as u8], out)?;
            put("moves", lesson.moves(Moves).flat_map(|mv| mv.to_bits().to_be_bytes()), out)?;
            out.write_str("\n")?;
            board.apply_all(lesson.moves(Steps)).map_err(|_| fmt::Error)?;
        }
        put("solved", [board.matches(&grid::Sorted).into()], out)?;
        out.write_str("\n")?;
    }
    Ok(())
}

#[inline(never)]
fn planner(scrambler: &mut Scrambler, out: &mut dyn Write) -> fmt::Result {
    let mut board = grid::Board::sorted_in(grid_size(5, 5)?, [0; 25]).map_err(|_| fmt::Error)?;
    board.shuffle(scrambler);
    let mut memory = [0; 400];
    let planner = &mut grid::Planner::new(Steps, &board, grid::Sorted, &mut memory[..]);
    let planner = planner.as_mut().map_err(|_| fmt::Error)?;
    for mv in [Move::ALL[0], Move::ALL[14]] {
        planner.step(black_box(400));
        put("planner least", [planner.at_least() as u8], out)?;
        put("moves", planner.plan().flat_map(|mv| mv.to_bits().to_be_bytes()), out)?;
        out.write_str("\n")?;
        planner.play(mv.into()).map_err(|_| fmt::Error)?;
    }
    Ok(())
}

/// At 3x3 the dealer needs several rounds, and proves what it deals.
#[inline(never)]
fn grid_game(difficulty: u8, out: &mut dyn Write) -> fmt::Result {
    let (mut memory, mut saved) = ([0; 300], [0; 300]);
    let game = &mut grid::Game::new(Steps, grid_size(3, 3)?, grid::Sorted, &mut memory[..]);
    let game = game.as_mut().map_err(|_| fmt::Error)?;
    game.deal(grid::Sorted, difficulty, black_box(2549), 400).map_err(|_| fmt::Error)?;
    game.step(black_box(400));
    game.press(Move::ALL[1].into()).map_err(|_| fmt::Error)?;
    let tag = SaveTag { number: black_box(70_000), extra: [3; 16] };
    let len = game.save(tag, &mut saved).map_err(|_| fmt::Error)?;
    game.retry();
    game.load(&saved).map_err(|_| fmt::Error)?;
    put("par and spent", [game.par() as u8, game.spent() as u8], out)?;
    put("tiles", game.board().tiles().iter().map(|&tile| tile as u8), out)?;
    put("check", saved.into_iter().take(len).skip(len - 4), out)?;
    out.write_str("\n")
}

#[inline(never)]
fn level(level: Level, out: &mut dyn Write) -> fmt::Result {
    let mut game = Game::from_level(Steps, level).map_err(|_| fmt::Error)?;
    game.press(Move::ALL[14]);
    let saved = game.save_long(SaveTag { number: black_box(70_000), extra: [3; 16] });
    game.load_long(&saved).map_err(|_| fmt::Error)?;
    put("retried", [game.retry().into()], out)?;
    put("level", game.level().ok_or(fmt::Error)?.to_bytes(), out)?;
    // Its CRC stands for the save, since simavr breaks long lines.
    put("# saved", saved.into_iter().skip(LONG_SAVE_LEN - 4), out)?;
    out.write_str("\n")
}

#[inline(never)]
fn meet(board: Board, out: &mut dyn Write) -> fmt::Result {
    let mut buffer = [0; MeetSolver::buffer_len(1)];
    let solution =
        MeetSolver::new(&mut buffer).ok().and_then(|solver| solver.solve_within(board, 7).ok());
    put_moves(&solution.ok_or(fmt::Error)?, out)?;
    out.write_str("\n")
}

#[inline(never)]
fn read(out: &mut dyn Write) -> fmt::Result {
    for text in ["Game 1\nabod ghcf ijel mnkp", "1 2 65537"] {
        match black_box(text).parse::<Board>() {
            Ok(board) => put("inverse", board.inverse().to_tiles(), out)?,
            Err(error) => put("column", [error.column().unwrap_or(0) as u8], out)?,
        }
        out.write_str("\n")?;
    }
    Ok(())
}

fn put_moves(moves: &[Move], out: &mut dyn Write) -> fmt::Result {
    put("moves", moves.iter().map(|mv| mv.to_byte()), out)
}

/// A label, and bytes in hex.
fn put(label: &str, bytes: impl IntoIterator<Item = u8>, out: &mut dyn Write) -> fmt::Result {
    out.write_str(label)?;
    out.write_char(' ')?;
    for nibble in bytes.into_iter().flat_map(|byte| [byte / 16, byte % 16]) {
        out.write_char(char::from_digit(nibble.into(), 16).ok_or(fmt::Error)?)?;
    }
    out.write_char(' ')
}
