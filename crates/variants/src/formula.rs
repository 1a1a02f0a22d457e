//! The expressions in which setters write rules of their own, on `exmex`. They have the operators
//! that are listed here and no others, so they can only compute, in as many steps as they have.
//!
//! The library evaluates an expression once, to a calculation that is then run for each row of a table.

use std::{fmt, num::ParseIntError, rc::Rc, str::FromStr};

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

/// From the cells' digits to a number, which is 1 or 0 for a condition.
type Calculation = Rc<dyn Fn(&[u8]) -> f64>;

pub(crate) struct Formula(Calculation);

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
        let expression = FlatEx::<Term, Operators, Whole>::parse(&source.replace(',', ";"));
        let expression = expression.or(Err(Fault::Order))?;
        let cell = |at: usize| Term::Number(Rc::new(move |digits| digits[at].into()));
        let variable = |name: &String| match name.as_bytes() {
            b"n" => Term::Number(constant(number.unwrap_or(0))),
            b"cells" => (0..cell_count)
                .map(cell)
                .reduce(Term::listed)
                .unwrap_or_default(),
            b"distinct" => Term::Number(Rc::new(|digits| {
                let seen = digits.iter().fold(0u32, |seen, digit| seen | 1 << digit);
                seen.count_ones().into()
            })),
            letter => cell(usize::from(letter[0] - b'a')),
        };
        let variables = Vec::from_iter(expression.var_names().iter().map(variable));
        match expression.eval(&variables).or(Err(Fault::Order))? {
            Term::Truth(calculation) => Ok(Self(calculation)),
            Term::Wrong(fault) => Err(fault),
            _ => Err(Fault::NoCondition),
        }
    }

    pub(crate) fn holds(&self, digits: &[u8]) -> bool {
        self.0(digits) == 1.0
    }
}

fn constant(number: u32) -> Calculation {
    Rc::new(move |_| number.into())
}

/// About how many steps the expression takes for one row of its table.
pub(crate) fn steps(source: &str) -> u64 {
    let signs = source.bytes().filter(|byte| b"+-*/%<>=!(,".contains(byte));
    1 + signs.count() as u64 / 2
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

#[derive(Clone)]
enum Term {
    Number(Calculation),
    Truth(Calculation),
    List(Vec<Term>),
    Wrong(Fault),
}

impl Term {
    /// In a sum, a condition counts as 1 or 0.
    fn with(self, other: Self, make: impl Fn(f64, f64) -> f64 + 'static) -> Self {
        match (self, other) {
            (Self::Number(one) | Self::Truth(one), Self::Number(other) | Self::Truth(other)) => {
                Self::Number(Rc::new(move |digits| make(one(digits), other(digits))))
            }
            (wrong @ Self::Wrong(_), _) | (_, wrong @ Self::Wrong(_)) => wrong,
            _ => Self::Wrong(Fault::List),
        }
    }

    fn map(self, make: fn(f64) -> f64) -> Self {
        self.with(Self::default(), move |number, _| make(number))
    }

    fn tested(self, other: Self, holds: impl Fn(f64, f64) -> bool + 'static) -> Self {
        match self.with(other, move |one, other| holds(one, other).into()) {
            Self::Number(calculation) => Self::Truth(calculation),
            wrong => wrong,
        }
    }

    /// Two numbers or two conditions. What was divided by zero fails every comparison.
    fn compared(self, other: Self, holds: fn(f64) -> bool) -> Self {
        match (&self, &other) {
            (Self::Truth(_), Self::Number(_)) | (Self::Number(_), Self::Truth(_)) => {
                Self::Wrong(Fault::Chained)
            }
            _ => self.tested(other, move |one, other| {
                (one - other).is_finite() && holds(one - other)
            }),
        }
    }

    /// Two conditions, by how many of them hold.
    fn joined(self, other: Self, holds: fn(f64) -> bool) -> Self {
        match (&self, &other) {
            (Self::Truth(_), Self::Truth(_)) | (Self::Wrong(_), _) | (_, Self::Wrong(_)) => {
                self.tested(other, move |one, other| holds(one + other))
            }
            _ => Self::Wrong(Fault::NoCondition),
        }
    }

    fn has_remainder(self, remainder: u32) -> Self {
        let remainder = Self::Number(constant(remainder));
        self.tested(remainder, |number, remainder| {
            number.rem_euclid(2.0) == remainder
        })
    }

    fn items(self) -> Vec<Self> {
        match self {
            Self::List(items) => items,
            item => vec![item],
        }
    }

    fn listed(self, other: Self) -> Self {
        Self::List([self.items(), other.items()].concat())
    }

    fn folded(self, start: f64, fold: fn(f64, f64) -> f64) -> Self {
        let start = Self::Number(Rc::new(move |_| start));
        (self.items().into_iter()).fold(start, |all, item| all.with(item, fold))
    }
}

#[derive(Clone, Debug)]
struct Operators;

impl MakeOperators<Term> for Operators {
    fn make<'a>() -> Vec<Operator<'a, Term>> {
        let operation = |prio, apply: fn(Term, Term) -> Term| BinOp {
            apply,
            prio,
            is_commutative: false,
        };
        let binary = |sign, priority, apply| Operator::make_bin(sign, operation(priority, apply));
        let equal = |a: Term, b| a.compared(b, |gap| gap.abs() < TOLERANCE);
        let minus = operation(4, |a, b| a.with(b, |a, b| a - b));
        vec![
            binary(";", 0, Term::listed as fn(Term, Term) -> Term),
            binary("or", 1, |a, b| a.joined(b, |count| count > 0.0)),
            binary("and", 2, |a, b| a.joined(b, |count| count > 1.0)),
            binary("==", 3, equal),
            binary("=", 3, equal),
            binary("!=", 3, |a, b| a.compared(b, |gap| gap.abs() >= TOLERANCE)),
            binary("<", 3, |a, b| a.compared(b, |gap| gap <= -TOLERANCE)),
            binary("<=", 3, |a, b| a.compared(b, |gap| gap < TOLERANCE)),
            binary(">", 3, |a, b| a.compared(b, |gap| gap >= TOLERANCE)),
            binary(">=", 3, |a, b| a.compared(b, |gap| gap > -TOLERANCE)),
            binary("+", 4, |a, b| a.with(b, |a, b| a + b)),
            Operator::make_bin_unary("-", minus, |a| a.map(|a| -a)),
            binary("*", 5, |a, b| a.with(b, |a, b| a * b)),
            binary("/", 5, |a, b| a.with(b, |a, b| a / b)),
            binary("%", 5, |a, b| a.with(b, |a, b| a.rem_euclid(b))),
            Operator::make_unary("abs", |a: Term| a.map(f64::abs)),
            Operator::make_unary("odd", |a: Term| a.has_remainder(1)),
            Operator::make_unary("even", |a: Term| a.has_remainder(0)),
            Operator::make_unary("not", |a: Term| {
                a.joined(Term::Truth(constant(0)), |count| count == 0.0)
            }),
            Operator::make_unary("min", |list: Term| list.folded(f64::NAN, f64::min)),
            Operator::make_unary("max", |list: Term| list.folded(f64::NAN, f64::max)),
            Operator::make_unary("sum", |list: Term| list.folded(0.0, |a, b| a + b)),
            Operator::make_unary("product", |list: Term| list.folded(1.0, |a, b| a * b)),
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
        Ok(Self::Number(constant(digits.parse()?)))
    }
}

impl Default for Term {
    fn default() -> Self {
        Self::Number(constant(0))
    }
}

/// The library asks for it.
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
