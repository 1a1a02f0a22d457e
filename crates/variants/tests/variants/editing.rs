//! What the editor forgives, points out and writes.

use gridproof_core::{
    board::{Board, Cell, Geometry, Sheet, Unread},
    link::{self, Link},
};
use gridproof_variants::{Kind, Preface, Slip, Variant, read, read_own_link, write};

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn drawn(rules: &[(Kind, &str, &str)]) -> Variant {
    let mut variant = Variant::new(Geometry::CLASSIC);
    for (kind, names, typed) in rules {
        for marking in kind.placed(&cells(names), typed, 9).unwrap() {
            variant.add(marking);
        }
    }
    variant
}

fn linked(board: &Board) -> Board {
    match read_own_link(&link::write(&Sheet::new(board.clone())), &|_| None) {
        Ok(Link::Whole(sheet)) => sheet.clues().clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_dot_drawn_twice_is_one_dot_whichever_way_round() {
    let twice = drawn(&[
        (Kind::Ratio, "r1c1 r1c2", ""),
        (Kind::Ratio, "r1c2 r1c1", "3"),
    ]);
    assert_eq!(twice, drawn(&[(Kind::Ratio, "r1c2 r1c1", "3")]));
}

#[test]
fn overlapping_and_split_cages_are_found() {
    let cage = |names| (Kind::KillerCage, names, "");
    let bent = cage("r1c1 r1c3 r2c1 r2c2 r2c3");
    assert_eq!(drawn(&[bent, cage("r1c2")]).slips(), []);
    assert_eq!(
        drawn(&[bent, cage("r2c3 r2c4 r3c5 r4c5")]).slips(),
        [
            Slip::Split(1, cells("r3c5 r4c5")),
            Slip::Overlap([0, 1], cells("r2c3"))
        ]
    );
}

#[test]
fn a_preface_travels_with_links_and_exports() {
    let blank = Board::empty(Geometry::CLASSIC);
    let killer = drawn(&[(Kind::KillerCage, "r1c1 r1c2", "3")]).applied_to(&blank);
    let texts = [
        ("", false),
        ("Cages add up.\n<b>笼</b> & all", false),
        ("Primes never touch.", true),
    ];
    for (board, (prose, holds_rules)) in [&blank, &killer]
        .into_iter()
        .flat_map(|it| texts.map(|text| (it, text)))
    {
        let preface = Preface {
            title: "Heat & \"light\"".into(),
            author: "Người ra đề".into(),
            prose: prose.into(),
            holds_rules,
        };
        let edited = preface.applied_to(board).unwrap();
        assert_eq!(edited.is_partly_read(), holds_rules);
        assert_eq!(linked(&edited), edited);
        for writer in [
            write::json,
            write::f_puzzles_link,
            write::sudokupad_link,
            write::sudokumaker_link,
        ] {
            let text = writer(&Sheet::new(edited.clone()), None).unwrap();
            assert_eq!(
                Preface::of(read(&text).unwrap().sheet.clues()).unwrap(),
                preface,
                "{text}"
            );
        }
        assert_eq!(Preface::default().applied_to(&edited).unwrap(), *board);
    }
}

#[test]
fn a_new_title_leaves_unread_prose_unread() {
    let partly =
        Board::empty(Geometry::CLASSIC).with_unread(Unread::Prose("Primes never touch.".into()));
    for board in [partly.taken_as_whole(), partly] {
        let titled = Preface {
            title: "Primes".into(),
            ..Preface::of(&board).unwrap()
        };
        let edited = titled.applied_to(&board).unwrap();
        assert_eq!(edited.unread(), board.unread());
        assert_eq!(edited.is_partly_read(), board.is_partly_read());
    }
}
