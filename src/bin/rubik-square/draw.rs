//! `solve --steps`: the board after each move, with the moved line marked.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style as Paint};
use rubik_square::Axis;
use rubik_square::grid::Move;

use crate::moves::{Style, shorter_way_back};
use crate::query::Answer;
use crate::read::Position;
use crate::{colours, tutor};

pub fn steps(
    start: &Position,
    answer: &Answer,
    noun: &str,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let (look, mut position) = (Look::of(start), start.clone());
    let (size, moves) = (start.size(), answer.solution.as_deref().unwrap_or_default());
    // The next lesson, and the number of its first move.
    let (mut lesson, mut due) = (0, 1);
    writeln!(out, "start")?;
    look.grid(&position, None, out)?;
    for (n, &mv) in (1..).zip(moves) {
        if n == due && lesson < answer.lessons.len() {
            writeln!(out, "\n{}", tutor::heading(&answer.lessons, lesson))?;
            due += answer.lessons[lesson].moves.len();
            lesson += 1;
        }
        position = position.after(&[mv]);
        write!(out, "\n{noun} {n} of {}: {}", moves.len(), Style::Words.on_one_line(size, &[mv]))?;
        match style {
            Style::Words => writeln!(out)?,
            _ => writeln!(out, " ({})", style.on_one_line(size, &[mv]))?,
        }
        look.grid(&position, Some(mv), out)?;
    }
    Ok(())
}

#[derive(Default)]
struct Look {
    /// For the line that moved, and its arrow.
    mark: Paint,
    /// By symbol.
    tiles: BTreeMap<String, Paint>,
    /// Of the widest symbol.
    width: usize,
}

impl Look {
    fn of(start: &Position) -> Look {
        let symbols = start.symbols();
        let width = symbols.iter().map(|symbol| symbol.chars().count()).fold(2, usize::max);
        let mut look = Look { width, ..Look::default() };
        if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
            look.mark = AnsiColor::Cyan.on_default().bold();
            if start.goal.is_pattern {
                let wanted = |symbol: &str| {
                    let mut tiles = start.cells.tiles().iter().zip(&symbols);
                    tiles
                        .any(|(tile, own)| own == symbol && start.goal.cells.tiles().contains(tile))
                };
                look.tiles = colours::of(&symbols, wanted);
            }
        }
        look
    }

    fn grid(
        &self,
        position: &Position,
        moved: Option<Move>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let &Look { mark, width, .. } = self;
        let size = position.size();
        // The arrow points the short way round, as the words do.
        let arrow = |axis, index, arrows: [char; 2]| {
            let mv = moved.filter(|mv| mv.axis() == axis && usize::from(mv.index()) == index)?;
            Some(arrows[usize::from(shorter_way_back(size, mv).is_some())])
        };
        let row_arrow = |row| arrow(Axis::Row, row, ['>', '<']);
        let column_arrow = |column| arrow(Axis::Column, column, ['v', '^']);

        for (row, symbols) in position.symbols().chunks(size.width()).enumerate() {
            for (column, symbol) in symbols.iter().enumerate() {
                let has_moved = row_arrow(row).or(column_arrow(column)).is_some();
                match self.tiles.get(symbol) {
                    // A margin on each side makes the colour a tile.
                    Some(&paint) => {
                        let paint = if has_moved { paint.bold() } else { paint };
                        let indent = if column == 0 { " " } else { "" };
                        write!(out, "{indent}{paint} {symbol:>width$} {paint:#}")?;
                    }
                    None if has_moved => write!(out, "  {mark}{symbol:>width$}{mark:#}")?,
                    None => write!(out, "  {symbol:>width$}")?,
                }
            }
            if let Some(arrow) = row_arrow(row) {
                write!(out, "  {mark}{arrow}{mark:#}")?;
            }
            writeln!(out)?;
        }
        for column in 0..size.width() {
            if let Some(arrow) = column_arrow(column) {
                writeln!(out, "{mark}{arrow:>0$}{mark:#}", (width + 2) * (column + 1))?;
            }
        }
        Ok(())
    }
}
