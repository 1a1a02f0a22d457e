//! The content of the toolbar's Size menu.

use gridproof_core::board::{Boxes, Geometry, Shape};
use gridproof_kit::prelude::*;
use gridproof_words::verdict;

use crate::{play::words::text, rules};

const COMMON_SIDES: [usize; 6] = [9, 4, 6, 12, 16, 25];

/// A geometry on offer, under its name.
type Choice = (String, Geometry);

pub fn view(host: Host) -> AnyView {
    let geometry = Memo::new(move |_| host.sheet.read().geometry().clone());
    // A 9x9 is both a square and a rectangle of 3x3 boxes, so it takes a choice to tell which.
    let wants_rectangle = RwSignal::new(false);
    let is_rectangle = Memo::new(move |_| {
        let geometry = geometry.read();
        geometry.boxes() == Some(Boxes::CLASSIC)
            && (wants_rectangle.get() || !geometry.is_classic())
    });
    let side = move || geometry.read().shape().rows();
    let square = move |length: usize| {
        let is_chosen = move || side() == length && !is_rectangle.get();
        view! { <option value=length prop:selected=is_chosen>{format!("{length}×{length}")}</option> }
    };
    let choose = move |value: String| {
        let square = Geometry::square(value.parse().unwrap_or(0)).ok();
        wants_rectangle.set(square.is_none());
        let shape = geometry.read_untracked().shape();
        let in_threes = |length: usize| length.next_multiple_of(3);
        let rectangle = Geometry::in_threes(in_threes(shape.rows()), in_threes(shape.columns()));
        if let Some(chosen) = square.or(rectangle.ok()) {
            resize(host, chosen);
        }
    };
    let others = Geometry::SQUARE_SIDES.filter(|side| !COMMON_SIDES.contains(side));
    let select = move |label: Label, choices: fn(Shape) -> Vec<Choice>| {
        let choices = move || {
            let present = geometry.get();
            let mut choices = choices(present.shape());
            choices.extend((present.boxes().is_none()).then(|| (text().size_irregular(), present)));
            choices
        };
        select(
            label,
            choices,
            move || geometry.get(),
            move |it| resize(host, it),
        )
    };
    let rows = |shape: Shape| lengths(&|rows| (rows, shape.columns()));
    let columns = |shape: Shape| lengths(&|columns| (shape.rows(), columns));
    let details = move || match is_rectangle.get() {
        true => vec![
            select(|| text().size_rows(), rows),
            select(|| text().size_columns(), columns),
        ],
        false => vec![select(|| text().size_boxes(), boxes)],
    };
    let symbols = move || (geometry.read().digit_count() > 9).then(|| symbols(host));
    view! {
        <label class="field">
            <span>{|| text().size_board()}</span>
            <select on:change:target=move |event| choose(event.target().value())>
                <optgroup label=|| text().size_common()>{COMMON_SIDES.map(square)}</optgroup>
                <optgroup label=|| text().size_other()>
                    <option value="rectangle" prop:selected=is_rectangle>{|| text().size_rectangle()}</option>
                    {others.map(square).collect_view()}
                </optgroup>
            </select>
        </label>
        {details}
        {symbols}
    }
    .into_any()
}

/// Digits over 9, as letters or as numbers.
fn symbols(host: Host) -> AnyView {
    let choices = move || {
        let highest = host.sheet.read().geometry().digits().iter().last();
        let (letter, number) = highest.map_or(('9', 9), |it| (it.to_char(), it.get()));
        vec![
            (format!("1–{letter}"), false),
            (format!("1–{number}"), true),
        ]
    };
    let chosen = move || host.sheet.read().is_in_numbers();
    let choose = move |in_numbers| host.apply(vec![Operation::InNumbers(in_numbers)]);
    select(|| text().size_digits(), choices, chosen, choose)
}

fn lengths(shape_with: &dyn Fn(usize) -> (usize, usize)) -> Vec<Choice> {
    let choice = |length: usize| {
        let (rows, columns) = shape_with(length);
        Some((length.to_string(), Geometry::in_threes(rows, columns).ok()?))
    };
    (1..=Shape::MAX_SIDE).filter_map(choice).collect()
}

/// Boxes of one row are no boxes at all, and those of one column would be the same again.
fn boxes(shape: Shape) -> Vec<Choice> {
    let side = shape.rows();
    let choice = |rows: usize| {
        let name = match rows {
            1 => text().size_no_boxes(),
            _ => verdict::shape(Shape::new(rows, side / rows)?),
        };
        let (rows, columns) = (rows as u8, (side / rows) as u8);
        let geometry = Geometry::new(side, side, Boxes { rows, columns }).ok()?;
        Some((name, geometry))
    };
    let heights = (1..side).filter(|&rows| side.is_multiple_of(rows));
    heights.filter_map(choice).collect()
}

fn resize(host: Host, geometry: Geometry) {
    let before = host.board.get_untracked();
    let mut sheet = host.sheet.get_untracked();
    let Some(operation) = rules::regrouping(&sheet, geometry) else {
        return;
    };
    sheet.apply(&operation);
    host.apply(vec![operation]);
    let after = sheet.board();
    let dropped = before.clue_count() - after.clue_count();
    let loses_rules = !before.is_bare() && after.is_bare();
    let loses_regions = before.geometry().boxes().is_none() && after.geometry().boxes().is_some();
    if dropped > 0 || loses_rules || loses_regions {
        host.tell(Notice::news(|| {
            let digits = (dropped > 0).then(|| text().dropped_digits(&dropped));
            let rules = loses_rules.then(|| text().dropped_rules());
            let regions = loses_regions.then(|| text().dropped_regions());
            Vec::from_iter([digits, rules, regions].into_iter().flatten()).join(" ")
        }));
    }
}
