//! Traces of the textbook algorithms, their listings, and test packs.

mod formula;
mod listing;
mod pack;
mod trace;

pub use formula::BoxFormula;
pub use listing::{Algorithm, CodeLanguage, Listing, Mark};
pub use pack::{Case, Finding, Grade, Mistake, Output, PackId, Problem};
use serde::{Deserialize, Serialize};
pub use trace::{
    Depths, Ending, Move, Reason, ScanStep, SearchFrame, SearchQuery, SearchReport, Store,
    Strategy, Tally,
};

use super::{Service, ServiceId};
use crate::board::Board;

pub struct LessonService;

impl Service for LessonService {
    const ID: ServiceId = ServiceId::Lesson;
    type Request = Request;
    type Reply = Reply;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Scan(Board, Store),
    Search(SearchQuery),
    /// A test file, or without a language LeetCode's test-case text.
    Pack(PackId, Option<CodeLanguage>),
    /// What a learner's code printed for a pack.
    Grade(PackId, String),
}

/// Each request gets the one reply of its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Scan(Vec<ScanStep>),
    Search(SearchReport),
    Pack(Vec<Case>, String),
    /// With the pack that was graded, which is the one that the text names, if it names one.
    Grade(PackId, Grade),
}
