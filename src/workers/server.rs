//! The worker's side: takes requests one at a time and hands each to its service.

use std::{marker::PhantomData, ops::Deref};

use gridproof_service::{Service, ServiceId};
use js_sys::{Array, Function};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::wire::{self, Report};

/// The request being answered. It is done once this is dropped.
pub struct Job<S> {
    attachment: JsValue,
    service: PhantomData<S>,
}

impl<S: Service> Job<S> {
    /// Reaches the page at once, even while the work goes on.
    pub fn reply(&self, reply: &S::Reply) {
        self.reply_with(reply, &JsValue::UNDEFINED);
    }

    pub fn reply_with(&self, reply: &S::Reply, attachment: &JsValue) {
        post(&(Report::Reply, reply), attachment);
    }

    pub fn report(&self, steps: u64) {
        post(&Report::Working(steps), &JsValue::UNDEFINED);
    }

    pub fn attachment(&self) -> &JsValue {
        &self.attachment
    }

    /// For an answer that outlasts its handler. Later requests wait until that is done.
    pub fn defer(self) -> Deferred<S> {
        let (handler, held) = (scope().onmessage(), Array::new());
        let queue = held.clone();
        let hold = Closure::<dyn Fn(JsValue)>::new(move |event| _ = queue.push(&event));
        scope().set_onmessage(Some(hold.as_ref().unchecked_ref()));
        Deferred {
            job: self,
            _backlog: Backlog {
                handler,
                held,
                _hold: hold,
            },
        }
    }
}

impl<S> Drop for Job<S> {
    fn drop(&mut self) {
        post(&Report::Done, &JsValue::UNDEFINED);
    }
}

/// Its job is dropped first, so answers keep their order.
pub struct Deferred<S> {
    job: Job<S>,
    _backlog: Backlog,
}

impl<S> Deref for Deferred<S> {
    type Target = Job<S>;

    fn deref(&self) -> &Job<S> {
        &self.job
    }
}

struct Backlog {
    handler: Option<Function>,
    held: Array,
    _hold: Closure<dyn Fn(JsValue)>,
}

impl Drop for Backlog {
    fn drop(&mut self) {
        scope().set_onmessage(self.handler.as_ref());
        for event in self.held.iter() {
            // One of these may be deferred in its turn, and then holds the rest.
            let handler = scope().onmessage().expect("the worker serves");
            (handler.call1(&JsValue::UNDEFINED, &event)).expect("a request is answered");
        }
    }
}

/// A request whose body is not yet decoded.
pub struct Incoming<'a> {
    pub service: ServiceId,
    body: &'a [u8],
    attachment: JsValue,
}

impl Incoming<'_> {
    pub fn hand_to<S: Service>(self, answer: impl FnOnce(S::Request, &Job<S>)) {
        self.hand_over(|request, job| answer(request, &job));
    }

    pub fn hand_over<S: Service>(self, answer: impl FnOnce(S::Request, Job<S>)) {
        let job = Job {
            attachment: self.attachment,
            service: PhantomData,
        };
        answer(wire::decode(self.body).0, job);
    }
}

pub fn serve(mut route: impl FnMut(Incoming) + 'static) {
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let (bytes, attachment) = wire::unpack(&event.data());
        let (service, body) = wire::decode(&bytes);
        route(Incoming {
            service,
            body,
            attachment,
        });
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Report::Ready, &JsValue::UNDEFINED);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &impl Serialize, attachment: &JsValue) {
    let packed = wire::pack(&wire::encode(message), attachment);
    (scope().post_message(&packed)).expect("bytes and blobs can be cloned");
}
