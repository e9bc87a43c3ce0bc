//! How the tables of walking distance are laid out, for their writer and their reader.

/// The kinds of column. A pair of kinds is `first + second * KIND_COUNT`.
pub const KIND_COUNT: usize = 50;
/// Room for every pair of kinds: a power of two, so that a mask stands in for a bounds check.
pub const PAIRS: usize = (KIND_COUNT * KIND_COUNT).next_power_of_two();
/// Room for every state, padded so that any `u16` is an index.
pub const STATES: usize = 1 << 16;
/// A state's entry is `moves << SPARE_BITS | spare`, where `spare` is `4 * moves - touches`. In steps
/// `spare` is even, and is stored halved.
pub const SPARE_BITS: u32 = 4;
