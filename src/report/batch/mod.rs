pub mod json;

use super::{Service, ServiceId};

pub struct BatchService;

impl Service for BatchService {
    const ID: ServiceId = ServiceId::Batch;
    type Request = ();
    type Reply = ();
}
