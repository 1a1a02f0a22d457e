//! The Play panel: hints, checking the player's work, and the puzzle's rating.

mod action;
mod card;
mod coach;
mod explanation;
mod finish;
mod plot;
pub(super) mod rating;
pub(super) mod shortcut;
pub(super) mod starter;
pub(super) mod timer;
mod tools;
pub mod words;

use gridproof_interface::verdict::Pending;
use gridproof_kit::{prelude::*, rules::take_as_whole, task};
use gridproof_words::verdict;

use self::{coach::Coach, starter::starter, words::text};
use crate::scan::doubt_note;

/// What the clues allow, whatever the player has written among them.
#[derive(Clone, PartialEq)]
enum ClueVerdict {
    Unknown,
    Empty,
    NotUnique(Status),
    /// The clues and their solution.
    Puzzle(Board, Board),
}

pub fn play(host: Host) -> AnyView {
    let clue_verdict = Memo::new(move |before: Option<&ClueVerdict>| {
        let sheet = host.sheet.get();
        match (host.verdict.get().puzzle, before) {
            _ if !sheet.has_puzzle() => ClueVerdict::Empty,
            (Ok(check), _) => match (check.status, check.solution) {
                (Status::Unique, Some(solution)) => {
                    ClueVerdict::Puzzle(sheet.clues().clone(), solution)
                }
                (status, _) => ClueVerdict::NotUnique(status),
            },
            // Holds still between keys while a puzzle is being typed in.
            (Err(Pending::Checking), Some(before @ ClueVerdict::NotUnique(_))) => before.clone(),
            (Err(_), _) => ClueVerdict::Unknown,
        }
    });
    let panel = move || match clue_verdict.get() {
        ClueVerdict::Unknown => checking(host),
        ClueVerdict::Empty => empty(host),
        ClueVerdict::NotUnique(Status::Undecided) => undecided(host),
        ClueVerdict::NotUnique(status) => not_unique(host, status),
        ClueVerdict::Puzzle(clues, solution) => puzzle(host, clues, solution),
    };
    view! { <div class="play stack">{panel}</div> }.into_any()
}

fn checking(host: Host) -> AnyView {
    let progress = Signal::derive(move || match host.verdict.read().puzzle {
        Ok(_) => Progress::Done,
        Err(Pending::Checking) => Progress::Waiting,
        Err(Pending::Cancelled) => Progress::Cancelled,
        Err(Pending::SolverFailed | Pending::RulesFailed) => Progress::Failed,
    });
    let doing = Signal::derive(|| text().checking_clues());
    task::status(
        progress,
        doing,
        Box::new(move || host.send(Command::CancelOrRetry)),
    )
}

/// It can be played, but nothing may speak of its solution.
fn undecided(host: Host) -> AnyView {
    view! {
        <section class="card stack play-unfit">
            <h2>{|| verdict::status(Status::Undecided)}</h2>
            <p>{|| text().undecided()}</p>
            <div class="actions">{take_as_whole(host).view()} {tools::marks(host)}</div>
        </section>
    }
    .into_any()
}

fn empty(host: Host) -> AnyView {
    host.mode(Mode::NoPuzzle, || true);
    view! {
        <section class="card stack">
            <h2>{|| text().empty_title()}</h2>
            <p>{|| text().empty()}</p>
            {starter(None)}
        </section>
    }
    .into_any()
}

fn not_unique(host: Host, status: Status) -> AnyView {
    host.mode(Mode::NoMoves, || true);
    let reason = move || match status {
        Status::Invalid | Status::Unsolvable if !host.sheet.read().clues().rules().is_empty() => {
            text().rules_unsolvable()
        }
        Status::Invalid => text().clues_repeat(),
        Status::Unsolvable => text().clues_unsolvable(),
        _ => text().clues_multiple(),
    };
    let advice = move || {
        let sheet = host.sheet.read();
        (status != Status::Multiple && !sheet.has_work() && sheet.clues().clue_count() > 0)
            .then(|| view! { <p class="muted">{text().typed_as_clues()}</p> })
    };
    // The clues are about to be mended, and only entering Play may have locked them.
    let see_why = move || {
        host.show(View::Check);
        if !host.sheet.read_untracked().has_work() {
            host.apply(vec![Operation::Lock(false)]);
        }
    };
    view! {
        <section class="card stack play-unfit">
            <h2>{|| text().not_unique_title()}</h2>
            <p>{reason}</p>
            {doubt_note(host)}
            {advice}
            <div class="actions">
                {button(|| text().see_why(), see_why).class("button primary").view()}
                {tools::marks(host)}
            </div>
        </section>
    }
    .into_any()
}

fn puzzle(host: Host, clues: Board, solution: Board) -> AnyView {
    let has_steps = clues != solution;
    let coach = Coach::new(host, solution.clone());
    shortcut::answer(coach);
    let is_solved = Memo::new(move |_| *host.board.read() == solution);
    host.mode(Mode::NoMoves, move || is_solved.get());
    let level = RwSignal::new(None);
    let play = move || {
        if is_solved.get() {
            return finish::finish(coach, has_steps, level);
        }
        let help = (
            card::card(coach),
            lock_note(coach),
            tools::tools(coach, level),
        );
        (timer::timer(host), help).into_any()
    };
    (play, has_steps.then(|| rating::rating(clues, level))).into_any()
}

fn lock_note(coach: Coach) -> impl IntoView {
    let lock = move || {
        coach.host.apply(vec![Operation::Lock(true)]);
        coach.take_focus();
    };
    view! {
        <div class="play-lock note info row" hidden=move || coach.host.sheet.read().is_locked()>
            <p>{|| text().unlocked()}</p>
            {button(|| text().lock_clues(), lock).icon(icon::LOCK).view()}
        </div>
    }
}
