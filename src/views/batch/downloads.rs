//! The table as a file. Workers write it in parts, and rate the boards on the way if asked.

use gridproof_batch::{
    Reply, Request,
    export::{Download, Format, Part},
    words::text,
};
use gridproof_kit::prelude::*;
use js_sys::Array;

use super::{
    job_button, number,
    pool::Piece,
    session::{Job, Session},
};

/// Up to this many boards, ratings are included unless they are turned off.
const RATED_BY_DEFAULT: usize = 10_000;
/// Rating is slow, so it is cut into about this many pieces, to share out and to show progress.
const RATING_PIECES: usize = 500;

pub fn downloads(session: Session) -> AnyView {
    let count = session.count_shown();
    let choice = RwSignal::new(None);
    let with_ratings = move || (choice.get()).unwrap_or_else(|| count.get() <= RATED_BY_DEFAULT);
    let download = move |format: Format, name: &'static str| {
        let start = move || export(session, format, with_ratings());
        job_button(session, || name.to_owned(), move || count.get() > 0, start)
    };
    view! {
        <fieldset class="batch-downloads card">
            <legend>{move || text().download(&number(count.get()))}</legend>
            <div class="actions">{download(Format::Csv, "CSV")} {download(Format::JsonLines, "JSON Lines")}</div>
            {checkbox_of(|| text().with_ratings(), with_ratings, move |it| choice.set(Some(it)))}
        </fieldset>
    }
    .into_any()
}

fn export(session: Session, format: Format, with_ratings: bool) {
    let (extension, media_type) = match format {
        Format::Csv => ("csv", "text/csv"),
        Format::JsonLines => ("jsonl", "application/jsonl"),
    };
    let parts = Array::new();
    let pieces = pieces(session, format, with_ratings, &parts);
    let name = session.file_name.get();
    let stem = name.as_deref().map_or("boards", |name| {
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    });
    let name = format!("{stem}-verdicts.{extension}");
    session.begin(Job::Export);
    session.pool.run(pieces, move |end| {
        if end == Progress::Done {
            transfer::download(&name, &transfer::blob(&parts, media_type));
            parts.set_length(0);
        }
        session.stop(end);
    });
}

/// Each piece puts its text in its own place among the parts.
fn pieces(session: Session, format: Format, with_ratings: bool, parts: &Array) -> Vec<Piece> {
    let only = session.filter.get();
    session.with_results(|results| {
        let download = Download {
            format,
            only,
            has_answers: results.has_answers(),
            other_fields: results.outline.other_fields.clone(),
        };
        let chunks = (results.chunks.iter().enumerate()).filter(|(_, chunk)| chunk.count(only) > 0);
        let total: usize = chunks.clone().map(|(_, chunk)| chunk.ratings.len()).sum();
        let step = total.div_ceil(if with_ratings { RATING_PIECES } else { 1 });
        let mut pieces = Vec::new();
        for (index, chunk) in chunks {
            for start in (0..chunk.ratings.len()).step_by(step) {
                let records = start..chunk.ratings.len().min(start + step);
                let (length, part, parts) = (records.len(), pieces.len() as u32, parts.clone());
                let on_reply = move |reply, text| {
                    if let Reply::Exported(ratings) = reply {
                        parts.set(part, text);
                        session.advance(length, length as f64 / total as f64);
                        session.update_results(|results| {
                            results.chunks[index].ratings[start..][..ratings.len()]
                                .copy_from_slice(&ratings);
                        });
                    }
                };
                let ratings = with_ratings.then(|| chunk.ratings[records.clone()].to_vec());
                let request = Request::Export(Part {
                    download: download.clone(),
                    starts_file: pieces.is_empty(),
                    skipped: start,
                    summaries: chunk.summaries[records].to_vec(),
                    ratings: ratings.unwrap_or_default(),
                });
                pieces.push(Piece::new(request, chunk.packed.clone(), on_reply));
            }
        }
        pieces
    })
}
