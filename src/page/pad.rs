//! The digit pad, which stands in for a phone's keyboard.

use gridproof_core::board::{Pen, UnitKind};
use gridproof_interface::typing::Key;
use gridproof_kit::prelude::*;

use crate::{state::App, typing, words::text};

pub fn pad(app: App) -> AnyView {
    let holds_keys = Memo::new(move |_| typing::holds_keys(app));
    let labels = Memo::new(
        move |_| match (app.is_drawing_rule.get(), app.sheet.read()) {
            (true, _) => Vec::from_iter("1234567890".chars().map(String::from)),
            (_, sheet) => {
                Vec::from_iter(sheet.geometry().digits().iter().map(|it| sheet.symbol(it)))
            }
        },
    );
    let count = move || labels.read().len() + 1;
    // The digits that a game has no more room for.
    let finished = Memo::new(move |_| {
        let (board, mut counts) = (app.board.read(), [0; Digit::MAX]);
        (board.digits().iter().flatten()).for_each(|digit| counts[digit.index()] += 1);
        let (most, is_game) = (
            board.geometry().unit_count(UnitKind::Box),
            app.is_game.get(),
        );
        counts.map(|count| is_game && count >= most)
    });
    let keys = move || {
        let digits = (1..).map(Digit::new).zip(labels.get());
        let all = digits.chain([(None, "Backspace".into())]);
        Vec::from_iter(all.map(|(digit, name)| key(app, digit, name, holds_keys.get(), finished)))
    };
    view! {
        <div
            class=move || match app.pen.get() {
                Pen::Digit => "pad",
                Pen::Corner => "pad pencil corner",
                Pen::Centre => "pad pencil",
            }
            style:--keys=move || count().to_string()
            style:--in-a-row=move || in_a_row(count()).to_string()
            role="group"
            aria-label=|| text().digit_pad()
            // Keeps the focus in the grid, so that the arrow keys go on working.
            on:mousedown=|event| event.prevent_default()
        >
            {keys}
        </div>
    }
    .into_any()
}

/// On a phone: even rows of keys wide enough for a thumb.
fn in_a_row(keys: usize) -> usize {
    keys.div_ceil(if keys <= 7 {
        1
    } else {
        keys.div_ceil(9).max(2)
    })
}

/// `name` is a digit's label, and what the rules editor gets.
fn key(
    app: App,
    digit: Option<Digit>,
    name: String,
    is_held: bool,
    finished: Memo<[bool; Digit::MAX]>,
) -> AnyView {
    let typed = digit.map_or(Key::Erase, |digit| Key::Digit(digit, None));
    let symbol = name.clone();
    let press = move || match is_held {
        _ if typing::give_to_rule(app, &name) => {}
        true => (app.held_key).update(|held| *held = Some(digit).filter(|_| *held != Some(digit))),
        false => typing::press(app, typed),
    };
    let label = move || digit.map_or_else(|| text().erase(), |_| symbol.clone());
    let mut key = button(label, press).class("key");
    if digit.is_none() {
        key = key.icon(icon::ERASE).class("key icon-only");
    }
    if is_held {
        key = key.pressed(move || app.held_key.get() == Some(digit));
    }
    let is_finished = move || digit.is_some_and(|digit| finished.read()[digit.index()]);
    view! { <div class:finished=is_finished>{key.view()}</div> }.into_any()
}
