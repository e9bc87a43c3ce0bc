//! Searches and guides, each stepped beside its Rust twin.

use std::mem::MaybeUninit;
use std::ptr;

use capi::*;
use rubik_square::{
    Board, BoardProblem, Guide, Metric, Move, Moves, Problem, Puzzle, Search, Status, Steps, Tiles,
    ToPattern,
};

use super::{
    Answer, Input, assert_hints, assert_lists, c_pattern, move_byte, output, perhaps_faulty, status,
};

/// Two boards for C, and the puzzle or the error that they make.
pub fn boards<P: BoardProblem>(problem: P, input: &mut Input<'_>) -> (u64, u64, Answer<Puzzle<P>>) {
    let case = input.case().renamed(input.board());
    let [board, goal] =
        [case.tiles, case.goal].map(|board| perhaps_faulty(input, board.tiles().to_bits()));
    let puzzle = Board::from_bits(board)
        .and_then(|board| Ok(Puzzle::to_board(problem, board, Board::from_bits(goal)?)));
    (board, goal, puzzle.map_err(|_| RSQ_ERROR_BOARD))
}

/// Gives `init` tiles and a pattern, checks its verdict, and gives the puzzle if there is one.
fn with_pattern<M: Metric>(
    metric: M,
    input: &mut Input<'_>,
    init: impl FnOnce(rsq_tiles, *const rsq_pattern, *mut u8) -> rsq_status,
) -> Option<Puzzle<ToPattern<M>>> {
    let (case, mut lacking) = (input.pattern_case(false, 8), 0);
    let (tiles, goal) = (perhaps_faulty(input, case.tiles.tiles().to_bits()), case.goal.pattern());
    let puzzle = Puzzle::to_pattern(metric, Tiles::from_bits(tiles), goal);
    let expected = puzzle.map_or_else(|error| (RSQ_ERROR_UNREACHABLE, error.tile), |_| (RSQ_OK, 0));
    assert_eq!((init(tiles, &c_pattern(goal), &raw mut lacking), lacking), expected, "{case}");
    puzzle.ok()
}

pub fn busy(is_busy: bool) -> rsq_status {
    if is_busy { RSQ_SEARCHING } else { RSQ_OK }
}

pub fn search(mut input: Input<'_>) {
    let (c, input) = (&mut rsq_search { opaque: MaybeUninit::zeroed() }, &mut input);
    let (limit, quick) = (input.pick(&[u32::MAX, 0, 4, 7, 9, 256]), input.any::<bool>());
    assert_eq!(unsafe { rsq_search_step(c, 1) }, RSQ_ERROR_SEARCH);
    assert_eq!(unsafe { rsq_search_step(ptr::null_mut(), 1) }, RSQ_ERROR_POINTER);
    match input.within(0..=4) {
        0 => {
            let (board, goal, puzzle) = boards(Moves, input);
            let mut options = rsq_options { goal: 1, max_moves: 1, flags: 9, reserved: [1; 4] };
            assert_eq!(unsafe { rsq_options_init(&mut options) }, RSQ_OK);
            let defaults = (Board::SOLVED.to_bits(), u32::MAX, 0);
            assert_eq!((options.goal, options.max_moves, options.flags), defaults);
            (options.goal, options.max_moves, options.flags) = (goal, limit, quick.into());
            assert_eq!(unsafe { rsq_search_init(c, board, &options) }, status(puzzle));
            // Here alone, a limit of 0 is none.
            let limit = if limit == 0 { u32::MAX } else { limit };
            step_search(c, puzzle.ok(), limit, quick, input);
        }
        1 => {
            let (board, goal, puzzle) = boards(Moves, input);
            let init = if quick { rsq_search_init_quick_moves } else { rsq_search_init_moves };
            assert_eq!(unsafe { init(c, board, goal, limit) }, status(puzzle));
            step_search(c, puzzle.ok(), limit, quick, input);
        }
        2 => {
            let (board, goal, puzzle) = boards(Steps, input);
            let init = if quick { rsq_search_init_quick_steps } else { rsq_search_init_steps };
            assert_eq!(unsafe { init(c, board, goal, limit) }, status(puzzle));
            step_search(c, puzzle.ok(), limit, quick, input);
        }
        3 => {
            let init = if quick {
                rsq_search_init_quick_pattern_moves
            } else {
                rsq_search_init_pattern_moves
            };
            let puzzle = with_pattern(Moves, input, |tiles, goal, lacking| unsafe {
                init(c, tiles, goal, limit, lacking)
            });
            step_search(c, puzzle, limit, quick, input);
        }
        _ => {
            let init = if quick {
                rsq_search_init_quick_pattern_steps
            } else {
                rsq_search_init_pattern_steps
            };
            let puzzle = with_pattern(Steps, input, |tiles, goal, lacking| unsafe {
                init(c, tiles, goal, limit, lacking)
            });
            step_search(c, puzzle, limit, quick, input);
        }
    }
}

pub fn step_search<P: Problem>(
    c: &mut rsq_search,
    puzzle: Option<Puzzle<P>>,
    limit: u32,
    quick: bool,
    input: &mut Input<'_>,
) {
    let Some(puzzle) = puzzle else { return };
    let start = if quick { Puzzle::quick_search } else { Puzzle::search };
    let mut twin: Search<P> = start(&puzzle, limit as usize);
    for _ in 0..input.within(1..=6) {
        // The header allows a search to be copied whole.
        let (mut copy, budget) = (c.clone(), input.budget());
        let stepped = twin.step(budget);
        let expected: Answer<&[Move]> = match &stepped {
            Status::Solved(solution) => Ok(solution),
            Status::Searching => Err(RSQ_SEARCHING),
            Status::Exhausted => Err(RSQ_NO_SOLUTION),
        };
        assert_eq!(unsafe { rsq_search_step(&mut copy, budget) }, status(expected), "{puzzle:?}");
        *c = copy;
        assert_lists(input, expected, |moves, room, length| unsafe {
            rsq_search_solution(c, moves, room, length, &mut false)
        });
        assert_hints(expected, |next, remaining| unsafe { rsq_search_hint(c, next, remaining) });
        let mut work = 0;
        let depth = output(0, |depth| unsafe { rsq_search_progress(c, depth, &mut work) });
        assert_eq!((depth, work), (Ok(twin.depth()), twin.work()), "{puzzle:?}");
        twin.find_next();
        assert_eq!(unsafe { rsq_search_find_next(c) }, RSQ_OK);
    }
}

pub fn guide(mut input: Input<'_>) {
    let (c, input) = (&mut rsq_guide { opaque: MaybeUninit::zeroed() }, &mut input);
    assert_eq!(unsafe { rsq_guide_step(c, 1) }, RSQ_ERROR_GUIDE);
    match input.within(0..=3) {
        0 => {
            let (board, goal, puzzle) = boards(Moves, input);
            assert_eq!(unsafe { rsq_guide_init_moves(c, board, goal) }, status(puzzle));
            step_guide(c, puzzle.ok(), input);
        }
        1 => {
            let (board, goal, puzzle) = boards(Steps, input);
            assert_eq!(unsafe { rsq_guide_init_steps(c, board, goal) }, status(puzzle));
            step_guide(c, puzzle.ok(), input);
        }
        2 => {
            let puzzle = with_pattern(Moves, input, |tiles, goal, lacking| unsafe {
                rsq_guide_init_pattern_moves(c, tiles, goal, lacking)
            });
            step_guide(c, puzzle, input);
        }
        _ => {
            let puzzle = with_pattern(Steps, input, |tiles, goal, lacking| unsafe {
                rsq_guide_init_pattern_steps(c, tiles, goal, lacking)
            });
            step_guide(c, puzzle, input);
        }
    }
}

fn step_guide<P: Problem>(c: &mut rsq_guide, puzzle: Option<Puzzle<P>>, input: &mut Input<'_>) {
    let Some(mut twin) = puzzle.map(Guide::new) else { return };
    for _ in 0..input.within(1..=6) {
        let (budget, (byte, mv)) = (input.budget(), move_byte(input));
        assert_eq!(unsafe { rsq_guide_step(c, budget) }, busy(twin.step(budget)), "{puzzle:?}");
        assert_eq!(unsafe { rsq_guide_play(c, byte) }, status(mv.map(|mv| twin.play(mv))));
        assert_lists(input, Ok(twin.plan()), |moves, room, length| unsafe {
            rsq_guide_plan(c, moves, room, length)
        });
        assert_hints(Ok(twin.plan()), |next, remaining| unsafe {
            rsq_guide_hint(c, next, remaining)
        });
        let mut work = 0;
        let at_least = output(0, |at_least| unsafe { rsq_guide_progress(c, at_least, &mut work) });
        assert_eq!((at_least, work), (Ok(twin.at_least()), twin.work()), "{puzzle:?}");
    }
}
