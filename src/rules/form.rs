//! The one editor for every kind: select cells, choose a rule, give its number.

use gridproof_kit::{controls::is_within, prelude::*};
use gridproof_variants::{Family, Kind, Misfit, Variant, with_region, words};
use gridproof_words::Translated;

use super::{setting::Setting, words::text};

pub fn form(setting: Setting) -> AnyView {
    // `None` is a region.
    let kind = RwSignal::new(Some(Kind::KillerCage));
    let (cells, value) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let problem = RwSignal::new(None::<Translated>);
    let value_field = NodeRef::<html::Input>::new();
    let side = move || setting.board.read().shape().rows();

    Effect::new(move || {
        let names: Vec<String> = setting
            .host
            .selection
            .read()
            .iter()
            .map(Cell::to_string)
            .collect();
        cells.set(names.join(" "));
        problem.set(None);
    });
    // After a drag with the mouse, what is typed is the rule's number and no clue.
    let after_drag = window_event_listener(ev::pointerup, move |event| {
        let is_drag =
            event.pointer_type() == "mouse" && setting.host.selection.read_untracked().len() > 1;
        if let Some(field) = value_field.get_untracked().filter(|_| is_drag)
            && is_within(&event_target(&event), "[role=grid]")
        {
            _ = field.focus();
        }
    });
    on_cleanup(move || after_drag.remove());

    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let outcome = untrack(|| add(setting, kind.get(), &cells.get(), &value.get()));
        if outcome.is_ok() {
            value.set(String::new());
            // Undo's keys work in the grid.
            if let Some(&last) = setting.host.selection.read_untracked().last() {
                setting.host.select(last);
            }
        }
        problem.set(outcome.err());
    };
    let choose = move |event| {
        let index = event_target_value(&event).parse().ok();
        kind.set(index.and_then(|index: usize| Kind::ALL.get(index).copied()));
        value.set(String::new());
        problem.set(None);
    };
    let help = move || match kind.get() {
        Some(kind) => format!("{} {}", kind.meaning(), kind.cells_wanted()),
        None => format!("{} {}", text().region_means(), Misfit::Region(side())),
    };
    let value_label = move || kind.get().and_then(Kind::value_wanted);
    let lettered = [Kind::Xv, Kind::Quadruple, Kind::PencilMarks].map(Some);
    let takes_letters = move || lettered.contains(&kind.get());
    view! {
        <form class="rule-form actions" data-own-paste on:submit=submit>
            <label class="field">
                <span>{|| text().rule()}</span>
                <select aria-describedby="rule-help" on:change=choose>
                    {Family::ALL.iter().map(|&family| options(family)).collect_view()}
                    <option value="region">{|| text().region()}</option>
                </select>
            </label>
            <label class="field" hidden=move || kind.get().is_some_and(Kind::is_switch)>
                <span>{|| text().cells()}</span>
                <input bind:value=cells placeholder=|| text().cells_example() autocomplete="off" autocapitalize="off" spellcheck="false" />
            </label>
            <label class="field rule-value" hidden=move || value_label().is_none()>
                <span>{value_label}</span>
                <input bind:value=value node_ref=value_field autocomplete="off" inputmode=move || if takes_letters() { "text" } else { "numeric" } />
            </label>
            <button class="button primary">{|| text().add()}</button>
            <p id="rule-help" class="muted" hidden=move || problem.read().is_some()>{help}</p>
            <p class="rule-problem" role="alert">{move || problem.get().map(|problem| problem.get())}</p>
        </form>
    }
    .into_any()
}

fn options(family: Family) -> AnyView {
    let option = |&kind: &Kind| view! { <option value=Kind::ALL.iter().position(|&other| other == kind)>{move || kind.name()}</option> };
    view! { <optgroup label=move || words::family(family)>{family.kinds().iter().filter(|kind| kind.is_offered()).map(option).collect_view()}</optgroup> }.into_any()
}

fn add(setting: Setting, kind: Option<Kind>, cells: &str, value: &str) -> Result<(), Translated> {
    let said = |problem: &dyn ToString| Translated::new(&|| problem.to_string());
    let geometry = setting.board.read().geometry().clone();
    let mut picked: Vec<Cell> = Vec::new();
    let takes_cells = !kind.is_some_and(Kind::is_switch);
    for name in (cells.split([' ', ','])).filter(|name| !name.is_empty() && takes_cells) {
        let cell = name.to_ascii_lowercase().parse().ok();
        let cell = cell.filter(|&cell| geometry.shape().contains(cell));
        let cell = cell.ok_or_else(|| Translated::new(&|| text().no_such_cell(&name)))?;
        if !picked.contains(&cell) {
            picked.push(cell);
        }
    }
    let Some(kind) = kind else {
        let regions = with_region(&geometry, &picked).map_err(|misfit| said(&misfit))?;
        setting.regroup(regions);
        return Ok(());
    };
    let markings = kind
        .placed(&picked, value, geometry.digit_count())
        .map_err(|misfit| said(&misfit))?;
    let add_all =
        |variant: &mut Variant| markings.iter().for_each(|it| _ = variant.add(it.clone()));
    let edited = setting.edit(&add_all);
    edited.map_err(|refusal| said(&refusal))
}
