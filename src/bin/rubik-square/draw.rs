//! `solve --steps`: the board after each move, with the moved line marked.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style as Paint};
use rubik_square::Axis;
use rubik_square::grid::Move;
use rubik_square::host::{Answer, Puzzle, Style};

use crate::colours;
use crate::outcome::heading;

pub fn steps(
    start: &Puzzle,
    answer: &Answer,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let (look, mut puzzle, lessons) = (Look::of(start), start.clone(), answer.lessons());
    let (size, noun, moves) =
        (start.size(), start.metric().noun(), answer.solution().unwrap_or_default());
    // The next lesson, and the number of its first move.
    let (mut lesson, mut due) = (0, 1);
    writeln!(out, "start")?;
    look.grid(&puzzle, None, out)?;
    for (n, &mv) in (1..).zip(moves) {
        if n == due && lesson < lessons.len() {
            writeln!(out, "\n{}", heading(lessons, lesson))?;
            due += lessons[lesson].moves().len();
            lesson += 1;
        }
        puzzle = puzzle.after(&[mv]).expect("a move of this board");
        write!(out, "\n{noun} {n} of {}: {}", moves.len(), Style::Words.write(size, &[mv]))?;
        match style {
            Style::Words => writeln!(out)?,
            _ => writeln!(out, " ({})", style.write(size, &[mv]))?,
        }
        look.grid(&puzzle, Some(mv), out)?;
    }
    Ok(())
}

fn symbols(puzzle: &Puzzle) -> Vec<String> {
    puzzle.symbols().iter().map(ToString::to_string).collect()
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
    fn of(start: &Puzzle) -> Look {
        let symbols = symbols(start);
        let width = symbols.iter().map(|symbol| symbol.chars().count()).fold(2, usize::max);
        let mut look = Look { width, ..Look::default() };
        if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
            look.mark = AnsiColor::Cyan.on_default().bold();
            if start.has_pattern() {
                let goal =
                    Vec::from_iter(start.goal_symbols().iter().flatten().map(ToString::to_string));
                look.tiles =
                    colours::of(&symbols, |symbol| goal.iter().any(|wanted| wanted == symbol));
            }
        }
        look
    }

    fn grid(&self, puzzle: &Puzzle, moved: Option<Move>, out: &mut impl Write) -> io::Result<()> {
        let &Look { mark, width, .. } = self;
        let size = puzzle.size();
        // The arrow points the short way round, as the words do.
        let arrow = |axis, index, arrows: [char; 2]| {
            let mv = moved.filter(|mv| mv.axis() == axis && usize::from(mv.index()) == index)?;
            Some(arrows[usize::from(size.inverse(mv).ok()?.shift() < mv.shift())])
        };
        let row_arrow = |row| arrow(Axis::Row, row, ['>', '<']);
        let column_arrow = |column| arrow(Axis::Column, column, ['v', '^']);

        for (row, symbols) in symbols(puzzle).chunks(size.width()).enumerate() {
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
