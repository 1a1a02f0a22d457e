//! From what was seen to a sheet. The rules choose among the readings of what is doubtful.

mod digits;
mod held;
mod sums;

use gridproof_core::{
    board::{Board, Sheet, Unread},
    limit, solve,
    verdict::{Check, Status},
};
use gridproof_variants::{Kind, Marking, Variant};

use super::{
    cells::Sighting,
    layout::{Cage, Layout, Marks, Suspicion},
};
use crate::{Corners, Doubt, Reading};

/// The most work for one search, and for all those of a picture: about 0.3 and 2 seconds.
const WORK: u64 = 3_000_000;
const ALL_WORK: u64 = 20_000_000;

pub fn reading(
    seen: (&Layout, &Marks),
    sightings: &[Sighting],
    open: Option<&Board>,
    corners: Corners,
) -> Reading {
    let mut reading = limit::within_work(ALL_WORK, || {
        let (puzzle, mut doubts, mut is_impossible) = rules(seen.0, seen.1.diagonals, sightings);
        let open = open.filter(|open| held::is_picture_of(open, &puzzle, seen, sightings));
        let (mut sheet, mut digit_doubts) = match open {
            Some(open) => digits::held_against(open, sightings),
            None => digits::settle(&puzzle, sightings),
        };
        // Diagonals that leave no solution were mere ornament, if there is just one without them.
        if open.is_none() && seen.1.diagonals.contains(&true) && check(sheet.clues()).count == 0 {
            let plain = rules(seen.0, [false; 2], sightings);
            let settled = digits::settle(&plain.0, sightings);
            if status(settled.0.clues()) == Status::Unique && !settled.0.clues().is_complete() {
                ((_, doubts, is_impossible), (sheet, digit_doubts)) = (plain, settled);
            }
        }
        let mut reading = Reading {
            sheet,
            is_held: open.is_some(),
            recast: None,
            doubts: digit_doubts,
            corners,
        };
        if !reading.is_held {
            doubts.into_iter().for_each(|doubt| reading.add(doubt));
            admit_the_rest(&mut reading, seen.1, is_impossible);
        }
        reading
    });
    for cell in reading.doubtful() {
        reading.sheet.set_doubt(cell, true);
    }
    let numbers = sightings.iter().filter(|it| it.has_two_figures).count();
    reading.sheet.set_in_numbers(numbers > 3);
    reading
}

/// An empty grid under the rules that were read, the doubts on them, and whether they cannot hold.
fn rules(
    layout: &Layout,
    diagonals: [bool; 2],
    sightings: &[Sighting],
) -> (Board, Vec<Doubt>, bool) {
    let (geometry, shape) = (&layout.geometry, layout.geometry.shape());
    let repeats = |cage: &Cage| {
        let seen = cage.cells.iter().map(|&cell| sightings[cell].likeliest());
        let digits = Vec::from_iter(seen.filter(|&digit| digit > 0));
        (1..digits.len()).any(|at| digits[..at].contains(&digits[at]))
    };
    let under = |cages: &Vec<Cage>, may_repeat: bool| {
        let puzzle = |sums: &[Option<u32>]| {
            let mut variant = Variant::new(geometry.clone());
            for (cage, &sum) in cages.iter().zip(sums) {
                let cells = cage.cells.iter().map(|&cell| shape.cell_at(cell));
                let mut marking = Marking::cage(cells.collect(), sum);
                if may_repeat && sum.is_some() {
                    marking.kind = Kind::SumCage;
                }
                variant.add(marking);
            }
            let kinds = [Kind::FallingDiagonal, Kind::RisingDiagonal];
            for (kind, _) in kinds.into_iter().zip(diagonals).filter(|it| it.1) {
                variant.add(Marking::switch(kind));
            }
            variant.applied_to(&Board::empty(geometry.clone()))
        };
        let settled = sums::settle(cages, shape.rows(), puzzle);
        let doubt = |(place, is_settled): (usize, bool)| Doubt {
            cell: shape.cell_at(cages[place].head),
            is_settled,
        };
        let relaxed = (0..cages.len()).filter(|&place| may_repeat && repeats(&cages[place]));
        let places = settled
            .doubts
            .iter()
            .copied()
            .chain(relaxed.map(|place| (place, true)));
        let doubts = places.map(doubt).collect();
        (puzzle(&settled.sums), doubts, settled.is_impossible)
    };
    let likeliest = under(&layout.cages, false);
    // A few setters let cages repeat a digit, which the digits in one may show.
    let relaxed = (layout.cages.iter().any(repeats)).then_some((&layout.cages, true));
    let others = (relaxed.into_iter()).chain(layout.other_cages.iter().map(|it| (it, false)));
    (others.filter(|_| likeliest.2))
        .map(|(cages, may_repeat)| under(cages, may_repeat))
        .find(|it| !it.2)
        .unwrap_or(likeliest)
}

/// Names what was seen and not read. A slight sign is named only if the verdict would depend on
/// it: clues that leave blanks and have one solution are a whole puzzle already.
fn admit_the_rest(reading: &mut Reading, marks: &Marks, is_impossible: bool) {
    let mut clues = reading.sheet.clues().clone();
    let status = status(&clues);
    let is_proper = status == Status::Unique && !clues.is_complete();
    let is_marked = marks.suspicion > [Suspicion::None, Suspicion::Slight][usize::from(is_proper)];
    if is_marked || is_impossible {
        clues = clues.with_unread(Unread::PictureMarks);
    }
    if marks.is_shaded && !is_proper {
        clues = clues.with_unread(Unread::PictureShading);
    }
    reading.sheet = reading.sheet.under(&clues);
    let is_blamed = !matches!(status, Status::Unique | Status::Undecided);
    if is_blamed && marks.suspicion != Suspicion::Strong {
        reading.recast = recast(reading);
    }
    let entries = reading
        .recast
        .as_ref()
        .map(|_| reading.sheet.entries().clone());
    for (cell, _) in entries.iter().flat_map(Board::clues) {
        let is_settled = false;
        reading.add(Doubt { cell, is_settled });
    }
}

/// The sheet with its entries as clues, beside the others or in their place, if that is a puzzle.
fn recast(reading: &Reading) -> Option<Sheet> {
    let sheet = Some(&reading.sheet).filter(|sheet| sheet.entries().clue_count() > 0)?;
    let all = sheet.board();
    let exchanged = all.refilled(|cell| sheet.entries()[cell]);
    let is_proper = |clues: &Board| status(&clues.taken_as_whole()) == Status::Unique;
    let mut recast = match is_proper(&all) {
        true => Sheet::new(all),
        false => Sheet::answered(Some(exchanged).filter(is_proper)?, &all)?,
    };
    for cell in reading.doubtful() {
        recast.set_doubt(cell, true);
    }
    Some(recast)
}

fn check(board: &Board) -> Check {
    limit::within_work(WORK, || solve::check(board, 2))
}

fn status(board: &Board) -> Status {
    check(board).status
}
