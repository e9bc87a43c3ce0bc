//! A second optimal solver, which meets in the middle and uses none of the main search's bounds.

mod paths;
mod table;

use core::fmt;

use self::paths::Paths;
use self::table::Table;
use crate::puzzle::{Board, Move, Moves};
use crate::search::{NoSolution, Solution};

/// How many boards lie within 0, 1, 2, ... moves of the solved one.
const BOARDS_WITHIN: [u32; 8] = [1, 25, 421, 6_685, 104_243, 1_590_971, 23_792_887, 348_507_311];

/// An optimal solver to check the main one against. It stores every board within some radius of
/// the solved one, then tries all move sequences from the other side until one reaches the store.
///
/// It is far slower than [`solve`](crate::solve), and each move beyond the radius costs 16 times
/// more. Its solutions are as short, but may be other ones.
///
/// ```
/// use rubik_square::MeetSolver;
///
/// let mut buffer = [0; MeetSolver::buffer_len(3)]; // under 64 KiB
/// let solver = MeetSolver::new(&mut buffer)?;
/// let board = "1 2 15 4  7 8 3 6  9 10 5 12  13 14 11 16".parse()?;
/// assert_eq!(solver.solve_within(board, 7)?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MeetSolver<'a> {
    table: Table<'a>,
    radius: usize,
}

impl<'a> MeetSolver<'a> {
    /// The length of buffer that gives this radius: 31 for 1, 506 for 2, 8,023 for 3 and 125,092
    /// for 4. Above 7, or beyond the address space, it is `usize::MAX`.
    pub const fn buffer_len(radius: usize) -> usize {
        if radius >= BOARDS_WITHIN.len() {
            return usize::MAX;
        }
        // A sixth of the slots stay empty, which keeps look-ups short.
        let len = BOARDS_WITHIN[radius] + BOARDS_WITHIN[radius] / 5 + 1;
        if len as u64 > usize::MAX as u64 { usize::MAX } else { len as usize }
    }

    /// Fills `buffer`, whatever it held, out to the largest radius that fits.
    ///
    /// # Errors
    ///
    /// If it is too short even for a radius of 1.
    pub fn new(buffer: &'a mut [u64]) -> Result<MeetSolver<'a>, BufferTooSmall> {
        let fitting = (1..BOARDS_WITHIN.len())
            .rfind(|&radius| MeetSolver::buffer_len(radius) <= buffer.len());
        let radius = fitting.ok_or(BufferTooSmall { len: buffer.len() })?;
        let mut table = Table::new(buffer);
        // Level by level, so that each board is first met at its true distance.
        for distance in 0..=radius {
            Paths::new(Board::SOLVED, distance).for_each(|board| table.insert(board, distance));
        }
        Ok(MeetSolver { table, radius })
    }

    /// Every board within this many moves of the solved one is stored.
    pub const fn radius(&self) -> usize {
        self.radius
    }

    /// A shortest solution of at most `max_moves` moves.
    ///
    /// # Errors
    ///
    /// If the board needs more.
    pub fn solve_within(&self, board: Board, max_moves: usize) -> Result<Solution, NoSolution> {
        let max_moves = max_moves.min(Solution::MAX_LEN);
        // The shortest path into the store ends on its rim, so it begins a shortest solution.
        (0..=max_moves.saturating_sub(self.radius))
            .find_map(|length| {
                let mut paths = Paths::new(board, length);
                let stored = paths.find(|&end| self.table.distance(end).is_some())?;
                self.complete(paths.moves(), stored)
            })
            .filter(|solution| solution.len() <= max_moves)
            .ok_or(NoSolution::beyond::<Moves>(max_moves as u8))
    }

    /// `path`, then the way down from the stored board that it leads to.
    fn complete(&self, path: impl Iterator<Item = Move>, mut board: Board) -> Option<Solution> {
        let mut solution = Solution::of(path, true);
        for distance in (0..self.table.distance(board)?).rev() {
            let is_closer = |mv: &&Move| self.table.distance(board.apply(**mv)) == Some(distance);
            let mv = *Move::ALL.iter().find(is_closer)?;
            board = board.apply(mv);
            solution.extend([mv]);
        }
        Some(solution)
    }
}

impl fmt::Debug for MeetSolver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MeetSolver(radius {})", self.radius)
    }
}

/// The buffer given to [`MeetSolver::new`] cannot hold the boards one move from solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct BufferTooSmall {
    len: usize,
}

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let least = MeetSolver::buffer_len(1);
        write!(f, "the buffer has {} words, and the smallest table needs {least}", self.len)
    }
}

impl core::error::Error for BufferTooSmall {}
