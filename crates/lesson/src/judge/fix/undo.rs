//! Edits that take back, after a recursive call, what was done before it.

use std::ops::Range;

use super::edit::{EditKind::Undo, Editor};
use crate::{
    CodeLanguage,
    judge::tokens::{Change, changed},
};

/// A change to some store that nothing after the recursive call touches again.
struct LeftDone {
    line: usize,
    call: usize,
    /// `None` if we know of no way to write it.
    inverse: Option<String>,
}

impl Editor<'_> {
    pub fn add_undoing(&self) {
        let all = self.left_done();
        for (at, one) in all.iter().enumerate() {
            let is_beside = |other: &&LeftDone| {
                other.call == one.call && self.depth_of(other.line) == self.depth_of(one.line)
            };
            let beside = all[at..].iter().filter(is_beside);
            let together: Vec<_> = beside.filter_map(|it| it.inverse.as_deref()).collect();
            let end = self.after_block(one.line);
            let ends_in_a_return = matches!(self.opening(end - 1), "return" | "false")
                && self.depth_of(end - 1) == self.depth_of(one.line);
            let first = self.start_of(one.line);
            let offer = |changes: &[Change]| self.offer_changes(Undo, 1, first, changes);
            let whole = self.lines[one.call].tokens.clone();
            let returned = (self.own_call(whole.start + 1, self.expression_of(one.call).end))
                .filter(|_| self.opening(one.call) == "return");
            for text in one.inverse.iter().chain([&together.join("\n")]) {
                offer(&[self.insertion(end - usize::from(ends_in_a_return), one.line, text)]);
                let after_the_call =
                    || self.insertion(self.after_statement(one.call), one.call, text);
                offer(&[after_the_call()]);
                // Returning the first try's result leaves no way back.
                if let Some(call) = returned {
                    let tested = self.when(call, &self.returning(true));
                    offer(&[(self.tokens.bytes(whole.clone()), tested), after_the_call()]);
                }
            }
        }
    }

    pub fn recurses(&self) -> bool {
        (self.functions.iter()).any(|function| self.last_recursion(function.name).is_some())
    }

    pub fn leaves_something_done(&self) -> bool {
        !self.left_done().is_empty()
    }

    /// Whether the token is in a plain statement after its function's last call to itself.
    pub fn is_in_an_undo(&self, at: usize) -> bool {
        let line = self.line_of(at);
        !matches!(
            self.opening(line),
            "return" | "if" | "else" | "true" | "false"
        ) && self.last_recursion(at).is_some_and(|call| call < line)
    }

    /// The line of that call, in the function around a token.
    fn last_recursion(&self, at: usize) -> Option<usize> {
        let function = self.function_at(at)?;
        let call = format!("{} (", self.tokens.text(function.name));
        let last = (function.body.clone()).rfind(|&at| self.tokens.has_at(at, &call))?;
        Some(self.line_of(last))
    }

    fn left_done(&self) -> Vec<LeftDone> {
        let mut found = Vec::new();
        for function in &self.functions {
            let Some(call) = self.last_recursion(function.name) else {
                continue;
            };
            let later = self.lines[call].tokens.end..function.body.end;
            let is_on_the_way =
                |&line: &usize| self.after_block(line) > call && self.after_statement(line) <= call;
            for line in (self.line_of(function.body.start)..call).filter(is_on_the_way) {
                for part in self.parts(line) {
                    let Some((store, inverse)) = self.inverse(part) else {
                        continue;
                    };
                    let run = Vec::from_iter(store.map(|at| self.tokens.text(at))).join(" ");
                    if !later.clone().any(|at| self.tokens.has_at(at, &run)) {
                        found.push(LeftDone {
                            line,
                            call,
                            inverse,
                        });
                    }
                }
            }
        }
        found
    }

    /// The statements of a line, or the whole of a loop that starts there.
    fn parts(&self, line: usize) -> Vec<Range<usize>> {
        let own = self.lines[line].tokens.clone();
        let whole = own.start..self.lines[self.after_statement(line) - 1].tokens.end;
        match self.opening(line) {
            "for" if whole.len() < 40 && self.tokens.find(whole.clone(), &["if"]).is_none() => {
                vec![whole]
            }
            "for" | "if" | "while" | "const" | "let" | "var" | "int" | "auto" | "}" => Vec::new(),
            _ => {
                let ends = own
                    .clone()
                    .filter(|&at| self.tokens.text(at) == ";" || at + 1 == own.end);
                ends.scan(own.start, |start, end| {
                    Some(std::mem::replace(start, end + 1)..end + 1)
                })
                .collect()
            }
        }
    }

    /// What a statement changes, if anything, and the statement that takes it back.
    fn inverse(&self, part: Range<usize>) -> Option<(Range<usize>, Option<String>)> {
        let tokens = &self.tokens;
        let end = part.end - usize::from(tokens.before(part.end) == ";");
        let with = |old: Range<usize>, new: &str| {
            let (whole, old) = (tokens.bytes(part.clone()), tokens.bytes(old));
            let text = changed(
                &tokens.source[whole.clone()],
                &[(old.start - whole.start..old.end - whole.start, new.into())],
            );
            Some(text.replace(&format!("\n{}", tokens.indent(part.start)), "\n"))
        };
        let (removal, pop) = match self.code.language {
            CodeLanguage::JavaScript | CodeLanguage::TypeScript => ("delete", "pop()"),
            CodeLanguage::Cpp => ("erase", "pop_back()"),
            _ => ("remove", "pop()"),
        };
        let is_a_loop = tokens.text(part.start) == "for";
        for at in (part.start + 1..end).rev() {
            let (is_a_method, is_on_a_slot) = (tokens.before(at) == ".", tokens.before(at) == "]");
            let inverse = match tokens.text(at) {
                "add" | "insert" if is_a_method => with(at..at + 1, removal),
                "remove" | "discard" | "delete" if is_a_method => with(at..at + 1, "add"),
                "update" if is_a_method => with(at..at + 1, "difference_update"),
                "append" | "push" | "push_back" if is_a_method => {
                    with(at..tokens.closing(at + 1)? + 1, pop)
                }
                "extend" | "addAll" | "put" | "set" | "flip"
                    if is_a_method && !self.is_own_function(tokens.text(at)) =>
                {
                    None
                }
                "|=" | "^=" => with(at..at + 1, "^="),
                "+=" if is_on_a_slot => with(at..at + 1, "-="),
                "++" if is_on_a_slot => with(at..at + 1, "--"),
                "=" if is_on_a_slot && !is_a_loop && at + 1 < end => {
                    let cleared = match tokens.written(at + 1..end) {
                        "true" => "false",
                        "True" => "False",
                        "1" => "0",
                        _ if tokens.has_any(&["] == 0", "] === 0", "] != 0", "] !== 0"])
                            && !tokens.has_any(&["] == '.'"]) =>
                        {
                            "0"
                        }
                        _ if tokens.has_any(&["'.'"]) => "'.'",
                        _ => self.code.problem.empty_cell(self.code.language),
                    };
                    with(at + 1..end, cleared)
                }
                _ => continue,
            };
            // In a loop or a lambda, the store is the name beside the change.
            let is_nested =
                is_a_loop || (part.start..at).any(|at| matches!(tokens.text(at), "=>" | "->"));
            let store_end = if is_a_method { at - 1 } else { at };
            let store_start = if is_nested { store_end - 1 } else { part.start };
            return Some((store_start..store_end, inverse));
        }
        // A helper that takes `true` to mark, or that toggles.
        self.own_call(part.start, end)?;
        let open = tokens.find(part.clone(), &["("])?;
        let unmarked = match tokens.text(end - 2) {
            "true" => "false",
            "True" => "False",
            same => same,
        };
        let recursion = self.last_recursion(part.start);
        let is_undone_by_another = (self.line_of(end)..self.lines.len()).take(6).any(|line| {
            let Range { start, end } = self.expression_of(line);
            Some(line) > recursion && self.own_call(start, end).is_some()
        });
        (!is_undone_by_another).then(|| (part.start..open, with(end - 2..end - 1, unmarked)))
    }
}
