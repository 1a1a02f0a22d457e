//! Starts a worker when needed, and sends it one request at a time. A `Task` is its typed face.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use gridproof_workers::{wire, wire::Report};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, Worker};

/// A download that stalls reports no error, so silence for this long counts as one.
const LOAD_TIMEOUT_MS: u32 = 30_000;

pub enum Event<Reply> {
    /// With its attachment, or `undefined`.
    Reply(Reply, JsValue),
    /// The request has had its last reply.
    Done,
    /// The worker did not load, or crashed. The next request starts another.
    Failed,
}

type Listener = Rc<dyn Fn(Event<&[u8]>)>;

#[derive(Default)]
pub struct Connection {
    /// How many steps the worker says that its request has taken.
    pub steps: RwSignal<u64>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    worker: Option<Running>,
    /// The worker has the first, once it has loaded.
    unanswered: VecDeque<(JsValue, Listener)>,
    /// New after a download has failed, to get past a bad copy in the cache. See `web/worker.ts`.
    query: String,
}

struct Running {
    name: &'static str,
    worker: Worker,
    /// Present until the worker is ready.
    loading: Option<Timeout>,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn()>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Connection {
    pub fn is_waiting(&self) -> bool {
        !self.state.borrow().unanswered.is_empty()
    }

    /// A request for another worker than the last must follow a `cancel`.
    pub fn enqueue(self: &Rc<Self>, name: &'static str, message: JsValue, listener: Listener) {
        let was_idle = !self.is_waiting();
        let mut state = self.state.borrow_mut();
        state.unanswered.push_back((message, listener));
        if state.worker.as_ref().map(|running| running.name) != Some(name) {
            state.worker = self.start(name, &state.query);
        }
        drop(state);
        if was_idle {
            self.send_next();
        }
    }

    /// No unanswered request gets another event. A busy worker cannot read a message, so it is
    /// terminated, and loses any state that it kept; an idle one stays.
    pub fn cancel(&self) {
        self.steps.try_set(0);
        let mut state = self.state.borrow_mut();
        if !state.unanswered.is_empty() {
            state.worker.take_if(|running| running.loading.is_none());
        }
        state.unanswered.clear();
    }

    fn start(self: &Rc<Self>, name: &'static str, query: &str) -> Option<Running> {
        let failing = |connection: Weak<Self>| move || _ = connection.upgrade().map(|it| it.fail());
        let connection = Rc::downgrade(self);
        let worker = Worker::new(&crate::asset_url(&format!("{name}.js{query}"))).ok()?;
        let on_error = Closure::<dyn Fn()>::new(failing(connection.clone()));
        let loading = Some(Timeout::new(LOAD_TIMEOUT_MS, failing(connection.clone())));
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            if let Some(connection) = connection.upgrade() {
                connection.receive(&event.data());
            }
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Running {
            name,
            worker,
            loading,
            _on_message: on_message,
            _on_error: on_error,
        })
    }

    fn send_next(&self) {
        let state = self.state.borrow();
        let has_failed = match (&state.worker, state.unanswered.front()) {
            (Some(running), Some((message, _))) if running.loading.is_none() => {
                running.worker.post_message(message).is_err()
            }
            (worker, _) => worker.is_none(),
        };
        drop(state);
        if has_failed {
            self.fail();
        }
    }

    // Listeners run with the state released, since they may send or cancel.
    fn receive(&self, message: &JsValue) {
        let (bytes, attachment) = wire::unpack(message);
        let (report, body) = wire::decode(&bytes);
        let mut state = self.state.borrow_mut();
        let (request, event) = match report {
            Report::Reply => (
                state.unanswered.front().cloned(),
                Event::Reply(body, attachment),
            ),
            Report::Done => (state.unanswered.pop_front(), Event::Done),
            Report::Working(steps) => return self.steps.set(steps),
            Report::Ready => {
                state.worker.iter_mut().for_each(|it| it.loading = None);
                state.query.clear();
                (None, Event::Done)
            }
        };
        drop(state);
        if matches!(event, Event::Done) {
            self.send_next();
        }
        if let Some((_, listener)) = request {
            listener(event);
        }
    }

    fn fail(&self) {
        let ended = self.state.take();
        if (ended.worker).is_some_and(|running| running.loading.is_some()) {
            self.state.borrow_mut().query = format!("?{}", js_sys::Date::now() as u64);
        }
        for (_, listener) in ended.unanswered {
            listener(Event::Failed);
        }
    }
}
