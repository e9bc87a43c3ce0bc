//! The planner and the tutor on one thread, with every answer checked. Arguments choose cases by the
//! start of their names, as in `cargo bench --bench sizes -- 5x5`. With `--once`, each case takes one
//! board and a hundredth of its time.
//!
//! The clock is this thread's CPU time, so a busy machine hardly changes the figures.

use std::time::Duration;

use cpu_time::ThreadTime;
use rubik_square::grid::{AMPLE_MEMORY, Board, Planner, Size, Sorted};
use rubik_square::{Metric, Moves, Scrambler, Steps};
use support::grid::Grid;
use support::{model, samples};

/// The planner's constants were tuned on shuffles from other seeds.
const SEED: u64 = 2549;

const SECOND: Duration = Duration::from_secs(1);

struct Bench {
    filters: Vec<String>,
    once: bool,
    memory: Vec<u16>,
}

/// What the planner made of one board.
struct Outcome {
    first_plan_time: Duration,
    time: Duration,
    units: u64,
    length: usize,
    is_proven: bool,
}

fn main() {
    let (flags, filters): (Vec<_>, _) =
        std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let once = flags.iter().any(|flag| flag == "--once");
    let mut bench = Bench { filters, once, memory: vec![0; AMPLE_MEMORY] };

    println!(
        "{:<18} {:>6} {:>8} {:>9} {:>8} {:>8}",
        "case", "boards", "ms", "units", "plan", "tutor"
    );
    let file = samples::five_by_five();
    for milliseconds in [1, 40, 400] {
        bench.lengths("5x5.txt", Steps, &file, Duration::from_millis(milliseconds));
    }
    for (side, count) in [(5, 20), (6, 20), (7, 10), (9, 10), (12, 5), (20, 5)] {
        let (name, boards) = (format!("{side}x{side}"), shuffles(side, side, count));
        bench.lengths(&name, Moves, &boards, SECOND);
        bench.lengths(&name, Steps, &boards, SECOND);
    }
    bench.proofs();
    bench.first_plans(Moves);
    bench.first_plans(Steps);
}

impl Bench {
    /// The mean length of the plans that these boards have at a deadline.
    fn lengths<M: Metric>(&mut self, name: &str, metric: M, boards: &[Board], time: Duration) {
        let name = format!("{name}/{}", metric_name::<M>());
        if !self.wants(&name) {
            return;
        }
        let (boards, time) = if self.once { (&boards[..1], time / 100) } else { (boards, time) };
        let (mut units, mut length, mut tutors) = (0, 0, 0);
        for board in boards {
            let outcome = self.plan(metric, board, time);
            units += outcome.units;
            length += outcome.length;
            tutors += tutors_length(metric, *board);
        }
        let mean = |total: usize| total as f64 / boards.len() as f64;
        println!(
            "{name:<18} {:>6} {:>8} {:>9} {:>8.2} {:>8.1}",
            boards.len(),
            time.as_millis(),
            units / boards.len() as u64,
            mean(length),
            mean(tutors)
        );
    }

    /// The longest that it takes to prove one of the known lengths.
    fn proofs(&mut self) {
        if !self.wants("sizes.txt") {
            return;
        }
        let (samples, mut slowest) = (samples::sized(), Duration::ZERO);
        for sample in &samples {
            let outcome = match sample.in_steps {
                true => self.plan(Steps, &sample.board, 60 * SECOND),
                false => self.plan(Moves, &sample.board, 60 * SECOND),
            };
            assert!(outcome.is_proven && outcome.length == sample.least, "{sample:?}");
            slowest = slowest.max(outcome.time);
        }
        println!(
            "sizes.txt: all {} are proven shortest, the slowest in {slowest:.1?}",
            samples.len()
        );
    }

    /// The longest wait for a first plan, on a shuffle of each size.
    fn first_plans<M: Metric>(&mut self, metric: M) {
        let name = format!("first/{}", metric_name::<M>());
        if !self.wants(&name) {
            return;
        }
        let (sides, mut slowest) = (2..=if self.once { 6 } else { Size::MAX_SIDE }, Duration::ZERO);
        for (width, height) in sides.clone().flat_map(|a| sides.clone().map(move |b| (a, b))) {
            let board = shuffles(width, height, 1)[0];
            let outcome = self.plan(metric, &board, Duration::ZERO);
            assert!(outcome.length <= tutors_length(metric, board), "{board:?}");
            slowest = slowest.max(outcome.first_plan_time);
        }
        println!("{name}: no plan is longer than the tutor's, and the slowest takes {slowest:.1?}");
    }

    /// Steps a planner until it has a proof or the time is up. A plan that came late does not count.
    fn plan<M: Metric>(&mut self, metric: M, board: &Board, limit: Duration) -> Outcome {
        let clock = ThreadTime::now();
        let mut planner = Planner::new(metric, board, Sorted, &mut self.memory[..]).unwrap();
        let first_plan_time = clock.elapsed();
        let (mut plan, mut is_proven) = (Vec::new(), false);
        while !is_proven && (plan.is_empty() || clock.elapsed() < limit) {
            plan.clear();
            plan.extend(planner.plan());
            is_proven = planner.is_proven_shortest();
            planner.step(64);
        }
        let time = clock.elapsed();
        assert_eq!(Grid::of(board).after(plan.iter().copied()), Grid::sorted(board.size()));
        Outcome { first_plan_time, time, units: planner.work(), length: plan.len(), is_proven }
    }

    fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.starts_with(filter))
    }
}

fn shuffles(width: usize, height: usize, count: usize) -> Vec<Board> {
    let mut scrambler = Scrambler::new(SEED);
    let mut boards = vec![Board::sorted(Size::new(width, height).unwrap()); count];
    boards.iter_mut().for_each(|board| board.shuffle(&mut scrambler));
    boards
}

fn tutors_length(metric: impl Metric, mut board: Board) -> usize {
    let mut length = 0;
    while let Some(lesson) = board.lesson(&Sorted).unwrap() {
        length += lesson.moves(metric).count();
        board.apply_all(lesson.moves(metric)).unwrap();
    }
    length
}

fn metric_name<M: Metric>() -> &'static str {
    if model::in_steps::<M>() { "steps" } else { "moves" }
}
