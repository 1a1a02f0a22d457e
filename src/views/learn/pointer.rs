//! Tells of a crash that was pasted with a board, since only the board opens.

use gridproof_kit::prelude::*;

use super::text;

/// `came_with` is that board. The line stands beside it until Learn has been seen.
pub fn pointer(host: Host, came_with: RwSignal<Option<Board>>) -> AnyView {
    Effect::new(move || {
        if came_with.read().is_some() && host.view.get() == View::Learn {
            came_with.set(None);
        }
    });
    let line = move || {
        let is_due = host.view.get() == View::Check && came_with.get()? == host.board.get();
        let go = button(|| text().see_the_rest(), move || host.show(View::Learn));
        is_due.then(|| view! { <p class="notice">{go.class("link").view()}</p> })
    };
    line.into_any()
}
