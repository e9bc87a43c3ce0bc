//! The functions for the game of any size.

use std::mem::MaybeUninit;

use capi::*;
use rubik_square::grid::{Game, GoalMut, Level, Move, Sorted, least_game_memory, save_len};
use rubik_square::{Metric, Moves, SaveTag, Steps};
use rubik_square_fuzz::sizes::{goal, size};
use support::grid::Grid;
use support::model;

use super::grid::{c_grid, move_bits};
use super::{Input, output, status};

/// Any calls leave a C game with the state and the save of a Rust one.
pub fn game(mut input: Input<'_>) {
    let size = size(&mut input);
    let goal = goal(&mut input, size).0;
    match (input.any(), goal == Grid::sorted(size)) {
        (true, true) => play(Steps, Sorted, goal, input),
        (false, true) => play(Moves, Sorted, goal, input),
        (true, false) => play(Steps, goal.board(), goal, input),
        (false, false) => play(Moves, goal.board(), goal, input),
    }
}

fn play<M: Metric, G: GoalMut + Clone>(
    metric: M,
    mut as_goal: G,
    mut goal: Grid,
    mut input: Input<'_>,
) {
    let (size, goal_words) = (goal.size, as_goal.tiles_mut().len());
    let words = least_game_memory(metric, size, &as_goal) + input.pick(&[0, 500]);
    let mut twin = Game::new(metric, size, as_goal.clone(), vec![0; words]).unwrap();
    let mut memory = vec![0xAAAA; words + goal_words];
    let (start, game) = (memory.as_mut_ptr(), &mut rsq_grid_game { opaque: MaybeUninit::zeroed() });
    let init = if goal_words == 0 { rsq_grid_game_init } else { rsq_grid_game_init_goal };
    let (c_goal, in_steps) = (&c_grid(&mut goal), model::in_steps::<M>());
    assert_eq!(unsafe { init(game, c_goal, in_steps, start, words + goal_words, &mut 0) }, RSQ_OK);

    let mut saved = vec![0; save_len(metric, size, &as_goal)];
    let mut page = saved.clone();
    for turn in 0..if size.cells() > 50 { 2 } else { input.within(3..=12) } {
        let (bits, mv) = move_bits(&mut input, size);
        let (found, expected) = match if turn == 0 { 6 } else { input.within(0..=6) } {
            0 => (unsafe { rsq_grid_game_press(game, bits) }, mv.map(|mv| twin.press(mv).unwrap())),
            1 => {
                let is_busy = twin.step(bits as u32 % 32);
                (
                    unsafe { rsq_grid_game_step(game, bits as u32 % 32) },
                    if is_busy { Err(RSQ_SEARCHING) } else { Ok(()) },
                )
            }
            2 => {
                let undone = output(u16::MAX, |to| unsafe { rsq_grid_game_undo(game, to) });
                assert_eq!(undone, Ok(twin.undo().map_or(0, Move::to_bits)));
                page.clone_from(&saved);
                (RSQ_OK, Ok(()))
            }
            3 => {
                twin.retry();
                (unsafe { rsq_grid_game_retry(game) }, Ok(()))
            }
            4 => {
                let loaded = twin.load(&page).or(Err(RSQ_ERROR_SAVE_BLANK));
                (unsafe { rsq_grid_game_load(game, page.as_ptr(), page.len()) }, loaded)
            }
            5 => {
                // The board as it stands, with its plan or with less.
                let (mut tiles, mut plan) = (Grid::of(&twin.board()), Vec::from_iter(twin.plan()));
                plan.truncate(input.pick(&[usize::MAX, 1]));
                let (board, c_board) = (tiles.board(), &c_grid(&mut tiles));
                let level =
                    Level::new(metric, &board, &as_goal, plan.clone()).or(Err(RSQ_ERROR_PLAN));
                let set = unsafe {
                    rsq_grid_game_set_level(game, c_board, plan.as_ptr().cast(), plan.len())
                };
                (set, level.map(|level| twin.set_level(&level).unwrap()))
            }
            _ => {
                let (difficulty, seed) = (input.pick(&[5, 1, 17, 256, 0]), input.any());
                twin.deal(as_goal.clone(), difficulty.min(255) as u8, seed, 40).unwrap();
                (unsafe { rsq_grid_game_deal(game, difficulty, seed, 40) }, Ok(()))
            }
        };
        assert_eq!(found, status(expected));

        let (mut tiles, mut wanted) = (vec![0; size.cells()], vec![0; size.cells()]);
        let mut state = MaybeUninit::uninit();
        let state = unsafe {
            let found = rsq_grid_game_get_state(
                game,
                state.as_mut_ptr(),
                tiles.as_mut_ptr(),
                wanted.as_mut_ptr(),
            );
            assert_eq!(found, RSQ_OK);
            state.assume_init()
        };
        assert_eq!([tiles.as_slice(), &wanted], [twin.board().tiles(), &goal.tiles]);
        assert_eq!(
            [state.par, state.spent, state.remaining].map(|count| count as usize),
            [twin.par(), twin.spent(), twin.plan().len()]
        );
        assert_eq!(
            [state.is_solved, state.is_dealing, state.is_par_proven, state.is_easier_than_asked],
            [
                twin.is_solved(),
                twin.is_dealing(),
                twin.is_par_proven(),
                twin.is_easier_than_asked()
            ]
        );
        assert_eq!(Move::from_bits(state.hint), twin.plan().next());

        let (mut from_c, tag) =
            (vec![0xAA; saved.len()], &rsq_save_tag { number: 9, extra: [2; 16] });
        twin.save(SaveTag { number: 9, extra: [2; 16] }, &mut saved).unwrap();
        let length = output(0, |to| unsafe {
            rsq_grid_game_save(game, tag, from_c.as_mut_ptr(), saved.len(), to)
        });
        assert_eq!((length, &from_c), (Ok(saved.len()), &saved));
    }
}
