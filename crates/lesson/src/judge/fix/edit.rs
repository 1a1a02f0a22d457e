//! Gathers the edits of some code, and puts the likeliest first.

use std::{
    cell::RefCell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::lines::{self, Line};
use crate::{
    CodeLanguage, Finding, Mistake, Output,
    judge::{
        Code,
        functions::Function,
        tokens::{Change, TokenKind, Tokens, changed},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    /// A division drops its fraction.
    Division,
    /// A solver writes to the caller's board, and not only to a copy.
    Copy,
    /// Each unit gets a store of its own.
    Unshare,
    Undo,
    Return,
    BoxFormula,
    Number,
    /// Of arithmetic, or a bound's.
    Operator,
    /// A condition, an assignment or a call says something else.
    Logic,
    Name,
    /// What stands for an empty cell, or for a digit.
    Symbol,
    /// A statement is moved, added or dropped.
    Layout,
}

impl EditKind {
    /// The mistake that any such edit mends.
    pub const fn mistake(self) -> Option<Mistake> {
        match self {
            Self::Division => Some(Mistake::FractionalDivision),
            Self::Copy => Some(Mistake::BoardUnchanged),
            Self::Unshare => Some(Mistake::SharedSet),
            Self::Undo => Some(Mistake::ForgetsUndo),
            Self::Return => Some(Mistake::MissingReturn),
            _ => None,
        }
    }
}

pub struct Edit {
    pub kind: EditKind,
    /// The token at which it starts.
    pub at: usize,
    /// The whole code after it.
    pub source: String,
}

#[derive(Clone)]
struct Proposal {
    kind: EditKind,
    /// From 0 for a common slip to 9 for a rare one.
    rarity: i32,
    at: usize,
    changes: Vec<Change>,
    /// Equal for edits that do the same thing in different places.
    likeness: Option<String>,
}

/// Some code, read for editing. Each family of edits is a file of methods that offer them.
pub struct Editor<'a> {
    pub code: &'a Code,
    pub tokens: Tokens<'a>,
    pub lines: Vec<Line>,
    pub functions: Vec<Function>,
    pub suspects: &'a [Mistake],
    /// Whether a solver left its failing board as it was.
    pub changes_nothing: bool,
    /// The bytes of the line on which it crashed.
    crash: Option<Range<usize>>,
    /// Whether each token is a variable.
    variables: Vec<bool>,
    offered: RefCell<Vec<Proposal>>,
}

impl<'a> Editor<'a> {
    pub fn new(code: &'a Code, suspects: &'a [Mistake], found: Option<&Finding>) -> Self {
        let tokens = code.tokens();
        let crash = found.and_then(|found| match &found.output {
            Output::Error(fault) => {
                let mut lengths = code.source.split_inclusive('\n').map(str::len);
                let start = lengths.by_ref().take(fault.line.as_ref()?.0 - 1).sum();
                Some(start..start + lengths.next()?)
            }
            _ => None,
        });
        Self {
            code,
            lines: lines::of(&tokens),
            functions: tokens.functions().collect(),
            variables: variables(&tokens),
            offered: RefCell::default(),
            tokens,
            suspects,
            changes_nothing: found.is_some_and(|found| {
                matches!(&found.output, Output::Grid(left) if *left == found.case.board)
                    && found.mistake.is_none()
            }),
            crash,
        }
    }

    /// The likeliest first, and none twice.
    pub fn edits(&self) -> Vec<Edit> {
        let lines = self.lines.iter().filter(|line| self.matters(line));
        for at in lines.flat_map(|line| line.tokens.clone()) {
            self.edit_symbol(at);
            self.edit_arithmetic(at);
        }
        self.edit_statements();
        self.add_undoing();
        let mut proposals = self.offered.take();
        proposals.extend(together(&proposals));
        // Of two like lines, the later is the copy that was not adapted.
        proposals
            .sort_by_cached_key(|it| (self.rank(it), it.changes.len(), it.kind, Reverse(it.at)));

        let edits = proposals.into_iter().map(|proposal| Edit {
            kind: proposal.kind,
            at: proposal.at,
            source: changed(&self.code.source, &proposal.changes),
        });
        let mut seen = BTreeSet::from([self.code.source.clone()]);
        let distinct = edits.filter(|edit| seen.insert(edit.source.clone()));
        distinct.take(1000).collect()
    }

    /// Lower for an edit that suits the symptoms.
    fn rank(&self, proposal: &Proposal) -> i32 {
        use {EditKind::*, Mistake::*};
        let &Proposal { kind, at, .. } = proposal;
        let is_near_a_bound = || {
            (at.saturating_sub(1)..at + 3)
                .any(|at| self.tokens.text(at).contains(['0', '1', '8', '9']))
        };
        let suits = |suspect: &Mistake| match suspect {
            WrongBoxIndex => kind == BoxFormula || kind <= Name && self.is_box_arithmetic(at),
            DigitNine | LastRow | LastColumn => {
                matches!(kind, Number | Operator) && is_near_a_bound()
            }
            NoRowCheck | NoColumnCheck | NoBoxCheck => matches!(kind, Name | Logic),
            ForgetsUndo => kind == Undo || self.is_in_an_undo(at),
            DotAsDigit => kind == Symbol,
            _ => kind.mistake() == Some(*suspect),
        };
        let is_on_the_crash =
            (self.crash.as_ref()).is_some_and(|line| line.contains(&self.tokens.all[at].start));
        // Whole numbers come before a new formula, which would mend them too.
        proposal.rarity
            - 3 * i32::from(self.suspects.iter().any(suits))
            - 2 * i32::from(is_on_the_crash)
            - 9 * i32::from(kind == Division)
    }

    /// Prints, imports and `main` decide nothing.
    pub fn matters(&self, line: &Line) -> bool {
        let first = line.tokens.start;
        let is_in_main = |function: &Function| {
            self.tokens.text(function.name) == "main" && function.body.contains(&first)
        };
        ![
            "print", "console", "System", "cout", "fmt", "println", "import", "from", "#", "use",
            "using", "package",
        ]
        .contains(&self.tokens.text(first))
            && !self.functions.iter().any(is_in_main)
    }

    /// Offers an edit that has no twin elsewhere. `at` is the token that it is about.
    pub fn offer_changes(&self, kind: EditKind, rarity: i32, at: usize, changes: &[Change]) {
        self.offered.borrow_mut().push(Proposal {
            kind,
            rarity,
            at,
            changes: changes.into(),
            likeness: None,
        });
    }

    /// Offers text in the place of some tokens, there alone and wherever the code looks alike.
    pub fn offer(&self, kind: EditKind, rarity: i32, tokens: Range<usize>, text: &str) {
        // Names are left out, since the twin of a row's formula is the column's.
        let outline = |at: usize| match self.is_variable(at) {
            true => "_",
            false => self.tokens.text(at),
        };
        let around: String = (tokens.start.saturating_sub(1)..=tokens.end)
            .map(outline)
            .collect();
        let own_names = tokens
            .clone()
            .filter(|&at| self.is_variable(at) && kind != EditKind::Name);
        let new = own_names.fold(text.to_owned(), |new, at| {
            let pieces = new.split_inclusive(|symbol: char| !symbol.is_alphanumeric());
            let name = self.tokens.text(at);
            pieces
                .map(|piece| match piece.strip_prefix(name) {
                    Some(rest) if !rest.starts_with(char::is_alphanumeric) => format!("_{rest}"),
                    _ => piece.to_owned(),
                })
                .collect()
        });
        let likeness = match kind {
            EditKind::Division | EditKind::Unshare | EditKind::Copy => String::new(),
            EditKind::Name => format!("{around} {} {new}", self.tokens.written(tokens.clone())),
            _ => format!("{around} {new}"),
        };
        self.offered.borrow_mut().push(Proposal {
            kind,
            rarity,
            at: tokens.start,
            changes: vec![(self.tokens.bytes(tokens), text.into())],
            likeness: Some(likeness),
        });
    }

    pub fn is_variable(&self, at: usize) -> bool {
        self.variables.get(at) == Some(&true)
    }

    /// Whether it is a variable that is given a value here.
    pub fn is_assigned(&self, at: usize) -> bool {
        self.is_variable(at) && matches!(self.tokens.after(at), "=" | ":=")
    }

    /// The problem's function, if it has a body.
    pub fn entry(&self) -> Option<Function> {
        (self.code.entry(&self.tokens)).filter(|entry| !entry.body.is_empty())
    }

    /// The innermost function around a token.
    pub fn function_at(&self, at: usize) -> Option<&Function> {
        (self.functions.iter()).rfind(|function| (function.name..function.body.end).contains(&at))
    }

    pub fn is_own_function(&self, name: &str) -> bool {
        (self.functions.iter()).any(|function| self.tokens.text(function.name) == name)
    }

    pub fn is_python(&self) -> bool {
        self.code.language == CodeLanguage::Python
    }

    pub fn is_script(&self) -> bool {
        self.code.language.is_script()
    }
}

/// Each name once, in the order of their first mentions.
pub fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}

fn variables(tokens: &Tokens) -> Vec<bool> {
    const RESERVED: &str = "and as auto bool boolean break byte char class const continue def else elif false False final \
        fn for func function if impl in int Integer is lambda let Math mut new None nonlocal not null number of or \
        private pub public range return self static string String this true True type usize var void while yield";
    let is_variable = |at| {
        let is_own_field = tokens.follows(at, "self .") || tokens.follows(at, "this .");
        tokens.is(at, TokenKind::Word)
            && !RESERVED.split(' ').any(|word| word == tokens.text(at))
            && (tokens.before(at) != "." || is_own_field)
    };
    (0..tokens.all.len()).map(is_variable).collect()
}

/// A slip is often made twice, for rows and for columns, or wherever a formula is repeated.
fn together(proposals: &[Proposal]) -> Vec<Proposal> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for proposal in proposals.iter().filter(|it| it.likeness.is_some()) {
        let likeness = (proposal.kind, &proposal.likeness);
        alike.entry(likeness).or_default().push(proposal);
    }
    let joined = |group: &[&Proposal], rarer: i32| Proposal {
        rarity: group[0].rarity + rarer,
        changes: group.iter().flat_map(|one| one.changes.clone()).collect(),
        ..group[0].clone()
    };
    let mut joint = Vec::new();
    for group in alike.values().filter(|group| group.len() > 1) {
        joint.push(joined(group, 0));
        let is_close = |pair: &&[&Proposal]| pair[1].at.abs_diff(pair[0].at) < 25;
        let neighbours = group.windows(2).filter(is_close);
        joint.extend(neighbours.map(|pair| joined(pair, 1)));
    }
    joint
}

#[cfg(test)]
mod tests {
    use rand::{Rng as _, SeedableRng};

    use super::*;
    use crate::{judge::Order, pack::Rng};

    /// Edits are made by counting tokens, which must not run past the end of broken code.
    #[test]
    fn code_with_a_piece_cut_out_is_still_edited() {
        let rng = &mut Rng::seed_from_u64(1);
        let mut paths: Vec<_> = std::fs::read_dir("corpus")
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        paths.sort();
        let mut edited = 0;
        for path in paths.iter().step_by(3) {
            let language =
                CodeLanguage::from_extension(path.extension().unwrap().to_str().unwrap());
            let mut text = std::fs::read_to_string(path).unwrap();
            let start = rng.random_range(0..text.len());
            let end = if rng.random() {
                text.len()
            } else {
                text.len().min(start + 12)
            };
            text.replace_range(start..end, "é");
            if let Ok(code) = Code::new(&text, language.unwrap(), None) {
                let suspects = [
                    Mistake::WrongBoxIndex,
                    Mistake::StateKept,
                    Mistake::DotAsDigit,
                ];
                let mut editor = Editor::new(&code, &suspects, None);
                editor.changes_nothing = true;
                edited += usize::from(!editor.edits().is_empty());
                assert!(Order::new(&code, &[]).source.lines().count() >= text.lines().count());
            }
        }
        assert!(edited > 30, "{edited}");
    }
}
