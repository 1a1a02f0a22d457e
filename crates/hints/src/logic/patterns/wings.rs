//! XY-Wing and XYZ-Wing: a pivot that sees two pincers, XZ and YZ.

use gridproof_core::board::{Cell, CellBits};

use crate::{
    Reason, Step, Technique,
    logic::{candidates::DigitsInCells, grid::Grid, steps},
};

pub fn xy<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    find(grid, Technique::XyWing, 2)
}

pub fn xyz<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    find(grid, Technique::XyzWing, 3)
}

fn find<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    technique: Technique,
    pivot_size: usize,
) -> Option<Step> {
    let bivalue = grid.cells_where(|count| count == 2);
    let pivots = grid.cells_where(|count| count == pivot_size);
    pivots.iter().find_map(|pivot| {
        let mut pincers = bivalue & grid.peers(pivot);
        pincers.iter().find_map(|first| {
            pincers = pincers.without(first);
            pincers
                .iter()
                .find_map(|second| wing(grid, technique, pivot, [first, second]))
        })
    })
}

fn wing<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    technique: Technique,
    pivot: Cell,
    pincers: [Cell; 2],
) -> Option<Step> {
    let [first, second] = pincers.map(|pincer| grid.digits(pincer));
    let digit = (first & second).only()?;
    if grid.digits(pivot).with(digit) != first | second {
        return None;
    }
    let cells = CellBits::from_iter(pincers).with(pivot);
    let cleared = DigitsInCells::one(digit, grid.common_peers(cells & grid.cells(digit)));
    grid.has_any(cleared).then(|| {
        let reason = Reason::Wing {
            pivot,
            pincers,
            digit,
        };
        let pattern = grid.among(DigitsInCells::new(grid.all_digits(), cells));
        steps::eliminating(technique, grid.among(cleared), pattern, reason)
    })
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn xy_wing() {
        fires(XyWing, "r1c1=12 r1c5=13 r5c1=23", "4.2 3:r5c5");
        misses(XyWing, "r1c1=12 r1c5=13 r5c1=24");
        misses(XyWing, "r1c1=12 r1c5=13 r5c2=23");
    }

    #[test]
    fn xyz_wing() {
        fires(XyzWing, "r1c1=123 r1c5=13 r2c2=23", "4.4 3:r1c23");
        misses(XyzWing, "r1c1=123 r1c5=13 r5c1=23");
    }
}
