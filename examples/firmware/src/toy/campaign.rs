//! Levels that are the same for every player, and the stars won on them.

use rubik_square::{Game, Level, Steps};

/// Each is from `rubik-square scramble --metric steps --goal GOAL --distance PAR --codes`.
const LEVELS: [Level; 8] = [
    level("L1-0CGG-060S-J68G-J240-G02B-KSDG"),
    level("L1-1ZZG-AT3X-PKHS-5GFG-M037-XTAX"),
    level("L1-0CGG-060S-14CG-224R-G04B-GBPH"),
    level("L1-3T45-6HJS-9YZJ-M053-48ZF"),
    level("L1-1ZR0-BW45-9VHM-769A-F067-1M8X"),
    level("L1-0CGG-3001-14C1-344R-H07B-01P9"),
    level("L1-3T65-6ZGM-NPZG-4093-YKBZ"),
    level("L1-4T61-ZS9M-NP9Z-00C3-W19Q"),
];

const fn level(code: &str) -> Level {
    match Level::from_code(code) {
        Ok(level) if level.is_in_steps() && level.is_par_proven() => level,
        _ => panic!("not the code of a level in steps with a proven par"),
    }
}

/// The player's progress, as the bytes that a save keeps: the best stars on each level, and in the
/// last byte the level being played.
#[derive(Clone, Copy, Default)]
pub(super) struct Campaign([u8; 16]);

const CURRENT: usize = 15;
/// In place of a level, for a game that was dealt.
const FREE_PLAY: u8 = u8::MAX;
const _: () = assert!(LEVELS.len() <= CURRENT);

impl Campaign {
    pub fn from_bytes(bytes: [u8; 16]) -> Campaign {
        Campaign(bytes)
    }

    pub fn to_bytes(self) -> [u8; 16] {
        self.0
    }

    /// The level being played, counted from 0, unless it is free play.
    pub fn current(&self) -> Option<usize> {
        Some(self.0[CURRENT].into()).filter(|&index| index < LEVELS.len())
    }

    /// For each level, 0 to 3.
    pub fn stars(&self) -> &[u8] {
        &self.0[..LEVELS.len()]
    }

    #[inline]
    pub fn start(&mut self, index: usize, game: &mut Game<Steps>) {
        let index = index % LEVELS.len();
        self.0[CURRENT] = index as u8;
        // The build has checked the metric.
        let _ = game.set_level(LEVELS[index]);
    }

    /// After the last level, and after free play, comes the first.
    #[inline]
    pub fn start_next(&mut self, game: &mut Game<Steps>) {
        self.start(self.current().map_or(0, |index| index + 1), game);
    }

    pub fn leave(&mut self) {
        self.0[CURRENT] = FREE_PLAY;
    }

    /// Keeps the game's stars, if they are the level's best.
    pub fn score(&mut self, game: &Game<Steps>) {
        if let Some(index) = self.current() {
            self.0[index] = self.0[index].max(stars(game));
        }
    }
}

/// One for solving, a second within twice par, and a third for par.
pub(super) fn stars(game: &Game<Steps>) -> u8 {
    let within = |limit| u8::from(game.spent() <= limit);
    if game.is_solved() { 1 + within(2 * game.par()) + within(game.par()) } else { 0 }
}
