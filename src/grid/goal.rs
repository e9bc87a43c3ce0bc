//! Goals, and whether a board can reach one.

use super::words::Words;
use super::{Board, Error, Size};

/// What a board is to become: [`Sorted`], or another [`Board`]. In that one tiles may repeat, and a
/// cell that holds 0 is *open*: it accepts any tile.
#[allow(private_bounds, reason = "sealed")]
pub trait Goal: Wants {}

pub(super) trait Wants {
    /// Lets the compiler drop all that repeated tiles and open cells need.
    const IS_SORTED: bool;

    /// `None` if it suits any.
    fn own_size(&self) -> Option<Size>;

    /// The tile for a cell, or [`OPEN`].
    fn wanted(&self, cell: usize) -> u16;

    #[inline(always)]
    fn is_open(&self, cell: usize) -> bool {
        !Self::IS_SORTED && self.wanted(cell) == OPEN
    }

    #[inline(always)]
    fn accepts(&self, cell: usize, tile: u16) -> bool {
        self.is_open(cell) || self.wanted(cell) == tile
    }
}

/// [`Wants::wanted`], for code that is not generic over the goal.
pub(super) type Wanted<'a> = dyn Fn(usize) -> u16 + 'a;

pub(super) const OPEN: u16 = 0;

/// The usual goal, at any size: 1, 2, 3 and so on in reading order. It takes no memory, and less
/// code than a [`Board::sorted`] would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Sorted;

impl Goal for Sorted {}
impl<S: AsRef<[u16]>> Goal for Board<S> {}

impl Wants for Sorted {
    const IS_SORTED: bool = true;

    fn own_size(&self) -> Option<Size> {
        None
    }

    #[inline(always)]
    fn wanted(&self, cell: usize) -> u16 {
        cell as u16 + 1
    }
}

impl<S: AsRef<[u16]>> Wants for Board<S> {
    const IS_SORTED: bool = false;

    fn own_size(&self) -> Option<Size> {
        Some(self.size)
    }

    #[inline(always)]
    fn wanted(&self, cell: usize) -> u16 {
        self.tile(cell)
    }
}

impl<S: AsRef<[u16]>> Board<S> {
    /// Whether the board is solved: the goal has its size, and every cell accepts its tile.
    pub fn matches(&self, goal: &impl Goal) -> bool {
        goal.own_size().is_none_or(|size| size == self.size) && self.misplaced(goal) == 0
    }

    /// Whether the tiles are [`Sorted`]. For any other goal, ask whether it [`matches`](Board::matches).
    pub fn is_solved(&self) -> bool {
        self.matches(&Sorted)
    }

    /// How many cells do not accept their tiles.
    #[inline(never)]
    pub(super) fn misplaced(&self, goal: &impl Goal) -> usize {
        self.tiles().iter().enumerate().filter(|&(cell, &tile)| !goal.accepts(cell, tile)).count()
    }

    /// Whether some moves take the board to `goal`. It takes a time in proportion to the square of
    /// the cells.
    ///
    /// # Errors
    ///
    /// The reason why none do: the sizes differ, a tile is lacking, or the parity is wrong.
    pub fn check<G: Goal>(&self, goal: &G) -> Result<(), Error> {
        self.size.check_goal(goal)?;
        let cells = 0..self.tiles().len();
        for tile in cells.clone().map(|cell| goal.wanted(cell)).filter(|&tile| tile != OPEN) {
            let wanting = cells.clone().filter(|&cell| goal.wanted(cell) == tile);
            let wanted = if G::IS_SORTED { 1 } else { wanting.count() as u16 };
            let holding = self.tiles().iter().filter(|&&held| held == tile);
            let found = holding.take(wanted.into()).count() as u16;
            if found < wanted {
                return Err(Error::Lacking { tile, wanted, found });
            }
        }
        if !self.size.has_odd_moves() && is_odd(self.tiles(), goal) == Some(true) {
            return Err(Error::OddPermutation);
        }
        Ok(())
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Board<S> {
    /// Makes a goal into a board that matches it, to scramble from. Each open cell gets a tile that
    /// no other cell has, the lowest first.
    pub fn fill_open_cells(&mut self) {
        let mut tile = 1;
        for cell in 0..self.tiles().len() {
            if self.tile(cell) == OPEN {
                while self.tiles().contains(&tile) {
                    tile += 1;
                }
                self.tiles_mut().put(cell, tile);
            }
        }
    }
}

/// Whether `tiles`, which lack nothing, are an odd permutation of the goal. `None` if they can be
/// taken as either, because two are equal or two cells are open.
#[inline(never)]
pub(super) fn is_odd<G: Wants>(tiles: &[u16], goal: &G) -> Option<bool> {
    // If just one cell is open, it has to get the tile that no other wants.
    let mut spare = 0u16;
    for (cell, &tile) in tiles.iter().enumerate().filter(|_| !G::IS_SORTED) {
        spare = spare.wrapping_add(tile).wrapping_sub(goal.wanted(cell));
    }
    let wanted = |cell| if goal.is_open(cell) { spare } else { goal.wanted(cell) };

    // Counts the pairs that are out of order, on the board and in the goal.
    let mut is_odd = false;
    for (cell, &tile) in tiles.iter().enumerate() {
        for (earlier_cell, &earlier) in tiles.iter().enumerate().take(cell) {
            is_odd ^= earlier > tile;
            if !G::IS_SORTED {
                if earlier == tile || (goal.is_open(earlier_cell) && goal.is_open(cell)) {
                    return None;
                }
                is_odd ^= wanted(earlier_cell) > wanted(cell);
            }
        }
    }
    Some(is_odd)
}
