//! Help other than a hint.

use gridproof_hints::Level;
use gridproof_kit::prelude::*;

use super::{action::Action, coach::Coach, starter::starter};
use crate::play::words::text;

const EYE: &str = "M2.5 12q9.5-13 19 0q-9.5 13-19 0M12 9.5a2.5 2.5 0 1 0 .01 0";
const STAIRS: &str = "M3 19h5v-5h5V9h5V4h3";

pub fn tools(coach: Coach, level: RwSignal<Option<Level>>) -> AnyView {
    let host = coach.host;
    let wants_another = RwSignal::new(false);
    let choices = move || {
        let card = NodeRef::<html::Section>::new();
        card.on_load(|card| {
            request_animation_frame(move || card.scroll_into_view_with_bool(false))
        });
        view! { <section class="card stack" node_ref=card>{starter(Some(level))}</section> }
    };
    let another = button(|| text().new_puzzle(), move || toggle(wants_another));
    let timer_label = move || match host.hides_timer.get() {
        true => text().show_timer(),
        false => text().hide_timer(),
    };
    let toggle_timer = move || host.send(Command::HideTimer(!host.hides_timer.get_untracked()));
    view! {
        <div class="play-tools">
            {button(|| text().check_work(), move || coach.check()).icon(icon::CHECK).view()}
            {button(move || Action::Reveal.label(coach), move || coach.reveal()).icon(EYE).view()}
            {marks(host)}
            {button(|| text().walk(), move || coach.walk()).icon(STAIRS).view()}
            {button(|| text().restart(), move || host.apply(vec![Operation::Restart])).icon(icon::UNDO).view()}
            {button(timer_label, toggle_timer).icon(icon::CLOCK).view()}
            {another.icon(icon::SPARK).pressed(move || wants_another.get()).view()}
        </div>
        {move || wants_another.get().then(choices)}
    }
    .into_any()
}

/// These need only the rules, so they serve on any board.
pub fn marks(host: Host) -> AnyView {
    view! {
        {button(|| text().fill_candidates(), move || host.apply(vec![Operation::FillCandidates])).icon(icon::PENCIL).view()}
        {button(|| text().clear_marks(), move || host.apply(vec![Operation::ClearMarks])).icon(icon::ERASE).view()}
    }
    .into_any()
}
