//! Which of several copies is the user's game, and what may bring a copy into being.

use gridproof_core::{
    board::{Digit, Operation, Sheet, Unread},
    link,
};
use gridproof_saved::{Address, Arrival, Imported, Library, Session, View};

use crate::{Memory, cell, clock, entry, link_to, make, puzzle, read_rules, sheets, tab, with};

fn the_puzzle() -> Address {
    link_to(&link::write(&puzzle()))
}

fn moves() -> [Operation; 4] {
    [
        entry("r1c3", 4),
        entry("r1c4", 6),
        entry("r9c1", 3),
        entry("r9c2", 4),
    ]
}

fn played(store: &Memory, count: usize) -> Session<&Memory> {
    let mut session = tab(store, &the_puzzle());
    session.show(View::Play);
    for operation in &moves()[..count] {
        make(&mut session, operation.clone());
    }
    session
}

#[test]
fn a_friends_work_is_never_the_saved_game() {
    let store = Memory::default();
    let own = played(&store, 2).sheet().clone();
    let friends = link_to(&link::write(&with(&puzzle(), &moves())));
    for _ in 0..2 {
        let arrival = tab(&store, &link_to("b=1../.../...")).arrive(&friends, &|_| None);
        assert_eq!(arrival, Arrival::AlsoSaved(own.clone()));
    }
    tab(&store, &friends);
    assert_eq!(tab(&store, &Address::default()).sheet(), &own);
    make(&mut tab(&store, &friends), entry("r9c3", 5));
    assert_eq!(tab(&store, &the_puzzle()).sheet(), &own);
}

#[test]
fn an_old_tab_never_displaces_the_furthest_game() {
    let store = Memory::default();
    let mut old = played(&store, 1);
    let furthest = played(&store, 4).sheet().clone();
    for view in [View::Check, View::Learn, View::Play] {
        old.show(view);
        old.redo();
        old.save();
    }
    assert_eq!(sheets(&store), std::slice::from_ref(&furthest));
    tab(&store, &old.address());
    assert_eq!(tab(&store, &Address::default()).sheet(), &furthest);
    make(&mut old, entry("r9c3", 5));
    assert_eq!(tab(&store, &the_puzzle()).sheet(), &furthest);
    assert!(sheets(&store).contains(old.sheet()));
}

#[test]
fn a_forgotten_board_comes_back_only_with_a_move() {
    let store = Memory::default();
    let mut session = played(&store, 2);
    let (sheet, address) = (session.sheet().clone(), session.address());
    session.library().remove(&session.library().boards()[0]);
    session.spend(1000);
    session.show(View::Check);
    session.open(Sheet::default());
    session.arrive(&address, &|_| None);
    session.save();
    let mut reloaded = tab(&store, &tab(&store, &address).address());
    assert_eq!(reloaded.sheet(), &sheet);
    assert!(sheets(&store).iter().all(|saved| saved.is_blank()));
    make(&mut reloaded, entry("r9c1", 3));
    assert_eq!(&sheets(&store)[0], reloaded.sheet());
}

#[test]
fn undo_stops_at_the_start_of_a_game_in_any_view() {
    let store = Memory::default();
    let mut session = played(&store, 2);
    let first = session.sheet().clone();
    session.play("1../.../...".parse().unwrap());
    let start = session.sheet().clone();
    make(&mut session, entry("r1c2", 2));
    for view in [View::Play, View::Check] {
        session.show(view);
        (0..5).for_each(|_| session.undo());
        session.save();
        assert_eq!(sheets(&store), [start.clone(), first.clone()]);
    }
}

#[test]
fn redo_adds_no_clue_to_a_game() {
    let store = Memory::default();
    let mut session = tab(&store, &link_to("b=1../.../..."));
    make(&mut session, Operation::Clue(cell("r1c2"), Digit::new(2)));
    session.undo();
    session.show(View::Play);
    session.redo();
    assert!(!session.can_redo());
    assert_eq!(session.sheet().clues().clue_count(), 1);
    session.show(View::Check);
    session.redo();
    assert_eq!(session.sheet().clues().clue_count(), 2);
}

#[test]
fn taking_the_rules_as_whole_is_undone_in_a_game_too() {
    let store = Memory::default();
    let mut session = tab(&store, &Address::default());
    session.play(puzzle().clues().clone().with_unread(Unread::Colours));
    let start = session.sheet().clone();
    make(&mut session, entry("r1c3", 4));
    make(&mut session, Operation::TakeAsWhole);
    session.undo();
    session.undo();
    assert_eq!(session.sheet(), &start);
}

#[test]
fn a_game_that_a_picture_replaced_comes_back_in_play() {
    let store = Memory::default();
    let mut session = played(&store, 2);
    let mut read = Sheet::new("12./.../...".parse().unwrap());
    read.set_doubt(cell("r1c2"), true);
    session.open_in_check(read.clone());
    make(&mut session, Operation::Confirm(cell("r1c2")));
    assert_eq!(session.sheet().doubts(), []);
    session.undo();
    assert_eq!((session.sheet(), session.view()), (&read, View::Check));
    session.undo();
    assert!(session.is_game());
}

#[test]
fn an_import_adds_what_is_new_and_leaves_further_work_the_saved_game() {
    let (there, here) = (Memory::default(), Memory::default());
    let furthest = played(&here, 3).sheet().clone();
    let mut other = played(&there, 1);
    let behind = other.sheet().clone();
    other.open(Sheet::default());
    other.save();
    let mut records = other.library().export();
    assert_eq!(records.len(), 1);
    records.extend(["b=1../..&t=5", "b=1../.../...&v=4&t=5", "b=1../.../..."].map(String::from));
    let library = Library::new(&here, read_rules);
    for (room, [added, known, refused]) in
        [(Some(0), [0, 0, 1]), (None, [1, 0, 0]), (None, [0, 1, 0])]
    {
        here.room.replace(room);
        let expected = Imported {
            added,
            known,
            unreadable: 3,
            refused,
        };
        assert_eq!(library.import(&records, clock()), expected);
    }
    assert_eq!(sheets(&here), [behind.clone(), furthest.clone()]);
    let mut session = tab(&here, &the_puzzle());
    assert_eq!(session.sheet(), &furthest);
    session.open(behind);
    session.undo();
    assert_eq!(session.sheet(), &puzzle());
}

#[test]
fn a_move_touches_only_its_own_record() {
    let store = Memory::default();
    let mut session = played(&store, 1);
    store.scans.take();
    make(&mut session, entry("r9c3", 5));
    assert!(session.can_undo() && !session.address().ticket.is_empty());
    assert_eq!(store.scans.take(), 0);
}
