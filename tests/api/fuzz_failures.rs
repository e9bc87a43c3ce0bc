//! The test that a fuzz target prints when it fails.

use rubik_square_fuzz::prelude::*;
use rubik_square_fuzz::{Input, call, failure};

/// What follows the printed test's name, which is a hash.
fn printed(target: &str, message: &str) -> String {
    let test = failure::test(target, message).expect("a call in progress");
    let (name, body) = test.split_once("() {\n").unwrap();
    assert!(name.starts_with(&format!("#[test]\nfn {target}_")), "{name}");
    body.to_owned()
}

/// The next test holds the printer to this one's source, so what is printed compiles.
#[test]
#[rustfmt::skip]
fn as_pasted() {
    // a message
    //     of two lines
    use rubik_square_fuzz::prelude::*;
    all_shortest::brute_force_agrees_on_a_pattern(
        Steps,
        &Case::of("2 1 1 1/1 2 2 2/3 3 3 3/4 4 4 4")
            .towards("1 1 1 2/1 2 2 2/3 3 3 3/. . . .")
            .scrambled_by(Notation::Loopover, "1R0"),
        3,
    );
}

#[test]
fn a_test_repeats_the_innermost_call() {
    fn brute_force_agrees_on_a_pattern(_: Steps, _: &Case, _: usize) -> String {
        printed("all_shortest", "a message\n\n    of two lines")
    }
    let case =
        Case::of("2 1 1 1/1 2 2 2/3 3 3 3/4 4 4 4").towards("1 1 1 2/1 2 2 2/3 3 3 3/. . . .");
    let (case, limit) = (&case.scrambled_by(Notation::Loopover, "1R0"), 3);
    let check = |_: &[u8]| {
        let inner = call!(brute_force_agrees_on_a_pattern(Steps, case, limit));
        assert!(
            include_str!("fuzz_failures.rs").contains(&format!("as_pasted() {{\n{inner}")),
            "{inner}"
        );
        assert!(printed("parse", "").ends_with("    parse::check(b\"a\\\"\\xff\");\n}"));
    };
    failure::run(check, b"a\"\xff");
    assert_eq!(failure::test("parse", ""), None);
}

#[test]
fn a_printed_case_reads_back_as_itself() {
    for seed in 0..=u8::MAX {
        let case = Input::new(&[seed, seed / 3, seed / 7]).pattern_scramble(seed % 2 == 0, 9);
        let source = format!("{case:?}");
        let texts = Vec::from_iter(source.split('"').skip(1).step_by(2));
        let read = match texts[..] {
            [board, goal, _] => Case::of(board).towards(goal),
            _ => Case::of(texts[0]),
        };
        let read = read.scrambled_by(Notation::Loopover, texts[texts.len() - 1]);
        assert_eq!(
            (read.tiles, read.goal, read.scramble()),
            (case.tiles, case.goal, case.scramble())
        );
    }
}
