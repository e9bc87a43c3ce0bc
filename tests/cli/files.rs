//! Files as editors, shells and spreadsheets save them, and the limit on their size.

use crate::*;

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn saved_files_give_the_same_answer_as_clean_ones() {
    let notepad = "\u{FEFF}1 2 15 4\r\n7 8 3 6\r\n9 10 5 12\r\n13 14 11 16\r\n";
    let spreadsheet = "sep=;\r\n\"A\";\"B\";\"C\";\"D\"\r\n\"1\";\"2\";\"15\";\"4\"\r\n7;8;3;6\r\n9;10;5;12\r\n13;14;11;16\r\n;;;\r\n";
    for contents in [
        notepad.into(),
        utf_16(notepad, u16::to_le_bytes),
        utf_16(notepad, u16::to_be_bytes),
        spreadsheet.into(),
    ] {
        assert_eq!(run(&["solve", path(&file(&contents))], "").stdout, ANSWER);
        assert_eq!(run(&["solve"], &contents).stdout, ANSWER);
    }
}

#[test]
fn batches_and_answers_may_be_utf_16_too() {
    let batch =
        utf_16(&format!("\u{FEFF}{}", format!("{SAMPLE}\r\n").repeat(3000)), u16::to_le_bytes);
    assert_eq!(output(&["solve", "--batch"], batch), "2\t2 3 3, 1 2 2\n".repeat(3000));
    let answer = utf_16(&format!("\u{FEFF}{ANSWER}"), u16::to_le_bytes);
    assert_eq!(output(&["verify", path(&file(SAMPLE)), "-"], answer), "accepted\n");
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_refused(run(&["solve"], utf_16(SAMPLE, u16::to_le_bytes)), "not UTF-8");
    assert_refused(run(&["solve", "no-such-file"], ""), "error: no-such-file: ");
    assert_refused(run(&["solve", "tests"], ""), "error: tests: ");
    assert_refused(run(&["solve"], ""), "error: standard input: no board found");
}

#[test]
fn input_is_accepted_up_to_the_limit_and_no_further() {
    let padded = |bytes: usize| SAMPLE.to_owned() + &" ".repeat(bytes - SAMPLE.len());
    assert_eq!(output(&["solve"], padded(65_536)), ANSWER);
    assert_refused(run(&["solve"], padded(65_537)), "limit of 64 KiB");
    assert_eq!(
        output(&["solve", "--batch"], format!("{0}\n{0}", padded(65_536))).lines().count(),
        2
    );
    let too_long = run(&["solve", "--batch"], format!("\n{}\n{SAMPLE}", padded(65_537)));
    assert_eq!(too_long.stdout, "error\n2\t2 3 3, 1 2 2\n");
    assert!(too_long.stderr.contains("line 2: longer than the limit"), "{too_long:?}");
    for arguments in [&["solve"][..], &["solve", "--batch"], &["apply"]] {
        assert_refused(
            process::run_with_endless_input(&mut command(arguments), b"1 "),
            "limit of 64 KiB",
        );
    }
}

#[test]
fn the_limit_is_for_a_record_and_not_for_its_line() {
    let (list, long) = (format!("[{}]", SAMPLE.replace(' ', ", ")), "x".repeat(100_000));
    for item in [list.clone(), format!("\"{SAMPLE}\""), format!("{{\"board\": {list}}}")] {
        let results = output(&["solve", "--batch"], format!("[{}]", vec![item; 4000].join(", ")));
        assert_eq!(results, "2\t2 3 3, 1 2 2\n".repeat(4000));
    }
    for text in
        [format!("{SAMPLE} # {long}"), format!("{{\"note\": \"{long}\", \"board\": {list}}}")]
    {
        assert_eq!(run(&["solve"], text).stdout, ANSWER);
    }
}

/// As Excel, LibreOffice, pandas, Notepad and PowerShell save a grid.
#[test]
fn any_size_is_read_as_spreadsheets_and_windows_save_it() {
    for (size, width) in [("4x4", 4), ("5x5", 5), ("4x6", 4), ("5x3", 5)] {
        let grid = output(&["apply", "--size", size, "-m", "1 1 1, 2 2 1"], "");
        let answer = output(&["solve"], &grid);
        let rows = |between: &str, form: &str| {
            let row = |(n, row): (usize, &str)| {
                form.replace("{n}", &n.to_string()).replace("{}", &row.replace(' ', between))
            };
            String::from_iter(grid.lines().enumerate().map(row))
        };
        let names = Vec::from_iter((0..width).map(|n: u8| n.to_string())).join(",");
        for text in [
            rows(",", "{}\r\n"),
            format!("sep=;\r\n{};;;\r\n", rows(";", "{};;\r\n")),
            format!("My board,,,\r\n,,,\r\n{}", rows(",", ",{}\r\n")),
            rows("\",\"", "\"{}\"\r\n"),
            rows("\t", "{}\r\r\n"),
            format!("{names}\r\n{}", rows(".0,", "{}.0\r\n")),
            format!(",{names}\r\n{}", rows(",", "{n},{}\r\n")),
        ] {
            let marked = format!("\u{FEFF}{text}");
            for bytes in
                [text.clone().into(), marked.clone().into(), utf_16(&marked, u16::to_le_bytes)]
            {
                let outcome = run(&["solve"], bytes);
                assert_eq!(outcome.stdout, answer, "{text:?}: {outcome:?}");
            }
        }
    }
}
