//! `solve --tutor`: the lessons of the method that people use.

use rubik_square::Metric;
use rubik_square::grid::{LessonKind, Move};
use serde_json::{Value, json};

use crate::moves::triples;
use crate::query::Answer;
use crate::read::Position;

/// The library's lesson, in the board's symbols and one metric.
pub struct Lesson {
    pub sentence: String,
    pub moves: Vec<Move>,
    kind: LessonKind,
    /// The cell that the tile to watch is in, and the one that it goes to.
    from: usize,
    to: usize,
    tile: Value,
}

pub fn answer(metric: impl Metric, start: &Position) -> Answer {
    let (mut position, mut lessons) = (start.clone(), Vec::new());
    while let Some(lesson) = position.cells.lesson(&start.goal.cells).expect("a checked board") {
        let (from, moves) = (lesson.from(), Vec::from_iter(lesson.moves(metric)));
        let sentence = lesson.display(&position.symbols()[from]).to_string();
        let tile = position.to_json()["board"][from].take();
        position = position.after(&moves);
        lessons.push(Lesson { sentence, moves, kind: lesson.kind(), from, to: lesson.to(), tile });
    }
    let solution = Vec::from_iter(lessons.iter().flat_map(|lesson| lesson.moves.clone()));
    Answer { is_proven: solution.len() <= 1, solution: Some(solution), work: 0, lessons }
}

/// As in `Lesson 3 of 14: Add 5 to the solved block`.
pub fn heading(lessons: &[Lesson], index: usize) -> String {
    format!("Lesson {} of {}: {}", index + 1, lessons.len(), lessons[index].sentence)
}

impl Lesson {
    pub fn to_json(&self) -> Value {
        let kind = match self.kind {
            LessonKind::Block => "block",
            LessonKind::Keyhole => "keyhole",
            LessonKind::Align => "align",
            LessonKind::Parity => "parity",
            LessonKind::Cycle => "cycle",
            LessonKind::Swap => "swap",
            _ => "other",
        };
        let Lesson { sentence, moves, from, to, tile, .. } = self;
        json!({
            "kind": kind, "tile": tile, "from": from, "to": to, "moves": triples(moves), "text": sentence,
        })
    }
}
