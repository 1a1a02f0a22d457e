//! Sentences about traces and test packs. Text between backticks is code.

use gridproof_core::board::{Board, Cell, Digit, Shape, Unit};
use gridproof_words::{verdict, verdict::list};

use crate::{
    Algorithm, BoxFormula, Ending, Move, Problem, Reason, ScanStep, Store, Strategy, in_threes,
};

gridproof_words::catalogue!("src/words.yaml");

/// "1,234,567"
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => {
            number(value / 1000) + &text().digit_group_separator() + &format!("{:03}", value % 1000)
        }
    }
}

/// "`board[0][2]` (r1c3)"
pub fn cell(cell: Cell) -> String {
    format!("`board[{}][{}]` ({cell})", cell.row(), cell.column())
}

/// The listings' name for a unit's store: "boxes[4]".
pub fn store_name(unit: Unit) -> String {
    let stores = ["rows", "cols", "boxes"][unit.kind() as usize];
    format!("{stores}[{}]", unit.index())
}

/// "box 5 (`boxes[4]`)": people count from 1, and code from 0.
fn unit(unit: Unit) -> String {
    format!("{} (`{}`)", verdict::unit(unit), store_name(unit))
}

/// "(4/3)*3 + 7/3 = 1*3 + 2 = 5"
pub fn box_sum(cell: Cell, shape: Shape) -> String {
    let (i, j, stacks) = (cell.row(), cell.column(), shape.columns() / 3);
    let index = in_threes(shape).units_of(cell)[2].index();
    let (band, stack) = (i / 3, j / 3);
    format!("({i}/3)*{stacks} + {j}/3 = {band}*{stacks} + {stack} = {index}")
}

pub fn problem(problem: Problem) -> String {
    match problem {
        Problem::ValidSudoku => text().problem_36(),
        Problem::SudokuSolver => text().problem_37(),
        Problem::Solvable => text().problem_solvable(),
    }
}

/// Whether `i/3*3 + j/3` stays within the boxes of a shape.
pub fn textbook_formula_on(shape: Shape) -> String {
    let (sides, boxes) = (verdict::shape(shape), shape.cell_count() / 9);
    match BoxFormula::Textbook.overrun(shape) {
        Some(at) => {
            let index = BoxFormula::Textbook.thirds(at, shape) / 3;
            text().textbook_overruns(&sides, &(boxes - 1), &cell(at), &index)
        }
        None => text().textbook_fits(&sides),
    }
}

pub struct About {
    pub name: String,
    pub idea: String,
    pub cost: String,
}

pub fn about(algorithm: Algorithm) -> About {
    use Algorithm::{Solver, Validator};
    let text = text();
    let (name, idea, cost) = match algorithm {
        Validator(Store::Sets) => (text.sets(), text.sets_idea(), text.cost_of_stores()),
        Validator(Store::Arrays) => (text.arrays(), text.arrays_idea(), text.cost_of_stores()),
        Validator(Store::Masks) => (text.masks(), text.masks_idea(), text.cost_of_masks()),
        Algorithm::Solvability => (
            text.solvability(),
            text.solvable_steps(),
            text.cost_of_row_by_row(),
        ),
        Solver(Strategy::RowByRow) => (
            text.row_by_row(),
            text.row_by_row_idea(),
            text.cost_of_row_by_row(),
        ),
        Solver(Strategy::FewestCandidates) => {
            (text.fewest(), text.fewest_idea(), text.cost_of_choosing())
        }
        Solver(Strategy::Propagation) => (
            text.propagation(),
            text.propagation_idea(),
            text.cost_of_choosing(),
        ),
    };
    About { name, idea, cost }
}

pub fn scan_step(step: ScanStep, board: &Board, store: Store) -> String {
    let shape = board.shape();
    let Some(at) = step.cell() else {
        return match step {
            ScanStep::Start => text().scan_start(&in_threes(shape).units().count()),
            _ => text().scan_true(),
        };
    };
    let Some(digit) = board[at] else {
        return text().scan_skip(&cell(at));
    };
    let units = |chosen: [bool; 3]| {
        (in_threes(shape).units_of(at).into_iter()).filter(move |unit| chosen[unit.kind() as usize])
    };
    let stores = |chosen| list(units(chosen).map(|unit| format!("`{}`", store_name(unit))));
    match step {
        ScanStep::FindBox(_) => text().scan_box(&format!("b = {}", box_sum(at, shape))),
        ScanStep::Check(_, [false, false, false]) => text().scan_new(&digit, &stores([true; 3])),
        ScanStep::Check(_, hits) => text().scan_seen(&digit, &stores(hits)),
        ScanStep::Store(..) => text().scan_store(&digit, &stores([true; 3])),
        ScanStep::ReturnFalse(_, hits) => {
            let earlier = in_threes(shape)
                .peers(at)
                .filter(|&peer| peer < at && board[peer] == Some(digit));
            text().scan_false(
                &digit,
                &cell(at),
                &list(earlier.map(cell)),
                &list(units(hits).map(unit)),
            )
        }
        _ => reading(at, digit, store),
    }
}

fn reading(at: Cell, digit: Digit, store: Store) -> String {
    let slot = digit.index();
    match store {
        Store::Sets => text().scan_read(&cell(at), &digit),
        Store::Arrays => {
            text().scan_read_slot(&cell(at), &digit, &format!("d = {digit} - 1 = {slot}"))
        }
        Store::Masks => text().scan_read_bit(
            &cell(at),
            &digit,
            &format!("1 << {slot} = {:09b}", 1 << slot),
        ),
    }
}

pub fn search_move(step: Move, clues: &Board) -> String {
    let text = text();
    match step {
        Move::Start => text.move_start(&(clues.shape().cell_count() - clues.clue_count())),
        Move::Place(at, digit, Reason::Candidates(all)) if all.len() == 1 => {
            text.move_forced(&digit, &cell(at))
        }
        Move::Place(at, digit, Reason::Candidates(all)) => {
            text.move_guess(&cell(at), &list(all.iter()), &digit)
        }
        Move::Place(at, digit, Reason::OnlyPlaceIn(unit)) => {
            text.move_only_place(&self::unit(unit), &digit, &cell(at))
        }
        Move::Stuck(at) => text.move_stuck(&cell(at)),
        Move::Homeless(unit, digit) => text.move_homeless(&self::unit(unit), &digit),
        Move::Retreat(at, digit, untried) if untried.is_empty() => {
            text.move_retreat_again(&digit, &cell(at))
        }
        Move::Retreat(at, digit, untried) => {
            text.move_retreat(&digit, &cell(at), &list(untried.iter()))
        }
        Move::End(Ending::Solved) => text.end_solved(),
        Move::End(Ending::Exhausted) => text.end_exhausted(),
        Move::End(Ending::Invalid) => text.end_invalid(),
        Move::End(Ending::SideTooLong) => verdict::shape_note(clues).unwrap_or_default(),
    }
}
