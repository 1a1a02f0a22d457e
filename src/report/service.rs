use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A kind of work that a worker does. One request may get several replies.
pub trait Service: 'static {
    const ID: ServiceId;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServiceId {
    Verdict,
    Proof,
    Logic,
    Lesson,
    Batch,
}
