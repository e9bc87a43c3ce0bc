//! The files of `tests/data/`.

use rubik_square::{Board, Legend, Metric, Pattern, Tiles, grid};

// Boards, each with its least number of moves.
pub const SEVEN: &str = include_str!("../data/seven.txt");
pub const MIXED: &str = include_str!("../data/mixed.txt");
pub const SHUFFLED: &str = include_str!("../data/shuffled.txt");
pub const SLOWEST: &str = include_str!("../data/slowest.txt");
pub const HARD: &str = include_str!("../data/hard.txt");
pub const HUNTED: &str = include_str!("../data/hunted.txt");

// The boards of `SHUFFLED` and of `HARD`, each with its least number of one-cell steps.
pub const STEPS: &str = include_str!("../data/steps.txt");
pub const HARD_STEPS: &str = include_str!("../data/hard-steps.txt");

/// Read by [`patterns`].
pub const PATTERNS: &str = include_str!("../data/patterns.txt");

/// A board and its goal as text, where a dot is any tile, and the least moves and steps between.
#[derive(Clone, Copy, Debug)]
pub struct PatternSample {
    pub board: &'static str,
    pub goal: &'static str,
    pub moves: usize,
    pub steps: usize,
}

impl PatternSample {
    pub fn read(&self) -> (Tiles, Pattern) {
        let mut legend: Legend = self.goal.parse().expect("a goal");
        (legend.read(self.board).expect("a board"), legend.pattern())
    }

    pub fn least<M: Metric>(&self) -> usize {
        if crate::model::in_steps::<M>() { self.steps } else { self.moves }
    }
}

/// A board of some size, and its least length in one metric.
#[derive(Clone, Copy, Debug)]
pub struct SizedSample {
    pub board: grid::Board,
    pub in_steps: bool,
    pub least: usize,
}

/// Boards from 2x2 to 9x2 and 6x6.
pub fn sized() -> Vec<SizedSample> {
    let read = |(puzzle, least): (&str, &str)| {
        let (size, rest) = puzzle.split_once(' ').expect("a size");
        let (metric, tiles) = rest.split_once(' ').expect("a metric");
        let (board, _) = grid::Board::parse(tiles, size.parse().ok()).expect("a board");
        SizedSample { board, in_steps: metric == "steps", least: length(least) }
    };
    rows(include_str!("../data/sizes.txt")).map(read).collect()
}

/// Shuffles, whose least lengths nobody knows.
pub fn five_by_five() -> Vec<grid::Board> {
    let lines = include_str!("../data/5x5.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| grid::Board::parse(line, None).expect("a board").0).collect()
}

/// Games of Sixteen, each with the steps that made it.
pub fn light() -> Vec<(grid::Board, usize)> {
    let read = |line: &str| {
        let (size, rest) = line.split_once('m').expect("a size");
        let (steps, tiles) = rest.split_once(':').expect("a count");
        (grid::Board::parse(tiles, size.parse().ok()).expect("a board").0, length(steps))
    };
    include_str!("../data/light.txt").lines().skip(1).map(read).collect()
}

/// How many boards lie at each distance, in the row of `counts.txt` that has this name.
pub fn counts(name: &str) -> Vec<u64> {
    let row = rows(include_str!("../data/counts.txt")).find(|&(named, _)| named == name);
    row.expect("a known name").1.split(' ').map(|count| count.parse().expect("a count")).collect()
}

pub fn boards(file: &str) -> Vec<(Board, usize)> {
    rows(file).map(|(tiles, least)| (tiles.parse().expect("a board"), length(least))).collect()
}

pub fn patterns() -> Vec<PatternSample> {
    patterns_in(PATTERNS)
}

/// The slowest that fuzzing has found.
pub fn hunted_patterns() -> Vec<PatternSample> {
    patterns_in(include_str!("../data/hunted-patterns.txt"))
}

fn patterns_in(file: &'static str) -> Vec<PatternSample> {
    let pair = |text: &'static str| text.split_once(' ').expect("two words");
    let read = |(cells, lengths)| {
        let ((board, goal), (moves, steps)) = (pair(cells), pair(lengths));
        PatternSample { board, goal, moves: length(moves), steps: length(steps) }
    };
    rows(file).map(read).collect()
}

/// What stands before and after the `#` of each line that is not a comment.
fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(" # ").expect("a length after the tiles"))
}

fn length(text: &str) -> usize {
    text.parse().expect("a length")
}
