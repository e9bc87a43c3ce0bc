//! Saved games, short and long.

use rubik_square::{Game, RestoreError, SAVE_LEN, SaveTag, Steps};
use rubik_square_fuzz::checks::check_plan;
use rubik_square_fuzz::{Case, Input};
use support::model::{self, Model};

/// Bytes that fail their check are refused. Any that are accepted make a game that can be played.
pub fn check(data: &[u8]) {
    let mut input = Input::new(data);
    let mut game = Game::start(Steps, input.goal().pattern(), 2, 0);
    let count = input.within(0..=22);
    input.moves(count).into_iter().for_each(|mv| game.press(mv));
    if input.any() {
        let saved = game.save_long(SaveTag::default());
        let mut bytes = damaged(saved, |bytes| Game::restore_long(Steps, bytes), &mut input);
        let short = bytes.first_chunk_mut::<SAVE_LEN>().unwrap();
        *short = model::sealed(*short);
        check_restored(Game::restore_long(Steps, &model::sealed(bytes)));
    } else {
        let bytes = damaged(game.save(), |bytes| Game::restore(Steps, bytes), &mut input);
        check_restored(Game::restore(Steps, &model::sealed(bytes)));
    }
}

/// Changes a few bytes, and checks that the save is then refused.
fn damaged<const LEN: usize>(
    mut bytes: [u8; LEN],
    restore: fn(&[u8; LEN]) -> Result<Game<Steps>, RestoreError>,
    input: &mut Input<'_>,
) -> [u8; LEN] {
    assert_eq!(bytes, model::sealed(bytes));
    for _ in 0..input.within(1..=4) {
        bytes[input.within(0..=LEN - 1)] ^= input.any::<u8>();
    }
    if bytes != model::sealed(bytes) {
        assert_eq!(restore(&bytes).err(), Some(RestoreError::Damaged), "{bytes:02x?}");
    }
    bytes
}

fn check_restored(restored: Result<Game<Steps>, RestoreError>) {
    let Ok(mut game) = restored else { return };
    assert_eq!(Game::restore(Steps, &game.save()).map(|again| again.save()), Ok(game.save()));
    let check = |game: &Game<Steps>| {
        let case = Case::new(Model::of(game.tiles()), Model(game.goal().to_tiles()));
        check_plan(game.guide(), &case);
    };
    game.step(20);
    check(&game);
    while game.undo().is_some() {
        check(&game);
    }
    game.retry();
    check(&game);
}
