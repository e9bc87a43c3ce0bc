//! A game in an async task. It steps between awaits, and sleeps when there is nothing left to think
//! about, or after 8,000 units with no press. `embassy-futures` works with any executor.

use embassy_futures::select::{Either, select};
use embassy_futures::yield_now;
use rubik_square::{Game, Move, Steps};

/// `next_press` must be safe to cancel, as a channel's `receive` is.
async fn play(game: &mut Game<Steps>, mut next_press: impl AsyncFnMut(&Game<Steps>) -> Move) {
    while game.is_dealing() {
        game.step(4);
        yield_now().await;
    }
    while !game.is_solved() {
        let mut slices = 0..2_000;
        let press = loop {
            // Other tasks wait for four units at a time.
            if slices.next().is_none() || !game.step(4) {
                break next_press(game).await;
            }
            if let Either::First(press) = select(next_press(game), yield_now()).await {
                break press;
            }
        };
        game.press(press);
    }
}

#[test]
fn a_player_who_obeys_the_hints_makes_par() {
    let mut game = Game::start(Steps, "RRRR GGGG BBBB YYYY".parse().unwrap(), 5, 2549);
    embassy_futures::block_on(play(&mut game, async |game| game.hint().unwrap().next));
    assert_eq!(game.spent(), game.par());
}
