use crate::{
    report::batch::BatchService,
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct BatchHandler;

impl Handler for BatchHandler {
    type Service = BatchService;

    fn handle(&mut self, (): (), job: &Job<BatchService>) {
        job.reply(&());
    }
}
