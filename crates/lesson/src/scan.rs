//! The one-pass validator of LeetCode 36, noting each line that it runs. Sets, arrays and masks all
//! hold the same digits at the same steps, so one run serves for the three.

use gridproof_core::board::{Board, DigitSet, UnitKind};

use crate::{ScanStep, in_threes};

pub fn scan(board: &Board) -> Vec<ScanStep> {
    let geometry = in_threes(board.shape());
    let mut stores = UnitKind::ALL.map(|kind| vec![DigitSet::EMPTY; geometry.unit_count(kind)]);
    let mut steps = vec![ScanStep::Start];
    for cell in board.shape().cells() {
        let Some(digit) = board[cell] else {
            steps.push(ScanStep::Skip(cell));
            continue;
        };
        let units = geometry.units_of(cell);
        let hits = units.map(|unit| stores[unit.kind() as usize][unit.index()].contains(digit));
        steps.extend([
            ScanStep::Read(cell),
            ScanStep::FindBox(cell),
            ScanStep::Check(cell, hits),
        ]);
        if hits.contains(&true) {
            steps.push(ScanStep::ReturnFalse(cell, hits));
            return steps;
        }
        let contents = units.map(|unit| {
            let seen = &mut stores[unit.kind() as usize][unit.index()];
            seen.insert(digit);
            *seen
        });
        steps.push(ScanStep::Store(cell, contents));
    }
    steps.push(ScanStep::ReturnTrue);
    steps
}
