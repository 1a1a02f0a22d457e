//! Many boards at once: a file or a long paste, checked by a pool of workers.

mod chart;
mod columns;
mod downloads;
mod pool;
mod progress;
mod results;
mod session;
mod table;
mod twins;
mod undecided;
mod worksheet;

use gridproof_batch::{Choices, Class, Grade, words::text};
use gridproof_kit::prelude::*;
use gridproof_words::Language;

use self::session::Session;

pub fn batch(host: Host) -> AnyView {
    let session = Session::new(host);
    Effect::new(move || {
        host.file.track();
        untrack(|| session.read(|choices| *choices = Choices::default()));
    });
    // The first formatted number loads the locale's data; better now than among the results.
    Timeout::new(0, || _ = number(0)).forget();
    let has_results = Memo::new(move |_| session.with_results(|results| results.count(None) > 0));
    let is_unused = Memo::new(move |_| session.progress.get().is_at_rest() && !has_results.get());
    view! {
        <section class="batch stack" aria-labelledby="batch-heading">
            <h2 id="batch-heading">{move || session.file_name.get().unwrap_or_else(|| text().many_boards())}</h2>
            {move || if is_unused.get() { invitation(host) } else { progress::progress(session) }}
            // These stay while a choice in them has the file read again, and so keep the focus.
            {columns::columns(session)}
            {undecided::undecided(session)}
            <Show when=move || has_results.get()>
                <div class="batch-results">
                    <div class="stack">
                        {in_turn(1, move || chart::chart(session))}
                        {in_turn(2, move || downloads::downloads(session))}
                        {in_turn(2, move || twins::twins(session))}
                        {worksheet::offer(session)}
                    </div>
                    {in_turn(3, move || table::table(session))}
                </div>
            </Show>
        </section>
    }
    .into_any()
}

/// Builds a part in a task of its own. Drawn all at once by code that has never run, while the
/// workers hold every core, the first results would block the page for over 50 ms.
fn in_turn(turn: usize, build: impl Fn() -> AnyView + Send + Sync + 'static) -> impl IntoView {
    const TURN_MS: u32 = 10;
    let is_due = RwSignal::new(false);
    Timeout::new(turn as u32 * TURN_MS, move || _ = is_due.try_set(true)).forget();
    move || is_due.get().then(|| untrack(&build))
}

fn invitation(host: Host) -> AnyView {
    let picker = NodeRef::<html::Input>::new();
    let pick = move || _ = picker.get_untracked().map(|picker| picker.click());
    view! {
        <div class="batch-invitation">
            {icon(icon::FOLDER)} <p>{|| text().invitation()}</p>
            {button(|| text().choose_file(), pick).class("button primary").view()}
            {file_picker(picker, "", move |file| host.read_file(&file))}
            <p class="muted">{|| text().invitation_detail()}</p>
        </div>
    }
    .into_any()
}

/// A button that starts a job, and so waits for the running one.
fn job_button(
    session: Session,
    label: impl Fn() -> String + Send + Sync + 'static,
    is_wanted: impl Fn() -> bool + Copy + Send + Sync + 'static,
    start: impl Fn() + 'static,
) -> AnyView {
    let is_ready = move || is_wanted() && !session.is_busy();
    let on_click = move || _ = untrack(|| is_ready().then(&start));
    button(label, on_click).enabled(is_ready).view()
}

/// With the digit groups of the reader's language.
fn number(value: usize) -> String {
    js_sys::Number::from(value as f64)
        .to_locale_string(Language::current().tag())
        .into()
}

/// Its `data-tone`, if it has one, and its icon.
fn look(class: Class) -> (Option<&'static str>, &'static str) {
    match class {
        Class::Answer(Grade::Right) | Class::Puzzle(Status::Unique) => (Some("good"), icon::CHECK),
        Class::Answer(Grade::Wrong) | Class::Puzzle(Status::Unsolvable) => {
            (Some("bad"), icon::CROSS)
        }
        Class::Answer(Grade::Incomplete) => (Some("warn"), icon::PENCIL),
        Class::Puzzle(Status::Multiple) => (Some("warn"), icon::FORK),
        Class::Puzzle(Status::Invalid) => (Some("bad"), icon::COPY),
        _ => (None, icon::HELP),
    }
}
