//! A level being played.

use super::Guide;
use super::dealer::Dealer;
use super::history::History;
use super::level::{Level, LevelError, Par};
use crate::puzzle::{Metric, Move, Pattern, Tiles};
use crate::search::{Hint, Puzzle, ToPattern};

/// The units that [`Game::start`] may take to deal, and a fair budget for [`Game::deal`] on a
/// microcontroller.
pub const DEAL_WORK: u32 = 1000;

/// One level of the puzzle as a toy: presses, undo, hints, par, and a few bytes to save. No call
/// blocks, and [`step`](Game::step) does the thinking. Other sizes have [`grid::Game`](crate::grid::Game).
///
/// ```
/// use rubik_square::{Game, Steps};
///
/// let mut game = Game::start(Steps, "RRRR GGGG BBBB YYYY".parse()?, 5, 2549);
/// while game.is_dealing() {
///     game.step(10); // from the main loop
/// }
/// assert_eq!(game.par(), 5);
/// while let Some(hint) = game.hint() {
///     game.press(hint.next);
/// }
/// assert!(game.is_solved() && game.spent() == 5);
/// assert_eq!(Game::restore(Steps, &game.save())?.tiles(), game.tiles());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
// Small fields first, where a Cortex-M0 reaches them with its short offsets.
#[repr(C)]
pub struct Game<M: Metric> {
    /// The level's, unless a save of release 0.1.2 holds a lower one beside it.
    pub(super) par: Par,
    /// If not, only the level's goal means anything.
    pub(super) is_level_known: bool,
    /// The par that was asked of the dealer, or 0.
    difficulty: u8,
    pub(super) history: History<Move>,
    /// One unit of dealing. As a pointer, it is linked only into firmware that deals.
    deal_unit: fn(&mut Game<M>),
    pub(super) level: Level,
    dealer: Option<Dealer>,
    pub(super) guide: Guide<ToPattern<M>>,
}

impl<M: Metric> Game<M> {
    /// Starts a game of this level.
    ///
    /// # Errors
    ///
    /// If the level counts in the other metric.
    pub fn from_level(metric: M, level: Level) -> Result<Game<M>, LevelError> {
        let mut game = Game::blank(metric);
        game.set_level(level).map(|()| game)
    }

    /// As [`from_level`](Game::from_level), in place of this game, which spares a small stack a
    /// second one.
    /// An error leaves this game as it was.
    #[inline]
    pub fn set_level(&mut self, level: Level) -> Result<(), LevelError> {
        if level.is_in_steps != M::ONE_CELL {
            return Err(LevelError::OtherMetric);
        }
        let is_reachable = self.enter(&level);
        debug_assert!(is_reachable);
        Ok(())
    }

    /// Starts a level of this metric. Returns `false`, and does nothing, if it lacks a tile.
    #[inline(never)]
    pub(super) fn enter(&mut self, level: &Level) -> bool {
        let Ok(puzzle) = &Puzzle::to_pattern(M::default(), level.tiles, level.goal()) else {
            return false;
        };
        self.guide.set(puzzle);
        self.begin(level);
        true
    }

    /// Begins to deal a level in place of this game. [Steps](Game::step) do the work, which takes
    /// at most `budget` units. The tiles are those of [`goal.filled()`](Pattern::filled).
    ///
    /// Up to a `difficulty` of 16, the level's par is proven. It is `difficulty`, or else the
    /// highest that the budget could prove, and the level [is easier](Game::is_easier_than_asked).
    /// Above 16 the level is a full shuffle, and its par is the best plan that the budget finds.
    ///
    /// The same arguments give the same level on every platform, with any features, and in slices
    /// of any size. A later release may deal another, so to keep a level, store it.
    ///
    /// ```
    /// use rubik_square::{DEAL_WORK, Game, Steps};
    ///
    /// let (goal, day) = ("RRRR GGGG BBBB YYYY".parse()?, 20_813);
    /// let mut game = Game::<Steps>::default();
    /// game.deal(goal, 6, day, DEAL_WORK);
    /// while game.is_dealing() {
    ///     game.step(10); // from the main loop
    /// }
    /// let daily = game.level().unwrap();
    /// assert!(daily.par() == 6 && daily.is_par_proven() && !game.is_easier_than_asked());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// A press ends the dealing at once, on the board as it stands, whose par may be unproven. So
    /// does a budget of 0, on a plain scramble.
    pub fn deal(&mut self, goal: Pattern, difficulty: u8, seed: u64, budget: u32) {
        let dealer = Dealer::new(&mut self.guide, goal, difficulty, seed, budget);
        self.begin(&Level::unchecked(M::ONE_CELL, self.tiles(), goal, self.planned_par()));
        self.difficulty = dealer.difficulty();
        self.deal_unit = Game::deal_unit;
        self.dealer = (!dealer.is_done()).then_some(dealer);
    }

    /// Starts a level whose par is to be `difficulty`; above 16 it is a full shuffle. It can be
    /// played at once, but may then be easier than asked.
    ///
    /// This is [`deal`](Game::deal) with a budget of [`DEAL_WORK`].
    pub fn start(metric: M, goal: Pattern, difficulty: u8, seed: u64) -> Game<M> {
        let mut game = Game::blank(metric);
        game.restart(goal, difficulty, seed);
        game
    }

    /// As [`start`](Game::start), in place of this game, which spares a small stack a second one.
    pub fn restart(&mut self, goal: Pattern, difficulty: u8, seed: u64) {
        self.deal(goal, difficulty, seed, DEAL_WORK);
    }

    /// Goes back to the start of the [level](Game::level), with nothing spent and nothing to undo.
    /// Returns `false`, and does nothing, if there is no level.
    pub fn retry(&mut self) -> bool {
        if !self.is_level_known {
            return false;
        }
        if self.tiles() != self.level.tiles {
            self.guide.set_board(self.level.tiles.0);
        }
        self.dealer = None;
        self.history.clear();
        true
    }

    /// A game whose goal accepts anything, which is cheap to build in place.
    #[inline(always)]
    pub(super) const fn blank(metric: M) -> Game<M> {
        let par = Par { length: 0, is_proven: true };
        let anything = Pattern::from_valid_bits(0, u16::MAX);
        Game {
            par,
            is_level_known: true,
            difficulty: 0,
            history: History::new(),
            deal_unit: |_| {},
            level: Level::unchecked(M::ONE_CELL, Tiles::from_bits(0), anything, par),
            dealer: None,
            guide: Guide::unplanned(Puzzle::always_solved(metric)),
        }
    }

    /// Forgets all but the guide, which is on the level's tiles.
    fn begin(&mut self, level: &Level) {
        (self.level, self.is_level_known) = (*level, true);
        (self.par, self.dealer, self.difficulty) = (level.par, None, 0);
        self.history.clear();
    }

    /// Does at most `budget` units of work: dealing, then shortening the hints. Returns `false` if
    /// there is no more to do until the next press.
    ///
    /// To prove a shuffle's plan shortest takes a microcontroller minutes. A toy on a battery should
    /// stop calling this after a few thousand units, and sleep until the next press.
    pub fn step(&mut self, mut budget: u32) -> bool {
        while budget > 0 && self.is_dealing() {
            (self.deal_unit)(self);
            budget -= 1;
        }
        self.is_dealing() || self.guide.step(budget)
    }

    /// Whether steps may still change the level. It ends within the budget for dealing, which is
    /// 1,000 units after [`start`](Game::start), or at the first press.
    pub const fn is_dealing(&self) -> bool {
        self.dealer.is_some()
    }

    /// Whether the dealing fell short of its difficulty, because the goal has no board that hard or
    /// the budget did not find one. A save does not keep this.
    pub const fn is_easier_than_asked(&self) -> bool {
        self.level.par.length < self.difficulty
    }

    /// The level that is being played, or what the dealing has come to so far.
    ///
    /// It is `None` only if the game came from a [short save](Game::save) that was made after more
    /// presses than can be undone.
    pub const fn level(&self) -> Option<Level> {
        if self.is_level_known { Some(self.level) } else { None }
    }

    /// Plays a move.
    pub fn press(&mut self, mv: Move) {
        self.dealer = None;
        self.guide.play(mv);
        self.history.push(mv, M::default().cost(&[mv]));
    }

    /// Takes back the latest press and its cost, and gives that press. The last 20 are kept.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.history.pop(|mv| M::default().cost(&[mv]))?;
        self.guide.play(mv.inverse());
        Some(mv)
    }

    /// The next move of the best plan so far, and its length. `None` at the goal, and only there.
    pub fn hint(&self) -> Option<Hint> {
        self.guide.hint()
    }

    /// The best plan so far, from the board as it stands.
    pub fn plan(&self) -> &[Move] {
        self.guide.plan()
    }

    /// The guide behind the hints, for what it has proven.
    pub const fn guide(&self) -> &Guide<ToPattern<M>> {
        &self.guide
    }

    /// The length of the best solution that was known at the start: the [level's](Level::par).
    /// Once the dealing has ended, it never changes.
    pub const fn par(&self) -> usize {
        self.par.length as usize
    }

    /// Whether no solution beats [par](Game::par).
    pub const fn is_par_proven(&self) -> bool {
        self.par.is_proven
    }

    /// What the presses have cost in the game's metric, less those undone, up to 65,535.
    pub const fn spent(&self) -> usize {
        self.history.spent as usize
    }

    /// Whether the tiles match the goal.
    pub fn is_solved(&self) -> bool {
        self.guide.plan().is_empty()
    }

    /// The board as it stands.
    pub const fn tiles(&self) -> Tiles {
        Tiles(self.guide.puzzle().board)
    }

    /// The level's goal.
    pub const fn goal(&self) -> Pattern {
        self.level.goal()
    }

    /// Advances the dealer, and takes the board that it stands on for the level.
    fn deal_unit(&mut self) {
        let Some(dealer) = &mut self.dealer else { return };
        dealer.advance(&mut self.guide);
        if dealer.is_done() {
            self.dealer = None;
        }
        self.par = self.planned_par();
        (self.level.tiles, self.level.par) = (self.tiles(), self.par);
    }

    /// [`Tiles::apply`] as one copy, for code that is in no hurry: inlined, each use takes 170 bytes of a
    /// Cortex-M0. Being generic, it is compiled with the guide, and can share the guide's copy.
    #[inline(never)]
    pub(super) fn after(tiles: Tiles, mv: Move) -> Tiles {
        tiles.apply(mv)
    }

    fn planned_par(&self) -> Par {
        Par { length: self.guide.plan().len() as u8, is_proven: self.guide.is_proven_shortest() }
    }
}

/// A solved game with no goal, which costs no work, to [`restart`](Game::restart) or
/// [`load`](Game::load) in place.
impl<M: Metric> Default for Game<M> {
    #[inline(always)]
    fn default() -> Game<M> {
        Game::blank(M::default())
    }
}
