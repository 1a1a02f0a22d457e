//! Lines that nothing tells apart, which show without a search that a solution is not the only one.

use gridproof_core::board::{Board, Cell};

/// How many lines a clue or a rule must still touch before the board can have just one solution.
/// Two untouched rows of a band can trade places in any solution, and so can columns of a stack.
pub fn lines_to_pin(board: &Board) -> usize {
    let Some(boxes) = board.geometry().boxes() else {
        return 0;
    };
    let of_rules = board.rules().in_force().flat_map(|(_, rule)| rule.cells());
    let touched = Vec::from_iter(board.clues().map(|(cell, _)| cell).chain(of_rules));
    let along = |line_of: fn(Cell) -> usize, lines: usize, in_a_box: u8| {
        let mut is_free = vec![true; lines];
        (touched.iter()).for_each(|&cell| is_free[line_of(cell)] = false);
        let spare = |band: &[bool]| band.iter().filter(|&&is_free| is_free).skip(1).count();
        is_free.chunks(in_a_box.into()).map(spare).sum::<usize>()
    };
    let rows = along(Cell::row, board.shape().rows(), boxes.rows);
    rows.max(along(Cell::column, board.shape().columns(), boxes.columns))
}
