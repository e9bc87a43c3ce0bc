//! Checks the solver's answers against true distances, which come from breadth-first search.
//!
//!     cargo run --release --example prove [PART] [DEPTH]
//!
//! `docs/fuzzing.md` describes the parts. Each prints a digest of its answers, to compare builds.

mod classes;
mod tally;

use std::process::ExitCode;

use rayon::prelude::*;
use rubik_square::{
    Board, BoardProblem, JUDGE_LIMIT, JUDGE_WORK, Legend, Metric, Moves, Pattern, Puzzle, Steps,
    Tiles,
};
use support::{model, samples};

use crate::classes::Symmetries;
use crate::tally::{Tally, digest};

type Verdict = Result<(), String>;

const USAGE: &str = "usage: prove [moves|steps] [DEPTH], where DEPTH is 0-7
       prove colours|counts|samples [DEPTH]";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (part, rest) = match &arguments[..] {
        [part, rest @ ..] if part.starts_with(char::is_alphabetic) => (part.as_str(), rest),
        rest => ("moves", rest),
    };
    let depth = match rest {
        [] if matches!(part, "moves" | "steps") => Some(JUDGE_LIMIT),
        [] => Some(usize::from(u8::MAX)),
        [depth] => depth.parse::<u8>().ok().map(usize::from),
        _ => None,
    };
    let verdict = match (part, depth) {
        ("moves", Some(depth @ ..=JUDGE_LIMIT)) => near_solved(Moves, depth),
        ("steps", Some(depth @ ..=JUDGE_LIMIT)) => near_solved(Steps, depth),
        ("colours", Some(depth)) => colours(Moves, depth).and_then(|()| colours(Steps, depth)),
        ("counts", Some(depth)) => top_half(Moves, depth)
            .and_then(|()| top_half(Steps, depth))
            .and_then(|()| bottom_half(depth)),
        ("samples", Some(depth)) => sample_files(Moves, [samples::SHUFFLED, samples::HARD], depth)
            .and_then(|()| sample_files(Steps, [samples::STEPS, samples::HARD_STEPS], depth)),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let Err(failure) = verdict else { return ExitCode::SUCCESS };
    eprintln!("FAILED: {failure}");
    ExitCode::FAILURE
}

/// Every board within `depth`, each within half the work after which `solve` gives up. In moves,
/// `solve` itself must give the same answer.
fn near_solved<M: Metric + BoardProblem>(metric: M, depth: usize) -> Verdict {
    let counts = &samples::counts(unit::<M>())[..=depth];
    let (total, _) = by_distance::<M>(Board::SOLVED.into(), Known::Each(counts), depth, |level| {
        Tally::of_all(level.classes, |&class| {
            level.symmetries.members(class).into_iter().try_fold(Tally::default(), |sum, tiles| {
                let puzzle = Puzzle::new(metric, board(tiles));
                let tally = Tally::check(puzzle, tiles, level.distance)?;
                if !model::in_steps::<M>() {
                    match rubik_square::solve(board(tiles)) {
                        Ok(moves) if digest(tiles, &moves) == tally.digest => {}
                        answer => return Err(format!("`solve` answers {tiles:#} with {answer:?}")),
                    }
                }
                Ok(sum.merge(tally))
            })
        })
    })?;
    println!(
        "all {} boards solved in their least number of {}\n{total}",
        total.boards,
        unit::<M>()
    );
    if 2 * total.slowest.0 > JUDGE_WORK.into() {
        return Err(format!("that is more than half of JUDGE_WORK, which is {JUDGE_WORK}"));
    }
    Ok(())
}

/// One board of each class of four colours.
fn colours<M: Metric>(metric: M, depth: usize) -> Verdict {
    /// 16! / (4!)^4.
    const BOARDS: u64 = 63_063_000;
    let goal = pattern("AAAA BBBB CCCC DDDD");
    let (total, boards) = by_distance::<M>(goal.filled(), Known::Sum(BOARDS), depth, |level| {
        Tally::of_all(level.classes, |&tiles| to_pattern(metric, tiles, goal, level.distance))
    })?;
    let (classes, unit) = (total.boards, unit::<M>());
    println!("{boards} boards of four colours, as {classes} classes, solved in {unit}\n{total}");
    Ok(())
}

/// The published counts for eight tiles, and the solver on an even spread of each distance.
fn top_half<M: Metric>(metric: M, depth: usize) -> Verdict {
    const SPREAD: usize = 300;
    let (goal, start) = (pattern("ABCD EFGH .... ...."), pattern("ABCD EFGH IIII IIII").filled());
    let counts = samples::counts(&format!("top half, {}", unit::<M>()));
    let known = Known::Each(&counts[..counts.len().min(depth + 1)]);
    let (total, boards) = by_distance::<M>(start, known, depth, |level| {
        let spread = level.classes.iter().step_by(level.classes.len().div_ceil(SPREAD));
        Tally::of_all(&Vec::from_iter(spread), |&&tiles| {
            to_pattern(metric, tiles, goal, level.distance)
        })
    })?;
    let (solved, unit) = (total.boards, unit::<M>());
    println!("{boards} positions of the top half as published, {solved} solved in {unit}\n{total}");
    Ok(())
}

/// The published counts for the boards whose top half is solved, from the solver's own lengths.
fn bottom_half(depth: usize) -> Verdict {
    let symmetries = Symmetries::of(Board::SOLVED.into(), false);
    let top_half = pattern("ABCD EFGH .... ....");
    // Only the least of each class is solved, and stands for those of its class that are here.
    let lengths_of = |mut rank: usize| {
        let mut tiles = Board::SOLVED.to_tiles();
        for cell in 8..16 {
            tiles.swap(cell, cell + rank % (16 - cell));
            rank /= 16 - cell;
        }
        let tiles = Tiles::from_tiles(tiles).expect("tiles in range");
        let mut class = symmetries.members(tiles);
        class.retain(|&member| top_half.matches(member));
        let solution = (class[0] == tiles).then(|| rubik_square::solve_within(board(tiles), depth));
        solution.and_then(Result::ok).map_or(Vec::new(), |moves| vec![moves.len(); class.len()])
    };
    let lengths: Vec<_> = (0..40_320).into_par_iter().flat_map_iter(lengths_of).collect();
    let count = |distance| lengths.iter().filter(|&&length| length == distance).count() as u64;
    for (distance, &published) in (0..=depth).zip(&samples::counts("bottom half, moves")) {
        expect_count(count(distance), published, &format!("at distance {distance}"))?;
    }
    println!("{} boards with the top half solved have the published lengths", lengths.len());
    Ok(())
}

/// The lengths in `tests/data/`, of which the tests can afford only some.
fn sample_files<M: Metric + BoardProblem>(metric: M, files: [&str; 2], depth: usize) -> Verdict {
    let mut boards = Vec::from_iter(files.into_iter().flat_map(samples::boards));
    boards.retain(|&(_, least)| least <= depth);
    let mut patterns = samples::patterns();
    patterns.retain(|sample| sample.least::<M>() <= depth);
    let total = Tally::of_all(&boards, |&(board, least)| {
        Tally::check(Puzzle::new(metric, board), board.into(), least)
    })?
    .merge(Tally::of_all(&patterns, |sample| {
        let (tiles, goal) = sample.read();
        to_pattern(metric, tiles, goal, sample.least::<M>())
    })?);
    println!("{} samples solved in their least number of {}\n{total}", total.boards, unit::<M>());
    Ok(())
}

/// How many boards the enumeration must find.
enum Known<'a> {
    Each(&'a [u64]),
    Sum(u64),
}

struct Level<'a> {
    distance: usize,
    classes: &'a [Tiles],
    symmetries: &'a Symmetries,
}

/// Checks each level up to `depth`, prints a table, and gives the tally and the number of boards.
fn by_distance<M: Metric>(
    goal: Tiles,
    known: Known<'_>,
    depth: usize,
    check: impl Fn(Level<'_>) -> Result<Tally, String>,
) -> Result<(Tally, u64), String> {
    let symmetries = &Symmetries::of(goal, model::in_steps::<M>());
    let (sum, last) = match known {
        Known::Each(counts) => (counts.iter().sum(), counts.len() - 1),
        Known::Sum(sum) => (sum, depth),
    };
    println!("distance     boards  mean work  most work");
    let (mut total, mut all, mut reached) = (Tally::default(), 0, 0);
    for (distance, classes) in (0..=last).zip(symmetries.levels(goal, sum)) {
        let boards = symmetries.count(&classes);
        if let Known::Each(counts) = known {
            expect_count(boards, counts[distance], &format!("at distance {distance}"))?;
        }
        let tally = check(Level { distance, classes: &classes, symmetries })?;
        println!("{distance:8} {boards:10} {:10.1} {:10}", tally.mean_work(), tally.slowest.0);
        (total, all, reached) = (total.merge(tally), all + boards, distance);
    }
    if reached < last {
        expect_count(all, sum, "in all")?;
    }
    Ok((total, all))
}

fn expect_count(found: u64, known: u64, place: &str) -> Verdict {
    if found == known { Ok(()) } else { Err(format!("{found} boards {place}, not {known}")) }
}

fn to_pattern<M: Metric>(
    metric: M,
    tiles: Tiles,
    goal: Pattern,
    distance: usize,
) -> Result<Tally, String> {
    let puzzle = Puzzle::to_pattern(metric, tiles, goal);
    Tally::check(puzzle.map_err(|error| format!("{tiles:#}: {error}"))?, tiles, distance)
}

fn board(tiles: Tiles) -> Board {
    tiles.try_into().expect("moves and symmetries keep a board valid")
}

fn pattern(text: &str) -> Pattern {
    text.parse::<Legend>().expect("a pattern").pattern()
}

fn unit<M: Metric>() -> &'static str {
    if model::in_steps::<M>() { "steps" } else { "moves" }
}
