//! The worker behind the views: proofs, hints, lessons and batches.

use gridproof::{
    report::ServiceId,
    worker::{
        server,
        services::{batch, lesson, logic, proof, verdict},
    },
};

#[derive(Default)]
struct Handlers {
    proof: proof::ProofHandler,
    logic: logic::LogicHandler,
    lesson: lesson::LessonHandler,
    batch: batch::BatchHandler,
}

fn main() {
    let mut handlers = Handlers::default();
    server::serve(move |request| match request.service {
        ServiceId::Verdict => request.hand_to(&mut verdict::VerdictHandler),
        ServiceId::Proof => request.hand_to(&mut handlers.proof),
        ServiceId::Logic => request.hand_to(&mut handlers.logic),
        ServiceId::Lesson => request.hand_to(&mut handlers.lesson),
        ServiceId::Batch => request.hand_to(&mut handlers.batch),
    });
}
