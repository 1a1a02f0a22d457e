//! The files of `solutions/`, as the page shows them.
//!
//! A trailing comment such as `// @store 3` ties that many lines, one by default, to a step of the
//! trace. `@local` marks a line that the file needs and LeetCode's editor does not.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{CodeLanguage, Ending, Move, Reason, ScanStep, Store, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    Validator(Store),
    Solver(Strategy),
    /// `isSolvable`: the clues are checked, and the rest is searched row by row.
    Solvability,
}

impl Algorithm {
    fn source(self, language: CodeLanguage) -> &'static str {
        macro_rules! sources {
            ($folder:literal) => {
                sources!($folder: "solution.py" "Solution.java" "solution.cpp" "solution.go" "solution.ts" "solution.rs" "solution.js")
            };
            ($folder:literal: $($file:literal)*) => {
                [$(include_str!(concat!("../solutions/", $folder, "/", $file))),*]
            };
        }
        let sources = match self {
            Self::Validator(Store::Sets) => sources!("36-sets"),
            Self::Validator(Store::Arrays) => sources!("36-arrays"),
            Self::Validator(Store::Masks) => sources!("36-masks"),
            Self::Solver(Strategy::RowByRow) => sources!("37-row-by-row"),
            Self::Solver(Strategy::FewestCandidates) => sources!("37-fewest"),
            Self::Solver(Strategy::Propagation) => sources!("37-propagation"),
            Self::Solvability => sources!("solvable-row-by-row"),
        };
        sources[language as usize]
    }
}

/// The name that ties a step to its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(&'static str);

impl From<ScanStep> for Mark {
    fn from(step: ScanStep) -> Self {
        Self(match step {
            ScanStep::Start => "start",
            ScanStep::Skip(_) => "skip",
            ScanStep::Read(_) => "read",
            ScanStep::FindBox(_) => "box",
            ScanStep::Check(..) => "check",
            ScanStep::Store(..) => "store",
            ScanStep::ReturnFalse(..) => "false",
            ScanStep::ReturnTrue => "true",
        })
    }
}

impl From<Move> for Mark {
    fn from(step: Move) -> Self {
        Self(match step {
            Move::Start | Move::End(Ending::Invalid | Ending::SideTooLong) => "start",
            Move::Place(_, _, Reason::Candidates(_)) => "place",
            Move::Place(_, _, Reason::OnlyPlaceIn(_)) => "single",
            Move::Stuck(_) | Move::End(Ending::Exhausted) => "stuck",
            Move::Homeless(..) => "homeless",
            Move::Retreat(..) => "undo",
            Move::End(Ending::Solved) => "solved",
        })
    }
}

/// Code that is ready to paste into LeetCode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<&'static str>,
    marks: Vec<(Mark, Range<usize>)>,
}

impl Listing {
    pub fn of(algorithm: Algorithm, language: CodeLanguage) -> Self {
        let opening = format!("{} @", language.comment_sign());
        let (mut lines, mut marks) = (Vec::new(), Vec::new());
        for line in algorithm.source(language).lines() {
            match line.split_once(&opening) {
                Some((_, "local")) => {}
                Some((code, mark)) => {
                    let (name, length) = mark.split_once(' ').unwrap_or((mark, "1"));
                    let length: usize = length.parse().expect("a mark ends in a line count");
                    marks.push((Mark(name), lines.len()..lines.len() + length));
                    lines.push(code.trim_end());
                }
                None if line.is_empty() && lines.is_empty() => {}
                None => lines.push(line),
            }
        }
        lines.pop_if(|last| last.is_empty());
        Self { lines, marks }
    }

    /// The lines that a step runs, counted from 0.
    pub fn lines_of(&self, mark: Mark) -> Range<usize> {
        let found = self.marks.iter().find(|(name, _)| *name == mark);
        found.map_or(0..0, |(_, lines)| lines.clone())
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}
