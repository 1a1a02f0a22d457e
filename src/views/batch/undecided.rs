//! Why some boards have no verdict, and what the user can do about it.

use gridproof_batch::words::text;
use gridproof_kit::prelude::*;

use super::{job_button, number, results::Tally, session::Session};

pub fn undecided(session: Session) -> AnyView {
    let total = move |count: fn(&Tally) -> usize| {
        Memo::new(move |_| session.with_results(|results| results.total(count)))
    };
    let (stopped, partly_read) = (
        total(|tally| tally.stopped),
        total(|tally| tally.partly_read),
    );
    let is_as_read = move || session.choices.read().as_read;
    // Unticked, the box stays until the file has been read again.
    let was_used = Memo::new(move |was: Option<&bool>| {
        is_as_read() || was == Some(&true) && session.is_busy()
    });
    let choose = move |as_read| session.read(|it| it.as_read = as_read);
    view! {
        <div class="batch-undecided card row" hidden=move || stopped.get() == 0>
            <p>{move || text().stopped(&number(stopped.get()))}</p>
            {job_button(session, || text().try_longer(), || true, move || session.retry())}
        </div>
        <div class="batch-undecided card" hidden=move || partly_read.get() == 0 && !was_used.get()>
            <p hidden=move || partly_read.get() == 0>{move || text().partly_read(&number(partly_read.get()))}</p>
            {checkbox_of(|| text().as_read(), is_as_read, choose)}
        </div>
    }
    .into_any()
}
