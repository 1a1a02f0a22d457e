//! The content of the toolbar's Copy menu.

use gridproof_formats::{Output, words};
use gridproof_kit::prelude::*;

use crate::dialogs::{share::address, text};

pub fn view(host: Host) -> AnyView {
    let with_solution = RwSignal::new(true);
    let copied = move || {
        let solution = host.check.get().and_then(|check| check.solution);
        let is_wanted = host.solution_shown.get() && with_solution.get();
        (solution.filter(|_| is_wanted)).unwrap_or_else(|| host.board.get())
    };
    let item = |output| {
        let name = move || words::output_name(output);
        let write = move || match gridproof_formats::write(&untrack(copied), output) {
            Ok(written) => copy(host, written, name),
            Err(error) => host.tell(Notice::problem(|| {
                text().copy_a_link(&words::write_problem(&error))
            })),
        };
        button(name, write).view()
    };
    let link = || text().link();
    let copy_link = move || {
        copy(
            host,
            address(&host.sheet.get_untracked(), View::Check),
            link,
        )
    };
    view! {
        {Vec::from(Output::ALL.map(item))}
        {button(link, copy_link).view()}
        {move || host.solution_shown.get().then(|| checkbox(|| text().with_solution(), with_solution))}
    }
    .into_any()
}

fn copy(host: Host, written: String, name: impl Fn() -> String + 'static) {
    spawn_local(async move {
        host.tell(match transfer::copy(&written).await {
            true => Notice::news(|| text().copied(&name())),
            false => Notice::problem(|| text().copy_refused()),
        });
    });
}
