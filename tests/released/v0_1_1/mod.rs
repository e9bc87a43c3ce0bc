//! What release 0.1.1 added. These may change, and are not pinned: work counts, plans that are not
//! proven shortest, the board that a game deals, and the wording of messages.

mod items;
mod stored;
mod traits;

#[cfg(all(feature = "cli", unix))]
#[test]
fn command_lines_give_the_released_output_and_exit_codes() {
    crate::commands::replay(include_str!("commands.txt"));
}
