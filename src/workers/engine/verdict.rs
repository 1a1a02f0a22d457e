//! The verdict on any board. A long search is shared with a second worker, which this one starts.

use std::ops::ControlFlow;

use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use gridproof_core::{
    board::Board,
    limit,
    solve::{Order, Partner, Report, SharedSearch, kernel},
    verdict::Check,
};
use gridproof_service::{Service, ServiceId};
use gridproof_workers::{server::Job, verdict::VerdictService, wire};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, MessageEvent, Worker};

const REPORT_INTERVAL_MS: f64 = 200.0;
/// A download that stalls reports no error.
const LOAD_TIMEOUT_MS: u32 = 5_000;

/// A round of a shared search. The board comes with the first.
pub struct RoundService;

impl Service for RoundService {
    const ID: ServiceId = ServiceId::Round;
    type Request = (Option<Board>, Order);
    type Reply = Report;
}

pub fn take_round(
    partner: &mut Option<Partner>,
    (board, order): (Option<Board>, Order),
    job: &Job<RoundService>,
) {
    if let Some(board) = board {
        *partner = Partner::new(&board);
    }
    job.reply(&(partner.as_mut().expect("the board came first")).take_round(order));
}

pub fn answer(board: Board, job: Job<VerdictService>) {
    let mut steps = Steps {
        taken: 0,
        report_due: js_sys::Date::now() + REPORT_INTERVAL_MS,
    };
    let reply = |job: &Job<_>, check| job.reply(&(check, kernel::instruction_set().to_owned()));
    let search = match steps.count(&job, || SharedSearch::start(&board, 2)) {
        ControlFlow::Break(check) => return reply(&job, check),
        ControlFlow::Continue(search) => search,
    };
    spawn_local(async move {
        let shared = share(*search, board.clone(), &mut steps, &job).await;
        let alone = || steps.count(&job, || SharedSearch::alone(&board, 2));
        reply(&job, shared.ok().unwrap_or_else(alone));
    });
}

/// Fails if the second worker does not load, or crashes.
async fn share(
    mut search: SharedSearch,
    board: Board,
    steps: &mut Steps,
    job: &Job<VerdictService>,
) -> Result<Check, JsValue> {
    let partner = Second(Worker::new(&format!("{}.js", RoundService::ID.worker()))?);
    let (mut readiness, mut board) = (
        Some(partner.next_message(Some(LOAD_TIMEOUT_MS))),
        Some(board),
    );
    loop {
        let report = if search.is_alone() {
            // The partner loads only while this worker is between tasks.
            TimeoutFuture::new(0).await;
            steps.count(job, || search.take_round(drop));
            Report::default()
        } else {
            if let Some(readiness) = readiness.take() {
                readiness.await?;
            }
            let send = |order| partner.send(&(board.take(), order));
            steps.count(job, || search.take_round(send));
            partner.report().await?
        };
        if let Some(check) = steps.count(job, || search.merge(report)) {
            return Ok(check);
        }
    }
}

/// Tells the page how far a search has come. That is never stopped: the page ends the worker.
struct Steps {
    taken: u64,
    report_due: f64,
}

impl Steps {
    fn count<T>(&mut self, job: &Job<VerdictService>, task: impl FnOnce() -> T) -> T {
        let before = self.taken;
        let mut report = |work| {
            self.taken = before + work;
            if js_sys::Date::now() >= self.report_due {
                self.report_due = js_sys::Date::now() + REPORT_INTERVAL_MS;
                job.report(self.taken);
            }
            false
        };
        limit::until(&mut report, task)
    }
}

/// The partner's worker. It also ends when this one does.
struct Second(Worker);

impl Second {
    fn send(&self, request: &<RoundService as Service>::Request) {
        let bytes = wire::encode(&(RoundService::ID, request));
        (self
            .0
            .post_message(&wire::pack(&bytes, &JsValue::UNDEFINED)))
        .expect("bytes can be cloned");
    }

    fn next_message(&self, timeout_ms: Option<u32>) -> JsFuture {
        JsFuture::from(Promise::new(&mut |resolve, reject| {
            if let Some(timeout_ms) = timeout_ms {
                let reject = reject.clone();
                Timeout::new(timeout_ms, move || _ = reject.call0(&JsValue::UNDEFINED)).forget();
            }
            // An error that is not handled would reach the page as this worker's own.
            let handle = Closure::once_into_js(move |error: Event| {
                error.prevent_default();
                _ = reject.call0(&JsValue::UNDEFINED);
            });
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(handle.unchecked_ref()));
        }))
    }

    async fn report(&self) -> Result<Report, JsValue> {
        loop {
            let message: MessageEvent = self.next_message(None).await?.unchecked_into();
            if let (wire::Report::Reply, body) = wire::decode(&wire::unpack(&message.data()).0) {
                return Ok(wire::decode(body).0);
            }
        }
    }
}

impl Drop for Second {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
