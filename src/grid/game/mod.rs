//! A level of any size being played.

mod dealer;
mod level;
mod memory;
mod save;

use core::fmt;

use self::dealer::Dealer;
pub use self::level::Level;
pub use self::memory::least_game_memory;
use self::memory::{Memory, Part};
pub use self::save::{GoalMut, save_len};
use super::list::List;
use super::planner::least_words;
use super::words::{copy, take};
use super::{Board, Error, Goal, Hint, Move, Planner, Size, Sorted};
use crate::plan::MoveList;
use crate::play::history::History;
use crate::puzzle::Metric;

/// The twin of [`crate::Game`] for any size: presses, undo, hints, par and saves. A level begins in
/// place, by [`deal`](Game::deal), [`set_level`](Game::set_level) or [`load`](Game::load), and
/// [`step`](Game::step) does the thinking.
///
/// Its boards and plans lie in `S`: an array, a slice or a `Vec` of `u16`, which need not be cleared.
/// With more than [`least_game_memory`] its hints get shorter, as a [`Planner`]'s do.
///
/// ```
/// use rubik_square::grid::{Game, Size, Sorted};
/// use rubik_square::{DEAL_WORK, Steps};
///
/// let mut memory = [0; 600];
/// let mut game = Game::new(Steps, Size::new(5, 5)?, Sorted, &mut memory)?;
/// game.deal(Sorted, 5, 2549, DEAL_WORK)?;
/// while game.is_dealing() {
///     game.step(10); // from the main loop
/// }
/// while let Some(hint) = game.hint() {
///     game.press(hint.next)?;
/// }
/// assert!(game.is_solved() && game.spent() == 5 && game.par() == 5);
/// # Ok::<(), rubik_square::grid::Error>(())
/// ```
#[derive(Clone)]
// Small fields first, where a Cortex-M0 reaches them with its short offsets.
#[repr(C)]
pub struct Game<S, G = Sorted> {
    in_steps: bool,
    is_par_proven: bool,
    /// The length of the level's plan.
    par: usize,
    /// The par that was asked of the dealer, or 0.
    difficulty: usize,
    /// The planner's least memory, which is all that it gets while dealing.
    least: usize,
    history: History<Move>,
    dealer: Option<Dealer>,
    /// It has the player's board, or else the one that the dealer is trying.
    planner: Planner<Memory<S>, G>,
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> Game<S, G> {
    /// A solved game. It keeps its metric and size: for others, make a new one in the same memory.
    ///
    /// # Errors
    ///
    /// If the goal has another size, or `memory` is shorter than [`least_game_memory`].
    #[inline(always)]
    pub fn new<M: Metric>(
        metric: M,
        size: Size,
        goal: G,
        mut memory: S,
    ) -> Result<Game<S, G>, Error> {
        size.check_goal(&goal)?;
        let (needed, found) = (least_game_memory(metric, size, &goal), memory.as_ref().len());
        if found < needed {
            return Err(Error::Memory { needed, found });
        }
        let (in_steps, least) = (M::ONE_CELL, least_words::<G>(size, M::ONE_CELL));
        let (start, end) = (needed - least, found);
        // Only the words are lent out, so the optimiser still knows whether the planner will anneal.
        let mut lent = Memory { size, start, end, words: memory.as_mut() };
        lent.arrange(&goal);
        lent.copy_to(Part::Level, 0);
        let (par, difficulty, history, dealer) = (0, 0, History::new(), None);
        let planner =
            Planner::idle(in_steps, size, goal, Memory { size, start, end, words: memory });
        Ok(Game { in_steps, is_par_proven: true, par, difficulty, least, history, dealer, planner })
    }

    /// As [`Game::new`], with a [compact](Planner::compact) planner, which takes the least flash. Where
    /// [`least_memory`](super::least_memory) is 2,048 or more, it may deal other levels.
    #[inline(always)]
    pub fn compact<M: Metric>(metric: M, size: Size, goal: G, memory: S) -> Result<Self, Error> {
        let mut game = Game::new(metric, size, goal, memory)?;
        game.planner.make_compact();
        Ok(game)
    }

    /// Starts a level, and copies it.
    ///
    /// # Errors
    ///
    /// If it has another size or metric. The game is then left as it was.
    pub fn set_level(
        &mut self,
        level: &Level<'_, G, impl Iterator<Item = Move> + Clone>,
    ) -> Result<(), Error>
    where
        G: Clone,
    {
        let (size, in_steps) = (self.size(), self.in_steps);
        if (level.board.size, level.in_steps) != (size, in_steps) {
            return Err(Error::OtherGame);
        }
        self.planner.goal.clone_from(level.goal);
        let (board, mut words) = self.planner.memory.get_mut(Part::Level);
        copy(level.board.tiles(), board.storage);
        for mv in level.plan() {
            // Each move is spelt in steps by a list of its own. If they merged, par would change.
            let len = List { size, in_steps, words, len: 0 }.merge_into(0, mv.rotation());
            take(&mut words, len);
        }
        (self.par, self.is_par_proven, self.difficulty) = (level.par, level.is_par_proven, 0);
        self.retry();
        Ok(())
    }

    /// Goes back to the start of the [level](Game::level), with nothing spent and nothing to undo.
    /// It ends any dealing.
    #[inline(never)]
    pub fn retry(&mut self) {
        self.begin(false);
        self.resume_level();
    }

    /// Does at most `budget` units of work: dealing, then shortening the hints. Returns `false` if
    /// there is no more to do until the next press.
    ///
    /// A shuffle's plan is seldom proven shortest. A toy on a battery should stop calling this after a
    /// few thousand units, and sleep until the next press.
    pub fn step(&mut self, mut budget: u32) -> bool {
        while budget > 0 && self.is_dealing() {
            self.deal_unit();
            budget -= 1;
        }
        self.is_dealing() || self.planner.step(budget)
    }

    /// Plays a move. It ends any dealing, on the board as it stands.
    ///
    /// # Errors
    ///
    /// If the board has no such move. Nothing has then changed.
    pub fn press(&mut self, mv: Move) -> Result<(), Error> {
        self.size().check(mv)?;
        if self.is_dealing() {
            self.retry();
        }
        self.play(mv);
        self.history.push(mv, self.size().cost_in(self.in_steps, mv));
        Ok(())
    }

    /// Takes back the latest press and its cost, and gives that press. The last 20 are kept.
    pub fn undo(&mut self) -> Option<Move> {
        let size = self.size();
        let mv = self.history.pop(|mv| size.cost_in(self.in_steps, mv))?;
        self.play(size.undo(mv));
        Some(mv)
    }

    /// The next move of the best plan so far, and its length. `None` at the goal, and only there. On
    /// the level's board the length is at most [par](Game::par).
    pub fn hint(&self) -> Option<Hint> {
        self.plan().next().map(|next| Hint { next, remaining: self.to_go() })
    }

    /// The best plan so far, from the board as it stands.
    pub fn plan(&self) -> impl ExactSizeIterator<Item = Move> + Clone {
        self.planner.memory.get(self.shown(), self.to_go()).1
    }

    /// The board as it stands.
    pub fn board(&self) -> Board<&[u16]> {
        self.planner.memory.get(self.shown(), 0).0
    }

    /// The level's goal.
    pub fn goal(&self) -> &G {
        &self.planner.goal
    }

    /// The level that is being played, or what the dealing has come to so far.
    pub fn level(&self) -> Level<'_, G, impl ExactSizeIterator<Item = Move> + Clone> {
        let &Game { par, is_par_proven, in_steps, .. } = self;
        let (board, plan) = self.planner.memory.get(Part::Level, par);
        Level { board, goal: self.goal(), plan, par, is_par_proven, in_steps }
    }

    /// The length of the level's plan. Once the dealing has ended, it never changes.
    pub const fn par(&self) -> usize {
        self.par
    }

    /// Whether no solution beats [par](Game::par).
    pub const fn is_par_proven(&self) -> bool {
        self.is_par_proven
    }

    /// What the presses have cost in the game's metric, less those undone, up to 65,535.
    pub const fn spent(&self) -> usize {
        self.history.spent as usize
    }

    /// Whether the board matches the goal.
    pub fn is_solved(&self) -> bool {
        self.to_go() == 0
    }

    fn size(&self) -> Size {
        self.planner.memory.size
    }

    /// While the dealer tries other boards, the player sees the level.
    fn shown(&self) -> Part {
        if self.is_dealing() { Part::Level } else { Part::Planner }
    }

    fn to_go(&self) -> usize {
        if self.is_dealing() { self.par } else { self.planner.plan().len() }
    }

    /// Forgets the presses and the dealer. The planner must then be resumed, since its memory changes:
    /// a seed's level must not depend on how much a device has.
    fn begin(&mut self, will_deal: bool) {
        let memory = &mut self.planner.memory;
        memory.end =
            if will_deal { memory.start + self.least } else { memory.words.as_ref().len() };
        self.dealer = None;
        self.history.clear();
    }

    /// The planner may have given up the level's plan for another that suited a later board.
    fn play(&mut self, mv: Move) {
        let outcome = self.planner.play(mv);
        debug_assert_eq!(outcome, Ok(()));
        if self.to_go() > self.par && self.board().tiles().iter().eq(self.level().board.tiles()) {
            self.resume_level();
        }
    }

    /// Gives the planner the level's board and plan.
    fn resume_level(&mut self) {
        self.planner.memory.copy_to(Part::Planner, self.par);
        self.planner.resume(self.par, if self.is_par_proven { self.par } else { 0 });
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> fmt::Debug for Game<S, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({:?}, spent {}, par {})", self.board(), self.spent(), self.par)
    }
}
