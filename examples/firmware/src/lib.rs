//! Example firmware: [`app`] solves the boards that it is sent, and [`toy`] is a game. Neither knows
//! a chip, and `chip` knows no puzzle: to move to another board, implement [`serial::Serial`] and
//! [`toy::Storage`].

#![cfg_attr(not(test), no_std)]

pub mod app;
#[cfg(test)]
mod async_task;
#[cfg(target_os = "none")]
pub mod chip;
pub mod inbox;
pub mod line;
pub mod serial;
#[cfg(test)]
mod tests;
pub mod toy;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/sizes.md")]
struct SizesPage;
