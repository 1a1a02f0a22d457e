//! Lets the user show where the grid is.

use gridproof_kit::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{photo::Photo, text};

/// How far an arrow key moves a corner, as a share of the picture; with Shift, five times as far.
const STEP: f32 = 0.005;

pub fn placing(photo: Photo) -> AnyView {
    let picture = NodeRef::<html::Img>::new();
    let point = |[x, y]: [f32; 2]| format!("{} {}", mille(x), mille(y));
    let outline = move || photo.corners.get().0.map(point).join(" ");
    let back = button(|| text().back(), move || photo.is_placing.set(false));
    view! {
        <p>{|| text().place_corners()}</p>
        <div class="scan-corners">
            <img src=move || photo.overview.get() alt=|| text().whole_picture() draggable="false" node_ref=picture />
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true"><polygon points=outline /></svg>
            {[0, 1, 2, 3].map(|corner| handle(photo, corner, picture))}
        </div>
        <div class="actions">
            {button(|| text().read_grid(), move || photo.read()).class("button primary").view()}
            {back.hidden(move || !photo.is_on_the_board()).view()}
        </div>
    }
    .into_any()
}

/// Whole numbers, because writing floats takes much code.
fn mille(share: f32) -> u32 {
    (share * 1000.0) as u32
}

fn handle(photo: Photo, corner: usize, picture: NodeRef<html::Img>) -> AnyView {
    let place =
        move |at: [f32; 2]| photo.corners.write().0[corner] = at.map(|share| share.clamp(0.0, 1.0));
    let grab = |event: PointerEvent| {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id())
    };
    let drag = move |event: PointerEvent| {
        let is_held = event_target::<Element>(&event).has_pointer_capture(event.pointer_id());
        if let Some(picture) = picture.get_untracked().filter(|_| is_held) {
            let bounds = picture.get_bounding_client_rect();
            let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            let y = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
            place([x as f32, y as f32]);
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let [x, y] = photo.corners.get_untracked().0[corner];
        let step = if event.shift_key() { 5.0 * STEP } else { STEP };
        place(match event.key().as_str() {
            "ArrowLeft" => [x - step, y],
            "ArrowRight" => [x + step, y],
            "ArrowUp" => [x, y - step],
            "ArrowDown" => [x, y + step],
            _ => return,
        });
        event.prevent_default();
    };
    let share = move |axis: usize| move || mille(photo.corners.get().0[corner][axis]).to_string();
    view! {
        <button
            type="button"
            aria-label=move || text().corner(&(corner + 1))
            style:--x=share(0)
            style:--y=share(1)
            on:pointerdown=grab
            on:pointermove=drag
            on:keydown=nudge
        />
    }
    .into_any()
}
