//! The `rubik-square` command: arguments, files and printing around the library's `host` module.

mod apply;
mod args;
mod batch;
mod colours;
mod draw;
mod input;
mod outcome;
mod scramble;
mod searching;
mod solve;
mod verify;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use outcome::{Exit, Failure, note};

fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    // A verdict that was reached stands, even if nobody is left to read it.
    let exit = run(Cli::parse().command, out).map_or_else(report, |exit| {
        out.flush().map_or_else(|error| exit.max(report(error.into())), |()| exit)
    });
    ExitCode::from(exit as u8)
}

fn report(failure: Failure) -> Exit {
    match failure {
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Done,
        Failure::Output(error) => note(format_args!("error: cannot write the output: {error}")),
        Failure::Input(message) => note(format_args!("error: {message}")),
    }
    Exit::BadInput
}

fn run(command: Command, out: &mut impl Write) -> Result<Exit, Failure> {
    match command {
        Command::Solve(args) if args.batch || args.line_by_line => batch::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Scramble(args) => scramble::run(&args, out),
        Command::Apply(args) => apply::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
        Command::Completions { shell } => {
            // By way of a buffer, because the generator panics if a write fails.
            let (mut script, name) = (Vec::new(), env!("CARGO_BIN_NAME"));
            clap_complete::generate(shell, &mut Cli::command(), name, &mut script);
            out.write_all(&script)?;
            Ok(Exit::Done)
        }
    }
}
