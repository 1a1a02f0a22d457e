//! Starts a worker when needed, sends it requests and cancels them. A view uses a `Task`, which
//! is a client with its progress.

use std::{
    cell::RefCell,
    collections::VecDeque,
    marker::PhantomData,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use gridproof_service::Service;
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

/// One worker, which ends with the component that made the client.
pub struct Client<S> {
    connection: StoredValue<Rc<Connection>, LocalStorage>,
    /// How many steps the worker says that its request has taken.
    pub steps: RwSignal<u64>,
    service: PhantomData<fn(S)>,
}

impl<S> Clone for Client<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Client<S> {}

impl<S: Service> Default for Client<S> {
    fn default() -> Self {
        let steps = RwSignal::new(0);
        let connection = Connection {
            steps,
            state: RefCell::default(),
        };
        Self {
            connection: StoredValue::new_local(Rc::new(connection)),
            steps,
            service: PhantomData,
        }
    }
}

impl<S: Service> Client<S> {
    pub fn is_waiting(self) -> bool {
        let connection = self.connection.try_get_value();
        connection.is_some_and(|connection| !connection.state.borrow().unanswered.is_empty())
    }

    /// The same client, for another service.
    pub fn serving<T>(self) -> Client<T> {
        Client {
            connection: self.connection,
            steps: self.steps,
            service: PhantomData,
        }
    }

    /// Sends after the earlier requests, which still get their answers.
    pub fn enqueue(
        self,
        request: &S::Request,
        attachment: &JsValue,
        on_event: impl Fn(Event<S::Reply>) + 'static,
    ) {
        let listener = Rc::new(move |event: Event<&[u8]>| {
            on_event(match event {
                Event::Reply(bytes, attachment) => Event::Reply(wire::decode(bytes).0, attachment),
                Event::Done => Event::Done,
                Event::Failed => Event::Failed,
            });
        });
        if let Some(connection) = self.connection.try_get_value() {
            let bytes = wire::encode(&(S::ID, request));
            connection.enqueue(S::ID.worker(), &bytes, attachment, listener);
        }
    }

    /// No unanswered request gets another event. A busy worker cannot read a message, so it is
    /// terminated, and loses any state that it kept; an idle one stays.
    pub fn cancel(self) {
        if let Some(connection) = self.connection.try_get_value() {
            connection.cancel();
        }
    }
}

type Listener = Rc<dyn Fn(Event<&[u8]>)>;

/// The part of a client that is the same for every service.
struct Connection {
    steps: RwSignal<u64>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    worker: Option<Running>,
    unanswered: VecDeque<Listener>,
    /// Messages that wait for the worker to load.
    unsent: Vec<JsValue>,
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
    /// A request for another worker than the last must follow a `cancel`.
    fn enqueue(
        self: &Rc<Self>,
        name: &'static str,
        request: &[u8],
        attachment: &JsValue,
        listener: Listener,
    ) {
        let mut state = self.state.borrow_mut();
        state.unanswered.push_back(listener);
        state.unsent.push(wire::pack(request, attachment));
        if state.worker.as_ref().map(|running| running.name) != Some(name) {
            state.worker = self.start(name);
        }
        drop(state);
        self.flush();
    }

    fn cancel(&self) {
        self.steps.try_set(0);
        let mut state = self.state.borrow_mut();
        if state.unanswered.len() > state.unsent.len() {
            state.worker = None;
        }
        state.unanswered.clear();
        state.unsent.clear();
    }

    fn start(self: &Rc<Self>, name: &'static str) -> Option<Running> {
        let failing = |connection: Weak<Self>| move || _ = connection.upgrade().map(|it| it.fail());
        let connection = Rc::downgrade(self);
        let worker = Worker::new(&crate::asset_url(&format!("{name}.js"))).ok()?;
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

    fn flush(&self) {
        let mut state = self.state.borrow_mut();
        let State { worker, unsent, .. } = &mut *state;
        let sent = worker.as_ref().is_some_and(|running| {
            running.loading.is_some()
                || unsent
                    .drain(..)
                    .all(|message| running.worker.post_message(&message).is_ok())
        });
        drop(state);
        if !sent {
            self.fail();
        }
    }

    // Listeners run with the state released, since they may send or cancel.
    fn receive(&self, message: &JsValue) {
        let (bytes, attachment) = wire::unpack(message);
        let (report, body) = wire::decode(&bytes);
        let mut state = self.state.borrow_mut();
        let (listener, event) = match report {
            Report::Reply => (
                state.unanswered.front().cloned(),
                Event::Reply(body, attachment),
            ),
            Report::Done => (state.unanswered.pop_front(), Event::Done),
            Report::Working(steps) => return self.steps.set(steps),
            Report::Ready => {
                state.worker.iter_mut().for_each(|it| it.loading = None);
                drop(state);
                return self.flush();
            }
        };
        drop(state);
        if let Some(listener) = listener {
            listener(event);
        }
    }

    fn fail(&self) {
        for listener in self.state.take().unanswered {
            listener(Event::Failed);
        }
    }
}
