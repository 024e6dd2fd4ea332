//! Layout detection by candidate elimination: all remaining layouts parse the turns in lockstep.

use std::io::Read;

use anyhow::{Context, Error, Result, anyhow};

use super::candidate::Candidate;
use super::setup::LayoutMatch;
use super::turn::TurnParser;
use super::{Layout, number};
use crate::input::Input;
use crate::maze::{Direction, Maze, Setup};

/// The maximum count of numbers that a consistent candidate can lack when another has a complete first turn: one that
/// it parsed as T, and one for its list's second count.
const MAX_MISSING_NUMBERS: usize = 2;

/// The candidate layouts. With one candidate, this is an ordinary parser.
pub(super) struct LayoutDetector {
    /// Ordered by number of differences from the default layout. Empty only after an error has been returned.
    candidates: Vec<Candidate>,
    /// The game state for consistency checks. `None` once a single candidate remains.
    maze: Option<Maze>,
    /// The index of the candidate whose parse of the current turn was selected.
    selected: usize,
    /// The leading candidate's error in this turn. It is reported unless another candidate completes the turn.
    first_error: Option<Error>,
    /// The current turn number, starting at 1.
    turn_number: usize,
}

impl LayoutDetector {
    /// Creates a candidate for each of `layouts`. `trailing_number` is the first number after the map, on `line`.
    pub(super) fn new(setup: &Setup, layouts: &[LayoutMatch], trailing_number: Option<i32>, line: usize) -> Self {
        let mut detector = Self {
            candidates: Vec::new(),
            maze: Some(Maze::new(setup)),
            selected: 0,
            first_error: None,
            turn_number: 1,
        };
        for &LayoutMatch { layout, drill_time } in layouts {
            let required_position = (layouts.len() > 1 && !layout.has_default_turn_format()).then_some(setup.start);
            detector.candidates.push(Candidate::new(TurnParser::new(layout, setup), drill_time, required_position));
        }
        if let Some(number) = trailing_number {
            detector.push_number(number, |layout| layout.setup.ends_with('m'), || line);
        }
        detector
    }

    /// The candidate that [`LayoutDetector::read_turn`] selected.
    pub(super) fn selected(&self) -> &Candidate {
        &self.candidates[self.selected]
    }

    pub(super) fn layouts(&self) -> impl Iterator<Item = Layout> {
        self.candidates.iter().map(|candidate| candidate.parser.layout)
    }

    /// Reads until a candidate's parse of the current turn can be selected. Returns false if the input ends between
    /// turns.
    pub(super) fn read_turn(&mut self, input: &mut Input<impl Read>) -> Result<bool> {
        loop {
            if let Some(selected) = self.select_candidate(input.buffered()) {
                self.selected = selected;
                return Ok(true);
            }
            // A complete candidate that was not selected cannot accept another number.
            self.candidates.retain(|candidate| !candidate.is_complete());
            let Some(leader) = self.candidates.first() else { break };
            let token = input.read_token(number::MAX_LENGTH)?;
            if token.is_empty() {
                if self.candidates.iter().any(|candidate| !candidate.parser.has_started()) {
                    return Ok(false);
                }
                let cause = anyhow!("the input ends inside the turn, before {}", leader.parser.next_field().name());
                let location = format_location(input.line(), self.turn_number, leader.parser.layout);
                self.first_error.get_or_insert(cause.context(location));
                break;
            }
            let number = number::parse(token)
                .with_context(|| format_location(input.line(), self.turn_number, leader.parser.layout))?;
            self.push_number(number, |_| true, || input.line());
        }
        Err(self.first_error.take().unwrap_or_else(|| {
            anyhow!("line {}, turn {}: no layout matches the input", input.line(), self.turn_number)
        }))
    }

    /// Passes `number` to the candidates whose layout satisfies `filter`, and eliminates those that reject it.
    fn push_number(&mut self, number: i32, filter: impl Fn(Layout) -> bool, line: impl Fn() -> usize) {
        let mut is_leader_pending = true;
        self.candidates.retain_mut(|candidate| {
            let layout = candidate.parser.layout;
            let result = if filter(layout) { candidate.push(number, self.maze.as_ref()) } else { Ok(()) };
            let is_leader = !candidate.is_lagging && std::mem::take(&mut is_leader_pending);
            let Err(cause) = result else { return true };
            if is_leader {
                self.first_error
                    .get_or_insert_with(|| cause.context(format_location(line(), self.turn_number, layout)));
            }
            false
        });
    }

    /// Returns the index of the complete candidate with the minimum inconsistencies, or `None` if there is none or an
    /// incomplete candidate may turn out better.
    fn select_candidate(&self, buffered: &[u8]) -> Option<usize> {
        let complete = self.candidates.iter().enumerate().filter(|(_, candidate)| candidate.is_complete());
        let (selected, best) = complete.min_by_key(|(_, candidate)| candidate.inconsistencies)?;
        let mut others =
            self.candidates.iter().enumerate().filter(|(_, other)| !other.is_complete() && !other.is_lagging);
        let should_read_more = others.any(|(index, other)| {
            // A read deadlocks if the tester is waiting for the reply, so block only if `best` is inconsistent.
            other.inconsistencies.position_mismatches < best.inconsistencies.position_mismatches
                || (other.inconsistencies < best.inconsistencies && other.parser.missing_count() <= MAX_MISSING_NUMBERS)
                || (index < selected && self.is_completed_by(other, buffered))
        });
        (!should_read_more).then_some(selected)
    }

    /// Whether at most [`MAX_MISSING_NUMBERS`] numbers in `buffered` complete `candidate` without an inconsistency.
    fn is_completed_by(&self, candidate: &Candidate, buffered: &[u8]) -> bool {
        // The last token may be incomplete unless whitespace follows it.
        let complete_tokens = &buffered[..buffered.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0)];
        let mut trial = candidate.clone();
        for token in
            complete_tokens.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()).take(MAX_MISSING_NUMBERS)
        {
            if number::parse(token).and_then(|number| trial.push(number, self.maze.as_ref())).is_err() {
                break;
            } else if trial.is_complete() {
                return trial.is_consistent();
            }
        }
        false
    }

    /// Applies the current turn and its `reply`, and eliminates the candidates that the turn has refuted.
    pub(super) fn advance(&mut self, reply: Direction) {
        let selected = &self.candidates[self.selected];
        if let Some(maze) = &mut self.maze {
            maze.apply_turn(&selected.parser.turn);
            maze.apply_move(reply);
        }
        let (has_consistent_candidate, position) = (selected.is_consistent(), selected.parser.turn.position);
        let max_missing = if self.turn_number == 1 { MAX_MISSING_NUMBERS } else { 0 };
        self.candidates.retain(|candidate| {
            candidate.parser.missing_count() <= max_missing && (candidate.is_consistent() || !has_consistent_candidate)
        });
        for candidate in &mut self.candidates {
            if candidate.is_complete() {
                candidate.reset();
            } else {
                candidate.mark_lagging(position);
            }
        }
        if self.candidates.len() == 1 {
            self.maze = None;
        }
        self.first_error = None;
        self.turn_number += 1;
    }
}

/// Formats an error's location. The layout is omitted if it is the default.
fn format_location(line: usize, turn_number: usize, layout: Layout) -> String {
    let layout_suffix = if layout == Layout::DEFAULT { String::new() } else { format!(" (parsed as {layout})") };
    format!("line {line}, turn {turn_number}{layout_suffix}")
}
