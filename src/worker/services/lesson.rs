use crate::{
    lesson::Tutor,
    report::lesson::{LessonService, Request},
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct LessonHandler(Tutor);

impl Handler for LessonHandler {
    type Service = LessonService;

    fn handle(&mut self, request: Request, job: &Job<LessonService>) {
        job.reply(&self.0.answer(request));
    }
}
