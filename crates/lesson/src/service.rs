//! What the Learn view asks of its worker.

use gridproof_core::board::Board;
use gridproof_service::{Service, ServiceId};
use serde::{Deserialize, Serialize};

use crate::{Case, Grade, Judgement, PackId, ScanStep, SearchQuery, SearchReport, judge::Code};

pub struct LessonService;

impl Service for LessonService {
    const ID: ServiceId = ServiceId::Lesson;
    type Request = Request;
    type Reply = Reply;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Scan(Board),
    Search(SearchQuery),
    Pack(PackId),
    /// What a learner's code printed for a pack.
    Grade(PackId, String),
    /// Starts a diagnosis, in the place of any other inquiry.
    Judge(Code),
    /// The entries for the last order, as JSON.
    Ran(String),
    /// The order that runs some code on one board, for the page to step through. It gets `Run`.
    Order(Code, Board),
}

/// Each request gets one reply: that of its name, or for an inquiry `Run` until it is done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Scan(Vec<ScanStep>),
    Search(SearchReport),
    /// With the text for LeetCode's test-case box.
    Pack(Vec<Case>, String),
    /// With the pack that was graded, which is the one that the text names, if it names one.
    Grade(PackId, Grade),
    /// An order, as JSON.
    Run(String),
    Judged(Judgement),
}
