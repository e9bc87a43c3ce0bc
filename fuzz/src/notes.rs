//! What a property tells a campaign. For each subject, the summary shows the note of highest score.

use std::fmt::Arguments;
use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;

static FILE: LazyLock<Option<File>> = LazyLock::new(|| {
    let path = std::env::var_os("FUZZ_NOTES")?;
    Some(File::options().create(true).append(true).open(path).expect("a file for notes"))
});

pub fn write(subject: &str, score: u64, text: Arguments<'_>) {
    if let Some(mut file) = FILE.as_ref() {
        // In one write, since every process of a campaign has this file.
        file.write_all(format!("{subject}\t{score}\t{text}\n").as_bytes())
            .expect("room for a note");
    }
}
