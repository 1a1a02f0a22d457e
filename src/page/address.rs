//! The address bar holds the sheet and the view, so a reload, Back and Forward work even without
//! storage.

use std::{cell::RefCell, rc::Rc};

use gridproof_formats::service::Unreadable;
use gridproof_kit::prelude::*;
use gridproof_saved::{Address, Arrival};

use crate::{reader::Previewed, state::App, words::text};

/// Browsers drop changes of address past an allowance; the least has been Safari's 100 in 30 s.
/// So a burst is written at once, and more at this pace.
const PACE_MS: f64 = 400.0;
const BURST: f64 = 20.0;

type Reading = Result<Board, Unreadable>;

#[derive(Default)]
struct Bar {
    written: Address,
    visits: u32,
    /// When the changes so far would have ended, at the steady pace.
    paid_until: f64,
    catch_up: Option<Timeout>,
}

thread_local! {
    static BAR: RefCell<Bar> = RefCell::default();
}

/// Opens what the address names, and keeps the two in step from then on.
pub fn restore(app: App) {
    arrive(app);
    _ = window_event_listener(ev::popstate, move |_| arrive(app));
    _ = window_event_listener(ev::pagehide, move |_| app.settle());
    // A phone may end a hidden page without a word.
    _ = window_event_listener(ev::visibilitychange, move |_| app.settle());
    Effect::new(move || {
        app.session.track();
        match app.awaited.get() {
            None => write(app),
            Some(address) if app.rules.get() == Progress::Done => {
                untrack(|| follow(app, address, None))
            }
            Some(_) => {}
        }
    });
}

fn write(app: App) {
    let session = app.session.read_untracked();
    // While the ticket leads to what is saved, the fragment can wait for a pause in the typing.
    let is_saved =
        BAR.with_borrow(|bar| bar.written.ticket == session.ticket()) && !session.is_refused();
    if app.is_typing.get() && is_saved {
        return;
    }
    let (address, visits) = (session.address(), session.visits());
    BAR.with_borrow_mut(|bar| {
        let is_visit = std::mem::replace(&mut bar.visits, visits) != visits;
        if address == bar.written {
            return;
        }
        let now = window().performance().map_or(0.0, |clock| clock.now());
        let wait = bar.paid_until - BURST * PACE_MS - now;
        if wait > 0.0 && !is_visit {
            bar.catch_up = Some(Timeout::new(wait as u32 + 1, move || app.settle()));
            return;
        }
        bar.paid_until = bar.paid_until.max(now) + PACE_MS;
        let location = window().location();
        let mut url =
            location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
        if !address.fragment.is_empty() {
            url = url + "#" + &address.fragment;
        }
        let ticket = address.ticket.as_str().into();
        _ = window().history().and_then(|history| match is_visit {
            true => history.push_state_with_url(&ticket, "", Some(&url)),
            false => history.replace_state_with_url(&ticket, "", Some(&url)),
        });
        bar.written = address;
    });
}

fn arrive(app: App) {
    let hash = window().location().hash().unwrap_or_default();
    let state = window().history().and_then(|history| history.state());
    let address = Address {
        fragment: hash.trim_start_matches('#').to_owned(),
        ticket: state
            .ok()
            .and_then(|state| state.as_string())
            .unwrap_or_default(),
    };
    app.reader.cancel();
    follow(app, address, None);
}

/// Links that people write themselves may hold a board in any format. Such a link is followed a
/// second time, with its `reading`.
fn follow(app: App, address: Address, reading: Option<Reading>) {
    let formats = |_: &str| reading.as_ref()?.as_ref().ok().cloned();
    let arrival = RefCell::new(Arrival::Plain);
    app.change(&|session| _ = arrival.replace(session.arrive(&address, &formats)));
    BAR.with_borrow_mut(|bar| {
        bar.visits = app.session.read_untracked().visits();
        bar.written = address.clone();
    });
    let arrival = arrival.into_inner();
    let waits = arrival == Arrival::NeedsRules && app.rules.get_untracked() != Progress::Done;
    app.awaited.set(waits.then(|| address.clone()));
    match (arrival, reading) {
        (Arrival::Unreadable(board), None) => {
            let take = move |outcome: Previewed| match outcome {
                Ok(preview) => {
                    let clues = preview.first.map(|record| record.sheet.clues().clone());
                    follow(app, address.clone(), Some(clues));
                }
                Err(notice) => app.tell(notice),
            };
            app.notice.set(None);
            app.reader.text(&board, true, Rc::new(take));
        }
        (arrival, reading) => app.notice.set(notice(app, arrival, reading)),
    }
}

fn notice(app: App, arrival: Arrival, reading: Option<Reading>) -> Option<Notice> {
    let offer = |sheet: Sheet, label: &dyn Fn() -> String| {
        Notice::news(|| text().game_saved()).offering(label, sheet)
    };
    Some(match arrival {
        Arrival::Plain | Arrival::NeedsRules => return None,
        Arrival::Resumed => {
            let bare = app.sheet.read_untracked().without_work();
            offer(bare, &|| text().start_afresh())
        }
        Arrival::AlsoSaved(sheet) => offer(sheet, &|| text().go_on()),
        Arrival::CluesOnly => Notice::problem(|| text().link_work_damaged()),
        Arrival::Unreadable(_) => {
            let refusal = reading?.err()?;
            Notice::problem(|| text().link_unreadable(&refusal.message.get()))
        }
        Arrival::Damaged => Notice::problem(|| text().link_unreadable(&"")),
    })
}
