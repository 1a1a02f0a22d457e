//! The kinds of work that the page hands to a worker, and which worker does each.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A kind of work. One request may get several replies.
pub trait Service: 'static {
    const ID: ServiceId;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServiceId {
    Kernel,
    Verdict,
    Round,
    Proof,
    Hints,
    Lesson,
    Preview,
    Batch,
    Scan,
}

impl ServiceId {
    /// The worker that answers, by its name in `scripts/modules.ts`.
    pub const fn worker(self) -> &'static str {
        match self {
            Self::Kernel => "solve-worker",
            Self::Scan => "scan-worker",
            _ => "engine-worker",
        }
    }
}
