//! A rule of the setter's own: an expression over its cells and its number, lowered to a table.

use std::{cell::RefCell, collections::BTreeSet};

use super::*;
use crate::{
    Misfit,
    formula::{self, Formula},
};

kinds!(own_rule: Expression = EXPRESSION);

const COLOURS: [&str; 4] = ["#9b59d0", "#0f9d8f", "#d9730d", "#d6458f"];

const EXPRESSION: Spec = Spec {
    key: "expression",
    words: (Text::expression, Text::expression_means),
    form: Form::Ordered,
    value: Value::Total,
    is_sound: |rule, side| compiled(rule, side).is_ok(),
    lower: |rule, layout| {
        let (cells, side) = (rule.cells.clone(), layout.side());
        let formula = compiled(rule, side).expect("the rule is sound");
        if cells.len() <= 2 {
            return layout.small_table(&[cells], &|digits| formula.holds(digits));
        }
        let automaton = table(rule, &formula, side);
        vec![Constraint::Line { cells, automaton }]
    },
    more_size: |rule, side| side.pow(rule.cells.len() as u32) * formula::steps(&rule.text),
    draw,
    sample: "11",
    ..PLAIN
};

fn compiled(rule: &Marking, side: usize) -> Result<Formula, formula::Fault> {
    Formula::new(&rule.text, rule.cells.len(), rule.number(), side)
}

/// The last few tables are kept, since each edit lowers all of a puzzle's rules again.
fn table(rule: &Marking, formula: &Formula, side: usize) -> Automaton {
    type Key = (String, Option<u32>, usize, usize);
    thread_local!(static KEPT: RefCell<Vec<(Key, Automaton)>> = const { RefCell::new(Vec::new()) });
    let key = (rule.text.clone(), rule.number(), rule.cells.len(), side);
    KEPT.with_borrow_mut(|kept| {
        if let Some((_, table)) = kept.iter().find(|entry| entry.0 == key) {
            return table.clone();
        }
        let table = Automaton::table(side, rule.cells.len(), |row| formula.holds(row));
        kept.truncate(63);
        kept.insert(0, (key, table.expect("the rule is sound")));
        kept[0].1.clone()
    })
}

/// A cage with the cells' letters. Each expression of the puzzle has its colour, and its place in
/// the legend.
fn draw(rule: &Marking, layout: &Layout, pen: &mut Pen) {
    let formulas = Marking::formulas(&layout.markings);
    let place = formulas
        .iter()
        .position(|&text| text == rule.text)
        .unwrap_or(0);
    let colour = Paint::Colour(COLOURS[place % COLOURS.len()]);
    let label = match formulas.len() {
        ..=1 => rule.value(),
        _ => format!("#{}: {}", place + 1, rule.value()),
    };
    pen.cage(colour, &rule.cells, label.trim_end_matches([':', ' ']));
    for (&cell, letter) in rule.cells.iter().zip('a'..) {
        pen.tag(colour, cell, &letter.to_string());
    }
}

impl Marking {
    /// The cells are `a`, `b`, `c`… in the expression, and the rule's number is `n`.
    pub fn expression(cells: Vec<Cell>, expression: &str) -> Self {
        Self {
            text: Vec::from_iter(expression.split_whitespace()).join(" "),
            ..Self::on(Kind::Expression, cells)
        }
    }

    /// From the cells in the order in which they were picked, and what was typed.
    pub fn own_rule(
        picked: &[Cell],
        number: &str,
        expression: &str,
        side: usize,
    ) -> Result<Self, Misfit> {
        if picked.is_empty() {
            return Err(Misfit::Cells(Kind::Expression));
        }
        let numbers = Kind::Expression.numbers(number, side)?;
        let rule = Self::expression(distinct(picked), expression).with(numbers);
        compiled(&rule, side).map_err(Misfit::Formula)?;
        Ok(rule)
    }

    /// Its expression, if it is a rule of the setter's own.
    pub fn formula(&self) -> Option<&str> {
        (self.kind == Kind::Expression).then_some(&self.text)
    }

    /// The rules' expressions, each once.
    pub(crate) fn formulas(rules: &[Self]) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let formulas = rules.iter().filter_map(Self::formula);
        formulas.filter(|&formula| seen.insert(formula)).collect()
    }
}
