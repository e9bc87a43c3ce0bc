//! Opens files and standard input for the library's reader, and passes on what that says.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use rubik_square::host::{self, Error, Options, Puzzle, Reader};

use crate::args::{GoalArgs, PuzzleArgs, ReadArgs};
use crate::outcome::{Failure, note};

pub fn reader(puzzle: &PuzzleArgs, reading: &ReadArgs) -> Result<Reader, Failure> {
    let (GoalArgs { size, goal }, mut options) = (&puzzle.target, Options::default());
    (options.size, options.goal, options.metric) = (*size, goal.clone(), puzzle.metric);
    (options.format, options.header, options.column) =
        (reading.format, reading.header, reading.column.clone());
    Text::of_option("--goal", goal.as_deref().unwrap_or_default()).reported(Reader::new(options))
}

/// A board that is at the goal, for a command that reads none.
pub fn at_goal(reader: &Reader) -> Result<Puzzle, Failure> {
    reader.at_goal().map_err(|error| Failure::Input(error.to_string()))
}

pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

pub fn stdin_twice(other: &str) -> Failure {
    Failure::input("standard input", format_args!("it cannot hold both the board and the {other}"))
}

/// For a file that does not exist: the likelier cause, if its name is what it should hold.
type Slip<'a> = &'a dyn Fn(&str) -> Option<&'static str>;

pub fn board_slip(reader: &Reader, name: &str) -> Option<&'static str> {
    reader.read(name).is_ok().then_some("this is a board, where a file is expected; use --board")
}

pub struct Input {
    pub name: String,
    /// About how many bytes there are to read, if that is known.
    pub size: Option<u64>,
    pub bytes: Box<dyn Read>,
}

impl Input {
    /// `wanted` is what to ask for, should this be a person at a terminal.
    pub fn open(path: Option<&Path>, wanted: &str, slip: Slip) -> Result<Input, Failure> {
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
        let (file, size) = open().map_err(|error| {
            let slip = path.to_str().filter(|_| !path.exists()).and_then(slip);
            Failure::input(&name, slip.map_or(error.to_string(), str::to_owned))
        })?;
        Ok(Input { name, size, bytes: Box::new(file) })
    }
}

/// The whole of a file, or the value of an option.
pub struct Text {
    name: String,
    pub text: String,
    is_option: bool,
}

impl Text {
    pub fn of_option(name: &str, text: &str) -> Text {
        Text { name: name.to_owned(), text: text.to_owned(), is_option: true }
    }

    pub fn of_file(path: Option<&Path>, wanted: &str, slip: Slip) -> Result<Text, Failure> {
        let Input { name, bytes, .. } = Input::open(path, wanted, slip)?;
        let text = host::read_text(bytes).map_err(|cause| Failure::input(&name, cause))?;
        Ok(Text { name, text, is_option: false })
    }

    /// `--board`, or else the file.
    pub fn of_board(
        reader: &Reader,
        board: Option<&str>,
        path: Option<&Path>,
    ) -> Result<Text, Failure> {
        match board {
            Some(board) => Ok(Text::of_option("--board", board)),
            None => Text::of_file(path, "a board", &|name| board_slip(reader, name)),
        }
    }

    /// What a reader made of the text, once its notes are printed.
    pub fn reported<T>(
        &self,
        read: Result<(T, impl IntoIterator<Item = String>), Error>,
    ) -> Result<T, Failure> {
        let Text { name, text, is_option } = self;
        let (value, notes) = read.map_err(|cause| {
            let slip = format!("{text} is a file, but this option takes the text itself");
            let is_slip = *is_option && Path::new(text).is_file();
            Failure::input(name, if is_slip { slip } else { cause.to_string() })
        })?;
        notes.into_iter().for_each(|text| note(format_args!("note: {name}: {text}")));
        Ok(value)
    }
}
