//! The planner and the tutor on one thread, with every answer checked. Arguments choose cases by the
//! start of their names, as in `cargo bench --bench sizes -- 5x5`. With `--once`, each case takes one
//! board and a hundredth of its work.
//!
//! The clock is this thread's CPU time, so a busy machine hardly changes the figures.

use std::time::Duration;

use cpu_time::ThreadTime;
use rubik_square::grid::{AMPLE_MEMORY, Board, Goal, Planner, Size, Sorted};
use rubik_square::{Metric, Moves, Scrambler, Steps};
use support::grid::Grid;
use support::{model, samples};

/// The planner's constants were tuned on boards from other seeds.
const SEED: u64 = 7411;

/// When a planner is stopped, unless it has a proof.
#[derive(Clone, Copy)]
enum Limit {
    Time(Duration),
    /// What `rubik-square solve` does by default, which gives the same plans on any machine.
    FixedWork,
}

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
        "{:<22} {:>6} {:>8} {:>9} {:>8} {:>8} {:>8}",
        "case", "boards", "ms", "units", "plan", "longest", "tutor"
    );
    let file = samples::five_by_five();
    for milliseconds in [1, 40, 400] {
        let limit = Limit::Time(Duration::from_millis(milliseconds));
        bench.lengths("5x5.txt", Steps, &file, Sorted, limit);
    }
    for (side, count) in [(5, 10), (6, 10), (7, 10), (9, 10), (12, 5), (20, 5)] {
        bench.both_metrics(&format!("{side}x{side}"), &shuffles(sorted(side, side), count), Sorted);
    }
    for side in [6, 10, 20] {
        bench.both_metrics(&format!("swap/{side}x{side}"), &cycles(side, 2), Sorted);
        bench.both_metrics(&format!("cycle/{side}x{side}"), &cycles(side, 3), Sorted);
    }
    for side in [6, 9, 12, 20] {
        let mut rows = sorted(side, side);
        rows.tiles_mut().iter_mut().for_each(|tile| *tile = (*tile - 1) / side as u16 + 1);
        bench.both_metrics(&format!("colours/{side}x{side}"), &shuffles(rows, 3), rows);
    }
    bench.light_scrambles();
    bench.proofs();
    bench.first_plans(Moves);
    bench.first_plans(Steps);
}

impl Bench {
    fn both_metrics(&mut self, name: &str, boards: &[Board], goal: impl Goal + Copy) {
        self.lengths(name, Moves, boards, goal, Limit::FixedWork);
        self.lengths(name, Steps, boards, goal, Limit::FixedWork);
    }

    /// Sixteen's games, against the steps that made them.
    fn light_scrambles(&mut self) {
        let mut logs = Vec::new();
        for games in samples::light().chunk_by(|a, b| a.1 == b.1 && a.0.size() == b.0.size()) {
            let (size, target) = (games[0].0.size(), games[0].1);
            let (name, boards) =
                (format!("light/{size}m{target}"), Vec::from_iter(games.iter().map(|game| game.0)));
            let lengths = self.lengths(&name, Steps, &boards, Sorted, Limit::FixedWork);
            logs.extend(lengths.iter().map(|&length| (size, (length as f64 / target as f64).ln())));
        }
        let met = logs.iter().filter(|log| log.1 <= 0.0).count();
        logs.retain(|log| log.0.width() >= 8);
        if !logs.is_empty() {
            let mean = (logs.iter().map(|log| log.1).sum::<f64>() / logs.len() as f64).exp();
            println!(
                "light: {met} targets are met, and from 8x8 up the geometric mean is {mean:.2} times the target"
            );
        }
    }

    /// The lengths of the plans that these boards get. It prints their mean, and the longest.
    fn lengths<M: Metric>(
        &mut self,
        name: &str,
        metric: M,
        boards: &[Board],
        goal: impl Goal + Copy,
        limit: Limit,
    ) -> Vec<usize> {
        let name = format!("{name}/{}", metric_name::<M>());
        if !self.wants(&name) {
            return Vec::new();
        }
        let boards = if self.once { &boards[..1] } else { boards };
        let outcomes =
            Vec::from_iter(boards.iter().map(|board| self.plan(metric, board, goal, limit)));
        let mean =
            |of: fn(&Outcome) -> f64| outcomes.iter().map(of).sum::<f64>() / boards.len() as f64;
        let tutors: usize = boards.iter().map(|&board| tutors_length(metric, board, &goal)).sum();
        println!(
            "{name:<22} {:>6} {:>8.0} {:>9.0} {:>8.2} {:>8} {:>8.1}",
            boards.len(),
            mean(|outcome| 1000.0 * outcome.time.as_secs_f64()),
            mean(|outcome| outcome.units as f64),
            mean(|outcome| outcome.length as f64),
            outcomes.iter().map(|outcome| outcome.length).max().unwrap(),
            tutors as f64 / boards.len() as f64
        );
        outcomes.iter().map(|outcome| outcome.length).collect()
    }

    /// The longest that it takes to prove one of the known lengths.
    fn proofs(&mut self) {
        if !self.wants("sizes.txt") {
            return;
        }
        let (samples, mut slowest) = (samples::sized(), Duration::ZERO);
        let limit = Limit::Time(Duration::from_secs(60));
        for sample in &samples {
            let outcome = match sample.in_steps {
                true => self.plan(Steps, &sample.board, Sorted, limit),
                false => self.plan(Moves, &sample.board, Sorted, limit),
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
            let board = shuffles(sorted(width, height), 1)[0];
            let outcome = self.plan(metric, &board, Sorted, Limit::Time(Duration::ZERO));
            assert!(outcome.length <= tutors_length(metric, board, &Sorted), "{board:?}");
            slowest = slowest.max(outcome.first_plan_time);
        }
        println!("{name}: no plan is longer than the tutor's, and the slowest takes {slowest:.1?}");
    }

    /// Steps a planner until it has a proof or reaches the limit. A plan that came late does not count.
    fn plan<M: Metric>(
        &mut self,
        metric: M,
        board: &Board,
        goal: impl Goal + Copy,
        limit: Limit,
    ) -> Outcome {
        let (clock, share) = (ThreadTime::now(), if self.once { 100 } else { 1 });
        let mut planner = Planner::new(metric, board, goal, &mut self.memory[..]).unwrap();
        let first_plan_time = clock.elapsed();
        let (mut plan, mut is_proven) = (Vec::new(), false);
        let is_in_time = || matches!(limit, Limit::Time(time) if clock.elapsed() < time / share);
        if let Limit::FixedWork = limit {
            planner.step(25_000_000 / board.size().cells() as u32 / share);
        }
        while !is_proven && (plan.is_empty() || is_in_time()) {
            plan.clear();
            plan.extend(planner.plan());
            is_proven = planner.is_proven_shortest();
            if is_in_time() {
                planner.step(64);
            }
        }
        let time = clock.elapsed();
        assert!(Grid::of(board).after(plan.iter().copied()).board().matches(&goal), "{board:?}");
        Outcome { first_plan_time, time, units: planner.work(), length: plan.len(), is_proven }
    }

    fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.starts_with(filter))
    }
}

fn sorted(width: usize, height: usize) -> Board {
    Board::sorted(Size::new(width, height).unwrap())
}

fn shuffles(solved: Board, count: usize) -> Vec<Board> {
    let (mut scrambler, mut boards) = (Scrambler::new(SEED), vec![solved; count]);
    boards.iter_mut().for_each(|board| board.shuffle(&mut scrambler));
    boards
}

/// Boards on which `len` tiles have gone round in a cycle: the first ones, and three times any.
fn cycles(side: usize, len: usize) -> Vec<Board> {
    let solved = sorted(side, side);
    let cycle = |order: Board| {
        let mut board = solved;
        for pair in order.tiles()[..len].windows(2) {
            board.tiles_mut().swap(usize::from(pair[0]) - 1, usize::from(pair[1]) - 1);
        }
        board
    };
    [solved].into_iter().chain(shuffles(solved, 3)).map(cycle).collect()
}

fn tutors_length(metric: impl Metric, mut board: Board, goal: &impl Goal) -> usize {
    let mut length = 0;
    while let Some(lesson) = board.lesson(goal).unwrap() {
        length += lesson.moves(metric).count();
        board.apply_all(lesson.moves(metric)).unwrap();
    }
    length
}

fn metric_name<M: Metric>() -> &'static str {
    if model::in_steps::<M>() { "steps" } else { "moves" }
}
