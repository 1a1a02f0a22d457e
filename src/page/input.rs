//! Boards that arrive by paste, drop or file.

use std::rc::Rc;

use gridproof_interface::paste::{self, Boards, Destination};
use gridproof_kit::prelude::*;
use web_sys::{Blob, DataTransfer, Element, File};

use crate::{paste_field, reader::Previewed, record, state::App, typing, words::text};

const MIB: usize = 1 << 20;
const PASTE_LIMIT_MIB: usize = 16;
const FILE_LIMIT_MIB: usize = 256;
/// A larger file holds many boards, whatever its name, and is read in a worker.
const LARGEST_SOURCE_FILE: usize = MIB;
/// Nobody mends more than this by hand.
const MOST_HELD: usize = 64 << 10;

pub fn listen(app: App) {
    _ = window_event_listener(ev::paste, move |event| {
        let target = event_target::<Element>(&event);
        if !is_within(&target, "[data-own-paste]")
            && let Some(data) = event.clipboard_data()
        {
            event.prevent_default();
            receive(app, &data, Some(&target));
        }
    });
    _ = window_event_listener(ev::dragover, |event| event.prevent_default());
    _ = window_event_listener(ev::drop, move |event| {
        let into_own_field = is_within(&event_target(&event), "[data-own-paste]");
        if let Some(data) = event
            .data_transfer()
            .filter(|data| !into_own_field || first_file(data).is_some())
        {
            event.prevent_default();
            receive(app, &data, None);
        }
    });
}

fn first_file(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0)
}

fn receive(app: App, data: &DataTransfer, target: Option<&Element>) {
    let is_into = |part| target.is_some_and(|target| is_within(target, part));
    let pasted = data.get_data("text/plain").unwrap_or_default();
    let file = first_file(data);
    match file {
        // Spreadsheets put a picture of the range beside its text.
        Some(file) if pasted.is_empty() || !file.type_().starts_with("image/") => {
            read_file(app, file.into());
        }
        _ if is_into("[data-cell]") && !pasted.is_empty() && typing::is_one_digit(&pasted) => {
            typing::type_text(app, pasted.trim());
        }
        _ => read_paste(app, pasted, is_into("#paste-field")),
    }
}

pub fn read_file(app: App, file: Blob) {
    gridproof_kit::loading::keep(&file);
    let name = file.dyn_ref::<File>().map(File::name).unwrap_or_default();
    if file.size() > (FILE_LIMIT_MIB * MIB) as f64 {
        app.tell(Notice::problem(|| text().file_too_large(&FILE_LIMIT_MIB)));
    } else if file.type_().starts_with("image/") {
        app.file.set(Some(file));
    } else if paste::is_source_file(&name) && file.size() < LARGEST_SOURCE_FILE as f64 {
        spawn_local(async move { read_text(app, &transfer::text_of(&file).await) });
    } else {
        let kept = file.clone();
        let take = move |outcome: Previewed| match outcome {
            Ok(preview) if !preview.has_more => match preview.first {
                Ok(record) => record::receive(app, record),
                Err(refusal) => app.tell(Notice::problem(|| refusal.message.get())),
            },
            // Batch also says why a file was not read, and can try it again.
            _ => open_batch(app, kept.clone()),
        };
        app.reader.file(&file, false, Rc::new(take));
    }
}

fn open_batch(app: App, file: Blob) {
    app.show(View::Batch);
    app.file.set(Some(file));
}

pub fn read_text(app: App, pasted: &str) {
    read_paste(app, pasted.into(), false);
}

/// Text that cannot be read leaves the board as it was, and waits in the paste field. There, a
/// paste that is no board by itself is a piece for the text that waits.
fn read_paste(app: App, pasted: String, is_into_field: bool) {
    if pasted.len() > PASTE_LIMIT_MIB * MIB {
        return app.tell(Notice::problem(|| text().paste_too_large(&PASTE_LIMIT_MIB)));
    }
    gridproof_kit::loading::keep(&pasted.as_str().into());
    let may_mend = is_into_field && !paste_field::content().is_empty();
    let kept = pasted.clone();
    let take = move |outcome: Previewed| {
        let pair = outcome
            .as_ref()
            .ok()
            .and_then(|it| it.puzzle_and_answer.clone());
        let boards = match &outcome {
            Ok(preview) if preview.has_a_board && preview.has_more => Boards::Many,
            Ok(preview) if preview.has_a_board => Boards::One,
            _ => Boards::None,
        };
        let destination = paste::destination(&kept, boards);
        if destination == Destination::Field && may_mend {
            return paste_field::insert(&kept);
        }
        let is_held = destination == Destination::Field && kept.len() <= MOST_HELD;
        paste_field::hold(if is_held { &kept } else { "" });
        if matches!(destination, Destination::Judge | Destination::GridAndJudge) {
            let submission = transfer::text_blob(&kept, paste::FOR_THE_JUDGE);
            app.file.set(Some(submission));
            (app.session.write()).set_place(View::Learn, paste::JUDGE_PLACE.into());
        }
        match (destination, outcome.map(|preview| preview.first)) {
            (Destination::Judge, _) => app.show(View::Learn),
            (Destination::Batch, _) => match pair {
                Some(pair) => record::open_pair(app, pair),
                None => open_batch(app, transfer::text_blob(&kept, "text/plain")),
            },
            (_, Ok(Ok(record))) => record::receive(app, record),
            (_, Ok(Err(cause))) => app.tell(
                Notice::problem(|| match cause.message.get() {
                    message if is_held && cause.is_mendable => text().mend_it(&message),
                    message => message,
                })
                .looking_up(cause.id.clone()),
            ),
            (_, Err(notice)) => app.tell(notice),
        }
    };
    app.reader.text(&pasted, false, Rc::new(take));
}
