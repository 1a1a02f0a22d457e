//! What the lessons share.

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
use gridproof_lesson::{CodeLanguage, LessonService, Reply, Request, Store, Strategy, words::text};
use leptos::prelude::*;

/// A signal that outlives the view, so that a trip to the editor loses none of the learner's choices.
macro_rules! lasting {
    ($kind:ty = $first:expr) => {{
        thread_local!(static SIGNAL: ArcRwSignal<$kind> = ArcRwSignal::new($first));
        SIGNAL.with(|signal| signal.clone().into())
    }};
}

pub(super) use lasting;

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
    pub code_language: RwSignal<CodeLanguage>,
    pub store: RwSignal<Store>,
    pub strategy: RwSignal<Strategy>,
}

impl Study {
    pub fn new() -> Self {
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
            code_language: lasting!(CodeLanguage = CodeLanguage::Python),
            store: lasting!(Store = Store::Sets),
            strategy: lasting!(Strategy = Strategy::RowByRow),
        }
    }

    pub fn show(self, chapter: Chapter) {
        self.host.set_place(View::Learn, chapter.place().into());
    }

    pub fn open(self, board: Board) {
        self.host.open(Sheet::new(board));
    }

    /// Requests are short and answered in order, so none is cancelled. By the time of the reply
    /// the asking lesson may be gone, and its signals with it.
    pub fn ask(self, request: &Request, on_reply: impl Fn(Reply) + 'static) {
        self.task.follow_with(request, on_reply);
    }

    pub fn try_again(self) {
        self.task.abandon();
    }
}
