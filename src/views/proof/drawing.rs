//! Each part of a proof as an overlay on the grid, captioned so that it can stand alone.

use gridproof_core::board::{Board, Cell, Digit, DigitSet, Sheet};
use gridproof_picture::{Overlay, Role, Tint, cells_to_light};
use gridproof_proof::{Ambiguity, Claim, Core, Explanation, Fault, words, words::text};

use super::remedy::Remedy;
use crate::rules;

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Core,
    Step(usize),
    Repair,
    Typos,
    Pair,
    Shared,
    Candidates,
    /// The single clues that would do, or else the few.
    Additions,
    Redundant,
    Mistakes,
}

impl Picture {
    pub fn first_of_topic(self) -> Self {
        match self {
            Self::Step(_) => Self::Core,
            Self::Shared | Self::Candidates => Self::Pair,
            _ => self,
        }
    }
}

pub fn overlay(chosen: Option<Picture>, explanation: &Explanation, sheet: &Sheet) -> Overlay {
    let picture = chosen.or_else(|| unasked(explanation));
    picture
        .and_then(|picture| draw(picture, explanation, sheet))
        .unwrap_or_default()
}

/// Only faults are drawn unasked, never a digit of a solution. The page marks repeats itself.
fn unasked(explanation: &Explanation) -> Option<Picture> {
    if (explanation.review.as_ref()).is_some_and(|review| review.fault == Some(Fault::Entries)) {
        return Some(Picture::Mistakes);
    }
    (explanation.core.as_ref()?.needs_reasoning()).then_some(Picture::Core)
}

fn draw(picture: Picture, explanation: &Explanation, sheet: &Sheet) -> Option<Overlay> {
    let puzzle = sheet.clues();
    let entries_core = explanation.review.as_ref().and_then(|it| it.core.as_ref());
    let core = entries_core.or(explanation.core.as_ref());
    let ambiguity = explanation.ambiguity.as_ref();
    Some(match picture {
        Picture::Core => whole_core(core?, entries_core.is_some(), puzzle),
        Picture::Step(index) => step(core?, index, sheet)?,
        Picture::Repair => {
            let repair = explanation.repair.as_ref()?;
            Overlay {
                caption: words::repair(repair),
                ..Remedy::Remove(repair.clone()).overlay(puzzle)
            }
        }
        Picture::Typos => {
            let changes = explanation.typos.as_ref()?.iter().map(|typo| &typo.change);
            let rules = changes.clone().filter_map(|it| Some(it.rule_edit()?.0));
            let mut cells = cells_to_light(puzzle, &Vec::from_iter(rules));
            cells.extend(changes.flat_map(|it| it.edits()).map(|(cell, _)| cell));
            captioned(text().typos_lit(), tinted(cells, Tint::Area))
        }
        Picture::Pair => pair(ambiguity?),
        Picture::Shared => {
            let undecided = ambiguity?.undecided().map(|(cell, _)| cell);
            let ghosts = ambiguity?.shared_beyond(sheet.clues());
            let caption = match ghosts.is_empty() {
                true => text().none_shared(),
                false => text().shared_lit(),
            };
            Overlay {
                ghosts,
                ..captioned(caption, tinted(undecided, Tint::Area))
            }
        }
        Picture::Candidates => Overlay {
            candidates: ambiguity?
                .undecided()
                .flat_map(|(cell, digits)| marked([cell], digits, Role::Plain))
                .collect(),
            ghosts: ambiguity?.shared_beyond(sheet.clues()),
            ..captioned(text().candidates_lit(), Vec::new())
        },
        Picture::Additions => additions(explanation, puzzle)?,
        Picture::Redundant => {
            let cells = explanation.redundant.as_ref()?;
            let rules = &explanation.redundant_rules;
            let mut tints = lit(puzzle, &rules.places, Tint::Area);
            tints.extend(tinted(cells.iter().copied(), Tint::Focus));
            captioned(words::spares(cells, rules, &rules::names(puzzle)), tints)
        }
        Picture::Mistakes => {
            let review = explanation.review.as_ref()?;
            let mut tints = tinted(review.overwritten.iter().copied(), Tint::Focus);
            tints.extend(tinted(review.wrong.remove.iter().copied(), Tint::Bad));
            captioned(words::paragraph(&words::mistakes(review, puzzle)), tints)
        }
    })
}

fn whole_core(core: &Core, has_entries: bool, puzzle: &Board) -> Overlay {
    let names = rules::names(puzzle);
    let mut sentences = vec![words::core(core, has_entries, &names)];
    sentences.extend((core.steps.iter()).map(|step| words::claim(&step.claim, &names)));
    let mut tints = lit(puzzle, &core.rules, Tint::Area);
    tints.extend(tinted(core.cells.iter().copied(), Tint::Focus));
    Overlay {
        dim_rest: true,
        ..captioned(words::paragraph(&sentences), tints)
    }
}

fn step(core: &Core, index: usize, sheet: &Sheet) -> Option<Overlay> {
    let (step, puzzle) = (core.steps.get(index)?, sheet.clues());
    let (one, none) = (DigitSet::of, DigitSet::EMPTY);
    let (unit, cells, tint, digits) = match step.claim.clone() {
        Claim::OnlyDigit { cell, .. } => (None, vec![cell], Tint::Good, none),
        Claim::OnlyPlace { cell, unit, .. } => (Some(unit), vec![cell], Tint::Good, none),
        Claim::Locked {
            digit, unit, cells, ..
        } => (Some(unit), cells, Tint::Good, one(digit)),
        Claim::Repeat(conflict) => (Some(conflict.unit), conflict.cells, Tint::Bad, none),
        Claim::Narrowed { cell, digits, .. } => (None, vec![cell], Tint::Good, digits),
        Claim::Unmet { rule } => (None, cells_to_light(puzzle, &[rule]), Tint::Bad, none),
        Claim::NoDigit { cell } => (None, vec![cell], Tint::Bad, none),
        Claim::NoPlace { unit, .. } => (Some(unit), Vec::new(), Tint::Bad, none),
        Claim::TooFewDigits {
            unit,
            cells,
            digits,
        }
        | Claim::TooFewPlaces {
            unit,
            cells,
            digits,
        } => (Some(unit), cells, Tint::Bad, digits),
    };
    let area = unit.iter().flat_map(|&it| sheet.geometry().cells_of(it));
    let mut tints = tinted(area, Tint::Area);
    if let Claim::Narrowed { rule, .. } = step.claim {
        tints.extend(lit(sheet.clues(), &[rule], Tint::Area));
    }
    tints.extend(tinted(step.because.iter().copied(), Tint::Focus));
    tints.extend(tinted(cells.iter().copied(), tint));

    let mut candidates = marked(cells, digits, Role::Pattern);
    if let Claim::NoPlace { digit, unit } = step.claim {
        candidates = marked(sheet.geometry().cells_of(unit), one(digit), Role::Eliminate);
    }
    for earlier in &core.steps[..index] {
        if let Claim::Locked { digit, cells, .. } = &earlier.claim {
            let relied_on = cells.iter().copied().filter(|it| step.because.contains(it));
            candidates.extend(marked(relied_on, one(*digit), Role::Plain));
        }
    }
    let so_far = core.steps[..=index].iter();
    let ghosts = Vec::from_iter(so_far.filter_map(|step| step.claim.placement()));
    candidates.retain(|&(cell, ..)| {
        sheet.digit(cell).is_none() && ghosts.iter().all(|&(filled, _)| filled != cell)
    });
    Some(Overlay {
        dim_rest: true,
        ghosts,
        candidates,
        ..captioned(
            words::claim(&step.claim, &rules::names(sheet.clues())),
            tints,
        )
    })
}

fn pair(ambiguity: &Ambiguity) -> Overlay {
    let difference = ambiguity.difference();
    let both = |&(cell, [first, second]): &(Cell, [Digit; 2])| {
        [(cell, first, Role::Pattern), (cell, second, Role::Contrast)]
    };
    let tints = tinted(difference.iter().map(|&(cell, _)| cell), Tint::Focus);
    let [first, second] = &ambiguity.solutions;
    let agreed = (first.clues()).filter(|&(cell, digit)| second[cell] == Some(digit));
    Overlay {
        candidates: difference.iter().flat_map(both).collect(),
        is_of_pairs: true,
        ghosts: agreed.collect(),
        ..captioned(text().pair_lit(&difference.len()), tints)
    }
}

fn additions(explanation: &Explanation, puzzle: &Board) -> Option<Overlay> {
    let additions = explanation.additions.as_ref()?;
    if additions.len() > 1 {
        return Some(Overlay {
            caption: words::additions(additions, &explanation.undecided),
            ..Remedy::AddClues(additions.clone()).overlay(puzzle)
        });
    }
    let typos = explanation.typos.as_ref()?.iter();
    let singles = typos.filter_map(|typo| typo.change.addition());
    let candidates = Vec::from_iter(singles.map(|(cell, digit)| (cell, digit, Role::Place)));
    Some(Overlay {
        candidates,
        ..captioned(text().singles_lit(), Vec::new())
    })
}

fn captioned(caption: String, tints: Vec<(Cell, Tint)>) -> Overlay {
    Overlay {
        caption,
        tints,
        ..Overlay::default()
    }
}

fn tinted(cells: impl IntoIterator<Item = Cell>, tint: Tint) -> Vec<(Cell, Tint)> {
    cells.into_iter().map(|cell| (cell, tint)).collect()
}

fn lit(puzzle: &Board, rules: &[usize], tint: Tint) -> Vec<(Cell, Tint)> {
    tinted(cells_to_light(puzzle, rules), tint)
}

fn marked(
    cells: impl IntoIterator<Item = Cell>,
    digits: DigitSet,
    role: Role,
) -> Vec<(Cell, Digit, Role)> {
    cells
        .into_iter()
        .flat_map(|cell| digits.iter().map(move |digit| (cell, digit, role)))
        .collect()
}
