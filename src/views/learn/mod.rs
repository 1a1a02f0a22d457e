//! Fetches the Learn view, which is a module of its own, and passes the page's state on to it.

mod pointer;

use gridproof_kit::{bridge, prelude::*};
use web_sys::Blob;

gridproof_words::catalogue!("learn/words.yaml");

/// Gives what takes a learner's code or outputs, which wait here until the module has come.
pub fn start(host: Host) -> impl Fn(Blob) {
    let progress = RwSignal::new(Progress::Idle);
    let waiting = RwSignal::new_local(Vec::<Blob>::new());
    let is_shown = move || host.view.get() == View::Learn;
    let fetch = move || is_shown().then(|| host.load_module("learn"));
    bridge::attach(progress, fetch, move |receiver| {
        waiting.track();
        host.pass_on(receiver, &JsValue::UNDEFINED);
        let submissions = std::mem::take(&mut *waiting.write_untracked());
        for submission in submissions {
            host.pass_on(receiver, &submission);
        }
    });

    let is_hidden_unless = move |wanted| move || !is_shown() || progress.get() != wanted;
    host.fill(Slot::View, &|| {
        let retry = retry_button(move || progress.set(Progress::Idle));
        view! {
            <p class="muted belated" hidden=is_hidden_unless(Progress::Waiting)>{|| text().loading()}</p>
            <p class="note" role="alert" hidden=is_hidden_unless(Progress::Failed)>
                {|| text().failed()} " " {retry.class("link").view()}
            </p>
        }
        .into_any()
    });
    let came_with_crash = RwSignal::new(None);
    host.fill(Slot::Notices, &|| pointer::pointer(host, came_with_crash));
    move |submission| {
        came_with_crash.set(Some(host.board.get_untracked()));
        waiting.write().push(submission);
    }
}
