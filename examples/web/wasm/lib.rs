//! The library for JavaScript. Each call takes one JSON object, of its options and its other
//! arguments, and answers in JSON. `../package/index.ts` has their types and documentation.

mod level;
mod moves;
mod puzzle;
mod request;
mod solver;

use wasm_bindgen::JsError;

/// JavaScript throws the error, with the message that it displays.
type Result<T> = std::result::Result<T, JsError>;

fn refuse<T>(message: impl AsRef<str>) -> Result<T> {
    Err(JsError::new(message.as_ref()))
}

/// The library chooses a metric by type, and JavaScript by value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Moves,
    Steps,
}

/// Evaluates `$body` with `$metric` as the library's value for a [`Unit`].
macro_rules! with_metric {
    ($unit:expr, |$metric:ident| $body:expr) => {
        match $unit {
            $crate::Unit::Moves => {
                let $metric = rubik_square::Moves;
                $body
            }
            $crate::Unit::Steps => {
                let $metric = rubik_square::Steps;
                $body
            }
        }
    };
}
use with_metric;
