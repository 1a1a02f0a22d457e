//! Everything one click away from the first screen, as a WASM module that is fetched later.

mod batch;
mod claim;
mod copy_menu;
mod dialogs;
mod generate;
mod learn;
mod lookup;
mod play;
mod print;
mod proof;
mod rules;
mod scan;
mod size_picker;

use gridproof_interface::paste::{FOR_THE_JUDGE, FOR_THE_LOOK_UP};
use gridproof_kit::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

/// Fills the page's slots. `page` takes commands; the function returned takes the page's snapshots.
#[wasm_bindgen]
pub fn mount(slots: js_sys::Array, page: js_sys::Function) -> JsValue {
    Host::mount(slots, page, start)
}

/// `web/boot.ts` calls [`mount`] instead.
fn main() {}

fn start(host: Host) -> Box<dyn Fn(Blob)> {
    rules::listen();
    let is_benched = gridproof_kit::rules::is_benched(host);
    let picture = RwSignal::new_local(None);
    host.fill(Slot::View, &|| {
        (views(host, is_benched), scan::scan(host, picture)).into_any()
    });
    host.fill(Slot::SizeMenu, &|| size_picker::view(host));
    host.fill(Slot::CopyMenu, &|| copy_menu::view(host));
    host.fill(Slot::Hint, &|| play::shortcut::hint_button(host));
    host.fill(Slot::Notices, &|| claim::fault(host));
    let (hand_to_learn, look_up) = (learn::start(host), lookup::start(host));
    Effect::new(move || {
        if !is_benched.get() {
            host.send(Command::Draw(host.overlay.get()));
        }
    });
    // From `web/boot.ts`.
    _ = window_event_listener_untyped("offline-copy-failed", move |_| {
        host.tell(Notice::problem(|| play::words::text().no_offline_copy()));
    });
    Box::new(move |file| match file.type_() {
        kind if kind == FOR_THE_JUDGE => hand_to_learn(file),
        kind if kind == FOR_THE_LOOK_UP => look_up(file),
        kind if kind.starts_with("image/") => picture.set(Some(file)),
        _ => host.file.set(Some(file)),
    })
}

fn views(host: Host, is_benched: Memo<bool>) -> impl IntoView {
    let current = move || match host.view.get() {
        // A setter's proof is another, without the typos.
        View::Check if host.edits_rules.get() && is_benched.get() => ().into_any(),
        View::Check => untrack(|| (proof::proof(host), claim::remark(host)).into_any()),
        View::Play => untrack(|| play::play(host)),
        View::Learn | View::Generate | View::Batch => ().into_any(),
    };
    view! {
        {current}
        {kept(host, View::Generate, generate::generate)}
        {kept(host, View::Batch, batch::batch)}
        {dialogs::dialogs(host)}
    }
}

/// A view that stays mounted once visited, so that opening one of its boards loses none of the rest.
fn kept(host: Host, view: View, build: fn(Host) -> AnyView) -> impl IntoView {
    let visited =
        Memo::new(move |was: Option<&bool>| was == Some(&true) || host.view.get() == view);
    let built = move || visited.get().then(|| untrack(|| build(host)));
    view! { <div hidden=move || host.view.get() != view>{built}</div> }
}
