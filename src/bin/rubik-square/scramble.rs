//! `scramble`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use rubik_square::Scrambler;
use rubik_square::grid::Size;
use serde_json::json;

use crate::args::ScrambleArgs;
use crate::engine::Unit;
use crate::moves::triples;
use crate::outcome::{Exit, Failure, counted};
use crate::read::{Goal, Position, to_cells};

pub fn run(args: &ScrambleArgs, out: &mut impl Write) -> Result<Exit, Failure> {
    let (engine, solved) = (args.puzzle.metric().engine(), args.puzzle.target.reached()?);
    let size = solved.size();
    if args.codes && size != Size::FOUR {
        return Err(Failure::input("--codes", format_args!("levels are 4x4, and not {size}")));
    }
    // The standard library keys each `RandomState` from the operating system.
    let mut scrambler = Scrambler::new(args.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    for _ in 0..args.count {
        let moves = args.moves.map(|count| engine.random_moves(&mut scrambler, size, count));
        let position = match (&moves, args.distance) {
            (Some(moves), _) => solved.after(moves),
            (None, Some(distance)) => engine
                .at_distance(&mut scrambler, &solved.goal, distance)
                .ok_or_else(|| too_far(&solved.goal, args.puzzle.metric(), distance))?,
            (None, None) => shuffled(solved.clone(), &mut scrambler),
        };
        let code =
            args.codes.then(|| engine.level(&position)).flatten().map(|level| level.to_string());
        if args.json {
            let mut object = position.to_json();
            object["moves"] = json!(moves.as_deref().map(triples));
            object["distance"] = json!(args.distance);
            if let Some(code) = code {
                object["code"] = code.into();
            }
            writeln!(out, "{object}")?;
        } else {
            let line = code.unwrap_or_else(|| format!("{position:#}"));
            match args.notation.zip(moves) {
                Some((style, moves)) => {
                    writeln!(out, "{line} # {}", style.on_one_line(size, &moves))?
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

fn shuffled(mut position: Position, scrambler: &mut Scrambler) -> Position {
    match position.packed() {
        Some(tiles) => position.cells = to_cells(scrambler.shuffle_tiles(tiles).into()),
        None => position.cells.shuffle(scrambler),
    }
    position
}

fn too_far(goal: &Goal, metric: Unit, distance: usize) -> Failure {
    let most = match metric {
        Unit::Moves => Scrambler::MAX_DISTANCE,
        Unit::Steps => Scrambler::MAX_STEP_DISTANCE,
    };
    let distance = counted(distance, metric.noun());
    let cause = match goal.size() {
        Size::FOUR if goal.is_pattern => {
            format!("found no board that needs {distance} to this goal; try fewer")
        }
        Size::FOUR => format!("{distance} is not in 0..={most}"),
        size => format!(
            "found no {size} board that is proven to need {distance}; try fewer, or --moves"
        ),
    };
    Failure::input("--distance", cause)
}
