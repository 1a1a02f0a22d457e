use crate::{
    report::proof::ProofService,
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct ProofHandler;

impl Handler for ProofHandler {
    type Service = ProofService;

    fn handle(&mut self, (): (), job: &Job<ProofService>) {
        job.reply(&());
    }
}
