//! Links and saved games with rules: those of earlier releases, and before the rules' code arrives.

use std::cell::Cell;

use gridproof_core::{
    board::{Board, Operation, Sheet, Unread},
    link::{self, Link},
    solve,
};
use gridproof_saved::{Address, Arrival, Library, Session};
use gridproof_variants::{Kind, Variant, words};
use serde_json::Value;

use crate::{Memory, cell, clock, entry, link_to, make, puzzle, read_rules, sample, sheets, tab};

const KILLER: &str = "b=1.../..../..../....&x=2x2&g=killercage.1213..5&v=3";

fn opened(fragment: &str) -> Sheet {
    match link::read(fragment, &|_| None, &read_rules) {
        Link::Whole(sheet) => sheet,
        other => panic!("{other:?} from {fragment}"),
    }
}

/// Each has a link, and what the release that wrote it made of it.
fn version_2_links() -> Vec<Value> {
    let lines = include_str!("../samples/links-v2-rules.jsonl").lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn version_2_links_of_every_kind_open_whole() {
    let mut kinds = Vec::new();
    for pinned in version_2_links() {
        let sheet = opened(pinned["link"].as_str().unwrap());
        let variant = Variant::of(sheet.clues()).unwrap();
        let drawing = variant.drawing(&[]);
        assert_eq!(pinned["rules"], Value::from(words::names_of(sheet.clues())));
        assert_eq!(
            pinned["solutions"],
            solve::count(sheet.clues(), 100_000).count
        );
        assert_eq!(
            pinned["shapes"],
            (drawing.under + &drawing.over).matches("/>").count()
        );
        let exported = gridproof_variants::read(&pinned["fpuzzles"].to_string());
        assert_eq!(exported.unwrap().sheet, sheet);
        assert_eq!(opened(&link::write(&sheet)), sheet);
        kinds.extend(
            variant
                .kinds()
                .into_iter()
                .filter(|kind| !kinds.contains(kind))
                .collect::<Vec<Kind>>(),
        );
    }
    assert_eq!(kinds.len(), 30);
}

#[test]
fn version_2_games_of_every_kind_open_whole_with_their_history() {
    let store = sample(include_str!("../samples/storage-v2-rules.json"));
    let (saved, links) = (Library::new(&store, read_rules).boards(), version_2_links());
    assert_eq!(saved.len(), links.len());
    let mut session = tab(&store, &Address::default());
    // Each game went on from its link with one more cage, and then an entry.
    for (game, pinned) in saved.iter().rev().zip(links) {
        let first = opened(pinned["link"].as_str().unwrap());
        session.resume(&game.key);
        assert_eq!(session.sheet().entries()[cell("r4c3")].unwrap().get(), 2);
        assert_eq!(
            session.sheet().clues().rules().all().len(),
            first.clues().rules().all().len() + 1
        );
        session.undo();
        session.undo();
        assert_eq!(session.sheet().clues(), first.clues());
    }
}

#[test]
fn a_version_2_link_finds_the_game_that_was_saved_on_it() {
    let store = Memory::default();
    let old = link_to(&format!(
        "{}&l=1",
        version_2_links()[0]["link"].as_str().unwrap()
    ));
    make(&mut tab(&store, &old), entry("r4c3", 2));
    assert!(tab(&store, &old).sheet().has_work());
}

#[test]
fn version_3_opens_whole() {
    let store = sample(include_str!("../samples/storage-v3.json"));
    let sheet = sheets(&store).remove(0);
    let clues = sheet.clues();
    let names = [
        "Killer cage <5 at r4c1",
        "Arrow at r2c2–r3c1",
        "Little killer 2 at r4c1",
        "All X and V given",
        "Quadruple 2 3 at r2c2–r3c3",
        "Rising diagonal",
    ];
    assert_eq!(words::names_of(clues), names);
    assert_eq!(
        clues.unread(),
        [Unread::Prose("Corners are prime.".into()), Unread::Drawings]
    );
    assert!(clues.is_taken_as_whole());
    let solution: Board = "1234/3412/2143/4321".parse().unwrap();
    assert_eq!(clues.enclosed(), Some(solution.digits()));
}

#[test]
fn rules_that_cannot_be_read_are_unread_and_kept() {
    for rule in [
        "yinyang.1112..3",
        "killercage.1199..3",
        "ratio.1133",
        "killercage.1",
    ] {
        let sheet = opened(&KILLER.replace("killercage.1213..5", rule));
        assert!(
            sheet.clues().is_partly_read() && sheet.clues().rules().is_empty(),
            "{rule}"
        );
        assert_eq!(link::write(&sheet).contains(rule), rule != "killercage.1");
    }
}

thread_local!(static HAS_ARRIVED: Cell<bool> = const { Cell::new(false) });

fn waiting_tab(store: &Memory) -> Session<&Memory> {
    HAS_ARRIVED.set(false);
    Session::new(store, clock, |digits, fragment| {
        read_rules(digits, fragment).filter(|_| HAS_ARRIVED.get())
    })
}

#[test]
fn nothing_of_a_variant_opens_before_the_code_for_its_rules() {
    let store = Memory::default();
    tab(&store, &link_to(&link::write(&puzzle())));
    let reload = tab(&store, &link_to(KILLER)).address();
    let stored = store.values.borrow().len();
    for address in [link_to(KILLER), reload, Address::default()] {
        let mut session = waiting_tab(&store);
        assert_eq!(session.arrive(&address, &|_| None), Arrival::NeedsRules);
        session.save();
        assert_eq!(session.sheet(), &Sheet::default());
        HAS_ARRIVED.set(true);
        assert_eq!(session.arrive(&address, &|_| None), Arrival::Plain);
        session.save();
        assert_eq!(session.sheet(), &opened(KILLER));
        assert!(!session.can_undo());
        assert_eq!(store.values.borrow().len(), stored);
    }
}

#[test]
fn work_and_history_outlast_the_wait_for_that_code() {
    let store = Memory::default();
    let mut session = waiting_tab(&store);
    session.arrive(&link_to(KILLER), &|_| None);
    session.play(opened(KILLER).clues().clone());
    make(&mut session, entry("r4c3", 2));
    let played = session.sheet().clone();
    assert_eq!(sheets(&store), std::slice::from_ref(&played));

    let mut session = waiting_tab(&store);
    session.play(played.clues().clone());
    assert_eq!(session.sheet(), &played);
    session.show(gridproof_saved::View::Check);
    make(&mut session, Operation::Setting(played.clues().bare()));
    session.undo();
    assert!(session.sheet().clues().is_bare());
    HAS_ARRIVED.set(true);
    session.undo();
    assert_eq!(session.sheet(), &played);
}

#[test]
fn games_are_listed_before_their_rules_can_be_read() {
    let store = sample(include_str!("../samples/storage-v2-rules.json"));
    let waiting = Library::new(&store, |_, _| None).boards();
    assert_eq!(waiting.len(), version_2_links().len());
    assert!(waiting.iter().all(|board| board.sheet.is_none()));
}
