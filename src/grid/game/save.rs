//! A game of any size as bytes of flash. `docs/formats.md` has the layout.

use super::Game;
use crate::grid::tutor::longest;
use crate::grid::words::Words;
use crate::grid::{Board, Error, Goal, Move, Size, Sorted};
use crate::play::history::HISTORY;
use crate::play::record::{IN_STEPS, PAR_IS_PROVEN, Reader, VERSION, Writer};
use crate::play::save::{CHECK_LEN, TAG_LEN, check, seal};
use crate::play::{RestoreError, SaveTag};
use crate::puzzle::Metric;

const GOAL_IS_SORTED: u8 = 4;
/// The tag follows the version, the flags, the size and the save's length.
const TAG: usize = 8;
/// After the tag come three counts and the presses, and then the boards.
const BOARDS: usize = TAG + TAG_LEN + 2 * (3 + HISTORY);

/// A [`Goal`] that [`Game::load`] can make the saved one: [`Sorted`], or a [`Board`] in storage that can
/// be written.
pub trait GoalMut: Goal {
    /// The tiles that the goal keeps. [`Sorted`] keeps none.
    fn tiles_mut(&mut self) -> &mut [u16];
}

impl GoalMut for Sorted {
    fn tiles_mut(&mut self) -> &mut [u16] {
        &mut []
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> GoalMut for Board<S> {
    fn tiles_mut(&mut self) -> &mut [u16] {
        self.tiles_mut()
    }
}

/// The bytes in a [saved game](Game::save), a multiple of 8. Only the goal's type matters.
pub const fn save_len<M: Metric, G: Goal>(_: M, size: Size, _: &G) -> usize {
    len::<G>(size, M::ONE_CELL)
}

const fn len<G: Goal>(size: Size, in_steps: bool) -> usize {
    let boards = if G::IS_SORTED { 2 } else { 3 } * 2 * size.cells();
    let plans = longest::<G>(size, in_steps).saturating_mul(2 * move_len(in_steps));
    plans.saturating_add(BOARDS + boards + CHECK_LEN + 7) & !7
}

/// Plans are most of a save, and are longest in steps. So a step takes one byte: its line, and then a
/// bit for whether it goes backwards.
const fn move_len(in_steps: bool) -> usize {
    if in_steps { 1 } else { 2 }
}

impl SaveTag {
    /// As [`SaveTag::of`], for the save of a [`Game`] of any size at the front of `bytes`.
    ///
    /// # Errors
    ///
    /// If the bytes are blank or damaged, or from a later release.
    pub fn of_grid(bytes: &[u8]) -> Result<SaveTag, RestoreError> {
        let mut reader = Reader::new(bytes);
        let (version, len) = (reader.number(4) as u8, reader.number(4) as usize);
        let save = bytes.get(..len).filter(|_| len > BOARDS).unwrap_or(bytes);
        check(save, version).and_then(|()| SaveTag::read(save, TAG))
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> Game<S, G> {
    /// Writes the level, the board, the plan, what has been spent, what can be undone and a tag, with a
    /// version and a CRC, to the front of `bytes`. Returns how many that took: [`save_len`].
    ///
    /// # Errors
    ///
    /// If `bytes` is shorter. It is then unchanged.
    pub fn save(&self, tag: SaveTag, bytes: &mut [u8]) -> Result<usize, Error> {
        let (needed, found) = (len::<G>(self.size(), self.in_steps), bytes.len());
        let bytes = bytes.get_mut(..needed).ok_or(Error::Buffer { needed, found })?;
        let (mut writer, level, cells) = (Writer::new(bytes), self.level(), self.size().cells());
        writer.number(self.header(self.is_par_proven), 4);
        writer.number(needed as u32, 4);
        tag.write(&mut writer);
        for count in [self.spent(), self.par, self.plan().len()] {
            writer.number(count as u32, 2);
        }
        for index in 0..HISTORY {
            writer.number(self.history.presses.get(index).map_or(0, |mv| mv.0.into()), 2);
        }
        for cell in (0..cells).filter(|_| !G::IS_SORTED) {
            writer.number(level.goal.wanted(cell).into(), 2);
        }
        for (is_level, len) in [(true, self.par), (self.is_dealing(), self.plan().len())] {
            let (board, plan) = self.memory().part(is_level);
            board.tiles().iter().for_each(|&tile| writer.number(tile.into(), 2));
            for mv in super::moves(plan, len) {
                let step = mv.0 >> 5 << 1 | u16::from(mv.shift() > 1);
                writer.number(
                    if self.in_steps { step } else { mv.0 }.into(),
                    move_len(self.in_steps),
                );
            }
        }
        writer.number(0, needed);
        seal(bytes);
        Ok(needed)
    }

    /// Takes on the game that this release or an earlier one [saved](Game::save) at the front of `bytes`,
    /// goal and all, and gives its tag. The count of moves to go does not rise.
    ///
    /// # Errors
    ///
    /// If the bytes are blank or damaged, or from a later release, or if their game has another metric,
    /// size or type of goal. This game is then left as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<SaveTag, RestoreError>
    where
        G: GoalMut,
    {
        let (tag, size, in_steps) = (SaveTag::of_grid(bytes)?, self.size(), self.in_steps);
        let mut reader = Reader::new(bytes);
        let header = reader.number(4);
        let flags = (header >> 8) as u8;
        if (flags & IN_STEPS != 0) != in_steps {
            return Err(RestoreError::OtherMetric);
        } else if header != self.header(flags & PAR_IS_PROVEN != 0) {
            return Err(RestoreError::OtherPuzzle);
        }
        reader.bytes(4 + TAG_LEN);
        let (spent, lens) =
            (reader.number(2), [reader.number(2), reader.number(2)].map(|len| len as usize));
        let presses = reader.bytes(2 * HISTORY);
        let presses =
            (0..HISTORY).map(|index| Move(word(presses, index))).take_while(|mv| mv.0 != 0);
        let goal = reader.bytes(if G::IS_SORTED { 0 } else { 2 * size.cells() });
        let parts = lens.map(|len| {
            (reader.bytes(2 * size.cells()), read_plan(&mut reader, size, in_steps, len))
        });

        // The CRC shows that the bytes are whole, but not that a game wrote them.
        let is_move = |mv: Move| Move::from_bits(mv.0).is_some() && size.check(mv).is_ok();
        let accepts = |cell, tile| match G::IS_SORTED {
            true => self.goal().accepts(cell, tile),
            false => word(goal, cell) == 0 || word(goal, cell) == tile,
        };
        let is_sound = parts.iter().all(|(tiles, plan)| {
            plan.len() <= longest::<G>(size, in_steps)
                && plan.clone().all(is_move)
                && size
                    .check_plan(in_steps, plan.clone(), |from, to| accepts(to, word(tiles, from)))
                    .is_ok()
        });
        if !(is_sound && presses.clone().all(is_move)) {
            return Err(RestoreError::Damaged);
        }

        self.begin(None);
        let (memory, own_goal) = self.planner.lent_mut();
        read_tiles(goal, own_goal.tiles_mut());
        for ((tiles, plan), (board, words)) in parts.into_iter().zip(&mut memory.parts_mut()) {
            read_tiles(tiles, board.tiles_mut());
            plan.enumerate().for_each(|(index, mv)| words.put(index, mv.0));
        }
        self.planner.resume(lens[1], 0);
        (self.par, self.is_par_proven, self.difficulty) = (lens[0], flags & PAR_IS_PROVEN != 0, 0);
        presses.for_each(|mv| self.history.push(mv, 0));
        self.history.spent = spent as u16;
        Ok(tag)
    }

    /// The first four bytes.
    fn header(&self, is_par_proven: bool) -> u32 {
        let flags = u8::from(self.in_steps) * IN_STEPS
            + u8::from(is_par_proven) * PAR_IS_PROVEN
            + u8::from(G::IS_SORTED) * GOAL_IS_SORTED;
        u32::from_le_bytes([VERSION, flags, self.size().width() as u8, self.size().height() as u8])
    }
}

/// The two-byte number at this index, or 0 past the end.
fn word(bytes: &[u8], index: usize) -> u16 {
    Reader::new(bytes.get(2 * index..).unwrap_or_default()).number(2) as u16
}

fn read_tiles(bytes: &[u8], tiles: &mut [u16]) {
    tiles.iter_mut().enumerate().for_each(|(cell, tile)| *tile = word(bytes, cell));
}

/// Takes a plan of `len` moves off the reader. They are not checked.
fn read_plan<'a>(
    reader: &mut Reader<'a>,
    size: Size,
    in_steps: bool,
    len: usize,
) -> impl ExactSizeIterator<Item = Move> + Clone + use<'a> {
    let mut plan = Reader::new(reader.bytes(len.saturating_mul(move_len(in_steps))));
    (0..len).map(move |_| {
        let number = plan.number(move_len(in_steps)) as u16;
        let step = Move(number >> 1 << 5 | 1);
        let shift = if number & 1 == 1 { size.line_len(step.axis()) - 1 } else { 1 };
        Move(if in_steps { step.0 - 1 + u16::from(shift) } else { number })
    })
}
