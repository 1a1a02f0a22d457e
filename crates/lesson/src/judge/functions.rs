//! Where code defines its functions, and in which classes.

use std::ops::Range;

use super::tokens::{TokenKind, Tokens};
use crate::CodeLanguage;

/// All places are those of tokens.
#[derive(Clone)]
pub struct Function {
    pub name: usize,
    /// Without its braces.
    pub body: Range<usize>,
}

impl Tokens<'_> {
    /// In the order of their names.
    pub fn functions(&self) -> impl Iterator<Item = Function> {
        (0..self.all.len()).filter_map(|name| {
            let body = match self.language {
                CodeLanguage::Python => self.indented_body(name),
                _ => self.braced_body(name),
            };
            body.map(|body| Function { name, body })
        })
    }

    /// Of the functions with one of these names, the first that is inside no other.
    pub fn outer_function(&self, names: &[&str]) -> Option<Function> {
        let mut reached = 0;
        self.functions().find(|function| {
            let is_outer = function.name >= reached;
            reached = reached.max(function.body.end);
            is_outer && names.contains(&self.text(function.name))
        })
    }

    fn indented_body(&self, name: usize) -> Option<Range<usize>> {
        if self.before(name) != "def" {
            return None;
        }
        let colon = self.find(self.closing(name + 1)?..self.all.len(), &[":"])?;
        let outer = self.indent(name).len();
        let is_outside =
            |&at: &usize| self.gap(at - 1).contains('\n') && self.indent(at).len() <= outer;
        let end = (colon + 1..self.all.len()).find(is_outside);
        Some(colon + 1..end.unwrap_or(self.all.len()))
    }

    fn braced_body(&self, name: usize) -> Option<Range<usize>> {
        const NO_NAMES: &str = "if for while switch catch function func return in match try";
        let is_name = self.is(name, TokenKind::Word)
            && !NO_NAMES.split(' ').any(|word| word == self.text(name))
            && !matches!(
                self.before(name),
                "." | "if" | "!" | "in" | "new" | "&&" | "||"
            );
        let lambdas = ["= function", "= func", ":= func", "= [ & ]", "="];
        let lambda = lambdas.into_iter().find(|run| self.has_at(name + 1, run));
        let open = name + 1 + lambda.map_or(0, |run| run.split(' ').count());
        if !is_name || self.text(open) != "(" {
            return None;
        }
        // Only a result's type or the like may stand between the parameters and the body.
        let close = self.closing(open)?;
        let is_signature = |&at: &usize| {
            self.is(at, TokenKind::Word)
                && !matches!(
                    self.text(at),
                    "if" | "for" | "while" | "return" | "else" | "const"
                )
                || matches!(
                    self.text(at),
                    ":" | "->" | "=>" | "<" | ">" | ">>" | "[" | "]" | "|" | "," | "."
                )
                || self.has_at(at, "const {")
        };
        let brace = (close + 1..close + 20).find(|at| !is_signature(at))?;
        (self.text(brace) == "{").then_some(brace + 1..self.closing(brace)?)
    }

    /// The classes and namespaces around a token, outermost first. Python's harness finds its own.
    pub fn owners(&self, inner: usize) -> Vec<&str> {
        let owner = |keyword: usize| {
            let open = self.find(keyword..inner, &["{", ";"])?;
            (self.text(open) == "{" && self.closing(open)? > inner).then(|| self.text(keyword + 1))
        };
        let kinds = [
            "class",
            "struct",
            "impl",
            "namespace",
            "interface",
            "enum",
            "record",
        ];
        let keywords = (0..inner).filter(|&at| kinds.contains(&self.text(at)));
        keywords.filter_map(owner).collect()
    }
}
