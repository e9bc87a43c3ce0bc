//! Log formats for the types whose fields would mean nothing to a reader.

use defmt::{Format, Formatter, write};

use crate::grid::{self, Goal};
use crate::meet::MeetSolver;
use crate::play::{Game, Guide, Level};
use crate::puzzle::{Board, Metric, Move, Pattern, Tiles};
use crate::search::{Problem, Search};

impl Format for Board {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Board({})", self.to_tiles());
    }
}

impl Format for Tiles {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Tiles({})", self.to_tiles());
    }
}

impl Format for Pattern {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Pattern({})", self.to_tiles());
    }
}

impl Format for Move {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Move({} {=u8} by {=u8})", self.axis(), self.index(), self.shift());
    }
}

impl<P: Problem> Format for Search<P> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Search(depth {=usize}, work {=u64})", self.depth(), self.work());
    }
}

impl<P: Problem> Format for Guide<P> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Guide({}, at least {=usize})", self.plan(), self.at_least());
    }
}

impl Format for Level {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Level({} to {}, par {=usize})", self.tiles(), self.goal(), self.par());
    }
}

impl<M: Metric> Format for Game<M> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Game({}, spent {=usize}, par {=usize})", self.tiles(), self.spent(), self.par());
    }
}

impl<S: AsRef<[u16]>> Format for grid::Board<S> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Board({}, {})", self.size(), self.tiles());
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>, G: Goal> Format for grid::Game<S, G> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Game({}, spent {=usize}, par {=usize})", self.board(), self.spent(), self.par());
    }
}

impl Format for MeetSolver<'_> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "MeetSolver(radius {=usize})", self.radius());
    }
}
