//! The calls for boards of any size.

use core::hash::{Hash, Hasher};
use core::hint::black_box;
use core::str::FromStr;

use rubik_square::grid::*;
use rubik_square::{Axis, Metric, Moves, Notation, Pattern, SaveTag, Scrambler, Steps, Tiles};

use crate::{Sink, any, debug, show, show_either};

type Lent = Board<&'static mut [u16]>;

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        black_box(bytes);
    }

    fn finish(&self) -> u64 {
        any()
    }
}

fn sizes_and_moves(size: Size, mv: Move) {
    show_either(Size::new(any(), any()));
    black_box((size.width(), size.height(), size.cells()));
    show_either(size.inverse(mv));
    black_box((Move::new(black_box(Axis::Row), any(), any()), Move::from_bits(any())));
    black_box((mv.to_bits(), mv.axis(), mv.index(), mv.shift(), mv.to_packed()));
    black_box(u16::from(mv));
    debug(Move::from(black_box(rubik_square::Move::ALL[0])));
}

fn boards(board: &mut Lent, size: Size, mv: Move) {
    show_either(Board::sorted_in(size, any::<&mut [u16]>()));
    black_box((board.size(), board.tiles(), *board == black_box(Board::sorted(size))));
    black_box(board.tiles_mut());
    black_box((board.apply(mv), board.apply_all(black_box([mv; 2])))).0.ok();
    board.shuffle(&mut Scrambler::new(any()));
    board.fill_open_cells();
    black_box((board.is_solved(), board.to_packed(), board.to_pattern()));
    Board::hash(board, &mut Sink);
    debug(Board::from(any::<rubik_square::Board>()));
    debug(Board::from(Tiles::from_bits(any())));
    debug(Board::from(Pattern::from_bits(any(), any())));
}

fn text(board: &Lent, size: Size, mv: Move) {
    let alphabet = black_box(Alphabet::Letters);
    show_either(Size::from_str(any()));
    show_either(Board::from_str(any()));
    black_box(Board::parse(any(), any()).map_err(|error| (error.line(), error.column()))).ok();
    black_box(Board::parse_goal(any(), any()).map_err(|error| show(error.kind()))).ok();
    show_either(board.parse_board(any(), alphabet));
    show(ParseError::from(black_box(Error::OddPermutation)));
    show(board.display(alphabet));
    show(alphabet.symbol(any()));
    show(size.display_moves(black_box(Notation::Judge), black_box([mv; 2])));
}

fn lessons<M: Metric>(metric: M, lesson: Lesson) {
    black_box((lesson.kind(), lesson.tile(), lesson.from(), lesson.to(), lesson.is_placed(any())));
    lesson.moves(metric).for_each(show);
    show(lesson.display(any::<u8>()));
    show(lesson);
}

fn solving<M: Metric>(metric: M, board: &Lent, goal: impl Goal + Copy, mv: Move) {
    black_box((
        board.matches(&goal),
        board.check(&goal),
        least_memory(metric, board.size(), &goal),
    ))
    .1
    .ok();
    if let Ok(Some(lesson)) = black_box(board.lesson(&goal)) {
        lessons(metric, lesson);
    }
    black_box(Planner::compact(metric, board, goal, any::<&mut [u16]>())).ok();
    if let Ok(mut planner) = black_box(Planner::new(metric, board, goal, any::<&mut [u16]>())) {
        black_box(planner.step(any()));
        black_box(black_box(&mut planner).play(mv)).ok();
        black_box(black_box(&mut planner).restart(board)).ok();
        black_box(black_box(&mut planner).offer(black_box([mv; 2]))).ok();
        debug(planner.hint());
        planner.plan().for_each(show);
        black_box((planner.board(), planner.at_least(), planner.is_proven_shortest()));
        black_box(planner.work());
        debug(planner);
    }
}

fn playing<M: Metric, G: GoalMut + Clone>(metric: M, board: &Lent, mut goal: G, mv: Move) {
    let size = board.size();
    black_box((least_game_memory(metric, size, &goal), save_len(metric, size, &goal)));
    black_box((GoalMut::tiles_mut(&mut goal), SaveTag::of_grid(any()).ok()));
    if let Ok(game) = &mut black_box(Game::compact(metric, size, goal.clone(), [0; 600])) {
        black_box(game.load(any())).ok();
    }
    let Ok(mut game) = black_box(Game::new(metric, size, goal.clone(), any::<&mut [u16]>())) else {
        return;
    };
    if let Ok(level) = black_box(Level::new(metric, board, &goal, black_box([mv; 2]))) {
        black_box((level.board(), level.goal(), level.plan(), level.is_in_steps()));
        black_box((level.par(), level.is_par_proven()));
        black_box(black_box(&mut game).set_level(&level.with_par_proven())).ok();
    }
    black_box(black_box(&mut game).deal(goal.clone(), any(), any(), any())).ok();
    let scrambler = &mut Scrambler::new(any());
    black_box(black_box(&mut game).deal_at_distance(goal, any(), scrambler, any())).ok();
    black_box(black_box(&mut game).load(any())).ok();
    black_box(black_box(&mut game).step(any()));
    black_box(black_box(&mut game).press(mv)).ok();
    black_box(black_box(&mut game).undo());
    black_box(&mut game).retry();
    black_box(game.save(any(), any())).ok();
    game.plan().chain(game.level().plan()).for_each(show);
    black_box((game.hint(), game.board(), game.goal(), game.par(), game.is_par_proven()));
    black_box((game.spent(), game.is_solved(), game.is_dealing(), game.is_easier_than_asked()));
    debug(game);
}

fn in_metric<M: Metric>(metric: M, board: &mut Lent, size: Size, mv: Move) {
    black_box(size.cost(metric, mv));
    size.random_moves(metric, &mut Scrambler::new(any()), any()).for_each(show);
    size.parse_moves(black_box(Notation::Judge), metric, any()).for_each(show_either);
    board.scramble(metric, &mut Scrambler::new(any()), any());
    solving(metric, board, Sorted, mv);
    solving(metric, board, black_box(Board::sorted(size)), mv);
    playing(metric, board, Sorted, mv);
    playing(metric, board, black_box(Board::sorted(size)), mv);
}

pub fn all() {
    let size = black_box(Size::FOUR);
    let (Some(mv), Ok(mut board)) = black_box((Move::from_bits(1), Lent::new(size, any()))) else {
        return;
    };
    sizes_and_moves(size, mv);
    boards(&mut board, size, mv);
    text(&board, size, mv);
    in_metric(Moves, &mut board, size, mv);
    in_metric(Steps, &mut board, size, mv);
}
