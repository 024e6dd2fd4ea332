//! The `chaser` subcommand: solves each input file and reports the result of `--check`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use collapsing_maze::chaser::{self, Mode, Tally};

use crate::{print_diagnostic, print_hint_if_interactive};

/// The path argument that selects stdin.
const STDIN_PATH: &str = "-";

/// Solves the cases in each of `files`, or in stdin if `files` is empty.
pub fn run(files: &[PathBuf], mut stdin: impl Read, mut output: impl Write, mode: Mode) -> Result<()> {
    let default_files = [PathBuf::from(STDIN_PATH)];
    let (mut case_count, mut compared_count, mut mismatch_count) = (0, 0, 0);
    for path in if files.is_empty() { &default_files } else { files } {
        let prefix = if files.is_empty() { String::new() } else { format!("{}: ", format_path(path)) };
        let tally = solve_file(path, &mut stdin, &mut output, mode).map_err(|error| {
            // A broken pipe normally exits with status 0. Erase the error's type so that an incomplete check fails.
            let error = if mode.check { anyhow!("{error:#}") } else { error };
            if files.is_empty() { error } else { error.context(format_path(path)) }
        })?;
        for difference in &tally.differences {
            print_diagnostic(&format!("{prefix}{difference}"));
        }
        case_count += tally.cases;
        compared_count += tally.compared;
        mismatch_count += tally.differences.len();
    }
    if mode.check {
        ensure!(compared_count > 0, "nothing to check: no case is followed by a Returns: value");
        let suffix = if compared_count < case_count {
            format!("; {} had no Returns: value", case_count - compared_count)
        } else {
            String::new()
        };
        ensure!(mismatch_count == 0, "{mismatch_count} of {compared_count} answers differ{suffix}");
        print_diagnostic(&format!("{compared_count} of {compared_count} answers match{suffix}"));
    }
    Ok(())
}

fn solve_file(path: &Path, stdin: &mut dyn Read, output: impl Write, mode: Mode) -> Result<Tally> {
    let input: &mut dyn Read = if path == Path::new(STDIN_PATH) {
        print_hint_if_interactive("Chaser cases: the row count, the rows, and the speed");
        stdin
    } else {
        &mut File::open(path).context("cannot open file")?
    };
    chaser::run(input, output, mode)
}

/// Formats `path` for a single-line message, replacing control characters with `?`.
fn format_path(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}
