//! Gives drawings the rules that the prose names, where the puzzle itself bears that out.
//!
//! A puzzle is left alone unless the readings together leave exactly one solution, which is the
//! enclosed one if there is any. The prose stays unread, so no other verdict ever rests on them.

use gridproof_core::{
    board::{Board, Sheet},
    limit,
};

use super::{
    assumption,
    grouping::{self, Bunch, Item},
    look::Figure,
    negative::negative,
    passages::Prose,
    readings::{Reading, readings},
    trial::Trial,
    vocabulary::Fit,
};
use crate::{Kind, Variant};

/// For all the searches and tables of one puzzle: about half a second.
const MOST_WORK: u64 = 5_000_000;
const MOST_GROUPS: usize = 16;

/// `None` if nothing is assumed.
pub(crate) fn with_assumptions(sheet: &Sheet) -> Option<Board> {
    let (clues, mut prose) = (sheet.clues(), Prose::of(sheet.clues())?);
    let variant = Variant::of(clues).ok()?;
    let mut bunches = grouping::bunches(&variant);
    bunches.retain(|bunch| bunch.look.figure != Figure::Loose);
    bunches.extend(grouping::of_marks(sheet));
    bunches
        .extend((variant.kinds().into_iter()).filter_map(|kind| grouping::of_kind(&variant, kind)));
    bunches.truncate(MOST_GROUPS);
    prose.learn_signs(&bunches);
    let grid = Bunch::of(Figure::Grid, vec![Item::default()]);
    let (picks, replaced) = limit::within_work(MOST_WORK, || {
        infer(clues, &variant, &prose, &bunches, &grid)
    })?;
    let picks = picks
        .into_iter()
        .map(|pick| (pick.bunch, pick.reading.markings));
    Some(assumption::made(clues, variant, picks, replaced))
}

#[derive(Clone)]
struct Pick<'a> {
    bunch: &'a Bunch,
    reading: Reading,
    /// It is kept only if the puzzle has several solutions without it.
    is_spare: bool,
}

fn readings_of<'a>(picks: impl IntoIterator<Item = &'a Pick<'a>>) -> Vec<&'a Reading> {
    picks.into_iter().map(|pick| &pick.reading).collect()
}

/// The readings, and the kind of rule that one of them replaces.
fn infer<'a>(
    clues: &Board,
    variant: &Variant,
    prose: &Prose,
    bunches: &'a [Bunch],
    grid: &'a Bunch,
) -> Option<(Vec<Pick<'a>>, Option<Kind>)> {
    let (side, has_liars) = (variant.side(), prose.has_liars());
    // To lead to the setter's own solution is better evidence than the words are.
    let loosest = clues.enclosed().map_or(Fit::Plain, |_| Fit::Unclear);
    let new_readings = |bunch, passage: &_| {
        let mut readings = readings(bunch, passage, has_liars, loosest, side);
        readings.retain(|it| !it.markings.iter().all(|it| variant.markings().contains(it)));
        readings
    };
    let offers = Vec::from_iter(
        bunches
            .iter()
            .map(|it| (it, new_readings(it, &prose.about(&it.look)))),
    );
    let mut for_the_grid =
        Vec::from_iter(prose.about_the_grid().flat_map(|it| new_readings(grid, it)));
    let has_negative_rule = prose.has_negative_rule() && !has_liars;
    let has_any =
        has_negative_rule || !for_the_grid.is_empty() || offers.iter().any(|it| !it.1.is_empty());

    let (mut trial, mut replaced) = (Trial::new(clues, variant), None);
    if !has_any || trial.only_solution(&[]).is_some() {
        return None;
    } else if !trial.is_possible(&[]) {
        // The prose may give a drawn rule another sense.
        let redefined = offers
            .iter()
            .filter(|it| it.1.iter().any(|reading| !reading.is_partial));
        let mut kinds = redefined.filter_map(|it| it.0.look.kind());
        replaced = Some(kinds.find(|&kind| trial.without(kind).is_possible(&[]))?);
        trial = trial.without(replaced?);
    }
    let mut picks = Vec::new();
    for (bunch, mut readings) in offers {
        let is_named = readings.iter().any(|it| !it.is_partial);
        readings.retain(|it| trial.can_afford(it) && trial.is_possible(&[it]));
        let is_bare = bunch.look.kind.is_none();
        let is_replaced = replaced.is_some() && bunch.look.kind() == replaced;
        // With no solution to go by, a named rule that cannot hold casts doubt on all the others.
        let is_due = is_replaced || is_bare && is_named && clues.enclosed().is_none();
        if is_due && readings.iter().all(|it| it.is_partial) {
            return None;
        }
        picks.extend(
            readings
                .into_iter()
                .enumerate()
                .map(|(rank, reading)| Pick {
                    bunch,
                    reading,
                    is_spare: rank > 0 || !is_bare && !is_replaced,
                }),
        );
    }
    if has_negative_rule {
        let drawn = picks.iter().filter(|it| !it.is_spare);
        let drawn = drawn.map(|it| (&it.reading.markings[..], it.bunch.look.figure));
        let given = trial.variant.lists().map(|list| (list, Figure::Grid));
        for_the_grid.extend(
            drawn
                .chain(given)
                .filter_map(|(rules, figure)| negative(rules, figure, bunches, side)),
        );
    }
    // Marks exempt their pairs from some of these, so they are tried among the other readings.
    for reading in for_the_grid {
        let mut together = readings_of(picks.iter().filter(|it| !it.is_spare));
        together.push(&reading);
        let is_known = picks
            .iter()
            .any(|it| it.reading.markings == reading.markings)
            || variant.markings().contains(&reading.markings[0]);
        if !is_known && trial.can_afford(&reading) && trial.is_possible(&together) {
            picks.push(Pick {
                bunch: grid,
                reading,
                is_spare: false,
            });
        }
    }
    Some((enough(&trial, picks)?, replaced))
}

/// As few of the picks as leave one solution. If they contradict each other, the prose has named
/// two rules for one look, and no two choices between them may lead to different solutions.
fn enough<'a>(trial: &Trial, mut picks: Vec<Pick<'a>>) -> Option<Vec<Pick<'a>>> {
    let solution = |picks: &[Pick]| trial.only_solution(&readings_of(picks));
    let is_enough = |picks: &[Pick]| solution(picks).is_some();
    if !is_enough(&picks) {
        let firsts = || picks.iter().filter(|it| !it.is_spare);
        let with = |spare: &Pick<'a>| {
            let others = firsts().filter(|it| !std::ptr::eq(it.bunch, spare.bunch));
            Vec::from_iter(others.cloned().chain([spare.clone()]))
        };
        let spares = picks
            .iter()
            .filter(|it| it.is_spare && !it.reading.is_partial);
        (!trial.is_possible(&readings_of(&picks))).then_some(())?;
        let ways = [firsts().cloned().collect()]
            .into_iter()
            .chain(spares.map(with));
        let mut ways = ways.filter_map(|way| Some((solution(&way)?, way)));
        let (solution, way) = ways.next()?;
        return (ways.all(|other| other.0 == solution) && !limit::is_reached()).then_some(way);
    }
    for place in (0..picks.len()).rev() {
        if picks[place].is_spare {
            let fewer = [&picks[..place], &picks[place + 1..]].concat();
            picks = if is_enough(&fewer) { fewer } else { picks };
        }
    }
    Some(picks)
}
