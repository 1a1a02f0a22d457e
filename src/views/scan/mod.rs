//! A picture's reading, held against the picture. The board itself opens at once, like a paste.

mod caveat;
mod corners;
mod decoding;
mod photo;
mod review;

use gridproof_kit::prelude::*;
use web_sys::Blob;

pub use self::caveat::{doubt_note, rests_on_doubts};
use self::photo::Photo;

gridproof_words::catalogue!("scan/words.yaml");

/// The last picture that the page was given.
pub type Given = RwSignal<Option<Blob>, LocalStorage>;

/// No card until there is a picture. Putting it away ends its worker.
pub fn scan(host: Host, picture: Given) -> AnyView {
    let (recast, is_shown) = (RwSignal::new(None), RwSignal::new(false));
    host.fill(Slot::Caveats, &|| caveat::caveat(host, recast, is_shown));
    let close = move || {
        picture.set(None);
        is_shown.set(false);
    };
    let photo = move || Some(Photo::start(host, picture.get()?, recast));
    (move || Some(card(photo()?, is_shown, close))).into_any()
}

fn card(photo: Photo, is_shown: RwSignal<bool>, close: impl Fn() + 'static) -> AnyView {
    let (host, element) = (photo.host, NodeRef::<html::Section>::new());
    let is_due = Memo::new(move |_| {
        // A picture that gives no board must not end a game.
        let is_open = photo.task.progress.get() != Progress::Done || photo.is_placing.get();
        (is_open && host.view.get().is_panel())
            || (host.view.get() == View::Check && photo.is_on_the_board())
    });
    Effect::new(move || is_shown.set(is_due.get()));
    host.mode(Mode::Reviewing, move || is_shown.get() && photo.has_keys());
    // On a phone the card lies below the grid, out of sight.
    Effect::new(move || {
        let is_ready = photo.is_placing.get() || photo.has_keys();
        let is_due = is_shown.get() && is_ready && photo.wants_attention.get();
        if let Some(element) = element.get().filter(|_| is_due) {
            photo.wants_attention.set(false);
            request_animation_frame(move || {
                let place = element.get_bounding_client_rect();
                let height = window().inner_height().unwrap_or_default().as_f64();
                if place.top() < 0.0 || height.is_some_and(|height| place.bottom() > height) {
                    element.scroll_into_view();
                }
            });
        }
    });
    let body = move || match (photo.is_placing.get(), photo.straightened.get()) {
        (true, _) => Some(corners::placing(photo)),
        (false, Some(address)) => Some(review::review(photo, address)),
        (false, None) => None,
    };
    let reading = || text().reading();
    view! {
        <section class="scan card stack" class:placing=move || photo.is_placing.get() aria-labelledby="scan-title" hidden=move || !is_shown.get() node_ref=element>
            <div class="scan-head row">
                <h2 id="scan-title">{|| text().title()}</h2>
                {button(|| text().done(), close).view()}
            </div>
            {body}
            {photo.task.status(reading, move || photo.read())}
        </section>
    }
    .into_any()
}
