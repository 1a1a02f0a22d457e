//! Fetches the views once the first verdict is in, and the rules' module on first use, and keeps them
//! told of the page's state.

use gridproof_core::answer::Likeness;
use gridproof_interface::verdict::{Pending, Verdict};
use gridproof_kit::{
    bridge::{self, Snapshot},
    prelude::*,
    rules,
};
use gridproof_words::Language;
use gridproof_workers::wire;
use wasm_bindgen::closure::Closure;

use crate::{checker::Checker, input, record, selection, state::App, words::text};

pub fn views(app: App, checker: Checker) -> AnyView {
    let is_asked_of_rules = RwSignal::new(false);
    _ = window_event_listener_untyped(rules::WANTED, move |_| is_asked_of_rules.set(true));
    let needs_views = move || app.view.get() != View::Check || app.dialog.get().is_some();
    let needs_rules = move || app.edits_rules.get() || !app.is_drawn.get();
    let views_are_due =
        move || needs_views() || checker.pending() != Some(Pending::Checking) || needs_rules();
    attach(app, checker, "views", app.views, Box::new(views_are_due));
    let rules_are_due = move || needs_rules() || is_asked_of_rules.get();
    attach(app, checker, "rules", app.rules, Box::new(rules_are_due));
    // Undo may now reach the steps that hold rules.
    Effect::new(move || app.rules.with(|_| app.session.notify()));

    let modules = [app.views, app.rules];
    let retry = retry_button(move || app.load_again()).labelled(|| text().load_again());
    let is_late = move || {
        app.views.get() == Progress::Waiting && needs_views()
            || app.rules.get() == Progress::Waiting && needs_rules()
    };
    view! {
        <p class="muted belated" hidden=move || !is_late()>{|| text().loading()}</p>
        <p class="note" hidden=move || modules.iter().all(|it| it.get() != Progress::Failed)>
            {|| text().views_failed()} " " {retry.class("link").view()}
        </p>
        {app.slot(Slot::View, "views")}
    }
    .into_any()
}

fn attach(
    app: App,
    checker: Checker,
    name: &'static str,
    progress: RwSignal<Progress>,
    is_due: Box<dyn Fn() -> bool>,
) {
    let fetch = move || {
        is_due().then(|| {
            let slots = app.slots.get_value().map(|slot| slot.get_untracked());
            let slots = slots.iter().flatten().collect();
            let obey = Closure::<dyn Fn(JsValue)>::new(move |message| obey(app, checker, &message));
            bridge::load_module(name, &slots, &obey.into_js_value())
        })
    };
    bridge::attach(progress, fetch, move |receiver| {
        app.file.track();
        let file = app.file.write_untracked().take_if(|_| name == "views");
        let file = file.map_or(JsValue::UNDEFINED, Into::into);
        bridge::send(receiver, &snapshot(app, checker), &file);
    });
}

fn snapshot(app: App, checker: Checker) -> Snapshot {
    // The views explain a verdict only once typing pauses, and need not hear of each before that.
    let verdict = match app.is_typing.get() {
        true => Verdict {
            together: Err(Pending::Checking),
            ..checker.verdict.get_untracked()
        },
        false => checker.verdict.get(),
    };
    Snapshot {
        sheet: app.sheet.get(),
        verdict,
        claim: record::about_the_board(app, |opened| opened.claim),
        solution_shown: app.solution_shown.get(),
        selection: app.selection.get(),
        view: app.view.get(),
        places: app.session.read().places().clone(),
        is_game: app.is_game.get(),
        milliseconds_played: app.milliseconds_played(),
        hides_timer: app.settings.get().hides_timer,
        edits_rules: app.edits_rules.get(),
        dialog: app.dialog.get(),
        language: Language::current(),
    }
}

fn obey(app: App, checker: Checker, message: &JsValue) {
    let (bytes, attachment) = wire::unpack(message);
    match wire::decode(&bytes).0 {
        Command::Apply(operations) => app.apply(&operations),
        Command::Open(sheet) => app.open(sheet),
        Command::OpenInCheck(sheet) => app.open_in_check(sheet),
        Command::OpenRecord(it) => record::open(app, *it, Likeness::Unrelated),
        Command::Play(clues) => _ = app.change(&|session| session.play(clues.clone())),
        Command::Resume(key) => _ = app.change(&|session| _ = session.resume(&key)),
        Command::Undo => app.undo(),
        Command::GoBack { solution } => _ = app.change(&|session| session.go_back(&solution)),
        Command::CancelOrRetry => checker.cancel_or_retry(),
        Command::LoadAgain => app.load_again(),
        Command::Spend { milliseconds } => app.spend(milliseconds),
        Command::HideTimer(hides) => app.change_settings(&|settings| settings.hides_timer = hides),
        Command::Select(cells) => selection::set(app, cells),
        Command::Show(view) => app.show(view),
        Command::Place(view, place) => app.session.write().set_place(view, place),
        Command::Layers(layers) => app.layers.set(layers),
        Command::EditRules => app.edits_rules.set(true),
        Command::CloseDialog => app.dialog.set(None),
        Command::HideSolution => app.solution_shown.set(false),
        Command::Draw(overlay) => app.overlay.set(overlay),
        Command::Mode(mode, is_on) => app.set_mode(mode, is_on),
        Command::Notify(notice) => app.tell(notice),
        Command::ReadFile => input::read_file(app, attachment.unchecked_into()),
    }
}
