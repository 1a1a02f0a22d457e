//! The grid of inputs, in the ARIA grid pattern with one tab stop.

use gridproof_core::board::Boxes;
use gridproof_kit::prelude::*;
use web_sys::Element;

use crate::{
    checker::Checker,
    keyboard,
    paint::{Painter, Scene},
    pointer::Pointer,
    selection::{self, cell_of},
    state::App,
};

pub fn grid(app: App, checker: Checker) -> AnyView {
    let overlay = Memo::new(move |_| {
        let shown = app.solution_shown.get().then(|| checker.verdict.get());
        match shown.and_then(|verdict| verdict.together.ok()?.solution) {
            Some(solution) => Overlay::of_solution(&app.board.read(), &solution),
            None => app.overlay.get(),
        }
    });
    let board = NodeRef::<html::Div>::new();
    Effect::new(move |painter: Option<Painter>| {
        let mut painter = painter.unwrap_or_default();
        if let Some(board) = board.get() {
            paint(app, &mut painter, &board, &overlay.read());
        }
        painter
    });
    let pointer = Pointer::new(app);
    let on_focus = move |event: web_sys::FocusEvent| {
        // A tap that takes a cell out of a rule may also give it the focus.
        if let Some(cell) = cell_of(&event).filter(|&cell| selection::last(app) != Some(cell))
            && !app.is_drawing_rule.get_untracked()
        {
            selection::pick(app, cell, false);
        }
    };
    // How many cells the frame's width is shared among. Small rectangles keep the cells of a 9x9.
    let span = move || {
        let (sheet, margin) = (app.sheet.read(), usize::from(app.layers.read().margin));
        let is_in_threes = sheet.geometry().boxes() == Some(Boxes::CLASSIC);
        let least = if is_in_threes { 9 } else { 0 };
        (sheet.shape().columns().max(least) + 2 * margin).to_string()
    };
    view! {
        <div class="grid-frame">
            <div
                class="grid"
                node_ref=board
                style:--columns=move || app.sheet.read().shape().columns().to_string()
                style:--span=span
                style:--margin=move || app.layers.read().margin.to_string()
            >
                <svg class="underlay" aria-hidden="true" />
                <div
                    role="grid"
                    aria-multiselectable="true"
                    on:pointerdown=move |event| pointer.on_pointer_down(&event)
                    on:mousedown=move |event| pointer.on_mouse_down(&event)
                    on:pointermove=move |event| _ = pointer.on_move(&event)
                    on:touchmove=move |event| pointer.on_touch_move(&event)
                    on:contextmenu=move |event| pointer.on_context_menu(&event)
                    on:pointerup=move |_| pointer.on_release()
                    on:mouseup=move |_| pointer.on_release()
                    on:pointerleave=move |_| pointer.cancel()
                    on:focusin=on_focus
                    on:keydown=move |event| _ = keyboard::on_key(app, &event)
                    on:beforeinput=move |event| keyboard::on_before_input(app, &event)
                    on:input=move |event| keyboard::on_input(app, &event)
                    on:compositionend=move |event| keyboard::take_text(app, &event, event.data())
                />
                <svg class="annotations" aria-hidden="true" />
                <div class="line-numbers" aria-hidden="true" />
            </div>
        </div>
        <p class="print-only">{move || overlay.read().caption.clone()}</p>
    }
    .into_any()
}

fn paint(app: App, painter: &mut Painter, board: &Element, overlay: &Overlay) {
    let (session, selection) = (app.session.read(), app.selection.read());
    let sheet = session.sheet();
    let matching = match (app.held_key.get(), &selection[..]) {
        (Some(held), _) => held,
        (None, &[cell]) => sheet.digit(cell),
        _ => None,
    };
    let scene = Scene {
        sheet,
        overlay,
        layers: &app.layers.read(),
        selection: &selection,
        // A hint's tints are not to be mixed up with others.
        matching: matching.filter(|_| session.is_game() && overlay.tints.is_empty()),
        matches_marks: !app.is_typing.get(),
    };
    painter.paint(board, &scene);
}
