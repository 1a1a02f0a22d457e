//! Many boards at once: what the batch view asks of its workers.
//!
//! One worker reads the file into [`packed`] chunks. The page keeps each chunk as it came, hands
//! it to any worker to check or export, and unpacks only the rows that are on screen.

pub mod export;
pub mod packed;
mod summary;
pub mod twins;
pub mod words;

use gridproof_core::board::Board;
use gridproof_formats::Columns;
use gridproof_hints::Rating;
use gridproof_service::{Service, ServiceId};
pub use gridproof_sudoku::Grade;
use serde::{Deserialize, Serialize};
pub use summary::{Class, Effort, Summary};

pub struct BatchService;

impl Service for BatchService {
    const ID: ServiceId = ServiceId::Batch;
    type Request = Request;
    type Reply = Reply;
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Read the attached `Blob`.
    Read(Choices),
    /// Check each record of the attached chunk.
    Check(Effort),
    /// Rate these boards, which are known by their place in the file.
    Rate(Vec<(usize, Board)>),
    /// Write part of the attached chunk.
    Export(export::Part),
    /// Take the fingerprint of each board of the attached chunk.
    Identify,
    /// Compare the fingerprints of the attached array, which has an item for each chunk.
    CountTwins,
}

/// How the user wants the file read.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choices {
    /// The column of the puzzles, unless the reader is to find it.
    pub puzzle: Option<String>,
    /// That of the answers, likewise.
    pub answer: Option<String>,
    /// The rules that were read are all the rules.
    pub as_read: bool,
}

/// What is known of the file, as far as it has been read.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outline {
    pub end_byte: u64,
    /// Those of its first table or object.
    pub columns: Option<Columns>,
    /// The names of the records' other fields, in the order that they came.
    pub other_fields: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The next chunk is attached, with this many records.
    Chunk(usize, Outline),
    /// The file has ended, and this many of its lines went into no record.
    PassedOver(usize),
    /// The browser could not read the file: it is a folder, or has gone.
    Unreadable,
    Checked(Vec<Summary>),
    Rated(usize, Rating),
    /// The text is attached as a `Blob`. These are the records' ratings, if they were wanted.
    Exported(Vec<Option<Rating>>),
    /// The fingerprints are attached. This many boards can be compared only as they are.
    Identified {
        literal: usize,
    },
    Twins(usize),
}
