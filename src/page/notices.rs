//! What was read or why it could not be, and what else the reader must be told.

use gridproof_interface::paste::FOR_THE_LOOK_UP;
use gridproof_kit::prelude::*;
use gridproof_words::Translated;

use crate::{record, state::App, words::text};

pub fn notices(app: App) -> AnyView {
    let all = Memo::new(move |_| {
        let mut warnings: Vec<_> = record::about_the_board(app, |opened| {
            opened.doubts.iter().map(Translated::get).collect()
        });
        warnings.extend(app.unsaved.get().then(|| text().unsaved()));
        let warnings = (warnings.iter()).map(|warning| Notice::problem(|| warning.clone()));
        Vec::from_iter(app.notice.get().into_iter().chain(warnings))
    });
    let lines = move |are_problems| {
        move || {
            let notices = all.get().into_iter();
            let notices = notices.filter(|notice| notice.is_problem == are_problems);
            Vec::from_iter(notices.map(|notice| line(app, notice)))
        }
    };
    let reading = move || {
        (app.reader.task.is_waiting())
            .then(|| view! { <p class="notice belated">{text().reading()}</p> })
    };
    // On a phone, what was said before the editor opened would cover its pad.
    Effect::new(move || {
        if app.edits_rules.get() {
            app.notice.set(None);
        }
    });
    // In a game they can be closed.
    Effect::new(move || {
        app.notice.track();
        app.mark("data-notice", !all.read().is_empty());
    });
    view! {
        <div class="notices">
            <div aria-live="polite">{lines(false)} {reading}</div>
            <div role="alert">{lines(true)} {app.slot(Slot::Notices, "slot")}</div>
            {close_button(move || app.mark("data-notice", false)).view()}
        </div>
    }
    .into_any()
}

fn line(app: App, notice: Notice) -> AnyView {
    let offer = |(label, sheet): (Translated, Sheet)| {
        let open = button(move || label.get(), move || app.open(sheet.clone()));
        (" ", open.class("link").view())
    };
    let look_up = notice.id.map(|id| {
        let ask = move || {
            app.file
                .set(Some(transfer::text_blob(&id, FOR_THE_LOOK_UP)))
        };
        (" ", button(|| text().look_up(), ask).class("link").view())
    });
    let alternatives = notice.alternatives.into_iter().map(offer).collect_view();
    let has_failed = notice.message.get() == text().reader_failed();
    let retry = (app.reader.retry.get_untracked().filter(|_| has_failed))
        .map(|retry| (" ", retry_button(move || retry()).class("link").view()));
    view! {
        <p class="notice" class:problem=notice.is_problem>
            {icon(if notice.is_problem { icon::CROSS } else { icon::CHECK })}
            <span>{move || notice.message.get()} {alternatives} {look_up} {retry}</span>
        </p>
    }
    .into_any()
}
