//! Edits of one operator, constant or name.

use std::{collections::BTreeSet, ops::Range};

use super::edit::{EditKind::*, Editor};
use crate::{
    CodeLanguage, Problem,
    judge::tokens::{Token, TokenKind},
};

/// What was written, what may have been meant, and how rare that slip is.
const OPERATORS: [(&str, &str, i32); 19] = [
    ("<", "<=", 2),
    ("<=", "<", 1),
    (">", ">=", 2),
    (">=", ">", 1),
    ("..", "..=", 2),
    ("..=", "..", 1),
    ("<", ">", 7),
    (">", "<", 5),
    ("+", "-", 5),
    ("+", "*", 4),
    ("-", "+", 4),
    ("*", "+", 4),
    ("/", "%", 3),
    ("//", "%", 3),
    ("/", "*", 6),
    ("round", "floor", 0),
    ("ceil", "floor", 1),
    (">>", "<<", 5),
    ("-=", "+=", 4),
];

/// Each may have been written for the other.
const OPPOSITES: [(&str, &str); 18] = [
    ("==", "!="),
    ("===", "!=="),
    ("&&", "||"),
    ("and", "or"),
    ("&", "|"),
    ("|=", "^="),
    ("|=", "&="),
    ("break", "continue"),
    ("true", "false"),
    ("True", "False"),
    ("any", "all"),
    ("some", "every"),
    ("min", "max"),
    ("length", "size"),
    ("add", "remove"),
    ("add", "delete"),
    ("insert", "erase"),
    ("in", "of"),
];

/// How a name is used.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Function,
    LibraryCall,
    Store,
    Value,
}

/// Any other word before a name is its type.
const KEYWORDS_BEFORE_VALUES: [&str; 13] = [
    "return", "in", "of", "if", "elif", "while", "and", "or", "not", "else", "is", "yield", "range",
];

/// The one of the two that the text is not, if it is either.
fn other_of<'a>((one, other): (&'a str, &'a str), text: &str) -> Option<&'a str> {
    ((text == one).then_some(other)).or((text == other).then_some(one))
}

impl Editor<'_> {
    pub fn edit_symbol(&self, at: usize) {
        let text = self.tokens.text(at);
        let offer = |kind, rarity, new: &str| self.offer(kind, rarity, at..at + 1, new);
        // `vector<int>` compares nothing.
        let is_a_type = |name: &str| {
            name.starts_with(char::is_uppercase) && name.len() > 2
                || [
                    "vector", "int", "char", "bool", "string", "number", "array", ">",
                ]
                .contains(&name)
                || name.ends_with("set")
        };
        if matches!(text, "<" | ">" | ">>") && is_a_type(self.tokens.before(at)) {
            return;
        }
        for (_, new, rarity) in OPERATORS.into_iter().filter(|(old, ..)| *old == text) {
            offer(Operator, rarity, new);
        }
        if text == "%" {
            offer(Operator, 3, if self.is_python() { "//" } else { "/" });
        }
        for other in OPPOSITES
            .into_iter()
            .filter_map(|pair| other_of(pair, text))
        {
            let exists = match other {
                "of" | "in" | "delete" | "size" | "length" => self.is_script(),
                "remove" => !self.is_script(),
                _ => true,
            };
            if exists {
                offer(Logic, 3, other);
            }
        }
        match (self.tokens.all[at].kind, text) {
            (TokenKind::Number, _) => self.edit_number(at),
            (TokenKind::Quoted, _) => self.edit_quoted(at),
            _ if self.is_variable(at) => self.edit_name(at),
            _ => self.edit_logic(at),
        }
    }

    fn edit_logic(&self, at: usize) {
        let (tokens, text) = (&self.tokens, self.tokens.text(at));
        let offer = |rarity, length, new: &str| self.offer(Logic, rarity, at..at + length, new);
        let opening = self.opening(self.line_of(at));
        let is_a_condition =
            ["if", "elif", "while", "return", "for", "else", "}"].contains(&opening);
        match text {
            "==" | "===" if !is_a_condition => offer(0, 1, "="),
            "=" if opening == "if" => offer(2, 1, "=="),
            "=" if tokens.before(at) == "]" && !self.is_declaration(at) => offer(5, 1, "|="),
            "&=" if tokens.after(at) != "~" => offer(2, 1, "^="),
            "===" | "!==" => offer(6, 1, &text[..2]),
            "!" | "not" | "~" if at + 1 < tokens.all.len() => offer(3, 2, tokens.after(at)),
            "in" if self.is_python() && opening != "for" && tokens.before(at) != "not" => {
                offer(4, 1, "not in")
            }
            "is" if tokens.after(at) != "not" => offer(4, 1, "is not"),
            _ => {}
        }
    }

    fn edit_number(&self, at: usize) {
        let tokens = &self.tokens;
        let Ok(number) = tokens.text(at).parse::<u16>().map(u32::from) else {
            return;
        };
        let offer = |kind, rarity, start, new: &str| self.offer(kind, rarity, start..at + 1, new);
        let likely: &[_] = match number {
            0 => &[(1, 4)],
            1 => &[(0, 3), (2, 7)],
            2 => &[(3, 1), (1, 5)],
            3 => &[(9, 6), (2, 7), (4, 7)],
            6 | 7 => &[(9, 1), (number - 1, 5), (number + 1, 5)],
            9 => &[(10, 2), (3, 5), (8, 6)],
            255 | 256 => &[(2 * number + number % 2, 1)],
            _ => &[(number + 1, 1), (number - 1, 2)],
        };
        for (new, rarity) in likely {
            offer(Number, *rarity, at, &new.to_string());
        }
        if number == 0
            && matches!(tokens.before(at), "=" | "==" | "===" | "!=" | "!==")
            && !self.is_declaration(at)
        {
            let empty = self.code.problem.empty_cell(self.code.language);
            offer(Symbol, 3, at, empty);
        }
        if number == 1 && matches!(tokens.before(at), "+" | "-") && at >= 2 {
            offer(Number, 2, at - 2, tokens.text(at - 2));
        }
        for side in self.sides().into_iter().filter(|_| number == 9) {
            offer(Name, 3, at, side);
        }
        // Digits from 0 to 8.
        if number == 9 && tokens.follows(at + 2, "range ( 9 )") {
            offer(Number, 3, at, "1, 10");
        } else if number == 9
            && let Some(zero) = tokens.find(at.saturating_sub(4)..at, &["0"])
        {
            let both = [tokens.change(zero, "1"), tokens.change(at, "10")];
            self.offer_changes(Number, 4, at, &both);
        }
    }

    fn edit_quoted(&self, at: usize) {
        let text = self.tokens.text(at);
        let Some(inside) =
            (text.strip_prefix(['"', '\''])).and_then(|rest| rest.strip_suffix(['"', '\'']))
        else {
            return;
        };
        let offer = |kind, rarity, new: &str| {
            self.offer(
                kind,
                rarity,
                at..at + 1,
                &format!("{0}{new}{0}", &text[..1]),
            )
        };
        match inside {
            "0" => offer(Number, 1, "1"),
            "1" => offer(Number, 3, "0"),
            "8" => offer(Number, 1, "9"),
            _ if inside.len() > 6 && inside.parse::<u64>().is_ok() => offer(Number, 0, "123456789"),
            _ => {}
        }
        if inside.len() <= 1
            && !inside.starts_with(|symbol: char| symbol.is_alphanumeric() && symbol != '0')
        {
            offer(Symbol, 1, ".");
        }
    }

    fn edit_name(&self, at: usize) {
        let (tokens, name) = (&self.tokens, self.tokens.text(at));
        let (before, after) = (tokens.before(at), tokens.after(at));
        let is_being_named = matches!(after, "=" | ":=" | ":" | "=>") && before != "["
            || matches!(before, "for" | "def" | "function" | "class" | "new")
            || tokens.is(at.wrapping_sub(1), TokenKind::Word)
                && !KEYWORDS_BEFORE_VALUES.contains(&before)
            || (self.function_at(at)).is_none_or(|function| at < function.body.start);
        if is_being_named {
            return;
        }
        let others = self.names_to_try(at);
        for &(rarity, other) in &others {
            self.offer(Name, rarity, at..at + 1, other);
        }
        for between in ["] [", ","] {
            let other = at + 1 + between.split(' ').count();
            if tokens.has_at(at + 1, between)
                && self.is_variable(other)
                && matches!(tokens.after(other), "]" | "," | ")")
            {
                let between = &tokens.source[tokens.all[at].end()..tokens.all[other].start];
                let swapped = [tokens.text(other), between, name].concat();
                self.offer(Name, 4, at..other + 1, &swapped);
            }
        }
        // A row that is read for a column, or the two mixed up all along a line.
        if let Some(&(_, twin)) = others.first()
            && self.are_declared_together(name, twin)
        {
            if before == "[" && tokens.has_at(at + 1, "] [") && tokens.text(at + 4) == "]" {
                let across = tokens.text(at + 3);
                for (_, other) in &others {
                    self.offer(Name, 5, at..at + 4, &format!("{across}][{other}"));
                }
            }
            let traded = |at| Some(tokens.change(at, other_of((name, twin), tokens.text(at))?));
            let rest = at..self.line_at(at).tokens.end;
            self.offer_changes(Name, 5, at, &Vec::from_iter(rest.filter_map(traded)));
        }
        // The height for the width.
        let is_measured = tokens.has_at(at + 1, ". length")
            || tokens.has_at(at + 1, ". size")
            || tokens.follows(at, "len (");
        if is_measured && self.code.problem == Problem::Solvable {
            self.offer(Name, 2, at..at + 1, &format!("{name}[0]"));
        }
        self.edit_value(at);
    }

    /// A few names that may have been meant for this one, each with its rarity. The likeliest is in
    /// the same setting elsewhere, or close by.
    fn names_to_try(&self, at: usize) -> Vec<(i32, &str)> {
        let (tokens, name) = (&self.tokens, self.tokens.text(at));
        let (before, after, sides) = (tokens.before(at), tokens.after(at), self.sides());
        let role = |at: usize| match tokens.after(at) {
            "(" if self.is_own_function(tokens.text(at)) => Role::Function,
            "(" => Role::LibraryCall,
            "[" | "." => Role::Store,
            _ => Role::Value,
        };
        let (own_role, is_a_store) = (role(at), self.is_a_store(name));
        let fits = |other: usize| {
            let is_reached_alike = (tokens.before(other) == ".") == (before == ".");
            match own_role {
                Role::Function => true,
                Role::LibraryCall => false,
                Role::Store => is_reached_alike,
                Role::Value => {
                    is_reached_alike && (is_a_store || !self.is_a_store(tokens.text(other)))
                }
            }
        };
        let mut found = Vec::new();
        for other in at.saturating_sub(150)..at + 80 {
            let text = tokens.text(other);
            if self.is_variable(other) && text != name && role(other) == own_role && fits(other) {
                let is_alike = tokens.before(other) == before && tokens.after(other) == after;
                let is_twin = self.are_declared_together(name, text);
                let rarity = match sides.contains(&name) && sides.contains(&text) {
                    true => 2,
                    false => 6 - 2 * i32::from(is_twin) - i32::from(is_alike),
                };
                found.push((rarity, other.abs_diff(at), text));
            }
        }
        found.sort();
        let mut seen = BTreeSet::new();
        found.retain(|&(.., text)| seen.insert(text));
        let in_a_header = 2 * i32::from(matches!(after, "++" | "<" | "<="));
        let ranked = |((rarity, _, text), rank)| (rarity + rank + in_a_header, text);
        found.into_iter().zip(0..4).map(ranked).collect()
    }

    /// Conversions, and the negation of a call.
    fn edit_value(&self, at: usize) {
        let (tokens, name) = (&self.tokens, self.tokens.text(at));
        let (before, after) = (tokens.before(at), tokens.after(at));
        let offer = |kind, rarity, new: String| self.offer(kind, rarity, at..at + 1, &new);
        let is_stored = tokens.follows(at, "] =") && !matches!(after, "(" | "[" | ".");
        let is_compared = matches!(before, "==" | "===" | ",") && matches!(after, ")" | ":");
        if (is_stored || is_compared) && self.code.problem == Problem::SudokuSolver {
            let conversion = match self.code.language {
                CodeLanguage::Python => format!("str({name})"),
                CodeLanguage::JavaScript | CodeLanguage::TypeScript => format!("String({name})"),
                _ => format!("(char) ('0' + {name})"),
            };
            offer(Symbol, if is_stored { 2 } else { 5 }, conversion);
        }
        let opens_a_test =
            matches!(before, "if" | "&&" | "||" | "and" | "or") || tokens.follows(at, "if (");
        if opens_a_test && matches!(after, "(" | ".") {
            offer(Logic, 4, self.negated(name));
        }
        // A digit for its slot, or the reverse.
        if after == "("
            && matches!(name, "Number" | "parseInt" | "len")
            && let Some(close) = tokens.closing(at + 1)
        {
            self.offer_one_less(4, at..close + 1);
        } else if (before, after) == ("(", ")") || (before, after) == ("[", "]") {
            let is_a_digit = at >= 2 && matches!(tokens.text(at - 2), "str" | "String" | "range");
            let rarity = if is_a_digit { 3 } else { 9 };
            offer(Number, rarity, format!("{name} + 1"));
            self.offer_one_less(8, at..at + 1);
        }
    }

    /// The names that `isSolvable` gives to its board's height and width.
    fn sides(&self) -> Vec<&str> {
        let tokens = &self.tokens;
        let is_measuring = |line: &Range<usize>| {
            self.code.problem == Problem::Solvable
                && tokens.text(line.start) != "for"
                && (tokens.find(line.clone(), &["len", "length", "size"])).is_some()
        };
        let is_named =
            |&at: &usize| self.is_variable(at) && matches!(tokens.after(at), "=" | ":=" | ",");
        let lines = self.lines.iter().map(|line| line.tokens.clone());
        let names = lines.filter(is_measuring).flatten().filter(is_named);
        names.map(|at| tokens.text(at)).take(4).collect()
    }

    fn is_declaration(&self, at: usize) -> bool {
        ["for", "let", "const", "var", "int", "auto"].contains(&self.opening(self.line_of(at)))
    }

    fn is_a_store(&self, name: &str) -> bool {
        let is_opened = |pair: &[Token]| pair[0].text == name && matches!(pair[1].text, "[" | ".");
        self.tokens.all.windows(2).any(is_opened)
    }

    /// As `i` and `j`, or `rows` and `cols` are: the first mentions of both are close.
    fn are_declared_together(&self, one: &str, other: &str) -> bool {
        let first = |name| self.tokens.all.iter().position(|token| token.text == name);
        first(one)
            .zip(first(other))
            .is_some_and(|(one, other)| one.abs_diff(other) <= 16)
    }
}
