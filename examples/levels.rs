//! Deals levels at every difficulty, holds each par against an exact search, and prints the table of
//! `docs/toy.md`.
//!
//!     cargo run --release --example levels [SEEDS [BUDGET]]

#[allow(dead_code, reason = "the proof uses the rest")]
#[path = "prove/classes.rs"]
mod classes;

use std::process::ExitCode;

use rayon::prelude::*;
use rubik_square::{DEAL_WORK, Game, Level, Metric, Moves, Pattern, Steps};

use crate::classes::Symmetries;

/// A name, a goal, and if they are few enough to visit, its solved board and the number of boards.
type Goal = (&'static str, &'static str, Option<(&'static str, u64)>);

const GOALS: [Goal; 3] = [
    ("The first row", "ABCD .... .... ....", Some(("ABCD EEEE EEEE EEEE", 43_680))),
    ("Four colours", "AAAA BBBB CCCC DDDD", Some(("AAAA BBBB CCCC DDDD", 63_063_000))),
    ("The full puzzle", "ABCD EFGH IJKL MNOP", None),
];
/// Far from the seeds of the tests.
const FIRST_SEED: u64 = 7_000_000;
const SHUFFLE: u8 = 17;

/// What one seed gives.
struct Deals {
    /// The par at difficulty 16, which is as high as this seed's levels go.
    highest_par: usize,
    shuffle_par: usize,
    shuffle_least: usize,
}

fn deals<M: Metric>(metric: M, goal: Pattern, seed: u64, budget: u32) -> Deals {
    let deal = |difficulty| {
        let mut game = Game::<M>::default();
        game.deal(goal, difficulty, seed, budget);
        game.step(budget);
        game.level().expect("a game that was dealt has its level")
    };
    let solved = |level: Level| Level::solve(metric, level.tiles(), goal).expect("it was dealt");

    let highest_par = deal(SHUFFLE - 1).par();
    for difficulty in 1..SHUFFLE {
        let level = deal(difficulty);
        assert_eq!(level, solved(level), "par is not the least");
        assert_eq!(level.par(), highest_par.min(difficulty.into()), "{level} is too easy");
    }
    let shuffle = deal(SHUFFLE);
    Deals { highest_par, shuffle_par: shuffle.par(), shuffle_least: solved(shuffle).par() }
}

/// The most that any board needs, by breadth-first search.
fn hardest(solved: &str, boards: u64, in_steps: bool) -> usize {
    let solved = solved.parse::<Pattern>().expect("a pattern").filled();
    let symmetries = Symmetries::of(solved, in_steps);
    let counts: Vec<u64> =
        symmetries.levels(solved, boards).map(|at| symmetries.count(&at)).collect();
    assert_eq!(counts.iter().sum::<u64>(), boards);
    counts.len() - 1
}

fn row<M: Metric>(metric: M, goal: Pattern, seeds: u32, budget: u32) -> String {
    let deals_of = |index| deals(metric, goal, FIRST_SEED + u64::from(index), budget);
    let all: Vec<Deals> = (0..seeds).into_par_iter().map(deals_of).collect();
    let mean = |figure: fn(&Deals) -> usize| {
        all.iter().map(figure).sum::<usize>() as f64 / f64::from(seeds)
    };
    format!(
        "{} | {:.1} | {:.1} | {:.1}",
        all.iter().map(|deals| deals.highest_par).min().expect("there is a seed"),
        mean(|deals| deals.highest_par),
        mean(|deals| deals.shuffle_least),
        mean(|deals| deals.shuffle_par),
    )
}

fn main() -> ExitCode {
    let argument = |place, default| std::env::args().nth(place).map_or(Ok(default), |n| n.parse());
    let (Ok(seeds @ 1..), Ok(budget @ 1..)) = (argument(1, 200), argument(2, DEAL_WORK)) else {
        eprintln!("usage: levels [SEEDS [BUDGET]], where each is at least 1");
        return ExitCode::from(2);
    };
    println!("| Goal | Hardest | Always dealt | Par at 16 | Shuffle | Shuffle's par |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for (name, goal, all) in GOALS {
        let goal = goal.parse().expect("a pattern");
        let most = |in_steps| match all {
            Some((solved, boards)) => hardest(solved, boards, in_steps).to_string(),
            None => "-".to_owned(),
        };
        println!("| {name}, in steps | {} | {} |", most(true), row(Steps, goal, seeds, budget));
        println!("| ... in moves | {} | {} |", most(false), row(Moves, goal, seeds, budget));
    }
    ExitCode::SUCCESS
}
