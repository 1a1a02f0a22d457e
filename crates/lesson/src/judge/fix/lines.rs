//! Code as lines that nest by their indents, in every language. Lines are counted by their place
//! in the list, which has none for blank lines and comments.

use std::ops::Range;

use super::edit::Editor;
use crate::{
    CodeLanguage,
    judge::tokens::{Change, Tokens, nesting},
};

/// It goes on while round or square brackets are open.
pub struct Line {
    pub tokens: Range<usize>,
    /// With its indent and its line break.
    pub bytes: Range<usize>,
    pub depth: usize,
}

pub fn of(tokens: &Tokens) -> Vec<Line> {
    let (source, mut lines, mut open, mut first) = (tokens.source, Vec::new(), Vec::new(), 0);
    for (at, token) in tokens.all.iter().enumerate() {
        match nesting(token.text) {
            1 => open.push(token.text),
            -1 => _ = open.pop(),
            _ => {}
        }
        let gap = tokens.gap(at);
        let may_end = (open.last())
            .is_none_or(|&last| last == "{" && tokens.language != CodeLanguage::Python);
        let line_break = gap.find('\n').filter(|_| may_end).map(|at| at + 1);
        if let Some(length) = line_break.or((at + 1 == tokens.all.len()).then_some(gap.len())) {
            let above = &source[..tokens.all[first].start];
            let start = above.rfind('\n').map_or(0, |at| at + 1);
            lines.push(Line {
                tokens: first..at + 1,
                bytes: start..token.end() + length,
                depth: tokens.indent(first).len(),
            });
            first = at + 1;
        }
    }
    lines
}

impl Editor<'_> {
    pub fn line_of(&self, token: usize) -> usize {
        self.lines.partition_point(|line| line.tokens.end <= token)
    }

    pub fn line_at(&self, token: usize) -> &Line {
        &self.lines[self.line_of(token)]
    }

    /// The line's first token.
    pub fn start_of(&self, line: usize) -> usize {
        self.lines[line].tokens.start
    }

    pub fn depth_of(&self, line: usize) -> usize {
        self.lines[line].depth
    }

    pub fn opening(&self, line: usize) -> &str {
        self.lines
            .get(line)
            .map_or("", |line| self.tokens.text(line.tokens.start))
    }

    pub fn indent_of(&self, line: usize) -> &str {
        self.tokens.indent(self.start_of(line))
    }

    pub fn is_a_brace(&self, line: usize) -> bool {
        !self.is_python() && matches!(self.opening(line), "{" | "}")
    }

    /// The line after the statement that starts here, with all that it holds.
    pub fn after_statement(&self, line: usize) -> usize {
        let depth = self.depth_of(line);
        let is_inside = |&other: &usize| {
            self.depth_of(other) > depth || self.depth_of(other) == depth && self.is_a_brace(other)
        };
        line + 1 + (line + 1..self.lines.len()).take_while(is_inside).count()
    }

    /// The line after the last of the block that this one is in.
    pub fn after_block(&self, line: usize) -> usize {
        let is_inside = |other: &&Line| other.depth >= self.depth_of(line);
        line + self.lines[line..].iter().take_while(is_inside).count()
    }

    /// The headers around a line, innermost first, up to that of its function and without it.
    pub fn headers(&self, line: usize) -> Vec<usize> {
        let function = self.function_at(self.start_of(line));
        let top = function.map_or(line, |function| self.line_of(function.name));
        let mut headers = Vec::new();
        for above in (top + 1..line).rev() {
            let inner = headers.last().copied().unwrap_or(line);
            if self.opening(above) != "{" && self.depth_of(above) < self.depth_of(inner) {
                headers.push(above);
            }
        }
        headers
    }

    /// Puts statements before a line, with the indent of another.
    pub fn insertion(&self, before: usize, like: usize, statements: &str) -> Change {
        let above = self.lines[..before].last();
        let (at, indent) = (above.map_or(0, |it| it.bytes.end), self.indent_of(like));
        let lines = statements.lines().flat_map(|line| [indent, line, "\n"]);
        (at..at, lines.collect())
    }

    pub fn removal(&self, lines: Range<usize>) -> Change {
        let (first, last) = (&self.lines[lines.start], &self.lines[lines.end - 1]);
        (first.bytes.start..last.bytes.end, String::new())
    }

    /// These lines without the indent of the first.
    pub fn outdented(&self, lines: Range<usize>) -> String {
        let indent = self.indent_of(lines.start);
        let text = self.code.source[self.removal(lines).0].lines();
        text.flat_map(|line| [line.strip_prefix(indent).unwrap_or(line), "\n"])
            .collect()
    }

    /// With a semicolon, if the code has them.
    pub fn statement(&self, text: &str) -> String {
        let ends_in_one = |line: &Line| self.tokens.before(line.tokens.end) == ";";
        let has_them = self.lines.iter().any(ends_in_one);
        format!("{text}{}", if has_them { ";" } else { "" })
    }

    pub fn returning(&self, value: bool) -> String {
        self.statement(&format!("return {}", self.code.language.truth(value)))
    }

    pub fn negated(&self, value: &str) -> String {
        format!("{}{value}", if self.is_python() { "not " } else { "!" })
    }

    /// An `if` on one line.
    pub fn when(&self, condition: &str, statement: &str) -> String {
        match self.code.language {
            CodeLanguage::Python => format!("if {condition}: {statement}"),
            CodeLanguage::Go | CodeLanguage::Rust => format!("if {condition} {{ {statement} }}"),
            _ => format!("if ({condition}) {statement}"),
        }
    }

    /// The line's tokens without a last semicolon.
    pub fn expression_of(&self, line: usize) -> Range<usize> {
        let Range { start, end } = self.lines[line].tokens;
        start..end - usize::from(end > start + 1 && self.tokens.before(end) == ";")
    }
}
