//! Lets the diagnosis be written as straight code, though it stops whenever boards must be run.

use std::{
    cell::RefCell,
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{Code, Entry, Order, SECONDS_PER_BOARD, excuses, furnish::furnished, record, verdict};
use crate::{Case, Diagnosis, Judgement, Output, naming::Trial};

/// A probe is a tiny board, and no verdict rests on it.
const PROBE_MS: u64 = 1000;

/// What the inquiry must know of the place where the code runs.
#[derive(Clone, Copy)]
pub struct Machine {
    /// How many edits may be tried in the search for a fix.
    pub edits: usize,
    /// The most that go in one order.
    pub edits_at_once: usize,
    /// Whether its compiler or runtime may lack what LeetCode's has.
    pub is_old: bool,
}

pub enum Progress {
    Run(Box<Order>),
    Done(Judgement),
}

pub struct Inquiry {
    work: Pin<Box<dyn Future<Output = Judgement>>>,
    mailbox: Rc<RefCell<Mailbox>>,
}

#[derive(Default)]
struct Mailbox {
    order: Option<Box<Order>>,
    entries: Vec<Entry>,
}

impl Inquiry {
    pub fn new(code: Code, machine: Machine) -> Self {
        let mailbox = Rc::<RefCell<Mailbox>>::default();
        let lab = Lab {
            as_python2: excuses::is_python2(&code),
            code,
            machine,
            mailbox: mailbox.clone(),
        };
        Self {
            work: Box::pin(verdict::judge(lab)),
            mailbox,
        }
    }

    /// Takes what came of the last order, and nothing at first. It must not be called once done.
    pub fn resume(&mut self, entries: Vec<Entry>) -> Progress {
        self.mailbox.borrow_mut().entries = entries;
        match (self.work.as_mut()).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(judgement) => Progress::Done(judgement),
            Poll::Pending => {
                Progress::Run((self.mailbox.take().order).expect("only an order is waited for"))
            }
        }
    }
}

/// What an experiment found, or a diagnosis that needs no other: that the code does not compile, say.
pub(super) type Ran<T> = Result<T, Diagnosis>;

/// Runs experiments on one piece of code.
#[derive(Clone)]
pub(super) struct Lab {
    pub code: Code,
    pub machine: Machine,
    pub as_python2: bool,
    mailbox: Rc<RefCell<Mailbox>>,
}

impl Lab {
    /// A trial for each case, up to one that ended the run.
    pub async fn run(&self, cases: &[Case]) -> Ran<Vec<Trial>> {
        self.trials(cases, SECONDS_PER_BOARD * 1000, false).await
    }

    pub async fn run_alone(&self, case: &Case) -> Ran<Trial> {
        Ok(self.run(std::slice::from_ref(case)).await?.remove(0))
    }

    /// The same with less patience, and going on after a crash that ended the process.
    pub async fn probe(&self, cases: &[Case]) -> Ran<Vec<Trial>> {
        const RESTARTS: usize = 30;
        let mut trials = Vec::new();
        for _ in 0..RESTARTS {
            trials.extend(self.trials(&cases[trials.len()..], PROBE_MS, false).await?);
            let has_crashed = |last: &Trial| last.crashed() && !last.overran();
            if trials.len() == cases.len() || !trials.last().is_some_and(has_crashed) {
                break;
            }
        }
        Ok(trials)
    }

    pub async fn watch(&self, case: &Case) -> Ran<Trial> {
        let cases = std::slice::from_ref(case);
        Ok(self.trials(cases, PROBE_MS, true).await?.remove(0))
    }

    /// Which of these sources get all the cases right. It is quick, and may miss a slow one.
    pub async fn sieve(&self, sources: &[&str], cases: &[Case], edit_ms: u64) -> Vec<bool> {
        let furnish = |&source: &&str| {
            let source = source.into();
            furnished(
                &Code {
                    source,
                    ..self.code
                },
                self.as_python2,
            )
        };
        let mut passes = Vec::new();
        // An edit may take the runtime down with it.
        while passes.len() < sources.len() {
            let mut order = self.order(cases);
            order.edits = sources[passes.len()..].iter().map(furnish).collect();
            order.expected = cases.iter().map(record::expected).collect();
            order.edit_ms = edit_ms;
            let entries = self.send(order).await;
            if entries.is_empty() {
                break;
            }
            passes.extend(entries.iter().map(|(record, _)| record == "passes"));
        }
        passes.resize(sources.len(), false);
        passes
    }

    /// Gives at least one trial, if there is a case.
    async fn trials(&self, cases: &[Case], board_ms: u64, watch: bool) -> Ran<Vec<Trial>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let mut order = self.order(cases);
        (order.board_ms, order.watch) = (board_ms, watch);
        let read = |(case, entry)| record::read(case, entry, &self.code, self.machine.is_old);
        let entries = self.send(order).await;
        let mut trials: Vec<_> = cases.iter().zip(entries).map(read).collect::<Ran<_>>()?;
        // A run that stops without a reason must not pass for a right one.
        let has_a_reason = (trials.last()).is_some_and(|last| last.crashed() || last.overran());
        if let Some(next) = cases.get(trials.len()).filter(|_| !has_a_reason) {
            trials.push(Trial::new(next.clone(), Output::Error(Default::default())));
        }
        Ok(trials)
    }

    fn order(&self, cases: &[Case]) -> Order {
        let boards = cases.iter().map(|case| &case.board);
        Order::in_dialect(&self.code, boards, self.as_python2)
    }

    async fn send(&self, order: Order) -> Vec<Entry> {
        let mut order = Some(Box::new(order));
        poll_fn(|_| match order.take() {
            Some(order) => {
                self.mailbox.borrow_mut().order = Some(order);
                Poll::Pending
            }
            None => Poll::Ready(self.mailbox.take().entries),
        })
        .await
    }
}
