//! Asks the workers for the verdict after each edit.

use gridproof_core::{
    rules,
    verdict::{Check, Found},
};
use gridproof_interface::verdict::{Checked, Pending, Verdict};
use gridproof_kit::prelude::*;
use gridproof_workers::verdict::{KernelService, VerdictService};

use crate::state::App;

const DEBOUNCE_MS: u32 = 40;
/// A key's check that ends within this is never seen to run.
const BRIEF_MS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Checker {
    pub verdict: Memo<Verdict>,
    /// Whether a key's check has only just begun. What is on screen holds still meanwhile, since
    /// saying "Checking" would flicker and cost a frame.
    pub is_brief: Memo<bool>,
    /// Of the clues, and of the clues with the entries.
    searches: [Search; 2],
    app: App,
}

impl Checker {
    pub fn new(app: App) -> Self {
        let clues = move || app.is_drawn.get().then(|| app.sheet.read().clues().clone());
        let with_entries = move || {
            let is_due = app.is_drawn.get() && app.sheet.read().entries().clue_count() > 0;
            is_due.then(|| app.board.read().taken_as_whole())
        };
        let searches = [
            Search::new(Box::new(clues)),
            Search::new(Box::new(with_entries)),
        ];
        let verdict = Memo::new(move |_| {
            let undrawn = match app.rules.get() {
                Progress::Failed => Pending::RulesFailed,
                _ => Pending::Checking,
            };
            let puzzle = searches[0].checked().unwrap_or(Err(undrawn));
            Verdict::new(app.sheet.read().clues(), puzzle, searches[1].checked())
        });
        let is_checking = Memo::new(move |_| verdict.read().together == Err(Pending::Checking));
        let is_late = RwSignal::new(false);
        Effect::new(move |_: Option<Option<Timeout>>| {
            is_late.maybe_update(std::mem::take);
            (is_checking.get()).then(|| Timeout::new(BRIEF_MS, move || is_late.set(true)))
        });
        let is_brief = move |_: Option<&bool>| {
            app.sheet.track();
            is_checking.get() && !is_late.get() && app.follows_a_key()
        };
        Self {
            verdict,
            is_brief: Memo::new(is_brief),
            searches,
            app,
        }
    }

    /// Why a part of the verdict is missing, if one is.
    pub fn pending(self) -> Option<Pending> {
        let Verdict { puzzle, together } = self.verdict.get();
        together.and(puzzle).err()
    }

    /// Cancels what is being checked, or tries again what was interrupted.
    pub fn cancel_or_retry(self) {
        let pending = untrack(|| self.pending());
        if pending == Some(Pending::RulesFailed) {
            self.app.load_again();
        }
        for search in self.searches {
            match (untrack(|| search.checked()), pending) {
                (Some(Err(_)), Some(Pending::Checking)) => search.task.cancel(),
                (Some(Err(_)), _) => search.start(),
                _ => {}
            }
        }
    }

    pub fn instruction_set(self) -> Option<String> {
        Some(self.searches[0].last_reply.get()?.1.1)
    }

    /// How many steps a long search has taken.
    pub fn steps(self) -> u64 {
        self.searches.iter().map(|each| each.task.steps()).sum()
    }
}

/// A worker that checks one board, whenever that changes.
#[derive(Clone, Copy)]
struct Search {
    board: Memo<Option<Board>>,
    /// Kept with its board, so that it cannot be taken for a newer board's.
    last_reply: RwSignal<Option<(Board, (Check, String))>>,
    task: Task<VerdictService>,
}

impl Search {
    fn new(board: Box<dyn Fn() -> Option<Board> + Send + Sync>) -> Self {
        let search = Self {
            board: Memo::new(move |_| board()),
            last_reply: RwSignal::default(),
            task: Task::default(),
        };
        // A busy worker is ended, so the next waits. Replacing the timeout drops the one before it.
        Effect::new(move |_: Option<Option<Timeout>>| {
            search.board.track();
            let was_busy = search.task.progress.get_untracked() == Progress::Waiting;
            search.task.abandon();
            let is_due = untrack(|| search.checked()) == Some(Err(Pending::Checking));
            if is_due && !was_busy {
                untrack(|| search.start());
            }
            (is_due && was_busy).then(|| Timeout::new(DEBOUNCE_MS, move || search.start()))
        });
        search
    }

    fn checked(self) -> Option<Checked> {
        let board = self.board.get()?;
        let reply = self.last_reply.get().filter(|(asked, _)| *asked == board);
        let check = with_repeats(&board).or(reply.map(|(_, (check, _))| check));
        Some(check.ok_or_else(|| match self.task.progress.get() {
            Progress::Cancelled => Pending::Cancelled,
            Progress::Failed => Pending::SolverFailed,
            _ => Pending::Checking,
        }))
    }

    fn start(self) {
        let Some(board) = self.board.get_untracked() else {
            return;
        };
        let Some(cells) = board.to_classic().filter(|_| board.is_bare()) else {
            return self.ask_engine(board);
        };
        let kernel = self.task.serving::<KernelService>();
        kernel.start(&cells.to_vec(), move |reply| match reply {
            (Some(solutions), by) => self.keep(&board, (solutions.into_check(), by)),
            (None, _) => self.ask_engine(board.clone()),
        });
    }

    /// The engine also takes what stalls the kernel.
    fn ask_engine(self, board: Board) {
        (self.task).start(&board.clone(), move |reply| self.keep(&board, reply));
    }

    fn keep(self, board: &Board, reply: (Check, String)) {
        self.last_reply.set(Some((board.clone(), reply)));
    }
}

/// A repeat on a board of digits alone needs no worker.
fn with_repeats(board: &Board) -> Option<Check> {
    let conflicts = board.is_bare().then(|| rules::conflicts(board))?;
    (!conflicts.is_empty()).then(|| Check::of_rules_read(Found::Broken(conflicts)))
}
