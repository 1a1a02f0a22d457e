//! A handler for each service.

pub mod verdict;

#[cfg(feature = "engine")]
pub mod batch;
#[cfg(feature = "engine")]
pub mod lesson;
#[cfg(feature = "engine")]
pub mod logic;
#[cfg(feature = "engine")]
pub mod proof;
