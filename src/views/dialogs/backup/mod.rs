//! All saved boards as one file, to keep or to take to another browser.

use gridproof_kit::{prelude::*, storage};
use gridproof_saved::Imported;
use js_sys::{Array, JSON, Object, Reflect};
use web_sys::File;

use super::recent::library;

gridproof_words::catalogue!("dialogs/backup/words.yaml");

/// The file is `{"gridproof.boards": [record, ...]}`.
const KEY: &str = "gridproof.boards";
/// Browsers store about 5 MiB for a site.
const LIMIT_MIB: u32 = 32;

/// `imports` is told when boards have been added.
pub fn backup(has_boards: Memo<bool>, imports: Trigger) -> AnyView {
    let picker = NodeRef::<html::Input>::new();
    let outcome = RwSignal::new(None::<Notice>);
    let take = move |file: File| {
        spawn_local(async move {
            // The dialog may have been closed since.
            if outcome.try_set(Some(import(&file).await)).is_none() {
                imports.notify();
            }
        });
    };
    let pick = move || _ = picker.get_untracked().map(|picker| picker.click());
    let said = move || {
        let notice = outcome.get()?;
        Some(view! { <p class="note" class:bad=notice.is_problem>{notice.message.get()}</p> })
    };
    view! {
        <div class="actions">
            {button(|| text().export(), export).enabled(move || has_boards.get()).view()}
            {button(|| text().import(), pick).view()}
            {file_picker(picker, ".json,application/json", take)}
        </div>
        <div aria-live="polite">{said}</div>
    }
    .into_any()
}

fn export() {
    let records: Array = library().export().into_iter().map(JsValue::from).collect();
    let document = Object::new();
    _ = Reflect::set(&document, &KEY.into(), &records);
    let json = JSON::stringify_with_replacer_and_space(&document, &JsValue::NULL, &1.into());
    if let Some(json) = json.ok().filter(|_| records.length() > 0) {
        let content = transfer::text_blob(&String::from(json), "application/json");
        transfer::download("gridproof-boards.json", &content);
    }
}

async fn import(file: &File) -> Notice {
    if file.size() > f64::from(LIMIT_MIB << 20) {
        return Notice::problem(|| text().too_large(&LIMIT_MIB));
    }
    let content = transfer::text_of(file).await;
    let Some(records) = records_in(&content) else {
        return Notice::problem(|| match content.contains(KEY) {
            true => text().damaged(),
            false => text().not_an_export(),
        });
    };
    let imported = library().import(&records, js_sys::Date::now() as u64);
    if imported.added > 0 {
        storage::ask_to_keep();
    }
    match imported.unreadable + imported.refused {
        0 => Notice::news(|| summary(imported)),
        _ => Notice::problem(|| summary(imported)),
    }
}

fn records_in(json: &str) -> Option<Vec<String>> {
    let records = Reflect::get(&JSON::parse(json).ok()?, &KEY.into()).ok()?;
    let records = records.dyn_into::<Array>().ok()?;
    let record = |record: JsValue| record.as_string().unwrap_or_default();
    Some(records.iter().map(record).collect())
}

fn summary(imported: Imported) -> String {
    let Imported {
        added,
        known,
        unreadable,
        refused,
    } = imported;
    let sentences = [
        Some(text().added(&added)),
        (known > 0).then(|| text().known(&known)),
        (unreadable > 0).then(|| text().unreadable(&unreadable)),
        (refused > 0).then(|| text().refused(&refused)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
