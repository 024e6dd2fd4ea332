//! Tests of the input formats, parse errors and output flushing.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Read, Write};

use collapsing_maze::chaser::{self, Mode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{EXAMPLES, solve, try_solve};

/// A reader that returns one byte per call.
struct OneByteReader<'a>(&'a [u8]);

impl Read for OneByteReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_format_gives_same_answer() {
    for text in [
        "3\nXXXXX\nB.A..\nXXXXX\n1",
        "3 XXXXX\tB.A..   XXXXX +01",
        "XXXXX\nB.A..\nXXXXX\n1",
        "\u{feff}3\r\n\r\nxxxxx\r\nb.a..\r\n\r\nxXxXx\r\n1\r\n\r\n",
        "3\u{a0}XXXXX\u{a0}B.A..\u{a0}XXXXX\u{a0}1\u{a0}",
        r#"{ "XXXXX", "B.A..", "XXXXX" }1"#,
        r#"{"xxxxx","b.a..","xxxxx"}, 1"#,
        r#"["XXXXX", "B.A..", "XXXXX",] , 1,"#,
        "{\r\n \"XXXXX\",\r\n \"B.A..\",\r\n \"XXXXX\"\r\n}\r\n\r\n1",
        "['XXXXX', 'B.A..', 'XXXXX'] 1",
        "{\u{a0}“XXXXX”,\u{a0}“B.A..”, “XXXXX”}1",
        "{XXXXX, B.A.., XXXXX}1",
        r#"{"XXXXX", "B.A..", "XXXXX"}1Returns: 3"#,
        "0)\n{\"XXXXX\",\n \"B.A..\",\n \"XXXXX\"}\n1\nReturns:\n3\nA bad day for B.\nA max of 100.\n---\n",
        "Examples of chase(String[] maze)\n10) {\"XXXXX\", \"B.A..\", \"XXXXX\"}1\n[see above] 2 ways {or so}.",
    ] {
        let twice = format!("{text}\n{text}");
        assert_eq!(solve(text, false), "3\n", "{text}");
        assert_eq!(solve(&twice, false), "3\n3\n", "{text}");
        assert_eq!(try_solve(OneByteReader(twice.as_bytes())), ("3\n3\n".into(), None), "{text}");
    }
}

#[test]
fn formats_can_be_mixed() {
    assert_eq!(solve("{\"AB\"}1\nReturns: 1\nA wins.\n3\nXXX\nXAB\nXXX\n1\n[\"BA\"]2 1 ab 1", false), "1\n-1\n1\n1\n");
    assert_eq!(solve("{\"AB\"}1,\nab\n1", false), "1\n1\n");
}

#[test]
fn empty_input_gives_empty_output() {
    assert_eq!(solve("", false) + &solve("\u{feff} \r\n", false), "");
}

#[test]
fn error_names_case_and_keeps_previous_answers() {
    let too_wide = format!("1 AB{} 1", ".".repeat(127));
    let too_tall = format!("[A, B{}] 1", ", .".repeat(127));
    for (text, cause) in [
        ("2 AB. .. 1", "ragged rows: row 2 has length 2, but row 1 has length 3"),
        ("3 AB .. 1", "the row count is 3, but the maze has 2"),
        ("1 AB .. 1", "the row count is 1, but \"..\" follows"),
        ("0 AB 1", "the row count must be an integer >= 1"),
        ("AB 1", "expected the row count"),
        ("1 .B 1", "no A"),
        ("1 A. 1", "no B"),
        ("2 AB a. 1", "a second A, in row 2"),
        ("1 ABB 1", "a second B"),
        ("1 AB.........#. 1", "unknown character '#' in row 1, column 12"),
        ("1 AB… 1", "unknown character '…'"),
        ("1 AB 0", "the speed must be an integer >= 1, got \"0\""),
        ("1 AB -1", "got \"-1\""),
        ("1 AB 1.5", "got \"1.5\""),
        ("1 AB 1,000", "got \"1,000\""),
        ("1 AB 1e9", "got \"1e9\""),
        ("1 AB", "got the end of the input"),
        ("{\"AB\"}\nReturns: 1", "got \"Returns:\""),
        ("{\"AB\" 1", "the closing bracket is missing"),
        ("{\"AB\",", "the input ends before the closing bracket"),
        ("{\"AB, \"..\"}1", "row 1 has no closing quote"),
        ("{\"AB\", \"\"}1", "row 2 is empty"),
        ("{}1", "no rows"),
        ("129", "exceeds the limit of 128"),
        (&too_wide, "row 1 is longer than the limit of 128"),
        (&too_tall, "more rows than the limit of 128"),
    ] {
        let (answers, message) = try_solve(format!("1 AB 1\n{text}").as_bytes());
        let message = message.unwrap_or_else(|| panic!("{text} was accepted"));
        assert!(answers == "1\n" && message.starts_with("case 2: ") && message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn rejects_unbounded_input() {
    for (start, byte) in [("", b'.'), ("", b'7'), ("", b'y'), ("", 0), ("", b'{'), ("AB ", b'7'), ("{\"", b'X')] {
        assert!(try_solve(start.as_bytes().chain(io::repeat(byte))).1.is_some());
    }
}

/// A reader that returns one line per call, and records the number of answers written before each call.
struct InteractiveReader<'a> {
    lines: std::slice::Iter<'a, &'a str>,
    output: &'a RefCell<Vec<u8>>,
    answer_counts: Vec<usize>,
}

impl Read for InteractiveReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.answer_counts.push(self.output.borrow().split(|&byte| byte == b'\n').count() - 1);
        self.lines.next().map_or(Ok(0), |line| line.as_bytes().read(buffer))
    }
}

struct SharedWriter<'a>(&'a RefCell<Vec<u8>>);

impl Write for SharedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn flushes_answer_before_reading_next_line() {
    let lines = ["1\n", "AB\n", "1\n", "{\"AB\"}1\n", "Returns: 1\n", "[\"AB\"],\n", "2\n"];
    let output = RefCell::default();
    let mut reader = InteractiveReader { lines: lines.iter(), output: &output, answer_counts: Vec::new() };
    chaser::run(&mut reader, SharedWriter(&output), Mode::default()).unwrap();
    assert_eq!(reader.answer_counts, [0, 0, 0, 1, 2, 2, 2, 3]);
}

#[test]
fn broken_pipe_is_returned_as_io_error() {
    for explain in [false, true] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let error = chaser::run(EXAMPLES.as_bytes(), writer, Mode { explain, check: false }).unwrap_err();
        assert_eq!(error.downcast_ref::<io::Error>().unwrap().kind(), ErrorKind::BrokenPipe);
    }
}

const SYNTAX_BYTES: &[u8] = b"X.AB{}[]\",\n 019)";
const ALL_FORMATS: &str =
    "0) [“B.A..”, \"XXXXX\"], 2\nReturns: 1\nA wins.{\"AB\"}1\n3 XXXXXXXXXX B....A.... XXXXXXXXXX 1\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn corrupted_input_gives_answers_or_one_line_error_for_any_chunking(
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..4_usize, prop_oneof![any::<u8>(), prop::sample::select(SYNTAX_BYTES)]),
            1..4,
        ),
    ) {
        let mut bytes = ALL_FORMATS.as_bytes().to_vec();
        for (index, length, byte) in edits {
            let start = index.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), [byte]);
        }
        let unchunked = try_solve(bytes.as_slice());
        prop_assert_eq!(&unchunked, &try_solve(OneByteReader(&bytes)));
        if let (answers, Some(message)) = unchunked {
            let expected_prefix = format!("case {}: ", answers.lines().count() + 1);
            prop_assert!(message.starts_with(&expected_prefix) && !message.contains(char::is_control), "{}", message);
        }
    }
}
