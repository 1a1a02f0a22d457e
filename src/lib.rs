//! The code behind the Gridproof page and command line.
//!
//! **This library is internal.** It changes without notice; programs should rely on the
//! `gridproof` command and the page's documented contracts instead.

pub mod board;
pub mod examples;
pub mod formats;
pub mod picture;
pub mod play;
pub mod report;
pub mod rules;
pub mod saved;
pub mod words;

#[cfg(feature = "solver")]
pub mod solve;

#[cfg(feature = "engine")]
pub mod diagnose;
#[cfg(feature = "engine")]
pub mod generate;
#[cfg(feature = "engine")]
pub mod lesson;
#[cfg(feature = "engine")]
pub mod logic;

#[cfg(feature = "cli")]
pub mod cli;

#[cfg(feature = "leptos")]
pub mod browser;
#[cfg(feature = "page")]
pub mod ui;
#[cfg(feature = "views")]
pub mod views;
#[cfg(feature = "browser")]
pub mod worker;
