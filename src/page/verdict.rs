//! The verdict's element, which scripts read too.

use gridproof_core::answer::Answer;
use gridproof_interface::verdict::{Fact, Pending, Tone};
use gridproof_kit::prelude::*;

use crate::{checker::Checker, record, state::App, words::text};

/// An untouched grid is not judged in words, though scripts still find its status.
pub fn verdict(
    app: App,
    checker: Checker,
    is_untouched: Memo<bool>,
    is_welcome: Memo<bool>,
) -> AnyView {
    let verdict = checker.verdict;
    // A script must not take the verdict from before a paste for the one after it.
    let is_current = move || !app.reader.task.is_waiting();
    let status = move || verdict.read().status().filter(|_| is_current());
    let facts = Memo::new(move |before: Option<&[Fact; 2]>| {
        let mut facts = verdict.get().facts(&app.sheet.get(), app.is_mid_game());
        // A 9x9 is taken for LeetCode's, unless it came as `isSolvable` takes it.
        if facts[0].leetcode_36.is_some()
            && !record::about_the_board(app, |opened| opened.is_integer_array)
        {
            facts[1].is_solvable = None;
        }
        let is_waiting = facts.iter().any(|fact| fact.tone == Tone::Waiting);
        (before
            .filter(|_| is_waiting && checker.is_brief.get())
            .cloned())
        .unwrap_or(facts)
    });
    // In this order: Leptos misses a memo's change if it first rechecks one that is derived from it.
    let said = move || match (is_untouched.get(), is_welcome.get()) {
        (_, true) => vec![view! { <h2 class="pitch">{text().pitch()}</h2> }.into_any()],
        (true, _) => vec![fact(Fact::waiting_for_a_board())],
        _ => facts.get().map(fact).into(),
    };
    // Screen readers wait while the region is busy, and so say each verdict once.
    view! {
        <div class="verdict card">
            <div
                class="stack"
                role="status"
                data-verdict=move || status().map_or("checking", Status::id)
                data-answer=move || app.sheet.with(|sheet| verdict.read().answer(sheet).map(Answer::id))
                data-kernel=move || checker.instruction_set()
                aria-busy=move || truth(checker.pending() == Some(Pending::Checking))
            >
                {app.slot(Slot::Caveats, "slot")}
                {said}
            </div>
            {app.slot(Slot::Hint, "slot")}
        </div>
    }
    .into_any()
}

fn fact(fact: Fact) -> AnyView {
    let (tone, path) = match fact.tone {
        Tone::Good => ("good", icon::CHECK),
        Tone::Bad => ("bad", icon::CROSS),
        Tone::Open => ("warn", icon::FORK),
        Tone::UnderWay => ("plain", icon::PENCIL),
        Tone::Idle => ("plain", icon::DOTS),
        Tone::Waiting => ("waiting", icon::DOTS),
    };
    let leetcode = (fact.leetcode_36).map(|answer| text().leetcode_answers(&truth(answer)));
    let is_solvable = (fact.is_solvable).map(|answer| ["isSolvable: ", truth(answer)].concat());
    view! {
        <p class="fact" class:minor=fact.is_minor data-tone=tone aria-hidden=(fact.tone == Tone::Waiting).then_some("true")>
            {icon(path)}
            <strong>{fact.headline}</strong>
            " "
            {fact.scope.or(leetcode).or(is_solvable).map(|aside| view! { <span class="pill">{aside}</span> })}
            " "
        </p>
    }
    .into_any()
}
