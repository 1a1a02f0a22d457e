//! Lets the rules choose among the readings of a doubtful cell, and of no other.

use gridproof_core::{
    board::{Board, Cell, Digit, Sheet},
    limit,
};

use super::check;
use crate::{
    Doubt,
    reader::{cells::Sighting, numbers::best},
};

/// A reading with less than this chance is marked. One solution vouches for the clues, and for an
/// entry that agrees with it; without one, the picture is far more likely to be misread.
const SURE: f32 = 0.96;
const SURE_IF_AGREED: f32 = 0.7;
const SURE_IF_BROKEN: f32 = 0.999;
/// The rules may pick a reading that has this chance. Such a cell was not sure.
const PLAUSIBLE: f32 = 0.05;
/// The same, for a handwritten entry: it is right far more often than it is any one wrong digit.
const PLAUSIBLE_BY_HAND: f32 = 0.002;
/// A digit at odds with the solution stays, but is marked if the solution's digit has this chance.
const CONCEIVABLE: f32 = 0.0002;
const CONCEIVABLE_BY_HAND: f32 = 1e-6;
/// So many say nothing of the other cells, even where those are fewer.
const FEW_DOUBTS: usize = 8;
/// Bounds the search: single changes and pairs are tried among so many.
const MOST_CHANGES: usize = 10;

/// The sightings of a grid's cells.
#[derive(Clone, Copy)]
struct Seen<'a>(&'a Board, &'a [Sighting]);

impl Seen<'_> {
    fn at(self, cell: Cell) -> Sighting {
        self.1[self.0.shape().index_of(cell)]
    }

    fn chance(self, cell: Cell, digit: Option<Digit>) -> f32 {
        self.at(cell).chances[digit.map_or(0, |digit| digit.get().into())]
    }

    fn readings(self) -> impl Iterator<Item = Option<Digit>> {
        self.0.geometry().digits().iter().map(Some).chain([None])
    }

    fn digit(self, cell: Cell) -> Option<Digit> {
        best(self.readings(), |&digit| self.chance(cell, digit))?
    }

    /// The chance that the puzzle has this clue in the cell, or none.
    fn chance_of_clue(self, cell: Cell, clue: Option<Digit>) -> f32 {
        let (entry, empty) = (self.at(cell).entry, self.chance(cell, None));
        match clue {
            Some(_) => self.chance(cell, clue) * (1.0 - entry),
            None => empty + (1.0 - empty) * entry,
        }
    }
}

/// `puzzle` has the rules, and no digits.
pub fn settle(puzzle: &Board, sightings: &[Sighting]) -> (Sheet, Vec<Doubt>) {
    let seen = Seen(puzzle, sightings);
    let clues = puzzle.refilled(|cell| seen.digit(cell).filter(|_| seen.at(cell).entry <= 0.5));
    let chance = |&(cell, clue): &Change| seen.chance_of_clue(cell, clue);
    let mut changes: Vec<Change> = (puzzle.shape().cells())
        .flat_map(|cell| seen.readings().map(move |digit| (cell, digit)))
        .filter(|change| change.1 != clues[change.0] && chance(change) > PLAUSIBLE)
        .collect();
    changes.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
    changes.truncate(MOST_CHANGES);
    let (proper, solution) = proper_puzzle(&clues, &changes).unzip();
    let clues = proper.unwrap_or(clues);
    // A killer whose cages suffice has no use for clues, least of all many or false ones.
    let is_played = solution.is_none() || 2 * clues.clue_count() > clues.shape().cell_count();
    if is_played
        && !puzzle.rules().is_empty()
        && clues.clue_count() > 0
        && let Some(solution) = check(puzzle).into_only_solution()
    {
        return with_entries(puzzle.clone(), Some(solution), seen, true);
    }
    // Digits that may as well be entries are taken for such, if the puzzle can do without them.
    let fewer = clues.refilled(|cell| clues[cell].filter(|_| seen.at(cell).entry < 0.3));
    let suffice = fewer != clues && solution.is_some() && check(&fewer).count == 1;
    with_entries(if suffice { fewer } else { clues }, solution, seen, false)
}

/// The open puzzle keeps its clues, and every other digit is an entry.
pub fn held_against(open: &Board, sightings: &[Sighting]) -> (Sheet, Vec<Doubt>) {
    let solution = check(open).into_only_solution();
    with_entries(open.clone(), solution, Seen(open, sightings), true)
}

fn with_entries(
    clues: Board,
    solution: Option<Board>,
    seen: Seen,
    is_held: bool,
) -> (Sheet, Vec<Doubt>) {
    let mut sheet = Sheet::new(clues);
    let (mut doubts, mut trusted) = (Vec::new(), Vec::new());
    let blanks = seen.1.iter().filter(|it| it.likeliest() == 0).count();
    let is_all_but_full = 10 * blanks < seen.1.len();
    for cell in sheet.shape().cells() {
        let (sighting, digit, clue) = (seen.at(cell), seen.digit(cell), sheet.clues()[cell]);
        let (plausible, conceivable) = match sighting.is_handwritten && clue.is_none() {
            true => (PLAUSIBLE_BY_HAND, CONCEIVABLE_BY_HAND),
            false => (PLAUSIBLE, CONCEIVABLE),
        };
        let right = solution.as_ref().and_then(|solution| solution[cell]);
        let rival = match right.is_some() && right != digit {
            // A small digit may pass for a jotting, but a finished grid has no use for those.
            true if digit.is_none() => Some(seen.chance(cell, right))
                .filter(|&chance| is_all_but_full && chance > PLAUSIBLE)
                .unwrap_or(0.0),
            true => seen.chance(cell, right),
            false => 0.0,
        };
        // A clue that the rules took away was either an entry or nothing at all.
        let may_be_entry = is_held || sighting.entry > seen.chance(cell, None).min(0.5);
        if clue.is_none() && may_be_entry {
            // A jotting may pass for a wrong entry.
            let is_jotting = rival > 0.0 && seen.chance(cell, None) > PLAUSIBLE;
            let entry = if rival > plausible {
                right
            } else {
                digit.filter(|_| !is_jotting)
            };
            sheet.set_entry(cell, entry);
        }
        let read = sheet.digit(cell);
        let is_agreed = right.is_some() && read == right;
        let certainty = seen.chance(cell, read);
        let sure = match solution {
            // The doubt that counts then is whether there is a digit at all.
            Some(_) if is_agreed && seen.chance(cell, None) < 1.0 - SURE => SURE_IF_AGREED,
            None if read.is_some() => SURE_IF_BROKEN,
            _ => SURE,
        };
        let role = if clue.is_some() {
            1.0 - sighting.entry
        } else {
            sighting.entry
        };
        // A digit at odds with the one solution is hardly a clue.
        let is_at_odds = right.is_some() && read.is_some() && !is_agreed;
        let sure_role = if is_at_odds { SURE_IF_AGREED } else { SURE };
        let is_role_doubtful = !is_held && read.is_some() && role < sure_role;
        let is_known = is_held && clue.is_some() && certainty > CONCEIVABLE;
        if !is_known && (certainty < sure || rival > conceivable || is_role_doubtful) {
            let is_settled = read != digit || (is_role_doubtful && role < 0.3);
            // Those that would be called wrong come first, since the verdict turns on them.
            let rank = certainty - f32::from(is_at_odds);
            doubts.push((rank, Doubt { cell, is_settled }));
        } else if !is_known && read.is_some() {
            let is_settled = false;
            trusted.push((1.0 + role, Doubt { cell, is_settled }));
        }
    }
    // A style that puts most digits in doubt is strange to the networks, so that their certainty is no guide.
    if doubts.len() > trusted.len().max(FEW_DOUBTS) {
        doubts.append(&mut trusted);
    }
    sheet.set_locked(sheet.entries().clue_count() > 0);
    doubts.sort_by(|a, b| a.0.total_cmp(&b.0));
    (sheet, doubts.into_iter().map(|(_, doubt)| doubt).collect())
}

type Change = (Cell, Option<Digit>);

/// The clues after the fewest changes, at most two, that leave one solution; and that solution.
fn proper_puzzle(clues: &Board, changes: &[Change]) -> Option<(Board, Board)> {
    let changed = |board: &Board, &(cell, digit): &Change| board.with(cell, digit);
    let singles = changes.iter().map(|change| changed(clues, change));
    let pairs = (singles.clone().enumerate()).flat_map(|(count, single)| {
        changes[..count]
            .iter()
            .map(move |earlier| changed(&single, earlier))
    });
    let boards = [clues.clone()].into_iter().chain(singles).chain(pairs);
    let mut boards = boards.take_while(|_| !limit::is_reached());
    boards.find_map(|board| Some((board.clone(), check(&board).into_only_solution()?)))
}

#[cfg(test)]
mod tests {
    use gridproof_core::board::Geometry;

    use super::*;

    const PUZZLE: &str =
        "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";

    fn plain() -> Vec<Sighting> {
        let sighting = |digit: &Option<Digit>| {
            let mut chances = [0.0; 18];
            chances[digit.map_or(0, |digit| digit.get().into())] = 1.0;
            Sighting {
                chances,
                entry: 0.0,
                ..Sighting::default()
            }
        };
        PUZZLE
            .parse::<Board>()
            .unwrap()
            .digits()
            .iter()
            .map(sighting)
            .collect()
    }

    /// The puzzle, plain to see but for one cell, in which `likely` has the chance and `rival` the rest.
    fn read(
        name: &str,
        likely: usize,
        chance: f32,
        rival: usize,
        entry: f32,
    ) -> (Sheet, Vec<Doubt>) {
        let mut chances = [0.0; 18];
        (chances[likely], chances[rival]) = (chance, 1.0 - chance);
        let mut sightings = plain();
        let index = Geometry::CLASSIC.shape().index_of(name.parse().unwrap());
        sightings[index] = Sighting {
            chances,
            entry,
            ..Sighting::default()
        };
        settle(&Board::empty(Geometry::CLASSIC), &sightings)
    }

    fn outcome(
        name: &str,
        likely: usize,
        chance: f32,
        rival: usize,
        entry: f32,
    ) -> (u8, Option<bool>) {
        let (sheet, doubts) = read(name, likely, chance, rival, entry);
        let cell = name.parse().unwrap();
        assert!(doubts.iter().all(|doubt| doubt.cell == cell));
        (
            sheet.digit(cell).map_or(0, Digit::get),
            doubts.first().map(|doubt| doubt.is_settled),
        )
    }

    #[test]
    fn a_doubtful_digit_is_settled_and_marked() {
        assert_eq!(outcome("r1c1", 6, 0.7, 5, 0.0), (5, Some(true)));
        assert_eq!(outcome("r1c3", 9, 0.7, 4, 1.0), (4, Some(true)));
        assert_eq!(outcome("r1c3", 7, 0.6, 0, 0.0), (0, Some(true)));
    }

    #[test]
    fn a_doubt_that_would_be_called_wrong_comes_first() {
        let mut sightings = plain();
        // In r1c3 and r1c4, where 4 and 6 belong.
        for (index, digit, chance) in [(2, 4, 0.6), (3, 2, 0.9)] {
            let Sighting { chances, entry, .. } = &mut sightings[index];
            (chances[0], chances[digit], *entry) = (1.0 - chance, chance, 1.0);
        }
        let doubts = settle(&Board::empty(Geometry::CLASSIC), &sightings).1;
        let cells = Vec::from_iter(doubts.iter().map(|doubt| doubt.cell.to_string()));
        assert_eq!(cells, ["r1c4", "r1c3"]);
    }

    #[test]
    fn where_most_digits_are_in_doubt_all_are() {
        let doubts = |unclear: usize| {
            let mut sightings = plain();
            let clues = sightings.iter_mut().filter(|it| it.is_clue());
            clues.take(unclear).for_each(|it| it.entry = 0.2);
            settle(&Board::empty(Geometry::CLASSIC), &sightings).1.len()
        };
        assert_eq!([15, 16].map(doubts), [15, 30]);
    }

    #[test]
    fn a_plain_misprint_or_wrong_entry_stays() {
        assert_eq!(outcome("r1c1", 6, 0.99999, 5, 0.0), (6, None));
        assert_eq!(outcome("r1c3", 9, 0.99999, 4, 1.0), (9, None));
        assert_eq!(outcome("r1c3", 9, 0.98, 4, 1.0), (9, Some(false)));
    }

    #[test]
    fn the_rules_supply_no_digit_that_was_not_seen() {
        assert_eq!(outcome("r1c3", 1, 0.6, 7, 1.0), (1, Some(false)));
        assert_eq!(outcome("r1c3", 0, 0.6, 4, 1.0), (0, Some(false)));
    }
}
