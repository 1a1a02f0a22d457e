//! What an empty grid offers: the ways in.

use gridproof_core::examples;
use gridproof_interface::paste::JUDGE_PLACE;
use gridproof_kit::prelude::*;

use crate::{pictures, selection, state::App, words::text};

const CODE: &str = "M8 7l-5 5l5 5M16 7l5 5l-5 5M13.5 5l-3 14";

pub fn welcome(app: App, picker: NodeRef<html::Input>) -> AnyView {
    let way = |path, name: Label, detail: Label, go: Box<dyn Fn()>| {
        view! {
            <button class="way" on:click=move |_| go()>
                {icon(path)} <strong>{name}</strong> " " <span class="muted">{detail}</span>
            </button>
        }
        .into_any()
    };
    let open_judge = move || {
        (app.session.write()).set_place(View::Learn, JUDGE_PLACE.into());
        app.show(View::Learn);
    };
    // Of the examples, this one has the most to prove.
    let open_example = move || app.open(Sheet::new(examples::with_status(Status::Unsolvable)));
    let ways = vec![
        way(
            icon::GRID,
            || text().way_type(),
            || text().way_type_detail(),
            Box::new(|| selection::focus(Cell::new(0, 0))),
        ),
        way(
            pictures::CAMERA,
            || text().way_photo(),
            || text().way_photo_detail(),
            Box::new(move || pictures::pick(picker, pictures::ANY_PICTURE, false)),
        ),
        way(
            CODE,
            || text().way_code(),
            || text().way_code_detail(),
            Box::new(open_judge),
        ),
        way(
            icon::SPARK,
            || text().way_example(),
            || text().way_example_detail(),
            Box::new(open_example),
        ),
    ];
    view! { <div class="welcome">{ways} <p class="muted small">{|| text().privacy()}</p></div> }
        .into_any()
}
