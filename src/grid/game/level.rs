//! A level of any size: a board, and a plan that shows its par can be met.

use crate::grid::tutor::longest;
use crate::grid::{Board, Error, Goal, Move};
use crate::puzzle::Metric;

/// What a player is set: a board, its goal, a metric, and a plan whose cost is the level's par. It is
/// the twin of [`crate::Level`], but borrows its parts, so they can lie in flash.
///
/// ```
/// use rubik_square::grid::{Board, Game, Level, Move, Size, Sorted};
/// use rubik_square::{Axis, Steps};
///
/// let board = Board::new(Size::new(3, 2)?, [2, 3, 1, 4, 5, 6])?;
/// let level = Level::new(Steps, &board, &Sorted, Move::new(Axis::Row, 0, 1))?;
/// let mut game = Game::new(Steps, board.size(), Sorted, [0; 200])?;
/// game.set_level(&level)?;
/// assert_eq!((game.par(), game.hint().unwrap().remaining), (1, 1));
/// # Ok::<(), rubik_square::grid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level<'a, G, P> {
    pub(super) board: Board<&'a [u16]>,
    pub(super) goal: &'a G,
    /// It takes the board to the goal, and its cost is `par`.
    pub(super) plan: P,
    pub(super) par: usize,
    pub(super) is_par_proven: bool,
    pub(super) in_steps: bool,
}

impl<'a, G: Goal, P: Iterator<Item = Move> + Clone> Level<'a, G, P> {
    /// A level whose par is the cost of `plan`, such as a scramble undone or a planner's best.
    ///
    /// # Errors
    ///
    /// If the goal has another size, or the plan does not take the board there, or it costs more than
    /// the [tutor](Board::lesson) may need at this size.
    pub fn new<M: Metric>(
        _: M,
        board: &'a Board<impl AsRef<[u16]>>,
        goal: &'a G,
        plan: impl IntoIterator<IntoIter = P>,
    ) -> Result<Level<'a, G, P>, Error> {
        let (board, plan, size, in_steps) =
            (board.view(), plan.into_iter(), board.size, M::ONE_CELL);
        size.check_goal(goal)?;
        let par =
            size.check_plan(in_steps, plan.clone(), |from, to| goal.accepts(to, board.tile(from)))?;
        match longest::<G>(size, in_steps) {
            most if par > most => Err(Error::LongPlan { cost: par, most }),
            _ => Ok(Level { board, goal, plan, par, is_par_proven: false, in_steps }),
        }
    }

    /// This level, with its maker's word that no solution beats par.
    #[must_use]
    pub fn with_par_proven(self) -> Level<'a, G, P> {
        Level { is_par_proven: true, ..self }
    }

    /// The board that the player starts from.
    pub const fn board(&self) -> Board<&'a [u16]> {
        self.board
    }

    /// What the board must come to match.
    pub const fn goal(&self) -> &'a G {
        self.goal
    }

    /// A solution that meets par.
    pub fn plan(&self) -> P {
        self.plan.clone()
    }

    /// Whether it counts in [`Steps`](crate::Steps). If not, it counts in [`Moves`](crate::Moves).
    pub const fn is_in_steps(&self) -> bool {
        self.in_steps
    }

    /// The cost of the [plan](Level::plan).
    pub const fn par(&self) -> usize {
        self.par
    }

    /// Whether its maker knew that no solution beats [par](Level::par).
    pub const fn is_par_proven(&self) -> bool {
        self.is_par_proven
    }
}
