//! A call's arguments. Each is taken out as it is read, so any that is left over is a mistake.

use rubik_square::grid::Size;
use rubik_square::words;
use serde_json::{Map, Value};

use crate::{Result, Unit, refuse};

pub struct Request(Map<String, Value>);

/// A board or a goal, for the library to parse.
pub struct Text {
    pub text: String,
    /// That of the array of rows that it was made from.
    pub size: Option<Size>,
}

impl Request {
    /// Gives `read` the arguments, and refuses any that it leaves.
    pub fn read<T>(json: &str, read: impl FnOnce(&mut Request) -> Result<T>) -> Result<T> {
        let mut request = Request(serde_json::from_str(json)?);
        let arguments = read(&mut request)?;
        match request.0.keys().next() {
            Some(name) => refuse(format!("this call has no option named `{name}`")),
            None => Ok(arguments),
        }
    }

    /// An argument, if it is given. `convert` refuses a value that is not what is `expected`.
    pub fn take<T>(
        &mut self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.0.remove(name) else { return Ok(None) };
        match convert(&value) {
            None => refuse(format!("`{name}` must be {expected}, not {:.60}", value.to_string())),
            converted => Ok(converted),
        }
    }

    /// The same, for one that must be given.
    pub fn require<T>(
        &mut self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<T> {
        let taken = self.take(name, expected, convert)?;
        taken.map_or_else(|| refuse(format!("`{name}` is missing: it must be {expected}")), Ok)
    }

    pub fn count(&mut self, name: &str, most: u32) -> Result<Option<usize>> {
        self.take(name, &format!("a whole number from 0 to {most}"), |value| {
            value.as_u64().filter(|&count| count <= u64::from(most)).map(|count| count as usize)
        })
    }

    pub fn seed(&mut self) -> Result<u64> {
        // A `bigint` comes as its digits.
        self.require("seed", "a whole number from 0 to 2^53 - 1, or a 64-bit bigint", |value| {
            value.as_u64().filter(|seed| seed >> 53 == 0).or_else(|| value.as_str()?.parse().ok())
        })
    }

    pub fn unit(&mut self) -> Result<Unit> {
        let unit =
            self.take("metric", r#""moves" or "steps""#, |value| match value.as_str()? {
                "moves" => Some(Unit::Moves),
                "steps" => Some(Unit::Steps),
                _ => None,
            })?;
        Ok(unit.unwrap_or(Unit::Moves))
    }

    pub fn size(&mut self) -> Result<Option<Size>> {
        let text = self.take("size", r#"text such as "5x4""#, string)?;
        Ok(text.map(|text| text.parse()).transpose()?)
    }

    pub fn board(&mut self, name: &str) -> Result<Option<Text>> {
        let expected = "text, an array of tiles, or an array of rows of one length";
        let written = self.take(name, expected, |value| match value {
            Value::Array(rows) if rows.first().is_some_and(Value::is_array) => {
                let width = rows[0].as_array()?.len();
                let row = |row: &Value| line(row.as_array().filter(|row| row.len() == width)?);
                let lines: Vec<_> = rows.iter().map(row).collect::<Option<_>>()?;
                Some((lines.join("\n"), Some(Size::new(width, rows.len()))))
            }
            Value::Array(cells) => Some((line(cells)?, None)),
            _ => Some((string(value)?, None)),
        })?;
        let Some((text, size)) = written else { return Ok(None) };
        Ok(Some(Text { text, size: size.transpose()? }))
    }
}

pub fn string(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

/// Cells as a line of text. Each must be one word, or the parser would split it or pass over it.
fn line(cells: &[Value]) -> Option<String> {
    let word = |cell: &Value| match cell {
        Value::Number(number) => Some(number.to_string()),
        _ => string(cell).filter(|text| words(text).next().is_some_and(|word| word.text == text)),
    };
    Some(cells.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}
