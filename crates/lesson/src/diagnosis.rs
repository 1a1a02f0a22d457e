//! What is wrong with a learner's code, as data.

use gridproof_core::board::{Board, Cell, Shape};
use serde::{Deserialize, Serialize};

use crate::{BoxFormula, Case, CodeLanguage, Mistake, Output, Problem};

/// All that came of judging some code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub problem: Problem,
    pub diagnosis: Diagnosis,
    /// The first line that the fix changes or, without a fix, the one that failed.
    pub line: Option<usize>,
    pub fix: Option<Fix>,
}

impl Judgement {
    pub const fn result(&self) -> &'static str {
        match self.diagnosis {
            Diagnosis::Right { .. } => "right",
            Diagnosis::Declined(_) => "declined",
            _ => "wrong",
        }
    }
}

/// The learner's code after a small edit, with which it got every board right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub source: String,
    pub diff: Vec<DiffLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiffLine {
    /// In the learner's code if the line is removed, and in the fix if it is added.
    pub number: usize,
    pub is_added: bool,
    pub text: String,
}

/// Why code has not been judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decline {
    /// It needs a library or a tool that is not here.
    Library(String),
    /// It uses something that the page cannot run exactly.
    Construct(Fault),
    /// Its function cannot be called as this one can.
    Signature(String),
    /// The tool here is older than LeetCode's, and stops at something newer.
    OldTool(CodeLanguage, Fault),
    /// It is Python 2, beyond what the harness imitates.
    Python2(Fault),
}

impl Decline {
    pub const fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Construct(fault) | Self::OldTool(_, fault) | Self::Python2(fault) => Some(fault),
            Self::Library(_) | Self::Signature(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    Right {
        boards: usize,
        as_python2: bool,
    },
    Wrong(Vec<Finding>),
    /// It does not compile, or fails before its function is called.
    Unloadable(Fault),
    /// LeetCode's report of a crash, without the board.
    Crashed(Fault),
    Declined(Decline),
}

impl Diagnosis {
    /// Those that are sure.
    pub fn mistakes(&self) -> Vec<Mistake> {
        match self {
            Self::Wrong(findings) => findings
                .iter()
                .filter_map(|finding| finding.mistake)
                .collect(),
            Self::Unloadable(fault) | Self::Crashed(fault) => Vec::from_iter(fault.mistake()),
            Self::Right { .. } | Self::Declined(_) => Vec::new(),
        }
    }
}

impl From<Finding> for Diagnosis {
    fn from(finding: Finding) -> Self {
        Self::Wrong(vec![finding])
    }
}

/// A failure on the smallest board that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// `None` unless the evidence fits one mistake and no other.
    pub mistake: Option<Mistake>,
    pub case: Case,
    pub output: Output,
    /// The start of what the code printed on that board.
    pub printed: String,
    /// The only known formula that gives the very same outputs, or crashes.
    pub formula: Option<BoxFormula>,
    /// Two cells that the code takes to share a box.
    pub joined: Option<[Cell; 2]>,
    /// The board after which this one fails.
    pub earlier: Option<Board>,
    pub painting: Option<Painting>,
}

/// The boxes as the learner's code sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Painting {
    /// The box of each cell, in reading order.
    Boxes(Vec<Option<u8>>),
    /// The cells outside its row and column that one cell is compared with.
    SeenFrom(Cell, Vec<Cell>),
}

impl Painting {
    /// The cell's box, counted from 0. The anchor and what it sees are box 0.
    pub fn box_of(&self, cell: Cell) -> Option<u8> {
        match self {
            Self::Boxes(boxes) => boxes[Shape::CLASSIC.index_of(cell)],
            Self::SeenFrom(anchor, seen) => (cell == *anchor || seen.contains(&cell)).then_some(0),
        }
    }

    /// "A" for box 0, so that it does not look like a digit.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        ('A'..='Z').chain('a'..='z').nth(self.box_of(cell)?.into())
    }
}

/// An exception, or a compiler's complaint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub message: String,
    /// The line's number, and its text where that is known.
    pub line: Option<(usize, String)>,
}

impl Fault {
    /// Takes the message from a runtime's or a compiler's report.
    pub(crate) fn new(report: &str, line: Option<(usize, String)>) -> Self {
        const SIGNS: [&str; 7] = [
            "error",
            "exception",
            "assertion",
            "panic",
            "what()",
            "overflow",
            ".go:",
        ];
        let lines = || report.lines().map(str::trim).filter(|it| !it.is_empty());
        let is_telling = |line: &&str| {
            !line.contains("DEADLYSIGNAL")
                && SIGNS.iter().any(|sign| line.to_lowercase().contains(sign))
        };
        let message = lines().find(is_telling).or(lines().next()).unwrap_or("");
        // Compilers open with the place, which is told apart.
        let is_place = |opening: &str| {
            !opening.contains(' ')
                && opening.contains('.')
                && opening.ends_with(|last: char| last.is_ascii_digit() || last == ')')
        };
        let message = message
            .split_once(": ")
            .filter(|(opening, _)| is_place(opening))
            .map_or(message, |(_, rest)| rest);
        // AddressSanitizer's process number and addresses differ from run to run.
        let message = (message.split_once("==ERROR: ")).map_or(message, |(_, rest)| {
            rest.split(" on ").next().unwrap_or(rest)
        });
        // Java says which on a later line.
        let message = match lines().find_map(|line| line.strip_prefix("symbol:")) {
            Some(symbol) if message.ends_with("cannot find symbol") => {
                format!("{message}: {}", symbol.trim())
            }
            _ => message.to_owned(),
        };
        Self {
            message: message.chars().take(300).collect(),
            line,
        }
    }

    /// The mistake that the message itself states.
    pub fn mistake(&self) -> Option<Mistake> {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| self.message.contains(phrase));
        if says(&[
            "missing return",
            "return-type",
            "does not return a value",
            "implicitly returns `()`",
        ]) {
            Some(Mistake::MissingReturn)
        } else if says(&["not float", "'float' object cannot be interpreted"]) {
            Some(Mistake::FractionalDivision)
        } else if says(&["int() with base 10: '.'", "For input string: \".\""]) {
            Some(Mistake::DotAsDigit)
        } else {
            None
        }
    }
}
