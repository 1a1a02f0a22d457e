//! Rules as they would be after a setter's edit.
//!
//! A proof that leaves a dot out keeps the exemption from a negative rule that it gave. Deleting
//! the dot does not, so whatever is offered as a remedy is checked on the edited puzzle.

use gridproof_core::{
    board::Board,
    limit,
    rules::{Rules, StoredRule},
    solve::Probe,
};

use crate::{Change, swaps};

/// With fewer solutions than this without a rule, they show which numbers could replace its own.
const LISTED: u64 = 64;
/// The work of lowering all the rules anew.
const WORK_AN_EDIT: u64 = 5_000;

/// What only the kinds of rule know: how stored rules lower on a board, and the number with which
/// one would hold on a full grid.
pub type Editor = (
    fn(&Board, Vec<StoredRule>) -> Option<Rules>,
    fn(&StoredRule, &Board) -> Option<u32>,
);

fn stored(board: &Board) -> Option<&[StoredRule]> {
    Some(board.rules().stored()).filter(|stored| stored.len() == board.rules().all().len())
}

/// The board's rules, less those at these places, which are in rising order. None for no places.
pub fn without(board: &Board, places: &[usize], (lower, _): Editor) -> Option<Rules> {
    let mut left = stored(board).filter(|_| !places.is_empty())?.to_vec();
    for &place in places.iter().rev() {
        left.remove(place);
    }
    lower(board, left)
}

/// Each way to delete or renumber one of these rules that leaves one solution, with that solution;
/// and whether all were tried.
pub fn fixes(
    board: &Board,
    places: Vec<usize>,
    probe: &mut Probe,
    editor: Editor,
) -> (Vec<(Change, Board)>, bool) {
    let (mut fixes, (lower, measure)) = (Vec::new(), editor);
    let Some(stored) = stored(board) else {
        return (fixes, places.is_empty());
    };
    let mut edits = Vec::new();
    let unlisted = probe.settle(places, |probe, &place| {
        let freed = board.with_rules(board.rules().keeping(|other| other != place));
        let listed = probe.solutions(&freed, LISTED);
        let worth = (listed.iter()).flat_map(|listed| worth_trying(&stored[place], listed, editor));
        edits.extend(worth.map(|edit| (place, edit)));
        listed.is_some()
    });
    let untried = probe.settle(edits, |probe, &(rule, number)| {
        let mut edited = stored.to_vec();
        match number {
            Some(number) => edited[rule].numbers = vec![number],
            None => _ = edited.remove(rule),
        }
        probe.work += WORK_AN_EDIT;
        limit::spend(WORK_AN_EDIT);
        let Some(rules) = lower(board, edited) else {
            return true;
        };
        let puzzle = board.with_rules(rules.clone());
        if swaps::lines_to_pin(&puzzle) > 0 {
            return true;
        }
        let Some(solutions) = probe.solutions(&puzzle, 2) else {
            return false;
        };
        if let Ok([solution]) = <[Board; 1]>::try_from(solutions) {
            let change = match number {
                None => Some(Change::RemoveRule { rule, rules }),
                // Not every kind takes every number.
                Some(to) => (measure(&stored[rule], &solution) == number)
                    .then_some(Change::Renumber { rule, to, rules }),
            };
            fixes.extend(change.map(|change| (change, solution)));
        }
        true
    });
    (fixes, unlisted.is_empty() && untried.is_empty())
}

/// Its new numbers, or `None` to delete it, given some solutions of the board without the rule.
fn worth_trying(rule: &StoredRule, listed: &[Board], (_, measure): Editor) -> Vec<Option<u32>> {
    let seen: Vec<u32> = (listed.iter())
        .filter_map(|solution| measure(rule, solution))
        .collect();
    let fewest_sightings = usize::from((listed.len() as u64) < LISTED);
    let side = listed.first().map_or(0, |it| it.geometry().digit_count());
    let highest = (rule.cells.len() * side) as u32;
    let could_leave_one = |&number: &u32| {
        let times = seen.iter().filter(|&&other| other == number).count();
        rule.numbers.first().is_some_and(|&own| own != number)
            && (fewest_sightings..=1).contains(&times)
    };
    let numbers = (0..=highest)
        .filter(|_| !seen.is_empty())
        .filter(could_leave_one)
        .map(Some);
    let deletion = (listed.len() == 1).then_some(None);
    numbers.chain(deletion).collect()
}
