//! Tests of Chaser's public interfaces: `chase`, `chaser::run` and the subcommand.

mod answers;
mod command;
mod comments;
mod explain;
mod input;
mod library;
mod mazes;
mod reference;

use collapsing_maze::chaser::Mode;

const EXAMPLES: &str = include_str!("../data/chaser/examples.txt");
const SMALL_CASES: &str = include_str!("../data/chaser/small.in");
const LARGE_CASES: &str = include_str!("../data/chaser/large.in");

/// Returns the output, and the error message if there is one.
fn try_solve(input: impl std::io::Read) -> (String, Option<String>) {
    let mut output = Vec::new();
    let message = collapsing_maze::chaser::run(input, &mut output, Mode::default()).err();
    (String::from_utf8(output).unwrap(), message.map(|error| format!("{error:#}")))
}

/// Returns the output for `input`, which must be valid.
fn solve(input: &str, explain: bool) -> String {
    let mut output = Vec::new();
    if let Err(error) = collapsing_maze::chaser::run(input.as_bytes(), &mut output, Mode { explain, check: false }) {
        panic!("{error} in\n{input}");
    }
    String::from_utf8(output).unwrap()
}
