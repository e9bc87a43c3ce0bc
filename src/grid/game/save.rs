//! A game of any size as bytes of flash. `docs/formats.md` has the layout.

use super::Game;
use super::memory::Part;
use crate::grid::goal::OPEN;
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
/// What every save has beside its boards and plans: the tag, three counts, the presses and the CRC.
const FIXED_LEN: usize = TAG + TAG_LEN + 2 * (3 + HISTORY) + CHECK_LEN;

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
    plans.saturating_add(FIXED_LEN + boards + 7) & !7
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
        check_save(bytes).and_then(|()| SaveTag::read(bytes, TAG))
    }
}

/// Whether the bytes begin with a whole save of this version.
fn check_save(bytes: &[u8]) -> Result<(), RestoreError> {
    let mut reader = Reader::new(bytes);
    let (version, len) = (reader.number(4) as u8, reader.number(4) as usize);
    check(bytes.get(..len).filter(|_| len > FIXED_LEN).unwrap_or(bytes), version)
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
        let mut writer = Writer::new(bytes);
        writer.number(self.header(self.is_par_proven), 4);
        writer.number(needed as u32, 4);
        tag.write(&mut writer);
        writer.number(self.history.spent.into(), 2);
        for index in 0..HISTORY {
            writer.number(self.history.presses.get(index).map_or(0, |mv| mv.0.into()), 2);
        }
        for cell in (0..self.size().cells()).filter(|_| !G::IS_SORTED) {
            writer.number(self.goal().wanted(cell).into(), 2);
        }
        self.write_part(&mut writer, Part::Level, self.par);
        self.write_part(&mut writer, self.shown(), self.to_go());
        writer.number(0, needed);
        seal(bytes);
        Ok(needed)
    }

    /// Takes on the game that this release or an earlier one [saved](Game::save) at the front of `bytes`,
    /// goal and all. The count of moves to go does not rise.
    ///
    /// # Errors
    ///
    /// If the bytes are blank or damaged, or from a later release, or if their game has another metric,
    /// size or type of goal. This game is then left as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), RestoreError>
    where
        G: GoalMut,
    {
        check_save(bytes)?;
        let mut reader = Reader::new(bytes);
        let header = reader.number(4);
        let has_flag = |flag: u8| (header >> 8) as u8 & flag != 0;
        if has_flag(IN_STEPS) != self.in_steps {
            return Err(RestoreError::OtherMetric);
        } else if header != self.header(has_flag(PAR_IS_PROVEN)) {
            return Err(RestoreError::OtherPuzzle);
        }
        reader.bytes(4 + TAG_LEN);
        let (spent, presses) = (reader.number(2) as u16, reader.bytes(2 * HISTORY));
        let goal = reader.bytes(if G::IS_SORTED { 0 } else { 2 * self.size().cells() });
        let (level, player) = (self.read_part(&mut reader), self.read_part(&mut reader));
        let presses = (0..HISTORY).map(|index| word(presses, index)).take_while(|&bits| bits != 0);
        // The CRC shows that the bytes are whole, but not that a game wrote them.
        let presses_fit = presses.clone().all(|bits| self.size().check(decode(bits)).is_ok());
        if !(presses_fit && self.is_solution(&level, goal) && self.is_solution(&player, goal)) {
            return Err(RestoreError::Damaged);
        }

        self.begin(false);
        presses.for_each(|bits| self.history.push(Move(bits), 0));
        self.history.spent = spent;
        read_tiles(goal, self.planner.goal.tiles_mut());
        level.copy_to(self.planner.memory.get_mut(Part::Level));
        player.copy_to(self.planner.memory.get_mut(Part::Planner));
        self.planner.resume(player.len, 0);
        (self.par, self.is_par_proven, self.difficulty) = (level.len, has_flag(PAR_IS_PROVEN), 0);
        Ok(())
    }

    #[inline(never)]
    fn write_part(&self, writer: &mut Writer<'_>, part: Part, len: usize) {
        let (board, plan) = self.planner.memory.get(part, len);
        board.tiles().iter().for_each(|&tile| writer.number(tile.into(), 2));
        writer.number(len as u32, 2);
        for mv in plan {
            let step = mv.0 >> 5 << 1 | u16::from(mv.shift() > 1);
            writer.number(if self.in_steps { step } else { mv.0 }.into(), move_len(self.in_steps));
        }
    }

    #[inline(never)]
    fn read_part<'a>(&self, reader: &mut Reader<'a>) -> SavedPart<'a> {
        let (size, in_steps) = (self.size(), self.in_steps);
        let (tiles, len) = (reader.bytes(2 * size.cells()), reader.number(2) as usize);
        let plan = reader.bytes(len.wrapping_mul(move_len(in_steps)));
        SavedPart { size, in_steps, tiles, len, plan }
    }

    /// Whether the part's plan fits this game, and takes the part's board to the saved goal.
    #[inline(never)]
    fn is_solution(&self, part: &SavedPart<'_>, goal: &[u8]) -> bool {
        let accepts = |from, to| {
            let wanted = if G::IS_SORTED { self.goal().wanted(to) } else { word(goal, to) };
            wanted == OPEN || wanted == word(part.tiles, from)
        };
        let moves = (0..part.len).map(|index| part.get(index));
        part.len <= longest::<G>(part.size, part.in_steps)
            && part.size.check_plan(part.in_steps, moves, accepts).is_ok()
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
#[inline(never)]
fn word(bytes: &[u8], index: usize) -> u16 {
    Reader::new(bytes.get(2 * index..).unwrap_or_default()).number(2) as u16
}

/// What is no move at all becomes one that no board has.
fn decode(bits: u16) -> Move {
    Move::from_bits(bits).unwrap_or(Move(u16::MAX))
}

fn read_tiles(bytes: &[u8], tiles: &mut [u16]) {
    tiles.iter_mut().enumerate().for_each(|(cell, tile)| *tile = word(bytes, cell));
}

/// A board and its plan, as they lie in a save.
struct SavedPart<'a> {
    size: Size,
    in_steps: bool,
    tiles: &'a [u8],
    len: usize,
    plan: &'a [u8],
}

impl SavedPart<'_> {
    #[inline(never)]
    fn get(&self, index: usize) -> Move {
        let step = self.plan.get(index).map_or(u16::MAX, |&byte| byte.into());
        let line = Move(step >> 1 << 5);
        let shift = if step & 1 == 1 { self.size.line_len(line.axis()) - 1 } else { 1 };
        decode(if self.in_steps { line.0 | u16::from(shift) } else { word(self.plan, index) })
    }

    #[inline(never)]
    fn copy_to(&self, (mut board, plan): (Board<&mut [u16]>, &mut [u16])) {
        read_tiles(self.tiles, board.tiles_mut());
        (0..self.len).for_each(|index| plan.put(index, self.get(index).0));
    }
}
