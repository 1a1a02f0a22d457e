//! What the learner has handed in, and what came of it. It outlives the view.

use gridproof_interface::paste::Submission;
use gridproof_kit::transfer;
use gridproof_lesson::{
    CodeLanguage, Grade, Judgement, Problem,
    judge::{Code, CodeError},
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::Blob;

use super::kept::KeptCode;

#[derive(Clone, PartialEq)]
pub enum Outcome {
    Refused(CodeError),
    Judged {
        /// The editor's text at the time.
        source: String,
        code: Code,
        judgement: Judgement,
    },
    Graded(Problem, Grade),
}

#[derive(Clone, Copy)]
pub struct Desk {
    /// `None` while the editor shows the starter.
    own_code: RwSignal<Option<String>>,
    pub language: RwSignal<CodeLanguage>,
    pub problem: RwSignal<Problem>,
    /// The browser's storage has refused the code.
    pub is_unsaved: RwSignal<bool>,
    pub outputs: RwSignal<String>,
    /// The outputs have yet to be graded.
    pub wants_grade: RwSignal<bool>,
    /// Counts the times that something was handed in whole.
    pub arrivals: RwSignal<u32>,
    pub outcome: RwSignal<Option<Outcome>>,
}

impl Desk {
    pub fn new() -> Self {
        let (language, problem, own_code) = match KeptCode::load() {
            Some(kept) => (kept.language, kept.problem, Some(kept.source)),
            None => (CodeLanguage::Python, Problem::ValidSudoku, None),
        };
        Self {
            own_code: RwSignal::new(own_code),
            language: RwSignal::new(language),
            problem: RwSignal::new(problem),
            is_unsaved: RwSignal::default(),
            outputs: RwSignal::default(),
            wants_grade: RwSignal::default(),
            arrivals: RwSignal::default(),
            outcome: RwSignal::default(),
        }
    }

    pub fn has_own_code(self) -> bool {
        self.own_code.read().is_some()
    }

    /// The editor's text.
    pub fn source(self) -> String {
        (self.own_code.get()).unwrap_or_else(|| self.problem.get().starter(self.language.get()))
    }

    /// The judgement of the very text that the editor has.
    pub fn current_judgement(self) -> Option<Judgement> {
        match &*self.outcome.read() {
            Some(Outcome::Judged {
                source, judgement, ..
            }) if *source == self.source() => Some(judgement.clone()),
            _ => None,
        }
    }

    /// An edit. The language and the problem follow it only where it changes what they seem to be,
    /// so that the learner's own choice stands.
    pub fn write(self, text: String) {
        self.replace(&untrack(|| self.source()), text);
    }

    fn replace(self, before: &str, text: String) {
        if let Some(language) = Code::guess_language(&text)
            && Code::guess_language(before) != Some(language)
        {
            self.language.set(language);
        }
        let likeliest = |text: &str| {
            let problems = Code::problems(text, self.language.get_untracked());
            problems.first().copied()
        };
        if let Some(problem) = likeliest(&text)
            && likeliest(before) != Some(problem)
        {
            self.problem.set(problem);
        }
        // Outputs are those of the code that was.
        if !matches!(*self.outcome.read_untracked(), Some(Outcome::Judged { .. })) {
            self.outcome.set(None);
        }
        self.own_code.set(Some(text));
        self.save();
    }

    pub fn save(self) {
        if let Some(source) = self.own_code.get_untracked() {
            let kept = KeptCode {
                language: self.language.get_untracked(),
                problem: self.problem.get_untracked(),
                source,
            };
            self.is_unsaved.set(!kept.save());
        }
    }

    /// Brings back the starter.
    pub fn clear(self) {
        *self.arrivals.write() += 1;
        self.own_code.set(None);
        self.outcome.set(None);
        self.is_unsaved.set(false);
        KeptCode::remove();
    }

    /// Puts code in the editor, where it waits for Run, and has outputs graded.
    fn take(self, text: String) {
        *self.arrivals.write() += 1;
        if Submission::of(&text) != Some(Submission::Code) {
            let has_verdicts = ["true", "True", "false", "False"]
                .iter()
                .any(|verdict| text.contains(verdict));
            if has_verdicts && self.problem.get_untracked() == Problem::SudokuSolver {
                self.problem.set(Problem::ValidSudoku);
            }
            self.outputs.set(text);
            self.wants_grade.set(true);
        } else if text.len() > Code::LIMIT_IN_KIBIBYTES << 10 {
            self.outcome.set(Some(Outcome::Refused(CodeError::TooLong)));
        } else {
            // The editor's lines end in a line feed alone.
            self.replace("", text.replace("\r\n", "\n"));
            self.outcome.set(None);
        }
    }

    /// For a paste into one of the two fields. Takes it, and gives true, if it belongs in the other,
    /// cannot fit, or is a whole answer that would land in the middle of the starter.
    pub fn reroute(self, text: String, field_is_for_code: bool) -> bool {
        let is_taken = match Submission::of(&text) {
            Some(Submission::Code) => {
                !field_is_for_code
                    || !untrack(|| self.has_own_code())
                    || text.len() > Code::LIMIT_IN_KIBIBYTES << 10
            }
            Some(_) => field_is_for_code,
            None => false,
        };
        if is_taken {
            self.take(text);
        }
        is_taken
    }

    /// Takes what was pasted or dropped anywhere on the page.
    pub fn receive(self, submission: Blob) {
        spawn_local(async move { self.take(transfer::text_of(&submission).await) });
    }
}
