//! A save file of Simon Tatham's Sixteen, whose lines are `KEY:LENGTH:VALUE`. The record is the board
//! where the player stands.

use super::label::read_size;
use super::reading::Reading;
use super::text;
use crate::grid::Board;
use crate::host::error::{Error, quote, refuse};
use crate::{Moves, Notation};

pub const FIRST_KEY: &str = "SAVEFILE:";

pub fn read(reading: &mut Reading) {
    while let Some(first) = reading.source.next_line() {
        let (mut entries, source) = (Vec::new(), &mut reading.source);
        while source.line_at(0, false).is_some_and(|next| !next.0.text.starts_with(FIRST_KEY)) {
            let line = source.next_line().unwrap_or_default();
            let mut parts = line.text.splitn(3, ':').map(|part| part.trim().to_owned());
            entries.extend(parts.next().zip(parts.nth(1)));
        }
        let id = current_board(&entries).map_err(|cause| Error::on_line(first.number, cause));
        let record = id.and_then(|id| text::embedded(&id, first.number, reading));
        reading.record(first.number, record);
    }
}

/// As an ID, such as `3x2:3 1 2 4 5 6`.
fn current_board(entries: &[(String, String)]) -> Result<String, Error> {
    let value = |key: &str| match entries.iter().find(|entry| entry.0 == key) {
        Some((_, value)) => Ok(&**value),
        None => refuse!("the save has no {key} line"),
    };
    if value("GAME")? != "Sixteen" {
        return refuse!("this is a save of {}, not of Sixteen", quote(value("GAME")?));
    }
    // PARAMS may be those of the next game.
    let size = read_size(value("CPARAMS").or(value("PARAMS"))?);
    let size = size.unwrap_or(Err("the save has no size".to_owned())).map_err(Error::new)?;
    let parse = |tiles| Board::parse(tiles, Some(size)).map_err(|error| Error::new(error.kind()));
    let mut board = parse(value("DESC")?)?.0;

    // Each of these makes a state. Those after STATEPOS, which counts from 1, have been undone.
    let mut changes =
        entries.iter().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(&&**key));
    for _ in 1..value("STATEPOS").unwrap_or("1").parse().map_err(Error::new)? {
        match changes.next().map(|(key, change)| (&**key, change)) {
            None => return refuse!("the save lacks moves that its STATEPOS counts"),
            Some(("SOLVE", _)) => board = Board::sorted(size),
            Some(("RESTART", tiles)) => board = parse(tiles)?.0,
            Some((_, moves)) => {
                for mv in size.parse_moves(Notation::Sixteen, Moves, moves) {
                    board.apply(mv.map_err(|error| Error::new(error.kind()).at(quote(moves)))?)?;
                }
            }
        }
    }
    Ok(format!("{size}:{board:#}"))
}
