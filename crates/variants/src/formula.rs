//! The expressions in which setters write rules of their own, on `exmex`. They have the operators
//! that are listed here and no others, so they can only compute, in as many steps as they have.

use std::{fmt, num::ParseIntError, str::FromStr};

use exmex::{BinOp, Express, FlatEx, MakeOperators, MatchLiteral, Operator};
use gridproof_core::rules::Automaton;

use crate::text::text;

const MOST_CHARACTERS: usize = 200;
const FUNCTIONS: [&str; 8] = ["abs", "odd", "even", "not", "max", "min", "sum", "product"];
/// Far above the error of dividing and multiplying small numbers, and far below their differences.
const TOLERANCE: f64 = 1e-9;

/// Why a text makes no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    TooLong,
    /// The most that there may be on this board.
    TooManyCells(usize),
    /// A name or a symbol.
    Unknown(String),
    /// The letter of a cell that is not selected.
    NoCell(char),
    NoNumber,
    /// A function without its bracket.
    Bare(String),
    Brackets,
    /// Operators and values do not take turns.
    Order,
    /// `a < b < c`
    Chained,
    /// A list stands where one number belongs.
    List,
    /// A number stands where a condition belongs.
    NoCondition,
}

pub(crate) struct Formula {
    expression: FlatEx<Term, Operators, Whole>,
    number: f64,
}

impl Formula {
    pub(crate) fn new(
        source: &str,
        cell_count: usize,
        number: Option<u32>,
        side: usize,
    ) -> Result<Self, Fault> {
        if !Automaton::table_fits(side, cell_count) {
            let fitting = (1..).take_while(|&count| Automaton::table_fits(side, count));
            return Err(Fault::TooManyCells(fitting.count()));
        }
        check_words(source, cell_count, number.is_some())?;
        // The library's own comma gives a function just two arguments.
        let expression = FlatEx::parse(&source.replace(',', ";")).or(Err(Fault::Order))?;
        let number = number.unwrap_or(0).into();
        let formula = Self { expression, number };
        // What kind of term it gives does not depend on the digits.
        match formula.term(&vec![1; cell_count]) {
            Term::Truth(_) => Ok(formula),
            Term::Wrong(fault) => Err(fault()),
            _ => Err(Fault::NoCondition),
        }
    }

    pub(crate) fn holds(&self, digits: &[u32]) -> bool {
        matches!(self.term(digits), Term::Truth(true))
    }

    fn term(&self, digits: &[u32]) -> Term {
        let number = |&digit: &u32| Term::Number(digit.into());
        let value = |name: &String| match name.as_bytes() {
            b"n" => Term::Number(self.number),
            b"cells" => digits
                .iter()
                .map(number)
                .reduce(Term::listed)
                .unwrap_or_default(),
            b"distinct" => number(
                &digits
                    .iter()
                    .fold(0u32, |seen, digit| seen | 1 << digit)
                    .count_ones(),
            ),
            letter => number(&digits[usize::from(letter[0] - b'a')]),
        };
        let values = Vec::from_iter(self.expression.var_names().iter().map(value));
        (self.expression.eval(&values)).unwrap_or(Term::Wrong(|| Fault::Order))
    }
}

/// About how many steps the expression takes for one row of its table.
pub(crate) fn steps(source: &str) -> u64 {
    1 + source
        .bytes()
        .filter(|byte| b"+-*/%<>=!(,".contains(byte))
        .count() as u64
        / 2
}

/// The library takes any name for a variable, and words its errors for programmers.
fn check_words(source: &str, cell_count: usize, has_number: bool) -> Result<(), Fault> {
    if source.is_empty() {
        return Err(Fault::Empty);
    } else if source.chars().count() > MOST_CHARACTERS {
        return Err(Fault::TooLong);
    }
    let (mut rest, mut depth) = (source, 0usize);
    while let Some(first) = rest.chars().next() {
        let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let word;
        (word, rest) = rest.split_at(length.max(first.len_utf8()));
        match word.as_bytes() {
            b"(" => depth += 1,
            b")" => depth = depth.checked_sub(1).ok_or(Fault::Brackets)?,
            b"n" if !has_number => return Err(Fault::NoNumber),
            &[letter @ b'a'..=b'j'] if usize::from(letter - b'a') >= cell_count => {
                return Err(Fault::NoCell(first));
            }
            [b'a'..=b'j' | b'n'] | b"cells" | b"distinct" | b"and" | b"or" => {}
            [symbol] if b" +-*/%<>=,".contains(symbol) => {}
            b"!" if rest.starts_with('=') => {}
            _ if FUNCTIONS.contains(&word) && rest.trim_start().starts_with('(') => {}
            _ if FUNCTIONS.contains(&word) => return Err(Fault::Bare(word.into())),
            _ if word.parse::<u32>().is_ok() => {}
            _ => return Err(Fault::Unknown(crate::text::printable(word))),
        }
    }
    (depth == 0).then_some(()).ok_or(Fault::Brackets)
}

#[derive(Clone, Copy)]
enum Term {
    Number(f64),
    Truth(bool),
    /// The least, the greatest, the sum and the product of its numbers.
    List([f64; 4]),
    Wrong(fn() -> Fault),
}

impl Term {
    /// In a sum, a condition counts as 1 or 0.
    fn number(self) -> Result<f64, Self> {
        match self {
            Self::Number(number) => Ok(number),
            Self::Truth(holds) => Ok(u8::from(holds).into()),
            Self::List(_) => Err(Self::Wrong(|| Fault::List)),
            Self::Wrong(_) => Err(self),
        }
    }

    fn list(self) -> Result<[f64; 4], Self> {
        match self {
            Self::List(list) => Ok(list),
            _ => Ok([self.number()?; 4]),
        }
    }

    fn with(self, other: Self, make: fn(f64, f64) -> Self) -> Self {
        let made = || Ok(make(self.number()?, other.number()?));
        made().unwrap_or_else(|wrong| wrong)
    }

    fn map(self, make: fn(f64) -> Self) -> Self {
        self.number().map_or_else(|wrong| wrong, make)
    }

    /// Two numbers or two conditions. What was divided by zero fails every comparison.
    fn compared(self, other: Self, holds: fn(f64) -> bool) -> Self {
        match (
            self,
            other,
            self.with(other, |one, other| Self::Number(one - other)),
        ) {
            (Self::Truth(_), Self::Number(_), _) | (Self::Number(_), Self::Truth(_), _) => {
                Self::Wrong(|| Fault::Chained)
            }
            (_, _, Self::Number(gap)) => Self::Truth(gap.is_finite() && holds(gap)),
            (_, _, wrong) => wrong,
        }
    }

    fn joined(self, other: Self, join: fn(bool, bool) -> bool) -> Self {
        match (self, other) {
            (Self::Truth(one), Self::Truth(other)) => Self::Truth(join(one, other)),
            (wrong @ Self::Wrong(_), _) | (_, wrong @ Self::Wrong(_)) => wrong,
            _ => Self::Wrong(|| Fault::NoCondition),
        }
    }

    fn listed(self, other: Self) -> Self {
        match (self.list(), other.list()) {
            (Ok([a, b, c, d]), Ok([e, f, g, h])) => Self::List([a.min(e), b.max(f), c + g, d * h]),
            (Err(wrong), _) | (_, Err(wrong)) => wrong,
        }
    }

    fn summary(self, index: usize) -> Self {
        (self.list()).map_or_else(|wrong| wrong, |list| Self::Number(list[index]))
    }
}

#[derive(Clone, Debug)]
struct Operators;

impl MakeOperators<Term> for Operators {
    fn make<'a>() -> Vec<Operator<'a, Term>> {
        use Term::{Number, Truth};
        let operation = |prio, apply: fn(Term, Term) -> Term| BinOp {
            apply,
            prio,
            is_commutative: false,
        };
        let binary = |sign, priority, apply| Operator::make_bin(sign, operation(priority, apply));
        let equal = |a: Term, b| a.compared(b, |gap| gap.abs() < TOLERANCE);
        let minus = operation(4, |a, b| a.with(b, |a, b| Number(a - b)));
        vec![
            binary(";", 0, Term::listed as fn(Term, Term) -> Term),
            binary("or", 1, |a, b| a.joined(b, |a, b| a || b)),
            binary("and", 2, |a, b| a.joined(b, |a, b| a && b)),
            binary("==", 3, equal),
            binary("=", 3, equal),
            binary("!=", 3, |a, b| a.compared(b, |gap| gap.abs() >= TOLERANCE)),
            binary("<", 3, |a, b| a.compared(b, |gap| gap <= -TOLERANCE)),
            binary("<=", 3, |a, b| a.compared(b, |gap| gap < TOLERANCE)),
            binary(">", 3, |a, b| a.compared(b, |gap| gap >= TOLERANCE)),
            binary(">=", 3, |a, b| a.compared(b, |gap| gap > -TOLERANCE)),
            binary("+", 4, |a, b| a.with(b, |a, b| Number(a + b))),
            Operator::make_bin_unary("-", minus, |a| a.map(|a| Number(-a))),
            binary("*", 5, |a, b| a.with(b, |a, b| Number(a * b))),
            binary("/", 5, |a, b| a.with(b, |a, b| Number(a / b))),
            binary("%", 5, |a, b| a.with(b, |a, b| Number(a.rem_euclid(b)))),
            Operator::make_unary("abs", |a: Term| a.map(|a| Number(a.abs()))),
            Operator::make_unary("odd", |a: Term| a.map(|a| Truth(a.rem_euclid(2.0) == 1.0))),
            Operator::make_unary("even", |a: Term| a.map(|a| Truth(a.rem_euclid(2.0) == 0.0))),
            Operator::make_unary("not", |a: Term| a.joined(a, |a, _| !a)),
            Operator::make_unary("min", |list: Term| list.summary(0)),
            Operator::make_unary("max", |list: Term| list.summary(1)),
            Operator::make_unary("sum", |list: Term| list.summary(2)),
            Operator::make_unary("product", |list: Term| list.summary(3)),
        ]
    }
}

/// Only whole numbers are written.
#[derive(Clone, Debug)]
struct Whole;

impl MatchLiteral for Whole {
    fn is_literal(source: &str) -> Option<&str> {
        let length = source.bytes().take_while(u8::is_ascii_digit).count();
        (length > 0).then(|| &source[..length])
    }
}

impl FromStr for Term {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        Ok(Self::Number(digits.parse::<u32>()?.into()))
    }
}

impl Default for Term {
    fn default() -> Self {
        Self::Number(0.0)
    }
}

/// The library asks for it. A derived one would bring the formatting of floats into the page.
impl fmt::Debug for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("term")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Empty => text().formula_empty(),
            Self::TooLong => text().formula_too_long(&MOST_CHARACTERS),
            Self::TooManyCells(most) => text().formula_too_many_cells(most),
            Self::Unknown(word) => text().formula_unknown(word),
            Self::NoCell(letter) => text().formula_no_cell(letter),
            Self::NoNumber => text().formula_no_number(),
            Self::Bare(name) => text().formula_bare(name),
            Self::Brackets => text().formula_brackets(),
            Self::Order => text().formula_order(),
            Self::Chained => text().formula_chained(),
            Self::List => text().formula_list(),
            Self::NoCondition => text().formula_no_condition(),
        })
    }
}
