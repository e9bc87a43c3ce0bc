//! Random boards from a seed.

use core::iter;

use super::{Board, Metric, Move, MoveSet, Moves, Tiles};

/// A source of random moves and boards. A seed gives the same ones on every platform and in every
/// release. It is not for secrets.
///
/// ```
/// use rubik_square::{Scrambler, solve};
///
/// let board = Scrambler::new(2549).scramble(5);
/// assert!(solve(board)?.len() <= 5);
/// # Ok::<(), rubik_square::NoSolution>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scrambler {
    state: u64,
}

impl Scrambler {
    /// Any seed will do, 0 included.
    pub const fn new(seed: u64) -> Scrambler {
        Scrambler { state: seed }
    }

    /// `count` random moves that do not cancel or merge: no line moves again until the other axis
    /// has moved.
    pub fn moves(&mut self, count: usize) -> impl Iterator<Item = Move> {
        self.moves_in(Moves, count)
    }

    /// As [`moves`](Scrambler::moves), in either metric. In [`Steps`](crate::Steps) a line may move
    /// a second time the same way.
    pub fn moves_in<M: Metric>(&mut self, _: M, count: usize) -> impl Iterator<Item = Move> {
        // As the bits of a `MoveSet`: the moves that would cancel or merge with this run of one axis.
        let mut barred = 0u32;
        iter::repeat_with(move || {
            loop {
                let Ok(mv) = Move::from_byte(self.below(32)) else { continue };
                if MoveSet::all::<M>().masked(!barred & (1 << mv.to_byte())).is_empty() {
                    continue;
                }
                let (line, undo) = (0xF << (mv.to_byte() & !3), 1 << mv.inverse().to_byte());
                let same_axis = 0xFFFF << (16 * mv.axis() as u8);
                barred = barred & same_axis
                    | if M::ONE_CELL && barred & undo == 0 { undo } else { line };
                return mv;
            }
        })
        .take(count)
    }

    /// The solved board after [`moves(count)`](Scrambler::moves). It may need fewer to solve.
    pub fn scramble(&mut self, count: usize) -> Board {
        self.moves(count).fold(Board::SOLVED, Board::apply)
    }

    /// Any of the 16! boards, each as likely as the next.
    pub fn shuffle(&mut self) -> Board {
        Board(self.shuffle_tiles(Board::SOLVED.into()).0)
    }

    /// Any arrangement of these tiles, each as likely as the next.
    pub fn shuffle_tiles(&mut self, tiles: Tiles) -> Tiles {
        Tiles(
            (1..16)
                .fold(tiles.0, |cells, cell| cells.swap(cell.into(), self.below(cell + 1).into())),
        )
    }

    /// A uniform number under `bound`, which is 1-32. Drawing again has no bias and needs no division.
    #[inline(never)]
    pub(crate) fn below(&mut self, bound: u8) -> u8 {
        loop {
            let number = (self.split_mix() >> 59) as u8;
            if number < bound {
                return number;
            }
        }
    }

    /// The SplitMix64 generator, less a last step that leaves the high bits as they are.
    pub(crate) fn split_mix(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB)
    }
}
