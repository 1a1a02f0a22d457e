//! Teaching LeetCode 36, 37 and `isSolvable`: step traces of the textbook algorithms, test packs and the judge.

mod case;
mod diagnosis;
mod formula;
pub mod judge;
mod language;
mod listing;
mod naming;
pub mod pack;
mod problem;
mod recording;
mod scan;
mod search;
mod service;
mod state;
mod trace;
pub mod words;

pub use case::{Case, Grade, Mistake, Output, PackId};
pub use diagnosis::{Decline, Diagnosis, DiffLine, Fault, Finding, Fix, Judgement, Painting};
pub use formula::{BoxFormula, in_threes};
pub use language::CodeLanguage;
pub use listing::{Algorithm, Listing, Mark};
pub use problem::Problem;
pub use recording::Recording;
pub use scan::scan;
pub use search::Search;
pub use service::{LessonService, Reply, Request};
pub use state::LessonState;
pub use trace::{
    Depths, Ending, Move, Reason, ScanStep, SearchFrame, SearchQuery, SearchReport, Store,
    Strategy, Tally,
};
