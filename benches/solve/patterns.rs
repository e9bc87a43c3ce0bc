//! Time and work for a shortest way to a pattern. Each case is named `patterns/METRIC/BOARDS`,
//! and ends in `/large` if it has a large bound.

use std::time::{Duration, Instant};

use rubik_square::{Metric, Move, Pattern, Problem, Puzzle, Scrambler, Tiles};
use support::samples::{self, PatternSample};

use crate::{Bench, ROUNDS};

/// Each goal's name and cells, and how many shuffles of it are solved.
const GOALS: [(&str, &str, usize); 4] = [
    ("rows", "AAAA BBBB CCCC DDDD", 2000),
    ("blocks", "AABB AABB CCDD CCDD", 2000),
    ("half", "ABCD EFGH .... ....", 500),
    ("pairs", "AABB CCDD EEFF GGHH", 100),
];

pub fn time_all(bench: &Bench, metric_name: &str, metric: impl Metric) {
    let rounds = if bench.once { 1 } else { ROUNDS };
    let time_plain = |boards_name: &str, boards: Vec<(Tiles, Pattern)>| {
        let name = format!("patterns/{metric_name}/{boards_name}");
        if bench.wants(&name) {
            time(&name, &boards, rounds, |tiles, goal| {
                Puzzle::to_pattern(metric, tiles, goal).ok()
            });
        }
    };
    let goals = GOALS.map(|(name, cells, count)| (name, cells.parse().expect("a goal"), count));
    for (name, goal, count) in goals {
        time_plain(name, shuffles(goal, count));
        #[cfg(feature = "tables")]
        {
            let name = format!("patterns/{metric_name}/{name}/large");
            if bench.wants(&name) {
                let (mut memory, start) = (vec![0; rubik_square::LARGE_BOUND_LEN], Instant::now());
                let bound = rubik_square::LargeBound::for_pattern(metric, goal, &mut memory);
                println!("{name} fills in {:.1?}", start.elapsed());
                time(&name, &shuffles(goal, count), rounds, |tiles, _| bound.puzzle(tiles).ok());
            }
        }
    }
    time_plain("shifted", goals.iter().flat_map(|&(_, goal, _)| shifts(goal)).collect());
    time_plain("hunted", samples::hunted_patterns().iter().map(PatternSample::read).collect());
}

fn shuffles(goal: Pattern, count: usize) -> Vec<(Tiles, Pattern)> {
    let mut scrambler = Scrambler::new(0);
    (0..count).map(|_| (scrambler.shuffle_tiles(goal.filled()), goal)).collect()
}

/// The goal shifted as a whole, in all 15 ways. Every tile of such a board is far from its place,
/// though its neighbours are right.
fn shifts(goal: Pattern) -> impl Iterator<Item = (Tiles, Pattern)> {
    (1..16).map(move |shift| {
        let (right, down) = (shift % 4, shift / 4);
        let rows = Move::ALL[..12].iter().filter(|mv| mv.shift() == right);
        let columns = Move::ALL[12..].iter().filter(|mv| mv.shift() == down);
        (goal.filled().apply_all(&Vec::from_iter(rows.chain(columns).copied())), goal)
    })
}

/// Prints a case's line. Each board counts with its best time of all rounds.
fn time<P: Problem>(
    name: &str,
    boards: &[(Tiles, Pattern)],
    rounds: usize,
    puzzle: impl Fn(Tiles, Pattern) -> Option<Puzzle<P>>,
) {
    let (mut moves, mut work) = (0, 0);
    let mut best_by_board = vec![Duration::MAX; boards.len()];
    for _ in 0..rounds {
        for (&(tiles, goal), best) in boards.iter().zip(&mut best_by_board) {
            let start = Instant::now();
            let puzzle = puzzle(tiles, goal).expect("the goal's tiles");
            let mut search = puzzle.search(usize::MAX);
            let solution = search.run().expect("a solution");
            *best = start.elapsed().min(*best);
            assert!(goal.matches(tiles.apply_all(&solution)), "{tiles:?}");
            moves += solution.len();
            work += search.work();
        }
    }
    let total: Duration = best_by_board.iter().sum();
    let slowest = best_by_board.iter().max().expect("a board");
    let (count, solves) = (boards.len(), rounds * boards.len());
    println!(
        "{name:<28} {count:>6} {:>12.3} {:>12.3} {:>11.2}   {} units",
        total.as_secs_f64() * 1e6 / count as f64,
        slowest.as_secs_f64() * 1e6,
        moves as f64 / solves as f64,
        work / solves as u64
    );
}
