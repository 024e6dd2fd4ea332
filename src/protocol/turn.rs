//! An incremental (push) parser for a turn in one layout.

use anyhow::Result;

use super::layout::{Layout, ListFormat, PositionOrder};
use crate::maze::checks::Coordinate::{CollapsedColumn, CollapsedRow, PlayerColumn, PlayerRow};
use crate::maze::checks::{Size, validate_collapsed_count, validate_column_count};
use crate::maze::{Position, Setup, Turn};

/// The meaning of a number in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Count,
    SecondCount,
    Row,
    /// The column of the collapsed cell with this index, whose row has already been parsed.
    Column(usize),
    PlayerRow,
    PlayerColumn,
}

impl Field {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Count => "the count of collapsed cells",
            Self::SecondCount => "the second count of collapsed cells",
            Self::Row => CollapsedRow.name(),
            Self::Column(_) => CollapsedColumn.name(),
            Self::PlayerRow => PlayerRow.name(),
            Self::PlayerColumn => PlayerColumn.name(),
        }
    }
}

/// Accepts a turn's numbers one at a time, so that several layouts can parse the same input in lockstep.
#[derive(Clone, Debug)]
pub(super) struct TurnParser {
    pub(super) layout: Layout,
    pub(super) turn: Turn,
    size: Size,
    /// The number of collapsed cells, or 0 until it has been parsed.
    collapsed_count: usize,
    parsed_count: usize,
}

impl TurnParser {
    pub(super) fn new(layout: Layout, setup: &Setup) -> Self {
        Self { layout, turn: Turn::default(), size: setup.size(), collapsed_count: 0, parsed_count: 0 }
    }

    /// Prepares for the next turn, keeping the list's capacity.
    pub(super) fn reset(&mut self) {
        self.turn.collapsed.clear();
        (self.collapsed_count, self.parsed_count) = (0, 0);
    }

    pub(super) fn has_started(&self) -> bool {
        self.parsed_count > 0
    }

    /// The minimum count of numbers needed to complete the turn.
    pub(super) fn missing_count(&self) -> usize {
        self.list_length() + 2 - self.parsed_count
    }

    fn list_length(&self) -> usize {
        1 + 2 * self.collapsed_count + usize::from(self.layout.list == ListFormat::Counted)
    }

    /// The field of the next number. The turn must be incomplete.
    pub(super) fn next_field(&self) -> Field {
        let (list_start, position_start) = match self.layout.position {
            PositionOrder::After => (0, self.list_length()),
            PositionOrder::Before => (2, 0),
        };
        match self.parsed_count.checked_sub(position_start) {
            Some(0) => Field::PlayerRow,
            Some(1) => Field::PlayerColumn,
            _ if self.parsed_count == list_start => Field::Count,
            _ => self.list_field_at(self.parsed_count - list_start - 1),
        }
    }

    /// The field at offset `index` after the list's first count.
    fn list_field_at(&self, index: usize) -> Field {
        match self.layout.list {
            ListFormat::Pairs if index.is_multiple_of(2) => Field::Row,
            ListFormat::Pairs => Field::Column(index / 2),
            _ if index < self.collapsed_count => Field::Row,
            ListFormat::Split => Field::Column(index - self.collapsed_count),
            ListFormat::Counted if index == self.collapsed_count => Field::SecondCount,
            ListFormat::Counted => Field::Column(index - self.collapsed_count - 1),
        }
    }

    /// Validates and stores the next number of an incomplete turn, and returns its field.
    pub(super) fn push(&mut self, number: i32) -> Result<Field> {
        let field = self.next_field();
        let (size, turn) = (self.size, &mut self.turn);
        match field {
            Field::Count => self.collapsed_count = validate_collapsed_count(number.into(), size)?,
            Field::SecondCount => validate_column_count(self.collapsed_count, number.into())?,
            Field::Row => turn.collapsed.push(Position { row: CollapsedRow.validate(number, size)?, column: 0 }),
            Field::Column(index) => turn.collapsed[index].column = CollapsedColumn.validate(number, size)?,
            Field::PlayerRow => turn.position.row = PlayerRow.validate(number, size)?,
            Field::PlayerColumn => turn.position.column = PlayerColumn.validate(number, size)?,
        }
        self.parsed_count += 1;
        Ok(field)
    }
}
