//! Message layouts: the field orders that a tester may use, and their names.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};

/// The field orders of the setup, default first: `h`eight, `w`idth, drilling `t`ime and the rows of the `m`ap.
const SETUP_ORDERS: [&str; 9] = ["hmt", "htm", "thm", "hwmt", "whmt", "hwtm", "whtm", "thwm", "twhm"];
const LIST_FORMATS: [(&str, ListFormat); 3] =
    [("counted", ListFormat::Counted), ("split", ListFormat::Split), ("pairs", ListFormat::Pairs)];
const POSITION_ORDERS: [(&str, PositionOrder); 2] =
    [("after", PositionOrder::After), ("before", PositionOrder::Before)];

/// The encoding of the list of collapsed cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListFormat {
    /// `n r… n c…`
    Counted,
    /// `n r… c…`
    Split,
    /// `n r c r c…`
    Pairs,
}

/// Whether the player's position follows or precedes the list of collapsed cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PositionOrder {
    After,
    Before,
}

/// A field order for the setup and the turns. Its name is `SETUP,LIST,POSITION`; omitted parts default to
/// `hmt,counted,after`.
///
/// ```
/// let layout: collapsing_maze::Layout = "before,thm".parse()?;
/// assert_eq!(layout.to_string(), "thm,counted,before");
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) setup: &'static str,
    pub(super) list: ListFormat,
    pub(super) position: PositionOrder,
}

impl Layout {
    /// The layout of this project's tester.
    pub(super) const DEFAULT: Self =
        Self { setup: SETUP_ORDERS[0], list: ListFormat::Counted, position: PositionOrder::After };

    /// Every layout, ordered by its number of differences from the default.
    pub(super) fn all() -> Vec<Self> {
        let mut layouts = Vec::new();
        for setup in SETUP_ORDERS {
            for (_, list) in LIST_FORMATS {
                layouts.extend(POSITION_ORDERS.map(|(_, position)| Self { setup, list, position }));
            }
        }
        layouts.sort_by_key(|layout| layout.count_differences_from_default());
        layouts
    }

    pub(super) fn has_default_turn_format(self) -> bool {
        (self.list, self.position) == (Self::DEFAULT.list, Self::DEFAULT.position)
    }

    fn count_differences_from_default(self) -> usize {
        usize::from(self.setup != Self::DEFAULT.setup)
            + usize::from(self.list != Self::DEFAULT.list)
            + usize::from(self.position != Self::DEFAULT.position)
    }
}

impl FromStr for Layout {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let (mut setup, mut list, mut position) = (None, None, None);
        for part in name.to_ascii_lowercase().split(',').map(str::trim) {
            let is_duplicate = if let Some(value) = SETUP_ORDERS.into_iter().find(|&label| label == part) {
                setup.replace(value).is_some()
            } else if let Some((_, value)) = LIST_FORMATS.into_iter().find(|&(label, _)| label == part) {
                list.replace(value).is_some()
            } else if let Some((_, value)) = POSITION_ORDERS.into_iter().find(|&(label, _)| label == part) {
                position.replace(value).is_some()
            } else {
                bail!(
                    "unknown layout part {part:?}: expected a comma-separated setup ({}), list ({}) or position ({})",
                    SETUP_ORDERS.join(" "),
                    LIST_FORMATS.map(|(name, _)| name).join(" "),
                    POSITION_ORDERS.map(|(name, _)| name).join(" "),
                );
            };
            ensure!(!is_duplicate, "layout part {part:?} conflicts with an earlier part of {name:?}");
        }
        Ok(Self {
            setup: setup.unwrap_or(Self::DEFAULT.setup),
            list: list.unwrap_or(Self::DEFAULT.list),
            position: position.unwrap_or(Self::DEFAULT.position),
        })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{},{},{}",
            self.setup, LIST_FORMATS[self.list as usize].0, POSITION_ORDERS[self.position as usize].0
        )
    }
}
