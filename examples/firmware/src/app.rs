//! The application: a board on each line in, its solution out.

use core::fmt::{self, Write};

use rubik_square::{Board, Options, ParseErrorKind, Search, Solution, Status};

use crate::line::LineBuffer;
use crate::serial::{END_OF_INPUT, Input, Serial};

/// The units of search work between two turns of the main loop. `docs/firmware.md` has the most
/// that one costs.
const BUDGET: u32 = 8;

/// A comment, so that a program which reads the answers can pass over it.
const GREETING: &str = "# rubik-square: type a board on one line, such as ABCD EFGH IJKL PMNO\n";

struct Text<'a, S>(&'a mut S);

impl<S: Serial> Write for Text<'_, S> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.send_text(text);
        Ok(())
    }
}

fn print(serial: &mut impl Serial, line: fmt::Arguments<'_>) {
    // `Text` never fails, so neither does this.
    let _ = writeln!(Text(serial), "{line}");
}

#[derive(Default)]
pub struct App {
    line: LineBuffer,
    search: Option<Search>,
}

impl App {
    /// Greets whoever is at the terminal.
    pub fn start(serial: &mut impl Serial) -> App {
        serial.send_text(GREETING);
        App::default()
    }

    /// Does one short slice of work. Returns `false` at the end of input.
    ///
    /// During a search, input waits in the port's queue.
    pub fn poll(&mut self, serial: &mut impl Serial) -> bool {
        if let Some(search) = &mut self.search {
            match search.step(BUDGET) {
                Status::Searching => return true,
                Status::Solved(solution) => print_solution(&solution, serial),
                Status::Exhausted => print(serial, format_args!("error: no solution")),
            }
            self.search = None;
            return true;
        }
        match serial.receive() {
            Some(Input::Byte(END_OF_INPUT)) => return false,
            Some(Input::Byte(byte)) => self.take_byte(byte, serial),
            Some(Input::Lost) => {
                self.line.abandon();
                print(
                    serial,
                    format_args!(
                        "error: input was lost; send an empty line, then repeat what has no answer"
                    ),
                );
            }
            None => {}
        }
        true
    }

    fn take_byte(&mut self, byte: u8, serial: &mut impl Serial) {
        match self.line.push(byte).map(|line| line.map(str::parse::<Board>)) {
            None => {}
            // Shortest within 7 moves, and quick beyond.
            Some(Ok(Ok(board))) => {
                self.search = Some(Search::new(board, Options::new().quick(true)))
            }
            Some(Ok(Err(error))) if error.kind() == ParseErrorKind::Empty => {}
            Some(Ok(Err(error))) => print(serial, format_args!("error: {error}")),
            Some(Err(error)) => print(serial, format_args!("error: {error}")),
        }
    }
}

fn print_solution(solution: &Solution, serial: &mut impl Serial) {
    if !solution.is_proven_shortest() {
        print(serial, format_args!("# a shorter solution may exist"));
    }
    print(serial, format_args!("{solution}"));
}
