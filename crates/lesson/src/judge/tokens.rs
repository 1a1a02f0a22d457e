//! Splits code into tokens, well enough for all of LeetCode's common languages.
//!
//! Nothing is parsed. What is read from tokens is either harmless when wrong, or is tried by
//! running it.

use std::ops::Range;

use crate::CodeLanguage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    /// A string or a character, or the part of a template between two of its expressions.
    Quoted,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub const fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The longest come first.
const LONG_SYMBOLS: &str = "=== !== ..= <<= >>= //= ... == != <= >= && || ++ -- += -= *= /= |= &= ^= << >> // => -> := :: .. ~~";

/// All of a source but its spaces and comments.
pub struct Tokens<'a> {
    pub source: &'a str,
    pub language: CodeLanguage,
    pub all: Vec<Token<'a>>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str, language: CodeLanguage) -> Self {
        let mut tokens = Self {
            source,
            language,
            all: Vec::new(),
        };
        tokens.read(0..source.len(), true);
        tokens
    }

    fn read(&mut self, Range { mut start, end }: Range<usize>, is_outermost: bool) {
        while let Some(first) = self.source[start..end].chars().next() {
            let rest = &self.source[start..end];
            let word = rest.find(|next| !is_in_word(next)).unwrap_or(rest.len());
            let (kind, length) = if first.is_whitespace() {
                (None, first.len_utf8())
            } else if let Some(length) = self.comment(rest) {
                (None, length)
            } else if let Some(length) = self.quotation(rest) {
                (Some(TokenKind::Quoted), length)
            } else if first.is_ascii_digit() {
                (Some(TokenKind::Number), word)
            } else if word > 0 {
                (Some(TokenKind::Word), word)
            } else {
                let long = LONG_SYMBOLS.split(' ').find(|long| rest.starts_with(long));
                let length = long.map_or(first.len_utf8(), str::len);
                (Some(TokenKind::Symbol), length)
            };
            let is_template = first == '`'
                || self.language == CodeLanguage::Python && self.source[..start].ends_with('f');
            match kind {
                Some(TokenKind::Quoted) if is_template && is_outermost => {
                    self.read_template(start..start + length)
                }
                Some(kind) => self.push(kind, start..start + length),
                None => {}
            }
            start += length;
        }
    }

    fn read_template(&mut self, Range { mut start, end }: Range<usize>) {
        while let Some(open) = self.source[start..end].find('{').map(|at| start + at + 1)
            && let Some(close) = self.source[open..end].find('}').map(|at| open + at)
        {
            self.push(TokenKind::Quoted, start..open);
            self.read(open..close, false);
            start = close;
        }
        self.push(TokenKind::Quoted, start..end);
    }

    fn push(&mut self, kind: TokenKind, bytes: Range<usize>) {
        self.all.push(Token {
            kind,
            start: bytes.start,
            text: &self.source[bytes],
        });
    }

    /// Python's docstrings count as comments.
    fn comment(&self, rest: &str) -> Option<usize> {
        let blocks: &[_] = match self.language {
            CodeLanguage::Python => &[("\"\"\"", "\"\"\""), ("'''", "'''")],
            _ => &[("/*", "*/")],
        };
        if rest.starts_with(self.language.comment_sign()) {
            return Some(rest.find('\n').unwrap_or(rest.len()));
        }
        blocks.iter().find_map(|(open, close)| {
            let after = rest.strip_prefix(open)?.split_once(close);
            Some(rest.len() - after.map_or(0, |(_, after)| after.len()))
        })
    }

    fn quotation(&self, rest: &str) -> Option<usize> {
        let quote = (rest.chars().next()).filter(|first| "\"'`".contains(*first))?;
        let mut symbols = rest.char_indices().skip(1);
        while let Some((at, symbol)) = symbols.next() {
            match symbol {
                '\\' => _ = symbols.next(),
                '\n' if quote != '`' => break,
                // A lifetime or a label.
                _ if quote == '\'' && self.language == CodeLanguage::Rust && at > 3 => break,
                _ if symbol == quote => return Some(at + 1),
                _ => {}
            }
        }
        None
    }

    /// Empty past either end, so that a neighbour can be asked for without a check.
    pub fn text(&self, at: usize) -> &'a str {
        self.all.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn after(&self, at: usize) -> &'a str {
        self.text(at + 1)
    }

    pub fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.all.get(at).is_some_and(|token| token.kind == kind)
    }

    /// The places of a run of tokens that is written with spaces between them, as `[ 0 ]`.
    pub fn places<'b>(&'b self, run: &'b str) -> impl Iterator<Item = usize> + 'b {
        // The page asks this of the whole code some hundred times at each key.
        let first = run.split(' ').next().unwrap_or(run);
        (0..self.all.len()).filter(move |&at| self.text(at) == first && self.has_at(at, run))
    }

    pub fn has_at(&self, at: usize, run: &str) -> bool {
        (run.split(' ').zip(at..)).all(|(text, at)| self.text(at) == text)
    }

    /// Whether the run ends just before this token.
    pub fn follows(&self, at: usize, run: &str) -> bool {
        (at.checked_sub(run.split(' ').count())).is_some_and(|start| self.has_at(start, run))
    }

    /// The first of these tokens that has one of the texts.
    pub fn find(&self, mut tokens: Range<usize>, texts: &[&str]) -> Option<usize> {
        tokens.find(|&at| texts.contains(&self.text(at)))
    }

    pub fn has_any(&self, runs: &[&str]) -> bool {
        runs.iter().any(|run| self.places(run).next().is_some())
    }

    /// The bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.all.len()).find(|&at| {
            depth += nesting(self.text(at));
            depth <= 0
        })
    }

    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.all[tokens.start].start..self.all[tokens.end - 1].end()
    }

    /// Puts text in the place of one token.
    pub fn change(&self, at: usize, text: &str) -> Change {
        (self.bytes(at..at + 1), text.into())
    }

    /// These tokens as they were written.
    pub fn written(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.bytes(tokens)]
    }

    /// The spaces and comments after a token.
    pub fn gap(&self, at: usize) -> &'a str {
        let next = self.all.get(at + 1);
        &self.source[self.all[at].end()..next.map_or(self.source.len(), |next| next.start)]
    }

    /// The spaces that open the token's line.
    pub fn indent(&self, at: usize) -> &'a str {
        let line = self.source[..self.all[at].end()].rsplit('\n').next();
        let line = line.unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }
}

/// How a token changes the depth of brackets.
pub fn nesting(text: &str) -> isize {
    match text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$')
}

/// Text to put in the place of some bytes of a source.
pub type Change = (Range<usize>, String);

/// A change that overlaps an earlier one is left out.
pub fn changed(source: &str, changes: &[Change]) -> String {
    let mut changes: Vec<_> = changes.iter().collect();
    changes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut text, mut done) = (String::new(), 0);
    for (bytes, new) in changes {
        if bytes.start >= done {
            text.extend([&source[done..bytes.start], new]);
            done = bytes.end;
        }
    }
    text + &source[done..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use CodeLanguage::*;

    #[test]
    fn comments_go_and_the_expressions_of_templates_stay() {
        for (language, source, expected) in [
            (
                Python,
                "a//3 # '\n'''é'''f'é{i/3}'",
                "a|//|3|f|'é{|i|/|3|}'",
            ),
            (
                JavaScript,
                "`r${i}` /* x */ !== '\\''",
                "`r${|i|}`|!==|'\\''",
            ),
            (
                Rust,
                "'a: for d in '1'..='9' // '",
                "'|a|:|for|d|in|'1'|..=|'9'",
            ),
        ] {
            let texts: Vec<_> = (Tokens::new(source, language).all.iter())
                .map(|token| token.text)
                .collect();
            assert_eq!(texts.join("|"), expected);
        }
    }
}
