//! Log formats for the types whose fields would mean nothing to a reader.

use defmt::{Format, Formatter, write};

use crate::grid::{self, Goal};
use crate::meet::MeetSolver;
use crate::play::{Game, Guide, Level};
use crate::puzzle::{Board, Metric, Move, Pattern, Tiles};
use crate::search::{Problem, Search};

/// Implements `Format` for a type, whose generic parameters come first, with the arguments of `write!`.
macro_rules! logged {
    ([$($generics:tt)*] $type:ty, |$value:ident| $($arguments:tt)+) => {
        impl<$($generics)*> Format for $type {
            fn format(&self, f: Formatter<'_>) {
                let $value = self;
                write!(f, $($arguments)+);
            }
        }
    };
}

logged!([] Board, |board| "Board({})", board.to_tiles());
logged!([] Tiles, |tiles| "Tiles({})", tiles.to_tiles());
logged!([] Pattern, |pattern| "Pattern({})", pattern.to_tiles());
logged!([] Move, |mv| "Move({} {=u8} by {=u8})", mv.axis(), mv.index(), mv.shift());
logged!([] MeetSolver<'_>, |solver| "MeetSolver(radius {=usize})", solver.radius());
logged!([P: Problem] Search<P>, |search|
    "Search(depth {=usize}, work {=u64})", search.depth(), search.work());
logged!([P: Problem] Guide<P>, |guide|
    "Guide({}, at least {=usize})", guide.plan(), guide.at_least());
logged!([] Level, |level| "Level({} to {}, par {=usize})", level.tiles(), level.goal(), level.par());
logged!([M: Metric] Game<M>, |game|
    "Game({}, spent {=usize}, par {=usize})", game.tiles(), game.spent(), game.par());
logged!([S: AsRef<[u16]>] grid::Board<S>, |board| "Board({}, {})", board.size(), board.tiles());
logged!([S: AsRef<[u16]> + AsMut<[u16]>, G: Goal] grid::Game<S, G>, |game|
    "Game({}, spent {=usize}, par {=usize})", game.board(), game.spent(), game.par());
