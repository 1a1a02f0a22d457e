//! The end of a game, and the way to the next.

use gridproof_hints::Level;
use gridproof_kit::prelude::*;

use super::{coach::Coach, starter::starter, timer::duration, words::text};

pub fn finish(coach: Coach, by_player: bool, level: RwSignal<Option<Level>>) -> AnyView {
    let title = move || match by_player {
        true => text().solved_title(),
        false => gridproof_hints::words::text().already_solved(),
    };
    let summary = move || match coach.host.seconds_played.get() {
        seconds @ 1.. if by_player && !coach.host.hides_timer.get() => {
            text().solved_in(&duration(seconds))
        }
        _ => text().solved(),
    };
    // The button that made the last move is gone, and would leave the keyboard nowhere.
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(move |heading| {
        if coach.made_the_last_move() {
            _ = heading.focus();
        }
    });
    view! {
        <section class="card stack play-solved">
            <h2 class="actions" tabindex="-1" node_ref=heading>{icon(icon::SPARK)} {title}</h2>
            <p>{summary}</p>
            {crate::scan::doubt_note(coach.host)}
            {starter(Some(level))}
        </section>
    }
    .into_any()
}
