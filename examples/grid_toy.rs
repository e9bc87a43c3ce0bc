//! The whole main loop of a 5x5 toy, and a scripted player for it.

use rubik_square::grid::{Error, Game, Move, Size, Sorted, least_game_memory, save_len};
use rubik_square::{DEAL_WORK, SaveTag, Steps};

const SIZE: Size = match Size::new(5, 5) {
    Ok(size) => size,
    Err(_) => panic!(),
};
type Page = [u8; save_len(Steps, SIZE, &Sorted)];
#[allow(dead_code, reason = "the script presses only some")]
enum Key {
    Shift(Move),
    Undo,
    Retry,
    Next { seed: u64 },
    Off,
}

/// `poll` draws the game and reads the keys, and may sleep if it is told so.
fn toy(
    page: &mut Page,
    mut poll: impl FnMut(&Game<&mut [u16]>, bool) -> Option<Key>,
) -> Result<usize, Error> {
    let mut memory = [0; least_game_memory(Steps, SIZE, &Sorted)];
    let mut game = Game::new(Steps, SIZE, Sorted, &mut memory[..])?;
    if game.load(page).is_err() {
        game.deal(Sorted, 5, 2549, DEAL_WORK)?;
    }
    let mut units = 0..4_000; // to think for, after each key
    loop {
        let may_sleep = units.next().is_none() || !game.step(1);
        let Some(key) = poll(&game, may_sleep) else { continue };
        units = 0..4_000;
        match key {
            Key::Shift(mv) => game.press(mv)?,
            Key::Undo => _ = game.undo(),
            Key::Retry => game.retry(),
            Key::Next { seed } => {
                game.deal(Sorted, game.par().min(16) as u8 + 1, seed, DEAL_WORK)?
            }
            Key::Off => return game.save(SaveTag::default(), page),
        }
    }
}

fn main() {
    // A player obeys two hints and switches off. The next day, three more make par.
    let mut page = [0xFF; size_of::<Page>()];
    for goes_until in [2, 5] {
        let saved = toy(&mut page, |game, may_sleep| {
            let hint = game.hint().filter(|_| game.spent() < goes_until);
            assert!(game.is_dealing() || game.spent() + game.plan().len() == 5);
            may_sleep.then(|| hint.map_or(Key::Off, |hint| Key::Shift(hint.next)))
        });
        assert_eq!((saved, page[28]), (Ok(576), goes_until as u8));
    }
}

#[test]
fn a_saved_game_goes_on_to_make_par() {
    main();
}
