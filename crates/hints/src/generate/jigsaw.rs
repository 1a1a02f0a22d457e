//! Irregular regions for a full grid. Two regions that trade cells of one digit still hold every
//! digit, so the grid stays a solution and no search is needed.

use gridproof_core::board::{Board, Cell, CellSet, Geometry, Shape};
use rand::{Rng, seq::IndexedRandom};

/// Few trades are possible at a time, so it takes this many tries to lose sight of the boxes.
const TRIES: usize = 3_000;

/// The same digits, with the boxes worn out of shape; `None` if one has kept its own.
pub fn reshaped(solution: &Board, rng: &mut impl Rng) -> Option<Board> {
    let (geometry, shape) = (solution.geometry(), solution.shape());
    let cells: Vec<Cell> = shape.cells().collect();
    let mut regions = vec![CellSet::EMPTY; geometry.digit_count()];
    for &cell in &cells {
        regions[geometry.box_of(cell).index()] |= CellSet::of(cell);
    }
    let boxes = regions.clone();
    let region_of =
        |regions: &[CellSet], cell| regions.iter().position(|region| region.contains(cell));
    for _ in 0..TRIES {
        let &given = cells.choose(rng)?;
        let &across = Vec::from_iter(shape.neighbours(given)).choose(rng)?;
        let (giver, taker) = (region_of(&regions, given)?, region_of(&regions, across)?);
        let taken = regions[taker]
            .iter()
            .find(|&cell| solution[cell] == solution[given])?;
        let traded = [
            regions[giver].without(given).with(taken),
            regions[taker].without(taken).with(given),
        ];
        let adjoins = || shape.neighbours(taken).any(|cell| traded[0].contains(cell));
        if giver != taker
            && adjoins()
            && traded.iter().all(|&region| is_in_one_piece(region, shape))
        {
            [regions[giver], regions[taker]] = traded;
        }
    }
    if regions.iter().any(|region| boxes.contains(region)) {
        return None;
    }
    regions.sort_by_key(|region| region.first());
    let of_cell = cells
        .iter()
        .map(|&cell| Some(region_of(&regions, cell)? as u8));
    let geometry = Geometry::irregular(of_cell.collect::<Option<_>>()?).ok()?;
    Board::from_digits(geometry, solution.digits().to_vec())
}

fn is_in_one_piece(mut unreached: CellSet, shape: Shape) -> bool {
    let mut waiting = Vec::from_iter(unreached.first());
    while let Some(cell) = waiting.pop() {
        unreached = unreached.without(cell);
        let beside = shape.neighbours(cell);
        waiting.extend(beside.filter(|&next| unreached.contains(next)));
    }
    unreached.is_empty()
}
