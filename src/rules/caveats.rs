//! What leads the verdict: the parts that were not read, what was assumed, and an enclosed solution that differs.

use gridproof_core::verdict::Enclosed;
use gridproof_kit::{prelude::*, rules::take_as_whole, words::dotted};
use gridproof_variants::{drawings, words};
use gridproof_words::verdict;

use crate::{showing, text};

pub fn caveats(host: Host) -> AnyView {
    let setting = Memo::new(move |_| host.board.read().emptied());
    host.mode(Mode::Unprintable, move || {
        !showing::can_be_shown(&setting.read())
    });
    let unread = move || {
        let board = Some(setting.get()).filter(|board| !board.unread().is_empty())?;
        let not_read = verdict::not_read(board.unread());
        if board.is_taken_as_whole() {
            let line = view! { <p class="caveat muted small">{text().taken_as_whole()} " " {not_read}</p> };
            return Some(line.into_any());
        }
        // In a game these stand with the rules and in Play's card.
        let details = || (quotes(showing::prose(&board).1), take_as_whole(host).view());
        let card = view! {
            <div class="caveat note stack">
                <strong>{not_read}</strong>
                {(!host.is_game.get()).then(details)}
            </div>
        };
        Some(card.into_any())
    };
    let differs = Memo::new(move |_| {
        let check = host.verdict.get().puzzle;
        check.is_ok_and(|check| check.enclosed == Some(Enclosed::Differs))
    });
    let enclosed = move || {
        let said = differs.get().then(|| verdict::enclosed(Enclosed::Differs));
        said.map(|said| view! { <p class="caveat note">{said}</p> })
    };
    // For a game on a small screen, where the legend is out of sight.
    let kinds = move || {
        let board = host.is_game.get().then(|| setting.get())?;
        let names = dotted([showing::heading(&board), showing::kind_names(&board)])?;
        Some(view! { <small class="kinds" aria-hidden="true">{names}</small> })
    };
    let assumed = move || {
        let sentence = words::assumed(&setting.read())?;
        let take_back = move || {
            let bare = drawings::without_assumptions(&setting.read_untracked());
            host.apply(vec![Operation::Setting(bare)]);
        };
        let take_back = button(|| text().assume_nothing(), take_back)
            .class("link")
            .hidden(move || host.is_game.get());
        Some(view! { <p class="caveat assumed note info">{sentence} " " {take_back.view()}</p> })
    };
    (unread, assumed, enclosed, kinds).into_any()
}

pub(super) fn quotes(prose: impl IntoIterator<Item = String>) -> AnyView {
    let quote = |prose| view! { <blockquote tabindex="0">{prose}</blockquote> };
    prose.into_iter().map(quote).collect_view().into_any()
}
