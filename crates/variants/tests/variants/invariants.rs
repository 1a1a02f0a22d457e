//! What must hold of any text at all. The seeded fuzzer and libFuzzer both check it.

use gridproof_core::{
    board::Sheet,
    link::{self, Link},
    rules,
    solve::Search,
};
use gridproof_variants::{Kind, Refusal, Variant, drawings, read, read_own_link, words, write};

pub fn check(text: &str) {
    let sheet = match read(text) {
        Ok(puzzle) => puzzle.sheet,
        Err(refusal) => return assert!(!refusal.to_string().is_empty()),
    };
    let board = sheet.board();
    let variant = Variant::of(&board).expect("the stored rules read again");
    let linked = read_own_link(&link::write(&sheet), &|_| None);
    assert!(
        linked == Ok(Link::Whole(sheet.clone())),
        "our link gives the same puzzle"
    );
    match write::sudokupad_link(&sheet, None) {
        Ok(link) => {
            let again = read(&link).expect("our export reads").sheet.board();
            assert!(again.bare() == board.bare() && again.enclosed() == board.enclosed());
            assert_eq!(again.is_partly_read(), board.is_partly_read());
            // A switch is written once, and this one under another name.
            let markings = |variant: &Variant| {
                let mut markings = variant.markings().to_vec();
                markings.retain(|marking| !marking.kind.is_switch());
                markings
            };
            let exported = Variant::of(&again).unwrap();
            assert_eq!(markings(&exported), markings(&variant));
            assert!(
                exported.kinds() == variant.kinds()
                    || variant.kinds().contains(&Kind::AllDifferences)
            );
        }
        Err(refusal) => assert!(matches!(
            refusal,
            Refusal::OtherMeaning(_) | Refusal::UnreadLost(_)
        )),
    }

    if let Ok(link) = write::sudokumaker_link(&sheet, None) {
        let again = read(&link).expect("our link for SudokuMaker reads").sheet;
        let cells = |it: &Sheet| {
            Vec::from_iter(
                it.shape()
                    .cells()
                    .map(|at| (it.clues()[at], it.geometry().box_of(at))),
            )
        };
        assert_eq!(cells(&again), cells(&sheet));
    }
    for (place, group) in drawings::groups(&board).iter().enumerate().take(4) {
        let ruled = group
            .kinds
            .first()
            .map(|&kind| drawings::assign(&board, place, kind, ""));
        assert!(
            ruled
                .into_iter()
                .flatten()
                .all(|it| Variant::of(&it).is_ok())
        );
    }

    let broken: Vec<usize> = rules::breaches(&board)
        .iter()
        .map(|breach| breach.rule)
        .collect();
    let drawing = variant.drawing(&broken);
    for tag in (drawing.under + &drawing.over).split('<').skip(1) {
        let name = tag
            .trim_start_matches('/')
            .split([' ', '>'])
            .next()
            .unwrap();
        assert!(
            ["g", "path", "polyline", "rect", "text"].contains(&name),
            "{tag}"
        );
    }
    assert!(
        variant
            .markings()
            .iter()
            .all(|marking| !words::rule(marking).is_empty())
    );
    if board.shape().rows() <= 9 {
        assert!(
            Search::new(&board)
                .budget(2000)
                .collect(1)
                .0
                .iter()
                .all(rules::is_valid)
        );
    }
}
