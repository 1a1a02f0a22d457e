//! How selected cells and a typed number make a rule.

use std::{error::Error, fmt};

use gridproof_core::board::Cell;

use crate::{
    Kind, Marking,
    form::{Form, Value},
    formula::Fault,
    spot::{adjoin, cell_at, sorted, spot, step_between, touch},
    text::text,
};

/// Why the selected cells and the typed number make no rule of the chosen kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    Cells(Kind),
    Value(Kind),
    /// A region has this many cells.
    Region(usize),
    Formula(Fault),
    /// The puzzle would be past a limit.
    Limit(crate::Refusal),
}

impl Kind {
    /// Which cells to select for a rule of this kind.
    pub fn cells_wanted(self) -> String {
        match self.spec().form {
            Form::Switch | Form::Negative(_) | Form::Choice => String::new(),
            Form::Ordered => text().select_ordered(),
            Form::Directed => text().select_directed(),
            Form::Groups => text().select_groups(),
            Form::Cell | Form::InGrid | Form::Set => text().select_cells(),
            Form::Area => text().select_area(),
            Form::Pair => text().select_pair(),
            Form::Corner => text().select_corner(),
            Form::Copy => text().select_copy(),
            Form::Lines => text().select_line(),
            Form::Arrow => text().select_arrow(),
            Form::Straight => text().select_straight(),
            Form::Slanted => text().select_slanted(),
        }
    }

    /// What is typed for a rule of this kind, if anything.
    pub fn value_wanted(self) -> Option<String> {
        Some(match (self.spec().value, self.spec().form) {
            (_, Form::Arrow) => text().circle_cells(),
            (_, Form::Groups) => text().area_cells(),
            (Value::None | Value::Data, _) => return None,
            (_, Form::Ordered) => text().formula_number(),
            (Value::Number, _) => text().number(),
            (Value::Numbers, _) => text().numbers(),
            (Value::Groups, _) => text().digit_groups(),
            (Value::Counts, _) => text().counts(),
            (Value::Total, _) | (_, Form::Area) => text().sum(),
            (Value::Letter, _) => text().x_or_v(),
            (Value::Digits, _) => text().digits(),
            (Value::Optional, _) => text().optional_number(),
        })
    }

    /// What was typed as the number or digits of such a rule.
    pub fn numbers(self, typed: &str, side: usize) -> Result<Vec<u32>, Misfit> {
        let spec = self.spec();
        let count = match (spec.value, spec.form) {
            (Value::None | Value::Optional, _) | (_, Form::Ordered) => 0..=1,
            (Value::Counts | Value::Numbers, _) => 1..=2 * side,
            (Value::Groups, _) => 2..=side,
            (_, Form::Corner) => 1..=4,
            _ => 1..=side,
        };
        (spec.value.read(typed, side))
            .filter(|numbers| count.contains(&numbers.len()))
            .ok_or(Misfit::Value(self))
    }

    /// The rules that these cells make, in the order in which they were picked. For an arrow, the
    /// typed number is how many cells its circle has, and for several areas, how many each has.
    pub fn placed(self, picked: &[Cell], typed: &str, side: usize) -> Result<Vec<Marking>, Misfit> {
        let on = |cells: &[Cell]| Marking::on(self, cells.to_vec());
        let along = |cells: &[Cell], line: &[Cell]| on(cells).with_lines(vec![line.to_vec()]);
        let mut markings = match self.spec().form {
            _ if !self.is_offered() => Vec::new(),
            Form::Switch | Form::Negative(_) => vec![on(&[])],
            Form::Set if !picked.is_empty() => vec![on(&sorted(picked))],
            Form::Ordered => return Ok(vec![Marking::own_rule(picked, "", typed, side)?]),
            Form::Groups => {
                let areas = match self.count(typed, side)? {
                    Some(count) => picked.chunks(count).map(sorted).collect(),
                    None => runs(picked),
                };
                let rule = Marking::along(self, areas);
                Vec::from_iter((rule.lines.len() > 1 && rule.is_sound(side)).then_some(rule))
            }
            Form::Cell | Form::InGrid => picked.chunks(1).map(on).collect(),
            Form::Area if (1..=side).contains(&picked.len()) => vec![on(&sorted(picked))],
            Form::Pair | Form::Directed if on(picked).is_sound(side) => vec![on(picked)],
            Form::Corner if picked.len() == 4 && is_corner(picked) => vec![on(&sorted(picked))],
            Form::Copy => {
                let (area, copy) = picked.split_at(picked.len() / 2);
                let (area, copy) = (sorted(area), sorted(copy));
                Vec::from_iter(is_shifted(&area, &copy).then(|| along(&area, &copy)))
            }
            Form::Lines if is_path(picked) => vec![along(&[], picked)],
            Form::Arrow if is_path(picked) => {
                let length = self.count(typed, side)?.unwrap_or(1);
                let circle = picked.get(..length).filter(|_| length < picked.len());
                Vec::from_iter(circle.map(|circle| along(&sorted(circle), &picked[length - 1..])))
            }
            Form::Straight | Form::Slanted => Vec::from_iter(self.outside(picked, side)),
            _ => Vec::new(),
        };
        if markings.is_empty() {
            return Err(Misfit::Cells(self));
        }
        let numbers = self.numbers(typed, side)?;
        for marking in &mut markings {
            marking.numbers.clone_from(&numbers);
        }
        let is_sound = markings.iter().all(|marking| marking.is_sound(side));
        is_sound.then_some(markings).ok_or(Misfit::Value(self))
    }

    /// A typed number of cells.
    fn count(self, typed: &str, side: usize) -> Result<Option<usize>, Misfit> {
        let count = Value::Optional
            .read(typed, side)
            .ok_or(Misfit::Value(self))?;
        Ok(count.first().map(|&count| count as usize))
    }

    /// The clue for the whole line through the cells, at the end where they began.
    fn outside(self, picked: &[Cell], side: usize) -> Option<Marking> {
        let is_slanted = self.spec().form == Form::Slanted;
        let (first, last) = (spot(*picked.first()?), spot(*picked.last()?));
        let (down, across) = step_between(first, last);
        let mut step = (down.signum(), across.signum());
        let edge = |line: i32| line == 0 || line == side as i32 - 1;
        if step == (0, 0) && is_slanted && edge(first.0) && edge(first.1) {
            // A corner is a diagonal of one cell.
            step = (
                if first.0 == 0 { -1 } else { 1 },
                if first.1 == 0 { 1 } else { -1 },
            );
        }
        let mut outside = first;
        while step != (0, 0) && cell_at(outside, side).is_some() {
            outside = step_between(step, outside);
        }
        let clue = Marking::facing(self, outside, step, side);
        let fits = step != (0, 0) && is_slanted == (step.0 != 0 && step.1 != 0);
        (fits && picked.iter().all(|cell| clue.cells.contains(cell))).then_some(clue)
    }
}

fn is_corner(cells: &[Cell]) -> bool {
    (cells.iter()).all(|&one| cells.iter().all(|&other| touch(one, other)))
}

fn is_path(cells: &[Cell]) -> bool {
    cells.len() > 1 && cells.windows(2).all(|pair| touch(pair[0], pair[1]))
}

impl Marking {
    /// What was typed as this rule's new number or digits.
    pub fn numbers_typed(&self, typed: &str, side: usize) -> Result<Vec<u32>, Misfit> {
        if let Some(formula) = self.formula() {
            return Ok(Self::own_rule(&self.cells, typed, formula, side)?.numbers);
        }
        let changed = self.clone().with(self.kind.numbers(typed, side)?);
        (changed.is_sound(side).then_some(changed.numbers)).ok_or(Misfit::Value(self.kind))
    }
}

/// A new area starts at each cell that shares no side with the present one.
fn runs(picked: &[Cell]) -> Vec<Vec<Cell>> {
    let mut areas: Vec<Vec<Cell>> = Vec::new();
    for &cell in picked {
        match areas.last_mut() {
            Some(area) if area.iter().any(|&other| adjoin(cell, other)) => area.push(cell),
            _ => areas.push(vec![cell]),
        }
    }
    areas
}

fn is_shifted(area: &[Cell], copy: &[Cell]) -> bool {
    let mut shifts = (area.iter().zip(copy)).map(|(&from, &to)| step_between(spot(from), spot(to)));
    let first = shifts.next();
    area.len() == copy.len() && first.is_some() && shifts.all(|shift| Some(shift) == first)
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Cells(kind) => kind.cells_wanted(),
            Self::Value(kind) => match (kind.spec().value, kind.spec().form) {
                (Value::Letter, _) => text().give_letter(),
                (Value::Digits, Form::Corner) => text().give_four_digits(),
                (Value::Digits, _) => text().give_digits(),
                (Value::Total, _) => text().give_total(),
                (Value::Number | Value::Numbers, _) => text().give_whole(),
                (Value::Groups, _) => text().give_groups(),
                (Value::Counts, _) => text().give_counts(),
                (Value::None | Value::Optional | Value::Data, _) => text().give_number(),
            },
            Self::Region(side) => text().select_region(side),
            Self::Formula(fault) => fault.to_string(),
            Self::Limit(refusal) => refusal.to_string(),
        })
    }
}

impl Error for Misfit {}
