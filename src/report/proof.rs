use super::{Service, ServiceId};

pub struct ProofService;

impl Service for ProofService {
    const ID: ServiceId = ServiceId::Proof;
    type Request = ();
    type Reply = ();
}
