//! Solves as a person would, one named step at a time, and rates a puzzle by its hardest step.
//!
//! A [`Path`] tries the techniques of `ladder` on a `grid` of candidates, easiest first. The
//! techniques never see the solution: it serves to find the player's mistakes, and a forced digit.
//! Under rules or with irregular regions, `variant` adds its own and picks the steps.

mod by_rule;
mod candidates;
mod chains;
mod forced;
mod grid;
mod ladder;
mod layout;
mod looking;
mod path;
mod patterns;
mod position;
#[cfg(test)]
mod sketch;
mod steps;
mod tables;
mod uniqueness;
mod variant;

pub use path::{Hint, Obstacle, Path};
pub(crate) use path::{is_variant, only_solution};
