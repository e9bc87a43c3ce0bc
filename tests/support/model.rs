//! The puzzle on a plain array, written to be obviously right. It shares no code with the crate.

use rubik_square::{Axis, Board, Metric, Move, Pattern, Tiles};

/// Tiles 1-16, which may repeat. In a goal, 0 accepts any tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Model(pub [u8; 16]);

impl Model {
    pub const SOLVED: Model = Model([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);

    pub fn of(tiles: impl Into<Tiles>) -> Model {
        let bits = tiles.into().to_bits();
        Model(std::array::from_fn(|cell| (bits >> (4 * cell)) as u8 % 16 + 1))
    }

    pub fn tiles(self) -> Tiles {
        Tiles::from_tiles(self.0).expect("tiles in range")
    }

    pub fn pattern(self) -> Pattern {
        Pattern::from_tiles(self.0).expect("tiles in range")
    }

    pub fn board(self) -> Board {
        Board::from_tiles(self.0).expect("moves keep a board valid")
    }

    pub fn after(mut self, moves: &[Move]) -> Model {
        for mv in moves {
            let (line, shift) = (usize::from(mv.index()), usize::from(mv.shift()));
            let cell = |place: usize| match mv.axis() {
                Axis::Row => 4 * line + place % 4,
                Axis::Column => 4 * (place % 4) + line,
            };
            let before = self.0;
            for place in 0..4 {
                self.0[cell(place + shift)] = before[cell(place)];
            }
        }
        self
    }

    /// The cells that `goal` does not accept.
    pub fn misplaced(self, goal: Model) -> usize {
        self.0.iter().zip(goal.0).filter(|&(&tile, wanted)| wanted != 0 && tile != wanted).count()
    }

    /// Every shortest way to `goal`, or none if it takes more than `limit`.
    pub fn shortest_ways_to(self, goal: Model, in_steps: bool, limit: usize) -> Vec<Vec<Move>> {
        let mut by_length = (0..=limit).map(|length| self.ways_to(goal, in_steps, length));
        by_length.find(|ways| !ways.is_empty()).unwrap_or_default()
    }

    /// Every way of exactly `length` moves or steps, sorted, with each run of one axis in ascending
    /// order of line, and half turns stepped forwards. Found by trying every sequence.
    pub fn ways_to(self, goal: Model, in_steps: bool, length: usize) -> Vec<Vec<Move>> {
        let mut search = BruteForce { goal, in_steps, length, path: Vec::new(), found: Vec::new() };
        search.extend(self);
        search.found
    }
}

struct BruteForce {
    goal: Model,
    in_steps: bool,
    length: usize,
    path: Vec<Move>,
    found: Vec<Vec<Move>>,
}

impl BruteForce {
    fn extend(&mut self, board: Model) {
        // A move touches four tiles.
        if board.misplaced(self.goal) > 4 * (self.length - self.path.len()) {
            return;
        }
        if self.path.len() == self.length {
            return self.found.push(self.path.clone());
        }
        for mv in Move::ALL {
            if may_follow(&self.path, mv, self.in_steps) {
                self.path.push(mv);
                self.extend(board.after(&[mv]));
                self.path.pop();
            }
        }
    }
}

/// Whether `mv` keeps `path` in the order of [`Model::ways_to`].
pub fn may_follow(path: &[Move], mv: Move, in_steps: bool) -> bool {
    match *path {
        _ if in_steps && mv.shift() == 2 => false,
        [.., before, last] if before == mv && last == mv => false,
        [.., last] if last == mv => in_steps && mv.shift() == 1,
        [.., last] => last.axis() != mv.axis() || last.index() < mv.index(),
        [] => true,
    }
}

pub fn in_steps<M: Metric>() -> bool {
    std::any::TypeId::of::<M>() == std::any::TypeId::of::<rubik_square::Steps>()
}

/// The moves that count as one.
pub fn moves(in_steps: bool) -> Vec<Move> {
    Move::ALL.into_iter().filter(|mv| !in_steps || mv.shift() != 2).collect()
}

pub fn cost<M: Metric>(moves: &[Move]) -> usize {
    moves.iter().map(|mv| if in_steps::<M>() && mv.shift() == 2 { 2 } else { 1 }).sum()
}

/// A saved game with its last four bytes set to the CRC-32 of the rest.
pub fn sealed<S: AsMut<[u8]>>(mut save: S) -> S {
    let (body, check) = save.as_mut().split_last_chunk_mut().expect("room for a check");
    *check = crc32fast::hash(body).to_le_bytes();
    save
}
