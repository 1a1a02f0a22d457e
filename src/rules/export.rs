//! Sending the puzzle to f-puzzles and SudokuPad.

use gridproof_core::verdict::Check;
use gridproof_kit::prelude::*;
use gridproof_variants::{Refusal, write};

use crate::text;

type Writer = fn(&Sheet, Option<&Board>) -> Result<String, Refusal>;

pub fn export(host: Host) -> AnyView {
    // Shown where the browser refuses the clipboard.
    let uncopied = RwSignal::new(None::<String>);
    Effect::new(move || {
        host.sheet.track();
        uncopied.set(None);
    });
    let offer = move |name: fn() -> String, writer: Writer| {
        let copy = move || {
            let puzzle = Sheet::new(host.sheet.read_untracked().clues().clone());
            let check = host.verdict.get_untracked().puzzle.ok();
            let solution = check.and_then(Check::into_only_solution);
            let written = match writer(&puzzle, solution.as_ref()) {
                Ok(written) => written,
                Err(refusal) => return host.tell(Notice::problem(|| refusal.to_string())),
            };
            spawn_local(async move {
                let is_copied = transfer::copy(&written).await;
                uncopied.try_set((!is_copied).then_some(written));
                if is_copied {
                    host.tell(Notice::news(|| text().copied(&name())));
                }
            });
        };
        button(name, copy)
            .class("link")
            .spoken_as(move || text().copy(&name()))
            .view()
    };
    view! {
        <p class="rule-export actions">
            <span class="muted">{|| text().copy_as()}</span>
            {offer(|| text().link_to(&"f-puzzles"), write::f_puzzles_link)}
            {offer(|| text().link_to(&"SudokuPad"), write::sudokupad_link)}
            {offer(|| text().link_to(&"SudokuMaker"), write::sudokumaker_link)}
            {offer(|| "JSON".into(), write::json)}
        </p>
        <label class="field" hidden=move || uncopied.read().is_none()>
            <span>{|| text().copy_by_hand()}</span>
            <input readonly prop:value=move || uncopied.get().unwrap_or_default() on:focus:target=|event| event.target().select() />
        </label>
    }
    .into_any()
}
