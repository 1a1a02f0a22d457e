use gridproof_proof::{Part, ProofService, Request};
use gridproof_workers::server::Job;

pub fn answer(request: Request, job: &Job<ProofService>) {
    match request {
        Request::Explain(sheet) => {
            gridproof_proof::explain_in_parts(&sheet, gridproof_variants::EDITOR, &mut |part| {
                job.reply(&part)
            });
        }
        Request::Estimate(board) => gridproof_proof::estimate(&board, &mut |part| job.reply(&part)),
        Request::Candidates { board, known } => {
            gridproof_proof::candidates(&board, &known, &mut |part| job.reply(&part));
        }
        Request::Count { board, limit } => {
            gridproof_proof::count(&board, limit, &mut |count| job.reply(&Part::Count(count)));
        }
    }
}
