//! Lines and columns, as errors name them.

use rubik_square::ParseError;

/// An error is one line, and any place that it names holds a visible character.
pub fn assert_points_into(text: &str, error: ParseError) {
    assert_eq!(error.to_string().lines().count(), 1, "{text:?}");
    if let (Some(line), Some(column)) = (error.line(), error.column()) {
        let line = lines_of(text).into_iter().nth(line as usize - 1);
        let blamed = line.and_then(|line| line.chars().nth(column as usize - 1));
        assert!(blamed.is_some_and(|c| !c.is_whitespace()), "{error} in {text:?}");
    }
}

/// The lines as places count them.
pub fn lines_of(text: &str) -> Vec<String> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n");
    text.split(['\r', '\n']).map(str::to_owned).collect()
}
