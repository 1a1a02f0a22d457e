use gridproof_core::{
    board::{Board, Boxes, Digit, DigitSet, Geometry, Layer, Sheet, Unread},
    link::{self, Link},
};
use gridproof_testkit::boards::{self, board};
use rand::Rng;

use crate::{cell, read_rules};

fn read(fragment: &str) -> Link {
    link::read(
        fragment,
        &|other| other.replace('0', ".").parse().ok(),
        &read_rules,
    )
}

#[test]
fn a_version_1_link_opens_whole() {
    let mut sheet = Sheet::answered(board("12./.../..."), &board("9.3/.../...")).unwrap();
    sheet.set_notes(cell("r2c1"), DigitSet::from_bits(0b1_1000));
    let fragment = "b=12./.../...&e=9.3/.../...&m=---45-----&l=1&v=1";
    assert_eq!(read(fragment), Link::Whole(sheet));
}

#[test]
fn version_1_marks_in_every_open_cell_are_candidates() {
    let mut sheet = Sheet::new(board("123/456/7.."));
    for name in ["r3c2", "r3c3"] {
        sheet.set_marks(cell(name), DigitSet::from_bits(0b1_1000_0000));
    }
    assert_eq!(read("b=123/456/7..&m=-------89-89&v=1"), Link::Whole(sheet));
}

#[test]
fn a_link_that_names_no_boxes_keeps_those_of_version_1() {
    let six = "1...../....../....../....../....../......";
    for (fields, rows) in [("", 3), ("&v=1", 3), ("&x=2x3&v=2", 2)] {
        let Link::Whole(sheet) = read(&format!("b={six}{fields}")) else {
            panic!("{fields}")
        };
        assert_eq!(sheet.geometry().boxes(), Some(Boxes { rows, columns: 3 }));
    }
}

#[test]
fn any_sheet_survives_a_link() {
    let mut rng = boards::rng(3);
    let rectangles =
        [3, 6, 9, 30].map(|rows| [3, 6, 9, 12].map(|to| Geometry::in_threes(rows, to)));
    let others = [
        Geometry::new(
            6,
            6,
            Boxes {
                rows: 3,
                columns: 2,
            },
        ),
        Geometry::irregular(vec![0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]),
    ];
    let squares = Geometry::SQUARE_SIDES.map(Geometry::square);
    for geometry in rectangles.concat().into_iter().chain(others).chain(squares) {
        let geometry = geometry.unwrap();
        let (shape, highest) = (geometry.shape(), geometry.digit_count() as u8);
        let mut sheet = Sheet::new(Board::empty(geometry));
        for _ in 0..rng.random_range(0..6) {
            let mut any_cell = || shape.cell_at(rng.random_range(0..shape.cell_count()));
            let [clue, entry, marked] = [any_cell(), any_cell(), any_cell()];
            sheet.set_clue(clue, Digit::new(rng.random_range(1..=highest)));
            sheet.set_entry(entry, Digit::new(rng.random_range(1..=highest)));
            let layer = Layer::ALL[rng.random_range(0..4)];
            sheet.set_layer(layer, marked, DigitSet::from_bits(rng.random()));
        }
        let text = || "any text: &v=1 +%20 #é.".to_owned();
        let parts = [
            Unread::Prose(text()),
            Unread::Drawings,
            Unread::Colours,
            Unread::CentreMarks,
            Unread::Key(text()),
            Unread::Field(text()),
            Unread::PictureMarks,
        ];
        let parts = parts.into_iter().filter(|_| rng.random_ratio(1, 5));
        let mut setting = parts.fold(sheet.clues().clone(), Board::with_unread);
        if rng.random() {
            let solution = setting.refilled(|_| Digit::new(rng.random_range(0..=highest)));
            setting = setting.with_enclosed(&solution);
        }
        if rng.random() {
            setting = setting.taken_as_whole();
        }
        sheet = sheet.under(&setting);
        sheet.set_locked(rng.random());
        sheet.set_in_numbers(rng.random());
        for _ in 0..rng.random_range(0..3) {
            sheet.set_doubt(shape.cell_at(rng.random_range(0..shape.cell_count())), true);
        }
        assert_eq!(read(&link::write(&sheet)), Link::Whole(sheet));
    }
}

#[test]
fn links_as_people_mangle_them() {
    let clues = Sheet::new(board("12./.../..."));
    assert_eq!(read("b=12.%2F...%2F..."), Link::Whole(clues.clone()));
    assert_eq!(read("b=120/000/000"), Link::Whole(clues.clone()));
    for work in ["e=..3/..", "m=--3", "c=--3", "n=--3-------"] {
        assert_eq!(
            read(&format!("b=12./.../...&{work}")),
            Link::CluesOnly(clues.clone())
        );
    }
    assert_eq!(read("b=12./.../."), Link::Unreadable("12./.../.".into()));
    assert_eq!(read("top"), Link::NoBoard);
}

#[test]
fn a_link_whose_puzzle_is_in_doubt_is_refused() {
    for fields in [
        "x=2x",
        "x=2x3",
        "r=1122/1122/33",
        "r=1111/1122/3344/3344",
        "v=4",
        "u=hunch&v=3",
        "s=abc&v=3",
        "g=killercage.1112..3",
    ] {
        assert_eq!(
            read(&format!("b=1.../..../..../....&{fields}")),
            Link::Damaged
        );
    }
}
