//! Tests that comments between cases are skipped, and that cases never are.

use crate::mazes::SplitMix64;
use crate::{EXAMPLES, solve, try_solve};

/// Typical text around the examples of a problem statement.
const PROSE: &str = "\
Round 1, 500 points
You are 'A', the other one is 'B', and the rest is 'X' or '.'.
- Parameters:
- String[], int
- Returns:
- int
int chase(String[] maze, int speed)
At most 16 rows (16x16), and a speed from 1 to 100.
The speed is in [1, 100], and the first row is maze[0].
B catches A at speed 2
======
EXAMPLES
";

#[test]
fn skips_prose_before_and_between_examples() {
    assert_eq!(solve(&format!("{PROSE}{EXAMPLES}{PROSE}{EXAMPLES}{PROSE}"), false), "-1\n5\n106\n".repeat(2));
}

#[test]
fn unquoted_list_is_always_parsed_as_case() {
    for before in ["", "\n", "\nReturns: 1\n", "\nReturns: 1\nA wins."] {
        for list in ["{XA, B.}1", "[xa,b.], 1", "{\nXA,\nB.\n}\n1", "{A, B}1", "{XA, B.}1 and so it ends"] {
            assert_eq!(solve(&format!("{{\"AB\"}}1{before}{list}\n{{XXX, XAB, XXX}}1"), false), "1\n1\n-1\n");
        }
    }
}

#[test]
fn comment_may_share_line_with_next_example() {
    let text =
        EXAMPLES.replace("-1\n", "-1\nA draw.").replace(": 5\n", ": 5\nJust in time, at speed 2.") + "Back to top";
    assert_eq!(solve(&text, false), "-1\n5\n106\n");
}

#[test]
fn mistyped_case_is_not_skipped_as_comment() {
    for (text, expected) in [
        ("AB 1\n1 AB 1", "case 2: expected a row, as the first case has no row count"),
        ("#####\n.AB..\n1", "case 1: unknown character '#'"),
        ("hello", "case 1: the input contains text, but no case"),
        ("{\"AB\"}1\nXX#X\n.AB.\n1", "case 2: unknown character '#'"),
        ("{\"AB\"}1\nOOOO\n.AB.\n1", "case 2: unknown character 'O'"),
        ("{\"AB\"}1\n####\n.AB.\n1", "case 2: unknown character '#'"),
        ("{\"AB\"}1\n\"XX\", \"AB\"}1", "case 2: unknown character '\"'"),
        ("{\"AB\"}1\nA remark.{\"A?\"}1", "case 2: unknown character '?'"),
        ("{\"AB\"}1\n{foo, lid}1", "case 2: unknown character 'f'"),
        ("{\"AB\"}1\n{X?, B.}1 Returns: 1", "case 2: unknown character '?'"),
        ("{\"AB\"}1\nWWoW WAoW WBoW 1", "case 2: unknown character 'W'"),
        ("{\"AB\"}1\nSecond case: XA B. 1", "case 2: unknown character 'S'"),
        ("{\"AB\"}1\nCase 1: B.Ao. 1", "case 2: unknown character 'C'"),
        ("{\"AB\"}1\nCase 1: A B 1", "case 2: unknown character 'C'"),
        ("{\"AB\"}1\nthe next: ao b. 1", "case 2: unknown character 't'"),
        ("{\"AB\"}1\nCase 1: XXoXX\nB.A..\n1", "case 2: unknown character 'C'"),
        ("{\"AB\"}1\nA draw.XXXXX\nB.A..\n1", "case 2: unknown character 'd'"),
        ("{\"AB\"}1\nReturns: 1\nthe next one\nReturns: 2", "case 2: a Returns: value has no case before it"),
    ] {
        let message = try_solve(text.as_bytes()).1.unwrap_or_else(|| panic!("{text} was accepted"));
        assert!(message.starts_with(expected), "{text}: {message}");
    }
}

#[test]
fn mutated_case_between_valid_cases_gives_answer_or_error() {
    const FIRST: &str = "{\"XXXXX\", \"B.A..\", \"XXXXX\"}1";
    const LAST: &str = "{\"XXXXXXXXXX\", \"....A....B\", \"XXXXXXXXXX\"}2";
    let mazes: [&[&str]; 5] = [&["AB"], &["A", "B"], &["XA", "B."], &["b..a."], &["X.XX", "XA.B", "XXXX"]];
    let typos: Vec<_> = ('!'..='~').chain(" \né…".chars()).collect();
    let mut rng = SplitMix64(4);
    let mut valid_count = 0;
    for _ in 0..20_000 {
        let rows = rng.choose(&mazes).unwrap();
        let formats = [("{\"", "\", \"", "\"}"), ("{", ", ", "}"), ("[", ",", "], "), ("", " ", " "), ("", "\n", "\n")];
        let (open, separator, close) = rng.choose(&formats).unwrap();
        let count = if open.is_empty() && rng.next_below(2) == 0 {
            format!("{}{separator}", rows.len())
        } else {
            String::new()
        };
        let mut symbols: Vec<_> = format!("{count}{open}{}{close}2", rows.join(separator)).chars().collect();
        for _ in 0..=rng.next_below(2) {
            let index = rng.next_below(symbols.len());
            let (removed, added) = rng.choose(&[(1, 0), (1, 1), (0, 1)]).unwrap();
            symbols.splice(index..index + removed, rng.choose(&typos).into_iter().take(added));
        }
        let [before, after] =
            [(); 2].map(|()| rng.choose(&["\n", "\nReturns: 3\n", "\nReturns: 3\nA wins.\n"]).unwrap());
        let text = format!("{FIRST}{before}{}{after}{LAST}", String::from_iter(symbols));
        match try_solve(text.as_bytes()) {
            (answers, Some(_)) => assert!(answers.starts_with("3\n") && answers != "3\n5\n", "{text}"),
            (answers, None) => {
                assert!(answers.lines().count() == 3 && answers.ends_with("\n5\n"), "{text}");
                valid_count += 1;
            }
        }
    }
    assert!(valid_count > 200, "only {valid_count} mutated cases were valid");
}
