//! A request to a worker that the reader can watch, cancel and try again.

use gridproof_service::Service;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::{
    client::{Client, Event},
    controls::button,
    words::text,
};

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
    client: Client<S>,
    pub progress: RwSignal<Progress>,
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
            client: Client::default(),
            progress: RwSignal::new(Progress::Idle),
        }
    }
}

impl<S: Service> Task<S> {
    /// The same task, to [`start`](Self::start) a request of another service.
    pub fn serving<T>(self) -> Task<T> {
        let (client, progress) = (self.client.serving(), self.progress);
        Task { client, progress }
    }

    /// Takes the place of any request that is still running.
    pub fn start(self, request: &S::Request, on_reply: impl Fn(S::Reply) + 'static) {
        self.client.cancel();
        self.follow_with(request, on_reply);
    }

    /// Sends after the earlier requests, which still get their answers.
    pub fn follow_with(self, request: &S::Request, on_reply: impl Fn(S::Reply) + 'static) {
        self.send(request, &JsValue::UNDEFINED, move |reply, _| {
            on_reply(reply)
        });
    }

    /// Like `follow_with`, with a `Blob` or buffer beside the request and each reply.
    pub fn send(
        self,
        request: &S::Request,
        attachment: &JsValue,
        on_reply: impl Fn(S::Reply, JsValue) + 'static,
    ) {
        self.progress.set(Progress::Waiting);
        self.client
            .enqueue(request, attachment, move |event| match event {
                Event::Reply(reply, attachment) => on_reply(reply, attachment),
                Event::Done if self.client.is_waiting() => {}
                Event::Done => self.progress.set(Progress::Done),
                Event::Failed => self.progress.set(Progress::Failed),
            });
    }

    /// How many steps the running request has taken, if its worker says.
    pub fn steps(self) -> u64 {
        self.client.steps.get()
    }

    /// Stops at the reader's wish.
    pub fn cancel(self) {
        self.client.cancel();
        self.progress.set(Progress::Cancelled);
    }

    /// Stops without a word, because the question no longer matters.
    pub fn abandon(self) {
        self.client.cancel();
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
    let is_quiet = move || matches!(progress.get(), Progress::Idle | Progress::Done);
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
