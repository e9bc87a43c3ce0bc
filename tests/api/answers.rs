//! Every move of many answers, as one digest for each kind of search. These tests run with and
//! without `tables`, so they hold both builds to the same moves.
//!
//! Other tests show that answers are right. A change that is meant to alter which right answer is
//! given, or to trade work for something else, must write its new figures here.

use rubik_square::*;

use crate::samples;

fn digested(digest: u32, moves: &[Move], is_proven: bool) -> u32 {
    let bytes = moves.iter().map(|mv| mv.to_byte()).chain([if is_proven { 0 } else { u8::MAX }]);
    bytes.fold(digest, |digest, byte| digest.wrapping_mul(257).wrapping_add(byte.into()))
}

/// Runs each search, and holds all of them to a digest and to the work of the default build.
#[track_caller]
fn assert_as_ever<P: Problem>(
    searches: impl IntoIterator<Item = Search<P>>,
    expected: u32,
    most_work: u64,
) {
    let (mut digest, mut work) = (0u32, 0);
    for mut search in searches {
        let solution = search.run().unwrap();
        digest = digested(digest, &solution, solution.is_proven_shortest());
        work += search.work();
    }
    assert!(digest == expected && work <= most_work, "digest {digest:#010X}, {work} units");
}

fn scrambles<M: Metric + BoardProblem>(metric: M, longest: usize) -> Vec<Puzzle<M>> {
    let mut scrambler = Scrambler::new(5);
    let scramble = |n| Vec::from_iter(scrambler.moves_in(metric, longest - n % longest));
    let solved = Puzzle::new(metric, Board::SOLVED);
    (0..20 * longest).map(scramble).map(|moves| solved.apply_all(&moves)).collect()
}

/// Bounds see little in the hard boards, so those reach the quick search's later methods.
fn far_boards<M: Metric + BoardProblem>(metric: M) -> impl Iterator<Item = Puzzle<M>> {
    let shuffled = samples::boards(samples::SHUFFLED).into_iter().take(10);
    let hard = [samples::HARD, samples::HUNTED].into_iter().flat_map(samples::boards).step_by(3);
    shuffled.chain(hard).map(move |(board, _)| Puzzle::new(metric, board))
}

fn patterns<M: Metric>(metric: M, longest: usize) -> impl Iterator<Item = Puzzle<ToPattern<M>>> {
    let chosen = samples::patterns().into_iter().filter(move |each| each.least::<M>() <= longest);
    let read = chosen.map(|sample| sample.read());
    read.map(move |(tiles, goal)| Puzzle::to_pattern(metric, tiles, goal).unwrap())
}

#[test]
fn shortest_towards_boards() {
    assert_as_ever(scrambles(Moves, 9).iter().map(|puzzle| puzzle.search(9)), 0xEAF2_43F7, 10_340);
    assert_as_ever(
        scrambles(Steps, 11).iter().map(|puzzle| puzzle.search(11)),
        0x963D_32EC,
        41_275,
    );
}

#[test]
fn shortest_towards_patterns() {
    assert_as_ever(patterns(Moves, 7).map(|puzzle| puzzle.search(7)), 0xCA87_91C4, 3_868);
    assert_as_ever(patterns(Steps, 8).map(|puzzle| puzzle.search(8)), 0xED1F_5C23, 5_702);
}

#[test]
fn quick_towards_boards() {
    assert_eq!(QUICK_WORK, 8_620);
    assert_as_ever(
        far_boards(Moves).map(|puzzle| puzzle.quick_search(usize::MAX)),
        0x3610_400D,
        90_694,
    );
    assert_as_ever(
        far_boards(Steps).map(|puzzle| puzzle.quick_search(usize::MAX)),
        0x74D0_DC90,
        109_219,
    );
}

#[test]
fn quick_towards_patterns() {
    assert_as_ever(
        patterns(Moves, 99).map(|puzzle| puzzle.quick_search(usize::MAX)),
        0xE9DF_05EB,
        26_024,
    );
    assert_as_ever(
        patterns(Steps, 99).map(|puzzle| puzzle.quick_search(usize::MAX)),
        0xAC1D_B403,
        33_803,
    );
}

/// How far a guide gets with its units depends on the bound, so `tables` gives other plans.
#[test]
#[cfg(not(feature = "tables"))]
fn early_plans_of_a_guide() {
    fn with_plans<P: Problem>(mut digest: u32, puzzle: Puzzle<P>) -> u32 {
        let mut guide = Guide::new(puzzle);
        for budget in [0, 100, 1_000] {
            guide.step(budget);
            digest = digested(digest, guide.plan(), guide.is_proven_shortest());
        }
        digest
    }
    let digests = [
        far_boards(Moves).fold(0, with_plans),
        far_boards(Steps).fold(0, with_plans),
        patterns(Moves, 99).step_by(3).fold(0, with_plans),
        patterns(Steps, 99).step_by(3).fold(0, with_plans),
    ];
    assert!(digests == [0x101F_5053, 0x4401_48F7, 0x47B8_3897, 0x24F0_59CA], "{digests:#010X?}");
}

/// The dealer proves distances sooner towards a goal that fixes every tile, as the first two do.
#[test]
#[cfg(not(feature = "tables"))]
fn dealt_levels() {
    let goals = ["ABCD EFGH IJKL MNOP", "ABCD EFGH IJKL MNO.", "ABCD EFGH IJKL MN.."];
    let mut digest = 0u64;
    for (seed, goal) in (0..6).zip(goals.iter().cycle()) {
        let mut game = Game::<Steps>::default();
        game.deal(goal.parse().unwrap(), 12, seed, 1_500);
        game.step(1_500);
        digest = digest.rotate_left(7) ^ game.tiles().to_bits();
    }
    assert!(digest == 0xEC6C_4DBC_0698_0067, "{digest:#018X}");
}

/// Most hard boards are symmetric. As patterns, they take the same work whatever the tables hold.
#[test]
#[cfg(feature = "tables")]
fn symmetry_saves_work() {
    let boards = samples::boards(samples::HARD).into_iter().map(|(board, _)| board);
    let work = boards.map(|board| {
        let puzzle = Puzzle::to_pattern(Steps, board.into(), Board::SOLVED.into()).unwrap();
        let mut search = puzzle.search(10);
        let _ = search.run();
        search.work()
    });
    assert_eq!(work.sum::<u64>(), 319_822);
}
