//! Dealing: finds a level of a given difficulty, a unit of work at a time.
//!
//! A random scramble of 12 steps may need 5, and proving what it does need can take far longer
//! than a toy has. So the dealer climbs away from the goal, one move at a time, and stands only on
//! boards whose distance it has proven. A neighbour of a board at distance `d` is at `d - 1`, `d`
//! or `d + 1`, so at most two passes of IDA* tell which. Those passes are short for some neighbours
//! and long for others, and the dealer has the choice: it soon gives up on one, and tries the next.
//!
//! The climb depends on the seed alone. The difficulty and the budget only tell where it stops, so
//! more of either never gives an easier level.

use super::{Game, Guide};
use crate::puzzle::{Metric, Move, MoveSet, Pattern, Scrambler, Tiles};
use crate::search::{Puzzle, ToPattern};

/// Few boards need more than this, so a harder level is a full shuffle.
pub(crate) const HARDEST_CLIMB: u8 = 16;
/// The units that a neighbour's proof may take at first, and their growth once all have been tried.
const FIRST_PROOF_LIMIT: u32 = 4;
const PROOF_LIMIT_GROWTH: u32 = 4;

/// The board and its plan are in the game's guide, which spares a toy a second search.
#[derive(Clone, Debug)]
pub(super) struct Dealer {
    scrambler: Scrambler,
    task: Task,
    units_left: u32,
    difficulty: u8,
    /// The proven distance of the board that the climb has reached.
    height: u8,
    /// Whether every move changes the distance, because the distance has the board's parity.
    has_parity: bool,
    /// The neighbours of that board that have not been tried under this limit.
    untried: MoveSet,
    /// The units that the proof for one neighbour may take.
    proof_limit: u32,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    /// To put a stand-in scramble aside, and set out from the goal.
    Begin,
    /// To try a neighbour of the board that the climb has reached.
    Choose,
    /// To prove the distance of the neighbour that this move led to.
    Prove { mv: Move, units_left: u32 },
    /// To take back this move, which led down or to a board that is slow to prove.
    Retreat(Move),
    /// To shorten the plan of a shuffle.
    Shorten,
}

impl Dealer {
    /// Gives the guide a board that can be played at once.
    pub fn new<M: Metric>(
        guide: &mut Guide<ToPattern<M>>,
        goal: Pattern,
        difficulty: u8,
        seed: u64,
        budget: u32,
    ) -> Dealer {
        let mut puzzle = Puzzle::at_goal(M::default(), goal);
        let mut dealer = Dealer {
            scrambler: Scrambler::new(seed),
            task: Task::Begin,
            units_left: budget,
            difficulty,
            height: 0,
            has_parity: M::ONE_CELL && goal.fixes_every_tile(),
            untried: MoveSet::all::<M>(),
            proof_limit: FIRST_PROOF_LIMIT,
        };
        if difficulty > HARDEST_CLIMB {
            puzzle.board = dealer.scrambler.shuffle_tiles(Tiles(puzzle.board)).0;
            // A shuffle is hard enough, unless it happens to match the goal.
            (dealer.task, dealer.difficulty) = (Task::Shorten, 1);
        }
        guide.set(&puzzle);

        // Random moves may cancel, so this allows for more than it needs.
        for _ in 0..2 * dealer.difficulty + 8 {
            if guide.plan().len() < dealer.difficulty.into() {
                dealer.untried = MoveSet::all::<M>();
                dealer.play_any(guide);
            }
        }
        // The climb must not depend on how many numbers that took.
        dealer.scrambler = Scrambler::new(seed);
        dealer.untried = MoveSet::all::<M>();
        dealer
    }

    /// The par that the level should have at least.
    pub const fn difficulty(&self) -> u8 {
        self.difficulty
    }

    pub const fn is_done(&self) -> bool {
        self.units_left == 0 || self.height == self.difficulty
    }

    /// Does one unit of work.
    pub fn advance<M: Metric>(&mut self, guide: &mut Guide<ToPattern<M>>) {
        debug_assert!(!self.is_done());
        self.units_left -= 1;
        // The last unit is kept for coming back to a proven board.
        let is_last = self.units_left == 0;
        match self.task {
            Task::Begin => {
                let stand_in = Tiles(guide.puzzle().board);
                let at_goal = guide.plan().iter().copied().fold(stand_in, Game::<M>::after);
                guide.set_board(at_goal.0);
                self.choose(guide);
            }
            Task::Choose if is_last => {}
            Task::Choose => self.choose(guide),
            Task::Prove { mv, units_left } if !is_last => {
                guide.step(1);
                self.judge(guide, mv, units_left - 1);
            }
            Task::Prove { mv, .. } | Task::Retreat(mv) => {
                guide.play(mv.inverse());
                guide.search_exactly(self.height);
                self.task = Task::Choose;
            }
            Task::Shorten => {
                if !guide.step(1) {
                    self.units_left = 0;
                }
            }
        }
    }

    #[inline(never)]
    fn choose<M: Metric>(&mut self, guide: &mut Guide<ToPattern<M>>) {
        self.task = Task::Choose;
        if let Some(mv) = self.play_any(guide) {
            guide.search_exactly(self.height.saturating_sub(1));
            self.judge(guide, mv, self.proof_limit);
        } else if self.height == 0 {
            // Every board matches this goal.
            self.units_left = 0;
        } else {
            self.untried = MoveSet::all::<M>();
            self.proof_limit = self.proof_limit.saturating_mul(PROOF_LIMIT_GROWTH);
        }
    }

    /// Decides what to do about the neighbour that `mv` led to, from what the guide knows so far.
    #[inline(never)]
    fn judge<M: Metric>(&mut self, guide: &mut Guide<ToPattern<M>>, mv: Move, units_left: u32) {
        let length = guide.plan().len() as u8;
        let is_proven = guide.at_least() as u8 + u8::from(self.has_parity) >= length;
        self.task = if length >= self.height && is_proven {
            guide.search_exactly(length);
            if length > self.height {
                self.untried = MoveSet::all::<M>();
            }
            self.untried = self.untried.masked(!(1 << mv.inverse().to_byte()));
            self.height = length;
            Task::Choose
        } else if length < self.height || units_left == 0 {
            Task::Retreat(mv)
        } else {
            Task::Prove { mv, units_left }
        };
    }

    /// Plays a random untried move that does not reach the goal, if there is one.
    #[inline(never)]
    fn play_any<M: Metric>(&mut self, guide: &mut Guide<ToPattern<M>>) -> Option<Move> {
        let from_here = u32::MAX << self.scrambler.below(32);
        loop {
            let later = self.untried.masked(from_here);
            let mv = if later.is_empty() { self.untried } else { later }.first()?;
            self.untried = self.untried.masked(!(1 << mv.to_byte()));
            let Puzzle { problem, board } = *guide.puzzle();
            let neighbour = Puzzle { problem, board: Game::<M>::after(Tiles(board), mv).0 };
            if !neighbour.is_solved() {
                guide.play(mv);
                return Some(mv);
            }
        }
    }
}
