//! Command-line parsing and the help text.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use collapsing_maze::chaser::Mode;
use collapsing_maze::{Framing, Settings, StrategyKind};

/// The `--help` template. `{strategies}` is replaced with the list of strategies.
const HELP_TEMPLATE: &str = "\
Plays CollapsingMaze against a tester on stdin and stdout, or solves Chaser.

Usage: collapsing-maze [OPTIONS]
       collapsing-maze chaser [--explain] [--check] [FILE...]

Options:
  --strategy NAME       the coin selection strategy (default route)
{strategies}
  --effort X            search budget multiplier (default 1); a short time limit reduces it
  --time-limit SECONDS  limit on the bot's own time per game (default 20; 0 disables it)
  --set NAME=VALUE      override a tuning parameter; may be repeated
  --list-tuning         list the tuning parameters
  --layout NAME         force a wire layout, such as whtm,pairs,before (default: detect it)
  --init-reply          print 0 at startup, for a tester that waits for a reply to the setup
  --verbose             log the route, estimates and decisions to stderr
  -h, --help            print this help
  -V, --version         print the version

Options of chaser, which reads stdin if FILE is absent or -:
  --explain             print and draw the optimal play or, for -1, B's defense of each exit
  --check               compare the answers with the cases' Returns: values, and fail on a mismatch

Example: java -jar tester.jar -exec \"collapsing-maze --effort 0.5\" -seed 3
";

/// A parsed command line.
pub enum Command {
    Play(Box<Options>),
    Chaser { files: Vec<PathBuf>, mode: Mode },
    ListTuning(Box<Options>),
    Help,
    Version,
}

/// The options for playing a game.
#[derive(Default)]
pub struct Options {
    pub settings: Settings,
    pub framing: Framing,
    pub verbose: bool,
}

/// Returns the text of `--help`.
pub fn format_help() -> String {
    let lines: Vec<_> = StrategyKind::ALL.iter().map(|kind| format!("    {kind:<20}{}", kind.about())).collect();
    HELP_TEMPLATE.replace("{strategies}", &lines.join("\n"))
}

/// Parses `arguments`, which exclude the program name.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command> {
    let mut arguments = arguments.peekable();
    if arguments.next_if_eq("chaser").is_some() {
        return parse_chaser_arguments(arguments);
    }
    let mut arguments = arguments.map(|argument| argument.to_string_lossy().into_owned());
    let mut list_tuning = false;
    let mut options = Box::<Options>::default();
    while let Some(argument) = arguments.next() {
        let (name, mut inline_value) =
            argument.split_once('=').map_or((&*argument, None), |(name, value)| (name, Some(value)));
        let mut next_value = || {
            let value = inline_value.take().map(str::to_owned).or_else(|| arguments.next());
            value.with_context(|| format!("{name} requires a value"))
        };
        match name {
            "-h" | "--help" => return Ok(Command::Help),
            "-V" | "--version" => return Ok(Command::Version),
            "--strategy" => options.settings.strategy = next_value()?.parse().context("--strategy")?,
            "--effort" => options.settings.effort = parse_non_negative(name, &next_value()?)?,
            "--time-limit" => {
                options.settings.time_limit =
                    Some(parse_non_negative(name, &next_value()?)?).filter(|&time| time > 0.0);
            }
            "--set" => {
                let text = next_value()?;
                let (parameter, number) =
                    text.split_once('=').with_context(|| format!("--set must be NAME=VALUE, got {text:?}"))?;
                let value = parse_finite(&format!("--set {}", parameter.escape_debug()), number)?;
                options.settings.tuning.set(parameter, value)?;
            }
            "--list-tuning" => list_tuning = true,
            "--layout" => options.framing.layout = Some(next_value()?.parse().context("--layout")?),
            "--init-reply" => options.framing.init_reply = true,
            "--verbose" => options.verbose = true,
            _ => bail!("unknown option {argument:?}: see --help"),
        }
        ensure!(inline_value.is_none(), "{name} takes no value, got {argument:?}");
    }
    Ok(if list_tuning { Command::ListTuning(options) } else { Command::Play(options) })
}

fn parse_chaser_arguments(mut arguments: impl Iterator<Item = OsString>) -> Result<Command> {
    let (mut files, mut mode) = (Vec::new(), Mode::default());
    while let Some(argument) = arguments.next() {
        match &*argument.to_string_lossy() {
            "-h" | "--help" => return Ok(Command::Help),
            "-V" | "--version" => return Ok(Command::Version),
            "--explain" => mode.explain = true,
            "--check" => mode.check = true,
            "--" => files.extend(arguments.by_ref().map(PathBuf::from)),
            argument if argument.starts_with('-') && argument != "-" => {
                bail!("unknown option {argument:?}: chaser takes only --explain, --check and file names")
            }
            _ => files.push(argument.into()),
        }
    }
    Ok(Command::Chaser { files, mode })
}

fn parse_finite(option: &str, text: &str) -> Result<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.with_context(|| format!("{option} must be a finite number such as 0.5, got {text:?}"))
}

fn parse_non_negative(option: &str, text: &str) -> Result<f64> {
    let number = parse_finite(option, text)?;
    ensure!(number >= 0.0, "{option} must be >= 0, got {text}");
    Ok(number)
}
