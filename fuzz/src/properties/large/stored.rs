//! The words of a filled bound, as a program would store them.

use std::ops::Range;

use rubik_square::{BoundError, LargeBound, Metric, Moves, Pattern, Steps};
use rubik_square_fuzz::Input;

/// The bits of the header that name the release, the goal and the metric.
const IDENTITY: Range<usize> = 32..2 * 64 + 24;

/// They load for their own metric and goal, with anything after them, and in no other case. A goal
/// of `None` is any board.
pub fn loads_only_as_filled(
    words: &[u64],
    in_steps: bool,
    goal: Option<Pattern>,
    input: &mut Input<'_>,
) {
    let mut memory = [words, &[input.any()]].concat();
    assert!(load(&memory, in_steps, goal) == Ok(words), "with a word after them");
    assert_eq!(load(words, !in_steps, goal).err(), Some(BoundError::Metric));
    for other in [None, Some(input.goal().pattern())].into_iter().filter(|&other| other != goal) {
        assert_eq!(load(words, in_steps, other).err(), Some(BoundError::Goal), "{other:?}");
    }
    for kept in [words.len() - 1, input.within(0..=words.len() - 1)] {
        let error = load(&words[..kept], in_steps, goal).err();
        assert_eq!(error, Some(BoundError::Truncated), "{kept} words of {}", words.len());
    }
    for bit in IDENTITY {
        memory[bit / 64] ^= 1 << (bit % 64);
        assert!(load(&memory, in_steps, goal).is_err(), "bit {bit} of the header is not checked");
        memory[bit / 64] ^= 1 << (bit % 64);
    }
}

/// The words of the bound that was loaded.
fn load(words: &[u64], in_steps: bool, goal: Option<Pattern>) -> Result<&[u64], BoundError> {
    if in_steps { load_in(Steps, words, goal) } else { load_in(Moves, words, goal) }
}

fn load_in<M: Metric>(
    metric: M,
    words: &[u64],
    goal: Option<Pattern>,
) -> Result<&[u64], BoundError> {
    Ok(match goal {
        Some(goal) => LargeBound::from_filled_for_pattern(metric, goal, words)?.words(),
        None => LargeBound::from_filled(metric, words)?.words(),
    })
}
