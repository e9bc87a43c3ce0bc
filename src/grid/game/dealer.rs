//! Dealing: finds a level of a given difficulty, a unit of work at a time.
//!
//! The first board is a scramble of that many moves, and its plan is the scramble undone. The planner
//! may find a shorter way back, so the dealer works in rounds:
//!
//! ```text
//!   step the planner, until its plan is proven shortest, or has stayed too short for a while
//!   keep the board as the level, if it is proven to be the hardest so far
//!   play as many random moves as the plan falls short by, and begin the next round
//! ```
//!
//! No round begins in the second half of the budget, so the last board is well searched. It becomes
//! the level even without a proof, unless a harder one was proven.

use super::Game;
use super::memory::Part;
use crate::grid::tutor::longest;
use crate::grid::words::Words;
use crate::grid::{Error, Goal};
use crate::play::dealer::HARDEST_CLIMB;
use crate::puzzle::Scrambler;

/// How often a first board is drawn again because it matches the goal, which every board may do.
const DRAWS: usize = 256;
/// How many scrambles may turn out too easy, before an exact distance is given up.
const DRAWS_AT_DISTANCE: usize = 1000;
/// A plan that is too short gets one part in this many of the budget to be proven.
const ROUNDS: u32 = 32;

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    scrambler: Scrambler,
    budget: u32,
    units_done: u32,
    /// The units that were done before this round. In the first, the level follows the planner's plan.
    round_start: u32,
    /// The random moves that are still to be played in this round.
    moves_due: usize,
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> Game<S, G> {
    /// Begins to deal a level. [Steps](Game::step) do the work, which takes at most `budget` units,
    /// each of which may cost as much as a press. The tiles are the goal's, with its
    /// [open cells filled](crate::grid::Board::fill_open_cells).
    ///
    /// Up to a `difficulty` of 16 the level is a scramble. Its par is `difficulty`, unless the dealer
    /// found a shorter way back from every board that it tried, and the level
    /// [is easier](Game::is_easier_than_asked). Above 16 the level is a full shuffle, and its par is the
    /// best plan that the budget finds. [`is_par_proven`](Game::is_par_proven) tells if either was proven.
    ///
    /// The same arguments give the same level on every platform, in any amount of memory, and in slices
    /// of any size. A later release may deal another, so to keep a level, store it.
    ///
    /// # Errors
    ///
    /// If the goal has another size. The game is then left as it was.
    #[inline(never)]
    pub fn deal(&mut self, goal: G, difficulty: u8, seed: u64, budget: u32) -> Result<(), Error> {
        self.set_goal(goal)?;
        let (mut scrambler, is_shuffle) = (Scrambler::new(seed), difficulty > HARDEST_CLIMB);
        // A shuffle is hard enough, unless it happens to match the goal.
        self.difficulty = if is_shuffle { 1 } else { difficulty.into() };
        let mut len = 0;
        for _ in 0..DRAWS {
            if is_shuffle {
                self.planner.memory.get_mut(Part::Planner).0.shuffle(&mut scrambler);
            } else {
                len = self.scramble(&mut scrambler, self.difficulty);
            }
            if difficulty == 0 || self.planner.board().misplaced(self.goal()) > 0 {
                break;
            }
        }
        self.begin(true);
        self.planner.resume(len, 0);
        self.keep_as_level();
        self.dealer =
            Some(Dealer { scrambler, budget, units_done: 0, round_start: 0, moves_due: 0 });
        if budget == 0 || difficulty == 0 {
            self.retry();
        }
        Ok(())
    }

    /// Deals the first of the scrambler's [scrambles](crate::grid::Board::scramble) of `distance` moves
    /// that needs them all, as [`Scrambler::at_distance_from`] does at 4x4. So a seed gives the same
    /// board in every release. This blocks, and is for a PC.
    ///
    /// Returns `false` if a thousand scrambles were all too easy, or if one could be neither proven nor
    /// shortened in `budget` units. The level is then the last that was tried.
    ///
    /// # Errors
    ///
    /// If the goal has another size. The game is then left as it was.
    pub fn deal_at_distance(
        &mut self,
        goal: G,
        distance: usize,
        scrambler: &mut Scrambler,
        budget: u32,
    ) -> Result<bool, Error> {
        self.set_goal(goal)?;
        self.difficulty = distance;
        self.begin(false);
        for _ in 0..DRAWS_AT_DISTANCE {
            self.planner.memory.arrange(&self.planner.goal);
            let len = self.scramble(scrambler, distance);
            self.planner.resume(len, 0);
            let mut units = 0..budget;
            while self.plan().len() == distance && units.next().is_some() && self.planner.step(1) {}
            if self.plan().len() == distance || len < distance {
                break;
            }
        }
        self.keep_as_level();
        Ok(self.par == distance && self.is_par_proven)
    }

    /// Whether steps may still change the level. It ends within its budget, or at the first press.
    pub const fn is_dealing(&self) -> bool {
        self.dealer.is_some()
    }

    /// Whether the dealing fell short of its difficulty, because the goal has no board that hard or
    /// the budget did not find one. A save does not keep this.
    pub const fn is_easier_than_asked(&self) -> bool {
        self.par < self.difficulty
    }

    #[inline(never)]
    pub(super) fn deal_unit(&mut self) {
        let size = self.size();
        let Some(dealer) = &mut self.dealer else { return };
        dealer.units_done += 1;
        if dealer.moves_due > 0 {
            dealer.moves_due -= 1;
            let outcome = self.planner.play(size.random_move(self.in_steps, &mut dealer.scrambler));
            debug_assert_eq!(outcome, Ok(()));
        } else {
            self.planner.step(1);
        }

        let (len, is_proven) = (self.planner.plan().len(), self.planner.is_proven_shortest());
        let wants_more = len < self.difficulty && dealer.units_done <= dealer.budget / 2;
        let is_overdue = dealer.units_done - dealer.round_start >= dealer.budget / ROUNDS;
        let ends_round = dealer.moves_due == 0 && (is_proven || (wants_more && is_overdue));
        let is_done = (ends_round && !wants_more) || dealer.units_done == dealer.budget;
        // A plan that had only a short search may be far too long, so it does not count as hard.
        let is_hardest = len > if self.is_par_proven { self.par } else { 0 };
        let keeps =
            (dealer.round_start == 0 && len < self.par) || (is_hardest && (is_proven || is_done));
        if ends_round && wants_more {
            (dealer.moves_due, dealer.round_start) = (self.difficulty - len, dealer.units_done);
        }
        if keeps {
            self.keep_as_level();
        }
        if is_done {
            self.retry();
        }
    }

    fn set_goal(&mut self, goal: G) -> Result<(), Error> {
        self.size().check_goal(&goal)?;
        self.planner.memory.arrange(&goal);
        self.planner.goal = goal;
        Ok(())
    }

    /// Makes the planner's board and plan the level.
    fn keep_as_level(&mut self) {
        self.par = self.planner.plan().len();
        self.is_par_proven = self.planner.is_proven_shortest();
        self.planner.memory.copy_to(Part::Level, self.par);
    }

    /// Scrambles the planner's board, and writes the way back as its plan. Returns that plan's length,
    /// which is `count` unless no board of this size needs so many.
    fn scramble(&mut self, scrambler: &mut Scrambler, count: usize) -> usize {
        let (size, len) = (self.size(), count.min(longest::<G>(self.size(), self.in_steps)));
        let (mut board, plan) = self.planner.memory.get_mut(Part::Planner);
        for (index, mv) in (0..len).rev().zip(size.unmerged_moves(self.in_steps, scrambler)) {
            board.rotate(mv);
            plan.put(index, size.undo(mv).0);
        }
        len
    }
}
