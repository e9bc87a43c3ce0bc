//! The command line's shape and its help.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand};
use rubik_square::grid::Size;
use rubik_square::host::{Format, Metric, Style};

/// Solves the row-and-column rotation puzzle (Loopover): 4x4 in the fewest moves, and up to 20x20 in few
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  rubik-square solve --board '1 2 15 4 / 7 8 3 6 / 9 10 5 12 / 13 14 11 16'
  rubik-square scramble | rubik-square solve --steps
  rubik-square scramble --size 5x5 | rubik-square solve --tutor --notation words
  rubik-square verify board.txt answer.txt

A board is its tiles in reading order: numbers from 1 or 0, or letters, with any usual separators.
It may be in a table, in JSON, or after a label.

Exit codes: 0 done; 1 no solution within the limit, or a rejected answer; 2 bad input or usage."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a solution of a board, by default in the judge's format; at 4x4 it is a shortest one
    #[command(after_help = "\
Examples:
  rubik-square solve board.txt
  rubik-square solve --board 'ABOD GHCF IJEL MNKP' --notation words
  rubik-square solve --board 'ABCD EFGH IJKL MNOP' --goal 'MNOP ABCD EFGH IJKL'
  rubik-square solve --board 'BBRY BGGR RBRG GYYY' --goal 'RRRR GGGG BBBB YYYY' --steps
  rubik-square solve board.txt --metric steps --time-limit 100ms
  rubik-square solve --size 3x2 --board '4 5 2 6 1 3'
  rubik-square solve board.txt --tutor --steps
  rubik-square scramble --count 1000 | rubik-square solve --batch --json")]
    Solve(SolveArgs),
    /// Print random boards, one a line; fully shuffled unless told otherwise
    #[command(after_help = "\
Examples:
  rubik-square scramble
  rubik-square scramble --size 5x4
  rubik-square scramble --moves 5 --notation loopover
  rubik-square scramble --distance 7 --seed 1 --count 100
  rubik-square scramble --goal 'RRRR GGGG BBBB YYYY' --metric steps --distance 5
  rubik-square scramble --metric steps --distance 9 --codes | rubik-square solve")]
    Scramble(ScrambleArgs),
    /// Play moves on a board, by default the solved one, and print the result
    #[command(after_help = "\
Examples:
  rubik-square solve board.txt | rubik-square apply --board-file board.txt
  rubik-square apply --notation steps --moves 'R0 D1 U1 R0' | rubik-square solve
  rubik-square apply --inverse long.txt | rubik-square solve    # the same effect, in the fewest moves")]
    Apply(ApplyArgs),
    /// Judge an answer: accepted, malformed, does not solve, or not shortest
    #[command(after_help = "\
Examples:
  rubik-square verify board.txt answer.txt
  ./my-solver < board.txt | rubik-square verify board.txt -")]
    Verify(VerifyArgs),
    /// Print a completion script for a shell
    #[command(after_help = "\
Examples:
  source <(rubik-square completions bash)
  rubik-square completions fish > ~/.config/fish/completions/rubik-square.fish")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Clone)]
pub struct GoalArgs {
    /// Columns x rows, from 2x2 to 20x20 [default: the goal's, or the board's by its shape, or 4x4]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// What to reach, instead of the sorted board: another board, or letters or numbers that may
    /// repeat, with `.` for any tile. Boards are then in the same symbols
    #[arg(long, value_name = "PATTERN")]
    pub goal: Option<String>,
}

#[derive(Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub target: GoalArgs,
    /// What lengths and limits count [default: moves, or for a level's code its own]
    #[arg(long, value_enum)]
    pub metric: Option<Metric>,
}

#[derive(Args, Default)]
pub struct ReadArgs {
    /// How the boards are written; without this, the top of the input settles it
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// The first row of the boards is a header, even if it looks like tiles
    #[arg(long)]
    pub header: bool,
    /// Where the board is: a column's name or number from 1, a label, a JSON key or a JSON pointer
    #[arg(long, value_name = "COLUMN")]
    pub column: Option<String>,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The file with the board; standard input if absent or `-`
    pub file: Option<PathBuf>,
    /// The board itself
    #[arg(long, short, conflicts_with_all = ["file", "batch"])]
    pub board: Option<String>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// Give up on a board that needs more than N moves, or steps
    #[arg(long, value_name = "N")]
    pub max_moves: Option<usize>,
    /// Accept a slightly longer solution, to finish sooner (at 4x4 only beyond 7 moves, not for a
    /// hint, and a tight --max-moves makes it more work)
    #[arg(long, conflicts_with = "all")]
    pub quick: bool,
    /// Give the best solution found by then, for each board: seconds, or a time such as 100ms
    #[arg(long, value_name = "TIME", value_parser = duration, conflicts_with = "all")]
    pub time_limit: Option<Duration>,
    #[command(flatten)]
    pub memory: MemoryArgs,
    /// Print every shortest solution of a 4x4 board; orders of commuting moves count once
    #[arg(long, conflicts_with_all = ["hint", "batch"])]
    pub all: bool,
    /// Print the lessons of the method that people use, one tile at a time
    #[arg(long, conflicts_with_all = ["max_moves", "quick", "time_limit", "memory", "all"])]
    pub tutor: bool,
    /// Print only the next move or lesson, and how many remain; obeying it always lowers that count
    #[arg(long)]
    pub hint: bool,
    /// Draw the board after each move
    #[arg(long, conflicts_with_all = ["hint", "batch", "json"])]
    pub steps: bool,
    /// Read many boards and print one result a line, using every core
    #[arg(long)]
    pub batch: bool,
    /// A batch for a co-process: every line, even a blank one, gets exactly one reply, at once
    #[arg(long, conflicts_with_all = ["board", "all", "steps", "header"])]
    pub line_by_line: bool,
    #[command(flatten)]
    pub reading: ReadArgs,
    /// How to write moves
    #[arg(long, short, value_enum, default_value_t)]
    pub notation: Style,
    /// Print a JSON object for each board, with moves as the judge's triples
    #[arg(long, conflicts_with = "notation")]
    pub json: bool,
    /// Report the work and the time on standard error
    #[arg(long)]
    pub stats: bool,
}

#[derive(Args)]
pub struct MemoryArgs {
    /// The most mebibytes to fill with bounds, once many hard 4x4 boards make that pay [default: 8]
    #[arg(long, value_name = "MIB")]
    pub memory: Option<usize>,
}

#[derive(Args)]
pub struct ScrambleArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub memory: MemoryArgs,
    /// Make N random moves or steps, which may be undone in fewer
    #[arg(long, value_name = "N", value_parser = up_to(1_000_000))]
    pub moves: Option<usize>,
    /// Make a board that needs exactly N moves or steps: at 4x4, up to 13 or 16
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    pub distance: Option<usize>,
    /// The same seed always gives the same boards; without one, they differ every time
    #[arg(long)]
    pub seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Also write the moves made, as a comment after each board
    #[arg(long, short, value_enum, requires = "moves", conflicts_with = "distance")]
    pub notation: Option<Style>,
    /// Print each board as a level's code, with its goal, its metric and a proven par
    #[arg(long)]
    pub codes: bool,
    /// Print a JSON object for each board
    #[arg(long, conflicts_with = "notation")]
    pub json: bool,
}

#[derive(Args)]
pub struct ApplyArgs {
    /// The file with the moves; standard input if absent or `-`
    pub file: Option<PathBuf>,
    /// The moves themselves
    #[arg(long, short, allow_hyphen_values = true, conflicts_with = "file")]
    pub moves: Option<String>,
    /// The board to start from
    #[arg(long, short)]
    pub board: Option<String>,
    /// The file with the board to start from, or `-` for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    pub board_file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadArgs,
    #[command(flatten)]
    pub target: GoalArgs,
    /// How the moves are written
    #[arg(long, short, value_enum, default_value_t)]
    pub notation: Style,
    /// Play the moves backwards, undoing each
    #[arg(long)]
    pub inverse: bool,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct VerifyArgs {
    /// The file with the board, or `-` for standard input
    pub board_file: PathBuf,
    /// The file with the answer, or `-` for standard input
    pub answer_file: PathBuf,
    #[command(flatten)]
    pub reading: ReadArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// How the moves are written
    #[arg(long, short, value_enum, default_value_t)]
    pub notation: Style,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 1e-3),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let time = |number: f64| Duration::try_from_secs_f64(number * unit).ok();
    number.trim().parse().ok().and_then(time).ok_or("expected a time such as 2, 0.5s or 100ms")
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=most as u64)
}
