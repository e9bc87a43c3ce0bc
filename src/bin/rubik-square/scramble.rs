//! `scramble`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::thread::available_parallelism;

use rubik_square::Scrambler;
use rubik_square::grid::Size;
use rubik_square::host::Style;
use serde_json::json;

use crate::args::{ReadArgs, ScrambleArgs};
use crate::input;
use crate::outcome::{Exit, Failure};

pub fn run(args: &ScrambleArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let solved = input::at_goal(&input::reader(&args.puzzle, &ReadArgs::default())?)?;
    let size = solved.size();
    if args.codes && size != Size::FOUR {
        let cause = format!("codes are for 4x4 levels, and not {size}");
        return Err(Failure::input("--codes", cause));
    }
    // The standard library keys each `RandomState` from the operating system.
    let mut scrambler = Scrambler::new(args.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    let solver = args.memory.solver(available_parallelism().map_or(1, usize::from));
    for _ in 0..args.count {
        let moves = args.moves.map(|count| solved.random_moves(&mut scrambler, count));
        let puzzle = match (&moves, args.distance) {
            (Some(moves), _) => solved.after(moves).expect("moves of this board"),
            (None, Some(distance)) => solver
                .at_distance(&solved, &mut scrambler, distance)
                .map_err(|cause| Failure::input("--distance", cause))?,
            (None, None) => solved.shuffled(&mut scrambler),
        };
        let code = args.codes.then(|| puzzle.level()).flatten().map(|level| level.to_string());
        if args.json {
            let mut object = puzzle.to_json();
            object["moves"] = json!(moves.as_deref().map(Style::to_json));
            object["distance"] = json!(args.distance);
            if let Some(code) = code {
                object["code"] = code.into();
            }
            writeln!(out, "{object}")?;
        } else {
            let line = code.unwrap_or_else(|| format!("{puzzle:#}"));
            match args.notation.zip(moves) {
                Some((style, moves)) => {
                    writeln!(out, "{line} # {}", style.write_on_one_line(size, &moves))?
                }
                None => writeln!(out, "{line}")?,
            }
        }
        // The hardest boards take a moment each, so show them as they come.
        if args.distance.is_some_and(|distance| distance > 10 || size != Size::FOUR) {
            out.flush()?;
        }
    }
    Ok(Exit::Done)
}
