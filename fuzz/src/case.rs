//! A board and its goal, as a failure shows them.

use std::fmt;

use rubik_square::{Board, Move, Notation};
use support::model::Model;

pub struct Case {
    pub tiles: Model,
    pub goal: Model,
    /// The moves that made the tiles from the goal, if that is how they were made.
    scramble: Option<Vec<Move>>,
    /// The player's moves, which `tiles` has had already.
    played: Vec<Move>,
}

impl Case {
    pub fn new(tiles: Model, goal: Model) -> Case {
        Case { tiles, goal, scramble: None, played: Vec::new() }
    }

    pub fn scrambled(start: Model, goal: Model, scramble: Vec<Move>) -> Case {
        Case { tiles: start.after(&scramble), goal, scramble: Some(scramble), played: Vec::new() }
    }

    pub fn board(&self) -> Board {
        self.tiles.board()
    }

    #[track_caller]
    pub fn scramble(&self) -> &[Move] {
        self.scramble.as_ref().expect("a case that was made by a scramble")
    }

    /// The same puzzle, with each tile named after the one that `goal` has in its home.
    pub fn renamed(&self, goal: Board) -> Case {
        let goal = Model::of(goal);
        let tiles = Model(self.tiles.0.map(|tile| goal.0[usize::from(tile - 1)]));
        Case { scramble: self.scramble.clone(), ..Case::new(tiles, goal) }
    }

    pub fn play(&mut self, mv: Move) {
        self.tiles = self.tiles.after(&[mv]);
        self.played.push(mv);
    }

    #[track_caller]
    pub fn assert_solved_by(&self, moves: &[Move]) {
        assert!(
            self.tiles.after(moves).misplaced(self.goal) == 0,
            "{moves:?} do not solve it{self}"
        );
    }
}

/// The constructors that a printed test uses. They are generic, so that no target compiles them.
impl Case {
    /// Sixteen numbers, to be sorted.
    pub fn of(board: impl AsRef<str>) -> Case {
        Case::new(read(board), Model::SOLVED)
    }

    /// In the goal, a dot is any tile.
    pub fn towards(self, goal: impl AsRef<str>) -> Case {
        Case { goal: read(goal), ..self }
    }

    /// The moves that made the board from its goal.
    pub fn scrambled_by(self, notation: Notation, moves: impl AsRef<str>) -> Case {
        let scramble = Vec::from_iter(notation.parse(moves.as_ref()).map(Result::unwrap));
        self.assert_solved_by(&Vec::from_iter(scramble.iter().rev().map(|mv| mv.inverse())));
        Case { scramble: Some(scramble), ..self }
    }
}

fn read(cells: impl AsRef<str>) -> Model {
    let tile = |word: &str| if word == "." { 0 } else { word.parse().expect("a tile") };
    let tiles = Vec::from_iter(cells.as_ref().split([' ', '/']).map(tile));
    Model(tiles.try_into().expect("16 cells"))
}

fn write(Model(cells): Model) -> String {
    let mut text = String::new();
    for (cell, tile) in cells.into_iter().enumerate() {
        text += if cell == 0 {
            ""
        } else if cell % 4 == 0 {
            "/"
        } else {
            " "
        };
        text += &if tile == 0 { ".".to_owned() } else { tile.to_string() };
    }
    text
}

/// The lines that follow a failed assertion's message.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n    board: {}", write(self.tiles))?;
        if self.goal != Model::SOLVED {
            write!(f, "\n    goal: {}", write(self.goal))?;
        }
        let played = Some(&self.played).filter(|moves| !moves.is_empty());
        for (label, moves) in [("scrambled by", self.scramble.as_ref()), ("after playing", played)]
        {
            if let Some(moves) = moves {
                let moves = Notation::Loopover.display(moves);
                write!(f, "\n    {label}, in Loopover notation: {moves}")?;
            }
        }
        Ok(())
    }
}

/// The Rust for a `&Case`, as an argument in a printed test.
impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "&Case::of({:?})", write(self.tiles))?;
        if self.goal != Model::SOLVED {
            write!(f, "\n            .towards({:?})", write(self.goal))?;
        }
        if let Some(scramble) = &self.scramble {
            let moves = Notation::Loopover.display(scramble);
            write!(f, "\n            .scrambled_by(Notation::Loopover, \"{moves}\")")?;
        }
        Ok(())
    }
}
