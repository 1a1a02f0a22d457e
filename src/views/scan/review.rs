//! The straightened picture under its reading, and the keys that mend a cell.

use gridproof_core::rules::StoredRule;
use gridproof_kit::prelude::*;
use gridproof_picture::{region_borders, view_box};
use gridproof_words::verdict::list;

use super::{photo::Photo, text};

pub fn review(photo: Photo, address: String) -> AnyView {
    // Another board, of any size, may be open while the card is hidden.
    let setting = Memo::new(move |_| {
        let setting = photo.host.sheet.read().clues().emptied();
        photo.is_on_the_board().then_some(setting)
    });
    let shape = Memo::new(move |_| setting.with(|it| it.as_ref().map(Board::shape)));
    let cells = move || {
        let cells = shape.get()?.cells();
        Some(cells.map(|cell| cell_button(photo, cell)).collect_view())
    };
    let columns = move || shape.get().map_or(1, |it| it.columns()).to_string();
    let standing = move || match photo.doubts.read().len() {
        0 => text().no_doubts(),
        count => text().check_these(&count),
    };
    let settled = move || {
        let cells = Some(photo.settled()).filter(|cells| !cells.is_empty())?;
        Some(gridproof_scan::words::text().settled(&list(cells)) + " ")
    };
    let is_grouped = |it: Board| !it.rules().is_empty() || it.geometry().boxes().is_none();
    let has_groups = move || setting.get().is_some_and(is_grouped);
    let has_keys = Memo::new(move |_| photo.has_keys());
    let crop = address.clone();
    let edit = button(|| text().change_rules(), move || edit(photo, Vec::new()));
    view! {
        <div class="stack" style:--columns=columns>
            <div class="scan-grid" class:grouped=has_groups>
                <img src=address alt=|| text().straightened() />
                {move || setting.with(|it| it.as_ref().map(outlines))}
                {cells}
            </div>
            {move || has_keys.get().then(|| keys(photo, crop.clone()))}
        </div>
        <p aria-live="polite">{standing}</p>
        <p class="muted small">
            {settled}
            {button(|| text().move_corners(), move || photo.is_placing.set(true)).class("link").view()}
            " · "
            {edit.class("link").view()}
        </p>
    }
    .into_any()
}

/// The rules and regions that were read, which the style sheet reduces to lines over the picture.
fn outlines(board: &Board) -> AnyView {
    let (layers, geometry) = (crate::rules::known(board).layers, board.geometry());
    let regions = (geometry.boxes().is_none()).then(|| region_borders(geometry));
    view! {
        <svg viewBox=view_box(board.shape()) aria-hidden="true">
            <g inner_html={layers.under + &layers.over} />
            <path class="regions" d=regions />
        </svg>
    }
    .into_any()
}

fn edit(photo: Photo, cells: Vec<Cell>) {
    photo.host.select_cells(cells);
    photo.host.send(Command::EditRules);
}

fn cage(photo: Photo, cell: Cell) -> Option<StoredRule> {
    let sheet = photo.host.sheet.read();
    let mut rules = sheet.clues().rules().stored().iter();
    (rules.find(|rule| rule.kind.ends_with("cage") && rule.cells.contains(&cell))).cloned()
}

/// A cell's digit, and whether it is an entry.
fn content(photo: Photo, cell: Cell) -> (Option<Digit>, bool) {
    let sheet = photo.host.sheet.read();
    match sheet.shape().contains(cell) {
        true => (sheet.digit(cell), sheet.entries()[cell].is_some()),
        false => (None, false),
    }
}

fn symbol(photo: Photo, digit: Digit) -> String {
    photo.host.sheet.read().symbol(digit)
}

fn describe(photo: Photo, cell: Cell) -> String {
    let mut content = match content(photo, cell) {
        (None, _) => text().cell_empty(&cell),
        (Some(digit), false) => text().cell_clue(&cell, &symbol(photo, digit)),
        (Some(digit), true) => text().cell_entry(&cell, &symbol(photo, digit)),
    };
    if let Some(sum) = cage(photo, cell).and_then(|cage| cage.numbers.first().copied()) {
        content = text().cell_caged(&content, &sum);
    }
    match photo.doubts.read().contains(&cell) {
        true if photo.settled().contains(&cell) => text().cell_settled(&content),
        true => text().cell_doubtful(&content),
        false => content,
    }
}

fn cell_button(photo: Photo, cell: Cell) -> AnyView {
    let is_doubtful = move || photo.doubts.read().contains(&cell);
    let sum = move || {
        let cage = cage(photo, cell).filter(|cage| cage.cells.iter().min() == Some(&cell))?;
        Some(cage.numbers.first()?.to_string())
    };
    let digit = move || match content(photo, cell) {
        (Some(digit), _) => symbol(photo, digit),
        (None, _) if is_doubtful() => "?".to_owned(),
        (None, _) => String::new(),
    };
    // The first choice puts the pad away, which moves the card.
    let choose = move |_| {
        (photo.wants_attention).set(photo.chosen.get_untracked().is_none());
        photo.chosen.set(Some(cell));
    };
    // The keyboard stops at the doubts, and mends any other cell in the main grid.
    view! {
        <button
            type="button"
            class:doubtful=is_doubtful
            class:played=move || content(photo, cell).1
            data-sum=sum
            tabindex=move || if is_doubtful() { "0" } else { "-1" }
            aria-label=move || describe(photo, cell)
            aria-pressed=move || truth(photo.chosen.get() == Some(cell))
            on:click=choose
        >
            <span>{digit}</span>
        </button>
    }
    .into_any()
}

/// They outlast the chosen cell, so that the keyboard keeps its place from doubt to doubt.
fn keys(photo: Photo, address: String) -> AnyView {
    let cell = Memo::new(move |_| photo.chosen.get().unwrap_or(Cell::new(0, 0)));
    let shown = Memo::new(move |_| content(photo, cell.get()));
    // What a digit put in an empty cell becomes: an entry, where there are others.
    let is_entry = RwSignal::new(false);
    Effect::new(move || {
        is_entry.set(match content(photo, cell.get()) {
            (Some(_), is_entry) => is_entry,
            (None, _) => photo.host.sheet.read().entries().clue_count() > 0,
        });
    });
    let confirm = move || (photo.host).apply(vec![Operation::Confirm(cell.get_untracked())]);
    let key = move |digit: Option<Digit>| {
        let mend = move || match digit == shown.get_untracked().0 {
            true => confirm(),
            false => photo.write(cell.get_untracked(), digit, is_entry.get_untracked()),
        };
        let label = move || digit.map_or_else(|| text().empty(), |digit| symbol(photo, digit));
        button(label, mend)
            .pressed(move || shown.get().0 == digit)
            .view()
    };
    let kind = move |as_entry: bool| {
        let choose = move || {
            is_entry.set(as_entry);
            if let (Some(digit), _) = shown.get_untracked() {
                photo.write(cell.get_untracked(), Some(digit), as_entry);
            }
        };
        let label = move || match as_entry {
            true => text().entry(),
            false => text().clue(),
        };
        button(label, choose)
            .pressed(move || is_entry.get() == as_entry)
            .view()
    };
    // The cell's cage or, in a jigsaw, its region.
    let group = Memo::new(move |_| {
        let (cell, geometry) = (cell.get(), photo.host.sheet.read().geometry().clone());
        let is_jigsaw = geometry.boxes().is_none() && geometry.shape().contains(cell);
        let region = is_jigsaw.then(|| Vec::from_iter(geometry.cells_of(geometry.box_of(cell))));
        let cage = cage(photo, cell).map(|cage| (true, cage.cells));
        cage.or(region.map(|cells| (false, cells)))
    });
    let change = button(
        move || match group.get() {
            Some((true, _)) => text().change_cage(),
            _ => text().change_region(),
        },
        move || edit(photo, group.get_untracked().unwrap_or_default().1),
    );
    let is_sure = move || !photo.doubts.read().contains(&cell.get());
    let digits = photo.host.sheet.read_untracked().geometry().digits();
    view! {
        <div class="stack" role="group" aria-labelledby="scan-cell">
            <div class="scan-cell row">
                <span class="scan-crop" style:--row=move || cell.get().row().to_string() style:--column=move || cell.get().column().to_string()>
                    <img src=address alt="" />
                </span>
                <strong id="scan-cell" aria-live="polite">{move || describe(photo, cell.get())}</strong>
                {[false, true].map(kind)}
            </div>
            <div class="actions" hidden=move || group.read().is_none()>
                {button(|| text().as_read(), confirm).hidden(is_sure).view()}
                {change.view()}
            </div>
            <div class="scan-keys">{digits.iter().map(Some).chain([None]).map(key).collect_view()}</div>
        </div>
    }
    .into_any()
}
