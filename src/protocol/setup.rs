//! Parses the setup message. Map rows and numbers are lexically distinct, so one pass serves every layout.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};

use super::{Layout, number};
use crate::input::Input;
use crate::maze::checks::{MAX_DRILL_TIME, MAX_SIDE, MapRows, validate_drill_time};

/// The maximum count of numbers before the map in any layout: H, W and T.
const MAX_HEADER_LENGTH: usize = 3;

/// A setup with validated map rows, whose numbers have not yet been assigned to H, W and T.
#[derive(Default)]
pub(super) struct RawSetup {
    header: Vec<i32>,
    pub(super) map: MapRows,
    /// The first number after the map: T, or the start of the first turn. `None` if the input ends after the map.
    pub(super) trailing_number: Option<i32>,
}

/// A layout that matches the setup, and the value of T in that layout.
pub(super) struct LayoutMatch {
    pub(super) layout: Layout,
    pub(super) drill_time: u8,
}

impl RawSetup {
    /// Reads up to and including the first number after the map. Returns `None` if the input contains no token.
    pub(super) fn read(input: &mut Input<impl Read>) -> Result<Option<Self>> {
        let mut setup = Self::default();
        while setup.trailing_number.is_none() {
            let token = input.read_token(MAX_SIDE)?;
            if token.is_empty() {
                break;
            } else if !number::is_number(token) {
                setup.push_row(token)?;
            } else if setup.map.size().height == 0 {
                setup.push_header(number::parse(token)?)?;
            } else {
                setup.trailing_number = Some(number::parse(token)?);
            }
        }
        if setup.header.is_empty() {
            return Ok(None);
        }
        setup.check_height()?;
        Ok(Some(setup))
    }

    fn push_header(&mut self, number: i32) -> Result<()> {
        ensure!(self.header.len() < MAX_HEADER_LENGTH, "expected the map's first row, got the number {number}");
        ensure!(
            (1..=MAX_SIDE as i32).contains(&number),
            "{number} is too {}: H and W must be 1 to {MAX_SIDE}, and T must be 1 to {MAX_DRILL_TIME}",
            if number < 1 { "small" } else { "large" },
        );
        self.header.push(number);
        Ok(())
    }

    fn push_row(&mut self, text: &[u8]) -> Result<()> {
        let row = self.map.size().height;
        let Some(&max_row_count) = self.header.iter().max() else {
            bail!("expected the row count, got {}", number::quote(text));
        };
        ensure!(row < max_row_count as usize, "expected an integer after {row} map rows, got {}", number::quote(text));
        self.map.push(text)
    }

    fn check_height(&self) -> Result<()> {
        let height = self.map.size().height;
        if self.header.contains(&(height as i32)) {
            return Ok(());
        }
        ensure!(self.trailing_number.is_some(), "the input ends inside the map, after {height} rows");
        bail!("the map has {height} rows, but its header is {}", self.format_header())
    }

    fn format_header(&self) -> String {
        self.header.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Returns the `layouts` that match the numbers around the map. It is an error if none does.
    pub(super) fn match_layouts(&self, layouts: &[Layout]) -> Result<Vec<LayoutMatch>> {
        let mut matches = Vec::new();
        let mut first_error = None;
        for &layout in layouts.iter().filter(|layout| self.matches_dimensions(**layout)) {
            match self.find_drill_time(layout) {
                Ok(drill_time) => matches.push(LayoutMatch { layout, drill_time }),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        if !matches.is_empty() {
            return Ok(matches);
        }
        let layouts = if let [only] = layouts { format!("layout {only}") } else { "any layout".to_owned() };
        Err(first_error.with_context(|| {
            let (header, height, width) = (self.format_header(), self.map.size().height, self.map.size().width);
            format!("header \"{header}\" before a map of {height} rows and {width} columns does not match {layouts}")
        })?)
    }

    fn matches_dimensions(&self, layout: Layout) -> bool {
        layout.setup.find('m') == Some(self.header.len())
            && layout.setup.chars().zip(&self.header).all(|(part, &number)| match part {
                'h' => number as usize == self.map.size().height,
                'w' => number as usize == self.map.size().width,
                _ => true,
            })
    }

    fn find_drill_time(&self, layout: Layout) -> Result<u8> {
        let header_value = layout.setup.find('t').and_then(|index| self.header.get(index).copied());
        validate_drill_time(header_value.or(self.trailing_number).context("the input ends before the drilling time T")?)
    }
}
