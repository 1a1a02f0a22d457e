//! The place to paste, and the other ways to give a board.

use gridproof_core::examples;
use gridproof_kit::prelude::*;

use crate::{input, paste_field::paste_field, pictures, state::App, words::text};

pub fn paste_bar(app: App, picker: NodeRef<html::Input>) -> AnyView {
    let read_clipboard = move || {
        spawn_local(async move {
            match transfer::paste().await {
                Some(pasted) if !pasted.is_empty() => input::read_text(app, &pasted),
                Some(_) => match pictures::on_the_clipboard().await {
                    Some(picture) => input::read_file(app, picture),
                    None => input::read_text(app, ""),
                },
                None => app.tell(Notice::problem(|| text().clipboard_refused())),
            }
        });
    };
    let pick = move || pictures::pick(picker, "", false);
    let buttons = vec![
        button(|| text().paste(), read_clipboard)
            .icon(icon::PASTE)
            .class("button primary")
            .view(),
        button(|| text().open_file(), pick)
            .icon(icon::FOLDER)
            .class("button compact")
            .view(),
        pictures::camera_button(picker),
        menu(
            || text().examples(),
            icon::SPARK,
            "button compact",
            example_buttons(app),
        ),
    ];
    view! {
        <div class="paste-row">
            {paste_field(move |typed| input::read_text(app, typed))}
            {buttons}
            {file_picker(picker, "", move |file| input::read_file(app, file.into()))}
        </div>
    }
    .into_any()
}

fn example_buttons(app: App) -> Vec<AnyView> {
    let example = |status| {
        let open = move || app.open(Sheet::new(examples::with_status(status)));
        button(move || crate::words::example_name(status), open).view()
    };
    Status::ALL.map(example).into()
}
