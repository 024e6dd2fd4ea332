//! Process-level tests of the bot: options, invalid input, hand-typed input and termination.

use std::io::Write;
use std::process::{self, Stdio};
use std::time::Duration;

use assert_cmd::Command;

const BOT: &str = env!("CARGO_BIN_EXE_collapsing-maze");
const SETUP: &str = "3\n####\n^*..\n####\n10\n";

/// Returns the exit status, stdout and stderr.
fn run_bot(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output =
        Command::new(BOT).args(arguments).write_stdin(input).timeout(Duration::from_secs(60)).output().unwrap();
    let decode = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), decode(output.stdout), decode(output.stderr))
}

fn assert_rejected(arguments: &[&str], input: &str, expected_status: i32, cause: &str) {
    let (actual_status, _, stderr) = run_bot(arguments, input);
    assert!(
        actual_status == expected_status && stderr.lines().count() == 1 && stderr.contains(cause),
        "{cause:?}: {actual_status}, {stderr:?}"
    );
}

#[test]
fn invalid_setup_error_names_line_and_cause() {
    for (input, cause) in [
        ("2\n^..\n##\n5\n", "line 3, setup: ragged map: row 1 has 2 cells, row 0 has 3"),
        ("1\n^.é\n5\n", "line 2, setup: unknown character 'é' in map row 0, column 2"),
        ("1\n...\n5\n", "no start"),
        ("2\n^.\n.^\n5\n", "line 3, setup: a second start"),
        ("1\n^..\n0\n0\n0 0\n", "line 3, setup: the drilling time T is missing or zero"),
        ("1\n^..\n", "ends before the drilling time T"),
        ("1\n^..\nten\n", "line 3, setup: expected an integer after 1 map rows, got \"ten\""),
        ("1\n^..\n251\n", "T is too large"),
        ("2001\n", "line 1, setup: 2001 is too large"),
        ("99999999999999999999999\n", "is out of range"),
        ("^..\n5\n", "line 1, setup: expected the row count"),
        ("3\n^..\n", "ends inside the map"),
        ("3\n^..\n5\n", "has 1 rows, but its header is 3"),
        ("3\n###\n#^#\n###\n5\n", "no exit"),
        ("1\n^\n5\n", "only one cell"),
        (&format!("1\n^{}\n5\n", ".".repeat(2000)), "too long"),
    ] {
        assert_rejected(&[], input, 1, cause);
    }
}

#[test]
fn invalid_turn_is_not_parsed_as_another_layout() {
    for (turns, cause) in [
        ("0\n0\n3 0\n", "line 8, turn 1: the player's row is 3, which is out of range"),
        ("0\n0\n1 -1\n", "line 8, turn 1: the player's column is -1, which is out of range"),
        ("1 1\n1 4\n1 0\n", "line 7, turn 1: the column of a collapsed cell is 4"),
        ("0\n1 2\n1 0\n", "line 7, turn 1: a collapse lists 0 rows but 1 columns"),
        ("0\n0\n1", "turn 1: the input ends inside the turn, before the player's column"),
        ("0\n0\n1 0\n2 1\n", "turn 2: the input ends inside the turn"),
        ("0\n0\n1 0\n0 x\n", "line 9, turn 2: expected an integer, got \"x\""),
        ("0\n0\n1 0\n99999 1\n", "line 9, turn 2: the count of collapsed cells is too large"),
    ] {
        assert_rejected(&[], &format!("{SETUP}{turns}"), 1, cause);
    }
}

#[test]
fn rejects_invalid_command_line() {
    for (arguments, cause) in [
        ("--fast", "unknown option \"--fast\""),
        ("--effort", "--effort requires a value"),
        ("--effort=nan", "--effort must be a finite number such as 0.5, got \"nan\""),
        ("--time-limit -1", "--time-limit must be >= 0, got -1"),
        ("--set nope=1", "\"nope\""),
        ("--set caution=x", "--set caution must be a finite number"),
        ("--strategy best", "route or greedy"),
        ("--set caution", "NAME=VALUE"),
        ("--verbose=1", "takes no value"),
        ("--layout sideways", "unknown layout part \"sideways\""),
        ("--layout split,pairs", "layout part \"pairs\" conflicts"),
        ("chaser --effort 1", "only --explain"),
    ] {
        assert_rejected(&arguments.split(' ').collect::<Vec<_>>(), "", 2, cause);
    }
}

#[test]
fn whitespace_variants_give_same_moves() {
    let clean = format!("{SETUP}0\n0\n1 0\n0\n0\n1 1\n");
    let expected = run_bot(&[], &clean);
    assert_eq!((expected.0, expected.1.lines().count(), expected.2.as_str()), (0, 2, ""));
    let variants = [
        clean.replace('\n', "\n\u{feff}\u{a0}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \t\n\n"),
        format!("\u{feff}{}", clean.trim_end()),
    ];
    for input in variants {
        assert_eq!(run_bot(&[], &input), expected, "{input:?}");
    }
}

#[test]
fn input_may_end_between_messages() {
    for input in ["", "\n", SETUP] {
        assert_eq!(run_bot(&[], input), (0, String::new(), String::new()));
    }
    assert_eq!(run_bot(&["--init-reply"], "").1, "0\n");
}

#[test]
fn broken_pipe_exits_silently_with_success() {
    let mut bot =
        process::Command::new(BOT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(bot.stdout.take());
    bot.stdin.take().unwrap().write_all(format!("{SETUP}0 0 1 0\n").as_bytes()).unwrap();
    let output = bot.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn failed_stdout_write_exits_with_status_2() {
    let game = format!("{SETUP}0 0 1 0\n");
    for (arguments, input) in [(&[][..], &*game), (&["chaser"], "1 AB 1"), (&["--help"], ""), (&["--list-tuning"], "")]
    {
        let full_device = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut bot = process::Command::new(BOT);
        let mut bot =
            bot.args(arguments).stdin(Stdio::piped()).stdout(full_device).stderr(Stdio::piped()).spawn().unwrap();
        bot.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = bot.wait_with_output().unwrap();
        assert!(
            output.status.code() == Some(2) && output.stderr.starts_with(b"collapsing-maze: cannot write"),
            "{output:?}"
        );
    }
}

#[test]
fn help_and_version_go_to_stdout() {
    assert!(run_bot(&["--help"], "").1.contains("Usage: collapsing-maze"));
    assert_eq!(run_bot(&["--version"], "").1, format!("collapsing-maze {}\n", env!("CARGO_PKG_VERSION")));
}
