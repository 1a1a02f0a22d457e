//! The name, the views' tabs and the settings.

use gridproof_kit::{prelude::*, words::text as shared};
use gridproof_saved::Theme;
use gridproof_words::Language;

use crate::{state::App, words::text};

const ICON_BUTTON: &str = "button quiet icon-only";

pub fn header(app: App) -> AnyView {
    Effect::new(move || apply_settings(app));
    let tab = |view| {
        button(move || tab_name(view), move || app.show(view))
            .class("tab")
            .pressed(move || app.view.get() == view)
            .view()
    };
    let opener = |label: fn() -> String, path, dialog| {
        let open = button(label, move || app.dialog.set(Some(dialog)));
        open.only_icon(path).view()
    };
    let settings = vec![languages(app), themes(app)];
    let actions = vec![
        opener(|| shared().recent(), icon::CLOCK, Dialog::Recent),
        opener(|| shared().help(), icon::HELP, Dialog::Help),
        menu(|| text().settings(), icon::GLOBE, ICON_BUTTON, settings),
    ];
    view! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" />"Gridproof"</h1>
            <nav aria-label=|| text().views()>{Vec::from(View::ALL.map(tab))}</nav>
            <div class="masthead-actions">{actions}</div>
        </header>
    }
    .into_any()
}

fn tab_name(view: View) -> String {
    match view {
        View::Check => text().tab_check(),
        View::Play => text().tab_play(),
        View::Learn => text().tab_learn(),
        View::Generate => text().tab_generate(),
        View::Batch => text().tab_batch(),
    }
}

fn apply_settings(app: App) {
    let settings = app.settings.get();
    let language = settings
        .language
        .or_else(browser_language)
        .unwrap_or_default();
    gridproof_kit::language::speak(language);
    document().set_title(&untrack(|| text().title()));
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", language.tag());
        _ = root.set_attribute("data-theme", settings.theme.id());
    }
}

fn browser_language() -> Option<Language> {
    window()
        .navigator()
        .languages()
        .iter()
        .find_map(|tag| Language::from_tag(&tag.as_string()?))
}

fn languages(app: App) -> AnyView {
    let choices = || Language::ALL.map(|it| (it.own_name().into(), it)).into();
    let choose = move |it| app.change_settings(&|settings| settings.language = Some(it));
    select(|| text().language(), choices, Language::current, choose)
}

fn themes(app: App) -> AnyView {
    let choices = || {
        vec![
            (text().theme_system(), Theme::System),
            (text().theme_light(), Theme::Light),
            (text().theme_dark(), Theme::Dark),
        ]
    };
    let chosen = move || app.settings.get().theme;
    let choose = move |theme| app.change_settings(&|settings| settings.theme = theme);
    select(|| text().theme(), choices, chosen, choose)
}
