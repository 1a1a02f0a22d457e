//! What the page asks of the reader's worker.

use gridproof_core::board::Board;
use gridproof_service::{Service, ServiceId};
use serde::{Deserialize, Serialize};

use crate::{Corners, Reading, Refusal};

/// The file goes beside it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Where the user says that the grid is.
    pub corners: Option<Corners>,
    /// The puzzle that is open, which the picture may be of.
    pub open: Option<Board>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    /// The whole picture, small, as a JPEG file.
    pub overview: Vec<u8>,
    /// The reading, and the straightened grid as a JPEG file; `None` with no grid in sight.
    pub grid: Option<(Reading, Vec<u8>)>,
}

pub struct ScanService;

impl Service for ScanService {
    const ID: ServiceId = ServiceId::Scan;
    type Request = Request;
    type Reply = Result<Scanned, Refusal>;
}
