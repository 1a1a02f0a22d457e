//! The count of twins. It costs more than the check, so it waits to be asked for.

use gridproof_batch::{Reply, Request, words::text};
use gridproof_kit::prelude::*;
use js_sys::Array;

use super::{
    job_button, number,
    pool::Piece,
    results::Twins,
    session::{Job, Session},
};

pub fn twins(session: Session) -> AnyView {
    let found = Memo::new(move |_| session.with_results(|results| results.twins));
    let literal = move || Some(found.get()?.literal).filter(|&count| count > 0);
    view! {
        <div class="batch-twins card stack">
            <p class="muted">{|| text().twins_meaning()}</p>
            <div class="actions">{job_button(session, || text().count_twins(), move || found.get().is_none(), move || count(session))}</div>
            <p aria-live="polite">
                <strong>{move || found.get().map(|found| text().twins(&number(found.count)))}</strong>
                " "
                {move || literal().map(|count| text().compared_literally(&number(count)))}
            </p>
        </div>
    }
    .into_any()
}

/// Any worker takes a chunk's fingerprints, and then one compares them all.
fn count(session: Session) {
    let (fingerprints, literal_count) = (Array::new(), StoredValue::new(0));
    let pieces = session.with_results(|results| {
        let (total, chunk_count) = (results.count(None), results.chunks.len());
        let pieces = results.chunks.iter().map(|chunk| {
            let (records, fingerprints) = (chunk.count(None), fingerprints.clone());
            let on_reply = move |reply, attachment| {
                if let Reply::Identified { literal } = reply {
                    literal_count.update_value(|count| *count += literal);
                    session.advance(records, records as f64 / total as f64);
                    if fingerprints.push(&attachment) as usize == chunk_count {
                        let literal = literal_count.get_value();
                        session
                            .pool
                            .add(comparison(session, &fingerprints, literal));
                    }
                }
            };
            Piece::new(Request::Identify, chunk.packed.clone(), on_reply)
        });
        pieces.collect()
    });
    session.begin(Job::Twins);
    session.pool.run(pieces, move |end| session.stop(end));
}

fn comparison(session: Session, fingerprints: &Array, literal: usize) -> Piece {
    Piece::new(Request::CountTwins, fingerprints, move |reply, _| {
        if let Reply::Twins(count) = reply {
            session.update_results(|results| results.twins = Some(Twins { count, literal }));
        }
    })
}
