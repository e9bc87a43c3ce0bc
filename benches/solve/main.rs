//! Times the solvers on one thread, and checks every answer. Arguments choose cases by the start of
//! their names, as in `cargo bench --features tables -- seven`. With `--once`, each runs once.

mod baseline;
mod patterns;

use std::hint::black_box;
use std::time::{Duration, Instant};

use rubik_square::*;
use support::samples;

const ROUNDS: usize = 5;
const LEAST_TIME: Duration = Duration::from_millis(500);

struct Bench {
    filters: Vec<String>,
    once: bool,
}

fn main() {
    let (flags, filters): (Vec<_>, _) =
        std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let bench = Bench { filters, once: flags.iter().any(|flag| flag == "--once") };
    let (seven, shuffled) =
        (|| samples::boards(samples::SEVEN), || samples::boards(samples::SHUFFLED));
    let mut buffer = vec![0; 64 * 1024 / size_of::<u64>()];
    let meet = MeetSolver::new(&mut buffer).expect("room for a table");

    println!(
        "{:<28} {:>6} {:>12} {:>12} {:>11}",
        "case", "boards", "mean us", "slowest us", "mean length"
    );
    let ours = bench.time("seven/solve", seven, |board| solve(board).unwrap());
    let textbook = bench.time("seven/baseline", seven, |board| baseline::solve(board).unwrap());
    let met = bench.time("seven/meet", seven, |board| meet.solve_within(board, 7).unwrap());
    bench.time(
        "slowest/solve",
        || samples::boards(samples::SLOWEST),
        |board| solve(board).unwrap(),
    );
    bench.time("mixed/solve_any", || samples::boards(samples::MIXED), solve_any);
    bench.time("shuffled/solve_any", shuffled, solve_any);
    bench.time("shuffled/solve_quick", shuffled, solve_quick);
    bench.time("hunted/solve_quick", || samples::boards(samples::HUNTED), solve_quick);
    let steps = || samples::boards(samples::STEPS);
    bench.time("steps/solve_any", steps, |board| Puzzle::new(Steps, board).solve());
    bench.time("steps/solve_quick", steps, |board| Puzzle::new(Steps, board).solve_quick());
    bench.time("hard/solve_quick", || samples::boards(samples::HARD), solve_quick);
    #[cfg(feature = "tables")]
    {
        bench.with_more_memory(Moves, ("shuffled", samples::SHUFFLED), ("hard", samples::HARD));
        bench.with_more_memory(
            Steps,
            ("steps", samples::STEPS),
            ("hard-steps", samples::HARD_STEPS),
        );
    }
    patterns::time_all(&bench, "moves", Moves);
    patterns::time_all(&bench, "steps", Steps);
    for distance in 1..=Scrambler::MAX_DISTANCE {
        bench.time(&format!("distance/{distance:02}"), || boards_at(distance), solve_any);
    }

    if let (Some(ours), Some(textbook), Some(met)) = (ours, textbook, met) {
        println!("solve has {:.0} times the baseline's speed", textbook / ours);
        println!("meet takes {:.1} times the baseline's time", met / textbook);
    }
}

fn boards_at(distance: usize) -> Vec<(Board, usize)> {
    let mut scrambler = Scrambler::new(distance as u64);
    let count = match distance {
        ..=9 => 1000,
        10..=12 => 100,
        _ => 20,
    };
    (0..count)
        .map(|_| (scrambler.at_distance(distance).expect("a distance in range"), distance))
        .collect()
}

impl Bench {
    fn wants(&self, name: &str) -> bool {
        self.filters.is_empty()
            || self.filters.iter().any(|filter| name.starts_with(filter.as_str()))
    }

    /// The hard boards, which take minutes without `tables`, and both files on a [`LargeBound`].
    #[cfg(feature = "tables")]
    fn with_more_memory<M: Metric + BoardProblem>(
        &self,
        metric: M,
        usual: (&str, &str),
        hard: (&str, &str),
    ) {
        let once = &Bench { filters: self.filters.clone(), once: true };
        once.time(
            &format!("{}/solve_any", hard.0),
            || samples::boards(hard.1),
            |board| Puzzle::new(metric, board).solve(),
        );

        let cases = [(self, usual), (once, hard)]
            .map(|(bench, (name, file))| (bench, format!("{name}/large"), file));
        if cases.iter().any(|(_, name, _)| self.wants(name)) {
            let (mut memory, start) = (vec![0; LARGE_BOUND_LEN], Instant::now());
            let bound = LargeBound::new(metric, &mut memory);
            println!("the large bound for {metric:?} fills in {:.1?}", start.elapsed());
            for (bench, name, file) in cases {
                bench.time(
                    &name,
                    || samples::boards(file),
                    |board| Puzzle::new(bound, board).solve(),
                );
            }
        }
    }

    /// Prints a case's line, and gives its mean in microseconds.
    ///
    /// The mean is that of the fastest round over all boards. The worst is the slowest board's
    /// best of [`ROUNDS`] timings, each taken between other boards' and including the clock's cost.
    fn time<S: AsRef<[Move]>>(
        &self,
        name: &str,
        boards: impl Fn() -> Vec<(Board, usize)>,
        solver: impl Fn(Board) -> S,
    ) -> Option<f64> {
        if !self.wants(name) {
            return None;
        }
        let boards = boards();
        let rounds = if self.once { 1 } else { ROUNDS };

        let mut best_by_board = vec![Duration::MAX; boards.len()];
        let mut moves = 0;
        for _ in 0..rounds {
            for (&(board, least), best) in boards.iter().zip(&mut best_by_board) {
                let start = Instant::now();
                let solution = solver(black_box(board));
                *best = start.elapsed().min(*best);
                let length = solution.as_ref().len();
                assert!(
                    verify(board, solution.as_ref())
                        && (length == least || name.ends_with("quick")),
                    "{board:?}"
                );
                moves += length;
            }
        }

        let (mut best_round, mut done, began) =
            (best_by_board.iter().sum::<Duration>(), 0, Instant::now());
        // A round of the hard boards takes long enough for the first to do.
        while !name.starts_with("hard")
            && (done < rounds || (!self.once && began.elapsed() < LEAST_TIME))
        {
            let start = Instant::now();
            counted_round(&boards, &solver);
            best_round = if done == 0 { start.elapsed() } else { best_round.min(start.elapsed()) };
            done += 1;
        }

        let count = boards.len();
        let mean = best_round.as_secs_f64() * 1e6 / count as f64;
        let worst = best_by_board.iter().max()?.as_secs_f64() * 1e6;
        println!(
            "{name:<28} {count:>6} {mean:>12.3} {worst:>12.3} {:>11.2}",
            moves as f64 / (rounds * count) as f64
        );
        Some(mean)
    }
}

/// `benches/instructions` has callgrind count inside this function alone.
#[inline(never)]
fn counted_round<S>(boards: &[(Board, usize)], solver: impl Fn(Board) -> S) {
    for &(board, _) in boards {
        black_box(solver(black_box(board)));
    }
}
