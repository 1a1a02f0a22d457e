//! What a piece leaves its own cells: alone, or with one thing that the grid around it needs.

use gridproof_core::board::{Cell, CellSet, Digit, DigitSet};

use super::{Conclusion, Reasoning, Structure, View, naming, piece::Piece};
use crate::{Argument, Candidate, Demand, House, Step, Technique};

/// A demand that can be met in more ways than this, outside the piece, is not looked at.
const MOST_CASES: usize = 4;

pub struct Alone<'a> {
    pub piece: &'a Piece,
    /// Whether to go through its fillings, or only from check to check.
    pub is_thorough: bool,
}

impl Reasoning for Alone<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let cells = &self.piece.cells;
        match self.is_thorough {
            true => Conclusion::narrowing(view, cells, &self.piece.survey(view).left),
            false => Conclusion::narrowing(view, cells, &self.piece.at_a_glance(view)),
        }
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        let (technique, how) = match self.piece.rules.len() {
            1 => naming::simplest(self.piece, view, &conclusion.lost(view)),
            _ => (Technique::TwoRules, naming::listed(self.piece, view)),
        };
        let (parts, demand) = (self.piece.parts(view), None);
        let argument = Argument::Fitting { parts, demand, how };
        conclusion.step(technique, conclusion.kept(view), argument)
    }
}

/// A piece may not be filled so that a cell is left no digit, or a digit no place in a house.
pub struct Beside<'a> {
    structure: &'a Structure,
    piece: &'a Piece,
    need: Need<'a>,
}

#[derive(Clone, Copy)]
enum Need<'a> {
    Cell(Cell),
    Digit(&'a House, Digit),
}

/// The digits that houses have only in the piece, or else all the other needs around it.
pub fn needs<'a>(
    structure: &'a Structure,
    pieces: Vec<&'a Piece>,
    view: &View,
    is_inside: bool,
) -> Vec<Beside<'a>> {
    let mut digits = Vec::new();
    for house in &structure.houses {
        for digit in structure.digits.iter() {
            let places = CellSet::from_iter(view.places(&house.cells, digit));
            if places.has_several() {
                digits.push((Need::Digit(house, digit), places));
            }
        }
    }
    let mut found = Vec::new();
    for piece in pieces {
        let seen = structure.seeing_any(&view.open_among(&piece.cells));
        let beyond = view.open() - seen - piece.area;
        let is_near = |places: CellSet| match is_inside {
            true => (places - piece.area).is_empty(),
            false => {
                !places.meets(beyond) && (1..=MOST_CASES).contains(&(places - piece.area).len())
            }
        };
        let of_digits = digits.iter().filter(|it| is_near(it.1)).map(|it| it.0);
        let cells = ((seen - piece.area) & view.open()).iter();
        let cells = cells.filter(|&cell| !is_inside && view[cell].len() <= MOST_CASES);
        found.extend(cells.map(Need::Cell).chain(of_digits).map(|need| Beside {
            structure,
            piece,
            need,
        }));
    }
    found
}

impl Beside<'_> {
    /// The ways to meet the need.
    fn cases(&self, view: &View) -> Vec<Candidate> {
        match self.need {
            Need::Cell(cell) => view.candidates([cell], view[cell]),
            Need::Digit(house, digit) => {
                view.candidates(house.cells.iter().copied(), DigitSet::of(digit))
            }
        }
    }

    /// What a cell of the piece may hold in that case.
    fn allowed(&self, case: Candidate, cell: Cell) -> DigitSet {
        if cell == case.cell {
            DigitSet::of(case.digit)
        } else if self.structure.sees(case.cell).contains(cell) {
            self.structure.digits.without(case.digit)
        } else {
            self.structure.digits
        }
    }
}

impl Reasoning for Beside<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let (cases, cells) = (self.cases(view), &self.piece.cells);
        let alone = self.piece.survey(view);
        let leaves_room = |sample: &Vec<DigitSet>| {
            let suits = |case| {
                (cells.iter().zip(sample)).all(|(&cell, it)| it.is_within(self.allowed(case, cell)))
            };
            cases.iter().copied().any(suits)
        };
        if alone.samples.iter().all(leaves_room) {
            return None;
        }
        let mut left = vec![DigitSet::EMPTY; cells.len()];
        for &case in &cases {
            let mut view = view.clone();
            (cells.iter()).for_each(|&cell| view.keep(cell, self.allowed(case, cell)));
            for (left, &more) in left.iter_mut().zip(&self.piece.survey(&view).left) {
                *left = *left | more;
            }
        }
        (left != alone.left).then(|| Conclusion::narrowing(view, cells, &left))?
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        let is_inside = (self.cases(view).iter()).all(|it| self.piece.area.contains(it.cell));
        let technique = match is_inside {
            true => Technique::MustHold,
            false => Technique::LeavingRoom,
        };
        let argument = Argument::Fitting {
            parts: self.piece.parts(view),
            demand: Some(match self.need {
                Need::Cell(cell) => Demand::Cell(cell, view[cell]),
                Need::Digit(house, digit) => {
                    Demand::Digit(house.clone(), digit, view.places(&house.cells, digit))
                }
            }),
            how: naming::listed(self.piece, view),
        };
        conclusion.step(technique, conclusion.kept(view), argument)
    }
}
