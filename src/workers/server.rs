//! The worker's side: takes requests one at a time and hands each to its service.

use std::marker::PhantomData;

use gridproof_service::{Service, ServiceId};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::wire::{self, Report};

/// The request being answered. It is done once this is dropped, and only then does the next come.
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
}

impl<S> Drop for Job<S> {
    fn drop(&mut self) {
        post(&Report::Done, &JsValue::UNDEFINED);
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

    /// For an answer that outlasts its handler.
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
