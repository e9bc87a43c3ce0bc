//! Opens files and standard input for the readers, and passes on what those say.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use rubik_square::grid::{Board, Move};

use crate::outcome::{Failure, note};
use crate::read::{self, MoveOptions, Options, Position};

pub struct Input {
    pub name: String,
    /// About how many bytes there are to read, if that is known.
    pub size: Option<u64>,
    pub bytes: Box<dyn Read>,
}

pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

impl Input {
    /// `wanted` is what to ask for, should this be a person at a terminal.
    pub fn open(path: Option<&Path>, wanted: &str) -> Result<Input, Failure> {
        let Some(path) = path.filter(|_| !is_stdin(path)) else {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(format_args!("Type {wanted}, then {end} on a new line."));
            }
            let name = "standard input".to_owned();
            return Ok(Input { name, size: None, bytes: Box::new(io::stdin()) });
        };
        let name = path.display().to_string();
        let open = || {
            let mut file = BufReader::new(File::open(path)?);
            file.fill_buf()?;
            let metadata = file.get_ref().metadata()?;
            io::Result::Ok((file, metadata.is_file().then_some(metadata.len())))
        };
        let (file, size) = open().map_err(|error| Failure::input(&name, error))?;
        Ok(Input { name, size, bytes: Box::new(file) })
    }

    /// As [`open`](Input::open), and says so if the name of the file is itself a board.
    pub fn open_boards(
        path: Option<&Path>,
        wanted: &str,
        options: &Options,
    ) -> Result<Input, Failure> {
        Input::open(path, wanted).map_err(|failure| match path.and_then(Path::to_str) {
            Some(name) if read::read_board(name, options).is_ok() => Failure::input(
                name,
                "this is a board, where a file is expected; use --board, or `-` and standard input",
            ),
            _ => failure,
        })
    }

    pub fn read_text(&mut self) -> Result<String, Failure> {
        read::read_text(&mut self.bytes).map_err(|cause| Failure::input(&self.name, cause))
    }
}

/// The board in `--board`, or else in the file.
pub fn board(
    text: Option<&str>,
    path: Option<&Path>,
    options: &Options,
) -> Result<Position, Failure> {
    let (name, read) = match text {
        Some(text) => ("--board".to_owned(), or_a_file(text, read::read_board(text, options))),
        None => {
            let mut input = Input::open_boards(path, "a board", options)?;
            let text = input.read_text()?;
            (input.name, read::read_board(&text, options))
        }
    };
    reported(&name, read)
}

/// The moves in `--moves`, or else in the file.
pub fn moves(
    text: Option<&str>,
    path: Option<&Path>,
    options: MoveOptions,
) -> Result<Vec<Move>, Failure> {
    let (name, read) = match text {
        Some(text) => ("--moves".to_owned(), or_a_file(text, read::read_moves(text, options))),
        None => {
            let mut input = Input::open(path, "the moves").map_err(|failure| {
                match path.and_then(Path::to_str) {
                    Some(name)
                        if read::read_moves(name, options)
                            .is_ok_and(|(moves, _)| !moves.is_empty()) =>
                    {
                        Failure::input(
                            name,
                            "these are moves, where a file is expected; use --moves",
                        )
                    }
                    Some(name) if Board::parse(name, None).is_ok() => Failure::input(
                        name,
                        "this is a board, where a file of moves is expected; use --board",
                    ),
                    _ => failure,
                }
            })?;
            let text = input.read_text()?;
            (input.name, read::read_moves(&text, options))
        }
    };
    reported(&name, read)
}

/// What a reader gave, once its notes are printed. They and any error begin with the input's name.
pub fn reported<T>(
    name: &str,
    read: Result<(T, impl IntoIterator<Item = String>), String>,
) -> Result<T, Failure> {
    let (value, notes) = read.map_err(|cause| Failure::input(name, cause))?;
    notes.into_iter().for_each(|text| note(format_args!("note: {name}: {text}")));
    Ok(value)
}

/// Names the likelier cause if an option's value cannot be read, and is the name of a file.
pub fn or_a_file<T>(text: &str, read: Result<T, impl ToString>) -> Result<T, String> {
    read.map_err(|cause| match Path::new(text).is_file() {
        true => format!("{text} is a file, but this option takes the text itself"),
        false => cause.to_string(),
    })
}
