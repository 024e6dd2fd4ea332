//! Chaser, a pursuit-evasion game on a grid: A tries to leave a maze, and B, with `speed` steps per turn, tries to
//! prevent it. Solved exactly by retrograde analysis; see `docs/chaser.md`.

mod case;
mod explain;
mod parse;
mod solver;

use std::cell::Cell;
use std::io::{self, BufWriter, Read, Write};

use anyhow::{Context, Result};

use case::Case;
use parse::{ExpectedAnswer, Parser};
use solver::Solver;

/// Returns the number of moves in which A leaves the maze under optimal play, or `None` for the statement's -1.
///
/// The rows of `maze` contain `X` for a wall, `.` for floor, one `A` and one `B`. B takes up to `speed` steps per step
/// of A. Each thread caches its buffers for the next call: a few kilobytes for the statement's 16x16, and tens of
/// megabytes after a 128x128 maze.
///
/// ```
/// use collapsing_maze::chase;
///
/// let maze = ["XXXXXXXXXX", "....A....B", "XXXXXXXXXX"];
/// assert_eq!(chase(&maze, 2)?, Some(5));
/// assert_eq!(chase(&maze, 3)?, None);
/// assert!(chase(&["A.."], 1).is_err());
/// # anyhow::Ok(())
/// ```
///
/// # Errors
/// If `maze` is empty, is ragged, has more than 128 rows or columns, contains an unknown character, or does not contain
/// exactly one A and one B; or if `speed` is 0.
pub fn chase(maze: &[impl AsRef<str>], speed: u32) -> Result<Option<u32>> {
    thread_local! {
        /// Cached because constructing a solver takes longer than solving a small case.
        static CACHED_SOLVER: Cell<Option<(Case, Solver)>> = const { Cell::new(None) };
    }
    // `try_with` fails only during thread-local destruction, in which case a new solver is used.
    let cached = CACHED_SOLVER.try_with(Cell::take).ok().flatten();
    let (mut case, mut solver) = cached.unwrap_or_else(|| (Case::default(), Solver::new()));
    let escape_moves = parse::parse_rows(maze, speed, &mut case).map(|()| solver.solve(&case));
    let _ = CACHED_SOLVER.try_with(|cached| cached.set(Some((case, solver))));
    escape_moves
}

/// Options of [`run`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Mode {
    /// Print the optimal play after each answer.
    pub explain: bool,
    /// Compare each answer with the `Returns:` value that follows its case.
    pub check: bool,
}

/// The case counts and check results of [`run`].
#[derive(Debug, Default)]
pub struct Tally {
    /// The number of cases solved.
    pub cases: u64,
    /// The number of answers compared with a `Returns:` value.
    pub compared: u64,
    /// One message per answer that differs from its `Returns:` value.
    pub differences: Vec<String>,
}

/// Solves every case in `input` and writes one line per case to `output`: A's move count, or -1.
///
/// # Errors
/// The number and cause of the first invalid case, after the preceding answers are written; or an [`io::Error`] from
/// either stream.
pub fn run(input: impl Read, output: impl Write, mode: Mode) -> Result<Tally> {
    let mut parser = Parser::new(FlushingReader { input, output: BufWriter::new(output) });
    let result = solve_all(&mut parser, mode);
    parser.source_mut().output.flush()?;
    result
}

fn solve_all(parser: &mut Parser<FlushingReader<impl Read, impl Write>>, mode: Mode) -> Result<Tally> {
    let (mut case, mut solver, mut tally) = (Case::default(), Solver::new(), Tally::default());
    let mut answer = 0;
    loop {
        // A case is answered before its `Returns:` value is read, so `read_case` yields the previous case's value.
        let has_case = parser.read_case(&mut case)?;
        if mode.check
            && let Some(expected) = parser.previous_expected_answer()
        {
            tally.compare_answer(answer, expected);
        }
        if !has_case {
            return Ok(tally);
        }
        tally.cases += 1;
        let output = &mut parser.source_mut().output;
        let escape_moves = solver.solve(&case);
        answer = escape_moves.map_or(-1, i64::from);
        output.write_all(itoa::Buffer::new().format(answer).as_bytes())?;
        output.write_all(b"\n")?;
        if mode.explain {
            explain::write_explanation(output, &case, escape_moves).with_context(|| format!("case {}", tally.cases))?;
        }
    }
}

impl Tally {
    fn compare_answer(&mut self, answer: i64, expected: ExpectedAnswer) {
        self.compared += 1;
        let description = match expected {
            ExpectedAnswer::Integer(number) if number == answer => return,
            ExpectedAnswer::Integer(number) => format!("is {number}"),
            ExpectedAnswer::Invalid => "is not an integer".into(),
        };
        self.differences
            .push(format!("case {}: the answer is {answer}, but the Returns: value {description}", self.cases));
    }
}

/// A reader that flushes `output` before each read, which may block. Interactive input thus gets its answers
/// immediately, while batch output stays buffered.
struct FlushingReader<R, W: Write> {
    input: R,
    output: BufWriter<W>,
}

impl<R: Read, W: Write> Read for FlushingReader<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.flush()?;
        self.input.read(buffer)
    }
}
