use super::{Service, ServiceId};

pub struct LogicService;

impl Service for LogicService {
    const ID: ServiceId = ServiceId::Logic;
    type Request = ();
    type Reply = ();
}
