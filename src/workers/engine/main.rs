//! The worker behind the views: proofs, hints, lessons, readers and batches.

mod batch;
mod hints;
mod proof;
mod reading;
mod verdict;

use gridproof_lesson::{LessonService, LessonState};
use gridproof_service::ServiceId;
use gridproof_workers::server::{self, Job};

fn main() {
    // These remember their earlier requests.
    let (mut lesson, mut partner) = (LessonState::default(), None);
    server::serve(move |request| match request.service {
        ServiceId::Verdict => request.hand_over(verdict::answer),
        ServiceId::Round => {
            request.hand_to(|asked, job| verdict::take_round(&mut partner, asked, job))
        }
        ServiceId::Proof => request.hand_to(proof::answer),
        ServiceId::Hints => request.hand_to(hints::answer),
        ServiceId::Lesson => {
            request.hand_to(|asked, job: &Job<LessonService>| job.reply(&lesson.answer(asked)));
        }
        ServiceId::Preview => request.hand_to(reading::answer),
        ServiceId::Batch => request.hand_to(batch::answer),
        ServiceId::Kernel | ServiceId::Scan => unreachable!("these have workers of their own"),
    });
}
