//! Process-level tests of `collapsing-maze chaser`: file arguments and `--check`.

use assert_cmd::Command;

use crate::{EXAMPLES, SMALL_CASES, solve};

const EXAMPLES_FILE: &str = "tests/data/chaser/examples.txt";

/// Returns the exit status, stdout and stderr.
fn run_chaser(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_collapsing-maze"));
    let output = command.arg("chaser").args(arguments).write_stdin(input).output().unwrap();
    let decode = |bytes| String::from_utf8(bytes).unwrap().replace("collapsing-maze: ", "");
    (output.status.code().unwrap(), decode(output.stdout), decode(output.stderr))
}

#[test]
fn reads_files_and_stdin_in_order() {
    let expected = format!("{}1\n-1\n5\n106\n", solve(SMALL_CASES, false));
    let arguments = ["tests/data/chaser/small.in", "-", "--", EXAMPLES_FILE];
    assert_eq!(run_chaser(&arguments, "AB 1"), (0, expected, String::new()));
}

#[test]
fn error_names_file_and_keeps_previous_answers() {
    for (file, expected_prefix) in [
        ("no such\nfile", "no such?file: cannot open file: "),
        ("tests", "tests: "),
        ("tests/data/chaser/large.out", "tests/data/chaser/large.out: case 1: "),
    ] {
        let (status, answers, message) = run_chaser(&[EXAMPLES_FILE, file, EXAMPLES_FILE], "");
        assert_eq!((status, &*answers, message.lines().count()), (1, "-1\n5\n106\n", 1));
        assert!(message.starts_with(expected_prefix), "{message}");
    }
}

#[test]
fn check_passes_only_if_expected_values_exist_and_match() {
    for (input, status, expected_stderr) in [
        (EXAMPLES, 0, "3 of 3 answers match\n"),
        (
            "Returns: int\n3 XXX XAB XXX 1 returns:\r\n\u{2212}1.\n1 AB 1",
            0,
            "1 of 1 answers match; 1 had no Returns: value\n",
        ),
        ("AB 1", 1, "nothing to check: no case is followed by a Returns: value\n"),
        (
            "AB 1 AB 1 Returns: -1",
            1,
            "case 2: the answer is 1, but the Returns: value is -1\n1 of 1 answers differ; 1 had no Returns: value\n",
        ),
        (
            "[AB]1 Returns: one",
            1,
            "case 1: the answer is 1, but the Returns: value is not an integer\n1 of 1 answers differ\n",
        ),
    ] {
        let (actual_status, _, stderr) = run_chaser(&["--check"], input);
        assert_eq!((actual_status, &*stderr), (status, expected_stderr));
    }
}

#[test]
fn check_continues_after_mismatch() {
    let mismatched_input = EXAMPLES.replace("Returns: -1", "Returns: 1").replace("106", "107");
    let expected_stderr = "\
-: case 1: the answer is -1, but the Returns: value is 1
-: case 3: the answer is 106, but the Returns: value is 107
2 of 6 answers differ
";
    assert_eq!(
        run_chaser(&["-", EXAMPLES_FILE, "--check"], &mismatched_input),
        (1, "-1\n5\n106\n".repeat(2), expected_stderr.into())
    );
    assert_eq!(run_chaser(&[], &mismatched_input).0, 0);
}
