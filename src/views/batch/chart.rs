//! A bar for each verdict, and for each result if the file has answers. The bars are also the table's filter.

use gridproof_batch::{
    Class,
    words::{self, text},
};
use gridproof_kit::prelude::*;

use super::{look, number, results::Filter, session::Session};

pub fn chart(session: Session) -> AnyView {
    let has_answers = Memo::new(move |_| session.with_results(|results| results.has_answers()));
    let bars = move |of_answers: bool| {
        let is_wanted = |class: &Class| matches!(class, Class::Answer(_)) == of_answers;
        let classes = Class::ALL.into_iter().filter(is_wanted);
        Vec::from_iter(classes.map(|class| bar(session, Some(class))))
    };
    let cells_right = move || {
        let right = session.with_results(|results| results.total(|tally| tally.right_cells));
        let open = session.with_results(|results| results.total(|tally| tally.open_cells));
        (open > 0).then(|| words::cells_right(right as u64, open as u64))
    };
    view! {
        <Show when=move || has_answers.get()>
            <fieldset class="batch-chart card">
                <legend>{|| text().answers()}</legend>
                {bars(true)}
                <p>{cells_right}</p>
            </fieldset>
        </Show>
        <fieldset class="batch-chart card">
            <legend>{|| text().verdicts()}</legend>
            {bar(session, None)}
            {bars(false)}
        </fieldset>
    }
    .into_any()
}

fn bar(session: Session, filter: Filter) -> AnyView {
    let counts = Memo::new(move |_| {
        session.with_results(|results| (results.count(filter), results.count(None)))
    });
    let width = move || match counts.get() {
        (0, _) => "0".to_owned(),
        // One bad board in a million must still show.
        (count, all) => format!("{}%", (count as u64 * 100 / all as u64).max(1)),
    };
    let (tone, path) = filter.map_or((None, icon::GRID), look);
    let is_rare = filter.is_some_and(|class| class.id().ends_with("undecided"));
    view! {
        <button
            hidden=move || is_rare && counts.get().0 == 0 && session.filter.get() != filter
            class="batch-bar"
            data-outcome=filter.map_or("all", Class::id)
            data-tone=tone
            aria-pressed=move || truth(session.filter.get() == filter)
            on:click=move |_| session.filter.set(filter)
        >
            {icon(path)}
            <span>{move || filter.map_or_else(|| text().all(), words::class)}</span>
            " "
            <strong>{move || number(counts.get().0)}</strong>
            {filter.map(|_| view! { <span class="track"><span style:width=width /></span> })}
        </button>
    }
    .into_any()
}
