//! A candidate layout: its parse of the current turn, and that parse's consistency with the game state.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::turn::{Field, TurnParser};
use crate::maze::{Cell, Maze, Position};

/// Counts of a parsed turn's violations of the game rules. Ordered lexicographically, strongest evidence first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Inconsistencies {
    /// The player's coordinates that differ from those implied by the last reply.
    pub(super) position_mismatches: u8,
    /// Collapsed cells that were not open.
    non_open_cells: usize,
    /// Collapsed cells that are duplicates, or are not connected to the first.
    disconnected_cells: usize,
}

impl Inconsistencies {
    pub(super) const NONE: Self = Self { position_mismatches: 0, non_open_cells: 0, disconnected_cells: 0 };
}

/// A layout that has not been eliminated.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) parser: TurnParser,
    pub(super) drill_time: u8,
    pub(super) inconsistencies: Inconsistencies,
    /// Whether the turn being parsed has already been answered, because it was complete in another layout.
    pub(super) is_lagging: bool,
    /// The position that the first turn must report. Without this check, almost any invalid turn in the default layout
    /// would be accepted as an inconsistent turn in another layout.
    required_position: Option<Position>,
}

impl Candidate {
    pub(super) fn new(parser: TurnParser, drill_time: u8, required_position: Option<Position>) -> Self {
        Self { parser, drill_time, inconsistencies: Inconsistencies::NONE, is_lagging: false, required_position }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.parser.missing_count() == 0
    }

    pub(super) fn is_consistent(&self) -> bool {
        self.inconsistencies == Inconsistencies::NONE
    }

    /// Prepares for the next turn.
    pub(super) fn reset(&mut self) {
        self.parser.reset();
        (self.inconsistencies, self.is_lagging, self.required_position) = (Inconsistencies::NONE, false, None);
    }

    /// Records that the incomplete turn has been answered. Its remaining numbers must agree with `position`, which the
    /// reply was based on.
    pub(super) fn mark_lagging(&mut self, position: Position) {
        (self.is_lagging, self.required_position) = (true, Some(position));
    }

    /// Parses the next number and, if `maze` is given, checks it for inconsistencies. An error eliminates the layout.
    pub(super) fn push(&mut self, number: i32, maze: Option<&Maze>) -> Result<()> {
        let field = self.parser.push(number)?;
        if let Some(start) = self.required_position {
            ensure!(
                !contradicts_position(field, number, start),
                "{} is {number}, which does not match the start '^'",
                field.name()
            );
        }
        if self.is_lagging {
            if self.is_complete() {
                self.reset();
            }
        } else if let Some(maze) = maze {
            let collapsed = &self.parser.turn.collapsed;
            self.inconsistencies.position_mismatches +=
                u8::from(contradicts_position(field, number, maze.position_of(maze.player())));
            if let Field::Column(index) = field {
                self.inconsistencies.non_open_cells += usize::from(!maze.is_open(maze.cell_at(collapsed[index])));
            }
            if self.is_complete() {
                self.inconsistencies.disconnected_cells = count_disconnected(collapsed, maze);
            }
        }
        Ok(())
    }
}

fn contradicts_position(field: Field, number: i32, player: Position) -> bool {
    (field == Field::PlayerRow && number != player.row.into())
        || (field == Field::PlayerColumn && number != player.column.into())
}

/// Counts the entries of `collapsed` that a flood fill from its first cell, restricted to listed cells, does not visit.
/// Duplicates count as not visited.
fn count_disconnected(collapsed: &[Position], maze: &Maze) -> usize {
    let Some((&first, rest)) = collapsed.split_first() else { return 0 };
    let mut stack = vec![maze.cell_at(first)];
    let mut unvisited: HashSet<Cell> = rest.iter().map(|&position| maze.cell_at(position)).collect();
    unvisited.remove(&stack[0]);
    let mut visited_count = 0;
    while let Some(cell) = stack.pop() {
        visited_count += 1;
        stack.extend(maze.neighbors(cell).into_iter().filter(|neighbor| unvisited.remove(neighbor)));
    }
    collapsed.len() - visited_count
}
