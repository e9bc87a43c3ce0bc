//! The traits of every new type, under each feature. These fail by not compiling.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use rubik_square::*;

have!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
    Game<Moves>, Game<Steps>, Guide, Guide<Steps>, Guide<ToPattern<Moves>>, Legend, Moves, Pattern,
    Puzzle, Puzzle<ToPattern<Steps>>, RestoreError, Search<Steps>, Search<ToPattern<Moves>>, Steps,
    Symbol, Tiles, ToPattern<Moves>, Unreachable, Word<'static>);
have!([Copy + Eq + Hash + Ord + Display]: Pattern, Tiles);
have!([Copy + Eq + Hash + Display]: Symbol);
have!([Copy + Eq + Error]: RestoreError, Unreachable);
have!([Copy + Eq]: Puzzle, Puzzle<Steps>, Puzzle<ToPattern<Moves>>, ToPattern<Steps>, Word<'static>);
have!([Eq + Display]: Legend);
have!([FromStr<Err = ParseError>]: Legend, Pattern);
have!([Default]: Game<Moves>, Game<Steps>);
have!([Hash + Metric + BoardProblem]: Moves, Steps);
have!([Problem<Metric = Moves>]: Moves, ToPattern<Moves>);
have!([Problem<Metric = Steps>]: Steps, ToPattern<Steps>);

/// What generic code may assume from each bound alone.
fn _implied<M: Metric, P: Problem, B: BoardProblem>() {
    fn metric<M: Copy + Debug + Default + Eq + Send + Sync + 'static>() {}
    fn problem<P: Problem + Copy + Debug + Send + Sync>() {}
    fn shareable<T: Clone + Debug + Send + Sync>() {}
    metric::<M>();
    metric::<P::Metric>();
    problem::<P>();
    problem::<B>();
    problem::<ToPattern<M>>();
    shareable::<(Puzzle<P>, Search<P>, Guide<P>, Game<M>)>();
}

#[cfg(feature = "tables")]
have!([BoardProblem + Problem<Metric = Steps> + Unpin + UnwindSafe]: LargeBound<'static, Steps>);

#[cfg(feature = "serde")]
have!([serde::Serialize + serde::de::DeserializeOwned]: Pattern, Tiles);
#[cfg(feature = "serde")]
have!([serde::Serialize]: RestoreError, Symbol, Unreachable);

#[cfg(feature = "defmt")]
have!([defmt::Format]:
    Game<Steps>, Guide, Guide<ToPattern<Steps>>, Moves, Pattern, RestoreError, Search<Steps>, Steps,
    Symbol, Tiles, Unreachable);

#[cfg(feature = "arbitrary")]
have!([for<'a> arbitrary::Arbitrary<'a>]: Pattern, Tiles);
