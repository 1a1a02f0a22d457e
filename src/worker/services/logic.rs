use crate::{
    report::logic::LogicService,
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct LogicHandler;

impl Handler for LogicHandler {
    type Service = LogicService;

    fn handle(&mut self, (): (), job: &Job<LogicService>) {
        job.reply(&());
    }
}
