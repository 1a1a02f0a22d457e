//! The card in which the coach speaks. Its main button is one element whatever it says, so that
//! pressing it again and again goes from a nudge to the move without the hand or the focus moving.

use gridproof_hints::moves;
use gridproof_kit::prelude::*;

use super::{
    action::Action,
    coach::{Coach, Stage, Topic},
    explanation, plot,
};
use crate::play::words::{cells_left, text};

/// Where style/play.css docks the card at the foot of the window.
const DOCKED: &str = "(width < 56rem), (height < 34rem)";

const CHEVRON_LEFT: &str = "M14.5 6l-6 6l6 6";

pub fn card(coach: Coach) -> AnyView {
    let is_open = Memo::new(move |_| {
        *coach.topic.read() != Topic::Idle || !coach.search.progress.get().is_at_rest()
    });
    coach.host.mode(Mode::CoachOpen, move || is_open.get());
    let kind = Memo::new(move |_| std::mem::discriminant(&*coach.topic.read()));
    Effect::new(move || {
        kind.track();
        if is_open.get() && media_matches(DOCKED) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let main = Memo::new(move |_| Action::offered(&coach.topic.read()).0);
    let others = Memo::new(move |_| Action::offered(&coach.topic.read()).1);
    let is_walking = Memo::new(move |_| matches!(*coach.topic.read(), Topic::Walk(_)));
    let close = move || {
        coach.say(Topic::Idle);
        coach.take_focus();
    };
    let is_covered = move || coach.host.solution_shown.get() && is_open.get();
    let seeking = move || match is_walking.get() {
        true => text().seeking_more(),
        false => text().seeking(),
    };
    let main_button = action_button(main.into(), coach).class("button primary");
    view! {
        <section
            class="card coach"
            class:open=is_open
            on:keydown=move |event| if event.key() == "Escape" { close() }
        >
            <header class="row">
                <h2>{move || title(coach)}</h2>
                {close_button(close).hidden(move || !is_open.get()).view()}
            </header>
            <div class="actions">
                {move || is_walking.get().then(|| action_button(Action::Previous.into(), coach).icon(CHEVRON_LEFT).class("button icon-only").view())}
                {main_button.node(coach.main_button).view()}
                {move || others.get().iter().map(|&action| action_button(action.into(), coach).view()).collect_view()}
            </div>
            {move || is_walking.get().then(|| scrubber(coach))}
            <div class="coach-words stack" tabindex="0" role="group" aria-label=move || title(coach)>
                <div class="stack" aria-live="polite">{move || message(coach)}</div>
                {move || links(coach)}
                {move || is_open.get().then(|| crate::scan::doubt_note(coach.host))}
                <p class="note" hidden=move || !is_covered()>{|| text().solution_hides()}</p>
                {coach.search.status(seeking, move || coach.seek())}
            </div>
        </section>
    }
    .into_any()
}

fn action_button(action: Signal<Action>, coach: Coach) -> Button {
    let perform = move || action.get_untracked().perform(coach);
    button(move || action.get().label(coach), perform)
        .enabled(move || action.get().is_possible(coach))
}

fn title(coach: Coach) -> String {
    match &*coach.topic.read() {
        Topic::Idle => text().idle_title(),
        Topic::Hint(_, stage) => text().hint_stage(&(*stage as u8)),
        Topic::Walk(at) => text().step_of(&(at + 1), &coach.path.read().len()),
        Topic::Applied(_) => text().applied_title(),
        Topic::Found(_) => text().found_title(),
        Topic::Blocked | Topic::Mistake { .. } => text().mistake_title(),
        Topic::AllRight => text().all_right_title(),
        Topic::NothingToCheck => text().nothing_title(),
        Topic::WentBack => text().went_back_title(),
        Topic::SelectACell | Topic::Revealed(..) => text().reveal(),
    }
}

fn message(coach: Coach) -> AnyView {
    let to_go = || cells_left(moves::open_cells(&coach.host.sheet.read()).count());
    let sentence = match &*coach.topic.read() {
        Topic::Hint(hint, Stage::Where) => hint.where_to_look(),
        Topic::Hint(hint, Stage::Technique) => return explanation::technique(hint),
        Topic::Hint(hint, Stage::Step) => {
            let ahead = gridproof_hints::words::steps_to_digit(coach.steps_after(&hint.step));
            let ahead = ahead.map(|said| view! { <p class="muted small">{said}</p> });
            return (explanation::step(hint), ahead).into_any();
        }
        Topic::Walk(at) => {
            return explanation::step(&coach.path.read_untracked()[*at]);
        }
        Topic::Found(hint) => return explanation::found(hint),
        Topic::Idle => return view! { <p class="muted">{text().idle()}</p> }.into_any(),
        Topic::Applied(_) => to_go(),
        Topic::AllRight | Topic::WentBack => {
            gridproof_hints::words::sentences(text().no_mistakes(), to_go())
        }
        Topic::Blocked => text().mistake_blocks(),
        Topic::Mistake { first, others } => crate::play::words::mistake(*first, *others),
        Topic::NothingToCheck => text().nothing_to_check(),
        Topic::SelectACell => text().select_a_cell(),
        Topic::Revealed(cell, digit) => text().revealed(cell, digit),
    };
    view! { <p>{sentence}</p> }.into_any()
}

/// Outside the live region: a long chain is read only by those who open it.
fn links(coach: Coach) -> Option<AnyView> {
    match &*coach.topic.read() {
        Topic::Hint(hint, Stage::Step) => explanation::links(&hint.step),
        Topic::Walk(at) => explanation::links(&coach.path.read_untracked()[*at].step),
        _ => None,
    }
}

fn scrubber(coach: Coach) -> AnyView {
    let at = move || match *coach.topic.read() {
        Topic::Walk(at) => at,
        _ => 0,
    };
    let is_rated = gridproof_hints::is_rated(coach.host.sheet.read_untracked().clues());
    let count = move || coach.path.read().len();
    let seek = move |value: String| {
        if let Some(number @ 1..) = value
            .parse()
            .ok()
            .filter(|&number| number <= untrack(count))
        {
            coach.topic.set(Topic::Walk(number - 1));
        }
    };
    view! {
        <div class="scrubber">
            {move || plot::plot(&coach.ratings(), at(), is_rated)}
            <input
                type="range"
                min="1"
                max=count
                aria-label=|| text().step()
                prop:value=move || at() + 1
                on:input:target=move |event| seek(event.target().value())
            />
        </div>
    }
    .into_any()
}
