//! A request to a worker that the reader can watch, cancel and try again.

use std::{marker::PhantomData, rc::Rc};

use gridproof_service::Service;
use gridproof_workers::wire;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

pub use crate::connection::Event;
use crate::{connection::Connection, controls::button, words::text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing has been asked.
    Idle,
    Waiting,
    Done,
    /// The reader stopped it.
    Cancelled,
    /// The worker did not load, or crashed.
    Failed,
}

impl Progress {
    /// Nothing runs, and nothing was cut short.
    pub fn is_at_rest(self) -> bool {
        matches!(self, Self::Idle | Self::Done)
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Waiting => "waiting",
            Self::Done => "done",
            Self::Cancelled => "cancelled",
            Self::Failed => "failed",
        }
    }
}

/// One worker and how its requests stand. The worker ends with the component that made the task.
pub struct Task<S> {
    connection: StoredValue<Rc<Connection>, LocalStorage>,
    pub progress: RwSignal<Progress>,
    service: PhantomData<fn(S)>,
}

impl<S> Clone for Task<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Task<S> {}

impl<S: Service> Default for Task<S> {
    fn default() -> Self {
        Self {
            connection: StoredValue::new_local(Rc::default()),
            progress: RwSignal::new(Progress::Idle),
            service: PhantomData,
        }
    }
}

impl<S: Service> Task<S> {
    /// The same task, for another service. If that has another worker, [`start`](Self::start) it.
    pub fn serving<T>(self) -> Task<T> {
        Task {
            connection: self.connection,
            progress: self.progress,
            service: PhantomData,
        }
    }

    /// Takes the place of any request that is still running.
    pub fn start(self, request: &S::Request, on_reply: impl Fn(S::Reply) + 'static) {
        self.abandon();
        self.follow_with(request, on_reply);
    }

    /// Sends after the earlier requests, which still get their answers.
    pub fn follow_with(self, request: &S::Request, on_reply: impl Fn(S::Reply) + 'static) {
        self.send(request, &JsValue::UNDEFINED, move |event| {
            if let Event::Reply(reply, _) = event {
                on_reply(reply);
            }
        });
    }

    /// Like `follow_with`, with a `Blob` or buffer beside the request, and told of its end too.
    pub fn send(
        self,
        request: &S::Request,
        attachment: &JsValue,
        on_event: impl Fn(Event<S::Reply>) + 'static,
    ) {
        let listener = move |event: Event<&[u8]>| match event {
            Event::Reply(bytes, attachment) => {
                on_event(Event::Reply(wire::decode(bytes).0, attachment));
            }
            Event::Done => {
                if !self.connection.read_value().is_waiting() {
                    self.progress.set(Progress::Done);
                }
                on_event(Event::Done);
            }
            Event::Failed => {
                self.progress.set(Progress::Failed);
                on_event(Event::Failed);
            }
        };
        if let Some(connection) = self.connection.try_get_value() {
            self.progress.set(Progress::Waiting);
            let message = wire::pack(&wire::encode(&(S::ID, request)), attachment);
            connection.enqueue(S::ID.worker(), message, Rc::new(listener));
        }
    }

    pub fn is_waiting(self) -> bool {
        self.progress.get() == Progress::Waiting
    }

    /// How many steps the running request has taken, if its worker says.
    pub fn steps(self) -> u64 {
        self.connection.read_value().steps.get()
    }

    /// Stops at the reader's wish.
    pub fn cancel(self) {
        self.abandon();
        self.progress.set(Progress::Cancelled);
    }

    /// Stops without a word, because the question no longer matters.
    pub fn abandon(self) {
        self.connection.try_with_value(|it| it.cancel());
        self.progress.try_set(Progress::Idle);
    }

    /// Nothing while all is quick; else what is being done with Cancel, or why not with Try again.
    pub fn status(
        self,
        doing: impl Fn() -> String + Send + Sync + 'static,
        retry: impl Fn() + 'static,
    ) -> AnyView {
        let act = move || match self.progress.get_untracked() {
            Progress::Waiting => self.cancel(),
            _ => retry(),
        };
        status(self.progress.into(), Signal::derive(doing), Box::new(act))
    }
}

/// One button serves for both, so that it keeps the keyboard's focus.
pub fn status(progress: Signal<Progress>, doing: Signal<String>, act: Box<dyn Fn()>) -> AnyView {
    let is_waiting = move || progress.get() == Progress::Waiting;
    let message = move || match progress.get() {
        Progress::Idle | Progress::Done => String::new(),
        Progress::Waiting => doing.get(),
        Progress::Cancelled => text().cancelled(),
        Progress::Failed => text().failed(),
    };
    let label = move || match is_waiting() {
        true => text().cancel(),
        false => text().retry(),
    };
    let is_quiet = move || progress.get().is_at_rest();
    let act = move || {
        if progress.get_untracked() == Progress::Failed {
            crate::loading::reload_if_outdated();
        }
        act();
    };
    view! {
        <div class="task row" class:working=is_waiting hidden=is_quiet>
            <p aria-live="polite">{message}</p>
            {button(label, act).view()}
        </div>
    }
    .into_any()
}
