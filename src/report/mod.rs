//! Plain data that the engine, the workers, the page and the command line share.

pub mod batch;
pub mod lesson;
pub mod logic;
pub mod overlay;
pub mod proof;
mod service;
mod verdict;

pub use service::{Service, ServiceId};
pub use verdict::{Check, Status, VerdictService};
