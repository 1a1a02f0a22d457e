//! The state of the batch view, and the work on a file: reading it and checking it.

use std::time::Duration;

use gridproof_batch::{Choices, Effort, Outline, Reply, Request, packed};
use gridproof_kit::prelude::*;
use js_sys::Uint8Array;
use web_sys::{Blob, File};

use super::{
    pool::{Piece, Pool},
    results::{Filter, Results},
};

/// Replies come by the hundred each second, and the page is redrawn less often.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Check,
    /// Checks again, with greater effort, the records whose search was stopped.
    Retry,
    Export,
    Twins,
}

/// How far the running job is.
#[derive(Clone, Copy, Default)]
pub struct Meter {
    pub boards: usize,
    /// From 0 to 1.
    pub fraction: f64,
    started_ms: f64,
}

impl Meter {
    pub fn seconds(self) -> f64 {
        (now_ms() - self.started_ms) / 1000.0
    }
}

fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

#[derive(Clone, Copy)]
pub struct Session {
    pub host: Host,
    pub pool: Pool,
    pub job: RwSignal<Job>,
    pub progress: RwSignal<Progress>,
    pub choices: RwSignal<Choices>,
    pub filter: RwSignal<Filter>,
    pub file_name: RwSignal<Option<String>>,
    /// Counts the files read, so that what shows a place in the file knows when that is stale.
    pub generation: RwSignal<u32>,
    /// How long the check took, if it came to the file's end.
    pub seconds_taken: RwSignal<Option<f64>>,
    results: StoredValue<Results, LocalStorage>,
    meter: StoredValue<Meter>,
    redraw: Trigger,
    is_redraw_due: StoredValue<bool>,
}

impl Session {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            pool: Pool::new(),
            job: RwSignal::new(Job::Check),
            progress: RwSignal::new(Progress::Idle),
            choices: RwSignal::default(),
            filter: RwSignal::new(None),
            file_name: RwSignal::new(None),
            generation: RwSignal::new(0),
            seconds_taken: RwSignal::new(None),
            results: StoredValue::new_local(Results::default()),
            meter: StoredValue::default(),
            redraw: Trigger::new(),
            is_redraw_due: StoredValue::new(false),
        }
    }

    pub fn with_results<T>(self, read: impl FnOnce(&Results) -> T) -> T {
        self.redraw.track();
        self.results.with_value(read)
    }

    /// How many records pass the filter.
    pub fn count_shown(self) -> Memo<usize> {
        Memo::new(move |_| self.with_results(|results| results.count(self.filter.get())))
    }

    pub fn is_busy(self) -> bool {
        self.progress.get() == Progress::Waiting
    }

    pub fn update_results(self, change: impl FnOnce(&mut Results)) {
        self.results.update_value(change);
        self.redraw_soon();
    }

    fn redraw_soon(self) {
        if !self.is_redraw_due.get_value() {
            self.is_redraw_due.set_value(true);
            let redraw = move || {
                self.is_redraw_due.set_value(false);
                self.redraw.notify();
            };
            set_timeout(redraw, REDRAW_INTERVAL);
        }
    }

    pub fn meter(self) -> Meter {
        self.redraw.track();
        self.meter.get_value()
    }

    pub fn advance(self, boards: usize, fraction: f64) {
        self.meter.update_value(|meter| {
            meter.boards += boards;
            meter.fraction += fraction;
        });
        self.redraw_soon();
    }

    pub fn begin(self, job: Job) {
        self.meter.set_value(Meter {
            started_ms: now_ms(),
            ..Meter::default()
        });
        self.job.set(job);
        self.progress.set(Progress::Waiting);
    }

    /// Ends the running job, and keeps what it has checked.
    pub fn stop(self, end: Progress) {
        self.pool.cancel();
        self.results.update_value(Results::drop_unchecked);
        self.progress.set(end);
        self.redraw.notify();
    }

    /// Reads the host's file, with the choices so changed. Earlier results stay until the first
    /// of these come.
    pub fn read(self, change: impl FnOnce(&mut Choices)) {
        let Some(file) = self.host.file.get_untracked() else {
            return;
        };
        self.choices.update(change);
        self.stop(Progress::Done);
        self.begin(Job::Check);
        let generation = self.generation.get_untracked();
        let request = Request::Read(self.choices.get_untracked());
        let piece = Piece::new(
            request,
            file.clone(),
            move |reply, attachment| match reply {
                Reply::Chunk(records, outline) => {
                    if self.generation.get_untracked() == generation {
                        self.start_batch(&file);
                    }
                    self.check(attachment, records, outline, file.size());
                }
                Reply::PassedOver(count) => {
                    self.update_results(|results| results.passed_over = count)
                }
                _ => {
                    self.stop(Progress::Done);
                    let message = || gridproof_kit::words::text().file_unreadable();
                    self.host.tell(Notice::problem(message));
                }
            },
        );
        self.pool.run(vec![piece], move |end| {
            self.stop(end);
            if end == Progress::Done && self.generation.get_untracked() != generation {
                self.count_time();
                self.retry();
            }
        });
    }

    fn count_time(self) {
        let seconds = self.meter.get_value().seconds();
        (self.seconds_taken).update(|taken| *taken.get_or_insert_default() += seconds);
    }

    fn start_batch(self, file: &Blob) {
        self.results.set_value(Results::default());
        self.file_name.set(file.dyn_ref().map(File::name));
        self.filter.set(None);
        self.seconds_taken.set(None);
        self.generation.update(|generation| *generation += 1);
        self.redraw.notify();
    }

    fn check(self, chunk: JsValue, records: usize, outline: Outline, file_size: f64) {
        let (index, start_byte) =
            (self.results).with_value(|results| (results.chunks.len(), results.outline.end_byte));
        let fraction = (outline.end_byte - start_byte) as f64 / file_size;
        self.results.update_value(|results| {
            results.push(chunk.clone().unchecked_into(), records);
            results.outline = outline;
        });
        (self.pool).add(self.checking(chunk, (index, 0), Effort::FIRST, fraction));
    }

    /// Checks the attached records, which start at this offset of this chunk.
    fn checking(
        self,
        records: JsValue,
        start: (usize, usize),
        effort: Effort,
        fraction: f64,
    ) -> Piece {
        Piece::new(Request::Check(effort), records, move |reply, _| {
            if let Reply::Checked(summaries) = reply {
                self.advance(summaries.len(), fraction);
                self.update_results(|results| {
                    results.chunks[start.0].set_summaries(start.1, &summaries)
                });
            }
        })
    }

    /// Each record is a piece of its own, so that Cancel loses no result.
    pub fn retry(self) {
        let mut pieces = Vec::new();
        self.results.with_value(|results| {
            let fraction = 1.0 / results.total(|tally| tally.stopped) as f64;
            let chunks = results.chunks.iter().enumerate();
            for (index, chunk) in chunks.filter(|(_, chunk)| chunk.tally.stopped > 0) {
                let bytes = chunk.packed.to_vec();
                let records = packed::records(&bytes).zip(&chunk.summaries).enumerate();
                for (offset, (record, summary)) in records.filter(|(_, (_, it))| it.is_stopped) {
                    let (record, effort) =
                        (Uint8Array::from(record).into(), summary.effort.greater());
                    pieces.push(self.checking(record, (index, offset), effort, fraction));
                }
            }
        });
        if !pieces.is_empty() {
            self.begin(Job::Retry);
            self.pool.run(pieces, move |end| {
                if self.seconds_taken.get_untracked().is_some() {
                    self.count_time();
                }
                self.stop(end);
            });
        }
    }
}
