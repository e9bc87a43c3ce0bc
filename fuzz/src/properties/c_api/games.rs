//! Levels and games, each beside its Rust twin.

use std::mem::MaybeUninit;

use capi::*;
use rubik_square::{Game, Level, Metric, Move, Moves, RestoreError, SaveTag, Steps, Tiles};

use super::stateful::busy;
use super::{
    Answer, Input, assert_hints, assert_lists, c_pattern, move_byte, output, perhaps_faulty, status,
};

const NO_LEVEL: rsq_level =
    rsq_level { tiles: 1, goal: rsq_pattern { tiles: 1, open: 1 }, par: 999, flags: 999 };

type Restore = unsafe extern "C" fn(*mut rsq_game, *const u8, usize) -> rsq_status;

/// The functions of one metric.
struct Functions {
    start: unsafe extern "C" fn(*mut rsq_game, *const rsq_pattern, u32, u64) -> rsq_status,
    deal: unsafe extern "C" fn(*mut rsq_game, *const rsq_pattern, u32, u64, u32) -> rsq_status,
    from_level: unsafe extern "C" fn(*mut rsq_game, *const rsq_level) -> rsq_status,
    restore: Restore,
    restore_long: Restore,
}

const IN_MOVES: Functions = Functions {
    start: rsq_game_start_moves,
    deal: rsq_game_deal_moves,
    from_level: rsq_game_from_level_moves,
    restore: rsq_game_restore_moves,
    restore_long: rsq_game_restore_long_moves,
};

const IN_STEPS: Functions = Functions {
    start: rsq_game_start_steps,
    deal: rsq_game_deal_steps,
    from_level: rsq_game_from_level_steps,
    restore: rsq_game_restore_steps,
    restore_long: rsq_game_restore_long_steps,
};

fn c_level(level: Level) -> rsq_level {
    let flags = u32::from(level.is_in_steps()) + 2 * u32::from(level.is_par_proven());
    let (tiles, par) = (level.tiles().to_bits(), level.par() as u32);
    rsq_level { tiles, goal: c_pattern(level.goal()), par, flags }
}

/// A level for C, and the level or the error that it makes.
fn any_level(input: &mut Input<'_>) -> (rsq_level, Answer<Level>) {
    let case = input.pattern_case(false, 4);
    let (tiles, goal) = (perhaps_faulty(input, case.tiles.tiles().to_bits()), case.goal.pattern());
    let (par, flags) = (input.pick(&[4, 0, 255, 256]), input.within(0..=4) as u32);
    let c = rsq_level { tiles, goal: c_pattern(goal), par, flags };
    let level = match (u8::try_from(par), flags) {
        (Ok(par), 0 | 2) => Level::new(Moves, Tiles::from_bits(tiles), goal, par),
        (Ok(par), 1 | 3) => Level::new(Steps, Tiles::from_bits(tiles), goal, par),
        _ => return (c, Err(RSQ_ERROR_LEVEL)),
    };
    let level = level.map(|level| if flags < 2 { level } else { level.with_par_proven() });
    (c, level.map_err(|_| RSQ_ERROR_UNREACHABLE))
}

pub fn level(mut input: Input<'_>) {
    let (c, twin) = any_level(&mut input);
    let bytes = output([0; RSQ_LEVEL_BYTES], |bytes| unsafe {
        rsq_level_to_bytes(&c, bytes.cast(), RSQ_LEVEL_BYTES)
    });
    assert_eq!(bytes, twin.map(Level::to_bytes));
    let (mut code, mut length) = (vec![0u8; RSQ_MAX_CODE], 0);
    let printed =
        unsafe { rsq_level_format(&c, code.as_mut_ptr().cast(), code.len(), &mut length) };
    assert_eq!(printed, status(twin));
    let (Ok(twin), Ok(bytes)) = (twin, bytes) else { return };
    code.truncate(length);
    assert_eq!(code, twin.to_string().as_bytes());

    let read = output(NO_LEVEL, |level| unsafe {
        rsq_level_from_bytes(bytes.as_ptr(), bytes.len(), level)
    });
    assert_eq!(read, Ok(c));
    code[input.within(0..=length - 1)] ^= input.pick(&[0, 1, 0x20, 0x80]);
    let read =
        output(NO_LEVEL, |level| unsafe { rsq_level_parse(code.as_ptr().cast(), length, level) });
    assert_eq!(read.ok(), String::from_utf8_lossy(&code).parse().ok().map(c_level));
}

pub fn game(mut input: Input<'_>) {
    if input.any() { play(Steps, IN_STEPS, &mut input) } else { play(Moves, IN_MOVES, &mut input) }
}

/// Restores both games from `saved`, which may first be cut short or damaged.
fn restore_both<M: Metric, const LEN: usize>(
    (c, twin): (&mut rsq_game, &mut Game<M>),
    saved: [u8; LEN],
    restore: Restore,
    restore_twin: fn(&mut Game<M>, &[u8; LEN]) -> Result<(), RestoreError>,
    input: &mut Input<'_>,
) {
    let mut saved = saved[input.pick(&[0, 0, 1])..].to_vec();
    let flip = input.pick(&[0, 0x10]);
    saved[input.within(0..=LEN - 2)] ^= flip;
    let expected = match saved[..].try_into() {
        Ok(saved) => restore_twin(twin, saved).map_err(|_| RSQ_ERROR_SAVE_DAMAGED),
        Err(_) => Err(RSQ_ERROR_BUFFER),
    };
    assert_eq!(unsafe { restore(c, saved.as_ptr(), saved.len()) }, status(expected));
}

fn play<M: Metric>(metric: M, functions: Functions, input: &mut Input<'_>) {
    let (c, goal) = (&mut rsq_game { opaque: MaybeUninit::zeroed() }, input.goal().pattern());
    let (difficulty, seed) = (input.pick(&[3, 0, 8, 17, 256]), input.any::<u16>().into());
    assert_eq!(unsafe { rsq_game_step(c, 1) }, RSQ_ERROR_GAME);
    assert_eq!(unsafe { (functions.start)(c, &c_pattern(goal), difficulty, seed) }, RSQ_OK);
    let mut twin = Game::start(metric, goal, difficulty.min(255) as u8, seed);
    for _ in 0..input.within(1..=12) {
        match input.within(0..=7) {
            0 => {
                let budget = input.budget();
                assert_eq!(unsafe { rsq_game_step(c, budget) }, busy(twin.step(budget)));
            }
            1 => {
                let (byte, mv) = move_byte(input);
                assert_eq!(unsafe { rsq_game_press(c, byte) }, status(mv.map(|mv| twin.press(mv))));
            }
            2 => {
                let undone = output(0xAA, |undone| unsafe { rsq_game_undo(c, undone) });
                assert_eq!(undone, Ok(twin.undo().map_or(0, Move::to_byte)));
            }
            3 => {
                let saved = twin.save();
                restore_both((c, &mut twin), saved, functions.restore, Game::load, input);
            }
            4 => {
                let tag = rsq_save_tag { number: input.any(), extra: [input.any(); 16] };
                let saved = twin.save_long(SaveTag { number: tag.number, extra: tag.extra });
                let written = output([0; RSQ_LONG_SAVE_SIZE], |saved| unsafe {
                    rsq_game_save_long(c, &tag, saved.cast(), RSQ_LONG_SAVE_SIZE)
                });
                let read = output(rsq_save_tag { number: !tag.number, ..tag }, |tag| unsafe {
                    rsq_save_get_tag(saved.as_ptr(), saved.len(), tag)
                });
                assert_eq!((written, read), (Ok(saved), Ok(tag)));
                restore_both((c, &mut twin), saved, functions.restore_long, Game::load_long, input);
            }
            5 => {
                let expected = if twin.retry() { RSQ_OK } else { RSQ_ERROR_NO_LEVEL };
                assert_eq!(unsafe { rsq_game_retry(c) }, expected);
            }
            6 => {
                let (c_level, level) = any_level(input);
                let expected = level
                    .and_then(|level| twin.set_level(level).map_err(|_| RSQ_ERROR_LEVEL_METRIC));
                assert_eq!(unsafe { (functions.from_level)(c, &c_level) }, status(expected));
            }
            _ => {
                let budget = input.budget();
                twin.deal(goal, difficulty.min(255) as u8, seed, budget);
                let dealt =
                    unsafe { (functions.deal)(c, &c_pattern(goal), difficulty, seed, budget) };
                assert_eq!(dealt, RSQ_OK);
            }
        }
        let plan = Ok(twin.guide().plan());
        assert_lists(input, plan, |moves, room, length| unsafe {
            rsq_game_plan(c, moves, room, length)
        });
        assert_hints(plan, |next, remaining| unsafe { rsq_game_hint(c, next, remaining) });
        let saved = output([0; RSQ_SAVE_SIZE], |saved| unsafe {
            rsq_game_save(c, saved.cast(), RSQ_SAVE_SIZE)
        });
        assert_eq!(saved, Ok(twin.save()));
        let level = output(NO_LEVEL, |level| unsafe { rsq_game_get_level(c, level) });
        assert_eq!(level, twin.level().map(c_level).ok_or(RSQ_ERROR_NO_LEVEL));
        let state =
            output(unsafe { std::mem::zeroed() }, |state| unsafe { rsq_game_get_state(c, state) })
                .unwrap();
        assert_eq!(
            (state.tiles, state.goal, [state.par, state.spent, state.at_least].map(|n| n as usize)),
            (
                twin.tiles().to_bits(),
                c_pattern(twin.goal()),
                [twin.par(), twin.spent(), twin.guide().at_least()]
            )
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
    }
}
