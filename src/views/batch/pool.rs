//! Workers that share a queue of work, in pieces. A worker starts only when a piece is waiting for it.

use std::{collections::VecDeque, rc::Rc};

use gridproof_batch::{BatchService, Reply, Request};
use gridproof_kit::{prelude::*, task::Event};

/// Each worker costs memory, and more than this would only wait for the one that reads.
const MOST_WORKERS: usize = 8;

pub struct Piece {
    request: Request,
    attachment: JsValue,
    on_reply: Box<dyn Fn(Reply, JsValue)>,
}

impl Piece {
    pub fn new(
        request: Request,
        attachment: impl Into<JsValue>,
        on_reply: impl Fn(Reply, JsValue) + 'static,
    ) -> Self {
        Self {
            request,
            attachment: attachment.into(),
            on_reply: Box::new(on_reply),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pool(StoredValue<State, LocalStorage>);

struct State {
    workers: Vec<Task<BatchService>>,
    idle: Vec<Task<BatchService>>,
    queue: VecDeque<Piece>,
    on_end: Rc<dyn Fn(Progress)>,
}

impl Pool {
    pub fn new() -> Self {
        let cores = window().navigator().hardware_concurrency() as usize;
        let workers: Vec<_> = (0..cores.clamp(2, MOST_WORKERS))
            .map(|_| Task::default())
            .collect();
        let state = State {
            idle: workers.clone(),
            workers,
            queue: VecDeque::new(),
            on_end: Rc::new(drop),
        };
        Self(StoredValue::new_local(state))
    }

    /// Cancels all, and starts on new pieces. Their replies may add more.
    pub fn run(self, pieces: Vec<Piece>, on_end: impl Fn(Progress) + 'static) {
        self.cancel();
        self.0
            .update_value(|state| (state.queue, state.on_end) = (pieces.into(), Rc::new(on_end)));
        self.dispatch();
    }

    pub fn add(self, piece: Piece) {
        self.0.update_value(|state| state.queue.push_back(piece));
        self.dispatch();
    }

    pub fn cancel(self) {
        self.0.update_value(|state| {
            state.queue.clear();
            state.workers.iter().for_each(|worker| worker.abandon());
            state.idle.clone_from(&state.workers);
        });
    }

    fn dispatch(self) {
        let next = |state: &mut State| {
            let worker = state.idle.pop_if(|_| !state.queue.is_empty())?;
            Some((worker, state.queue.pop_front()?))
        };
        while let Some((worker, piece)) = self.0.try_update_value(next).flatten() {
            let on_event = move |event| match event {
                Event::Reply(reply, attachment) => (piece.on_reply)(reply, attachment),
                Event::Done => self.release(worker),
                Event::Failed => {
                    self.cancel();
                    self.end(Progress::Failed);
                }
            };
            worker.send(&piece.request, &piece.attachment, on_event);
        }
    }

    fn release(self, worker: Task<BatchService>) {
        self.0.update_value(|state| state.idle.push(worker));
        let is_done =
            |state: &State| state.queue.is_empty() && state.idle.len() == state.workers.len();
        if self.0.with_value(is_done) {
            self.end(Progress::Done);
        } else {
            self.dispatch();
        }
    }

    fn end(self, end: Progress) {
        self.0.with_value(|state| state.on_end.clone())(end);
    }
}
