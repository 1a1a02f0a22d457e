//! Reads text: at once if it is of the commonest kinds, and else in a worker.

use std::{cell::Cell, rc::Rc};

use gridproof_formats::service::{Preview, PreviewService, Request};
use gridproof_kit::{prelude::*, task::Event};
use web_sys::Blob;

use crate::words::text;

/// Longer texts would hold up the page.
const MAIN_THREAD_LIMIT: usize = 64 << 10;

/// The error says why the text could not even be looked at.
pub type Previewed = Result<Preview, Notice>;

/// Only the latest request is answered.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    pub task: Task<PreviewService>,
    /// Repeats the last request, if its worker failed.
    pub retry: RwSignal<Option<Rc<dyn Fn()>>, LocalStorage>,
}

impl Reader {
    pub fn text(self, text: &str, is_from_link: bool, take: Rc<dyn Fn(Previewed)>) {
        let short = Some(text).filter(|text| text.len() <= MAIN_THREAD_LIMIT);
        match short.and_then(gridproof_formats::read_quick) {
            Some(only) => {
                self.cancel();
                take(Ok(only.into()));
            }
            None => self.file(&transfer::text_blob(text, "text/plain"), is_from_link, take),
        }
    }

    pub fn file(self, file: &Blob, is_from_link: bool, take: Rc<dyn Fn(Previewed)>) {
        self.cancel();
        let (kept, take_again) = (file.clone(), take.clone());
        let retry: Rc<dyn Fn()> =
            Rc::new(move || self.file(&kept, is_from_link, take_again.clone()));
        let request = Request { is_from_link };
        // Held until the worker is idle, so that a `cancel` from `take` need not end it.
        let reply = Cell::new(None);
        self.task.send(&request, file, move |event| {
            let outcome = match event {
                Event::Reply(preview, _) => return reply.set(preview),
                Event::Done => (reply.take()).ok_or_else(|| {
                    Notice::problem(|| gridproof_kit::words::text().file_unreadable())
                }),
                Event::Failed => {
                    self.retry.set(Some(retry.clone()));
                    Err(Notice::problem(|| text().reader_failed()))
                }
            };
            take(outcome);
        });
    }

    pub fn cancel(self) {
        self.task.abandon();
        self.retry.set(None);
    }
}
