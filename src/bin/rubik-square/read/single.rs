//! Reads a text that holds one board: a batch of one, whose line breaks may be anywhere.

use super::frame::Frame;
use super::reader::{Extent, Reading};
use super::{Goal, Options, Position, Record};

/// The board, and notes on what was passed over.
pub fn read_board(text: &str, options: &Options) -> Result<(Position, Vec<String>), String> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let Reading { records, notes, failure } = Reading::of(text, 1, options, Extent::OneBoard);
    match (&records[..], failure) {
        ([], failure) => Err(failure.unwrap_or("no board found".to_owned())),
        ([record], failure) => {
            let position = record.position(options)?;
            failure.map_or(Ok((position, notes)), Err)
        }
        _ => Err(explain_several(records, options)),
    }
}

fn explain_several(records: Vec<Record>, options: &Options) -> String {
    const HEADER: &str = "if the first is a header, --header skips it";
    let fault = |record: &Record| record.position(options).err();
    let frame = Frame(options.goal.as_ref().map(Goal::size));
    let has_whole = records.iter().any(|record| frame.fits_board(record.width()));
    let has_extra_row = matches!(&records[..], [grid, row]
        if grid.width() == frame.cells() && row.width() == frame.columns() && grid.cells.contains('\n'));
    let faults = Vec::from_iter(records.iter().filter_map(fault));
    match faults.first() {
        Some(_) if has_extra_row => format!("too many tiles: the grid has a row more; {HEADER}"),
        // The records were no boards or rows, but parts of a whole.
        Some(first) if !has_whole => {
            Record::join(records).as_ref().and_then(fault).unwrap_or_else(|| first.clone())
        }
        Some(first) if records.len() - faults.len() < 2 => first.clone(),
        _ => format!(
            "there are {} boards, where one is expected; `solve --batch` takes several, and {HEADER}",
            records.len()
        ),
    }
}
