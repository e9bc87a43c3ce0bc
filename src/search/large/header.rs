//! The words at the start of a bound's memory, which say what it was filled for.
//!
//! | Word | Holds |
//! | --- | --- |
//! | 0 | A hash of the release, in the high half, and the number of words in all |
//! | 1 | The pattern's tiles |
//! | 2 | From the low end: its open cells (16 bits), the metric (8), and its filter's [`Reach`] (16) |

use core::fmt;

use crate::bound::Reach;
use crate::puzzle::{Metric, Pattern};

pub(super) const HEADER_LEN: usize = 3;

/// FNV-1a. It is odd, so that blank memory is of no release.
const RELEASE: u64 = {
    let (mut hash, mut version) = (0x811C_9DC5u32, env!("CARGO_PKG_VERSION").as_bytes());
    while let [byte, rest @ ..] = version {
        (hash, version) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), rest);
    }
    hash as u64 | 1
};

/// The goal of a bound towards boards. No pattern has these bits, since its open cells hold 0.
const ANY_BOARD: (u64, u16) = (u64::MAX, u16::MAX);

/// Why some memory is not the [`LargeBound`](super::LargeBound) that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoundError {
    /// This release of the crate did not fill it.
    Release,
    /// It was filled for the other metric.
    Metric,
    /// It was filled for another goal.
    Goal,
    /// Its end is missing.
    Truncated,
}

const fn words<M: Metric>(goal: Option<Pattern>, len: usize, reach: Reach) -> [u64; HEADER_LEN] {
    let (tiles, open) = if let Some(goal) = goal { goal.to_bits() } else { ANY_BOARD };
    let reach = reach.radius as u8 as u64 | (reach.is_first as u64) << 8;
    let details = open as u64 | (M::ONE_CELL as u64) << 16 | reach << 24;
    [RELEASE << 32 | len as u64, tiles, details]
}

/// Has `fill` make a filter after the header, and say how long it is and its reach. Returns the
/// words that the bound needs, which are none if the memory is too short for a header.
pub(super) fn fill_after_header<M: Metric>(
    goal: Option<Pattern>,
    memory: &mut [u64],
    fill: impl FnOnce(&mut [u64]) -> (usize, Reach),
) -> &[u64] {
    let (header, rest) = memory.split_at_mut_checked(HEADER_LEN).unwrap_or_default();
    // The header comes last, so memory whose filling was cut short is refused.
    header.fill(0);
    let (len, reach) = fill(rest);
    if let Some(header) = header.first_chunk_mut() {
        *header = words::<M>(goal, HEADER_LEN + len, reach);
    }
    memory.get(..HEADER_LEN + len).unwrap_or_default()
}

/// The words that the bound needs, if the header is the right one.
pub(super) const fn checked<M: Metric>(
    goal: Option<Pattern>,
    memory: &[u64],
) -> Result<&[u64], BoundError> {
    let &[first, tiles, details, ..] = memory else { return Err(BoundError::Truncated) };
    let [_, wanted_tiles, wanted_details] = words::<M>(goal, 0, Reach::NONE);
    if first >> 32 != RELEASE {
        Err(BoundError::Release)
    } else if (details >> 16) as u8 != M::ONE_CELL as u8 {
        Err(BoundError::Metric)
    } else if tiles != wanted_tiles || details as u16 != wanted_details as u16 {
        Err(BoundError::Goal)
    } else if let Some((words, _)) = memory.split_at_checked(first as u32 as usize) {
        Ok(words)
    } else {
        Err(BoundError::Truncated)
    }
}

#[inline]
pub(super) fn reach(words: &[u64]) -> Reach {
    let &[_, _, details, ..] = words else { return Reach::NONE };
    Reach { radius: (details >> 24) as i8, is_first: (details >> 32) % 2 == 1 }
}

impl fmt::Display for BoundError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            BoundError::Release => "the bound was not filled by this release",
            BoundError::Metric => "the bound was filled for the other metric",
            BoundError::Goal => "the bound was filled for another goal",
            BoundError::Truncated => "the end of the bound is missing",
        })
    }
}

impl core::error::Error for BoundError {}
