//! Prints a failure as a test that can be pasted into `tests/`.
//!
//! The test repeats the innermost call that was made through [`call!`](crate::call) or [`run`].

use std::cell::Cell;
use std::fmt::Arguments;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{panic, process, ptr};

/// An assertion may print whole buffers.
const LONGEST_COMMENT: usize = 160;

thread_local! {
    /// The source of the call in progress, or null. It is only formatted if the call fails.
    static CALL: Cell<*const Arguments<'static>> = const { Cell::new(ptr::null()) };
}

/// Calls a public function of a property's module. If that fails, the test makes the same call, so
/// each argument's `Debug` form must be Rust: a [`Case`](crate::Case), a metric, numbers or a `bool`.
#[macro_export]
macro_rules! call {
    ($function:ident($($argument:ident),*)) => {
        $crate::failure::during(
            format_args!(
                concat!(stringify!($function), "(\n", $($crate::call!(@line $argument),)* "    )"),
                $($argument),*
            ),
            || $function($($argument),*),
        )
    };
    (@line $argument:ident) => { "        {:?},\n" };
}

/// Runs a property's `check`. Unless it makes a [`call!`](crate::call), its test holds the bytes.
pub fn run(check: impl FnOnce(&[u8]), data: &[u8]) {
    during(format_args!("check(b\"{}\")", data.escape_ascii()), || check(data));
}

/// Does `work`, of which `call` is the source.
pub fn during<T>(call: Arguments<'_>, work: impl FnOnce() -> T) -> T {
    struct Restore(*const Arguments<'static>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CALL.set(self.0);
        }
    }
    let _outer = Restore(CALL.replace(ptr::from_ref(&call).cast()));
    work()
}

/// The test for the call in progress, with `message` as its comment.
pub fn test(target: &str, message: &str) -> Option<String> {
    // SAFETY: `during` takes its pointer back before the value that it points to is gone.
    let call = unsafe { CALL.get().as_ref() }?.to_string();
    let mut hasher = DefaultHasher::new();
    call.hash(&mut hasher);
    let mut test = format!("#[test]\nfn {target}_{:08x}() {{\n", hasher.finish() as u32);
    for line in message.lines().filter(|line| !line.trim().is_empty()) {
        let shown = line.chars().filter(|c| !c.is_control()).take(LONGEST_COMMENT);
        test += &format!("    // {}\n", String::from_iter(shown).trim_end());
    }
    Some(test + &format!("    use rubik_square_fuzz::prelude::*;\n    {target}::{call};\n}}"))
}

/// From now on, a panic prints its test after its message, and aborts for libFuzzer to see.
pub fn print_tests(target: &'static str) {
    // The hook of `libfuzzer-sys` would abort before the test is printed. Rust's own is beneath it.
    drop(panic::take_hook());
    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print_message(panic);
        if let Some(test) = test(target, &panic.to_string()) {
            eprintln!("\nThis test fails in the same way. Paste it into tests/:\n\n{test}\n");
        }
        process::abort();
    }));
}
