//! What the lessons share.

use std::{cell::Cell, pin::Pin};

use futures_channel::oneshot;
use gridproof_core::{
    board::{Board, Boxes, Sheet},
    examples,
    verdict::Status,
};
use gridproof_interface::paste::JUDGE_PLACE;
use gridproof_kit::{
    bridge::View,
    host::Host,
    task::{Progress, Task},
};
use gridproof_lesson::{
    Case, CodeLanguage, LessonService, PackId, Problem, Reply, Request, Store, Strategy,
    words::text,
};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

/// They outlive the view, so that a trip to the board loses none of them.
#[derive(Clone, Copy)]
pub struct Choices {
    pub language: RwSignal<CodeLanguage>,
    pub store: RwSignal<Store>,
    pub strategy: RwSignal<Strategy>,
}

impl Choices {
    pub fn new() -> Self {
        Self {
            language: RwSignal::new(CodeLanguage::Python),
            store: RwSignal::new(Store::Sets),
            strategy: RwSignal::new(Strategy::RowByRow),
        }
    }
}

/// Runs a task that stops at its next wait once the caller's owner is cleaned up.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    untrack(|| spawn_local_scoped_with_cancellation(task));
}

/// Whether the lessons' algorithms fit it.
pub fn is_plain(board: &Board) -> bool {
    board.geometry().boxes() == Some(Boxes::CLASSIC) && board.rules().is_empty()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Validator,
    Boxes,
    Search,
    Solvable,
    Solutions,
    Judge,
}

impl Chapter {
    pub const ALL: [Self; 6] = [
        Self::Validator,
        Self::Boxes,
        Self::Search,
        Self::Solvable,
        Self::Solutions,
        Self::Judge,
    ];

    /// Its part of the address.
    const fn place(self) -> &'static str {
        ["", "boxes", "search", "solvable", "solutions", JUDGE_PLACE][self as usize]
    }

    pub fn title(self) -> String {
        match self {
            Self::Validator => text().chapter_validator(),
            Self::Boxes => text().chapter_boxes(),
            Self::Search => text().chapter_search(),
            Self::Solvable => "isSolvable".into(),
            Self::Solutions => text().chapter_solutions(),
            Self::Judge => text().chapter_pack(),
        }
    }

    pub const fn uses_board(self) -> bool {
        matches!(self, Self::Validator | Self::Boxes | Self::Search)
    }
}

#[derive(Clone, Copy)]
pub struct Study {
    pub host: Host,
    /// The page's board or, while that is an empty 9x9 or not plain, LeetCode's first example.
    pub board: Memo<Board>,
    pub is_stand_in: Memo<bool>,
    pub failed: Memo<bool>,
    task: Task<LessonService>,

    pub chapter: Memo<Chapter>,
    pub chosen: Choices,
}

impl Study {
    pub fn new(chosen: Choices) -> Self {
        let host = Host::get();
        let place = host.place(View::Learn);
        let task = Task::default();
        let is_stand_in = Memo::new(move |_| {
            host.board
                .with(|board| *board == Sheet::default().board() || !is_plain(board))
        });
        Self {
            host,
            board: Memo::new(move |_| match is_stand_in.get() {
                true => examples::with_status(Status::Unique),
                false => host.board.get(),
            }),
            is_stand_in,
            failed: Memo::new(move |_| task.progress.get() == Progress::Failed),
            task,
            chapter: Memo::new(move |_| {
                let mut all = Chapter::ALL.into_iter();
                all.find(|chapter| *place.read() == chapter.place())
                    .unwrap_or(Chapter::Validator)
            }),
            chosen,
        }
    }

    pub fn show(self, chapter: Chapter) {
        self.host.set_place(View::Learn, chapter.place().into());
    }

    pub fn open(self, board: Board) {
        self.host.open(Sheet::new(board));
    }

    /// `None` if the engine fails. Requests are short and answered in order, so none is cancelled.
    pub async fn ask(self, request: Request) -> Option<Reply> {
        let (sender, reply) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        let send = move |reply| _ = sender.take().map(|sender| sender.send(reply).is_ok());
        self.task.follow_with(&request, send);
        reply.await.ok()
    }

    /// The eight boards of a problem, and their text for LeetCode's test-case box.
    pub async fn short_pack(self, problem: Problem) -> Option<(Vec<Case>, String)> {
        match self.ask(Request::Pack(PackId::short(problem))).await? {
            Reply::Pack(cases, text) => Some((cases, text)),
            _ => None,
        }
    }

    pub fn try_again(self) {
        self.task.abandon();
    }
}
