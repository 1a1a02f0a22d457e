//! Why a board has no solution, or several, and how to mend it.
//!
//! Budgets are counted in the solver's work, never in time, so a board gets the same explanation
//! on every run. Under a caller's [`limit`](gridproof_core::limit), what is left open is a [`Gap`].

mod additions;
mod ambiguity;
mod blame;
mod candidates;
mod change;
mod core;
mod count;
mod editing;
mod explain;
mod explanation;
mod reason;
mod repair;
mod review;
mod spares;
mod swaps;
mod symmetry;
mod typos;
pub mod words;

pub use blame::Blame;
pub use candidates::candidates;
pub use change::{Change, Typo};
pub use count::{Count, Estimate, Rounded, count, estimate};
pub use editing::Editor;
pub use explain::{explain, explain_in_parts, explain_verdict};
pub use explanation::*;
pub use review::review;
