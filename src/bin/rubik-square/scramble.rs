//! `scramble`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use rubik_square::Scrambler;
use serde_json::json;

use crate::args::ScrambleArgs;
use crate::engine::Unit;
use crate::moves::triples;
use crate::outcome::{Exit, Failure, counted};
use crate::read::Goal;

pub fn run(args: &ScrambleArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let (engine, mut position) = (args.puzzle.metric().engine(), args.puzzle.goal().reached());
    let solved = position.tiles;
    // The standard library keys each `RandomState` from the operating system.
    let mut scrambler = Scrambler::new(args.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    for _ in 0..args.count {
        let moves = args.moves.map(|count| engine.random_moves(&mut scrambler, count));
        position.tiles = match (&moves, args.distance) {
            (Some(moves), _) => solved.apply_all(moves),
            (None, Some(distance)) => engine
                .at_distance(&mut scrambler, &position.goal, distance)
                .ok_or_else(|| too_far(&position.goal, args.puzzle.metric(), distance))?,
            (None, None) => scrambler.shuffle_tiles(solved),
        };
        let code = args.codes.then(|| engine.level(&position).to_string());
        if args.json {
            let (board, moves) = (position.to_json(), moves.as_deref().map(triples));
            let mut object = json!({"board": board, "moves": moves, "distance": args.distance});
            if let Some(code) = code {
                object["code"] = code.into();
            }
            writeln!(out, "{object}")?;
        } else {
            let line = code.unwrap_or_else(|| format!("{position:#}"));
            match args.notation.zip(moves) {
                Some((style, moves)) => writeln!(out, "{line} # {}", style.on_one_line(&moves))?,
                None => writeln!(out, "{line}")?,
            }
        }
        // The hardest boards take a moment each, so show them as they come.
        if args.distance.is_some_and(|distance| distance > 10) {
            out.flush()?;
        }
    }
    Ok(Exit::Done)
}

fn too_far(goal: &Goal, metric: Unit, distance: usize) -> Failure {
    let most = match metric {
        Unit::Moves => Scrambler::MAX_DISTANCE,
        Unit::Steps => Scrambler::MAX_STEP_DISTANCE,
    };
    let distance = counted(distance, metric.noun());
    let cause = match goal {
        Goal::Board(_) => format!("{distance} is not in 0..={most}"),
        Goal::Pattern(_) => format!("found no board that needs {distance} to this goal; try fewer"),
    };
    Failure::input("--distance", cause)
}
