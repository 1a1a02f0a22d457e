//! The modal dialogs, in one `<dialog>`, which traps the focus and closes on Escape.

mod backup;
mod help;
pub mod png;
mod recent;
pub mod share;

use gridproof_kit::prelude::*;

gridproof_words::catalogue!("dialogs/words.yaml");

pub fn dialogs(host: Host) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), host.dialog.get()) {
        (Some(element), Some(_)) => _ = element.show_modal(),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });
    let title = move || match host.dialog.get()? {
        Dialog::Share => Some(text().share_title()),
        Dialog::Recent => Some(gridproof_kit::words::text().recent()),
        Dialog::Help => Some(gridproof_kit::words::text().help()),
    };
    let content = move || match host.dialog.get()? {
        Dialog::Share => Some(untrack(|| share::share(host))),
        Dialog::Recent => Some(untrack(|| recent::recent(host))),
        Dialog::Help => Some(help::help()),
    };
    // The backdrop is the only part of the dialog element that its children do not cover.
    let on_click = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            host.close_dialog();
        }
    };
    view! {
        <dialog class="card" node_ref=element aria-labelledby="dialog-title" on:close=move |_| host.close_dialog() on:click=on_click>
            <div class="dialog-head row">
                <h2 id="dialog-title">{title}</h2>
                {close_button(move || host.close_dialog()).view()}
            </div>
            <div class="dialog-body stack">{content}</div>
        </dialog>
    }
    .into_any()
}
