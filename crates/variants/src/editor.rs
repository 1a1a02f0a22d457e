//! Stored rules, for a caller that edits them without knowing their kinds.

use gridproof_core::{
    board::Board,
    rules::{Rules, StoredRule},
};

use crate::{Marking, Variant};

type Lower = fn(&Board, Vec<StoredRule>) -> Option<Rules>;
type Measure = fn(&StoredRule, &Board) -> Option<u32>;

/// What a proof needs to try a setter's edits.
pub const EDITOR: (Lower, Measure) = (lower, measure);

fn lower(board: &Board, stored: Vec<StoredRule>) -> Option<Rules> {
    let listed = Rules::new(Vec::new(), board.rules().decoration().into(), stored);
    Some(Variant::of(&board.with_rules(listed)).ok()?.rules())
}

fn measure(rule: &StoredRule, solution: &Board) -> Option<u32> {
    let mut alone = Variant::new(solution.geometry().clone());
    let place = alone.insert(Marking::from_stored(rule, alone.side()).ok()?);
    alone.number_in(place, solution)
}
