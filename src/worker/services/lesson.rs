use crate::{
    report::lesson::LessonService,
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct LessonHandler;

impl Handler for LessonHandler {
    type Service = LessonService;

    fn handle(&mut self, (): (), job: &Job<LessonService>) {
        job.reply(&());
    }
}
