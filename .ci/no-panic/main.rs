//! Calls the whole public API with arguments that the optimiser cannot see. The panic handler
//! calls a symbol that does not exist, so this links only if every path to it is gone.
//!
//! `uncalled` demands a direct call of each function: one passed as a value does not count.

#![no_std]
#![no_main]

mod grid;

use core::fmt::{self, Debug, Display, Write};
use core::hint::black_box;
use core::str::FromStr;

use rubik_square::*;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        black_box(Ok(()))
    }
}

fn show(value: impl Display) {
    let direct = fmt::from_fn(|f| black_box(&value).fmt(black_box(f)));
    let _ = write!(Sink, "{direct}");
}

fn debug(value: impl Debug) {
    let direct = fmt::from_fn(|f| black_box(&value).fmt(black_box(f)));
    let _ = write!(Sink, "{direct}");
}

fn show_either(result: Result<impl Display, impl Display>) {
    result.map_or_else(show, show);
}

fn any<T: Default>() -> T {
    black_box(T::default())
}

fn boards_and_moves(board: Board, mv: Move, moves: &[Move]) {
    show_either(Board::from_bits(any()));
    show_either(Board::from_tiles(any()));
    black_box((board.to_bits(), board.to_tiles(), board.is_solved(), board.inverse()));
    black_box((board.apply(mv), board.apply_all(moves), verify(board, moves)));
    show_either(Move::new(black_box(Axis::Row), any(), any()));
    show_either(Move::from_byte(any()));
    black_box((mv.to_byte(), mv.axis(), mv.index(), mv.shift(), mv.inverse()));
    show_either(Board::try_from(any::<u64>()));
    show_either(Board::try_from(any::<[u8; 16]>()));
    show_either(Move::try_from(any::<u8>()));
    black_box((u64::from(board), <[u8; 16]>::from(board), u8::from(mv)));
    debug(board);
    debug(mv);
}

fn text(moves: &[Move]) {
    let parsed = Board::from_str(any());
    black_box(parsed.map_err(|error| (error.kind(), error.line(), error.column()))).ok();
    show_either(parsed.map_err(|error| error.kind()));
    show_either(parsed);
    black_box((Board::parse_titled(any()).ok(), is_title(any())));
    words(any()).for_each(|word| _ = black_box(word));
    let notation = black_box(Notation::Judge);
    notation.parse(any()).for_each(show_either);
    show(notation.display(moves));
}

fn solvers(board: Board) {
    show_either(solve(board));
    black_box(solve_within(board, any()).map_err(|error| black_box(error).max_moves())).ok();
    let solution = black_box(solve_any(board));
    black_box((solution.hint(), solution.is_proven_shortest(), solve_quick(board), hint(board)));
    black_box((&*solution, solution.as_ref()));
    solution.into_iter().for_each(show);
    shortest_solutions(board).for_each(show);

    let _ = black_box((Options::new(), Options::default()));
    let options = any::<Options>().goal(any()).max_moves(any()).quick(any());
    stepped(Search::new(board, black_box(options)));
    black_box(solution.clone());

    black_box(MeetSolver::buffer_len(any()));
    match black_box(MeetSolver::new(any())) {
        Ok(solver) => {
            show_either(solver.solve_within(board, any()));
            black_box(solver.radius());
            debug(solver);
        }
        Err(error) => show(error),
    }
}

fn scrambles() {
    let mut scrambler = Scrambler::new(any());
    scrambler.moves(any()).for_each(show);
    black_box((scrambler.scramble(any()), scrambler.shuffle(), scrambler.at_distance(any())));
}

fn stepped<P: Problem>(search: Search<P>) {
    let mut search = black_box(search);
    let _ = black_box((search.step(any()), search.status()));
    black_box(&mut search).find_next();
    show_either(black_box(&mut search).run());
    black_box((search.depth(), search.work(), search.clone()));
}

fn puzzle<P: Problem>(puzzle: Puzzle<P>, mv: Move) {
    let puzzle = black_box(black_box(puzzle).apply_all(any()));
    black_box((puzzle.is_solved(), puzzle.solve(), puzzle.solve_quick(), puzzle.hint()));
    show_either(puzzle.solve_within(any()));
    puzzle.shortest_solutions().for_each(show);
    stepped(puzzle.search(any()));
    stepped(puzzle.quick_search(any()));

    let mut guide = black_box(Guide::new(puzzle));
    black_box(guide.step(any()));
    black_box(&mut guide).play(mv);
    black_box((guide.plan(), guide.hint(), guide.at_least(), guide.is_proven_shortest()));
    black_box((guide.work(), guide.clone()));
}

fn patterns(tiles: Tiles, goal: Pattern, mv: Move) {
    show_either(Tiles::from_tiles(any()));
    show_either(Board::try_from(tiles));
    black_box((tiles.to_bits(), tiles.to_tiles(), tiles.apply(mv), tiles.apply_all(any())));
    show_either(Pattern::from_tiles(any()));
    show_either(Pattern::from_str(any()));
    black_box((goal.to_bits(), goal.to_tiles(), goal.matches(tiles), goal.filled()));
    black_box((Tiles::from(any::<Board>()), Pattern::from(any::<Board>()), Pattern::from(tiles)));
    black_box(Scrambler::new(any()).shuffle_tiles(tiles));
    debug(tiles);
    debug(goal);
    if let Ok(mut legend) = black_box(Legend::from_str(any())) {
        show_either(legend.read(any()));
        legend.symbols(tiles).into_iter().for_each(show);
        show(legend.display(tiles));
        black_box(legend.pattern());
        show(legend);
    }
}

fn game<M: Metric>(metric: M, goal: Pattern, mv: Move) {
    let mut game = black_box(Game::start(metric, goal, any(), any()));
    black_box(game.step(any()));
    black_box(Game::<M>::default());
    black_box(&mut game).press(mv);
    black_box(&mut game).restart(goal, any(), any());
    black_box(black_box(&mut game).load(&black_box([0; SAVE_LEN]))).ok();
    black_box(black_box(&mut game).undo());
    black_box((game.is_dealing(), game.hint(), game.guide(), game.par(), game.is_par_proven()));
    black_box((game.spent(), game.is_solved(), game.tiles(), game.goal(), game.clone()));
    black_box(game.plan());
    black_box(Game::restore(metric, &black_box(game.save())).map_err(show)).ok();

    black_box(&mut game).deal(goal, any(), any(), any());
    black_box((black_box(&mut game).retry(), game.is_easier_than_asked()));
    let saved = black_box(game.save_long(any()));
    black_box(SaveTag::of(&saved)).ok();
    black_box(black_box(&mut game).load_long(&saved)).ok();
    black_box(Game::restore_long(metric, &saved)).ok();
    if let Some(level) = black_box(game.level()) {
        black_box(Game::from_level(metric, level)).ok();
        black_box(black_box(&mut game).set_level(level)).ok();
    }
}

fn levels<M: Metric>(metric: M, tiles: Tiles, goal: Pattern) {
    show_either(Level::solve(metric, tiles, goal));
    show_either(Level::from_code(any()));
    show_either(Level::from_str(any()));
    if let Ok(level) = black_box(Level::new(metric, tiles, goal, any())) {
        black_box((level.tiles(), level.goal(), level.is_in_steps(), level.par()));
        black_box((level.is_par_proven(), level.with_par_proven()));
        debug(level);
        show_either(Level::from_bytes(&black_box(level.to_bytes())));
    }
}

fn to_boards(problem: impl BoardProblem, mv: Move) {
    puzzle(Puzzle::new(problem, any()), mv);
    puzzle(Puzzle::to_board(problem, any(), any()), mv);
    black_box(Scrambler::new(any()).at_distance_in(problem, any()));
}

fn in_metric<M: Metric + BoardProblem>(metric: M, tiles: Tiles, goal: Pattern, mv: Move) {
    black_box(metric.cost(any()));
    black_box(Notation::Judge).parse_in(metric, any()).for_each(show_either);
    to_boards(metric, mv);
    Puzzle::to_pattern(metric, tiles, goal).map_or_else(show, |to_goal| puzzle(to_goal, mv));
    game(metric, goal, mv);
    levels(metric, tiles, goal);
    #[cfg(feature = "tables")]
    {
        debug(LargeBound::with_progress(metric, any(), |done, parts| _ = black_box((done, parts))));
        #[cfg(target_has_atomic = "32")]
        debug(LargeBound::on_threads(metric, any(), |_, job| black_box(job)()));
        to_boards(LargeBound::new(metric, any()), mv);
        LargeBound::from_filled(metric, any())
            .map_or_else(show, |bound| _ = black_box(bound.words()));
        LargeBound::from_filled_for_pattern(metric, goal, any()).map_or_else(show, debug);
        let bound = black_box(LargeBound::for_pattern(metric, goal, any()));
        bound.puzzle(tiles).map_or_else(show, |to_goal| puzzle(to_goal, mv));
    }

    let mut scrambler = Scrambler::new(any());
    scrambler.moves_in(metric, any()).for_each(show);
    black_box(scrambler.at_distance_from(metric, goal, any()));
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    boards_and_moves(any(), black_box(Move::ALL[0]), any());
    text(any());
    solvers(any());
    scrambles();
    grid::all();
    let (tiles, goal) = (Tiles::from_bits(any()), Pattern::from_bits(any(), any()));
    let mv = black_box(Move::ALL[0]);
    patterns(black_box(tiles), black_box(goal), mv);
    in_metric(Moves, black_box(tiles), black_box(goal), mv);
    in_metric(Steps, black_box(tiles), black_box(goal), mv);
    if cfg!(feature = "control") {
        show(Move::ALL[any::<usize>()]);
    }
}
