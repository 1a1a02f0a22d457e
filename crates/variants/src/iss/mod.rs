//! Interactive Sudoku Solver's text, such as `.Cage~9~R1C1~R1C2.~R5C5_3`, and links that carry it.
//!
//! A dot starts each token: a name, and arguments after tildes. Givens have no name.

mod automata;
mod layout;
mod pattern;
mod token;

use gridproof_core::{
    board::{Board, Digit, Sheet, Unread},
    rules::Rules,
};

use self::{layout::Layout, token::Token};
use crate::{Kind, Marking, Puzzle, Refusal, Variant};

const FORMAT: &str = "Interactive Sudoku Solver";
const SITE: &str = "Interactive-Sudoku-Solver";
/// Each cell of a rule is one argument, and no puzzle within the limit of rules needs more.
const MOST_ARGUMENTS: usize = 20_000;
const MOST_DEPTH: usize = 16;
const MOST_OPTIONS: usize = 256;
/// That program's rules that we lack, and that have no tilde to tell them from a title.
const UNKNOWN_SWITCHES: [&str; 4] = [
    "AntiTaxicab",
    "ChaosConstruction",
    "Doppelganger",
    "RegionSameValues",
];

/// Whether a text starts as that program's do, or is a link to it with a puzzle.
pub fn is_its(text: &str) -> bool {
    let start = uncommented(text).next().unwrap_or_default();
    is_link(start) || starts_with_token(start)
}

fn is_link(text: &str) -> bool {
    let is_puzzle = |field: &str| field.starts_with("q=") || field.starts_with("code=");
    (text.split_once('?'))
        .is_some_and(|(address, query)| address.contains(SITE) && query.split('&').any(is_puzzle))
}

/// A classic board may start with a dot too, and a large one with a letter after it.
fn starts_with_token(text: &str) -> bool {
    // An empty puzzle is a lone dot, to which tokens get appended.
    let Some(rest) = text.strip_prefix("..").or(text.strip_prefix('.')) else {
        return false;
    };
    let (name, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    match name.as_bytes() {
        [] => rest.starts_with("~R") || rest.starts_with("~r"),
        [b'A'..=b'Z', ..] if rest.starts_with('~') => true,
        [b'A'..=b'Z', b'a'..=b'z', ..] => {
            rest.contains('~') || Token::new(name).is_known() || UNKNOWN_SWITCHES.contains(&name)
        }
        _ => false,
    }
}

/// That program joins all lines, but our users also keep a puzzle on each. One that is laid out over
/// lines has a token on each, and its givens on one.
fn looks_whole(line: &str) -> bool {
    let is_long = line.starts_with('.') && line.matches('~').count() >= 17;
    is_long && (line.starts_with(".~") || line[1..].contains('.'))
}

fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    (text.lines().map(str::trim)).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// `None` if the text, which must not have been percent-decoded, is not that program's.
pub(crate) fn read(text: &str) -> Option<Result<Puzzle, Refusal>> {
    let start = uncommented(text).next()?;
    if !is_link(start) {
        return starts_with_token(start).then(|| read_text(text, false));
    }
    let query = start.split(['?', '#', ' ']).nth(1)?;
    let field = |name: &str| {
        let mut fields = form_urlencoded::parse(query.as_bytes());
        fields
            .find(|field| field.0 == name)
            .map(|field| field.1)
            .unwrap_or_default()
    };
    Some(read_text(&field("q"), !field("code").is_empty()))
}

fn read_text(text: &str, has_code: bool) -> Result<Puzzle, Refusal> {
    if uncommented(text).filter(|line| looks_whole(line)).count() > 1 {
        return Err(Refusal::OneOrSeveral);
    }
    let text: String = uncommented(text).flat_map(str::split_whitespace).collect();
    if text.matches(['.', '~']).count() > MOST_ARGUMENTS {
        return Err(Refusal::TooManyRules);
    } else if !text.is_empty() && !text.starts_with('.') {
        return Err(Refusal::DamagedLine(FORMAT));
    }
    let tokens = Vec::from_iter(
        text.split('.')
            .filter(|token| !token.is_empty())
            .map(Token::new),
    );
    let layout = Layout::of(&tokens);
    // A rule that we do not know is the likelier cause of whatever else goes wrong.
    let mut unknown = Vec::from_iter(
        tokens
            .iter()
            .filter(|token| !token.is_known())
            .map(|token| token.name.to_owned()),
    );
    if let Err(Refusal::UnknownRules(shape)) = &layout {
        unknown.extend_from_slice(shape);
    }
    unknown.sort_unstable();
    unknown.dedup();
    if !unknown.is_empty() {
        return Err(Refusal::UnknownRules(unknown));
    }
    let layout = layout?;
    let mut reader = Reader {
        board: Board::empty(layout.geometry.clone()),
        variant: Variant::new(layout.geometry.clone()),
        layout,
        tokens: tokens.iter(),
        rule_count: 0,
    };
    reader.read_all(0)?;
    let Reader {
        mut board,
        mut variant,
        layout,
        ..
    } = reader;
    layout.add_rules(&tokens, &mut variant)?;
    if has_code {
        board = board.with_unread(Unread::Code("Sandbox".into()));
    }
    Ok(Puzzle {
        sheet: Sheet::new(variant.checked_on(&board)?),
        title: None,
        format: FORMAT,
    })
}

struct Reader<'a> {
    layout: Layout,
    tokens: std::slice::Iter<'a, Token<'a>>,
    board: Board,
    variant: Variant,
    rule_count: usize,
}

impl<'a> Reader<'a> {
    /// The next token of the group that is so deep, or `None` at its end.
    fn next(&mut self, depth: usize) -> Result<Option<&'a Token<'a>>, Refusal> {
        match self.tokens.next() {
            Some(token) if depth > MOST_DEPTH || token.name == "End" && depth == 0 => {
                Err(token.damaged())
            }
            None if depth > 0 => Err(Refusal::DamagedLine(FORMAT)),
            token => Ok(token.filter(|token| token.name != "End")),
        }
    }

    /// Adds the tokens that must all hold.
    fn read_all(&mut self, depth: usize) -> Result<(), Refusal> {
        while let Some(token) = self.next(depth)? {
            match token.name {
                "And" => self.read_all(depth + 1)?,
                "Or" => {
                    let choice = Marking::any_of(self.options(true, depth + 1)?);
                    if !choice.is_sound(self.variant.side()) {
                        return Err(Refusal::RulesTooLarge(Kind::AnyOf.key()));
                    }
                    self.variant.insert(choice);
                }
                _ => self
                    .rules(token)?
                    .into_iter()
                    .for_each(|rule| self.add(rule)),
            }
        }
        Ok(())
    }

    /// The ways in which an `Or`, or an `And` inside one, can hold.
    fn options(&mut self, is_choice: bool, depth: usize) -> Result<Vec<Vec<Marking>>, Refusal> {
        let mut options = if is_choice {
            Vec::new()
        } else {
            vec![Vec::new()]
        };
        while let Some(token) = self.next(depth)? {
            let inner = match token.name {
                "Or" | "And" => self.options(token.name == "Or", depth + 1)?,
                _ if token.is_for_the_grid() => return Err(token.damaged()),
                _ => vec![self.rules(token)?],
            };
            let size =
                |options: &[Vec<Marking>]| options.len().max(options.iter().map(Vec::len).sum());
            let (before, added) = (size(&options), size(&inner));
            if is_choice && before + added <= MOST_OPTIONS {
                options.extend(inner);
            } else if !is_choice && before * inner.len() + added * options.len() <= 2 * MOST_OPTIONS
            {
                let both = |one: &Vec<Marking>| {
                    Vec::from_iter(inner.iter().map(|other| [&one[..], other].concat()))
                };
                options = options.iter().flat_map(both).collect();
            } else {
                return Err(Refusal::RulesTooLarge(Kind::AnyOf.key()));
            }
        }
        Ok(options)
    }

    fn rules(&mut self, token: &Token) -> Result<Vec<Marking>, Refusal> {
        let side = self.variant.side();
        let rules = token
            .rules(&self.layout)
            .filter(|rules| rules.iter().all(|rule| rule.is_sound(side)));
        let rules = rules.ok_or_else(|| token.damaged())?;
        self.rule_count += rules
            .iter()
            .map(|rule| rule.lines.len().max(1))
            .sum::<usize>();
        // Givens are among them, but are no rules.
        (self.rule_count <= Rules::MOST + side * side)
            .then_some(rules)
            .ok_or(Refusal::TooManyRules)
    }

    fn add(&mut self, rule: Marking) {
        if rule.kind == Kind::PencilMarks {
            self.add_given(rule);
        } else if rule.outside.is_some() || rule.kind.is_switch() || rule.kind == Kind::Quadruple {
            // There, the later of two such clues in one place replaces the earlier.
            self.variant.add(rule);
        } else {
            self.variant.insert(rule);
        }
    }

    /// A cell has room for one clue and one set of marks, but may be limited any number of times.
    fn add_given(&mut self, given: Marking) {
        let cell = given.cells[0];
        let is_marked = |other: &Marking| other.kind == given.kind && other.cells == [cell];
        match given.numbers[..] {
            [digit] if self.board[cell].is_none_or(|clue| u32::from(clue.get()) == digit) => {
                self.board.set(cell, Digit::new(digit as u8));
            }
            _ if self.variant.markings().iter().any(is_marked) => {
                self.variant
                    .insert(Marking::along(Kind::Table, vec![vec![cell]]).with(given.numbers));
            }
            _ => _ = self.variant.insert(given),
        }
    }
}
