use gridproof_core::{
    board::{Cell, Digit},
    rules::{Constraint, StoredRule, TooLarge},
};

use super::{Kind, Layout, Room};
use crate::{
    Refusal,
    form::{Form, Value},
    spot::{Spot, adjoin, cell_at, distinct, ray, sorted, spot, step_between},
    text::printable,
};

/// One rule, as a setter draws it. Which fields it uses depends on its kind's form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    pub kind: Kind,
    pub cells: Vec<Cell>,
    pub lines: Vec<Vec<Cell>>,
    pub numbers: Vec<u32>,
    /// Where the number of a clue outside the grid stands.
    pub(crate) outside: Option<Spot>,
    /// Text in place of a number, such as `<10`. It is drawn, and unread.
    pub(crate) label: Option<String>,
    /// The expression of a setter's own rule.
    pub(crate) text: String,
    /// For a choice: the sets of rules, of which one must hold.
    pub(crate) options: Vec<Vec<Marking>>,
}

impl Marking {
    /// A rule for the whole grid.
    pub fn switch(kind: Kind) -> Self {
        Self::on(kind, Vec::new())
    }

    pub fn cage(cells: Vec<Cell>, sum: Option<u32>) -> Self {
        Self::on(Kind::KillerCage, cells).with(sum)
    }

    pub fn on(kind: Kind, cells: Vec<Cell>) -> Self {
        Self {
            kind,
            cells,
            lines: Vec::new(),
            numbers: Vec::new(),
            outside: None,
            label: None,
            text: String::new(),
            options: Vec::new(),
        }
    }

    pub fn along(kind: Kind, lines: Vec<Vec<Cell>>) -> Self {
        Self::switch(kind).with_lines(lines)
    }

    /// A clue for the row or column that it stands outside of.
    pub fn beside(kind: Kind, outside: Spot, side: usize) -> Self {
        let inwards = |line: i32| i32::from(line < 0) - i32::from(line >= side as i32);
        Self::facing(
            kind,
            outside,
            (inwards(outside.0), inwards(outside.1)),
            side,
        )
    }

    /// A little killer outside a diagonal, which falls to the right if its slope is 1, and rises if -1.
    pub(crate) fn little_killer(outside: Spot, slope: i32, side: usize) -> Self {
        let is_above = cell_at((outside.0 + 1, outside.1 + slope), side).is_some();
        let step = if is_above { (1, slope) } else { (-1, -slope) };
        Self::facing(Kind::LittleKiller, outside, step, side)
    }

    /// A clue for the cells that follow it in one direction.
    pub(crate) fn facing(kind: Kind, outside: Spot, step: Spot, side: usize) -> Self {
        Self {
            outside: Some(outside),
            ..Self::on(kind, ray(outside, step, side))
        }
    }

    pub(crate) fn with_lines(self, lines: Vec<Vec<Cell>>) -> Self {
        Self { lines, ..self }
    }

    /// With what is written on it. Text that is no such number is drawn, and unread.
    pub(crate) fn inscribed(mut self, text: &str, side: usize) -> Self {
        match self.kind.spec().value.read(text, side) {
            Some(numbers) => self.numbers = numbers,
            None => self.label = Some(text.replace('\n', " ")),
        }
        self
    }

    pub fn with(mut self, numbers: impl IntoIterator<Item = u32>) -> Self {
        self.numbers = numbers.into_iter().collect();
        self
    }

    /// Whether the one would take the other's place on a board: a dot drawn from either cell, say.
    pub(crate) fn is_same_place(&self, other: &Self) -> bool {
        let place = |rule: &Self| Self {
            cells: match rule.kind.spec().form {
                Form::Ordered | Form::Copy => rule.cells.clone(),
                _ => sorted(&rule.cells),
            },
            numbers: Vec::new(),
            label: None,
            ..rule.clone()
        };
        self.kind == other.kind
            && (self.kind.is_offered() || self.numbers == other.numbers)
            && place(self) == place(other)
    }

    pub fn number(&self) -> Option<u32> {
        self.numbers.first().copied()
    }

    /// Every cell that it is drawn on or points along, each once, in its own order.
    pub fn covered(&self) -> Vec<Cell> {
        let rules = [self].into_iter().chain(self.chosen());
        distinct(rules.flat_map(|rule| rule.cells.iter().chain(rule.lines.iter().flatten())))
    }

    /// Its number or digits as they are drawn, and as they are typed.
    pub fn value(&self) -> String {
        let written = || self.kind.spec().value.write(&self.numbers);
        self.label.clone().unwrap_or_else(written)
    }

    pub(crate) fn digits(&self) -> impl Iterator<Item = Digit> {
        (self.numbers.iter()).filter_map(|&number| Digit::new(number.try_into().ok()?))
    }

    /// The two cells of a mark that stands between them.
    pub(super) fn pair(&self) -> Option<[Cell; 2]> {
        self.cells.first_chunk().copied()
    }

    /// The cells that lie this far apart along one of its lines.
    pub(super) fn pairs_along(&self, distance: usize) -> impl Iterator<Item = [Cell; 2]> {
        let stretches = (self.lines.iter()).flat_map(move |line| line.windows(distance + 1));
        stretches.map(move |stretch| [stretch[0], stretch[distance]])
    }

    /// The two ends of each line that has two, and the cells between them.
    pub(super) fn ends(&self) -> impl Iterator<Item = ([Cell; 2], &[Cell])> {
        self.lines.iter().filter_map(|line| match &line[..] {
            [first, inner @ .., last] => Some(([*first, *last], inner)),
            _ => None,
        })
    }

    /// Its number, if that is not the one that it has without any.
    pub(crate) fn unusual_number(&self, side: usize) -> Option<u32> {
        (self.number()).filter(|&number| Some(number) != (self.kind.spec().usual)(side as u32))
    }

    /// With this number, which is left out if it is the usual one.
    pub(crate) fn numbered(self, number: u32, side: usize) -> Self {
        let marking = self.with([number]);
        let unusual = marking.unusual_number(side);
        marking.with(unusual)
    }

    /// Its number, or else its kind's usual one.
    pub(crate) fn number_or_usual(&self, side: usize) -> u32 {
        (self.number().or((self.kind.spec().usual)(side as u32))).unwrap_or_default()
    }

    /// Whether it has the cells and numbers that its kind takes, on a board of this side. Only such a
    /// rule may be added to a puzzle.
    pub fn is_sound(&self, side: usize) -> bool {
        let (spec, cells, lines) = (self.kind.spec(), &self.cells[..], &self.lines[..]);
        let fits = |line: &[Cell]| {
            (1..=side * side + 1).contains(&line.len())
                && line.iter().all(|cell| cell.row().max(cell.column()) < side)
        };
        let is_area = || fits(cells) && distinct(cells) == cells;
        let is_ray = |outside: Spot, is_slanted: bool| {
            let step = step_between(outside, spot(cells[0]));
            cell_at(outside, side).is_none()
                && step.0.abs().max(step.1.abs()) == 1
                && is_slanted == (step.0 * step.1 != 0)
                && ray(outside, step, side) == cells
        };
        let has_form = match (spec.form, lines, self.outside) {
            (Form::Switch | Form::Negative(_) | Form::Choice, [], None) => cells.is_empty(),
            (Form::Cell, [], None) => is_area() && cells.len() == 1,
            (Form::InGrid, [], None) => is_area() && cells.len() == 1 && !self.numbers.is_empty(),
            (Form::Area | Form::Set | Form::Ordered | Form::Corner, [], None) => is_area(),
            (Form::Pair | Form::Directed, [], None) => {
                is_area() && matches!(*cells, [one, other] if adjoin(one, other))
            }
            (Form::Copy, [copy], None) => fits(cells) && copy.len() == cells.len(),
            (Form::Lines | Form::Groups, _, None) => cells.is_empty(),
            (Form::Arrow, _, None) => is_area() && cells.is_sorted(),
            (Form::Straight, [], Some(outside)) => is_area() && is_ray(outside, false),
            (Form::Slanted, [], Some(outside)) => is_area() && is_ray(outside, true),
            _ => false,
        };
        let read_back = || spec.value.read(&spec.value.write(&self.numbers), side);
        let has_value = spec.value == Value::Data || read_back().as_ref() == Some(&self.numbers);
        has_form && has_value && lines.iter().all(|line| fits(line)) && (spec.is_sound)(self, side)
    }

    pub(crate) fn lowered(
        &self,
        layout: &Layout,
        room: &Room,
    ) -> Result<Vec<Constraint>, TooLarge> {
        room.pay_for(self.size(layout.side()))?;
        let mut constraints = (self.kind.spec().build)(self, layout, room)?;
        constraints.extend((self.kind.spec().lower)(self, layout));
        Ok(constraints)
    }

    /// About how many entries its tables will have, known before any is built.
    pub(crate) fn size(&self, side: usize) -> u64 {
        let cells = match self.kind.is_switch() {
            true => side * side,
            false => self.cells.len() + self.lines.iter().map(Vec::len).sum::<usize>(),
        };
        let side = side as u64;
        let each = if self.kind.is_offered() {
            side * side
        } else {
            1
        };
        let numbers = self.numbers.len() as u64 * each;
        cells as u64 * side * side + numbers + (self.kind.spec().more_size)(self, side)
    }

    pub(crate) fn stored(&self) -> StoredRule {
        StoredRule {
            kind: self.kind.id(),
            cells: self.cells.clone(),
            lines: self.lines.clone(),
            numbers: self.numbers.clone(),
            outside: (self.outside).map(|(row, column)| ((row + 1) as u8, (column + 1) as u8)),
            label: match self.kind.spec().form {
                Form::Ordered => self.text.clone(),
                Form::Choice => self.write_options(),
                _ => self.label.clone().unwrap_or_default(),
            },
        }
    }

    /// Whether a stored rule has text in place of its number.
    pub(crate) fn is_labelled(rule: &StoredRule) -> bool {
        !rule.label.is_empty()
            && ![Kind::Expression.key(), Kind::AnyOf.key()].contains(&rule.kind.as_str())
    }

    pub(crate) fn from_stored(rule: &StoredRule, side: usize) -> Result<Self, Refusal> {
        let kind = Kind::from_id(&rule.kind);
        let kind = kind.ok_or_else(|| Refusal::UnknownRules(vec![rule.kind.clone()]))?;
        let mut marking = Self {
            lines: rule.lines.clone(),
            numbers: rule.numbers.clone(),
            outside: (rule.outside)
                .map(|(row, column)| (i32::from(row) - 1, i32::from(column) - 1)),
            ..Self::on(kind, rule.cells.clone())
        };
        match kind.spec().form {
            Form::Ordered => marking.text.clone_from(&rule.label),
            Form::Choice => marking.options = Self::read_options(&rule.label, side)?,
            _ => marking.label = (!rule.label.is_empty()).then(|| printable(&rule.label)),
        }
        (marking.is_sound(side).then_some(marking)).ok_or(Refusal::DamagedLink)
    }
}
