use crate::{
    diagnose,
    report::proof::{Part, ProofService, Request},
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct ProofHandler;

impl Handler for ProofHandler {
    type Service = ProofService;

    fn handle(&mut self, request: Request, job: &Job<ProofService>) {
        match request {
            Request::Explain(sheet) => {
                diagnose::explain_in_parts(&sheet, &mut |part| job.reply(&part));
            }
            Request::Count { board, limit } => {
                diagnose::count(&board, limit, &mut |count| job.reply(&Part::Count(count)));
            }
        }
    }
}
