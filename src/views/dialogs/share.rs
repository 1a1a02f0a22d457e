//! The board as a link, as a picture and on paper.

use gridproof_interface::verdict::{Fact, Verdict};
use gridproof_kit::prelude::*;
use gridproof_words::verdict;

use super::{png, text};
use crate::{
    print::{self, Figure, Part},
    rules,
};

/// Conflicts beyond these are left to the drawing.
const CONFLICTS_LISTED: usize = 8;

pub fn address(sheet: &Sheet, view: View) -> String {
    let page = window().location().href().unwrap_or_default();
    let page = page.split('#').next().unwrap_or_default();
    format!("{page}#{}", view.link(sheet, ""))
}

pub fn share(host: Host) -> AnyView {
    let with_work = RwSignal::new(false);
    let outcome = RwSignal::new(String::new());
    let has_work = move || host.sheet.read().has_work();
    let is_played = move || host.view.get() == View::Play;
    let shared = Memo::new(move |_| {
        let mut sheet = host.sheet.get();
        if !with_work.get() {
            sheet = sheet.without_work();
            sheet.set_locked(false);
        }
        sheet.set_locked(sheet.is_locked() || is_played());
        sheet
    });
    // From Play the puzzle arrives as a game, with no solution on offer.
    let address = move || {
        address(
            &shared.read(),
            if is_played() { View::Play } else { View::Check },
        )
    };
    Effect::new(move || {
        shared.track();
        outcome.set(String::new());
    });
    // The picture and the paper hold what the link does. What is drawn may speak of the work.
    let leaves_work_out = move || has_work() && !with_work.get();
    let drawn = move || match leaves_work_out() {
        true => (shared.get(), Overlay::default()),
        false => (host.sheet.get(), overlay(host)),
    };
    let lines = move || {
        let mut verdict = host.verdict.get();
        if leaves_work_out() {
            verdict.together = verdict.puzzle.clone();
        }
        // A game's picture has no verdict, which would give a wrong entry away.
        let verdict = Some(verdict).filter(|it| !is_played() && it.together.is_ok());
        let (sheet, overlay) = drawn();
        lines(&sheet, &overlay, verdict)
    };
    let title = move || rules::known(host.sheet.read().clues()).heading;
    let can_be_shown = Signal::derive(move || rules::can_be_shown(host.sheet.read().clues()));
    let printed = move || {
        let (sheet, mut overlay) = drawn();
        overlay.numbers_lines = !is_played();
        let figure = Figure {
            content: Ok((sheet, overlay)),
            title: title(),
            level: None,
            paragraphs: if can_be_shown.get() {
                lines()
            } else {
                Vec::new()
            },
        };
        let part = Part {
            heading: String::new().into(),
            figures: vec![figure],
            to_a_page: 1,
            is_numbered: false,
        };
        view! { <div data-paper="any">{print::pages(vec![part])}</div> }
    };
    host.fill(Slot::Paper, &|| printed.into_any());
    let copy_link = move || {
        let address = address();
        spawn_local(async move {
            outcome.set(match transfer::copy(&address).await {
                true => text().link_copied(),
                false => text().copy_by_hand(),
            });
        });
    };
    let svg = move || {
        let (sheet, overlay) = drawn();
        let lines = Vec::from_iter(title().into_iter().chain(lines()));
        let overlay = rules::completed(overlay, &sheet);
        let poster = gridproof_picture::poster(&sheet, &overlay, &lines[0], &lines[1..]);
        transfer::text_blob(&poster, "image/svg+xml")
    };
    let thumbnail = move || {
        let (sheet, overlay) = drawn();
        rules::picture(&sheet, overlay)
    };
    let save_png = move || {
        let svg = svg();
        spawn_local(async move {
            match png::from_svg(&svg).await {
                Ok(png) => transfer::download("gridproof.png", &png),
                Err(_) => outcome.set(text().png_failed()),
            }
        });
    };
    view! {
        <label class="field">
            <span>{|| text().link()}</span>
            <input readonly prop:value=address on:focus:target=|event| event.target().select() />
        </label>
        {move || has_work().then(|| checkbox(|| text().include_work(), with_work))}
        <div class="actions">
            {button(|| text().copy_link(), copy_link).class("button primary").view()}
            <span aria-live="polite">{outcome}</span>
        </div>
        <p class="muted">{|| text().link_privacy()}</p>
        <h3>{move || if is_played() || leaves_work_out() { text().picture_plain() } else { text().picture() }}</h3>
        <div class="share-picture">
            {thumbnail}
            <div class="stack" hidden=move || !can_be_shown.get()>
                {button(|| text().save_svg(), move || transfer::download("gridproof.svg", &svg())).view()}
                {button(|| text().save_png(), save_png).view()}
                {print::print_button(can_be_shown)}
            </div>
        </div>
    }
    .into_any()
}

/// What the main grid shows.
fn overlay(host: Host) -> Overlay {
    match host.check.get().and_then(|check| check.solution) {
        Some(solution) if host.solution_shown.get() => {
            Overlay::of_solution(&host.board.read(), &solution)
        }
        _ => host.overlay.get(),
    }
}

/// What stands under the grid. It starts as the page does: what was not read, and then the verdict's facts.
fn lines(sheet: &Sheet, overlay: &Overlay, verdict: Option<Verdict>) -> Vec<String> {
    let board = sheet.board();
    let said = |fact: Fact| match fact.scope {
        Some(scope) => format!("{} ({scope})", fact.headline),
        None => fact.headline,
    };
    let mut lines =
        Vec::from_iter((!board.unread().is_empty()).then(|| verdict::not_read(board.unread())));
    lines.extend(verdict::in_doubt(sheet));
    lines.push(match &verdict {
        Some(verdict) => verdict.facts(sheet, false).map(said).join(" · "),
        None => gridproof_kit::words::progress(sheet),
    });
    if let Some(Verdict { puzzle, together }) = verdict {
        let enclosed = puzzle.ok().and_then(|check| check.enclosed);
        lines.extend(enclosed.map(verdict::enclosed));
        let conflicts = together.iter().flat_map(|check| &check.conflicts);
        lines.extend(conflicts.take(CONFLICTS_LISTED).map(verdict::conflict));
    }
    let portrait = rules::known(&board);
    lines.extend([portrait.broken, portrait.sentences].concat());
    lines.extend(verdict::shape_note(&board));
    lines.extend(Some(overlay.caption.clone()).filter(|caption| !caption.is_empty()));
    lines
}
