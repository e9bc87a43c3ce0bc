//! The tutor's lessons, in a puzzle's own symbols and metric.

use std::prelude::v1::*;

use serde_json::{Value, json};

use super::metric::with_metric;
use super::moves::Style;
use super::puzzle::{Puzzle, symbol_to_json};
use crate::Symbol;
use crate::grid::{self, LessonKind, Move};

/// A [lesson](grid::Lesson) of the method that people use.
#[derive(Clone, Debug)]
pub struct Lesson {
    lesson: grid::Lesson,
    tile: Symbol,
    moves: Vec<Move>,
}

impl Puzzle {
    /// The tutor's next lesson, or `None` at the goal. Playing each in turn always arrives.
    pub fn lesson(&self) -> Option<Lesson> {
        let lesson = self.board.lesson(&self.goal()).expect("a puzzle can reach its goal")?;
        let moves = with_metric!(self.metric, |metric| lesson.moves(metric).collect());
        Some(Lesson { tile: self.symbol(lesson.tile()), lesson, moves })
    }
}

impl Lesson {
    /// Such as "Add 7 to the solved block".
    pub fn sentence(&self) -> String {
        self.lesson.display(self.tile).to_string()
    }

    /// The moves that do it.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether a cell is done with, and will be as it is again after the moves.
    pub fn is_placed(&self, cell: usize) -> bool {
        self.lesson.is_placed(cell)
    }

    /// An object with `kind`, `text`, `tile`, `moves`, and the cells `from` and `to`.
    pub fn to_json(&self) -> Value {
        let kind = match self.lesson.kind() {
            LessonKind::Block => "block",
            LessonKind::Keyhole => "keyhole",
            LessonKind::Align => "align",
            LessonKind::Parity => "parity",
            LessonKind::Cycle => "cycle",
            LessonKind::Swap => "swap",
        };
        json!({
            "kind": kind, "text": self.sentence(), "tile": symbol_to_json(self.tile),
            "moves": Style::to_json(&self.moves), "from": self.lesson.from(), "to": self.lesson.to(),
        })
    }
}
