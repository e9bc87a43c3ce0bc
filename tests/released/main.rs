//! What the last release, 0.1.2, promised: the calls and commands that its docs show, its exact
//! answers, and what it and every release before it stored. These tests share no code with the others,
//! so they also pass on that release's commit, which `.ci/semver` names. `capi/check` runs `c/`.
//!
//! They are frozen: when one fails, mend the product. They do not pin work counts, plans that are not
//! proven shortest, the board that a game deals, or the wording of messages.

mod calls;
#[cfg(all(feature = "cli", unix))]
mod commands;

mod stored {
    mod boards;
    mod levels;
    mod patterns;
}
