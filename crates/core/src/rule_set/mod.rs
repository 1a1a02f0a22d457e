//! A variant's rules as data: as they are stored, and as the constraints that they lower to.

mod any_of;
mod automaton;
mod constraint;
mod list;
mod narrowing;
mod reading;
mod relation;
mod stored;
mod unrolled;

pub use automaton::Automaton;
pub use constraint::Constraint;
pub use list::{Rule, Rules};
pub use relation::Relation;
pub use stored::StoredRule;
pub use unrolled::TooLarge;
