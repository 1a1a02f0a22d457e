//! Fetches the Learn view, which is a module of its own, and passes the page's state on to it.

mod pointer;

use gridproof_kit::{host::Host, prelude::*};
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

gridproof_words::catalogue!("learn/words.yaml");

/// Gives what takes a learner's code or outputs, which wait here until the module has come.
pub fn start(host: Host) -> impl Fn(Blob) {
    let progress = RwSignal::new(Progress::Idle);
    let receiver = StoredValue::new_local(None::<Function>);
    let waiting = RwSignal::new_local(Vec::<Blob>::new());
    let load = move || {
        progress.set(Progress::Waiting);
        spawn_local(async move {
            let loaded = JsFuture::from(host.load_module("learn")).await.ok();
            let next = match loaded {
                Some(_) => Progress::Done,
                None => Progress::Failed,
            };
            receiver.set_value(loaded.map(JsCast::unchecked_into));
            progress.set(next);
        });
    };
    let is_shown = move || host.view.get() == View::Learn;
    Effect::new(move || match (progress.get(), receiver.get_value()) {
        (Progress::Idle, _) if is_shown() => load(),
        (_, Some(receiver)) => {
            waiting.track();
            host.pass_on(&receiver, &JsValue::UNDEFINED);
            let submissions = std::mem::take(&mut *waiting.write_untracked());
            for submission in submissions {
                host.pass_on(&receiver, &submission);
            }
        }
        _ => {}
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
