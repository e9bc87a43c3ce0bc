//! For programs on a PC or in a browser: a puzzle whose size, metric and goal are known only at run
//! time. It needs `std`, and the `host` feature. The command line and the npm package are built on it.
//!
//! ```
//! use rubik_square::host::{Options, Query, Reader, Solver, Style};
//!
//! let (reader, _notes) = Reader::new(Options::default())?;
//! let (puzzle, _notes) = reader.read("[[3, 1, 2], [4, 5, 6]]")?;
//! let answer = Solver::default().solve(&puzzle, Query::default());
//! let moves = answer.solution().unwrap();
//! assert_eq!(Style::Words.write(puzzle.size(), moves), "row 1 left by 1");
//! # Ok::<(), rubik_square::host::Error>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Read one board, or a batch, as people and programs write them | [`Reader`] |
//! | Play, scramble, verify or print one | [`Puzzle`] |
//! | Get a solution, a hint, lessons, or a board at some distance | [`Solver`] |
//! | Think between frames, and follow a player | [`Guide`] |
//! | Deal a level | [`Dealer`] |
//! | Read and write moves | [`Style`] |

mod answer;
#[cfg(feature = "tables")]
mod bounds;
mod dealer;
mod error;
mod guide;
mod legend;
mod metric;
mod moves;
mod puzzle;
mod read;
mod scramble;
mod solver;
mod tutor;
mod verify;

pub use answer::{Answer, Query};
pub use dealer::Dealer;
pub use error::Error;
pub use guide::Guide;
pub use metric::Metric;
pub use moves::{Style, inverted, merged};
pub use puzzle::Puzzle;
pub use read::{Event, Format, Options, Reader, read_text};
pub use solver::{Progress, Solver};
pub use tutor::Lesson;
pub use verify::Verdict;
