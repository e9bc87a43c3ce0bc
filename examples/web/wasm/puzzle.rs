//! A board with its goal and metric, and the calls that need no search.

use rubik_square::grid::{Alphabet, Board, LessonKind, Move, Size};
use rubik_square::{Legend, Pattern, Scrambler, Tiles, is_title};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::moves::triples;
use crate::request::{Request, Text};
use crate::{Result, Unit, refuse, with_metric};

/// Enough to mix any board, and few enough to fit in memory.
const LONGEST_SCRAMBLE: u32 = 100_000;

/// The board can reach the goal.
#[derive(Clone)]
pub struct Puzzle {
    pub board: Board,
    pub goal: Board,
    pub unit: Unit,
    pub spelling: Spelling,
}

/// How boards are read and written, which the goal decides.
#[derive(Clone)]
pub enum Spelling {
    /// The goal has each tile once. Boards are read in any alphabet, and written in numbers from 1.
    Distinct,
    /// A 4x4 pattern.
    Legend(Box<Legend>),
    /// A pattern of another size.
    Alphabet(Alphabet),
}

impl Puzzle {
    /// Takes `board`, and the options of [`Puzzle::at_goal`].
    pub fn take(request: &mut Request) -> Result<Puzzle> {
        let Some(board) = request.board("board")? else { return refuse("`board` is missing") };
        let mut puzzle = Puzzle::at_goal(request, Some(&board))?;
        puzzle.board = match &mut puzzle.spelling {
            Spelling::Distinct => read_distinct(&board.text, puzzle.goal.size())?,
            Spelling::Legend(legend) => widen(legend.read(&board.text)?),
            Spelling::Alphabet(alphabet) => puzzle.goal.parse_board(&board.text, *alphabet)?,
        };
        puzzle.board.check(&puzzle.goal)?;
        Ok(puzzle)
    }

    /// Takes `size`, `goal` and `metric`. The puzzle is solved, and has the size of `board`, if any.
    pub fn at_goal(request: &mut Request, board: Option<&Text>) -> Result<Puzzle> {
        let (unit, size, goal) = (request.unit()?, request.size()?, request.board("goal")?);
        let size = size_of(size, board, goal.as_ref())?;
        let (goal, spelling) = match &goal {
            None => (Board::sorted(size), Spelling::Distinct),
            Some(goal) => read_goal(&goal.text, size)?,
        };
        let mut board = goal;
        board.fill_open_cells();
        Ok(Puzzle { board, goal, unit, spelling })
    }

    /// The board and the goal in the library's faster types, if they are 4x4.
    pub fn packed(&self) -> Option<(Tiles, Pattern)> {
        Some((packed(&self.board)?, Pattern::from_tiles(bytes(&self.goal)?).ok()?))
    }

    /// A board or a goal as the command line's JSON has it: numbers as numbers, and letters as strings.
    pub fn cells(&self, board: &Board) -> Value {
        board.tiles().iter().map(|&tile| self.cell(tile)).collect()
    }

    fn cell(&self, tile: u16) -> Value {
        let symbol = self.symbol(tile);
        symbol.parse::<u32>().map_or_else(|_| symbol.into(), Value::from)
    }

    fn symbol(&self, tile: u16) -> String {
        match &self.spelling {
            _ if tile == 0 => ".".to_owned(),
            Spelling::Distinct => tile.to_string(),
            Spelling::Legend(legend) => {
                legend.symbols(Tiles::from_bits(u64::from(tile - 1)))[0].to_string()
            }
            Spelling::Alphabet(alphabet) => alphabet.symbol(tile).to_string(),
        }
    }
}

/// The size that is stated, or that arrays of rows have. Failing those, the library infers one.
fn size_of(stated: Option<Size>, board: Option<&Text>, goal: Option<&Text>) -> Result<Size> {
    let texts = [board, goal].into_iter().flatten();
    let mut known = stated.into_iter().chain(texts.clone().filter_map(|text| text.size));
    if let Some(size) = known.next() {
        return match known.find(|&other| other != size) {
            Some(other) => refuse(format!("the rows make a {other} board, and not a {size} one")),
            None => Ok(size),
        };
    }
    // Lines tell more than a count of tiles does.
    let in_lines = texts.clone().find(|text| text.text.trim().contains(['\n', '\r']));
    let Some(Text { text, .. }) = in_lines.or(board).or(goal) else { return Ok(Size::FOUR) };
    match Board::parse_goal(text, None) {
        Ok((board, _)) => Ok(board.size()),
        // Only 4x4 has titles, and symbols beyond ASCII.
        Err(_) if text.trim_start().lines().take(1).any(is_title) || !text.is_ascii() => {
            Ok(Size::FOUR)
        }
        Err(error) => Err(error.into()),
    }
}

fn read_distinct(text: &str, size: Size) -> Result<Board> {
    if size == Size::FOUR {
        return Ok(widen(Tiles::from(text.parse::<rubik_square::Board>()?)));
    }
    Ok(Board::parse(text, Some(size))?.0)
}

fn read_goal(text: &str, size: Size) -> Result<(Board, Spelling)> {
    if let Ok((goal, _)) = Board::parse(text, Some(size)) {
        return Ok((goal, Spelling::Distinct));
    }
    let in_goal = |error: &dyn std::error::Error| refuse(format!("in the goal: {error}"));
    if size == Size::FOUR {
        return match text.parse::<Legend>() {
            Ok(legend) => Ok((widen(legend.pattern()), Spelling::Legend(Box::new(legend)))),
            Err(error) => in_goal(&error),
        };
    }
    match Board::parse_goal(text, Some(size)) {
        Ok((goal, alphabet)) => Ok((goal, Spelling::Alphabet(alphabet))),
        Err(error) => in_goal(&error),
    }
}

/// Packed tiles or a pattern, in the storage that has room for any size.
pub fn widen(packed: impl Into<Board<[u16; 16]>>) -> Board {
    let mut board = Board::sorted(Size::FOUR);
    board.tiles_mut().copy_from_slice(packed.into().tiles());
    board
}

fn packed(board: &Board) -> Option<Tiles> {
    Tiles::from_tiles(bytes(board)?).ok()
}

fn bytes(board: &Board) -> Option<[u8; 16]> {
    (board.size() == Size::FOUR).then(|| std::array::from_fn(|cell| board.tiles()[cell] as u8))
}

#[wasm_bindgen]
pub fn apply(request: &str) -> Result<String> {
    let (mut puzzle, moves) = Request::read(request, |request| {
        let puzzle = Puzzle::take(request)?;
        let moves = request.moves(puzzle.board.size())?;
        Ok((puzzle, moves))
    })?;
    puzzle.board.apply_all(moves)?;
    let answer = json!({
        "board": puzzle.cells(&puzzle.board),
        "solved": puzzle.board.matches(&puzzle.goal),
        "goal": puzzle.cells(&puzzle.goal),
        "size": puzzle.board.size().to_string(),
    });
    Ok(answer.to_string())
}

#[wasm_bindgen]
pub fn scramble(request: &str) -> Result<String> {
    let (mut puzzle, seed, count) = Request::read(request, |request| {
        let count = request.count("moves", LONGEST_SCRAMBLE)?;
        Ok((Puzzle::at_goal(request, None)?, request.seed()?, count))
    })?;
    // At 4x4 a seed gives what it gives on the command line.
    let (mut scrambler, tiles) = (Scrambler::new(seed), packed(&puzzle.board));
    let moves: Option<Vec<Move>> = count.map(|count| {
        with_metric!(puzzle.unit, |metric| match tiles {
            Some(_) => scrambler.moves_in(metric, count).map(Move::from).collect(),
            None => puzzle.board.size().random_moves(metric, &mut scrambler, count).collect(),
        })
    });
    match (&moves, tiles) {
        (Some(moves), _) => puzzle.board.apply_all(moves.iter().copied())?,
        (None, Some(tiles)) => puzzle.board = widen(scrambler.shuffle_tiles(tiles)),
        (None, None) => puzzle.board.shuffle(&mut scrambler),
    }
    let answer = json!({
        "board": puzzle.cells(&puzzle.board),
        "moves": moves.map(triples),
        "size": puzzle.board.size().to_string(),
    });
    Ok(answer.to_string())
}

#[wasm_bindgen]
pub fn lesson(request: &str) -> Result<String> {
    let puzzle = Request::read(request, Puzzle::take)?;
    let answer = puzzle.board.lesson(&puzzle.goal)?.map(|lesson| {
        let cells = 0..puzzle.board.size().cells();
        json!({
            "kind": match lesson.kind() {
                LessonKind::Block => "block",
                LessonKind::Keyhole => "keyhole",
                LessonKind::Align => "align",
                LessonKind::Parity => "parity",
                LessonKind::Cycle => "cycle",
                LessonKind::Swap => "swap",
                _ => "other",
            },
            "text": lesson.display(puzzle.symbol(lesson.tile())).to_string(),
            "tile": puzzle.cell(lesson.tile()),
            "from": lesson.from(),
            "to": lesson.to(),
            "placed": Value::from_iter(cells.filter(|&cell| lesson.is_placed(cell))),
            "moves": with_metric!(puzzle.unit, |metric| triples(lesson.moves(metric))),
        })
    });
    Ok(Value::from(answer).to_string())
}
