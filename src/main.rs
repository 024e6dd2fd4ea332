//! The entry point: runs the command and maps its result to an exit status.

mod chaser_command;
mod cli;

use std::io::{self, ErrorKind, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};

use cli::Command;

/// The exit status for an invalid command line or a failed write to stdout. Invalid input gives 1.
const USAGE_OR_OUTPUT_ERROR_STATUS: u8 = 2;

fn main() -> ExitCode {
    let mut output = TrackedStdout { stdout: io::stdout().lock(), has_failed: false };
    match cli::parse(std::env::args_os().skip(1)).map(|command| run_command(command, &mut output)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Ok(Err(error)) if output.has_failed => {
            report_error(&error.context("cannot write to stdout"), USAGE_OR_OUTPUT_ERROR_STATUS.into())
        }
        Ok(Err(error)) => report_error(&error, ExitCode::FAILURE),
        Err(error) => report_error(&error, USAGE_OR_OUTPUT_ERROR_STATUS.into()),
    }
}

/// A stdout wrapper that records write failures, to distinguish them from input errors.
struct TrackedStdout {
    stdout: StdoutLock<'static>,
    has_failed: bool,
}

impl Write for TrackedStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes).inspect_err(|_| self.has_failed = true)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush().inspect_err(|_| self.has_failed = true)
    }
}

fn run_command(command: Command, output: &mut TrackedStdout) -> Result<()> {
    let input = io::stdin().lock();
    match command {
        Command::Play(options) => {
            print_hint_if_interactive("a maze from a tester: the row count, the rows, T, and then turns");
            let mut stderr = io::stderr();
            let log = options.verbose.then_some(&mut stderr as &mut dyn Write);
            collapsing_maze::play(input, output, &options.settings, options.framing, log)
        }
        Command::Chaser { files, mode } => chaser_command::run(&files, input, output, mode),
        Command::ListTuning(options) => Ok(write!(output, "{}", options.settings.tuning)?),
        Command::Help => Ok(output.write_all(cli::format_help().as_bytes())?),
        Command::Version => Ok(writeln!(output, "collapsing-maze {}", env!("CARGO_PKG_VERSION"))?),
    }
}

fn print_hint_if_interactive(expected_input: &str) {
    if io::stdin().is_terminal() {
        print_diagnostic(&format!("waiting on stdin for {expected_input}. Ctrl-D quits; see --help."));
    }
}

/// A broken pipe is a normal termination: a tester, or `head`, may close stdout at any time.
fn is_broken_pipe(error: &Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == ErrorKind::BrokenPipe)
}

fn report_error(error: &Error, status: ExitCode) -> ExitCode {
    print_diagnostic(&format!("{error:#}"));
    status
}

/// Prints `message` to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
fn print_diagnostic(message: &str) {
    let _ = writeln!(io::stderr(), "collapsing-maze: {message}");
}
