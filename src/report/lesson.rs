use super::{Service, ServiceId};

pub struct LessonService;

impl Service for LessonService {
    const ID: ServiceId = ServiceId::Lesson;
    type Request = ();
    type Reply = ();
}
