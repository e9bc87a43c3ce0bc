//! A call's arguments. Each is taken out as it is read, so any that is left over is a mistake.

use rubik_square::grid::{Move, Size};
use rubik_square::host::{Metric, Options, Puzzle, Reader, Style};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use wasm_bindgen::JsValue;

/// What JavaScript throws: the message and any other keys of an `Error`, as JSON.
pub struct Refusal(Value);

pub type Result<T> = std::result::Result<T, Refusal>;

pub fn refusal(message: impl ToString) -> Refusal {
    Refusal(json!({"message": message.to_string()}))
}

impl From<rubik_square::host::Error> for Refusal {
    fn from(error: rubik_square::host::Error) -> Refusal {
        let respelt = |text: String, name| text.replace(&format!("--{name}"), &format!("`{name}`"));
        let names = ["size", "goal", "format", "header", "column"];
        let mut refusal = refusal(names.into_iter().fold(error.to_string(), respelt));
        if error.is_unsolvable() {
            refusal.0["solvable"] = false.into();
        }
        refusal
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.0.to_string().into()
    }
}

pub struct Request(Map<String, Value>);

impl Request {
    pub fn new(json: &str) -> Result<Request> {
        serde_json::from_str(json).map(Request).map_err(refusal)
    }

    /// Refuses any argument that is left.
    pub fn end(&self) -> Result<()> {
        let name = self.0.keys().next();
        name.map_or(Ok(()), |name| Err(refusal(format!("this call has no option named `{name}`"))))
    }

    /// An argument, if it is given.
    pub fn take<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> Result<Option<T>> {
        let Some(value) = self.0.remove(name) else { return Ok(None) };
        let wrong =
            |_| refusal(format!("`{name}` must be {expected}, not {:.60}", value.to_string()));
        T::deserialize(&value).map(Some).map_err(wrong)
    }

    pub fn require<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> Result<T> {
        self.take(name, expected)?.ok_or_else(|| refusal(format!("`{name}` must be {expected}")))
    }

    /// A `bigint` comes as its digits.
    pub fn seed(&mut self) -> Result<u64> {
        let expected = "a whole number from 0 to 2^53 - 1, or a 64-bit bigint";
        let seed: Value = self.require("seed", expected)?;
        let seed =
            seed.as_u64().filter(|seed| seed >> 53 == 0).or_else(|| seed.as_str()?.parse().ok());
        seed.ok_or_else(|| refusal(format!("`seed` must be {expected}")))
    }

    pub fn style(&mut self) -> Result<Style> {
        self.require("notation", "judge, loopover, steps, steps-from-1, sixteen, sign or words")
    }

    pub fn moves(&mut self, size: Size) -> Result<Vec<Move>> {
        Ok(Style::from_json(size, &self.require("moves", "an array")?)?)
    }

    /// Takes `size` and `metric`.
    fn options(&mut self) -> Result<Options> {
        let mut options = Options::default();
        let size: Option<String> = self.take("size", r#"text such as "5x4""#)?;
        options.size = size.map(|size| size.parse()).transpose().map_err(refusal)?;
        options.metric = self.take("metric", r#""moves" or "steps""#)?;
        Ok(options)
    }

    /// The same, for a call that has no board.
    pub fn counting(&mut self) -> Result<(Size, Metric)> {
        let options = self.options()?;
        Ok((options.size.unwrap_or(Size::FOUR), options.metric.unwrap_or_default()))
    }

    /// An array or an object is read as its JSON is.
    fn text(&mut self, name: &str) -> Result<Option<String>> {
        match self.0.remove(name) {
            Some(Value::String(text)) => Ok(Some(text)),
            Some(value @ (Value::Array(_) | Value::Object(_))) => Ok(Some(value.to_string())),
            Some(_) => Err(refusal(format!("`{name}` must be text, or an array of tiles or rows"))),
            None => Ok(None),
        }
    }

    /// Takes `goal`.
    fn reader(&mut self, mut options: Options) -> Result<(Reader, Vec<String>)> {
        options.goal = self.text("goal")?;
        Reader::new(options).map_err(|error| {
            refusal(format!(
                "in the goal: {}",
                Refusal::from(error).0["message"].as_str().unwrap_or("")
            ))
        })
    }

    /// Takes `size`, `metric` and `goal`.
    pub fn at_goal(&mut self) -> Result<Puzzle> {
        let options = self.options()?;
        Ok(self.reader(options)?.0.at_goal()?)
    }

    /// Takes those, `board`, and the options for reading it. Gives the reader's notes too.
    pub fn puzzle(&mut self) -> Result<(Puzzle, Vec<String>)> {
        let mut options = self.options()?;
        options.format = self.take("format", "text, table, json, markdown, sixteen or codes")?;
        options.header = self.take("header", "true or false")?.unwrap_or(false);
        options.column = self.take("column", "text")?;
        let (reader, goal_notes) = self.reader(options)?;
        let (puzzle, notes) = reader.read(&self.text("board")?.unwrap_or_default())?;
        Ok((puzzle, [goal_notes, notes].concat()))
    }
}
