//! Which columns hold the puzzles and the answers: those that were used, and a way to choose others.

use gridproof_batch::{Choices, words::text};
use gridproof_formats::{Columns, words};
use gridproof_kit::prelude::*;
use gridproof_words::verdict::list;

use super::session::Session;

pub fn columns(session: Session) -> AnyView {
    let columns =
        Memo::new(move |_| session.with_results(|results| results.outline.columns.clone()));
    let has_choice = move || (columns.read().as_ref()).is_some_and(|it| it.names.len() > 1);
    let columns = Memo::new(move |_| columns.get().unwrap_or_default());
    let is_asking = move || !columns.read().rivals.is_empty();
    let summary = move || match &columns.read().rivals[..] {
        [] => words::columns(&columns.read()),
        rivals => text().which_answer(&list(rivals.iter().map(|name| format!("“{name}”")))),
    };
    // Open from the start if it asks, and after that as the user leaves it.
    let details = NodeRef::<html::Details>::new();
    Effect::new(move || {
        if let Some(details) = details.get().filter(|_| is_asking()) {
            _ = details.set_attribute("open", "");
        }
    });

    let chooser = move |label: fn() -> String,
                        used: fn(&Columns) -> &Option<String>,
                        choice: fn(&mut Choices) -> &mut Option<String>| {
        let used = move || used(&columns.read()).clone();
        let choices = move || {
            let none = used().is_none().then(|| (text().no_column(), None));
            let names = columns.get().names.into_iter();
            Vec::from_iter(
                none.into_iter()
                    .chain(names.map(|name| (name.clone(), Some(name)))),
            )
        };
        select(label, choices, used, move |name| {
            session.read(|it| *choice(it) = name)
        })
    };
    view! {
        <details class="batch-columns card" hidden=move || !has_choice() node_ref=details>
            <summary>{summary}</summary>
            <div class="actions">
                {chooser(|| text().puzzle_column(), |it| &it.puzzle, |it| &mut it.puzzle)}
                {chooser(|| text().answer_column(), |it| &it.answer, |it| &mut it.answer)}
            </div>
        </details>
    }
    .into_any()
}
