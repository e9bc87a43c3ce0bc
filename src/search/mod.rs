//! The engine, the problems that it is generic over, its passes, and the solvers built on them.

mod attempt;
mod distance;
#[cfg(feature = "tables")]
mod large;
mod options;
mod pass;
mod path;
mod problem;
mod puzzle;
mod quick;
mod solution;
mod solve;
mod stepped;
mod symmetry;

#[cfg(feature = "tables")]
pub use large::{BoundError, LARGE_BOUND_LEN, LargeBound};
pub use options::Options;
pub use problem::{BoardProblem, Problem, ToPattern};
pub use puzzle::Puzzle;
pub use quick::QUICK_WORK;
pub use solution::{Hint, NoSolution, Solution, verify};
pub use solve::{
    JUDGE_LIMIT, JUDGE_WORK, hint, shortest_solutions, solve, solve_any, solve_quick, solve_within,
};
pub use stepped::{Search, Status};
// For the guide.
pub(crate) use {
    attempt::{Attempt, Outcome},
    pass::Deepening,
    path::{Event, Path},
};
