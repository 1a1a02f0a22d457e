//! The learner's variables at one step, with what the step before has changed marked.

use leptos::prelude::*;

use super::sandbox::TracedLine;
use crate::words::text;

/// `steps` gives the step before, and then the one that is shown.
pub fn view(steps: impl Fn() -> [TracedLine; 2] + Send + Sync + 'static) -> AnyView {
    let all = move || {
        let [previous, current] = steps();
        let is_same_call = (current.depth(), current.name()) == (previous.depth(), previous.name());
        let (previous, current) = (previous.variables(), current.variables());
        let variable = |(name, value): (&str, &str)| {
            let before = parts(&previous).find(|&(other, _)| other == name);
            let before = before.map_or("", |(_, before)| before);
            let row = |row: &str| {
                let is_changed = is_same_call && !before.lines().any(|old| old == row);
                view! { <dd data-changed=is_changed>{row.to_owned()}</dd> }
            };
            let rows = value.lines().map(row).collect_view();
            view! { <div><dt>{name.to_owned()}</dt> {rows}</div> }
        };
        // Counters first, so that they keep their places while the tables grow.
        let (tables, plain): (Vec<_>, Vec<_>) =
            parts(&current).partition(|(_, value)| value.contains(['\n', '[', '{']));
        [plain, tables]
            .map(|group| view! { <dl>{group.into_iter().map(&variable).collect_view()}</dl> })
    };
    view! { <div class="learn-variables" role="group" aria-label=move || text().variables()>{all}</div> }
        .into_any()
}

/// Each variable's name, and its value on one line or several.
fn parts(variables: &[String]) -> impl Iterator<Item = (&str, &str)> {
    (variables.iter()).filter_map(|variable| variable.split_once('\n'))
}
