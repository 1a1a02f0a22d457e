//! Names the mistakes of a validator from its outputs.

use gridproof_core::{
    board::{Board, Cell, DigitSet, Unit, UnitKind},
    rules::{self, Conflict},
    solve,
};

use super::{Comparisons, EDGES, Trial, failures, finding};
use crate::{
    BoxFormula, Finding, Mistake, Output,
    pack::{
        grids::{NINE, is_inside, the_only},
        validator_cases::accepts,
    },
};

/// The mistakes that hide conflicts.
const BLIND_SPOTS: [Mistake; 6] = [
    Mistake::NoBoxCheck,
    Mistake::NoColumnCheck,
    Mistake::NoRowCheck,
    Mistake::DigitNine,
    Mistake::LastRow,
    Mistake::LastColumn,
];

/// Empty if nothing failed.
pub fn validator(trials: &[Trial]) -> Vec<Finding> {
    let giving = |output| Vec::from_iter(failures(trials).filter(|trial| trial.output == output));
    let silent = giving(Output::Nothing);
    let rejected = giving(Output::Valid(false));
    let missed = giving(Output::Valid(true));
    let crashed: Vec<_> = failures(trials).filter(|trial| trial.crashed()).collect();
    let all: Vec<_> = failures(trials).collect();

    let (mistake, evidence) = if !silent.is_empty() {
        (Some(Mistake::MissingReturn), silent)
    } else if counts_dots(trials) {
        (Some(Mistake::DotAsDigit), all)
    } else if !crashed.is_empty() {
        (cause_of_crashes(trials, &crashed), crashed)
    } else if !rejected.is_empty() {
        let cause = cause_of_rejections(trials, &rejected, &missed);
        (cause, if cause.is_some() { rejected } else { all })
    } else if !missed.is_empty() {
        return explain_misses(trials, &missed);
    } else {
        let is_slow = all.iter().all(|trial| trial.output == Output::Timeout);
        (is_slow.then_some(Mistake::TimesOut), all)
    };
    let mut found = finding(mistake, evidence);
    if let (Some(found), Some(Mistake::WrongBoxIndex)) = (&mut found, mistake) {
        match matching_formula(trials) {
            Some(BoxFormula::Fractions) => found.mistake = Some(Mistake::FractionalDivision),
            formula => found.formula = formula,
        }
    }
    Vec::from_iter(found)
}

fn accepted(trials: &[Trial]) -> impl Iterator<Item = &Trial> {
    (trials.iter()).filter(|trial| !trial.failed() && trial.output == Output::Valid(true))
}

fn all(trials: &[&Trial], is_so: impl Fn(&Board) -> bool) -> bool {
    trials.iter().all(|trial| is_so(&trial.case.board))
}

/// Whether every verdict is the one that the model gives.
fn fits(trials: &[Trial], accepts: impl Fn(&Board) -> bool) -> bool {
    (trials.iter().filter(|trial| !trial.overran()))
        .all(|trial| trial.output == Output::Valid(accepts(&trial.case.board)))
}

/// It accepts a full board, and none with many blanks.
fn counts_dots(trials: &[Trial]) -> bool {
    accepted(trials).any(|trial| trial.size() == 81)
        && (trials.iter()).all(|trial| {
            trial.size() > 60 || trial.output == Output::Valid(false) || trial.crashed()
        })
}

/// All these boards have a 9, one has nothing else, and other digits do no harm.
fn blames_the_nine(trials: &[Trial], failures: &[&Trial]) -> bool {
    let nines = |trial: &Trial| {
        let clues = trial.case.board.clues();
        clues.filter(|&(_, digit)| digit == NINE).count()
    };
    failures.iter().all(|trial| nines(trial) > 0)
        && failures.iter().any(|trial| nines(trial) == trial.size())
        && accepted(trials).any(|trial| trial.size() > 0)
}

fn cause_of_crashes(trials: &[Trial], crashed: &[&Trial]) -> Option<Mistake> {
    if blames_the_nine(trials, crashed) {
        return Some(Mistake::DigitNine);
    }
    // A lone 1 that is harmless in one cell and fatal in another has sent an index out of range.
    let lone_one = |trial: &Trial| {
        let (cell, digit) = trial.case.board.clues().next()?;
        (digit.get() == 1 && trial.size() == 1).then_some(cell)
    };
    let depends_on_the_cell = accepted(trials)
        .any(|trial| lone_one(trial) == Some(Cell::new(0, 0)))
        && (crashed.iter()).any(|trial| lone_one(trial).is_some_and(is_inside));
    depends_on_the_cell.then_some(Mistake::WrongBoxIndex)
}

fn cause_of_rejections(
    trials: &[Trial],
    rejected: &[&Trial],
    missed: &[&Trial],
) -> Option<Mistake> {
    use UnitKind::{Box, Column, Row};
    // A pack's third board is one clue of its second.
    if let [first, whole, part, ..] = trials
        && part.case.catches == Mistake::StateKept
        && [first, whole, part].map(Trial::failed) == [false, false, true]
    {
        return Some(Mistake::StateKept);
    }
    if blames_the_nine(trials, &[rejected, missed].concat()) {
        return Some(Mistake::DigitNine);
    }
    if all(rejected, |board| solve::count(board, 1).count == 0) {
        let takes_clues = accepted(trials).any(|trial| trial.size() >= 9);
        return takes_clues.then_some(Mistake::DemandsSolvable);
    }

    let compared = Comparisons::of(trials);
    let mut sharings: Vec<&[_]> = vec![&[Row, Column, Box], &[Row, Column]];
    // Only every pair of cells tells a store that boxes share from a wrong box index. Or a lone
    // clue does, which clashes with itself if it is filed twice in one store, and leaves no pair to try.
    if compared.is_some() || rejected.iter().any(|trial| trial.size() == 1) {
        sharings.extend([&[Row, Box][..], &[Column, Box]]);
    }
    let shares = |kinds: &[_]| {
        let fits = |at_once| fits(trials, |board| accepts_sharing(kinds, at_once, board));
        fits(true) || fits(false)
    };
    if fits(trials, |board| !repeats_a_digit(board)) || sharings.into_iter().any(shares) {
        return Some(Mistake::SharedSet);
    }

    let keeps_the_lines = all(missed, |board| hidden_by(&[Mistake::NoBoxCheck], board));
    let confuses_cells = all(rejected, repeats_a_digit);
    let blames_the_boxes = match compared {
        Some(compared) => compared.blames_the_boxes(),
        // A pack's boards for the box index have one digit, or are full.
        None => {
            (rejected.iter()).any(|trial| distinct_digits(&trial.case.board) == 1)
                || matches!(rejected, [only] if only.case.board.is_complete())
        }
    };
    (keeps_the_lines && confuses_cells && blames_the_boxes).then_some(Mistake::WrongBoxIndex)
}

fn distinct_digits(board: &Board) -> usize {
    DigitSet::from_iter(board.clues().map(|(_, digit)| digit)).len()
}

fn repeats_a_digit(board: &Board) -> bool {
    distinct_digits(board) < board.clue_count()
}

/// LeetCode 36 where the units of these kinds that have one number have one store. `at_once` looks
/// in all of a cell's stores before it adds to any.
fn accepts_sharing(kinds: &[UnitKind], at_once: bool, board: &Board) -> bool {
    let mut stored = std::collections::BTreeSet::new();
    board.clues().all(|(cell, digit)| {
        let key = |unit: Unit| {
            let own_kind = (!kinds.contains(&unit.kind())).then_some(unit.kind() as usize);
            (own_kind, unit.index(), digit.get())
        };
        let mut keys = board.geometry().units_of(cell).map(key).to_vec();
        if at_once {
            keys.sort_unstable();
            keys.dedup();
        }
        keys.into_iter().all(|key| stored.insert(key))
    })
}

fn matching_formula(trials: &[Trial]) -> Option<BoxFormula> {
    let matching = (BoxFormula::WRONG.into_iter())
        .filter(|&formula| fits(trials, |board| accepts(formula, board)));
    // The short pack cannot tell a known formula from an unknown one.
    the_only(matching).filter(|_| trials.len() > 100)
}

fn explain_misses(trials: &[Trial], missed: &[&Trial]) -> Vec<Finding> {
    use Mistake::{DigitNine, LastColumn, LastRow, NoBoxCheck};
    let covers = |spots: &[Mistake]| all(missed, |board| hidden_by(spots, board));
    let caught =
        Vec::from_iter((trials.iter()).filter(|trial| trial.output == Output::Valid(false)));
    let is_unrefuted = |&spot: &Mistake| all(&caught, |board| !hidden_by(&[spot], board));
    let unrefuted: Vec<_> = BLIND_SPOTS.into_iter().filter(is_unrefuted).collect();
    let subset = |bits: u32| -> Vec<_> {
        let chosen = (unrefuted.iter().zip(0..)).filter(|(_, at)| bits >> at & 1 == 1);
        chosen.map(|(&spot, _)| spot).collect()
    };
    let whole: Vec<_> = (0..1 << unrefuted.len()).map(subset).collect();
    // The slip may be in just one of three loops.
    let partial = EDGES.map(<[_]>::to_vec);

    let simplest = |stories: &[Vec<Mistake>]| {
        let fitting: Vec<_> = stories.iter().filter(|spots| covers(spots)).collect();
        let fewest = fitting.iter().map(|spots| spots.len()).min()?;
        the_only(fitting.into_iter().filter(|spots| spots.len() == fewest)).cloned()
    };
    // Code that catches nothing fits many stories, and code that catches every pair none of these.
    let is_telling = !caught.is_empty() && missed.iter().any(|trial| trial.size() == 2);
    // One board at an edge may be missed for any of its other traits.
    let is_at_an_edge = |spot: &Mistake| matches!(spot, DigitNine | LastRow | LastColumn);
    if let Some(spots) = simplest(&whole).or_else(|| simplest(&partial))
        && is_telling
        && (missed.len() > 1 || !spots.iter().any(is_at_an_edge))
    {
        let shown = |spot| {
            let shows_it = |trial: &&Trial| hidden_by(&[spot], &trial.case.board);
            finding(Some(spot), missed.iter().copied().filter(shows_it))
        };
        return spots.into_iter().filter_map(shown).collect();
    }
    let sees_some_boxes = is_telling
        && covers(&[NoBoxCheck])
        && Comparisons::of(trials).is_some_and(|compared| compared.blames_the_boxes());
    let mistake = sees_some_boxes.then_some(Mistake::WrongBoxIndex);
    Vec::from_iter(finding(mistake, missed.iter().copied()))
}

/// Whether the board is invalid, yet looks valid to code with all these blind spots.
fn hidden_by(spots: &[Mistake], board: &Board) -> bool {
    let is_hidden = |conflict: &Conflict| {
        let skipped = |spot, line| line == 8 && spots.contains(&spot);
        let seen = (conflict.cells.iter()).filter(|cell| {
            !skipped(Mistake::LastRow, cell.row()) && !skipped(Mistake::LastColumn, cell.column())
        });
        seen.count() < 2
            || skipped(Mistake::DigitNine, conflict.digit.index())
            || spots.contains(&Mistake::missing_check(conflict.unit.kind()))
    };
    let conflicts = rules::conflicts(board);
    !conflicts.is_empty() && conflicts.iter().all(is_hidden)
}
