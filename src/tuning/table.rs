//! The macro that generates a struct per group, `--set` and `--list-tuning` from the table of constants.

use std::fmt::{self, Debug, Formatter};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

/// A type that a constant can have.
pub trait Constant: Copy + Debug + PartialOrd {
    /// Converts `value`, if this type can represent it.
    fn from_f64(value: f64) -> Option<Self>;
}

impl Constant for f64 {
    fn from_f64(value: f64) -> Option<Self> {
        Some(value)
    }
}

impl Constant for usize {
    fn from_f64(value: f64) -> Option<Self> {
        (value >= 0.0 && value.fract() == 0.0).then_some(value as Self)
    }
}

/// Converts `value` for the constant `name`, and checks it against `range`.
pub fn validate_value<T: Constant>(name: &str, value: f64, range: &RangeInclusive<T>) -> Result<T> {
    let (min, max) = (range.start(), range.end());
    let constant = T::from_f64(value)
        .with_context(|| format!("{name} must be an integer from {min:?} to {max:?}, got {value}"))?;
    ensure!(range.contains(&constant), "{name} must be from {min:?} to {max:?}, got {value:?}");
    Ok(constant)
}

/// Writes a row of `--list-tuning`. Only integer constants lack a decimal point, which is how the tuner detects them.
pub fn write_row<T: Constant>(
    out: &mut Formatter,
    name: &str,
    description: &str,
    value: T,
    range: &RangeInclusive<T>,
    step: T,
) -> fmt::Result {
    let (value, range) = (format!("{value:?}"), format!("{:?} to {:?}", range.start(), range.end()));
    writeln!(out, "{name:<20} {value:<7} {range:<17} step {:<6}{description}", format!("{step:?}"))
}

macro_rules! tuning {
    ($(#[doc = $title:literal] $group:ident: $Group:ident {
        $(#[doc = $description:literal] $name:ident: $type:ty = $default:literal in $range:expr, step $step:literal;)*
    })*) => {
        $(
            #[doc = $title]
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub struct $Group {
                $(#[doc = $description] pub $name: $type,)*
            }

            impl Default for $Group {
                fn default() -> Self {
                    Self { $($name: $default,)* }
                }
            }
        )*

        /// The empirically tuned constants. It displays as a table of their values, ranges and descriptions.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Tuning {
            $(pub(crate) $group: $Group,)*
        }

        impl Tuning {
            /// Overrides one constant.
            ///
            /// # Errors
            /// If `name` is unknown, or `value` is outside the constant's range or is not of its type.
            pub fn set(&mut self, name: &str, value: f64) -> anyhow::Result<()> {
                match name {
                    $($(stringify!($name) => self.$group.$name = table::validate_value(name, value, &$range)?,)*)*
                    _ => anyhow::bail!("there is no tuning constant {name:?}; --list-tuning lists the valid names"),
                }
                Ok(())
            }
        }

        impl std::fmt::Display for Tuning {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                $(
                    writeln!(out, "#{}", $title)?;
                    $(table::write_row(out, stringify!($name), $description, self.$group.$name, &$range, $step)?;)*
                    writeln!(out)?;
                )*
                Ok(())
            }
        }
    };
}

pub(super) use tuning;
