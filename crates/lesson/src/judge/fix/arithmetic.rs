//! Edits of divisions, and of the formulas for boxes.

use std::ops::Range;

use super::edit::{EditKind::*, Editor, distinct};
use crate::{
    Mistake, Problem,
    judge::tokens::{TokenKind, nesting},
};

/// Right formulas over `A` and `B`, where `A/3` is whole: a box's number, its corner from a cell or
/// from its own number, and a cell in it.
const OF_ONE: [&str; 4] = ["A/3 * 3", "A * 3", "A/3", "A % 3 * 3"];
const OF_TWO: [&str; 9] = [
    "A/3 * 3 + B/3",
    "A/3 * 3 + B",
    "A/3 * 3 + B % 3",
    "A * 3 + B",
    "A % 3 * 3 + B % 3",
    "A % 3 * 3 + B",
    "A + B/3",
    "A + B % 3",
    "A + B",
];

const ROUNDINGS: [&str; 7] = ["Math", "floor", "trunc", "ceil", "round", "parseInt", "int"];

impl Editor<'_> {
    pub fn edit_arithmetic(&self, at: usize) {
        let tokens = &self.tokens;
        match tokens.text(at) {
            "/" if self.is_python() => self.offer(Division, 0, at..at + 1, "//"),
            "/" if self.is_script() => self.floor(at),
            "3" if self.code.problem == Problem::Solvable
                && (tokens.before(at) == "*" || tokens.after(at) == "*") =>
            {
                for (count, rarity) in self.boxes_across() {
                    self.offer(BoxFormula, rarity, at..at + 1, &count);
                }
            }
            "int" if self.is_python() && tokens.after(at) == "(" => {
                let end = tokens.closing(at + 1).map_or(at + 1, |close| close + 1);
                self.offer_one_less(3, at..end);
            }
            _ => {}
        }
        if let Some(span) = self.expression_from(at) {
            self.edit_formula(span);
        }
    }

    fn edit_formula(&self, span: Range<usize>) {
        let tokens = &self.tokens;
        let is_name =
            |&at: &usize| tokens.is(at, TokenKind::Word) && !ROUNDINGS.contains(&tokens.text(at));
        let words = span.clone().filter(is_name);
        let names = distinct(words.clone().map(|at| tokens.text(at)));
        let has = |text| tokens.find(span.clone(), &[text]).is_some();
        // Nine boxes are enough for the textbook's formula on any shape up to 9x9.
        if self.code.problem == Problem::Solvable && has("*") && !has("+") && names.len() >= 2 {
            self.offer(BoxFormula, 3, span.clone(), "9");
        }
        let is_plain = (words.clone()).all(|at| !matches!(tokens.after(at), "(" | "." | "["));
        // The column of a cell in a box, where only its row has been given the box's corner.
        if span.len() == 1
            && span.start >= 4
            && tokens.follows(span.start, "] [")
            && self.is_box_arithmetic(span.start - 3)
        {
            let (row, column) = (span.start - 3, span.start);
            let kept = &tokens.source[tokens.all[row].start..tokens.all[column].start];
            let earlier = (0..column).rev().filter(|&at| self.is_variable(at));
            for other in distinct(earlier.map(|at| tokens.text(at))).iter().take(8) {
                let text = format!("{kept}{other} * 3 + {}", tokens.text(column));
                self.offer(BoxFormula, 4, row..span.end, &text);
            }
        }
        let is_suspected = self.suspects.contains(&Mistake::WrongBoxIndex);
        let is_a_value = matches!(tokens.before(span.start), "=" | ":=" | "[" | ",")
            && !matches!(tokens.text(span.end), "=" | "in");
        if !is_plain || !(has("3") || is_suspected && is_a_value) {
            return;
        }
        let rarity = if has("3") {
            4
        } else if span.len() > 1 || tokens.before(span.start) != "[" {
            6
        } else {
            8
        };
        let offer = |rarity, formula: &str, a: &str, b: &str| {
            let term = |term: &str| match term {
                "A" => a.to_owned(),
                "B" => b.to_owned(),
                "A/3" => self.third(a),
                "B/3" => self.third(b),
                _ => term.to_owned(),
            };
            let text = formula.split(' ').map(term).collect::<Vec<_>>().join(" ");
            self.offer(BoxFormula, rarity, span.clone(), &text);
        };
        match names[..] {
            [only] => {
                for formula in OF_ONE {
                    offer(rarity, formula, only, "");
                }
            }
            [a, b] => {
                for (formula, rarer) in OF_TWO.into_iter().zip([0, 1, 1, 1, 2, 2, 2, 2, 2]) {
                    offer(rarity - 1 + rarer, formula, a, b);
                    offer(rarity + 2 + rarer, formula, b, a);
                }
            }
            _ => {}
        }
    }

    fn third(&self, value: &str) -> String {
        if self.is_python() {
            format!("{value} // 3")
        } else if self.is_script() {
            format!("Math.floor({value} / 3)")
        } else {
            format!("{value} / 3")
        }
    }

    /// A digit's slot is one less than the digit.
    pub fn offer_one_less(&self, rarity: i32, value: Range<usize>) {
        let less = format!("{} - 1", self.tokens.written(value.clone()));
        self.offer(Number, rarity, value, &less);
    }

    /// Ways to write the number of boxes in a band, each with its rarity.
    fn boxes_across(&self) -> Vec<(String, i32)> {
        let tokens = &self.tokens;
        let over = if self.is_python() { "//" } else { "/" };
        let mut ways = Vec::new();
        for zero in tokens.places("[ 0 ]").filter(|&at| at > 2) {
            let width = match (tokens.text(zero - 3), tokens.text(zero + 4)) {
                ("len", _) => zero - 3..zero + 4,
                (_, "length") => zero - 1..zero + 5,
                (_, "size" | "len") if zero + 7 <= tokens.all.len() => zero - 1..zero + 7,
                _ => continue,
            };
            ways.push((format!("({} {over} 3)", tokens.written(width)), 2));
            // The width is likely to have a name on that line.
            let line = self.line_at(zero).tokens.start..zero;
            for at in line.filter(|&at| self.is_assigned(at)) {
                let name = tokens.text(at);
                ways.extend([(format!("({name} {over} 3)"), 1), (name.into(), 6)]);
            }
        }
        ways
    }

    fn is_arithmetic(&self, at: usize) -> bool {
        let text = self.tokens.text(at);
        self.tokens.is(at, TokenKind::Number)
            || self.is_variable(at)
            || ROUNDINGS.contains(&text) && (text != "int" || self.is_python())
            || [
                "+", "-", "*", "/", "//", "%", "(", ")", ".", "~~", "length", "size",
            ]
            .contains(&text)
            || self.tokens.has_at(at, "| 0")
            || (at.saturating_sub(2)..=at).any(|at| self.tokens.has_at(at, "[ 0 ]"))
    }

    /// The whole sum or product that starts at this token, if one does.
    fn expression_from(&self, start: usize) -> Option<Range<usize>> {
        let line = &self.line_at(start).tokens;
        let follows_another =
            start > line.start && self.is_arithmetic(start - 1) && self.tokens.before(start) != "(";
        let mut depth = 0;
        let ends = (start..line.end).map_while(|at| {
            depth += nesting(self.tokens.text(at));
            (self.is_arithmetic(at) && depth >= 0).then_some((at + 1, depth))
        });
        let (end, _) = ends.filter(|(_, depth)| *depth == 0).last()?;
        let is_an_argument_list = self.tokens.text(start) == "("
            && self.tokens.is(start.wrapping_sub(1), TokenKind::Word)
            && self.tokens.before(start) != "return";
        (!follows_another && !is_an_argument_list).then_some(start..end)
    }

    /// Whether the token is in a sum or product that divides or multiplies by 3.
    pub fn is_box_arithmetic(&self, at: usize) -> bool {
        let (tokens, line) = (&self.tokens, &self.line_at(at).tokens);
        let left = (line.start..at)
            .rev()
            .take_while(|&at| self.is_arithmetic(at));
        let right = (at..line.end).take_while(|&at| self.is_arithmetic(at));
        left.chain(right).any(|at| {
            tokens.text(at) == "3"
                && (matches!(tokens.before(at), "/" | "//" | "%" | "*") || tokens.after(at) == "*")
        })
    }

    /// `Math.floor` around the quotient, unless it is rounded already.
    fn floor(&self, slash: usize) {
        let tokens = &self.tokens;
        let (mut start, mut depth) = (slash, 0);
        while start > self.line_at(slash).tokens.start {
            let text = tokens.before(start);
            let is_in_the_product = matches!(text, "*" | "%" | "." | ")" | "]")
                || tokens.is(start - 1, TokenKind::Number)
                || tokens.is(start - 1, TokenKind::Word) && text != "return";
            // In `3 * i / 3` the learner means `3 * (i / 3)`.
            if depth == 0 && (!is_in_the_product || text == "*") {
                break;
            }
            depth -= nesting(text);
            start -= 1;
        }
        let end = slash + 2;
        let is_bracketed = tokens.before(start) == "(" && tokens.text(end) == ")";
        let rounding = tokens.text(start.wrapping_sub(2));
        let is_rounded = is_bracketed
            && (ROUNDINGS.contains(&rounding) || rounding == "~~" || tokens.has_at(end + 1, "| 0"))
            || tokens.has_at(end, "| 0");
        if is_rounded || start == slash || end > tokens.all.len() {
            return;
        }
        let floored = format!("Math.floor({})", tokens.written(start..end));
        let has_spare_brackets = is_bracketed
            && (!tokens.is(start.wrapping_sub(2), TokenKind::Word) || rounding == "return");
        let spare = usize::from(has_spare_brackets);
        self.offer(Division, 0, start - spare..end + spare, &floored);
    }
}
