use gridproof_core::{
    board::{self as model, Sheet},
    solve,
};
use gridproof_proof::{self as engine, Change, Fault, Gap};
use serde::Serialize;

use crate::{Board, Cell, Check, Options, Placement, Puzzle, Rule, Status, internal::Judged};

/// A verdict with its proof. In JSON, the fields of its first four parts stand side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The verdict.
    #[serde(flatten)]
    pub check: Check,
    /// If it has no solution.
    #[serde(flatten)]
    pub contradiction: Option<Contradiction>,
    /// If it has several.
    #[serde(flatten)]
    pub alternatives: Option<Alternatives>,
    /// If it has one.
    #[serde(flatten)]
    pub spares: Option<Spares>,
    /// Single changes that leave one solution, the likeliest first.
    pub typos: Vec<Typo>,
    /// The fields whose search reached its limit, such as `core`. What they say is still true.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undecided: Vec<&'static str>,
    /// If an answer came with the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Review>,
}

/// Why there is no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Contradiction {
    /// Clues that cannot stand together under `core_rules`. None of either is spare.
    pub core: Vec<Cell>,
    /// The rules that take part.
    pub core_rules: Vec<Rule>,
    /// How to get a solution back.
    pub repair: Option<Repair>,
    /// If the grid itself is at fault. One of `side-too-long` or `regions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
}

/// What to take away so that a solution exists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// Clues.
    pub remove: Vec<Cell>,
    /// Rules.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remove_rules: Vec<Rule>,
    /// Whether it is proved that no fewer will do.
    pub minimum: bool,
}

/// Where the solutions differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Alternatives {
    /// A second solution.
    pub other: Board,
    /// The digits that all solutions share.
    pub forced: Option<Board>,
    /// Clues to add so that one solution remains.
    pub add: Vec<Placement>,
}

/// What a puzzle could do without, each on its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Spares {
    /// Clues.
    pub redundant: Vec<Cell>,
    /// Rules.
    pub redundant_rules: Vec<Rule>,
}

/// A slip that would explain the trouble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Typo {
    /// The puzzle with the slip mended.
    pub board: Board,
    /// One of `replace`, `add`, `remove`, `move`, `swap`, `renumber` or `remove-rule`.
    pub change: &'static str,
    /// The rule that is renumbered or removed.
    #[serde(flatten)]
    pub rule: Option<Rule>,
    /// Its new number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
}

/// An answer held against its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The answer over the clues.
    pub board: Board,
    /// The verdict on that board.
    pub status: Status,
    /// What is at fault, if anything. One of `clues` or `entries`.
    pub fault: Option<&'static str>,
    /// Clues that the answer changes.
    pub overwritten: Vec<Cell>,
    /// The other entries that must go.
    pub wrong: Vec<Cell>,
    /// Whether it is proved that no fewer will do.
    pub minimum: bool,
}

/// Shows why a puzzle has no solution or several, and how to mend it.
///
/// If unread parts leave the puzzle undecided, the proof is by the rules read, with no advice.
/// Each part has a fixed budget of work, so that without a time limit a puzzle always gets the same.
///
/// ```
/// use gridproof_sudoku::{Options, explain};
///
/// let why = explain(&"12345678./........9/.........".parse()?, &Options::new());
/// assert_eq!(why.contradiction.unwrap().repair.unwrap().remove.len(), 1);
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[must_use]
pub fn explain(puzzle: &Puzzle, options: &Options) -> Explanation {
    options.bound(|| Judged::new(&puzzle.to_record(options), 2).into_explanation())
}

impl Judged<'_> {
    /// Works out the proof.
    pub fn into_explanation(self) -> Explanation {
        let (board, sheet) = (&self.record.board, self.record.attempt());
        let proof = engine::explain_verdict(&sheet, &self.verdict, gridproof_variants::EDITOR);
        let typos = proof.typos.iter().flatten();
        Explanation {
            check: self.into_check(),
            contradiction: Contradiction::of(board, &proof),
            alternatives: Alternatives::of(&proof),
            spares: proof.redundant.as_ref().map(|cells| Spares {
                redundant: Cell::list(cells),
                redundant_rules: Rule::list(board, &proof.redundant_rules.places),
            }),
            typos: typos.map(|typo| Typo::of(board, &typo.change)).collect(),
            undecided: proof.undecided.iter().copied().map(field_of).collect(),
            answer: (proof.review.as_ref()).map(|review| Review::of(&sheet, review)),
        }
    }
}

fn field_of(gap: Gap) -> &'static str {
    match gap {
        Gap::Core => "core",
        Gap::Repair => "repair",
        Gap::Typos => "typos",
        Gap::Forced => "forced",
        Gap::Add => "add",
        Gap::Redundant => "redundant",
        Gap::Answer => "answer",
    }
}

impl Contradiction {
    fn of(board: &model::Board, proof: &engine::Explanation) -> Option<Self> {
        let core = proof.core.as_ref()?;
        Some(Self {
            core: Cell::list(&core.cells),
            core_rules: Rule::list(board, &core.rules),
            repair: proof.repair.as_ref().map(|repair| Repair {
                remove: Cell::list(&repair.remove),
                remove_rules: Rule::list(board, &repair.rules),
                minimum: repair.minimum,
            }),
            reason: match board.geometry().is_fillable() {
                true => core.is_empty().then_some("regions"),
                false => Some("side-too-long"),
            },
        })
    }
}

impl Alternatives {
    fn of(proof: &engine::Explanation) -> Option<Self> {
        let ambiguity = proof.ambiguity.as_ref()?;
        let additions = proof.additions.iter().flatten();
        Some(Self {
            other: Board(ambiguity.solutions[1].clone()),
            forced: (ambiguity.has_candidates()).then(|| Board(ambiguity.forced())),
            add: Vec::from_iter(additions.map(|&(cell, digit)| Placement::of(cell, digit))),
        })
    }
}

impl Typo {
    fn of(board: &model::Board, change: &Change) -> Self {
        let (name, value) = match change {
            Change::Replace { .. } => ("replace", None),
            Change::Add { .. } => ("add", None),
            Change::Remove { .. } => ("remove", None),
            Change::Move { .. } => ("move", None),
            Change::Swap(_) => ("swap", None),
            Change::Renumber { to, .. } => ("renumber", Some(*to)),
            Change::RemoveRule { .. } => ("remove-rule", None),
        };
        Self {
            board: Board(change.applied_to(board)),
            change: name,
            rule: change.rule_edit().map(|(place, _)| Rule::at(board, place)),
            value,
        }
    }
}

impl Review {
    fn of(sheet: &Sheet, review: &engine::Review) -> Self {
        let board = sheet.board();
        Self {
            status: Status::of(solve::check(&board.taken_as_whole(), 2).status),
            board: Board(board),
            fault: review.fault.map(|fault| match fault {
                Fault::Clues => "clues",
                Fault::Entries => "entries",
            }),
            overwritten: Cell::list(&review.overwritten),
            wrong: Cell::list(&review.wrong.remove),
            minimum: review.wrong.minimum,
        }
    }
}
