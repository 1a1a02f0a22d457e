use gridproof_kit::prelude::*;

use super::text;

pub fn help() -> AnyView {
    let shortcuts = [
        (&["←", "↑", "↓", "→"][..], text().keys_move()),
        (&["Home", "End"], text().keys_row_ends()),
        (&["Shift+←↑↓→"], text().keys_select()),
        (&["1–9"], text().keys_digit()),
        (&[".", "0", "␣"], text().keys_blank()),
        (&["Delete"], text().keys_erase()),
        (&["Shift+1–9"], text().keys_mark()),
        (&["Ctrl+1–9"], text().keys_candidate()),
        (&["P", "X"], text().keys_pencil()),
        (&["Ctrl+V"], text().keys_paste()),
        (&["Ctrl+Z"], gridproof_kit::words::text().undo()),
        (&["Ctrl+Shift+Z"], gridproof_kit::words::text().redo()),
        (&["?"], text().keys_help()),
    ];
    let row = |(keys, effect): (&[&'static str], String)| {
        view! {
            <dt>{keys.iter().map(|&key| view! { <kbd>{key}</kbd> }).collect_view()}</dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <h3>{text().reading_title()}</h3>
        <p>{text().valid_is_not_solvable()}</p>
        <p>{text().cell_names()}</p>
        <p>{text().locking()}</p>
        <h3>{text().shortcuts()}</h3>
        <dl class="shortcuts">{shortcuts.into_iter().map(row).collect_view()}</dl>
        <p class="muted">{text().on_mac()}</p>
    }
    .into_any()
}
