//! The searches for any geometry and any rules.
//!
//! `build` makes each cell a variable whose values are the bits of a word. So is each cage, whose
//! values are the sets of digits that it could hold. The `engine` searches them, and learns:
//!
//! ```text
//!   build ──► network ── narrows ──► store ── a variable runs empty ──► learn
//!             groups, links,           ▲                                  │
//!             cages, sums, lines,      └── a guess ◄── choose ◄── blame ──┤
//!             counts, clauses ◄──────────────────────────────── a clause ─┘
//! ```
//!
//! Every loss of a value is kept with its reason, but explained only if a conflict asks. On a
//! classic 9x9 the engine is in a `race` with the `dive`, which puts the same network on the
//! vector kernel and learns nothing.

mod bits;
mod build;
mod cage;
mod choose;
mod clauses;
mod counts;
mod dive;
mod engine;
mod groups;
mod implied;
mod learn;
mod line;
mod network;
mod puzzle;
mod race;
mod sample;
mod store;
mod sum;
mod trace;

pub use engine::Next;
pub use race::Race;
pub use sample::Sampler;
