//! Every C function, called as C may call it: outputs and storage start uninitialised, and storage is
//! copied before it is used. With `tables`, each search also runs the vector code.
//!
//! Miri is thousands of times slower than a processor, so boards are a move or two from their goals.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use capi::*;

const SOLVED: rsq_board = 0xFEDC_BA98_7654_3210;
/// `FIX` solves it.
const SHIFTED: rsq_board = 0xFEDC_BA98_7654_2103;
const FIX: rsq_move = 3;
/// Needs 2 moves, or 3 steps.
const SAMPLE: rsq_board = 0xFADC_B498_5276_3E10;
const FIRST_ROW: rsq_pattern = rsq_pattern { tiles: SOLVED, open: 0xFFF0 };

/// What a call that succeeds writes to uninitialised memory.
#[track_caller]
fn written<T>(call: impl FnOnce(*mut T) -> rsq_status) -> T {
    let mut output = MaybeUninit::uninit();
    assert_eq!(call(output.as_mut_ptr()), RSQ_OK);
    unsafe { output.assume_init() }
}

/// The same for an opaque struct, which is then cloned.
#[track_caller]
fn stored<T: Clone>(init: impl FnOnce(*mut T) -> rsq_status) -> T {
    written(init).clone()
}

/// The same for a buffer, its capacity and a length.
#[track_caller]
fn listed<T>(call: impl FnOnce(*mut T, usize, *mut usize) -> rsq_status) -> Vec<T> {
    let mut list = Vec::with_capacity(100);
    let length = written(|length| call(list.as_mut_ptr(), list.capacity(), length));
    unsafe { list.set_len(length) };
    list
}

#[track_caller]
fn printed(call: impl FnOnce(*mut c_char, usize, *mut usize) -> rsq_status) -> String {
    String::from_utf8(listed(|text: *mut u8, room, length| call(text.cast(), room, length)))
        .unwrap()
}

#[test]
fn boards_moves_and_patterns() {
    unsafe {
        let cells: [u8; 16] =
            written(|to: *mut [u8; 16]| rsq_board_to_tiles(SAMPLE, to.cast(), 16));
        assert_eq!(cells, written(|to: *mut [u8; 16]| rsq_tiles_unpack(SAMPLE, to.cast(), 16)));
        assert_eq!(written(|to| rsq_board_from_tiles(cells.as_ptr(), 16, to)), SAMPLE);
        assert_eq!(written(|to| rsq_tiles_pack(cells.as_ptr(), 16, to)), SAMPLE);
        let pattern = written(|to| rsq_pattern_pack(cells.as_ptr(), 16, to));
        assert_eq!(cells, written(|to: *mut [u8; 16]| rsq_pattern_unpack(&pattern, to.cast(), 16)));
        assert_eq!(written(|to| rsq_pattern_fill(&FIRST_ROW, to)), SOLVED);
        assert_eq!(rsq_board_check(0), RSQ_ERROR_BOARD);

        assert_eq!(written(|to| rsq_move_make(RSQ_ROW, 0, 3, to)), FIX);
        // Outputs may overlap.
        assert_eq!(written(|to| rsq_move_split(21, to, to, to)), 1);
        assert_eq!(written(|to| rsq_move_invert(1, to)), FIX);
        assert_eq!(written(|to| rsq_board_apply(SHIFTED, FIX, to)), SOLVED);
        assert_eq!(written(|to| rsq_tiles_apply(SHIFTED, FIX, to)), SOLVED);
        assert_eq!(written(|to| rsq_count_steps(null(), 0, to)), 0);
        assert_eq!(rsq_verify(SHIFTED, &FIX, 1), RSQ_OK);
        assert_eq!(rsq_verify_pattern(SHIFTED, &FIRST_ROW, &FIX, 1), RSQ_OK);

        assert_eq!(CStr::from_ptr(rsq_status_message(RSQ_OK)), c"ok");
        assert_eq!(rsq_version(), RSQ_VERSION);
    }
}

#[test]
fn blocking_solvers() {
    unsafe {
        assert_eq!(listed(|to, room, length| rsq_solve(SAMPLE, to, room, length)), [27, 6]);
        assert_eq!(listed(|to, room, length| rsq_solve_any(SHIFTED, to, room, length)), [FIX]);
        assert!(written(|proven| rsq_solve_quick(SHIFTED, null_mut(), 0, &mut 0, proven)));
        assert_eq!(written(|next| rsq_hint(SHIFTED, next, &mut 0)), FIX);
    }
}

#[test]
fn searches() {
    let to_boards = [
        rsq_search_init_moves,
        rsq_search_init_steps,
        rsq_search_init_quick_moves,
        rsq_search_init_quick_steps,
    ];
    let to_patterns = [
        rsq_search_init_pattern_moves,
        rsq_search_init_pattern_steps,
        rsq_search_init_quick_pattern_moves,
        rsq_search_init_quick_pattern_steps,
    ];
    unsafe {
        let options = written(|to| rsq_options_init(to));
        let mut searches = vec![stored(|to| rsq_search_init(to, SHIFTED, &options))];
        searches.extend(to_boards.map(|init| stored(|to| init(to, SHIFTED, SOLVED, 9))));
        searches
            .extend(to_patterns.map(|init| stored(|to| init(to, SHIFTED, &FIRST_ROW, 9, &mut 0))));
        for mut search in searches {
            while rsq_search_step(&mut search, 1) == RSQ_SEARCHING {
                search = search.clone();
            }
            let solution =
                |to, room, length| rsq_search_solution(&search, to, room, length, &mut true);
            assert_eq!(listed(solution), [FIX]);
            assert_eq!(written(|next| rsq_search_hint(&search, next, &mut 0)), FIX);
            assert_eq!(written(|depth| rsq_search_progress(&search, depth, &mut 0)), 1);
            assert_eq!(rsq_search_find_next(&mut search), RSQ_OK);
        }
    }
}

/// Filling a bound takes a processor most of a second, so only the refusals are tried.
#[test]
fn bounds() {
    let mut bound = rsq_bound { opaque: MaybeUninit::zeroed() };
    let mut search = rsq_search { opaque: MaybeUninit::uninit() };
    unsafe {
        for fill in [rsq_bound_fill_moves, rsq_bound_fill_steps] {
            assert_eq!(fill(&mut bound, null_mut(), 1, None, null_mut()), RSQ_ERROR_POINTER);
        }
        for fill in [rsq_bound_fill_on_threads_moves, rsq_bound_fill_on_threads_steps] {
            assert_eq!(fill(&mut bound, null_mut(), 1, None, null_mut()), RSQ_ERROR_POINTER);
        }
        let status = rsq_search_init_with_bound(&mut search, &bound, SHIFTED, SOLVED, 9);
        assert_eq!(status, RSQ_ERROR_BOUND);
        for load in [rsq_bound_load_moves, rsq_bound_load_steps] {
            assert_eq!(load(&mut bound, [0; 3].as_ptr(), 3), RSQ_ERROR_BOUND_RELEASE);
        }

        let fills = [rsq_bound_fill_pattern_moves, rsq_bound_fill_pattern_steps];
        let loads = [rsq_bound_load_pattern_moves, rsq_bound_load_pattern_steps];
        for (fill, load) in fills.into_iter().zip(loads) {
            let mut memory = MaybeUninit::<[u64; 8]>::uninit();
            let memory = memory.as_mut_ptr().cast();
            let filled = stored(|to| fill(to, &FIRST_ROW, memory, 8));
            let words = written(|words| rsq_bound_words(&filled, words));
            let loaded = stored(|to| load(to, &FIRST_ROW, memory, words));
            let mut search = stored(|to| {
                rsq_search_init_pattern_with_bound(to, &loaded, SHIFTED, 9, null_mut())
            });
            assert_eq!(rsq_search_step(&mut search, 9), RSQ_OK);
        }
    }
}

#[test]
fn guides() {
    unsafe {
        let to_boards = [rsq_guide_init_moves, rsq_guide_init_steps]
            .map(|init| stored(|to| init(to, SHIFTED, SOLVED)));
        let to_patterns = [rsq_guide_init_pattern_moves, rsq_guide_init_pattern_steps]
            .map(|init| stored(|to| init(to, SHIFTED, &FIRST_ROW, null_mut())));
        for mut guide in to_boards.into_iter().chain(to_patterns) {
            while rsq_guide_step(&mut guide, 1) == RSQ_SEARCHING {}
            assert_eq!(listed(|to, room, length| rsq_guide_plan(&guide, to, room, length)), [FIX]);
            assert_eq!(written(|at_least| rsq_guide_progress(&guide, at_least, &mut 0)), 1);
            assert_eq!(rsq_guide_play(&mut guide, FIX), RSQ_OK);
            assert_eq!(written(|next| rsq_guide_hint(&guide, next, &mut 0)), 0);
        }
    }
}

#[test]
fn games() {
    let starts = [rsq_game_start_moves, rsq_game_start_steps];
    let restores = [rsq_game_restore_moves, rsq_game_restore_steps];
    for (start, restore) in starts.into_iter().zip(restores) {
        unsafe {
            let mut game = stored(|to| start(to, &FIRST_ROW, 1, 2549));
            while rsq_game_step(&mut game, 1) == RSQ_SEARCHING {}
            let next = written(|next| rsq_game_hint(&game, next, &mut 0));
            assert_eq!(listed(|to, room, length| rsq_game_plan(&game, to, room, length)), [next]);
            assert_eq!(rsq_game_press(&mut game, next), RSQ_OK);

            let saved = written(|to: *mut [u8; 48]| rsq_game_save(&game, to.cast(), 48));
            let mut game = stored(|to| restore(to, saved.as_ptr(), 48));
            assert!(written(|to| rsq_game_get_state(&game, to)).is_solved);
            assert_eq!(written(|undone| rsq_game_undo(&mut game, undone)), next);
        }
    }
}

#[test]
fn levels_and_long_saves() {
    let deals = [rsq_game_deal_moves, rsq_game_deal_steps];
    let starts = [rsq_game_from_level_moves, rsq_game_from_level_steps];
    let restores = [rsq_game_restore_long_moves, rsq_game_restore_long_steps];
    for ((deal, start), restore) in deals.into_iter().zip(starts).zip(restores) {
        unsafe {
            let game = stored(|to| deal(to, &FIRST_ROW, 1, 2549, 0));
            let mut level = written(|to| rsq_game_get_level(&game, to));
            assert_eq!((rsq_level_solve(&mut level), level.par), (RSQ_OK, 1));
            let bytes = written(|to: *mut [u8; 24]| rsq_level_to_bytes(&level, to.cast(), 24));
            assert_eq!(written(|to| rsq_level_from_bytes(bytes.as_ptr(), 24, to)), level);
            let code = printed(|to, room, length| rsq_level_format(&level, to, room, length));
            assert_eq!(written(|to| rsq_level_parse(code.as_ptr().cast(), code.len(), to)), level);

            let game = stored(|to| start(to, &level));
            let tag = rsq_save_tag { number: 7, extra: [3; 16] };
            let saved =
                written(|to: *mut [u8; 128]| rsq_game_save_long(&game, &tag, to.cast(), 128));
            assert_eq!(written(|to| rsq_save_get_tag(saved.as_ptr(), 128, to)), tag);
            let mut game = stored(|to| restore(to, saved.as_ptr(), 128));
            assert_eq!(rsq_game_retry(&mut game), RSQ_OK);
        }
    }
}

#[test]
fn scrambles() {
    unsafe {
        assert_eq!(rsq_board_check(written(|to| rsq_shuffle(1, SOLVED, to))), RSQ_OK);
        let first = written(|to| rsq_random_moves(1, to, 1));
        let scrambled = written(|to| rsq_scramble(1, 1, to));
        assert_eq!(scrambled, written(|to| rsq_board_apply(SOLVED, first, to)));
        assert_eq!(written(|to| rsq_random_steps(1, to, 1)) % 2, 1);
        for deal in [rsq_at_distance_moves, rsq_at_distance_steps] {
            assert_ne!(written(|to| deal(1, 1, to)), SOLVED);
        }
        for deal in [rsq_at_distance_pattern_moves, rsq_at_distance_pattern_steps] {
            assert_ne!(written(|to| deal(1, &FIRST_ROW, 1, to)), SOLVED);
        }
    }
}

#[test]
fn texts() {
    let colours = c"RRRRGGGGBBBBYYYY".as_ptr();
    unsafe {
        let text = printed(|to, room, length| rsq_tiles_format(SAMPLE, to, room, length));
        let board = written(|to| rsq_board_parse(text.as_ptr().cast(), text.len(), to, null_mut()));
        assert_eq!(board, SAMPLE);

        let mut error = rsq_text_error { opaque: MaybeUninit::uninit() };
        assert_eq!(rsq_board_parse(c"1 -2".as_ptr(), 4, &mut 0, &mut error), RSQ_ERROR_TEXT);
        let error = error.clone();
        assert_eq!(written(|line| rsq_text_error_place(&error, line, &mut 0)), 1);
        let message = printed(|to, room, length| rsq_text_error_format(&error, to, room, length));
        assert!(message.starts_with("line 1"));

        let mut pattern = FIRST_ROW;
        let mut legend = stored(|to| rsq_pattern_parse(colours, 17, &mut pattern, to, null_mut()));
        let tiles = written(|to| rsq_legend_parse(&mut legend, colours, 16, to, null_mut()));
        let grid = printed(|to, room, length| rsq_legend_format(&legend, tiles, to, room, length));
        assert!(tiles == pattern.tiles && grid.starts_with("R R R R\nG"));

        let steps = RSQ_NOTATION_STEPS;
        let text = printed(|to, room, length| rsq_moves_format(steps, &FIX, 1, to, room, length));
        for parse in [rsq_moves_parse, rsq_steps_parse] {
            let (start, size) = (text.as_ptr().cast(), text.len());
            let moves =
                listed(|to, room, length| parse(steps, start, size, to, room, length, null_mut()));
            assert_eq!(moves, [FIX]);
        }
    }
}

#[test]
fn boards_of_any_size() {
    let mut tiles = MaybeUninit::<[u16; 4]>::uninit();
    let board = &rsq_grid { tiles: tiles.as_mut_ptr().cast(), width: 2, height: 2 };
    let goal = const { &[1, 2, 0, 0] }.as_ptr();
    unsafe {
        assert_eq!(rsq_grid_sort(board), RSQ_OK);
        assert_eq!(rsq_grid_fill(board), RSQ_OK);
        assert_eq!(rsq_grid_shuffle(board, 1), RSQ_OK);
        assert_eq!(rsq_grid_scramble_moves(board, 1, 1), RSQ_OK);
        assert_eq!(rsq_grid_scramble_steps(board, 1, 1), RSQ_OK);
        assert_eq!(rsq_grid_check(board, goal), RSQ_OK);
        let mv = written(|to| rsq_grid_move_make(RSQ_ROW, 0, 1, to));
        assert_eq!(written(|to| rsq_grid_move_split(mv, to, to, to)), 1);
        assert_eq!(written(|to| rsq_grid_move_invert(board, mv, to)), mv);
        assert_eq!(written(|to| rsq_grid_count_steps(board, &mv, 1, to)), 1);
        rsq_grid_sort(board);
        assert_eq!(rsq_grid_apply(board, &mv, 1), RSQ_OK);
        assert_eq!(rsq_grid_matches(board, null()), RSQ_NO_SOLUTION);

        let lessons = [
            stored(|to| rsq_lesson_init(to, board)),
            stored(|to| rsq_lesson_init_goal(to, board, goal)),
        ];
        for (lesson, list) in lessons.iter().zip([rsq_lesson_moves, rsq_lesson_steps]) {
            assert_eq!(listed(|to, room, length| list(lesson, to, room, length)), [mv]);
            assert_eq!(written(|to| rsq_lesson_describe(lesson, &mut 0, to, to, to)), 0);
            assert!(!written(|to| rsq_lesson_is_placed(lesson, 0, to)));
            let sentence =
                printed(|to, room, length| rsq_lesson_format(lesson, 0, to, room, length));
            assert!(sentence.contains('1'));
        }

        let mut memory = MaybeUninit::<[[u16; 100]; 4]>::uninit();
        let start = memory.as_mut_ptr().cast::<u16>();
        let [a, b, c, d] = [0, 100, 200, 300].map(|offset| start.add(offset));
        for planner in &mut [
            stored(|to| rsq_planner_init_moves(to, board, a, 100, null_mut())),
            stored(|to| rsq_planner_init_steps(to, board, b, 100, &mut 0)),
            stored(|to| rsq_planner_init_goal_moves(to, board, goal, c, 100, null_mut())),
            stored(|to| rsq_planner_init_goal_steps(to, board, goal, d, 100, &mut 0)),
        ] {
            assert_eq!(
                listed(|to, room, length| rsq_planner_plan(planner, to, room, length)),
                [mv]
            );
            assert_eq!(rsq_planner_play(planner, 1025), RSQ_OK);
            assert_eq!(rsq_planner_step(planner, 50), RSQ_OK);
            assert_ne!(written(|to| rsq_planner_hint(planner, to, &mut 0)), 0);
            assert_eq!(written(|to| rsq_planner_progress(planner, to, &mut 0)), 2);
        }
    }
}

#[test]
fn games_of_any_size() {
    let (mut sorted, mut turned, tag) =
        ([1, 2, 3, 4], [2, 1, 3, 4], &rsq_save_tag { number: 7, extra: [1; 16] });
    let goal = &rsq_grid { tiles: sorted.as_mut_ptr(), width: 2, height: 2 };
    let board = &rsq_grid { tiles: turned.as_mut_ptr(), ..*goal };
    for init in [rsq_grid_game_init, rsq_grid_game_init_goal] {
        let mut memory = MaybeUninit::<[u16; 200]>::uninit();
        let (mut saved, mut shown) =
            (MaybeUninit::<[u8; 200]>::uninit(), MaybeUninit::<[u16; 4]>::uninit());
        let (saved, shown) = (saved.as_mut_ptr().cast(), shown.as_mut_ptr().cast());
        unsafe {
            let game =
                &mut stored(|to| init(to, goal, true, memory.as_mut_ptr().cast(), 200, &mut 0));
            assert_eq!(rsq_grid_game_deal(game, 1, 0, 9), RSQ_OK);
            assert_eq!(rsq_grid_game_step(game, 9), RSQ_OK);
            assert_eq!(rsq_grid_game_set_level(game, board, &1, 1), RSQ_OK);
            assert_eq!(rsq_grid_game_press(game, 1025), RSQ_OK);
            let size = written(|length| rsq_grid_game_save(game, tag, saved, 200, length));
            assert_eq!(written(|to| rsq_grid_save_get_tag(saved, size, to)), *tag);
            assert_eq!(rsq_grid_game_retry(game), RSQ_OK);
            assert_eq!(rsq_grid_game_load(game, saved, size), RSQ_OK);
            assert_eq!(written(|to| rsq_grid_game_undo(game, to)), 1025);
            assert_eq!(written(|to| rsq_grid_game_get_state(game, to, shown, shown)).hint, 1);
        }
    }
}

#[test]
fn texts_of_any_size() {
    let mut tiles = MaybeUninit::<[u16; 4]>::uninit();
    let board = &mut rsq_grid { tiles: tiles.as_mut_ptr().cast(), width: 0, height: 0 };
    let (text, steps) = (c"BACD".as_ptr(), RSQ_NOTATION_STEPS);
    unsafe {
        for parse in [rsq_grid_parse, rsq_grid_parse_goal] {
            assert_eq!(
                written(|to| parse(text, 4, board, 4, to, null_mut())),
                RSQ_ALPHABET_LETTERS
            );
        }
        let grid = printed(|to, room, length| rsq_grid_format(board, 0, to, room, length));
        assert_eq!(grid, "2 1\n3 4");

        let (goal, mut error) = ([1, 1, 0, 0], rsq_text_error { opaque: MaybeUninit::uninit() });
        let read = rsq_grid_parse_for_goal(text, 4, board, goal.as_ptr(), 2, &mut error);
        assert_eq!(read, RSQ_ERROR_UNREACHABLE);
        let error = error.clone();
        assert!(
            printed(|to, room, length| rsq_text_error_format(&error, to, room, length))
                .contains('A')
        );

        let text = printed(|to, room, length| {
            rsq_grid_moves_format(board, steps, &1, 1, to, room, length)
        });
        for parse in [rsq_grid_moves_parse, rsq_grid_steps_parse] {
            let (start, size) = (text.as_ptr().cast(), text.len());
            let moves = listed(|to, room, length| {
                parse(board, steps, start, size, to, room, length, null_mut())
            });
            assert_eq!(moves, [1]);
        }
    }
}
