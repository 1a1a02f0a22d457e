//! The scrolling table. A fixed set of rows stays in view, and the scroll position chooses which
//! records they show, so a million cost no more than ten and the focus is never lost.

use gridproof_batch::{
    BatchService, Class, Reply, Request, Summary,
    words::{self, text},
};
use gridproof_formats::{Reading, Record, words::doubts};
use gridproof_kit::{prelude::*, words::dotted};
use gridproof_words::verdict;

use super::{in_turn, look, number, session::Session};

const ROWS: usize = 10;
/// Browsers cap an element's height, so beyond this a row of scrolling passes several records.
const MOST_SCROLLED_ROWS: usize = 160_000;
/// Rows that only fly by are not worth rating.
const RATING_DELAY_MS: u32 = 150;

#[derive(Clone, PartialEq)]
struct Shown {
    place: usize,
    reading: Reading,
    summary: Summary,
}

impl Shown {
    fn has_rating(&self) -> bool {
        let is_on_the_scale = |record: &Record| gridproof_hints::is_rated(&record.board);
        self.summary.puzzle == Some(Status::Unique)
            && self.reading.as_ref().is_ok_and(is_on_the_scale)
    }
}

pub fn table(session: Session) -> AnyView {
    let frame = NodeRef::<html::Div>::new();
    let scrolled = RwSignal::new(0);
    let count = session.count_shown();
    let hidden_rows = move || count.get().saturating_sub(ROWS);
    let first = Memo::new(move |_| scrolled.get().min(hidden_rows()));
    let places = Memo::new(move |_| {
        let places =
            session.with_results(|results| results.window(session.filter.get(), first.get(), ROWS));
        // A record that is searched for longer may change its verdict.
        let stopped = session.with_results(|results| results.total(|tally| tally.stopped));
        (
            (session.generation.get(), stopped, session.is_busy()),
            places,
        )
    });
    let shown = Memo::new(move |_| {
        let show = |place| {
            let (reading, summary) = untrack(|| session.with_results(|it| it.record(place)))?;
            Some(Shown {
                place,
                reading,
                summary,
            })
        };
        Vec::from_iter(places.get().1.into_iter().filter_map(show))
    });
    rate_when_still(session, shown);

    let problem = RwSignal::new(None);
    Effect::new(move || {
        session.filter.track();
        session.generation.track();
        frame.get().inspect(|frame| frame.set_scroll_top(0));
        scrolled.set(0);
        problem.set(None);
    });
    let on_scroll = move |_| {
        if let Some(frame) = frame.get_untracked() {
            let range = f64::from(frame.scroll_height() - frame.client_height());
            // A zoomed page stops a fraction of a pixel short of the end.
            let fraction = (f64::from(frame.scroll_top()) / (range - 1.0).max(1.0)).min(1.0);
            scrolled.set((fraction * untrack(hidden_rows) as f64).round() as usize);
        }
    };
    let rows = (0..ROWS).map(|slot| {
        let record = Memo::new(move |_| shown.read().get(slot).cloned());
        let is_filled = Memo::new(move |_| record.read().is_some());
        let filled_row = move || {
            is_filled
                .get()
                .then(|| row(session, record, move || first.get() + slot, problem))
        };
        in_turn(slot + 1, move || filled_row.into_any())
    });
    view! {
        <div class="stack">
            <div
                class="batch-table"
                role="region"
                tabindex="0"
                aria-label=move || text().boards()
                node_ref=frame
                on:scroll=on_scroll
                style:--shown=move || count.get().clamp(1, ROWS).to_string()
                style:--hidden=move || hidden_rows().min(MOST_SCROLLED_ROWS).to_string()
            >
                <div class="extent">
                    <div class="pinned">
                        <table aria-rowcount=move || count.get() + 1>
                            <thead>
                                <tr aria-rowindex="1">
                                    <th scope="col" class="place">{|| text().place()}</th>
                                    <th scope="col">{|| text().board()}</th>
                                    <th scope="col" class="outcome">{|| text().verdict()}</th>
                                    <th scope="col" class="rating" title=move || text().rating_scale()>
                                        {|| text().rating()}
                                    </th>
                                </tr>
                            </thead>
                            <tbody>{rows.collect_view()}</tbody>
                        </table>
                        {move || (count.get() == 0).then(|| view! { <p class="muted">{text().none_with_verdict()}</p> })}
                    </div>
                </div>
            </div>
            <div aria-live="polite">
                {move || problem.get().map(|error| view! { <p class="note">{gridproof_formats::words::problem(&error)}</p> })}
            </div>
        </div>
    }
    .into_any()
}

fn row(
    session: Session,
    shown: Memo<Option<Shown>>,
    index: impl Fn() -> usize + Send + 'static,
    problem: RwSignal<Option<gridproof_formats::ReadError>>,
) -> AnyView {
    let summary =
        Memo::new(move |_| (shown.read().as_ref()).map_or_else(Summary::default, |it| it.summary));
    let class = move || summary.get().leading();
    let place = move || shown.read().as_ref().map_or(0, |shown| shown.place);
    let reading = move || shown.get().map(|shown| shown.reading);
    let activate = move |_| match untrack(reading) {
        Some(Ok(record)) => {
            let described = gridproof_formats::DescribedSheet::of(record);
            session.host.send(Command::OpenRecord(Box::new(described)));
        }
        Some(Err(error)) => problem.set(Some(error)),
        None => {}
    };
    let description = move || {
        reading().map(|reading| match reading {
            Ok(record) => describe_board(record, summary.get()),
            Err(error) => {
                view! { <span class="cause">{gridproof_formats::words::problem(&error)}</span> }
                    .into_any()
            }
        })
    };
    let rating = move || match session.with_results(|results| results.rating(place())) {
        Some(rating) => rating.to_string(),
        None if shown.read().as_ref().is_some_and(Shown::has_rating) => "…".into(),
        None => String::new(),
    };
    view! {
        <tr aria-rowindex=move || index() + 2 data-outcome=move || class().id() data-tone=move || look(class()).0 on:click=activate>
            <td class="place">{move || number(place() + 1)}</td>
            <td>
                <button>{description}</button>
            </td>
            <td class="outcome">
                <span>{move || icon(look(class()).1)} {move || words::class(class())}</span>
            </td>
            <td class="rating">{rating}</td>
        </tr>
    }
    .into_any()
}

fn describe_board(record: Record, summary: Summary) -> AnyView {
    let (board, portrait) = (&record.board, crate::rules::known(&record.board));
    let doubt = (doubts(&record).into_iter().next())
        .or_else(|| verdict::in_doubt(record.work.as_ref()?))
        .or(portrait.assumed);
    let has_warning = doubt.is_some() || board.is_partly_read();
    // The answer's result leads, so the verdict on its puzzle goes here.
    let status = summary.puzzle.filter(|_| summary.answer.is_some());
    let facts = dotted([
        doubt,
        portrait.kinds,
        status.map(|status| words::class(Class::Puzzle(status))),
        Some(text().board_facts(
            &number(record.line),
            &verdict::shape(board.shape()),
            &verdict::clues(board.clue_count()),
        )),
    ]);
    let is_untitled = record.title.is_none();
    let name = record.title.unwrap_or_else(|| board.to_string());
    view! {
        <span class="name" class:notation=is_untitled>{name}</span>
        " "
        <span class="facts" class:doubt=has_warning>{facts}</span>
    }
    .into_any()
}

/// Rates the rows in view in a worker of their own, which never holds up the verdicts.
fn rate_when_still(session: Session, shown: Memo<Vec<Shown>>) {
    let rater = Task::<BatchService>::default();
    let rate = move |boards: Vec<(usize, Board)>| {
        rater.start(&Request::Rate(boards), move |reply| {
            if let Reply::Rated(place, rating) = reply {
                session.update_results(|results| results.set_rating(place, rating));
            }
        });
    };
    // The effect's value is its timer, and the next run drops it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        session.generation.track();
        rater.abandon();
        let is_rated = |place| untrack(|| session.with_results(|it| it.rating(place).is_some()));
        let unrated = (shown.get().into_iter()).filter(|it| it.has_rating() && !is_rated(it.place));
        let boards =
            Vec::from_iter(unrated.filter_map(|it| Some((it.place, it.reading.ok()?.board))));
        (!boards.is_empty()).then(|| Timeout::new(RATING_DELAY_MS, move || rate(boards)))
    });
}
