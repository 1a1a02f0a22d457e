//! How far the work is, with its rate and the time left; afterwards, how it ended.

use gridproof_batch::words::{duration, text};
use gridproof_kit::prelude::*;

use super::{
    number,
    session::{Job, Session},
};

pub fn progress(session: Session) -> AnyView {
    let is_running = Memo::new(move |_| session.is_busy());
    let is_stopped = Memo::new(move |_| !session.progress.get().is_at_rest());
    let checked = move || number(session.with_results(|results| results.count(None)));
    let (progress, job, seconds) = (session.progress, session.job, session.seconds_taken);
    let state = move || match (progress.get(), job.get(), seconds.get()) {
        (Progress::Waiting, Job::Check, _) => text().checking(),
        (Progress::Waiting, Job::Retry, _) => text().trying_longer(),
        (Progress::Waiting, Job::Export, _) => text().exporting(),
        (Progress::Waiting, Job::Twins, _) => text().counting_twins(),
        (Progress::Failed, ..) => text().worker_failed(),
        (Progress::Done, _, Some(seconds)) => text().checked_in(&checked(), &duration(seconds)),
        _ => text().cancelled_after(&checked()),
    };
    // One button for both, so that it keeps the focus when it is pressed.
    let toggle = move || match (is_running.get_untracked(), session.job.get_untracked()) {
        (true, Job::Check) => session.stop(Progress::Cancelled),
        // The table is as whole as it was.
        (true, _) => session.stop(Progress::Done),
        (false, _) => {
            if progress.get_untracked() == Progress::Failed {
                gridproof_kit::loading::reload_if_outdated();
            }
            session.read(|_| ());
        }
    };
    view! {
        <div class="batch-progress card" data-running=move || is_running.get().to_string()>
            <p>
                <strong aria-live="polite">{state}</strong>
                " "
                <span class="muted">{move || if is_running.get() { pace(session) } else { passed_over(session) }}</span>
            </p>
            {button(move || if is_running.get() { gridproof_kit::words::text().cancel() } else { text().start_again() }, toggle).hidden(move || !is_stopped.get()).view()}
            <progress
                hidden=move || !is_running.get()
                aria-label=move || text().progress()
                max="1000"
                value=move || (session.meter().fraction * 1000.0) as u32
            />
        </div>
    }
    .into_any()
}

fn passed_over(session: Session) -> Option<String> {
    let count = session.with_results(|results| results.passed_over);
    (count > 0).then(|| text().passed_over(&number(count)))
}

fn pace(session: Session) -> Option<String> {
    let meter = session.meter();
    let rate = meter.boards as f64 / meter.seconds();
    let seconds_left = meter.seconds() * (1.0 - meter.fraction) / meter.fraction;
    (meter.boards > 0).then(|| {
        let left = duration(seconds_left.ceil().max(1.0));
        text().pace(&number(meter.boards), &number(rate.ceil() as usize), &left)
    })
}
