//! The model holds no illegal value, however it is built.

use gridproof_core::board::{
    Board, Boxes, Cell, CellSet, Digit, DigitSet, Geometry, GeometryError, Sheet, Unit, UnitKind,
};
use gridproof_testkit::boards::board;
use serde::{Serialize, de::DeserializeOwned};

fn sent_as<T: DeserializeOwned>(value: impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_allocvec(&value).unwrap()).ok()
}

fn jigsaw() -> Geometry {
    Geometry::irregular(vec![0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]).unwrap()
}

#[test]
fn squares_have_their_usual_boxes() {
    for (side, rows, columns) in [
        (4, 2, 2),
        (6, 2, 3),
        (7, 1, 7),
        (8, 2, 4),
        (9, 3, 3),
        (10, 2, 5),
        (12, 3, 4),
        (16, 4, 4),
        (25, 5, 5),
    ] {
        assert_eq!(
            Geometry::square(side).unwrap().boxes(),
            Some(Boxes { rows, columns })
        );
    }
    for side in [0, 1, 2, 3, 26, 30, 1000] {
        assert!(Geometry::square(side).is_err(), "{side}");
    }
}

#[test]
fn units_and_sight_agree_on_every_kind_of_geometry() {
    let regular = [
        Geometry::square(6),
        Geometry::square(12),
        Geometry::in_threes(3, 12),
    ];
    for geometry in regular.map(Result::unwrap).into_iter().chain([jigsaw()]) {
        for cell in geometry.shape().cells() {
            let holding = geometry
                .units()
                .filter(|&unit| geometry.cells_of(unit).any(|at| at == cell));
            assert!(holding.eq(geometry.units_of(cell)));
            let sharing = geometry
                .units_of(cell)
                .into_iter()
                .flat_map(|unit| geometry.cells_of(unit));
            assert!(
                sharing
                    .collect::<CellSet>()
                    .without(cell)
                    .iter()
                    .eq(geometry.peers(cell))
            );
        }
    }
}

#[test]
fn uneven_regions_are_refused() {
    let lopsided = vec![0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3];
    assert_eq!(
        Geometry::irregular(lopsided),
        Err(GeometryError::UnevenRegions)
    );
}

#[test]
fn a_cell_set_holds_the_largest_board() {
    let shape = Geometry::square(25).unwrap().shape();
    assert!(CellSet::all(shape).iter().eq(shape.cells()));
}

#[test]
fn no_unit_lies_outside_its_geometry() {
    assert_eq!(Geometry::CLASSIC.unit(UnitKind::Box, 9), None);
    assert_eq!(
        sent_as((UnitKind::Row, 8u8)),
        Geometry::CLASSIC.unit(UnitKind::Row, 8)
    );
    assert_eq!(sent_as::<Unit>((UnitKind::Row, 30u8)), None);
}

#[test]
fn a_board_crosses_with_its_geometry_and_only_its_digits() {
    let sent = Board::empty(jigsaw()).with(Cell::new(1, 1), Digit::new(4));
    assert_eq!(sent_as(&sent), Some(sent));
    let filled = |digit: u8| sent_as::<Board>((jigsaw(), vec![digit; 16], None::<()>, None::<()>));
    assert!(filled(4).is_some() && filled(5).is_none());
}

#[test]
fn a_sheet_whose_parts_disagree_is_refused() {
    let (clues, marks) = (board("1../.../..."), vec![[DigitSet::EMPTY; 4]; 9]);
    let sent = |entries: Board, marks: &[[DigitSet; 4]], doubts: &[Cell]| {
        sent_as::<Sheet>((&clues, entries, marks, false, doubts, false))
    };
    let whole = sent(clues.emptied(), &marks, &[]);
    assert_eq!(whole, Some(Sheet::new(clues.clone())));
    assert_eq!(sent(board("....../....../......"), &marks, &[]), None);
    assert_eq!(sent(clues.emptied(), &marks[1..], &[]), None);
    assert_eq!(sent(clues.emptied(), &marks, &[Cell::new(5, 5)]), whole);
}
