//! One module for each format. Each turns text into records, and says what it tolerates.

pub mod codes;
pub mod json;
pub mod lists;
pub mod markdown;
pub mod sixteen;
pub mod table;
pub mod text;
