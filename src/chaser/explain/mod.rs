//! The output of `--explain`: the principal variation or B's defense of each exit, and a diagram.

mod bfs;
mod exit_defense;
mod principal_variation;

use std::io::{self, Write};

use anyhow::{Context, Result};

use super::case::{Case, Direction, Players, Square};
use exit_defense::{ExitDefense, Outcome};
use principal_variation::Turn;

/// Names and arrows in the order of [`Direction::ALL`].
const DIRECTION_NAMES: [&str; 4] = ["north", "east", "south", "west"];
const DIRECTION_ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// The diagram symbol for B's final square.
const FINAL_B_SYMBOL: char = 'b';

/// The diagram symbol for an exit that A does not reach because B stops it earlier.
const EXIT_SYMBOL: char = 'o';

/// The error context for inconsistent solver results.
const INTERNAL_ERROR: &str = "internal error in --explain";

const A_TITLE: &str = "A's path";
const B_TITLE: &str = "B's path";

/// Writes the explanation of `escape_moves`, the answer to `case`. Every line is indented, so that scripts can
/// distinguish it from the answers.
pub fn write_explanation(output: &mut impl Write, case: &Case, escape_moves: Option<u32>) -> Result<()> {
    if let Some(moves) = escape_moves {
        let turns = principal_variation::compute_principal_variation(case, moves).context(INTERNAL_ERROR)?;
        write_start(output, case)?;
        write_turns(output, case, case.players(), 0, &turns, "  ")?;
        writeln!(output)?;
        write_path_diagrams(output, case, &turns)?;
    } else {
        write_exit_defenses(output, case, &exit_defense::compute_exit_defenses(case).context(INTERNAL_ERROR)?)?;
    }
    Ok(writeln!(output)?)
}

fn format_square(square: Square) -> String {
    format!("({}, {})", square.row + 1, square.column + 1)
}

fn write_start(output: &mut impl Write, case: &Case) -> io::Result<()> {
    writeln!(output, "  A starts at {} and B at {}, as (row, column).", format_square(case.a), format_square(case.b))
}

/// Writes `turns`, numbered from `previous_turn_count + 1`, starting from the given position.
fn write_turns(
    output: &mut impl Write,
    case: &Case,
    Players { mut a, mut b }: Players,
    previous_turn_count: usize,
    turns: &[Turn],
    indent: &str,
) -> io::Result<()> {
    let number_width = (previous_turn_count + turns.len()).to_string().len();
    for (number, Turn { step, reply }) in (previous_turn_count + 1..).zip(turns) {
        write!(output, "{indent}{number:number_width$}. A {} ", DIRECTION_NAMES[*step as usize])?;
        a = a.step(*step);
        b = reply.iter().fold(b, |square, &step| square.step(step));
        if !case.contains(a) {
            writeln!(output, "out of the maze")?;
        } else if reply.is_empty() {
            writeln!(output, "to {}; B stays at {}", format_square(a), format_square(b))?;
        } else {
            let runs =
                reply.chunk_by(PartialEq::eq).map(|run| format!("{} {}", run.len(), DIRECTION_NAMES[run[0] as usize]));
            writeln!(
                output,
                "to {}; B {} to {}",
                format_square(a),
                runs.collect::<Vec<_>>().join(", "),
                format_square(b)
            )?;
        }
    }
    Ok(())
}

fn write_exit_defenses(output: &mut impl Write, case: &Case, defenses: &[ExitDefense]) -> io::Result<()> {
    let mut diagram = Diagram::new(case);
    if defenses.is_empty() {
        writeln!(output, "  A is enclosed: no path leads to the border.")?;
    } else {
        writeln!(output, "  B can stop every escape: a path leads to the border, but B catches or blocks A.")?;
        write_start(output, case)?;
        writeln!(output, "  A tries a shortest path to each exit. If A turns back, B undoes its last move.")?;
    }
    for defense in defenses {
        let steps = if defense.distance == 1 { "step" } else { "steps" };
        writeln!(output, "\n  Exit at {}, {} {steps} from A:", format_square(defense.exit), defense.distance)?;
        if let Some(exit) = defense.shared_with {
            writeln!(output, "    Up to turn {} as for {}.", defense.shared_turn_count, format_square(exit))?;
        }
        write_turns(output, case, defense.players, defense.shared_turn_count, &defense.turns, "    ")?;
        let (action, square) = match defense.outcome {
            Outcome::Captured(square) => ("catches A", square),
            Outcome::Blocked(square) => ("blocks the path", square),
        };
        writeln!(output, "    B {action} at {}.", format_square(square))?;
        diagram.set_symbol(defense.exit, EXIT_SYMBOL);
        diagram.set_symbol(square, FINAL_B_SYMBOL);
    }
    writeln!(output)?;
    diagram.rows().try_for_each(|row| writeln!(output, "  {row}"))
}

/// Draws each player's path in a separate diagram, because the two paths usually overlap.
fn write_path_diagrams(output: &mut impl Write, case: &Case, turns: &[Turn]) -> io::Result<()> {
    let (mut a_diagram, mut b_diagram) = (Diagram::new(case), Diagram::new(case));
    a_diagram.draw_path(case.a, turns.iter().map(|turn| turn.step));
    let end = b_diagram.draw_path(case.b, turns.iter().flat_map(|turn| turn.reply.iter().copied()));
    b_diagram.set_symbol(end, FINAL_B_SYMBOL);
    let width = case.width.max(A_TITLE.len());
    writeln!(output, "  {A_TITLE:width$}   {B_TITLE}")?;
    for (left, right) in a_diagram.rows().zip(b_diagram.rows()) {
        writeln!(output, "  {left:width$}   {right}")?;
    }
    Ok(())
}

struct Diagram {
    symbols: Vec<char>,
    width: usize,
}

impl Diagram {
    fn new(case: &Case) -> Self {
        let squares = (0..case.rows.len()).flat_map(|row| (0..case.width).map(move |column| Square::new(row, column)));
        let mut symbols: Vec<_> = squares.map(|square| if case.is_open(square) { '.' } else { 'X' }).collect();
        symbols[case.a.index(case.width)] = 'A';
        symbols[case.b.index(case.width)] = 'B';
        Self { symbols, width: case.width }
    }

    /// Sets the symbol of `square`, unless it shows B's start or final square.
    fn set_symbol(&mut self, square: Square, symbol: char) {
        let current_symbol = &mut self.symbols[square.index(self.width)];
        if !matches!(*current_symbol, 'B' | FINAL_B_SYMBOL) {
            *current_symbol = symbol;
        }
    }

    /// Marks each square of a path, except `start`, with the direction in which it was last left. Returns the final
    /// square.
    fn draw_path(&mut self, start: Square, steps: impl Iterator<Item = Direction>) -> Square {
        steps.fold(start, |square, step| {
            if square != start {
                self.symbols[square.index(self.width)] = DIRECTION_ARROWS[step as usize];
            }
            square.step(step)
        })
    }

    fn rows(&self) -> impl Iterator<Item = String> {
        self.symbols.chunks(self.width).map(String::from_iter)
    }
}
