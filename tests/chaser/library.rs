//! Compares `chase` with `chaser::run`, for both answers and error messages.

use collapsing_maze::chase;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::reference::parse_cases;
use crate::{LARGE_CASES, SMALL_CASES, solve, try_solve};

/// Formats an answer as the subcommand prints it.
fn format_answer(escape_moves: Option<u32>) -> String {
    format!("{}\n", escape_moves.map_or(-1, i64::from))
}

#[test]
fn chase_matches_run_when_interleaved_with_errors() {
    let text = [SMALL_CASES, LARGE_CASES, SMALL_CASES].concat();
    let mut answers = String::new();
    for case in parse_cases(&text) {
        let text = case.to_string();
        let tokens: Vec<_> = text.split_whitespace().collect();
        answers += &format_answer(chase(&tokens[1..tokens.len() - 1], case.speed as u32).unwrap());
        assert!(chase(&["....", "AB"], 1).is_err());
    }
    assert_eq!(answers, solve(&text, false));
}

#[test]
fn accepts_owned_rows_with_whitespace_and_lower_case() {
    assert_eq!(chase(&["xxxxx\r", " b.a..", "XXXXX\n"].map(String::from), 1).unwrap(), Some(3));
    assert_eq!(chase(&["XXXXX", "B.A..", "XXXXX"], u32::MAX).unwrap(), None);
}

#[test]
fn invalid_maze_error_names_cause() {
    let wide = format!("AB{}", ".".repeat(127));
    for (maze, cause) in [
        (&[][..], "no rows"),
        (&["AB", ""], "row 2 is empty"),
        (&["A B"], "unknown character ' ' in row 1, column 2"),
        (&["AB\n.."], "unknown character '\\n'"),
        (&[&*wide], "longer than the limit of 128"),
        (&["."; 129], "more rows than the limit of 128"),
    ] {
        let message = chase(maze, 1).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn chase_matches_run_on_arbitrary_rows(
        rows in prop::collection::vec("[X.]{2}|[X.]?[AB][X.]?|[X.aB#é]{1,12}", 1..4), speed in 0..4_u32,
    ) {
        let (answers, message) = try_solve(format!("{rows:?}{speed}").as_bytes());
        match chase(&rows, speed) {
            Ok(escape_moves) => prop_assert_eq!(answers, format_answer(escape_moves)),
            Err(error) => prop_assert_eq!(message.unwrap().replace("\"0\"", "0"), format!("case 1: {error} (line 1)")),
        }
    }
}
